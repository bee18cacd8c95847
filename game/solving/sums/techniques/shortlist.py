"""A few numbers are left for a cell, and each wrong one fails for one reason."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.model.grid import Cell, Value
from game.solving.sums.position import Deduction, Failure, Forced, Line, Position, Way, numbers_in

_MOST_WAYS = {2: 4, 3: 3}  # by the number of gaps: four pairs, or three triples
_LONGEST_SHORTLIST = 4


class Shortlist(NamedTuple):
    """The `numbers` from the `ways` to finish `line` that no line through `cell` rejects."""

    line: Line
    cell: Cell
    ways: tuple[Way, ...]
    numbers: list[Value]

    def conclude(self, technique: str, position: Position, failures: list[Failure]) -> Deduction:
        """The deduction, given a failure for every number on the list but one."""
        (number,) = set(self.numbers).difference(failure.number for failure in failures)
        crossings = position.crossings(self.cell, self.line)
        rejected = [
            Failure(self.cell, n, next(c for c in crossings if not position.fitting(c, [n])))
            for n in position.still_open(self.cell, numbers_in(self.ways))
            if n not in self.numbers
        ]
        return Deduction(technique, self.line, self.cell, number, self.ways, (*rejected, *failures))


def shortlists(position: Position) -> Iterator[Shortlist]:
    for line, gaps in enumerate(position.gaps):
        most = _MOST_WAYS.get(len(gaps))
        if most is None or len(ways := tuple(islice(position.ways(line), most + 1))) > most:
            continue
        offered = numbers_in(ways)
        for cell in tuple(gaps):
            numbers = position.still_open(cell, offered)
            for crossing in position.through[cell]:
                if crossing != line:
                    numbers = position.fitting(crossing, numbers)
            if 0 < len(numbers) <= _LONGEST_SHORTLIST:
                yield Shortlist(line, cell, ways, numbers)


def single_reasons(position: Position) -> Iterator[Deduction]:
    """Each step is named after the hardest of the reasons that it needs."""
    for shortlist in shortlists(position):
        reasons, failures, standing = [], [], 0
        for number in shortlist.numbers:
            if found := one_reason(position, shortlist, number):
                reasons.append(found[0])
                failures.append(found[1])
            elif (standing := standing + 1) > 1:
                break
        if standing == 1:
            technique = max(reasons, key=list(_REASONS).index, default="sieve")
            yield shortlist.conclude(technique, position, failures)


def one_reason(
    position: Position, shortlist: Shortlist, number: Value
) -> tuple[str, Failure] | None:
    """The simplest reason why a number on the list fails, with its name."""
    position.place(shortlist.cell, number)
    found = None
    for name, reason in _REASONS.items():
        if failure := reason(position, shortlist, number):
            found = name, failure
            break
    position.lift(shortlist.cell)
    return found


def _no_pair(position: Position, shortlist: Shortlist, number: Value) -> Failure | None:
    """A crossing line had three gaps, and no pair fills the other two."""
    for line in position.through[shortlist.cell]:
        if len(position.gaps[line]) == 2 and position.is_broken(line):
            return Failure(shortlist.cell, number, line)
    return None


def _partner(position: Position, shortlist: Shortlist, number: Value) -> Failure | None:
    """The other number of the pair breaks a line through the other gap."""
    line = shortlist.line
    if len(position.gaps[line]) != 1:
        return None
    partner = Forced(line, position.gaps[line][0], position.needs[line])
    position.place(partner.cell, partner.number)
    broken = next(filter(position.is_broken, position.crossings(partner.cell, line)), None)
    position.lift(partner.cell)
    return None if broken is None else Failure(shortlist.cell, number, broken, (partner,))


def _reserved(position: Position, shortlist: Shortlist, number: Value) -> Failure | None:
    """Another line's only pair needs the number."""
    for line, gaps in enumerate(position.gaps):
        if (
            len(gaps) == 2
            and position.needs[line] - number in position.copies
            and position.is_broken(line)
        ):
            return Failure(shortlist.cell, number, line)
    return None


_REASONS = {"no_pair": _no_pair, "partner": _partner, "reserved": _reserved}
