"""What a technique finds: the bare evidence, which `explain` puts into words only when asked."""

from typing import NamedTuple

from game.model.grid import Cell, Placement
from game.solving.sums.position import Line, Way


class Forced(NamedTuple):
    """In a what-if, `line` has one gap left, so `cell` must take `number`."""

    line: Line
    cell: Cell
    number: int


class Failure(NamedTuple):
    """With `number` in `cell`, and the `chain` that follows, `broken` cannot be completed."""

    cell: Cell
    number: int
    broken: Line
    chain: tuple[Forced, ...] = ()

    @property
    def trials(self) -> tuple[Placement, ...]:
        return ((self.cell, self.number), *((link.cell, link.number) for link in self.chain))


class Deduction(NamedTuple):
    """Only `ways` can finish `line`, and in `cell` each of their numbers fails but `number`."""

    technique: str
    line: Line
    cell: Cell
    number: int
    ways: tuple[Way, ...] = ()
    failures: tuple[Failure, ...] = ()


def numbers_in(ways: tuple[Way, ...]) -> list[int]:
    return sorted({number for way in ways for number in way})
