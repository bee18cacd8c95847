"""A hint's marks among the player's notes, and its arrows."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from game.kinds.cages import CAGES
from game.model.cages import Cage
from game.model.geometry import Rect
from game.model.palette import colour_of
from game.model.pieces import Colours
from game.model.step import Link, Marks
from game.ui.board import evidence, spoken
from game.ui.board.curves import NUMBER, Obstacle, find_curves, length_of
from game.ui.board.drawing import draw_board
from game.ui.board.geometry import geometry_of
from game.ui.board.marked_notes import marked_cells, marked_sprite, roles_in
from game.ui.board.notes import lay_out
from game.ui.board.view import BoardView
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import THEMES
from tests.deals import deal
from tests.rules import colour_rules
from tests.ui.scenes_play import stuck_game
from tests.ui.test_drawing import fonts, pixels  # noqa: F401

pytestmark = pytest.mark.usefixtures("fonts")
INK = Look(THEMES["light"], board="ink")
BOARD, PITCH = Rect(24, 24, 540, 540), 60


def empty_view(rules, marks, notes=None):
    grid = (None,) * rules.size**2
    noted = [frozenset((notes or {}).get(cell, ())) for cell in range(len(grid))]
    return BoardView(rules, grid, grid, noted, marks=marks)


def box(column, row, size, shift=(0, 0)):
    x, y = BOARD.x + (column + 0.5) * PITCH, BOARD.y + (row + 0.5) * PITCH
    return Rect.around((x + shift[0], y + shift[1]), size)


def test_an_arrow_along_a_full_line_misses_every_number_and_ends_at_its_notes():
    rng = Random(1)
    for _ in range(12):
        row, (first, last) = rng.randrange(9), rng.sample(range(9), 2)
        start, end = (box(c, row, 18, rng.choices((-18, 0, 18), k=2)) for c in (first, last))
        cells = [(c, r) for c in range(9) for r in range(9) if r != row or c not in (first, last)]
        numbers = [box(*cell, 26) for cell in cells]
        obstacles = [Obstacle(rect.inset(-2), NUMBER) for rect in numbers]
        (curve,) = find_curves([(start, end)], obstacles, BOARD, PITCH)
        assert not any(rect.contains((p.real, p.imag)) for rect in numbers for p in curve)
        for point, note in (curve[0], start), (curve[-1], end):
            assert 9 <= abs(point - complex(*note.centre)) < 14


def test_arrows_along_one_line_keep_apart():
    ends = [(box(0, 4, 18), box(6, 4, 18)), (box(7, 4, 18), box(1, 4, 18))]
    one, other = find_curves(ends, [], BOARD, PITCH)
    assert min(abs(a - b) for a in one for b in other) > 5


def test_two_notes_that_touch_are_joined_by_an_arrow_that_can_be_seen():
    (curve,) = find_curves([(box(4, 4, 20), box(4, 4, 20, (20, 0)))], [], BOARD, PITCH)
    assert length_of(curve) > 18


def test_a_weak_link_has_gaps_and_a_strong_one_has_none():
    def gaps(sort):
        marks = Marks(links=(Link((0, 5), (5, 5), sort),))
        canvas = Canvas(pygame.Surface((500, 500)), 1, INK)
        geometry = draw_board(canvas, canvas.bounds, empty_view(colour_rules(9), marks))
        columns = range(int(geometry.lefts[1]), int(geometry.lefts[5]))
        ink = pygame.mask.from_threshold(canvas.surface, INK.theme.accent, (40, 40, 40))
        return sum(not any(ink.get_at((x, y)) for y in range(150)) for x in columns)

    assert gaps("strong") == 0 < 40 < gaps("weak")


def test_an_arrow_leaves_a_cages_target_legible():
    cages = Cage((8, 12), "*", 8, 4), Cage((13, 14), "/", 2, 4)

    def target(*links):
        marks = Marks(trials=((8, 4),), supposed=((12, 2),), links=links)
        canvas = Canvas(pygame.Surface((460, 460)), 1, INK)
        view = empty_view(replace(CAGES.rules(4), constraints=cages), marks)
        _, (x, y), size, *_ = draw_board(canvas, canvas.bounds, view).labels[13]
        corner = canvas.surface.subsurface(x, y - size / 2, size * 1.2, size)
        return pygame.mask.from_threshold(corner, INK.theme.text, (40, 40, 40)).count()

    assert target(Link((8, 4), (12, 2), "forces")) == target() > 0


@pytest.mark.parametrize("size", [6, 9, 16])
def test_marked_notes_leave_every_other_note_on_show(size):
    rules, rng = colour_rules(size), Random(size)
    geometry = geometry_of(1, Rect(0, 0, 620, 620), rules, "ink")
    for _ in range(20):
        noted = rng.sample(rules.values, rng.randint(2, 6))
        marks = Marks(options=((0, noted[0]),), struck=((0, noted[1]),))
        cell = marked_cells(INK, geometry, empty_view(rules, marks, {0: noted}))[0]
        others = lay_out(INK, rules.pieces, cell.others, cell.room.size).places
        assert sorted([*cell.places, *others]) == sorted(noted)
        places = [*cell.places.values(), *(p.move(cell.room.topleft) for p in others.values())]
        assert not any(a.collidepoint(b.center) for a, b in combinations(places, 2))


def test_numbers_stand_first_and_in_the_order_that_they_are_said():
    rules = deal("magic", 5, "easy").puzzle.rules
    view = empty_view(rules, Marks(options=((0, 19), (0, 14))), {0: range(1, 20)})
    cell = marked_cells(INK, geometry_of(1, Rect(0, 0, 600, 600), rules, "ink"), view)[0]
    assert cell.places[19].right <= cell.places[14].left
    assert cell.places[14].bottom <= cell.room.top


def test_in_a_cell_too_small_for_all_the_subject_is_what_stays():
    rules = colour_rules(16)
    marks = Marks(options=((0, 9), (0, 11)), struck=tuple((0, value) for value in range(1, 9)))
    geometry = geometry_of(1, Rect(0, 0, 460, 460), rules, "ink")
    cell = marked_cells(INK, geometry, empty_view(rules, marks))[0]
    assert list(cell.places)[:2] == [9, 11]
    assert all(map(geometry.note_pixels(0).contains, [*cell.places.values(), cell.more]))


def test_an_earlier_elimination_shows_only_where_the_notes_do_not_tell_it():
    marks = Marks(earlier=((0, 4), (1, 4), (2, 4)))
    view = empty_view(colour_rules(9), marks, {0: [1, 2], 1: [1, 4]})
    assert roles_in(view) == {1: ((4, "earlier"),), 2: ((4, "earlier"),)}


@pytest.mark.parametrize("theme", THEMES)
def test_only_a_new_elimination_is_red_and_its_digit_stays_whole(theme):
    look = INK._replace(theme=THEMES[theme])

    def inked(role, colour):
        sprite = marked_sprite(look, Colours(9), 8, role, (24, 24))
        return pixels(sprite, lambda pixel: pixel.a == 255 and pixel[:3] == colour)

    assert inked("struck", look.theme.text) == inked("option", look.theme.text) != {}
    assert inked("struck", look.theme.strike)
    assert not inked("earlier", look.theme.strike)


def test_asking_where_a_colour_can_go_pales_every_piece_but_those_of_that_colour():
    _, rules, clues = deal("sudoku", 9, "easy").puzzle
    row = rules.units[0]
    view = BoardView(rules, clues, clues, marks=Marks(units=(row,), tray=(9,)))
    bright = {cell for cell, clue in enumerate(clues) if clue} - evidence.bystanders(view)
    assert bright == {c for c, clue in enumerate(clues) if clue == 9 or (clue and c in row.cells)}
    assert evidence.lit_values(view) == {9}


def test_a_pair_is_drawn_in_its_sentence_and_still_written_out_for_a_reader():
    pair = deal("euler", 3, "easy").puzzle.rules.pieces.name(103)
    canvas = Canvas(pygame.Surface((300, 40)), 1, Look(THEMES["light"]))
    paragraphs.write(canvas, [pair], canvas.bounds)
    assert canvas.inscriptions == []
    assert pygame.mask.from_threshold(canvas.surface, colour_of(3), (1, 1, 1)).count() > 200
    assert canvas.say(pair) == "yellow (c) with 1"


def test_why_keeps_the_players_notes(ui):
    game = stuck_game()
    game.fill_notes()
    ui.play(game)
    ui.press("h", "h")
    assert ui.screen.view().marks.notes
    assert list(ui.screen.view().notes) == [content.notes for content in game.cells]


def test_a_reader_is_told_each_link_at_its_start():
    marks = Marks(links=(Link((0, 8), (2, 8), "strong"), Link((2, 8), (2, 3), "weak")))
    view = empty_view(colour_rules(9), marks)
    canvas = Canvas(pygame.Surface((1, 1)), 1, INK._replace(in_digits=True))
    row = spoken.grid_of(view, geometry_of(1, BOARD, view.rules)).rows[0]
    assert "strong link: if this is not 8, C1 is 8" in canvas.say(row[0].about)
    assert "weak link: if this is 8, C1 is not 3" in canvas.say(row[2].about)
