"""The Euler square: a colour square and a number square in one, in which no pair repeats.

Over a field of n elements, the layers a·row + column and b·row + column make one whenever a and b
differ and neither is 0. Unless one of them is 1 or -1, its diagonals are full too.
"""

from random import Random

from game.kinds.kind import Kind, Solver, keeping_rules
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import WholeSquare
from game.model.message import UserError, say
from game.model.pieces import NUMBER, Pairs
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import Different, rows_and_columns

_LARGEST = 12
_OFFICERS = say("pairs.officers.story")
_TIMES_IN_FOUR = {2: (0, 2, 3, 1), 3: (0, 3, 1, 2)}  # where adding is exclusive or


def _rules(size: int) -> Rules:
    if size in (2, 6):
        raise UserError(_OFFICERS if size == 6 else say("pairs.none_of_two"))
    if size > _LARGEST:
        raise UserError(say("terms.refusal.order", size=size, largest=_LARGEST))
    lines = (
        Different(line.shape, line.position, tuple(first + cell for cell in line.cells))
        for first in (0, size**2)
        for line in rows_and_columns(size)
    )
    return Rules(size, Pairs(size), tuple(lines))


def _sample(rules: Rules, rng: Random, budget: Budget) -> WholeSquare:
    size = rules.size
    factors = shuffled((1, 2) if size == 3 else (2, 3) if size == 4 else range(2, size - 1), rng)
    rows = _keeping_diagonals(size, rng)
    columns = rows[:: pick((1, -1), rng)]

    def layer(factor: int, unit: int) -> list[int]:
        names = shuffled(range(unit, unit * size + 1, unit), rng)
        if size == 4:
            return [names[_TIMES_IN_FOUR[factor][r] ^ c] for r in rows for c in columns]
        return [names[(factor * r + c) % size] for r in rows for c in columns]

    return (*layer(factors[0], 1), *layer(factors[1], NUMBER))


def _keeping_diagonals(size: int, rng: Random) -> list[int]:
    """An order for both rows and columns in which those that were opposite stay opposite."""
    first = [pick((line, size - 1 - line), rng) for line in shuffled(range(size // 2), rng)]
    return [*first, *[size // 2] * (size % 2), *(size - 1 - line for line in reversed(first))]


def _solver() -> Solver:
    from game.solving.pairs.ladder import PairLadder

    return Solver(PairLadder())


EULER = Kind(
    name="euler",
    code=6,
    family="colours",
    offers={3: (Level.EASY, Level.MEDIUM)}
    | dict.fromkeys((4, 5, 7), (Level.EASY, Level.MEDIUM, Level.HARD)),
    default_size=4,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 5},
    emblem=(1, 2, 3, 2, 3, 1, 3, 1, 2, *(k * NUMBER for k in (1, 2, 3, 3, 1, 2, 2, 3, 1))),
    make_rules=_rules,
    fields=(),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {5: 2, 7: 3}},
    impossible={6: (say("pairs.officers.title"), _OFFICERS)},
)
