"""A magic square as a person sees it: what each line needs, and the numbers left.

A technique finds a `Deduction`: bare evidence, which `explain` puts into words only when asked.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.model.grid import Cell, Grid, Notes, Placement, Value
from game.model.message import Argument, Series
from game.model.rules import Rules
from game.model.units import diagonals, rows_and_columns
from game.solving.working import Working

Line = int  # an index into `rules.sums`
Way = tuple[Value, ...]  # numbers that would finish a line, in rising order

CENTRE = 4  # of order 3
# In any magic square of order 4 these make the line sum too: the corners, the centre, and the
# middles of two opposite sides. Each follows from adding and subtracting its ten lines.
FOURS: tuple[tuple[Cell, ...], ...] = (0, 3, 12, 15), (5, 6, 9, 10), (1, 2, 13, 14), (4, 7, 8, 11)


@lru_cache(maxsize=8)
def lines_through(rules: Rules) -> tuple[tuple[Line, ...], ...]:
    through: list[list[Line]] = [[] for _ in range(rules.size**2)]
    for line, unit in enumerate(rules.sums):
        for cell in unit.cells:
            through[cell].append(line)
    return tuple(map(tuple, through))


@lru_cache(maxsize=8)
def magic_sum(rules: Rules) -> Value | None:
    """The line sum, if every row, column and diagonal must make it: some theorems need all."""
    lines = {unit.cells for unit in rows_and_columns(rules.size) + diagonals(rules.size)}
    return rules.line_sum if lines <= {unit.cells for unit in rules.sums} else None


class Position:
    """Changed in place by `place` and `lift`, which undo each other."""

    def __init__(self, rules: Rules, grid: Grid, notes: Notes | None = None) -> None:
        self.rules, self.write = rules, Working(rules)
        self.notes = notes or {}
        self.grid = list(grid)
        self.through = lines_through(rules)
        self.lines = range(len(rules.sums))
        self.needs = [unit.needs(grid) for unit in rules.sums]
        self.gaps = [unit.gaps(grid) for unit in rules.sums]
        self.copies = dict(rules.pieces.unused(grid))  # only of those that have any left
        self.left = sorted(number for number, count in self.copies.items() for _ in range(count))

    def place(self, cell: Cell, number: Value) -> None:
        self.grid[cell] = number
        self.left.remove(number)
        if self.copies[number] == 1:
            del self.copies[number]
        else:
            self.copies[number] -= 1
        for line in self.through[cell]:
            self.needs[line] -= number
            self.gaps[line].remove(cell)

    def lift(self, cell: Cell) -> Value:
        number = self.grid[cell]
        assert number is not None
        self.grid[cell] = None
        insort(self.left, number)
        self.copies[number] = self.copies.get(number, 0) + 1
        for line in self.through[cell]:
            self.needs[line] += number
            insort(self.gaps[line], cell)
        return number

    def place_all(self, placements: Iterable[Placement]) -> None:
        for cell, number in placements:
            self.place(cell, number)

    def lift_all(self, placements: Iterable[Placement]) -> None:
        for cell, _ in placements:
            self.lift(cell)

    def name(self, number: Value) -> Argument:
        return self.rules.pieces.name(number)

    def names(self, numbers: Iterable[Value], joint: str = "and") -> Series:
        return Series(tuple(map(self.name, numbers)), joint)

    def name_ways(self, ways: Iterable[Way]) -> Series:
        return Series(tuple(map(self.write.terms, ways)))

    def is_solved(self) -> bool:
        return not self.left and not any(self.needs)

    def still_open(self, cell: Cell, numbers: list[Value]) -> list[Value]:
        """Those of the numbers that the notes in a cell, if it has any, do not rule out."""
        return [n for n in numbers if n in self.notes[cell]] if cell in self.notes else numbers

    def crossings(self, cell: Cell, line: Line) -> list[Line]:
        """The other lines through a cell, fullest first."""
        others = [other for other in self.through[cell] if other != line]
        return sorted(others, key=lambda other: len(self.gaps[other]))

    def ways(self, line: Line) -> Iterator[Way]:
        """The distinct pairs or triples of numbers left that finish a line of two or three gaps."""
        need = self.needs[line]
        return self._pairs(need) if len(self.gaps[line]) == 2 else self._triples(need)

    def is_broken(self, line: Line) -> bool:
        """Whether a line cannot be completed: exact for up to two gaps, by size alone for more."""
        need, count, left = self.needs[line], len(self.gaps[line]), self.left
        if count > 2:
            return not sum(left[:count]) <= need <= sum(left[-count:])
        if count == 2:
            copies = self.copies
            for number in copies:
                if need - number in copies and (need != 2 * number or copies[number] > 1):
                    return False
            return True
        return need not in self.copies if count else need != 0

    def fitting(self, line: Line, numbers: list[Value]) -> list[Value]:
        """The numbers that pass a child's check when tried in one of a line's two or more gaps.

        The others are too big or too small, or the one other gap would need what is not left.
        """
        need, others, left = self.needs[line], len(self.gaps[line]) - 1, self.left
        if others == 1:
            return [n for n in numbers if self.copies.get(need - n, 0) > (need - n == n)]
        if not sum(left[: others + 1]) <= need <= sum(left[-others - 1 :]):
            return []
        least, most = need - sum(left[-others:]), need - sum(left[:others])
        return [number for number in numbers if least <= number <= most]

    def _pairs(self, total: Value, start: int = 0) -> Iterator[Way]:
        """The pairs within `left[start:]`."""
        left, copies, previous = self.left, self.copies, None
        for index in range(bisect_left(left, total - left[-1], start), len(left) - 1):
            low = left[index]
            if total - low < left[index + 1]:
                return
            if total - low in copies and low != previous:
                yield low, total - low
            previous = low

    def _triples(self, total: Value) -> Iterator[Way]:
        left, previous = self.left, None
        for index in range(bisect_left(left, total - left[-1] - left[-2]), len(left) - 2):
            low = left[index]
            if 3 * low > total:
                return
            if low != previous:
                yield from ((low, *pair) for pair in self._pairs(total - low, index + 1))
            previous = low


class Forced(NamedTuple):
    """In a what-if, `line` has one gap left, so `cell` must take `number`."""

    line: Line
    cell: Cell
    number: Value


class Failure(NamedTuple):
    """With `number` in `cell`, and the `chain` that follows, `broken` cannot be completed."""

    cell: Cell
    number: Value
    broken: Line
    chain: tuple[Forced, ...] = ()

    @property
    def trials(self) -> tuple[Placement, ...]:
        return ((self.cell, self.number), *((link.cell, link.number) for link in self.chain))

    @property
    def route(self) -> tuple[int, ...]:
        """The lines that it goes by, which other numbers may share."""
        return (*(link.line for link in self.chain), self.broken)


class Deduction(NamedTuple):
    """Only `ways` can finish `line`, and in `cell` each of their numbers fails but `number`."""

    technique: str
    line: Line
    cell: Cell
    number: Value
    ways: tuple[Way, ...] = ()
    failures: tuple[Failure, ...] = ()


def numbers_in(ways: tuple[Way, ...]) -> list[Value]:
    return sorted({number for way in ways for number in way})
