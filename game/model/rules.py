"""What makes a square right. There are two families of rules: colours, and sums."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.model.grid import Cell, Grid, Unit, boxes, diagonals, rows_and_columns


class _Board:
    size: int

    @property
    def units(self) -> tuple[Unit, ...]:
        """The rows, then the columns, then any boxes or diagonals."""
        raise NotImplementedError

    @property
    def pieces(self) -> tuple[int, ...]:
        """The n² values of a full square, in rising order."""
        raise NotImplementedError

    def clashes(self, grid: Grid) -> set[Cell]:
        """Every filled cell that takes part in breaking a rule."""
        raise NotImplementedError

    @cached_property
    def values(self) -> tuple[int, ...]:
        """The distinct values, in rising order."""
        return tuple(dict.fromkeys(self.pieces))

    @cached_property
    def units_of(self) -> tuple[tuple[Unit, ...], ...]:
        """For each cell, the units through it."""
        through: list[list[Unit]] = [[] for _ in range(self.size**2)]
        for unit in self.units:
            for cell in unit.cells:
                through[cell].append(unit)
        return tuple(map(tuple, through))

    def unused(self, grid: Grid) -> Counter[int]:
        """How many of each value are still to be placed."""
        return Counter(self.pieces) - Counter(value for value in grid if value is not None)

    def is_solved(self, grid: Grid) -> bool:
        return None not in grid and not self.unused(grid) and not self.clashes(grid)


@dataclass(frozen=True)
class ColourRules(_Board):
    """Each colour once in every row and column, and in every box (height, width) if any."""

    size: int
    box: tuple[int, int] | None = None

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return rows_and_columns(self.size) + (boxes(*self.box) if self.box else ())

    @cached_property
    def pieces(self) -> tuple[int, ...]:
        return tuple(colour for colour in range(1, self.size + 1) for _ in range(self.size))

    def peers(self, cell: Cell) -> set[Cell]:
        return {other for unit in self.units_of[cell] for other in unit.cells} - {cell}

    def clashes(self, grid: Grid) -> set[Cell]:
        return {cell for unit in self.units for cell in _repeats(unit.cells, grid, Counter())}

    def is_complete(self, unit: Unit, grid: Grid) -> bool:
        return len({grid[cell] for cell in unit.cells} - {None}) == self.size

    def candidates(self, grid: Grid, cell: Cell) -> set[int]:
        """The values that a blank could take without a clash."""
        return set(self.values).difference(grid[peer] for peer in self.peers(cell))

    def shut_out(self, grid: Grid, cell: Cell) -> set[Cell]:
        """The other cells that can no longer take the value that `cell` holds."""
        return self.peers(cell)


@dataclass(frozen=True)
class SumRules(_Board):
    """Place `numbers`, a sorted multiset, so that rows, columns and diagonals sum alike."""

    size: int
    numbers: tuple[int, ...]

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return rows_and_columns(self.size) + diagonals(self.size)

    @property
    def pieces(self) -> tuple[int, ...]:
        return self.numbers

    @cached_property
    def line_sum(self) -> int:
        return sum(self.numbers) // self.size

    @property
    def is_normal(self) -> bool:
        return self.numbers == tuple(range(1, self.size**2 + 1))

    def needs(self, unit: Unit, grid: Grid) -> int:
        """What the blanks of a line must add up to."""
        return self.line_sum - sum(grid[cell] or 0 for cell in unit.cells)

    def is_complete(self, unit: Unit, grid: Grid) -> bool:
        return all(grid[cell] is not None for cell in unit.cells) and not self.needs(unit, grid)

    def clashes(self, grid: Grid) -> set[Cell]:
        clashing = _repeats(tuple(range(len(grid))), grid, Counter(self.numbers))
        for unit in self.units:
            if all(grid[cell] is not None for cell in unit.cells) and self.needs(unit, grid):
                clashing.update(unit.cells)
        return clashing

    def dead_lines(self, grid: Grid) -> set[Unit]:
        """The lines that the unused numbers can no longer complete.

        Exact for up to three blanks; a line with more is judged by its smallest and largest sums.
        """
        unused = tuple(sorted(self.unused(grid).elements()))
        return {unit for unit in self.units if not _can_make(*self._gap(unit, grid), unused)}

    def candidates(self, grid: Grid, cell: Cell) -> set[int]:
        """The unused numbers that a blank could take without ending one of its lines."""
        unused = tuple(sorted(self.unused(grid).elements()))
        fitting = (_fitting(*self._gap(unit, grid), unused) for unit in self.units_of[cell])
        return set(unused).intersection(*fitting)

    def shut_out(self, grid: Grid, cell: Cell) -> set[Cell]:
        """The other cells that can no longer take the value that `cell` holds."""
        return set() if grid[cell] in self.unused(grid) else set(range(len(grid))) - {cell}

    def _gap(self, unit: Unit, grid: Grid) -> tuple[int, int]:
        """What a line needs, and from how many blanks."""
        return self.needs(unit, grid), sum(grid[cell] is None for cell in unit.cells)


Rules = ColourRules | SumRules


def _repeats(cells: tuple[Cell, ...], grid: Grid, copies: Counter[int]) -> set[Cell]:
    """The cells whose value occurs more often than it has `copies`, and more than once."""
    seen = Counter(grid[cell] for cell in cells)
    surplus = {
        value for value, count in seen.items() if value is not None and count > (copies[value] or 1)
    }
    return {cell for cell in cells if grid[cell] in surplus} if surplus else set()


@lru_cache(maxsize=32)
def _fitting(total: int, count: int, rising: tuple[int, ...]) -> frozenset[int]:
    return frozenset(
        number
        for index, number in enumerate(rising)
        if _can_make(total - number, count - 1, rising[:index] + rising[index + 1 :], exact=2)
    )


def _can_make(total: int, count: int, rising: tuple[int, ...], exact: int = 3) -> bool:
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
