"""Tiles, soft colour and ink: which a puzzle gets, and what can be told apart in each."""

from dataclasses import replace
from itertools import combinations
from random import Random
from typing import get_args

import pygame
import pytest

from game.kinds.registry import KINDS
from game.model.geometry import Insets, Rect
from game.model.grid import blanks
from game.model.palette import COLOURS, BoardStyle, contrast, ramp, softened
from game.model.step import Marks
from game.ui.board.drawing import draw_board
from game.ui.board.geometry import PixelGeometry
from game.ui.board.notes import draw_notes, lay_out
from game.ui.board.pieces import in_cell
from game.ui.board.styles import styled_for
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import THEMES
from tests.deals import deal
from tests.ui.scenes_play import game_with
from tests.ui.test_drawing import fonts  # noqa: F401

STYLES = get_args(BoardStyle)
LIGHT = Look(THEMES["light"])
pytestmark = pytest.mark.usefixtures("fonts")


def blank_board(rules, style, side):
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas = Canvas(surface, 1, LIGHT._replace(board=style))
    return canvas, PixelGeometry(1, Rect(0, 0, side, side), rules, style)


def note_rects(canvas, geometry, cell, values):
    room = geometry.note_pixels(cell)
    places = lay_out(canvas.look, geometry.rules.pieces, values, room.size).places
    return {value: place.move(room.topleft) for value, place in places.items()}


def inked(surface):
    return pygame.mask.from_surface(surface, 90)


@pytest.mark.parametrize(
    ("kind", "size", "choices", "style"),
    [
        ("latin", 7, {}, "tiles"),
        ("latin", 8, {}, "soft"),
        ("magic", 8, {"pieces": "shapes"}, "soft"),
        ("sudoku", 9, {"pieces": "shapes"}, "tiles"),
        ("sudoku", 16, {"chosen_board": "tiles"}, "tiles"),
        ("latin", 4, {"chosen_board": "ink"}, "ink"),
        ("euler", 4, {"chosen_board": "ink"}, "soft"),
    ],
)
def test_the_style_goes_by_the_puzzle_unless_one_is_chosen(kind, size, choices, style):
    look = styled_for(LIGHT._replace(**choices), KINDS[kind], KINDS[kind].rules(size))
    assert (look.board, look.in_digits) == (style, style == "ink")


def test_extra_clues_bring_soft_colour_and_a_kind_may_prefer_another_style():
    latin = KINDS["latin"]
    rules = replace(latin.rules(4), constraints=("a cage",))
    assert styled_for(LIGHT._replace(pieces="plain"), latin, rules).faces == "digits"
    assert styled_for(LIGHT, latin, rules).board == "soft"
    assert styled_for(LIGHT, latin._replace(board_style="ink"), rules).board == "ink"


def test_choosing_ink_takes_the_colours_names_out_of_a_hint(ui):
    ui.play(deal("latin", 5, "easy"))
    ui.press("h", "h")
    assert set(COLOURS) & set(ui.text().split())
    ui.press("ctrl+,")
    ui.click("board_style.ink")
    ui.press("escape")
    assert ui.screen.view().marks and not set(COLOURS) & set(ui.text().split())


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_digit_reads_well_on_every_soft_colour(theme):
    fills = [*COLOURS.values(), *(ramp(step / 40) for step in range(41))]
    assert min(contrast(softened(fill, theme.is_dark), theme.text) for fill in fills) >= 4.5


@pytest.mark.parametrize("style", ["soft", "ink"])
@pytest.mark.parametrize("pieces", ["digits", "shapes", "plain"])
def test_without_colour_every_clue_and_entry_still_differs(style, pieces):
    canvas, geometry = blank_board(KINDS["sudoku"].rules(16), style, 560)
    look = canvas.look._replace(pieces=pieces)

    def dark(value, is_clue):
        sprite = in_cell(look, geometry, value, is_clue)
        points = ((x, y) for x in range(sprite.width) for y in range(sprite.height))
        return {at for at in points if sprite.get_at(at).a > 128 > sprite.get_at(at).g}

    faces = {(v, is_clue): dark(v, is_clue) for v in range(1, 17) for is_clue in (True, False)}
    assert min(len(first ^ second) for first, second in combinations(faces.values(), 2)) > 8
    assert all(len(faces[v, True]) > 1.4 * len(faces[v, False]) for v in range(1, 17))


@pytest.mark.parametrize("style", STYLES)
def test_at_order_16_on_a_small_laptop_each_note_is_a_symbol_in_its_own_rectangle(style):
    rng, rules = Random(1), KINDS["sudoku"].rules(16)
    for count in [*range(1, 17 if style != "tiles" else 10)] * 3:
        canvas, geometry = blank_board(rules, style, 560)
        values = frozenset(rng.sample(range(1, 17), count))
        draw_notes(canvas, geometry, 17, values)
        rects = note_rects(canvas, geometry, 17, values)
        assert sorted(rects, key=lambda value: (rects[value].y, rects[value].x)) == sorted(values)
        marks = [inked(canvas.surface.subsurface(rect)) for rect in rects.values()]
        assert sum(mark.count() for mark in marks) == inked(canvas.surface).count()
        heights = [canvas.surface.subsurface(r).get_bounding_rect().height for r in rects.values()]
        assert min(heights) >= (6 if count <= 9 and style != "tiles" else 5)


@pytest.mark.parametrize("style", STYLES)
def test_a_long_list_of_numbers_shows_only_the_one_that_is_lit(style):
    def symbols(count, lit=()):
        canvas, geometry = blank_board(KINDS["magic"].rules(7), style, 560)
        draw_notes(canvas, geometry, 0, frozenset(range(20, 20 + count)), frozenset(lit))
        return sum(part.height > 5 for part in inked(canvas.surface).get_bounding_rects())

    assert symbols(6) >= 6
    assert (symbols(23), symbols(23, lit=[30])) == (0, 1)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [4, 6, 9])
def test_notes_keep_clear_of_a_label(style, size):
    rules = replace(KINDS["latin"].rules(size), insets=Insets(label=0.26))
    canvas, geometry = blank_board(rules, style, 440)
    draw_notes(canvas, geometry, 0, frozenset(rules.values), frozenset([1]))
    assert len(note_rects(canvas, geometry, 0, frozenset(rules.values))) == size
    assert canvas.surface.get_bounding_rect().y >= geometry.frame.y + geometry.side * 0.25 - 1


@pytest.mark.parametrize("style", ["soft", "ink"])
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_ruled_grid_has_a_heavy_frame(kind, style):
    rules = kind.emblem_rules
    canvas, _ = blank_board(rules, style, 500)
    geometry = draw_board(canvas, canvas.bounds, BoardView(rules, kind.emblem, kind.emblem))
    frame, inside = canvas.to_pixels(geometry.frame), round(geometry.side / 2)
    edges = (frame.x, frame.y + inside), (frame.x + inside, frame.bottom)
    is_framed = all(canvas.surface.get_at(at)[:3] == canvas.theme.border for at in edges)
    assert is_framed != rules.insets.keeps_cells_apart


@pytest.mark.parametrize("badges", ["auto", "none"])
def test_one_wrong_number_marks_its_lines_and_never_a_clue(ui, badges):
    ui.app.change(line_sums=badges)
    dealt = deal("missing", 3, "easy")
    *others, last = blanks(dealt.puzzle.clues)
    game = ui.play(game_with(dealt, [(cell, dealt.solution[cell]) for cell in others]))
    ui.enter(last, dealt.solution[last] + 1)
    view, lines = ui.screen.view(), game.rules.units_of[last]
    assert set(view.broken_units) == set(lines)
    entries = {cell for line in lines for cell in line.cells if game.clues[cell] is None}
    assert set(view.mistakes) == (entries if badges == "none" else set())


def drawn(view, style, theme="light"):
    canvas = Canvas(pygame.Surface((480, 480)), 1, Look(THEMES[theme])._replace(board=style))
    canvas.surface.fill(canvas.theme.card)
    return canvas, draw_board(canvas, canvas.bounds, view)


@pytest.mark.parametrize("style", ["tiles", "soft"])
@pytest.mark.parametrize("kind", ["cages", "jigsaw"])
def test_the_outline_of_a_broken_line_hides_no_wall(kind, style):
    _, rules, clues = deal(kind, 6, "easy").puzzle
    view = BoardView(rules, clues, clues)
    plain, geometry = drawn(view, style)
    broken, _ = drawn(view._replace(broken_units=(rules.units[2],)), style)
    for cell in rules.units[2].cells:
        edge = geometry.bounds([cell, cell + 6]).centre
        assert broken.surface.get_at(edge) == plain.surface.get_at(edge)


@pytest.mark.parametrize("kind", ["cages", "killer"])
@pytest.mark.parametrize("mark", ["trial", "witness"])
def test_a_hints_rings_keep_off_the_labels(kind, mark):
    _, rules, clues = deal(kind, 6, "easy").puzzle
    cells = tuple(cage.cells[0] for cage in rules.constraints)
    marks = (
        Marks(trials=tuple((c, 4) for c in cells)) if mark == "trial" else Marks(witnesses=cells)
    )
    plain, _ = drawn(BoardView(rules, clues, clues), "ink")
    ringed, _ = drawn(BoardView(rules, clues, clues, marks=marks), "ink")
    texts = {cage.label for cage in rules.constraints}
    labels = [
        i.pixels for i in plain.inscriptions if i.text in texts and i.colour == LIGHT.theme.text
    ]
    assert len(labels) == len(cells)
    for label in labels:
        label.height = round(label.height * 0.8)  # digits have no descenders
        before, after = (
            pygame.image.tobytes(c.surface.subsurface(label), "RGB") for c in (plain, ringed)
        )
        assert before == after


@pytest.mark.parametrize("theme", THEMES)
def test_a_met_cages_label_reads_well_on_every_soft_colour(theme):
    (_, rules, clues), solution, _ = deal("cages", 6, "easy")
    canvas, _ = drawn(BoardView(rules, clues, solution, met=rules.constraints), "soft", theme)
    inks = {each.colour for each in canvas.inscriptions if each.text.endswith("+")}
    fills = [softened(rules.pieces.fill(value), theme == "dark") for value in rules.values]
    assert min(contrast(ink, fill) for ink in inks for fill in fills) >= 4.5


@pytest.mark.parametrize("style", ["soft", "tiles"])
def test_a_full_board_shows_its_diagonals(style):
    (_, rules, _), solution, _ = deal("diagonal", 6, "easy")
    canvas, geometry = drawn(BoardView(rules, solution, solution), style)
    reach = geometry.side * 0.32

    def is_lined(cell, lean):
        x, y = geometry.cell(cell).centre
        return (
            canvas.surface.get_at((int(x + lean * reach), int(y + reach)))[:3] == canvas.theme.text
        )

    assert [cell for cell in range(36) if is_lined(cell, 1)] == [0, 7, 14, 21, 28, 35]
    assert [cell for cell in range(36) if is_lined(cell, -1)] == [5, 10, 15, 20, 25, 30]
