"""The daily puzzles. They are made offline from the date, so they are the same for everyone."""

from datetime import date
from itertools import cycle
from math import gcd

from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.puzzle import Level

# From Monday to Sunday.
WEEK = (Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT, Level.EXPERT)
# A day has one puzzle from each. Kinds with clues take turns with the colours.
ROTAS = {
    "colours": [kind for kind in KINDS.values() if kind.family != "sums"],
    "sums": [kind for kind in KINDS.values() if kind.family == "sums"],
}


def daily_requests(day: date) -> list[Request]:
    level = WEEK[day.weekday()]
    kinds = (_whose_turn(rota, day) for rota in ROTAS.values())
    return [Request(kind.name, kind.daily_sizes[level], level) for kind in kinds]


def daily_seed(kind: str, day: date) -> str:
    return f"daily {kind} {day.isoformat()}"


def _whose_turn(rota: list[Kind], day: date) -> Kind:
    """Each week starts a few kinds further on: the fewest that bring no kind two days running."""
    kinds = [kind for kind in rota if kind.first_daily <= day]
    weeks = [_week(kinds[first:] + kinds[:first]) for first in range(len(kinds))]
    stride = next(
        (
            stride
            for stride in range(1, len(kinds))
            if gcd(stride, len(kinds)) == 1
            and all(week[0] != weeks[index - stride][-1] for index, week in enumerate(weeks))
        ),
        1,
    )
    number = (day.toordinal() - 1) // 7  # day 1 was a Monday
    return weeks[number * stride % len(kinds)][day.weekday()]


def _week(kinds: list[Kind]) -> list[Kind]:
    """A kind that lacks a day's level misses its turn."""
    turns = cycle(kinds)
    return [next(kind for kind in turns if level in kind.daily_sizes) for level in WEEK]
