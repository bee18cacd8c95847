"""A hint can be checked against the board, and the words round a board suit its style."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.course.chapters import Part, first_chapter_of
from game.making.depth import with_sticking_points
from game.making.walkthrough import walkthrough
from game.model.geometry import Rect
from game.model.grid import blanks, cell_name
from game.model.puzzle import Level
from game.model.step import Link, Marks
from game.play.game import Game
from game.play.hints import find_hint, situation
from game.text.sentences import plain
from game.ui import routes
from game.ui.board.drawing import draw_board
from game.ui.board.geometry import geometry_of
from game.ui.board.marked_notes import marked_cells, roles_in
from game.ui.board.notes import inked_part, lay_out
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas
from tests.deals import deal
from tests.rules import colour_rules
from tests.ui.test_evidence import INK, empty_view

PAST_EXPERT = "003004010060080000200000056000460072000301000430075000150000009000040080070100600"
EXPERT = "000260000000000300036084900008302001907050402300607800005830240009000000000026000"


def opened(ui, digits):
    ui.app.go(routes.OpenText(digits))
    ui.until(lambda: hasattr(ui.screen, "hints"))
    return ui.game


def drawn(view):
    canvas = Canvas(pygame.Surface((560, 560)), 1, INK)
    canvas.surface.fill(INK.theme.card)
    return canvas.surface, draw_board(canvas, canvas.bounds, view)


def test_a_broken_line_is_outlined_and_no_clue_in_it_is_blamed(ui):
    _, rules, clues = deal("sudoku", 9, "easy").puzzle
    surface, _ = drawn(BoardView(rules, clues, clues, marks=Marks(broken=rules.units[:1])))

    def count(colour):
        return pygame.mask.from_threshold(surface, colour, (2, 2, 2)).count()

    assert count(INK.theme.warning) == 0 < count(INK.theme.warning_line)


def test_a_wrong_entry_is_refuted_over_the_players_marks_with_arrows(ui):
    game = opened(ui, EXPERT)
    ui.press("m")
    ui.enter(31, 4)
    ui.press("h", "h", "pagedown")
    view = ui.screen.view()
    assert list(view.notes) == [content.notes for content in game.cells]
    assert (view.marks.trials, view.marks.links[0].start) == (((31, 4),), (31, 4))


def test_an_arrow_keeps_its_way_from_page_to_page(ui, monkeypatch):
    game = Game(opened(ui, PAST_EXPERT).deal)
    game.fill_notes()
    while len((hint := find_hint(situation(game, 0))).why[-1].page.marks.links) < 7:
        game.cross_out(hint.options) if hasattr(hint, "options") else game.enter(*hint[2:4])
    asked = []
    monkeypatch.setattr(
        "game.ui.board.arrows._sprite", lambda *given: asked.append(given) or pygame.Surface((1, 1))
    )
    notes = [content.notes for content in game.cells]
    for card in hint.why:
        drawn(BoardView(game.rules, game.clues, game.grid, notes, marks=card.page.marks))
    assert len(asked) > 1
    for (*_, arrows, marked, _, others), later in pairwise(asked):
        assert (arrows, marked, others) == (later[3][: len(arrows)], later[4], later[6])


def test_a_note_on_a_large_board_stands_where_a_later_page_will_mark_it(ui):
    rules, planned = colour_rules(16), ((0, 11), (0, 4))
    geometry = geometry_of(1, Rect(0, 0, 620, 620), rules, "ink")
    first, last = (
        marked_cells(INK, geometry, empty_view(rules, marks, {0: [2, 4, 11]}))[0].places
        for marks in (Marks(options=planned[:count], planned=planned) for count in (1, 2))
    )
    assert first == last


def test_numbers_that_are_only_tried_look_neither_like_answers_nor_crossed_out(ui):
    start, end = (0, 5), (1, 7)
    marks = Marks(struck=(start,), options=(end,), links=(Link(start, end, "forces"),))
    assert roles_in(empty_view(colour_rules(9), marks)) == {0: ((5, "tried"),), 1: ((7, "tried"),)}


@pytest.mark.parametrize("noted", [(10, 15, 16), (1, 2, 10, 12, 13, 14, 15, 16), range(7, 17)])
def test_notes_of_two_digits_keep_apart_and_clear_of_the_next_cell(ui, noted):
    pieces, room = colour_rules(16).pieces, (36, 36)
    places = lay_out(INK, pieces, frozenset(noted), room).places
    inked = [inked_part(INK, pieces, value, places[value]) for value in noted]
    assert all(b.x - a.right >= 4 for a, b in combinations(inked, 2) if a.y == b.y)
    assert all(rect.x >= 1 and rect.right <= room[0] - 1 for rect in inked)


def test_an_euler_hint_says_which_half_has_one_note_left():
    game = Game(deal("euler", 4, "easy"))
    game.fill_notes()
    cell = next(cell for cell in blanks(game.grid) if len(game.cells[cell].notes) == 1)
    hint = find_hint(situation(game, cell))
    half = "number" if hint.cell >= 16 else "colour"
    assert plain(hint.why[0].page.paragraphs[0], "en").startswith(f"Your {half} notes in")


def test_past_expert_the_win_names_techniques_and_expert_steps_are_sticking_points(ui):
    game = opened(ui, PAST_EXPERT)
    *most, last = blanks(game.grid)
    for cell in most:
        game.enter(cell, game.deal.solution[cell])
    ui.enter(last, game.deal.solution[last])
    ui.until(lambda: ui.screen._end_card._needed)
    assert "Short what-if" in ui.text()
    is_stuck, points = False, 0
    for step, sticks in with_sticking_points(game.deal):
        is_stuck, points = is_stuck or sticks, points + sticks
        assert is_stuck or step.technique.level in (Level.EASY, Level.MEDIUM, Level.HARD)
        is_stuck = is_stuck and not step.place
    assert points > 1


def test_a_hard_drill_has_the_marks_of_play_and_its_notes_stay(ui):
    ui.app.go(routes.Practise("sudoku", "x_wing"))
    ui.settle()
    game, given = ui.game, list(ui.game.cells)
    cell = ui.screen.hand.cursor
    ui.press("w", "v", "7")
    view = ui.screen.view()
    assert (view.typed, view.kindred) == ("", 7)
    assert list(view.lit_cells) == [at for at, each in enumerate(given) if len(each.notes) == 2]
    ui.press("escape", "t", "2", "c", "5")
    assert (game.cells[cell].paint, game.cells[cell].corners) == (2, {5})
    ui.press("n", "delete", *["ctrl+z"] * 4)
    assert game.cells == given
    ui.press("f1")
    assert ui.control("entry.x_wing").on


@pytest.mark.parametrize(
    "route",
    [
        routes.Help("latin"),
        routes.ChooseGame("sudoku"),
        routes.CoursePart(Part(first_chapter_of("latin"))),
    ],
)
def test_in_ink_no_screen_speaks_of_tiles_or_of_placing_colours(ui, route):
    ui.app.change(board_style="ink")
    ui.app.go(route)
    ui.settle()
    assert "each number" in ui.text()
    assert not any(words in ui.text() for words in ("tiles", "each colour", "a colour in"))


def test_a_toast_leaves_the_buttons_of_the_header_free(ui):
    ui.app.go(routes.Editor())
    ui.app.toast("This puzzle has no 9.")
    canvas = ui.lay_out()
    toast = canvas.to_pixels(ui.control("toast").rect)
    buttons = [control for control in canvas.controls if control.role == "button"]
    assert not any(toast.colliderect(canvas.to_pixels(each.rect)) for each in buttons)


def test_a_reminder_names_the_notes_that_were_ruled_out():
    solved = (step for step in walkthrough(deal("sudoku", 9, "expert")) if step.remove)
    pages = [step.why[0] for step in solved]
    named = [page for page in pages if page.paragraphs[-1].key == "colour.reminder.named"]
    assert named
    for page in named:
        words = plain(page.paragraphs[-1], "en", in_digits=True)
        assert all(cell_name(c, 9) in words and f"{v} in " in words for c, v in page.marks.earlier)


def test_a_large_board_past_expert_is_hinted_in_a_process_that_cancelling_ends(ui):
    ui.play(deal("sudoku", 12, "easy")._replace(level=None))
    ui.tap("h")
    assert ui.works_apart
    ui.screen.hints.close()
    assert not ui.works_apart
    ui.tap("h")
    ui.until(lambda: ui.screen.hints.hint)
