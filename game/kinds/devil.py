"""Devil's squares: magic squares whose wrapped diagonals make the sum too.

The ranks 0 to n² - 1 are written a digit at a time. Each digit follows a pattern in which every
line holds all its values equally often, so the digits can be reordered and relabelled at will.
That gives all 384 squares of order 4 and all 28,800 of order 5, evenly, and many of order 7.
"""

from functools import partial
from random import Random

from game.kinds.fields.numbers import NOTATION, NUMBERS
from game.kinds.kind import Kind, Solver, keeping_rules
from game.kinds.magic import magic_rules
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.grid import Square
from game.model.puzzle import Level
from game.model.rules import Rules

_KHAJURAHO = (7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4)  # carved in a temple there


def _sample(rules: Rules, rng: Random, budget: Budget) -> Square:
    """Of order 4, or of a prime order from 5. The numbers must be evenly spaced."""
    size, cells = rules.size, range(rules.size**2)
    if size == 4:
        base, bits = 2, shuffled(range(4), rng)
        patterns = [[(number - 1) >> bit & 1 for number in _KHAJURAHO] for bit in bits]
    else:
        base, shifts = size, shuffled(range(2, size - 1), rng)[:2]
        patterns = [[(cell // size * shift + cell) % size for cell in cells] for shift in shifts]
    ranks = [0] * len(cells)
    for pattern in patterns:
        labels = shuffled(range(base), rng)
        ranks = [rank * base + labels[digit] for rank, digit in zip(ranks, pattern, strict=True)]
    return tuple(rules.pieces.every[rank] for rank in ranks)


def _solver() -> Solver:
    from game.solving.sums.ladder import SumsLadder

    return Solver(SumsLadder(without="centre"))


DEVIL = Kind(
    name="devil",
    code=5,
    family="sums",
    offers={4: (Level.EASY, Level.MEDIUM, Level.HARD)} | dict.fromkeys((5, 7), tuple(Level)),
    default_size=4,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 5, Level.EXPERT: 5},
    emblem=_KHAJURAHO,
    make_rules=partial(magic_rules, wrapped=True),
    fields=(NUMBERS, NOTATION),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {5: 2, 7: 3}},
)
