from random import Random

import pytest

from game.kinds.registry import KINDS
from game.making.depth import depth_of, with_sticking_points
from game.making.generator import Request, generate
from game.making.walkthrough import walkthrough
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import with_values
from game.model.message import UserError
from game.model.puzzle import LEVELS, Level
from game.text.sentences import plain
from tests import brute_force
from tests.deals import LISTED, deal
from tests.solving.colour.pencil import Pencil
from tests.solving.sums import reference_ladder as reference


def is_stuck(puzzle, grid, crossed_out):
    """Whether the levels below the puzzle's fill no cell, going by the tests' own ladders."""
    rules = puzzle.puzzle.rules
    if rules.sums:
        board = reference.Board(grid, rules.numbers)
        return not any(any(reference.finds(board, rung)) for rung in range(1, puzzle.level))
    pencil = Pencil(grid, rules)
    pencil.cross_out(crossed_out)
    return pencil.solve(puzzle.level - 1) == grid


def sticking_points(puzzle):
    """For each, the number of blanks filled before it. The steps' own levels are not read."""
    grid, crossed_out, points = puzzle.puzzle.clues, set(), []
    steps = walkthrough(puzzle)
    for filled in range(grid.count(None)):
        points += [filled] * is_stuck(puzzle, grid, crossed_out)
        while not (step := next(steps)).place:
            assert crossed_out.isdisjoint(step.remove)
            crossed_out.update(step.remove)
        grid = with_values(grid, step.place)
    assert grid == puzzle.solution
    return points


@pytest.mark.parametrize(
    ("kind", "size", "level", "depth", "seed"),  # seeds that are quick to deepen
    [
        ("latin", 7, "expert", 2, 0),
        ("latin", 8, "hard", 2, 11),
        ("latin", 9, "hard", 3, 1),
        ("latin", 9, "expert", 3, 2),
        ("sudoku", 9, "hard", 3, 2),
        ("sudoku", 9, "expert", 3, 1),
        ("magic", 4, "hard", 2, 4),
        ("magic", 5, "hard", 3, 0),
        ("magic", 5, "expert", 2, 15),
    ],
)
def test_a_new_puzzle_sticks_often_and_late(kind, size, level, depth, seed):
    puzzle = generate(Request(kind, size, LEVELS[level]), seed)
    points = sticking_points(puzzle)
    assert depth_of(puzzle) == len(points) >= depth
    assert 3 * points[-1] >= puzzle.puzzle.clues.count(None)
    assert brute_force.solutions(*puzzle.puzzle) == [puzzle.solution]
    assert KINDS[kind].ladder.grade(*puzzle.puzzle[1:], Budget()) is puzzle.level


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("kind", ["latin", "sudoku", "magic"])
def test_the_depth_of_any_puzzle_is_the_plain_count(kind, level):
    puzzle = deal(kind, 6, level)
    assert depth_of(puzzle) == len(sticking_points(puzzle)) > 0


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("kind", ["jigsaw", "diagonal", "cages", "killer", "signs", "towers"])
def test_the_depth_is_what_the_worked_solution_shows(kind, level):
    puzzle = deal(kind, 6, level)
    assert depth_of(puzzle) == sum(sticks for _, sticks in with_sticking_points(puzzle)) > 0


def test_larger_sizes_ask_for_no_less():
    for kind, level, depth in (
        ("latin", "hard", 3),
        ("sudoku", "expert", 3),
        ("magic", "expert", 2),
    ):
        assert KINDS[kind].usual_depth(max(KINDS[kind].offers), LEVELS[level]) == depth


@pytest.mark.parametrize("kind", LISTED)
def test_a_depth_can_be_asked_for_and_a_seed_still_gives_one_puzzle(kind, monkeypatch):
    monkeypatch.setattr(Random, "getrandbits", None)  # which is not the same in every Python
    request = Request(kind, KINDS[kind].default_size, Level.MEDIUM, depth=2)
    puzzle = generate(request, 1)
    assert depth_of(puzzle) >= 2
    assert generate(request, 1) == puzzle


@pytest.mark.parametrize("depth", [8, 1000])
def test_a_depth_out_of_reach_is_refused(depth, monkeypatch):
    monkeypatch.setattr("game.making.generator._MOST_SHALLOW_SQUARES", 2)
    with pytest.raises(UserError) as caught:
        generate(Request("magic", 3, Level.MEDIUM, depth=depth), 1)
    assert f"{depth} sticking points" in plain(caught.value.message, "en")


def test_deepening_can_be_stopped():
    shallow = Budget()
    generate(Request("sudoku", 9, Level.HARD, depth=1), 1, shallow)
    with pytest.raises(OutOfBudgetError):
        generate(Request("sudoku", 9, Level.HARD, depth=30), 1, Budget(nodes=shallow.spent + 200))


def test_beyond_the_ladder_there_is_no_depth(beyond_the_ladder):
    assert depth_of(beyond_the_ladder) is None
