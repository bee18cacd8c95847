"""Rectangles and boards, for the window and for paper alike. y runs downwards."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.model.grid import Cell

Point = tuple[float, float]
Bend = tuple[Point, Point, Point]  # where a rounded corner starts, its tip, and where it ends
Loops = tuple[tuple[Bend, ...], ...]  # each is closed, with a straight line from bend to bend
_Corner = tuple[int, int]  # of cells: how many lie to its left, and how many above


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float | None = None) -> "Rect":
        return Rect.around(self.centre, width, height)

    def at_most(self, width: float, height: float = float("inf")) -> "Rect":
        return self.centred(min(width, self.width), min(height, self.height))

    def union(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    # Each cut returns the strip, then what is left beyond the gap.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, whole = self
        return Rect(x, y, width, height), Rect(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        return Rect(x, y, width, height), Rect(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def below(self, y: float) -> "Rect":
        return self.cut_top(y - self.y)[1]

    def divided(self, across: int, down: int, gap: float = 0) -> list["Rect"]:
        """Equal parts, in reading order."""
        return [part for row in self.rows(down, gap) for part in row.columns(across, gap)]

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]


class Insets(NamedTuple):
    """The room that a kind's markings need, as shares of the distance from cell to cell."""

    between: float = 0  # cells
    around: float = 0  # the board
    label: float = 0  # at the top of a cell, for a label in its left corner

    @property
    def keeps_cells_apart(self) -> bool:
        """A narrower gap only makes room for a border, which a ruled grid draws on its lines."""
        return self.between >= 0.2


class Spacing(NamedTuple):
    """How the window or the printer sets a board."""

    gap: float = 0  # between cells
    box_gap: float = 0  # more, between boxes
    rounding: float = 0  # of a cell's corners, as a share of its side
    line: float = 1  # the width of a border


class BoardGeometry:
    """Where the cells of the largest board in the middle of `room` lie.

    `around` cells' worth of the room stays free on each side. `snap` rounds a length down to what
    can be drawn sharply.
    """

    def __init__(
        self,
        room: Rect,
        size: int,
        box: tuple[int, int] | None,
        spacing: Spacing,
        around: float = 0,
        snap: Callable[[float], float] = float,
    ) -> None:
        self.size, self.gap, self.line = size, spacing.gap, spacing.line
        height, width = box or (size, size)
        box_gaps = (size // min(height, width) - 1) * spacing.box_gap
        self.pitch = snap((min(room[2:]) + self.gap - box_gaps) / (size + 2 * around))
        self.side = self.pitch - self.gap
        self.radius = self.side * spacing.rounding
        across, down = (
            [i * self.pitch + i // length * spacing.box_gap for i in range(size)]
            for length in (width, height)
        )
        x, y, *extent = room.centred(across[-1] + self.side, down[-1] + self.side)
        self.frame = Rect(snap(x), snap(y), *extent)
        self.outer = self.frame.inset(-around * self.pitch)
        self.lefts = [self.frame.x + offset for offset in across]
        self.tops = [self.frame.y + offset for offset in down]

    def cell(self, cell: Cell) -> Rect:
        row, column = divmod(cell % self.size**2, self.size)
        return Rect(self.lefts[column], self.tops[row], self.side, self.side)

    def bounds(self, cells: Sequence[Cell]) -> Rect:
        """From the first to the last, as of a line or a box."""
        return self.cell(cells[0]).union(self.cell(cells[-1]))

    def cell_at(self, point: Point) -> Cell | None:
        """A point in the gap between two cells goes to the nearer one."""
        if not self.frame.inset(-self.gap).contains(point):
            return None
        return self._nearest(self.tops, point[1]) * self.size + self._nearest(self.lefts, point[0])

    def crossing(self, column: int, row: int) -> Point:
        """Where the lines before that column and that row meet, in the middle of the gaps."""
        return self._line_before(column, self.lefts), self._line_before(row, self.tops)

    def grid_lines(self) -> Iterator[tuple[Point, Point]]:
        """Between all rows and all columns."""
        for line in range(1, self.size):
            x, y = self.crossing(line, line)
            yield (x, self.frame.y), (x, self.frame.bottom)
            yield (self.frame.x, y), (self.frame.right, y)

    def outline(self, cells: tuple[Cell, ...], inset: float = 0) -> Loops:
        """Along the middle of the gaps, so that neighbours share one line; or inside the cells."""
        radius = min(self.pitch / 2, (self.radius + self.gap / 2) * 1.2)

        def inside(starts: list[float], line: int, is_after: bool) -> float:
            return starts[line] + inset if is_after else starts[line - 1] + self.side - inset

        def bend(before: _Corner, tip: _Corner, after: _Corner) -> Bend:
            x, y = self.crossing(*tip)
            if inset:  # the cells lie to the right of the way from `before` to `after`
                x = inside(self.lefts, tip[0], after[1] < before[1])
                y = inside(self.tops, tip[1], after[0] > before[0])
            start, end = (
                (x + (a - tip[0]) * radius, y + (b - tip[1]) * radius) for a, b in (before, after)
            )
            return start, (x, y), end

        return tuple(
            tuple(
                bend(before, tip, after)
                for before, tip, after in zip(loop[-1:] + loop, loop, loop[1:] + loop, strict=False)
                if before[0] != after[0] and before[1] != after[1]
            )
            for loop in _loops_round(cells, self.size)
        )

    def _line_before(self, index: int, starts: list[float]) -> float:
        end_of_last = starts[index - 1] + self.side if index else starts[0] - self.gap
        return (end_of_last + (starts[index] if index < self.size else end_of_last + self.gap)) / 2

    def _nearest(self, starts: list[float], position: float) -> int:
        return min(range(self.size), key=lambda i: abs(starts[i] + self.side / 2 - position))


@lru_cache(maxsize=256)
def _loops_round(cells: tuple[Cell, ...], size: int) -> list[list[_Corner]]:
    """The corners passed in walking round some cells, always with one of them on the right."""
    sides: set[tuple[_Corner, _Corner]] = set()
    for y, x in (divmod(cell, size) for cell in cells):
        sides.update(pairwise([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]))
    outer = {(start, end) for start, end in sides if (end, start) not in sides}
    unwalked, loops = set(outer), []
    while unwalked:
        side, loop = min(unwalked), []
        while side in unwalked:
            unwalked.remove(side)
            (x0, y0), (x, y) = side
            loop.append((x, y))
            right, ahead, left = (
                (x + y0 - y, y + x - x0),
                (2 * x - x0, 2 * y - y0),
                (x + y - y0, y + x0 - x),
            )
            side = next(((x, y), to) for to in (right, ahead, left) if ((x, y), to) in outer)
        loops.append(loop)
    return loops
