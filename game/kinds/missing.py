"""Missing numbers: a magic square as homework sets it, with no list of the numbers to use."""

from fractions import Fraction
from random import Random

from game.kinds.fields.numbers import FREE_NOTATION, SUM
from game.kinds.kind import Kind, Variety
from game.kinds.magic import MAGIC
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Square, Value
from game.model.notation import WHOLE, Notation, Style, exact
from game.model.pieces import AnyNumbers
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import adding_up_alike, adding_up_to, diagonals, rows_and_columns
from game.solving.linear.ladder import LinearLadder

# So many times one normal square, and so many times another, is magic too.
_WEIGHTS = ((1, 0), (1, 0), (2, 0), (2, 1), (2, 1), (3, 1))
_DENOMINATORS = {
    "whole": (1,),
    "negative": (1,),
    "decimal": (10, 10, 10, 20, 4),
    "fraction": (2, 3, 4, 5, 6, 8, 10),
}
_LARGEST_START = 15
_LARGEST_IMPROPER = 3  # a square with larger fractions is written in mixed numbers


def _rules(size: int, notation: Notation | None, total: Value | None) -> Rules:
    lines = rows_and_columns(size) + diagonals(size)
    units = adding_up_alike(lines) if total is None else adding_up_to(total, lines)
    return Rules(size, AnyNumbers(notation or WHOLE), units)


def _sample(rules: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    size, counts = rules.size, _different_counts(rules.size, variety, rng, budget)
    start = 1 + pick(range(_LARGEST_START), rng)
    if variety.values == "negative":
        start = -pick(range(max(counts) // 4 + 1, max(counts) * 3 // 4 + 1), rng)
    below = pick(_DENOMINATORS[variety.values], rng)
    square = tuple(exact(Fraction(start + count, below)) for count in counts)
    style: Style = "whole"
    if variety.values == "decimal":
        style = "comma" if variety.comma else "point"
    elif variety.values == "fraction":
        style = "mixed" if max(square) > _LARGEST_IMPROPER else "fraction"
    total = None if variety.hide_sum else exact(Fraction(sum(square), size))
    return _rules(size, Notation(style), total), square


def _different_counts(size: int, variety: Variety, rng: Random, budget: Budget) -> list[Value]:
    """A magic square of different whole numbers, of which the least is 0."""
    weights, normal = pick(_WEIGHTS, rng), MAGIC.rules(size)
    while True:
        first = MAGIC.sample(normal, variety, rng, budget)[1]
        # At order 5 a second normal square would nearly always make two numbers alike.
        second = MAGIC.sample(normal, variety, rng, budget)[1] if size < 5 else _ones(normal, rng)
        counts = [weights[0] * a + weights[1] * b for a, b in zip(first, second, strict=True)]
        if len(set(counts)) == len(counts):
            return [count - min(counts) for count in counts]


def _ones(rules: Rules, rng: Random) -> Square:
    """Zeros, but for a single 1 in every line."""
    size = rules.size
    while True:
        columns = shuffled(range(size), rng)
        square = tuple(int(columns[cell // size] == cell % size) for cell in range(size**2))
        if all(line.so_far(square) == 1 for line in rules.adding):
            return square


MISSING = Kind(
    name="missing",
    code=3,
    family="sums",
    # Order 4 hardly ever needs four lines at once.
    # With the sum told, order 5 has nothing between a last gap and adding up several lines.
    offers={
        3: (Level.EASY, Level.MEDIUM, Level.HARD),
        4: (Level.EASY, Level.MEDIUM, Level.HARD),
        5: (Level.EASY, Level.HARD, Level.EXPERT),
    },
    default_size=3,
    daily_sizes={Level.EASY: 3, Level.MEDIUM: 4, Level.HARD: 4, Level.EXPERT: 5},
    emblem=(8, 18, 4, 6, 10, 14, 16, 2, 12),
    make_rules=_rules,
    fields=(FREE_NOTATION, SUM),
    sample=_sample,
    ladder=LinearLadder(),
    also_played=(6, 7, 8, 9),
)
