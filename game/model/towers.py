"""Towers: a number at the edge says how many are seen from there, as taller ones hide shorter.

An *order* is the heights of a line, or of its first few cells, as they stand from one edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations
from typing import Literal, NamedTuple, get_args

from game.model.constraint import Constraint, Masks, mask_of, values_in
from game.model.figures import Figure, Label, Polyline, Shade
from game.model.geometry import BoardGeometry, Insets, Rect
from game.model.grid import Cell, Grid, Square, column_name, order_of
from game.model.message import Message, say
from game.model.tuples import Tuples, Values, table_of

Side = Literal["top", "bottom", "left", "right"]
SIDES: tuple[Side, ...] = get_args(Side)
ROOM_FOR_VIEWS = Insets(around=0.64)
LARGEST_WITH_TABLES = 8

_DISC = 0.5  # of the distance from cell to cell


class Edge(NamedTuple):
    """A place to look from, and the cells of its line, nearest first."""

    side: Side
    position: int
    cells: tuple[Cell, ...]

    @property
    def name(self) -> Message:
        row, column = self.position + 1, column_name(self.position)
        return say(f"towers.edge.{self.side}", line=column if self.side in SIDES[:2] else row)

    @property
    def place(self) -> tuple[int, int]:
        """Its row and column, one step off the board."""
        (row, column), (down, across) = (divmod(cell, len(self.cells)) for cell in self.cells[:2])
        return 2 * row - down, 2 * column - across


@cache
def edges_of(size: int) -> dict[tuple[Cell, ...], Edge]:
    """By their cells: side by side, each from left to right or from top to bottom."""
    columns = [tuple(range(first, size**2, size)) for first in range(size)]
    rows = [tuple(range(first, first + size)) for first in range(0, size**2, size)]
    lines = columns, [line[::-1] for line in columns], rows, [line[::-1] for line in rows]
    return {
        cells: Edge(side, position, cells)
        for side, own in zip(SIDES, lines, strict=True)
        for position, cells in enumerate(own)
    }


def seen(heights: Iterable[int]) -> int:
    count = tallest = 0
    for height in heights:
        if height > tallest:
            count, tallest = count + 1, height
    return count


@dataclass(frozen=True)
class View(Constraint):
    """A clue at the edge. Its cells are those of an `Edge`."""

    count: int

    @property
    def edge(self) -> Edge:
        return edges_of(len(self.cells))[self.cells]

    def narrow(self, masks: Masks) -> Masks:
        if (size := len(masks)) > LARGEST_WITH_TABLES:
            return _narrowed_roughly(masks, self.count)
        return orders_showing(size, size, self.count).narrow(masks)

    def is_broken(self, grid: Grid) -> bool:
        """It answers only for what is seen, and not for a repeat in its line."""
        held = self._held(grid)
        if len(held) == len(self.cells):
            return seen(held) != self.count
        return len(set(held)) == len(held) and super().is_broken(grid)

    def why_unmet(self, grid: Grid, masks: Masks) -> Message:
        held, clue = self._held(grid), self.name(order_of(grid))
        if len(held) == len(self.cells) and seen(held) != self.count:
            return say("towers.unmet.full", clue=clue, count=seen(held))
        heights = range(1, len(self.cells) + 1)
        standing = tuple(mask_of([int(v)] if (v := grid[c]) else heights) for c in self.cells)
        counts = [count for count in heights if all(View(self.cells, count).narrow(standing))]
        if counts and counts[-1] < self.count:
            return say("towers.unmet.too_few", clue=clue, count=counts[-1])
        if counts and counts[0] > self.count:
            return say("towers.unmet.too_many", clue=clue, seen=counts[0])
        return say("towers.unmet.gaps", clue=clue, count=self.count)

    def _held(self, grid: Grid) -> list[int]:
        return [int(value) for cell in self.cells if (value := grid[cell]) is not None]

    def name(self, size: int) -> Message:
        return say("towers.name", number=self.count, edge=self.edge.name)

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        (x, y), (next_x, next_y) = (at.cell(cell).centre for cell in self.cells[:2])
        away = at.side / at.pitch / 2 + ROOM_FOR_VIEWS.around - _DISC / 2
        centre, width = (x + (x - next_x) * away, y + (y - next_y) * away), at.pitch * _DISC
        yield Shade(Rect.around(centre, width), width / 2)
        yield Label(str(self.count), centre, width * 0.7)


@lru_cache(maxsize=1)
def views_of(square: Square) -> tuple[View, ...]:
    """Every clue that is true of a full square."""
    lines = edges_of(order_of(square))
    return tuple(View(cells, seen([int(square[cell]) for cell in cells])) for cells in lines)


def orders_showing(length: int, size: int, *counts: int) -> Tuples:
    """Those that end at the tallest, or fill the line. A second count is from the far edge."""
    return table_of(_orders, length, size, counts)


def _orders(length: int, size: int, counts: Sequence[int]) -> Iterable[Values]:
    orders = _by_count(length, size).get(counts[0], ())
    return [each for each in orders if seen(each[::-1]) == counts[1]] if counts[1:] else orders


@cache
def _by_count(length: int, size: int) -> dict[int, list[Values]]:
    orders: dict[int, list[Values]] = {}
    for order in permutations(range(1, size + 1), length):
        if length == size or order[-1] == size:
            orders.setdefault(seen(order), []).append(order)
    return orders


def _narrowed_roughly(masks: Masks, count: int) -> Masks:
    """By the tallest so far and the number seen, cell after cell. Hidden heights may repeat."""
    stages, sights = [], {(0, 0)}
    for mask in masks:
        steps = [
            ((top, shown), height, (height, shown + 1) if height > top else (top, shown))
            for top, shown in sights
            for height in values_in(mask)
            if height != top
        ]
        stages.append(steps)
        sights = {after for _, _, after in steps}
    narrowed, sights = [], {(len(masks), count)}
    for steps in reversed(stages):
        useful = [(before, height) for before, height, after in steps if after in sights]
        narrowed.append(mask_of(height for _, height in useful))
        sights = {before for before, _ in useful}
    return tuple(reversed(narrowed))


def rule_picture(room: Rect) -> Iterator[Figure]:
    """An eye, a clue and a row of towers, three times. Those in view are solid, to be counted."""
    rows = (1, 2, 3), (2, 1, 3), (3, 1, 2)
    floor = room.height / 4  # the lowest holds the heights
    for heights, part in zip(rows, room.columns(len(rows)), strict=True):
        eye, rest = part.at_most(8.4 * floor).cut_bottom(floor)[1].cut_left(1.7 * floor)
        clue, ground = rest.cut_left(2.3 * floor)
        yield from _eye(eye.centred(eye.width, floor))
        yield Shade(clue.centred(1.6 * floor), 0.8 * floor)
        yield Label(str(seen(heights)), clue.centre, 1.15 * floor)
        for index, (height, plot) in enumerate(zip(heights, ground.columns(3), strict=True)):
            for block in plot.at_most(1.1 * floor, plot.height).rows(3)[-height:]:
                yield Shade(block.inset(floor / 30), floor / 6, "text")
                if height < max(heights[: index + 1]):
                    yield Shade(block.inset(floor / 9), floor / 10)
            yield Label(str(height), (plot.centre[0], plot.bottom + 0.6 * floor), 0.7 * floor)


def _eye(rect: Rect) -> Iterator[Figure]:
    """It looks to the right."""
    (x, y), shares = rect.centre, [step / 6 - 1 for step in range(13)]
    for lid in -1, 1:
        bends = ((x + s * rect.width / 2, y + lid * (1 - s * s) * rect.height / 2) for s in shares)
        yield Polyline(tuple(bends), rect.height / 10, "text")
    yield Shade(Rect.around((x + rect.width / 9, y), rect.height * 0.6), rect.height * 0.3, "text")
