"""Cages: cells whose numbers make a target by an operation.

A *set* is one way to make it, in rising order: 1 + 3 and 3 + 1 are one set.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import combinations, combinations_with_replacement, permutations
from math import comb, factorial, prod
from typing import Literal, NamedTuple, Self, get_args

from game.model.constraint import Constraint, Masks, mask_of, values_in
from game.model.figures import Figure, Label, Outline
from game.model.geometry import BoardGeometry, Insets, Loops, Point
from game.model.grid import Cell, Grid
from game.model.message import At, Message, Series, name_cells, say
from game.model.tuples import MOST_TUPLES, Tuples, Values, table_of

Operation = Literal["+", "-", "*", "/"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
SIGNS = dict(zip(OPERATIONS, "+−×÷", strict=True))
ROOM_FOR_CAGES = Insets(between=0.1, label=0.26)
ROOM_FOR_DASHES = Insets(label=0.26)

_MOST_SETS = 25_000  # of all targets together; as many as nine cells have at order 9
_MOST_NUMBERS_TOLD, _MOST_BARS_TOLD = 9, 2  # in a sentence on why no set fits
_SMALLEST_LABEL = 7  # points, where a cell on paper has room for that
_DASHES_INSIDE = 0.07  # of a cell's side
_DIGIT_WIDTH = 0.6  # of a label's size


class Ways(NamedTuple):
    """The sets of a cage, each with the mask of its numbers; and their orders, if they are few."""

    sets: dict[Values, int]
    table: Tuples | None


def result(operation: Operation, values: Sequence[int]) -> int:
    """0 for a division that leaves a remainder."""
    if operation in "+*":
        return sum(values) if operation == "+" else prod(values)
    low, high = sorted(values)
    if operation == "-":
        return high - low
    return high // low if low and high % low == 0 else 0


@dataclass(frozen=True)
class Cage(Constraint):
    """Its cells are in reading order. With − or ÷ there are two, and the greater number leads."""

    operation: Operation
    target: int
    size: int  # of the board
    is_distinct: bool = False  # no number repeats in it, as in a killer sudoku

    @property
    def label(self) -> str:
        is_bare = self.is_distinct or len(self.cells) == 1
        return str(self.target) if is_bare else f"{self.target}{SIGNS[self.operation]}"

    @property
    def unlike(self) -> tuple[Cell, ...]:
        return self.cells if self.is_distinct else ()

    def write(self, values: Sequence[int]) -> str:
        """Such as "1 + 3" or "6 ÷ 2"."""
        ordered = sorted(values, reverse=self.operation in "-/")
        return f" {SIGNS[self.operation]} ".join(map(str, ordered))

    def makes(self, values: Sequence[int]) -> bool:
        has_repeats = self.is_distinct and len(set(values)) < len(values)
        return result(self.operation, values) == self.target and not has_repeats

    @property
    def ways(self) -> Ways | None:
        """None where it is too large to list them."""
        return _ways(self)

    def sets(self, grid: Grid) -> list[Values] | None:
        """Those that its shape has room for and that include its filled cells."""
        held = Counter(self._held(grid))
        return self.ways and [values for values in self.ways.sets if held <= Counter(values)]

    def rest(self, values: Sequence[int]) -> "Cage":
        """What is asked of the cells whose value here is 0. Only for + and ×."""
        made = result(self.operation, [value for value in values if value])
        left = self.target - made if self.operation == "+" else result("/", (made, self.target))
        cells = tuple(cell for cell, value in zip(self.cells, values, strict=True) if not value)
        return Cage(
            cells, self.operation, left if made <= self.target else 0, self.size, self.is_distinct
        )

    def narrow(self, masks: Masks) -> Masks:
        if (ways := self.ways) and ways.table:
            return ways.table.narrow(masks)
        known = [mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks]
        if not all(masks) or (all(known) and not self.makes(known)):
            return (0,) * len(masks)
        if all(known):
            return masks
        if not any(known):
            return self.within_reach(masks)
        taken = [value for value in known if value and self.is_distinct]
        free = ~mask_of(taken) if len(set(taken)) == len(taken) else 0
        gaps = tuple(mask & free for mask, value in zip(masks, known, strict=True) if not value)
        narrowed = iter(self.rest(known).narrow(gaps))
        return tuple(m if value else next(narrowed) for m, value in zip(masks, known, strict=True))

    def within_reach(self, masks: Masks) -> Masks:
        """Without what is too big or too small, or does not divide a product. Only for + and ×."""
        lows = [(mask & -mask).bit_length() for mask in masks]
        highs = [mask.bit_length() for mask in masks]
        least, most = result(self.operation, lows), result(self.operation, highs)

        def fits(value: int, low: int, high: int) -> bool:
            if self.operation == "+":
                return least - low <= self.target - value <= most - high
            left, remainder = divmod(self.target, value)
            return not remainder and least // low <= left <= most // high

        return tuple(
            mask_of(value for value in values_in(mask) if fits(value, low, high))
            for mask, low, high in zip(masks, lows, highs, strict=True)
        )

    def is_broken(self, grid: Grid) -> bool:
        """A full one answers only for its target, and not for a repeat in a row."""
        held = self._held(grid)
        return not self.makes(held) if len(held) == len(self.cells) else super().is_broken(grid)

    def why_unmet(self, grid: Grid, masks: Masks) -> Message:
        cage, held = self.name(self.size), self._held(grid)
        gaps = name_cells([cell for cell in self.cells if grid[cell] is None], self.size)
        if twice := [value for value in held if self.is_distinct and held.count(value) > 1]:
            return say("cages.unmet.repeat", cage=cage, number=twice[0])
        sets = self.sets(grid) if gaps.items and self.ways and self.ways.table else None
        if sets and (why := self._why_none(sets, grid, masks)):
            return why
        if not held:
            return say("cages.unmet.empty", cage=cage, target=self.target)
        if not gaps.items:
            return say("cages.unmet.full", cage=cage, held=self.write(held), target=self.target)
        written, count = self.write(held), len(gaps.items)
        return say(
            "cages.unmet.gaps", count=count, cage=cage, held=written, target=self.target, cells=gaps
        )

    def _why_none(self, sets: list[Values], grid: Grid, masks: Masks) -> Message | None:
        """Its sets, and what keeps them out. None where that is too much to tell."""
        barred = self._barred(sets, grid, masks)
        numbers_by_cells: dict[tuple[Cell, ...], list[Message]] = {}
        for number, cells in barred.items():
            numbers_by_cells.setdefault(cells, []).append(say("cages.number", number=number))
        if len(numbers_by_cells) > _MOST_BARS_TOLD:
            return None
        causes = [
            say(
                "cages.unmet.barred",
                count=len(numbers),
                numbers=Series(tuple(numbers)),
                cells=name_cells(cells, self.size, "nor"),
            )
            for cells, numbers in numbers_by_cells.items()
        ]
        gaps = [cell for cell in self.cells if grid[cell] is None]
        held = Counter(self._held(grid))
        if any(
            all(cell not in barred.get(n, ()) for cell, n in zip(gaps, order, strict=True))
            for values in sets
            if len(set(values)) < len(values)
            for order in permutations((Counter(values) - held).elements())
        ):
            causes.append(say("cages.unmet.twice"))
        cage = self.name(self.size)
        why = reduce(lambda first, then: say("cages.unmet.both", first=first, then=then), causes)
        if len(sets) * len(self.cells) > _MOST_NUMBERS_TOLD:
            return say("cages.unmet.many", cage=cage, target=self.target, why=why)
        written = Series(tuple(map(self.write, sets)), "or")
        return say("cages.unmet.sets", cage=cage, sets=written, why=why)

    def _barred(self, sets: list[Values], grid: Grid, masks: Masks) -> dict[int, tuple[Cell, ...]]:
        """Numbers, and gaps that cannot take them: just enough to keep out every set."""
        numbers = sorted(set().union(*sets))
        barred = {
            (cell, number)
            for cell, mask in zip(self.cells, masks, strict=True)
            for number in numbers
            if grid[cell] is None and number not in values_in(mask)
        }

        def fits(without: set[tuple[Cell, int]]) -> bool:
            wide = (
                mask_of(n for n in numbers if grid[cell] in (None, n) and (cell, n) not in without)
                for cell in self.cells
            )
            return all(self.narrow(tuple(wide)))

        by_number = [{each for each in barred if each[1] == number} for number in numbers]
        for spare in (*sorted(by_number, key=len), *({each} for each in sorted(barred))):
            if not fits(barred - spare):
                barred -= spare
        cells = {n: tuple(cell for cell in self.cells if (cell, n) in barred) for n in numbers}
        return {number: own for number, own in cells.items() if own}

    def _held(self, grid: Grid) -> list[int]:
        return [int(value) for cell in self.cells if (value := grid[cell]) is not None]

    def name(self, size: int) -> Message:
        return say("cages.name", label=self.label, cell=At(self.cells[0], size))

    def turned(self, destination: Sequence[Cell]) -> Self:
        return replace(self, cells=tuple(sorted(destination[cell] for cell in self.cells)))

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        """Where there are boxes too, it is dashed, and keeps off their borders."""
        corner, label = at.cell(self.cells[0]), self.label
        share = min(max(0.23, _SMALLEST_LABEL / at.side), 0.32, 1.3 / len(label))
        height = at.side * share
        x, y = corner.x + at.side * 0.08, corner.y + at.side * 0.045 + height / 2
        if self.is_distinct:
            inset = at.side * _DASHES_INSIDE
            clear = x + height * (_DIGIT_WIDTH * len(label) + 0.2), y + height * 0.65
            loops = _broken(at.outline(self.cells, inset), clear)
            yield Outline(loops, at.line / 2, "quiet", dash=inset * 0.85, is_open=True)
        else:
            yield Outline(at.outline(self.cells), at.line)
        yield Label(label, (x, y), height, align=0)


def _broken(loops: Loops, clear: Point) -> Loops:
    """As open lines, without the first corner in reading order as far as that point."""
    x, y = corner = min((tip for loop in loops for _, tip, _ in loop), key=lambda tip: tip[::-1])
    lines = []
    for loop in loops:
        if found := [index for index, (_, tip, _) in enumerate(loop) if tip == corner]:
            start, end = (clear[0], y), (x, clear[1])
            others = loop[found[0] + 1 :] + loop[: found[0]]
            lines.append(((start, start, start), *others, (end, end, end)))
        else:
            start = loop[0][0]
            lines.append((*loop, (start, start, start)))
    return tuple(lines)


@lru_cache(maxsize=1024)
def _ways(cage: Cage) -> Ways | None:
    count, size = len(cage.cells), cage.size
    if comb(size + count - 1, count) > _MOST_SETS:
        return None
    places = [divmod(cell, size) for cell in cage.cells]
    unlike = tuple(
        (i, j)
        for (i, first), (j, second) in combinations(enumerate(places), 2)
        if cage.is_distinct or first[0] == second[0] or first[1] == second[1]
    )
    rows, columns = map(set, zip(*places, strict=True))
    copies = 1 if cage.is_distinct else min(len(rows), len(columns))
    return _like_ways(count, size, cage.operation, cage.target, copies, unlike)


@lru_cache(maxsize=1024)
def _like_ways(
    count: int,
    size: int,
    operation: Operation,
    target: int,
    copies: int,
    unlike: tuple[tuple[int, int], ...],
) -> Ways:
    """A number can come so many times, though never at both of an `unlike` pair of positions."""
    every = _sets_by_target(count, size, operation).get(target, ())
    sets = tuple(values for values in every if max(map(values.count, values)) <= copies)
    if len(sets) * factorial(count) > MOST_TUPLES:
        return Ways({values: mask_of(values) for values in sets}, None)
    table = table_of(_orders, count, size, sets, unlike)
    return Ways({values: mask_of(values) for values in table.by_set}, table)


@lru_cache(maxsize=32)
def _sets_by_target(count: int, size: int, operation: Operation) -> dict[int, list[Values]]:
    sets: dict[int, list[Values]] = {}
    for values in combinations_with_replacement(range(1, size + 1), count):
        if target := result(operation, values):
            sets.setdefault(target, []).append(values)
    return sets


def _orders(
    count: int, size: int, sets: tuple[Values, ...], unlike: tuple[tuple[int, int], ...]
) -> Iterator[Values]:
    for values in sets:
        orders = dict.fromkeys(permutations(values))
        if len(set(values)) == count:
            yield from orders
        else:
            yield from (each for each in orders if all(each[i] != each[j] for i, j in unlike))
