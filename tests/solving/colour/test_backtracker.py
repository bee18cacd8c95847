import json
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.sudoku import SUDOKU
from game.making.generator import Request
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import from_rows, with_values
from game.model.puzzle import Level
from game.solving.search import count_solutions, solutions
from tests.brute_force import is_latin, latin_solutions
from tests.rules import colour_rules, sampled
from tests.solving.colour.puzzles import dealt

CASES = json.loads((Path(__file__).parents[2] / "cases" / "latin.json").read_text("utf-8"))
SMALL = [colour_rules(3), colour_rules(5), colour_rules(4, (2, 2)), colour_rules(6, (2, 3))]


def empty(rules):
    return (None,) * rules.size**2


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['size']}-{case['solutions']}")
def test_known_cases(case):
    found = list(
        islice(solutions(colour_rules(case["size"]), from_rows(case["rows"]), Budget()), 2)
    )
    assert len(found) == case["solutions"]
    assert all(map(is_latin, found))
    if case["solutions"] == 1:
        assert found == [from_rows(case["solution"])]


@pytest.mark.parametrize(
    ("size", "box", "count"),
    [(1, None, 1), (2, None, 2), (3, None, 12), (4, None, 576), (4, (2, 2), 288)],
)
def test_published_counts(size, box, count):
    rules = colour_rules(size, box)
    assert len(set(solutions(rules, empty(rules), Budget()))) == count
    assert count_solutions(rules, empty(rules), Budget()) == count


def test_there_are_9408_reduced_squares_of_order_6():
    rules = colour_rules(6)
    border = [(cell, i + 1) for i in range(6) for cell in (i, 6 * i)]
    assert count_solutions(rules, with_values(empty(rules), border), Budget()) == 9408


@given(st.sampled_from(SMALL), st.integers(0, 10**6), st.integers(0, 2))
def test_agrees_with_brute_force(rules, seed, scribbles):
    rng = Random(seed)
    grid = [v if rng.random() < 0.4 else None for v in sampled(SUDOKU, rules, rng, Budget())]
    for cell in rng.sample(range(len(grid)), scribbles):
        grid[cell] = rng.choice(rules.values)
    expected = latin_solutions(grid, rules.box, limit=10**6)
    assert sorted(solutions(rules, tuple(grid), Budget())) == sorted(expected)


@pytest.mark.parametrize(
    "clues",
    [[(0, 0)], [(0, 5)], [(15, -1)], [(0, 1), (3, 1)], [(0, 1), (12, 1)], [(0, 1), (5, 1)]],
)
def test_bad_clues_have_no_solution(clues):
    rules = colour_rules(4, (2, 2))
    assert count_solutions(rules, with_values(empty(rules), clues), Budget()) == 0


def test_a_full_grid_is_its_own_solution_only_if_it_is_right():
    assert list(solutions(colour_rules(2), (1, 2, 2, 1), Budget())) == [(1, 2, 2, 1)]
    assert list(solutions(colour_rules(2), (1, 2, 1, 2), Budget())) == []


def test_the_largest_order_is_filled_from_nothing():
    rules = colour_rules(32)
    assert is_latin(next(solutions(rules, empty(rules), Budget(nodes=20_000))))


def test_a_conflict_hidden_in_a_sparse_grid_is_found_quickly():
    """Three cells of the last column are left two colours, and most of the board is free."""
    rules = colour_rules(12)
    clues = [(12 * row + j, (row + j) % 10 + 1) for row in (0, 5, 9) for j in range(10)]
    assert count_solutions(rules, with_values(empty(rules), clues), Budget(nodes=2000)) == 0


def test_the_search_learns_from_its_failures():
    """Without that, this proof takes over 20,000 nodes."""
    _, rules, clues, _ = dealt(Request("sudoku", 16, Level.HARD), 1)
    assert count_solutions(rules, clues, Budget(nodes=3000)) == 1


@pytest.mark.parametrize("limit", [{"nodes": 100}, {"seconds": 0}, {"cancelled": lambda: True}])
def test_an_endless_count_stops(limit):
    with pytest.raises(OutOfBudgetError):
        count_solutions(colour_rules(9), empty(colour_rules(9)), Budget(**limit))
