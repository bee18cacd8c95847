"""Several cells at once, dragged pieces, a magic square's badges, and the side cards."""

from itertools import combinations

import pygame
import pytest

from game.kinds.kind import Variety
from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.puzzle import Deal, Level
from game.ui.board import typing
from tests.deals import deal
from tests.ui.listener import Listener
from tests.ui.scenes_play import game_with


def centre(ui, cell):
    return ui.screen.hand.geometry.cell(cell).centre


def noted(game, value):
    return {cell for cell, content in enumerate(game.cells) if value in content.notes}


def badges(ui):
    """The figures to the right of the rows, from the top down."""
    canvas, frame = ui.app.paint(), ui.screen.hand.geometry.frame
    strip = canvas.to_pixels(frame._replace(x=frame.right, width=60))
    return [i.text for i in canvas.inscriptions if strip.collidepoint(i.pixels.center)]


def rows_of(game):
    size = game.rules.size
    return [game.grid[start : start + size] for start in range(0, size * size, size)]


def test_cells_chosen_by_a_drag_take_one_note_in_one_move(ui):
    game = ui.play(deal("latin", 6, "medium"))
    ui.drag(centre(ui, 6), centre(ui, 11))
    row = {cell for cell in range(6, 12) if game.grid[cell] is None}
    ui.press("3")
    ui.click("tray.4")
    assert (noted(game, 3), noted(game, 5), len(game.moves)) == (row, row, 2)
    ui.press("3")
    assert (noted(game, 3), game.grid) == (set(), game.clues)
    ui.press("delete")
    assert not noted(game, 5)


def test_shift_and_the_arrows_choose_cells_and_escape_lets_them_go(ui):
    game = ui.play(deal("latin", 6, "medium"))
    ui.click_cell(0)
    ui.press("shift+down", "shift+down", "shift+right", "2")
    assert noted(game, 2) == {0, 6, 12, 13} & set(blanks(game.grid)) != set()
    ui.press("escape")
    assert ui.screen.hand.chosen == {13}
    ui.press("shift+up", "up")
    assert ui.screen.hand.chosen == {1}


def test_a_click_that_slips_over_an_edge_chooses_one_cell(ui):
    ui.play(deal("latin", 6, "medium"))
    rect = ui.screen.hand.geometry.cell(7)
    ui.drag((rect.right - 2, rect.centre[1]), (rect.right + 12, rect.centre[1]))
    assert ui.screen.hand.chosen == {7}


@pytest.mark.parametrize("kind", ["latin", "magic", "missing"])
def test_a_piece_is_dragged_to_move_or_swap_it(ui, kind):
    game = ui.play(deal(kind, 4, "easy"))
    first, second, third = blanks(game.grid)[:3]
    clue = next(cell for cell, value in enumerate(game.clues) if value is not None)
    ui.screen.enter(first, 1)
    ui.screen.enter(second, 2)
    for start, end, values in [
        (first, centre(ui, second), [2, 1, None]),
        (first, centre(ui, third), [None, 1, 2]),
        (third, centre(ui, clue), [None, 1, 2]),
        (third, (3, 3), [None, 1, 2]),
    ]:
        ui.drag(centre(ui, start), end)
        assert [game.grid[cell] for cell in (first, second, third)] == values
    assert len(game.moves) == 4


@pytest.fixture
def only_single_digits_left(ui):
    puzzle = deal("magic", 4, "medium")
    game = ui.play(game_with(puzzle, [(c, v) for c, v in enumerate(puzzle.solution) if v > 9]))
    return game, ui.screen.hand.cursor, len(game.moves)


def test_a_number_goes_in_once_no_unused_one_could_extend_it(ui, only_single_digits_left):
    game, cell, _ = only_single_digits_left
    ui.press("1")
    assert (game.grid[cell], ui.screen.typing.text) == (1, "")


@pytest.mark.parametrize(("seconds", "value", "moves"), [(60, 12, 1), (0, 2, 2)])
def test_a_used_number_typed_in_one_go_is_not_misread(
    ui, only_single_digits_left, monkeypatch, seconds, value, moves
):
    game, cell, before = only_single_digits_left
    monkeypatch.setattr(typing, "_SECONDS_BETWEEN_KEYS", seconds)
    ui.press("1", "2")
    assert (game.grid[cell], len(game.moves) - before) == (value, moves)


def test_a_number_that_waits_says_so(ui):
    ui.play(deal("magic", 4, "medium"))
    ui.press("1")
    assert "press Enter" in ui.text()


@pytest.mark.parametrize(
    ("level", "setting", "shown"),
    [
        ("easy", "auto", "total"),
        ("medium", "auto", "needs"),
        ("easy", "needs", "needs"),
        ("medium", "total", "total"),
        ("medium", "none", "none"),
    ],
)
def test_the_badges_follow_their_setting(ui, level, setting, shown):
    ui.app.change(line_sums=setting)
    game = ui.play(deal("magic", 4, level))
    totals = [sum(filter(None, row)) for row in rows_of(game) if None in row]
    figures = {"total": totals, "needs": [34 - total for total in totals], "none": []}[shown]
    assert badges(ui) == list(map(str, figures))


@pytest.mark.parametrize(("setting", "hide_sum"), [("total", False), ("needs", True)])
def test_an_empty_line_of_products_shows_and_says_no_product(ui, setting, hide_sum):
    ui.app.change(line_sums=setting)
    puzzle, solution, level = deal("missing", 3, "easy", products=True, hide_sum=hide_sum)
    clues = (None, None, None, solution[3], *[None] * 5)
    ui.play(Deal(puzzle._replace(clues=clues), solution, level))
    assert [text for text in badges(ui) if text] == [str(solution[3])]
    assert "Row 1 is empty" in [item.name for item in Listener(ui).items("line")]


def test_no_badge_gives_a_hidden_sum_away(ui):
    ui.app.change(line_sums="needs")
    game = ui.play(generate(Request("missing", 4, Level.EASY, variety=Variety(hide_sum=True)), 1))
    assert badges(ui) == [str(sum(filter(None, row))) for row in rows_of(game)]
    assert not ui.app.input.find("line.0")


@pytest.mark.parametrize(
    ("setting", "when_hopeless", "when_full"), [("off", 0, 0), ("rules", 0, 1), ("solution", 1, 1)]
)
def test_a_badge_warns_as_far_as_the_setting_allows(ui, setting, when_hopeless, when_full):
    ui.app.change(mistakes=setting)
    game = ui.play(deal("magic", 4, "medium"))
    line = next(line for line in game.rules.sums if len(line.gaps(game.grid)) == 2)
    first, second = line.gaps(game.grid)
    unused, needs = set(range(1, 17)) - set(game.grid), line.needs(game.grid)
    value = next(value for value in unused if needs - value not in unused)
    ui.enter(first, value)
    assert (line in ui.screen.view().dead_lines) == when_hopeless
    ui.enter(second, min(unused - {value}))
    assert (line in ui.screen.view().dead_lines) == when_full


def test_a_badge_lists_its_lines_pairs(ui):
    game = ui.play(deal("magic", 5, "medium"))
    unused = sorted(set(range(1, 26)) - set(game.grid))
    listed = 0
    for index, line in enumerate(game.rules.sums):
        values = [game.grid[cell] for cell in line.cells]
        ui.click(f"line.{index}")
        shown = [i.text for i in ui.app.paint().inscriptions if " + " in i.text]
        if values.count(None) == 2:
            needs = 65 - sum(filter(None, values))
            assert shown == [f"{a} + {b}" for a, b in combinations(unused, 2) if a + b == needs]
            listed += len(shown)
    assert listed > 2
    ui.press("escape")
    assert ui.screen.view().marks is None
    assert (game.hints, game.moves) == (0, [])


def test_a_key_lists_each_line_through_the_cursor(ui):
    ui.play(deal("magic", 4, "medium"))
    ui.click_cell(0)
    for title in ("Row 1", "Column A", "Diagonal A1–D4", "How to play"):
        ui.press("l")
        assert title in ui.text()


def test_the_clock_can_be_hidden_and_still_counts(ui):
    game = ui.play(deal("latin", 4, "easy"))
    game.clock.seconds = 600
    assert "10:0" in ui.text()
    ui.press("ctrl+,")
    ui.click("clock")
    ui.press("escape")
    assert "10:0" not in ui.text()
    assert game.clock.running


def test_how_to_play_goes_away_with_the_first_move(ui):
    game = ui.play(deal("magic", 4, "easy"))
    assert "Use each number once" in ui.text()
    ui.press("5")
    assert "How to play" not in ui.text()
    assert f"{game.grid.count(None)} cells to go" in ui.text()


def test_confetti_keeps_off_the_win_card(ui):
    puzzle = deal("latin", 4, "easy")
    ui.app.change(animations=True)
    ui.play(puzzle)
    for cell in blanks(puzzle.puzzle.clues):
        ui.screen.enter(cell, puzzle.solution[cell])

    def board_and_card():
        canvas = ui.app.paint()
        parts = map(canvas.to_pixels, ui.screen.split(ui.screen.frame(canvas)[1]))
        return [pygame.image.tobytes(canvas.surface.subsurface(part), "RGB") for part in parts]

    ui.screen.motion.growth = dict
    ui.screen.confetti._thrown_at -= 0.8
    board, card = board_and_card()
    ui.screen.confetti = None
    assert [board == board_and_card()[0], card == board_and_card()[1]] == [False, True]
