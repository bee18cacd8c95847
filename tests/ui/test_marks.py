"""The modes, corner marks, paint, lighting up, checkpoints and the menu."""

from itertools import combinations

import pygame
import pytest

from game.model.grid import blanks
from game.play.game import Game
from game.play.moves import PAINTS, Content
from game.ui.board.paint import note_shape, painted
from game.ui.toolkit.theme import THEMES
from tests.deals import deal
from tests.storage.games import reopened
from tests.ui.listener import Listener


@pytest.fixture
def game(ui):
    return ui.play(deal("sudoku", 9, "hard"))


def click(ui, *keys):
    for key in keys:
        ui.click_cell(key) if isinstance(key, int) else ui.click(key)


def ctrl_click(ui, *cells):
    key = {"key": pygame.K_LCTRL, "scancode": pygame.KSCAN_LCTRL}
    ui.send(pygame.KEYDOWN, mod=pygame.KMOD_LCTRL, **key)
    click(ui, *cells)
    ui.send(pygame.KEYUP, mod=0, **key)


def keys_on_show(ui, start):
    return [
        each.key.removeprefix(start) for each in ui.lay_out().controls if each.key.startswith(start)
    ]


def pixels(ui, cell):
    canvas = ui.app.paint()
    rect = canvas.to_pixels(ui.screen.hand.geometry.cell(cell))
    return pygame.image.tobytes(canvas.surface.subsurface(rect), "RGB")


@pytest.mark.parametrize(
    ("puzzle", "modes"),
    [
        (("sudoku", 9, "easy"), "place note corner paint light"),
        (("latin", 6, "medium"), "place note"),
        (("magic", 4, "hard"), "place note paint light"),
        (("missing", 3, "easy"), ""),
    ],
)
def test_a_board_offers_the_modes_that_suit_it(ui, puzzle, modes):
    game = ui.play(deal(*puzzle))
    assert keys_on_show(ui, "mode.") == modes.split()
    ui.press("k")
    assert game.checkpoints == ("paint" in modes)


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_every_mark_is_made_saved_and_undone(ui, game, by):
    cell = ui.screen.hand.cursor
    if by == "mouse":
        click(ui, "mode.note", "tray.4", "mode.corner", "tray.5", "mode.paint", "paint.3")
        click(ui, "tray.4", "paint.1", "menu", "checkpoint")
    else:
        ui.press("n", "5", "c", "6", "t", "3", "ctrl+5", "1", "k")
    assert ui.store.flush()
    again = reopened(ui.store, game.id)
    assert (again.cells[cell], again.checkpoints) == (Content(None, {5}, {6}, 3, {(5, 1)}), 1)
    ui.click("undo")
    assert ui.store.flush()
    assert reopened(ui.store, game.id).checkpoints == 0
    ui.press(*"uuuu")
    assert game.cells == Game(game.deal).cells


def test_the_eraser_takes_the_marks_of_its_mode(ui, game):
    cell = ui.screen.hand.cursor
    ui.press("ctrl+5", "ctrl+shift+6", "t", "3", "delete", "delete")
    assert game.cells[cell] == Content(None, {5}, {6})
    ui.press("c", "delete")
    assert game.cells[cell] == Content(None, {5})
    ui.press("c", "5", "t", "delete", "v", "delete")
    assert game.grid[cell] == 5


def test_ctrl_and_a_click_add_a_cell_or_take_it_out(ui, game):
    first, second, third = blanks(game.grid)[::20][:3]
    ui.click_cell(first)
    ctrl_click(ui, second, third, third)
    assert ui.screen.hand.chosen == {first, second}
    ctrl_click(ui, third, first)
    click(ui, "mode.corner", "tray.5")
    assert {cell for cell, each in enumerate(game.cells) if each.corners} == {second, third}
    ui.click_cell(first)
    ctrl_click(ui, first)
    assert ui.screen.hand.chosen == {first}


@pytest.mark.parametrize("piece_first", [False, True])
@pytest.mark.parametrize("mode", ["light", "paint"])
def test_lighting_up_a_value_never_places_it(ui, game, mode, piece_first):
    ui.app.change(piece_first=piece_first)
    blank = blanks(game.grid)[3]
    click(ui, *["tray.0"] if piece_first else [], f"mode.{mode}", "tray.6", blank)
    ui.click("tray.1", button=3)
    ui.drag(ui.control("tray.2").rect.centre, ui.screen.hand.geometry.cell(blank).centre)
    ui.press("ctrl+8")
    click(ui, "mode.place")
    assert (game.moves, ui.screen.view().kindred) == ([], 8)
    ui.press("escape")
    assert (ui.game, ui.screen.view().kindred) == (game, None)


def test_a_long_number_is_lit_up_from_a_clue(ui):
    game = ui.play(deal("magic", 4, "hard"))
    ui.click_cell(next(cell for cell, clue in enumerate(game.clues) if clue))
    ui.press("v", "1", "2")
    assert (ui.screen.hand.lit, game.moves, ui.screen.hand.refused) == (12, [], {})


def test_the_cells_with_two_notes_are_lit_up(ui, game):
    click(ui, "menu", "fill", "mode.light", "two_notes")
    two = {cell for cell in blanks(game.grid) if len(game.rules.candidates(game.grid, cell)) == 2}
    assert set(ui.screen.view().lit_cells) == two != set()
    ui.press("escape", "escape")
    assert (ui.screen.view().lit_cells, ui.screen.hand.mode) == ((), "place")


def test_what_is_tried_is_told_apart_until_it_is_kept_or_taken_back(ui, game):
    first, second = blanks(game.grid)[:2]
    ui.enter(first, 1)
    ui.press("k")
    ui.enter(second, 2)
    tried = pixels(ui, second)
    assert ui.screen.view().tried == {second}
    ui.click("go_back")
    assert (game.grid[first], game.grid[second], ui.app.input.find("go_back")) == (1, None, None)
    click(ui, "undo", "drop")
    assert game.grid[second] == 2
    assert pixels(ui, second) != tried


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("style", ["tiles", "soft", "ink"])
def test_every_mark_shows_in_every_style(ui, game, style, theme):
    ui.app.change(board_style=style, theme=theme)
    clue, blank = game.clues.index(5), blanks(game.grid)[-1]
    game.toggle_notes([blank], 5)
    seen = {pixels(ui, clue), pixels(ui, blank)}
    game.paint([clue], 1)
    seen.add(pixels(ui, clue))
    game.paint([blank], 2, 5)
    seen.add(pixels(ui, blank))
    game.toggle_notes([blank], 5, "corners")
    seen.add(pixels(ui, blank))
    assert len(seen) == 5


@pytest.mark.parametrize("theme", THEMES.values())
def test_paints_differ_in_more_than_their_colour(theme):
    def pattern(paint):
        sprite = painted(theme, paint, (48, 48), 0).subsurface(3, 3, 42, 42).copy()  # no rim
        greys = list(pygame.image.tobytes(pygame.transform.grayscale(sprite), "RGB")[::3])
        middle = (min(greys) + max(greys)) / 2
        return [grey > middle for grey in greys]

    def shape(paint):
        alphas = pygame.image.tobytes(note_shape(theme, paint, (20, 20)), "RGBA")[3::4]
        return [alpha > 127 for alpha in alphas]

    for form in (pattern, shape):
        for one, other in combinations(map(form, PAINTS), 2):
            assert sum(a != b for a, b in zip(one, other, strict=True)) > len(one) / 10


def test_a_screen_reader_is_told_of_it_all(ui, game):
    reader = Listener(ui)
    ui.app.change(board_style="ink")
    ui.click_cell(0)
    ui.press("ctrl+5", "c", "6", "t", "3", "ctrl+5", "1")
    assert reader.focus.name == (
        "A1, empty, notes: 5, 5 painted with orange stripes, corner marks: 6,"
        " painted with green lines"
    )
    ui.press("t", "k", "7")
    assert reader.focus.name == "A1, 7, entered since the checkpoint, painted with green lines"
    heard = " ".join(reader.heard)
    for news in ("Mode: Corner", "Lit up: 5", "Noted in A1", "Mode: Place", "checkpoint is set"):
        assert news in heard


def test_the_menu_shows_its_shortcuts_and_works_by_keyboard(ui, game):
    ui.press("f10")
    assert "Fill notes M Set a checkpoint K" in ui.text()
    ui.press("down", "return")
    assert game.checkpoints == 1
    ui.press("f10", "m")
    assert all(game.cells[cell].notes for cell in blanks(game.grid))
    ui.press("f10", "escape", "5")
    assert game.grid[ui.screen.hand.cursor] == 5


def test_an_experts_board_has_no_cards_that_tell_nothing(ui, game):
    before = ui.text()
    ui.press("m")
    assert not any(words in before + ui.text() for words in ("How to play", "to go", "Notes in"))
