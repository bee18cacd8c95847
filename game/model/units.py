"""Units: cells that a rule speaks of together, and what it asks of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from game.model.arithmetic import ADDITION, Arithmetic
from game.model.figures import Figure, Outline, Polyline, Shade
from game.model.geometry import BoardGeometry
from game.model.grid import Cell, Grid, Value

Shape = Literal["row", "column", "box", "region", "diagonal", "antidiagonal"]
Rising = tuple[Value, ...]  # values in rising order, each as often as it may still be placed
_JOINT_FROM_CENTRE = 0.42  # of a cell's side


@dataclass(frozen=True)
class Unit:
    """By itself it only names cells. Its subclasses ask something of them.

    The diagonal falls from the top left corner, the antidiagonal from the top right. Their
    `position` is how many columns further in they start.
    """

    shape: Shape
    position: int
    cells: tuple[Cell, ...]

    @property
    def is_region(self) -> bool:
        """A region has a border drawn round it. Every other unit is a line."""
        return self.shape in ("box", "region")

    @property
    def is_slanting(self) -> bool:
        return self.shape in ("diagonal", "antidiagonal")

    @property
    def is_wrapped(self) -> bool:
        """A diagonal that runs off one side of the board and comes back on at the other."""
        return self.is_slanting and self.position > 0

    @property
    def runs(self) -> tuple[tuple[Cell, ...], ...]:
        """A diagonal's straight stretches: one, or two if it is wrapped."""
        edge = len(self.cells) - self.position
        return (self.cells[:edge], self.cells[edge:]) if self.is_wrapped else (self.cells,)

    def gaps(self, grid: Grid) -> list[Cell]:
        return [cell for cell in self.cells if grid[cell] is None]

    def is_complete(self, grid: Grid) -> bool:
        return not self.gaps(grid) and not self.clashes(grid)

    def clashes(self, grid: Grid) -> set[Cell]:
        """The filled cells that break what it asks."""
        return set()

    def fitting(self, grid: Grid, values: Rising) -> frozenset[Value]:
        """Those of the values that one of its gaps could take."""
        return frozenset(values)

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        """What shows that it counts. A line needs nothing."""
        if self.shape == "region":
            yield Outline(at.outline(self.cells), at.line)
        elif self.shape == "box":
            yield from self._inner_borders(at)

    def _inner_borders(self, at: BoardGeometry) -> Iterator[Polyline]:
        """A box's left and top sides, unless they are the board's."""
        row, column = divmod(self.cells[0], at.size)
        last_row, last_column = divmod(self.cells[-1], at.size)
        left, top = at.crossing(column, row)
        right, bottom = at.crossing(last_column + 1, last_row + 1)
        if column:
            ends = max(top, at.frame.y), min(bottom, at.frame.bottom)
            yield Polyline(tuple((left, y) for y in ends), at.line)
        if row:
            ends = max(left, at.frame.x), min(right, at.frame.right)
            yield Polyline(tuple((x, top) for x in ends), at.line)


class Different(Unit):
    """It asks that no value be in it twice."""

    def clashes(self, grid: Grid) -> set[Cell]:
        values = [value for cell in self.cells if (value := grid[cell]) is not None]
        if len(set(values)) == len(values):  # for speed
            return set()
        seen = Counter[Value | None](values)
        return {cell for cell in self.cells if seen[grid[cell]] > 1}

    def fitting(self, grid: Grid, values: Rising) -> frozenset[Value]:
        return frozenset(values).difference([grid[cell] for cell in self.cells])

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        """A diagonal is shaded, and joined at its corners, since a piece may hide the shade."""
        yield from super().figures(at)
        if not self.is_slanting:
            return
        for cell in self.cells:
            yield Shade(at.cell(cell), at.radius)
        for first, second in pairwise(self.cells):
            (x1, y1), (x2, y2) = at.cell(first).centre, at.cell(second).centre
            reach = at.side * _JOINT_FROM_CENTRE
            across = reach if x2 > x1 else -reach
            yield Polyline(((x1 + across, y1 + reach), (x2 - across, y2 - reach)), at.line)


@dataclass(frozen=True)
class Adding(Unit):
    """It asks something of the sum of its values. In a square of products, of their product."""

    arithmetic: Arithmetic

    def so_far(self, grid: Grid) -> Value:
        return self._total(self.cells, grid)

    def _total(self, cells: Iterable[Cell], grid: Grid) -> Value:
        return self.arithmetic.total(value for cell in cells if (value := grid[cell]) is not None)


@dataclass(frozen=True)
class SameSum(Adding):
    """It asks that its values add up to the same as those of all the `lines`, itself included."""

    lines: tuple[Unit, ...] = field(compare=False, repr=False)

    def clashes(self, grid: Grid) -> set[Cell]:
        """Where full lines disagree, those are wrong that are not the most."""
        if self.gaps(grid):
            return set()
        (commonest, most), *others = self._totals(grid).most_common(2)
        is_right = self.so_far(grid) == commonest and all(lines < most for _, lines in others)
        return set() if is_right else set(self.cells)

    def is_complete(self, grid: Grid) -> bool:
        """One line alone has nothing to agree with."""
        return super().is_complete(grid) and self._totals(grid).total() > 1

    def _totals(self, grid: Grid) -> Counter[Value]:
        full = (line.cells for line in self.lines if not line.gaps(grid))
        return Counter(self._total(cells, grid) for cells in full)


@dataclass(frozen=True)
class Sum(Adding):
    """It asks that its values add up to `total`."""

    total: Value

    def needs(self, grid: Grid) -> Value:
        """What its gaps must add up to."""
        return self.arithmetic.rest(self.total, self.so_far(grid))

    def clashes(self, grid: Grid) -> set[Cell]:
        return set(self.cells) if not self.gaps(grid) and self.so_far(grid) != self.total else set()

    def fitting(self, grid: Grid, values: Rising) -> frozenset[Value]:
        return _fitting(self.needs(grid), len(self.gaps(grid)), values)

    def can_be_finished(self, grid: Grid, values: Rising) -> bool:
        """Exact for up to three gaps; with more it goes by the smallest and largest sums."""
        return _can_make(self.needs(grid), len(self.gaps(grid)), values)


def all_different(units: Iterable[Unit]) -> tuple[Different, ...]:
    return tuple(Different(unit.shape, unit.position, unit.cells) for unit in units)


def adding_up_to(total: Value, units: Iterable[Unit], by: Arithmetic = ADDITION) -> tuple[Sum, ...]:
    return tuple(Sum(unit.shape, unit.position, unit.cells, by, total) for unit in units)


def adding_up_alike(units: tuple[Unit, ...], by: Arithmetic = ADDITION) -> tuple[SameSum, ...]:
    return tuple(SameSum(unit.shape, unit.position, unit.cells, by, units) for unit in units)


def rows_and_columns(size: int) -> tuple[Unit, ...]:
    rows = [Unit("row", i, tuple(range(i * size, (i + 1) * size))) for i in range(size)]
    columns = [Unit("column", j, tuple(range(j, size * size, size))) for j in range(size)]
    return (*rows, *columns)


def diagonals(size: int, wrapped: bool = False) -> tuple[Unit, ...]:
    """The two from corner to corner, and with `wrapped` all the others."""
    starts = range(size if wrapped else 1)
    shapes: tuple[Shape, ...] = "diagonal", "antidiagonal"
    return tuple(diagonal(shape, start, size) for shape in shapes for start in starts)


def diagonal(shape: Shape, position: int, size: int) -> Unit:
    """Its cells are listed from the top down."""
    corner, way = (0, 1) if shape == "diagonal" else (size - 1, -1)
    cells = (row * size + (corner + way * (position + row)) % size for row in range(size))
    return Unit(shape, position, tuple(cells))


def boxes(height: int, width: int) -> tuple[Unit, ...]:
    """The boxes of a square of order `height * width`, in reading order."""
    size = height * width
    corners = [i * size + j for i in range(0, size, height) for j in range(0, size, width)]
    offsets = [i * size + j for i in range(height) for j in range(width)]
    return tuple(
        Unit("box", position, tuple(corner + offset for offset in offsets))
        for position, corner in enumerate(corners)
    )


@lru_cache(maxsize=32)
def _fitting(total: Value, count: int, rising: Rising) -> frozenset[Value]:
    return frozenset(
        number
        for index, number in enumerate(rising)
        if _can_make(total - number, count - 1, rising[:index] + rising[index + 1 :], exact=2)
    )


def _can_make(total: Value, count: int, rising: Rising, exact: int = 3) -> bool:
    """Whether `count` of the numbers sum to `total`; past `exact`, whether it lies in range."""
    if count <= 0:
        return total == 0
    if len(rising) < count or not sum(rising[:count]) <= total <= sum(rising[-count:]):
        return False
    if count == 1:
        return total in rising
    if count == 2:
        return any(total - first in rising[index + 1 :] for index, first in enumerate(rising))
    return count > exact or any(
        _can_make(total - first, count - 1, rising[index + 1 :])
        for index, first in enumerate(rising)
    )
