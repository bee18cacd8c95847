"""The engines go by the units alone, so they solve rules that no kind has."""

from itertools import islice
from random import Random

import pytest

from game.kinds.latin import LATIN
from game.kinds.magic import MAGIC
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.grid import with_values
from game.model.pieces import Colours, Numbers
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.model.units import adding_up_to, all_different, diagonals, rows_and_columns
from game.solving.search import count_solutions, solutions


def diagonal_latin(size):
    return Rules(size, Colours(size), all_different(rows_and_columns(size) + diagonals(size)))


def summing(size, units):
    numbers = tuple(range(1, size * size + 1))
    return Rules(size, Numbers(numbers), adding_up_to(sum(numbers) // size, units))


@pytest.mark.parametrize(
    ("rules", "published"),
    [
        (diagonal_latin(4), 48),
        (diagonal_latin(5), 960),
        (summing(3, rows_and_columns(3)), 72),
    ],
    ids=["diagonal Latin 4", "diagonal Latin 5", "semi-magic 3"],
)
def test_the_counts_are_the_published_ones(rules, published):
    assert count_solutions(rules, (None,) * rules.size**2, Budget()) == published


def test_a_count_uses_only_the_symmetries_that_the_rules_have():
    rules, empty = summing(3, rows_and_columns(3) + diagonals(3)[:1]), (None,) * 9
    assert count_solutions(rules, empty, Budget()) == len(list(solutions(rules, empty, Budget())))


@pytest.mark.parametrize(
    ("rules", "ladder"),
    [
        (diagonal_latin(5), LATIN.ladder),
        (summing(3, rows_and_columns(3)), MAGIC.ladder),
    ],
)
def test_the_ladders_dig_and_explain_them(rules, ladder):
    squares = list(islice(solutions(rules, (None,) * rules.size**2, Budget()), 20))
    levels, order = (Level.EASY, Level.MEDIUM), shuffled(range(rules.size**2), Random(1))
    full = [Deal(Puzzle("", rules, s), s, level) for s in squares for level in levels]
    dug = [(deal.solution, ladder.dig(deal, order, Budget())) for deal in full]
    puzzles = [(square, clues) for square, clues in dug if clues]
    assert puzzles
    for square, grid in puzzles:
        assert list(solutions(rules, grid, Budget())) == [square]
        while None in grid:
            grid = with_values(grid, ladder.next_steps(rules, grid, 0)[-1].place)
        assert grid == square
