"""Squares, grids and puzzles that the tests share."""

from math import isqrt

from game.kinds.magic import MAGIC
from game.model.grid import cell_name, with_values
from tests.deals import deal

OFFERS = [(size, level) for size, levels in MAGIC.offers.items() for level in levels]
LADDER = MAGIC.ladder


def read(text):
    return tuple(None if word == "." else int(word) for word in text.replace("/", " ").split())


def cell_at(name, size):
    return [cell_name(cell, size) for cell in range(size * size)].index(name)


def rules_of(square):
    return MAGIC.rules(isqrt(len(square)), square)


def normal_rules(grid):
    return MAGIC.rules(isqrt(len(grid)))


def dealt(size, level):
    return deal("magic", size, level.key)


def follow_hints(rules, grid, rng):
    """Each grid on the way with its step, from a cursor that jumps about."""
    while steps := LADDER.next_steps(rules, grid, rng.randrange(len(grid))):
        (step,) = steps
        yield grid, step
        grid = with_values(grid, step.place)


_SAGRADA = read("1 14 14 4 / 11 7 6 9 / 8 10 10 5 / 13 2 3 15")
_SIAMESE = read("17 24 1 8 15 / 23 5 7 14 16 / 4 6 13 20 22 / 10 12 19 21 3 / 11 18 25 2 9")
ODD_SQUARES = {
    "repeats": _SAGRADA,
    "negative repeats": tuple(7 - number for number in _SAGRADA),
    "primes": read("17 89 71 / 113 59 5 / 47 29 101"),
    "around zero": tuple(number - 13 for number in _SIAMESE),
    "nine digits": tuple(79_999_999 * (number - 13) + (number - 1) % 5 for number in _SIAMESE),
    "latin": tuple((2 * row + column) % 5 + 1 for row in range(5) for column in range(5)),
    "all alike": (0,) * 9,
}
