"""Making puzzles of cages, and judging those that people bring."""

import pytest

from game.kinds.cages import CAGES
from game.kinds.cutting import OPERATION_SETS
from game.kinds.kind import Variety
from game.kinds.registry import KINDS
from game.making.depth import with_sticking_points
from game.making.generator import Request, another_like, generate
from game.model.budget import Budget
from game.model.cages import Cage
from game.model.message import UserError
from game.model.puzzle import LEVELS, Level
from game.solving.search import solve
from tests import brute_force
from tests.deals import deal


@pytest.mark.parametrize("operations", OPERATION_SETS)
@pytest.mark.parametrize(("size", "level"), [(3, "easy"), (3, "medium"), (4, "medium")])
def test_it_keeps_to_the_operations_and_so_does_the_next(operations, size, level):
    made = deal("cages", size, level, operations=operations)
    cages = made.puzzle.rules.constraints
    assert {c.operation for c in cages if len(c.cells) > 1} <= set(OPERATION_SETS[operations])
    assert brute_force.solutions(*made.puzzle) == [made.solution]
    assert another_like(made).variety == Variety(operations=operations)


def test_small_ones_of_products_alone_are_never_hard():
    with pytest.raises(UserError, match="too_small"):
        Request("cages", 5, Level.HARD, variety=Variety(operations="multiply-divide")).rules()
    brought = deal("cages", 4, "medium", operations="multiply-divide")._replace(level=Level.HARD)
    assert another_like(brought).level is Level.MEDIUM


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_products_alone_are_hard_from_order_six(level):
    made = generate(Request("cages", 6, level, variety=Variety(operations="multiply-divide")), 1)
    assert CAGES.ladder.grade(*made.puzzle[1:], Budget()) is level
    assert {cage.operation for cage in made.puzzle.rules.constraints} <= set("*/")


def test_no_other_kind_takes_operations():
    with pytest.raises(UserError, match="no_operations"):
        Request("latin", 4, Level.EASY, variety=Variety(operations="add")).rules()


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_from_medium_up_no_cell_is_given(level):
    _, rules, clues = deal("cages", 5, level).puzzle
    assert not any(clues)
    assert min(len(cage.cells) for cage in rules.constraints) >= 2


@pytest.mark.parametrize(
    ("kind", "size", "level", "depth", "parts"),
    [("cages", 6, "hard", 2, 3), ("cages", 6, "expert", 2, 5), ("killer", 9, "hard", 3, 3)],
)
def test_a_new_one_sticks_often_and_late(kind, size, level, depth, parts):
    made = generate(Request(kind, size, LEVELS[level]), seed=2)
    steps = list(with_sticking_points(made))
    points = [index for index, (_, sticks) in enumerate(steps) if sticks]
    assert len(points) >= depth
    assert parts * sum(len(step.place) for step, _ in steps[: points[-1]]) >= size * size
    assert any(step.place for step, _ in steps[:3])
    assert not any(made.puzzle.clues)
    assert KINDS[kind].ladder.grade(*made.puzzle[1:], Budget()) is LEVELS[level]
    if size < 9:
        assert brute_force.solutions(*made.puzzle) == [made.solution]


@pytest.mark.parametrize(("extra", "status"), [(0, "unique"), (1, "none")])
def test_a_cage_too_large_for_a_table_gets_the_right_verdict(extra, status):
    made = deal("latin", 9, "easy")
    rules = CAGES.rules(9, cages=(Cage(tuple(range(81)), "+", 405 + extra, 9),))
    assert solve(rules, made.puzzle.clues, Budget(nodes=500)).status == status


def test_or_else_no_verdict():
    rules = CAGES.rules(9, cages=(Cage(tuple(range(81)), "+", 406, 9),))
    assert solve(rules, (None,) * 81, Budget(nodes=200)).status == "unknown"
