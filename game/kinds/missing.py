"""Missing numbers: a magic square as homework sets it, with no list of the numbers to use."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from game.kinds.fields.algebra import ALGEBRA, Formulas
from game.kinds.fields.numbers import FREE_NOTATION, PRODUCT, PRODUCTS, SUM
from game.kinds.kind import Kind, Solver, Variety
from game.kinds.magic import MAGIC
from game.kinds.products import multiplying_square
from game.model.arithmetic import ADDITION, MULTIPLICATION, Arithmetic
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Square, Value, turns_and_mirrors
from game.model.message import UserError, say
from game.model.notation import WHOLE, Notation, Style, exact
from game.model.pieces import AnyNumbers, Factors
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import adding_up_alike, adding_up_to, diagonals, rows_and_columns

# So many times one normal square, and so many times another, is magic too.
_WEIGHTS = ((1, 0), (1, 0), (2, 0), (2, 1), (2, 1), (3, 1))
_DENOMINATORS = {
    "whole": (1,),
    "negative": (1,),
    "decimal": (10, 10, 10, 20, 4),
    "fraction": (2, 3, 4, 5, 6, 8, 10),
    "like-fraction": (5, 6, 8, 10, 12),
}
_DENOMINATORS_OF_PRODUCTS = {
    "whole": (1,),
    "decimal": (10,),
    "fraction": (2, 3, 4, 6),
    "like-fraction": (5, 7),
}
_LARGEST_OF_PRODUCTS = 9
_HALVED = (2, 4, 4, 8)  # of gentle fractions, where each denominator is a multiple of the last
_FOR_PROPER = (10, 12, 15, 16, 20, 24, 25, 30, 40)
_LARGEST_START, _LARGEST_GENTLE_START = 15, 4
_STYLES: dict[str, Style] = {"decimal": "point", "fraction": "mixed", "like-fraction": "like"}
_TRIES_FOR_FEW_REPEATS = 6
_LEAST_CENTRE_WITHOUT_ZERO = 5  # as in 1 to 9


def _rules(
    size: int,
    notation: Notation | None,
    total: Value | None,
    product: Value | None = None,
    products: bool | None = None,
    algebra: Formulas | None = None,
) -> Rules:
    lines, pieces = rows_and_columns(size) + diagonals(size), AnyNumbers(notation or WHOLE)
    by: Arithmetic = ADDITION
    if products or product is not None:
        if total is not None or algebra:
            raise UserError(say("algebra.with_products" if algebra else "missing.products.or_sums"))
        if size > _LARGEST_OF_PRODUCTS:
            raise UserError(say("missing.products.too_large", largest=_LARGEST_OF_PRODUCTS))
        pieces, by, total = Factors(pieces.notation), MULTIPLICATION, product
        if total is not None and total <= 0:
            raise UserError(pieces.refusal(pieces.write(total)))
    units = adding_up_alike(lines, by) if total is None else adding_up_to(total, lines, by)
    return Rules(size, pieces, units, algebra or ())


def _of_products(size: int, variety: Variety, rng: Random) -> tuple[Rules, Square]:
    """Mixed numbers are hard to multiply, so its fractions are never written so."""
    below = pick(_DENOMINATORS_OF_PRODUCTS[variety.values], rng)
    most = variety.up_to and variety.up_to * below**size
    numerators = multiplying_square(size, most, variety.gentle, rng)
    square = tuple(exact(Fraction(each, below)) for each in numerators)
    notation = _notation(variety, below)
    notation = Notation("fraction") if notation.style == "mixed" else notation
    product = None if variety.hide_sum else MULTIPLICATION.total(square[:size])
    return _rules(size, notation, None, product, products=True), square


def _notation(variety: Variety, below: int) -> Notation:
    sort = variety.values
    style = "comma" if variety.comma and sort == "decimal" else _STYLES.get(sort, "whole")
    return Notation(style, below if style == "like" else 1)


def _sample(rules: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    size = rules.size
    if variety.products:
        return _of_products(size, variety, rng)
    counts, below = (_up_to if variety.up_to else _usual)(size, variety, rng, budget)
    square = tuple(exact(Fraction(count, below)) for count in counts)
    total = None if variety.hide_sum else exact(Fraction(sum(square), size))
    return _rules(size, _notation(variety, below), total), square


def _usual(size: int, variety: Variety, rng: Random, budget: Budget) -> tuple[list[Value], int]:
    """Numerators, and their denominator."""
    is_gentle = variety.gentle and variety.has_fractions
    counts = _different_counts(size, _WEIGHTS[:1] if is_gentle else _WEIGHTS, rng, budget)
    start = 1 + pick(range(_LARGEST_GENTLE_START if is_gentle else _LARGEST_START), rng)
    if variety.values == "negative":
        start = -pick(range(max(counts) // 4 + 1, max(counts) * 3 // 4 + 1), rng)
    denominators = _denominators(variety)
    if is_gentle and variety.values == "like-fraction":
        denominators = [below for below in _FOR_PROPER if below > start + max(counts)][:3]
    return [start + count for count in counts], pick(denominators, rng)


def _up_to(size: int, variety: Variety, rng: Random, budget: Budget) -> tuple[list[Value], int]:
    """Likewise, with a sum in the upper half of the range. Numbers may repeat if it is small."""
    limit, denominators = variety.up_to or 0, _denominators(variety)
    least = size * (size**2 - 1) // 2  # the sum of a square of different counts
    roomy = [below for below in denominators if limit * below >= least + size]
    below = pick(roomy or [max(denominators)], rng)
    most, is_negative = limit * below, variety.values == "negative"
    if (size == 3 or most < least) and not is_negative:
        tries = (_any_making(size, most, rng) for _ in range(_TRIES_FOR_FEW_REPEATS))
        return max(tries, key=lambda counts: len(set(counts))), below
    room = max(least, 2 * most) if is_negative else most
    while True:
        counts = _different_counts(size, _WEIGHTS, rng, budget)
        total = sum(counts) // size
        step = 1 + pick(range(max(1, room // total)), rng)
        # The least number is the start, which each line holds `size` times.
        first, last = (most // 2 - step * total) // size + 1, (most - step * total) // size
        lowest = int(most >= least + size)  # no zero, where there is room to do without
        starts = (
            range(first, min(last + 1, 0)) if is_negative else range(max(first, lowest), last + 1)
        )
        if starts and total <= room:
            start = pick(starts, rng)
            return [start + step * count for count in counts], below


def _denominators(variety: Variety) -> Sequence[int]:
    is_halved = variety.gentle and variety.values == "fraction"
    return _HALVED if is_halved else _DENOMINATORS[variety.values]


def _any_making(size: int, most: int, rng: Random) -> list[Value]:
    """A magic square whose sum is over half of `most`. Its numbers may repeat."""
    if size > 3:
        total = pick(range(most // 2 + 1, most + 1), rng)
        parts = [_ones(MAGIC.rules(size), rng) for _ in range(total)]
        return [sum(cells) for cells in zip(*parts, strict=True)]
    centre = pick(range(most // 6 + 1, most // 3 + 1), rng)  # a third of the sum
    reach = centre if centre < _LEAST_CENTRE_WITHOUT_ZERO else centre - 1
    a = pick(range(1, reach), rng)
    b = pick(range(1, reach - a + 1), rng)
    offsets = pick(turns_and_mirrors((a, -a - b, b, b - a, 0, a - b, -b, a + b, -a), size), rng)
    return [centre + offset for offset in offsets]


def _different_counts(
    size: int, choices: Sequence[tuple[int, int]], rng: Random, budget: Budget
) -> list[Value]:
    """A magic square of different whole numbers, of which the least is 0."""
    weights, normal, variety = pick(choices, rng), MAGIC.rules(size), Variety()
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


def _solver() -> Solver:
    from game.solving.linear.ladder import LinearLadder

    return Solver(LinearLadder())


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
    fields=(FREE_NOTATION, SUM, PRODUCT, PRODUCTS, ALGEBRA),
    sample=_sample,
    load_solver=_solver,
    also_played=(6, 7, 8, 9),
)
