"""New squares of products: each cell is one of n factors times one of n others."""

from math import prod
from random import Random

from game.model.chance import pick, shuffled
from game.model.grid import WholeSquare, turns_and_mirrors

LEAST_PRODUCT = 8  # under it, a square would be little but ones
# In base n, both digits of these take each value once in a line. At order 3 a diagonal has the
# middle one three times instead, so there the factors are 1, a number and its square.
_PLANS = {
    3: (3, 8, 1, 2, 4, 6, 7, 0, 5),
    4: (0, 5, 10, 15, 11, 14, 1, 4, 13, 8, 7, 2, 6, 3, 12, 9),
    5: tuple((2 * i + j) % 5 * 5 + (3 * i + j) % 5 for i in range(5) for j in range(5)),
}
_USUAL_MOST = {3: 27_000, 4: 60_000, 5: 4_000_000}
_GENTLE_MOST = _USUAL_MOST | {3: 1728}  # 12 cubed
_LARGEST_FACTOR, _LARGEST_BASE = 12, 7
_TRIES = 150


def multiplying_square(size: int, most: int | None, is_gentle: bool, rng: Random) -> WholeSquare:
    """Its lines make no more than `most`. Its numbers differ, where that leaves room."""
    limit, best = most or (_GENTLE_MOST if is_gentle else _USUAL_MOST)[size], (1,) * size**2
    for _ in range(_TRIES):
        high, low = _powers(limit, rng) if size == 3 else _factors(size, limit, rng)
        square = tuple(high[place // size] * low[place % size] for place in _PLANS[size])
        best = max(best, square, key=lambda each: len(set(each)))
        if len(set(best)) == size**2:
            break
    room = _root_within(limit // prod(best[:size]), size)
    scale = room if most else 1 + pick(range(room), rng)
    return tuple(scale * number for number in pick(turns_and_mirrors(best, size), rng))


def _powers(limit: int, rng: Random) -> tuple[list[int], list[int]]:
    """The centre is the two numbers' product, and a line makes its cube."""
    centre = _root_within(limit, 3)
    first = pick(range(2, min(centre, _LARGEST_BASE) + 1), rng)
    second = 1 + pick(range(min(centre // first, _LARGEST_BASE)), rng)
    return [1, first, first**2], [1, second, second**2]


def _factors(size: int, limit: int, rng: Random) -> tuple[list[int], list[int]]:
    """A line makes the product of them all."""
    factors: list[int] = []
    for factor in shuffled(range(2, _LARGEST_FACTOR + 1), rng)[: 2 * size - 2]:
        factors.append(factor if prod(factors) * factor <= limit else 1)
    return shuffled([1, *factors[::2]], rng), shuffled([1, *factors[1::2]], rng)


def _root_within(limit: int, degree: int) -> int:
    near: int = round(limit ** (1 / degree))
    return near if near**degree <= limit else near - 1
