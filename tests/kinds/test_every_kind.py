"""Whatever a kind's rules hold survives every format, shows in its picture, and binds `check`."""

import json
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import islice
from random import Random

import pygame
import pytest

from game.formats.checking import check
from game.formats.grid_text.copying import write_table
from game.formats.grid_text.reading import read_square
from game.formats.grid_text.writing import write_puzzle
from game.formats.paper.options import Options
from game.formats.picture import picture
from game.formats.rule_fields import fields_of, json_rows
from game.formats.share_code import decode, encode
from game.kinds.registry import KINDS
from game.making.disguise import disguised
from game.making.generator import Request, generate
from game.model.algebra import formulas, parse_expression
from game.model.budget import Budget
from game.model.geometry import Rect
from game.model.grid import with_values
from game.model.notation import Notation
from game.model.puzzle import Level, Puzzle
from game.play.draft import Draft
from game.play.game import Game
from game.solving.search import solutions
from game.storage.store import Store
from game.ui.board.drawing import draw_board
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import THEMES
from tests import brute_force
from tests.formats.samples import read

EIGHTHS = tuple(Fraction(count, 8) for count in range(1, 17))
NAMES = list(KINDS)
# A value of each field that no dealt puzzle has, and a size for it. A new field fails without one.
UNUSUAL = {
    "box": (6, (3, 2)),
    "diagonals": (6, True),
    "numbers": (4, tuple(range(-7, 9))),
    "notation": (4, Notation("like", 8)),
    "sum": (3, 24),
    "product": (3, 216),
    "products": (3, True),
    "algebra": (3, formulas({0: parse_expression("2(x+1)"), 5: parse_expression("x")})),
}


@cache
def dealt(name):
    kind = KINDS[name]
    size = kind.nearest_size(5)
    return generate(Request(name, size, kind.nearest_level(size, Level.MEDIUM), depth=1), seed=1)


def puzzles_of(name):
    """One that was dealt, and one for each field that dealing leaves as usual."""
    kind, puzzle = KINDS[name], dealt(name).puzzle
    yield puzzle
    for field in (each for each in kind.fields if each.name not in kind.unusual(puzzle.rules)):
        size, value = UNUSUAL[field.name]
        eighths = EIGHTHS if field.name == "notation" and kind.takes_numbers else None
        rules = kind.rules(size, **{"numbers": eighths, field.name: value})
        assert field.of(rules) == value
        first = next(iter(rules.values), 5)
        yield Puzzle(name, rules, with_values((None,) * rules.cell_count, [(1, first)]))


@pytest.mark.parametrize("name", NAMES)
def test_its_rules_survive_text_json_codes_and_the_editor(name):
    for puzzle in puzzles_of(name):
        record = {"kind": name, "rows": json_rows(puzzle.clues, puzzle.rules)}
        as_json = json.dumps(record | fields_of(puzzle.rules))
        for text in write_puzzle(puzzle), write_table(puzzle), as_json, encode(puzzle):
            assert read(text) == [puzzle], text
        assert decode(encode(puzzle)) == puzzle
        draft = Draft(KINDS["latin"], 4)
        draft.put(puzzle)
        assert draft.puzzle == puzzle


@pytest.mark.parametrize("name", NAMES)
def test_its_rules_survive_a_save_and_a_disguise(name, tmp_path):
    store, game = Store(tmp_path), Game(dealt(name))
    store.save(game)
    store.export(game.id, tmp_path / "game.json")
    assert store.import_copy((tmp_path / "game.json").read_text("utf-8")).deal == game.deal
    store.close()
    if game.rules.values:
        (_, rules, clues), solution, _ = disguised(game.deal, Random(3))
        assert list(solutions(rules, clues, Budget())) == [solution]


def without_each_rule(rules):
    """Less each constraint, then all, and less each shape of unit that a Latin square lacks."""
    for constraint in rules.constraints[:6]:
        yield replace(rules, constraints=tuple(c for c in rules.constraints if c != constraint))
    if rules.constraints:
        yield rules.without_constraints
    for shapes in {"box", "region"}, {"diagonal", "antidiagonal"}:
        fewer = tuple(unit for unit in rules.units if unit.shape not in shapes)
        if fewer != rules.units:
            yield replace(rules, units=fewer)


def pictures(puzzle):
    """In the window, as a thumbnail, and on paper in colour and without."""
    _, rules, clues = puzzle
    room = Rect(0, 0, 300, 300)
    board, small = (Canvas(pygame.Surface((300, 300)), 1, Look(THEMES["light"])) for _ in "ab")
    draw_board(board, room, BoardView(rules, clues, clues))
    draw_thumbnail(small, room, Puzzle("latin", rules, clues), clues)
    on_screen = (pygame.image.tobytes(canvas.surface, "RGB") for canvas in (board, small))
    return *on_screen, *(picture(puzzle, clues, Options(colour=each)) for each in (True, False))


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("latin", "euler")])
def test_each_of_its_rules_changes_its_picture(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    puzzle = dealt(name).puzzle
    whole = pictures(puzzle)
    lesser = [pictures(puzzle._replace(rules=rules)) for rules in without_each_rule(puzzle.rules)]
    assert lesser
    for other in lesser:
        differ = [first != second for first, second in zip(whole, other, strict=True)]
        # Diagonals that add up are shown by their totals, which only the window has.
        assert differ[0] if puzzle.rules.adding else all(differ)


def verdict_of_check(puzzle, square):
    return check(
        read_square(write_puzzle(puzzle._replace(clues=square))), partial(Budget, nodes=50)
    ).is_right


@pytest.mark.parametrize("name", NAMES)
def test_check_holds_a_square_to_each_of_its_rules(name):
    puzzle, solution, _ = dealt(name)
    rules, empty = puzzle.rules, (None,) * len(solution)
    assert verdict_of_check(puzzle, solution)
    assert not verdict_of_check(puzzle, (solution[1], solution[0], *solution[2:]))
    if rules.adding:  # rows trade places, which only a diagonal minds
        size = rules.size
        wrong = [(*solution[size : 2 * size], *solution[:size], *solution[2 * size :])]
    else:
        found = (solutions(fewer, empty, Budget()) for fewer in without_each_rule(rules))
        others = (next((s for s in islice(each, 300) if rules.clashes(s)), None) for each in found)
        wrong = [square for square in others if square]
    assert wrong or name in ("latin", "euler")
    for square in wrong:
        assert not brute_force.solutions(name, rules, square)
        assert not verdict_of_check(puzzle, square)
