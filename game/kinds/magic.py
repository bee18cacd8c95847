"""Magic squares: every row, column and diagonal makes the same sum."""

from functools import cache

from game.kinds.kind import Engine, Kind
from game.model.message import UserError, say
from game.model.puzzle import Level
from game.model.rules import SumRules


def _rules(size: int, numbers: tuple[int, ...] | None) -> SumRules:
    cells = size * size
    if numbers is None:
        return SumRules(size, tuple(range(1, cells + 1)))
    if len(numbers) != cells:
        raise UserError(say("sums.refusal.count", size=size, count=cells, given=len(numbers)))
    if sum(numbers) % size:
        raise UserError(say("sums.refusal.total", size=size, total=sum(numbers)))
    return SumRules(size, numbers)


@cache
def _engine() -> Engine:
    from game.solving.sums.ladder import SumsLadder
    from game.squares.draw_magic import draw_magic

    return Engine(draw_magic, SumsLadder())


MAGIC = Kind(
    name="magic",
    code=1,
    offers={3: (Level.EASY, Level.MEDIUM), **dict.fromkeys(range(4, 10), tuple(Level))},
    default_size=4,
    daily=(5, Level.MEDIUM),
    emblem=(4, 9, 2, 3, 5, 7, 8, 1, 6),
    takes_numbers=True,
    make_rules=_rules,
    engine=_engine,
)
