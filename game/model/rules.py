"""What makes a square right: its pieces, its units, and its other constraints."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.model.algebra import Formula
from game.model.arithmetic import ADDITION, MULTIPLICATION, Arithmetic
from game.model.constraint import Constraint
from game.model.figures import Figure
from game.model.geometry import BoardGeometry, Insets
from game.model.grid import Cell, Grid, Value, with_values
from game.model.message import Message, name_cells, say
from game.model.notation import WHOLE, Notation, stacked
from game.model.pieces import AnyNumbers, Numbers, Pieces
from game.model.units import Adding, Different, Sum, Unit


class Rest(NamedTuple):
    """The numbers still to place, where the clues completed the list, and any sum that was told."""

    numbers: tuple[Value, ...]
    total: Value | None


@dataclass(frozen=True)
class Rules:
    size: int
    pieces: Pieces
    units: tuple[Unit, ...]
    constraints: tuple[Constraint, ...] = ()
    insets: Insets = field(default=Insets())
    rest: Rest | None = field(default=None, compare=False)  # it changes only the suspects

    def __hash__(self) -> int:
        """Rules are the key of caches in hot loops, where hashing every unit would show."""
        return hash((self.size, len(self.units), self.units[-1].cells, self.constraints[-1:]))

    @property
    def values(self) -> tuple[Value, ...]:
        """The distinct values, in rising order."""
        return self.pieces.values

    @property
    def cell_count(self) -> int:
        return self.pieces.layers * self.size**2

    def halves(self, cell: Cell) -> range:
        """The cells at a cell's spot: itself alone, where there is one layer."""
        return range(cell % self.size**2, self.cell_count, self.size**2)

    def cell_for(self, cell: Cell, value: Value) -> Cell:
        """The one of them that is in the value's layer."""
        return self.halves(cell)[self.pieces.layer_of(value)]

    def placing(self, cell: Cell, value: Value) -> dict[Cell, Value]:
        """Where a value goes at a cell's spot; or each half, if it is a pair."""
        return {self.cell_for(cell, part): part for part in self.pieces.parts(value)}

    def takes(self, cell: Cell, value: Value) -> bool:
        return self.pieces.takes(value) and self.cell_for(cell, value) == cell

    def values_at(self, cell: Cell) -> tuple[Value, ...]:
        """Those of its layer."""
        count, layer = len(self.values) // self.pieces.layers, cell // self.size**2
        return self.values[layer * count : (layer + 1) * count]

    @cached_property
    def units_of(self) -> tuple[tuple[Unit, ...], ...]:
        """For each cell, the units through it."""
        through: list[list[Unit]] = [[] for _ in range(self.cell_count)]
        for unit in self.units:
            for cell in unit.cells:
                through[cell].append(unit)
        return tuple(map(tuple, through))

    def constraints_of(self, cell: Cell) -> tuple[Constraint, ...]:
        return tuple(each for each in self.constraints if cell in each.cells)

    def with_constraints(self, constraints: Iterable[Constraint]) -> "Rules":
        """In place of its own."""
        return Rules(self.size, self.pieces, self.units, tuple(constraints), self.insets, self.rest)

    @cached_property
    def without_constraints(self) -> "Rules":
        return self.with_constraints(()) if self.constraints else self

    def figures(self, at: BoardGeometry) -> list[Figure]:
        """Every marking that its board has."""
        return [figure for rule in self._each for figure in rule.figures(at)]

    @property
    def _each(self) -> tuple[Unit | Constraint, ...]:
        return *self.units, *self.constraints

    @cached_property
    def region_units(self) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if unit.is_region)

    @property
    def special_units(self) -> tuple[Unit, ...]:
        """Those that a plainer kind lacks."""
        slanting = (u for u in self.units if u.is_wrapped or (u.is_slanting and self.diagonals))
        return tuple(slanting) or self.region_units

    @property
    def examples(self) -> tuple[Message, ...]:
        """What makes its rule plain, where the board does not: a diagonal that wraps."""
        wrapped = [unit.cells for unit in self.units if unit.is_wrapped][:1]
        cells = (name_cells(cells, self.size) for cells in wrapped)
        return tuple(say("terms.unit.wrapped_example", cells=names) for names in cells)

    @property
    def diagonals(self) -> bool | None:
        """True if the two long diagonals hold every colour."""
        return any(isinstance(u, Different) and u.is_slanting for u in self.units) or None

    @cached_property
    def wraps(self) -> bool:
        """Whether the diagonals that wrap round the edges count too."""
        return any(unit.is_wrapped for unit in self.units)

    @cached_property
    def sums(self) -> tuple[Sum, ...]:
        return tuple(unit for unit in self.units if isinstance(unit, Sum))

    @cached_property
    def adding(self) -> tuple[Adding, ...]:
        """The units that are added up, whether or not their total is told."""
        return tuple(unit for unit in self.units if isinstance(unit, Adding))

    @property
    def arithmetic(self) -> Arithmetic:
        return self.adding[0].arithmetic if self.adding else ADDITION

    @property
    def products(self) -> bool | None:
        """True if its lines multiply. What is called their sum is then their product."""
        return self.arithmetic == MULTIPLICATION or None

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        return tuple(each for each in self.constraints if isinstance(each, Formula))

    @property
    def letter(self) -> str:
        """The unknown in its formulas, if it has any."""
        return self.formulas[0].expression.letter if self.formulas else ""

    def unknown_in(self, grid: Grid) -> Value | None:
        """The value of its formulas' letter, once one of their cells is filled."""
        found = (formula.unknown_in(grid) for formula in self.formulas)
        return next((value for value in found if value is not None), None)

    def with_unknown(self, grid: Grid, unknown: Value) -> Grid:
        """With a number in each blank that has a formula."""
        blank = (formula for formula in self.formulas if grid[formula.cell] is None)
        return with_values(grid, [(each.cell, each.expression.at(unknown)) for each in blank])

    @cached_property
    def line_sum(self) -> Value | None:
        """The total that all its sums share, if it has any."""
        totals = {unit.total for unit in self.sums}
        return totals.pop() if len(totals) == 1 else None

    def constant(self, square: Grid) -> Value | None:
        """What each line of a solution makes, if its lines are added up."""
        return self.adding[0].so_far(square) if self.adding else None

    @property
    def written_sum(self) -> str:
        """For a sentence."""
        return "" if self.line_sum is None else stacked(self.pieces.write(self.line_sum))

    @property
    def numbers(self) -> tuple[Value, ...] | None:
        """The numbers to place, where there is such a list."""
        return self.pieces.every if isinstance(self.pieces, Numbers) else None

    @property
    def sum(self) -> Value | None:
        """The line sum, where it is told rather than follows from a list of numbers."""
        return None if self.values else self.line_sum

    @property
    def notation(self) -> Notation | None:
        """How its numbers are written. A list of plain whole numbers needs none."""
        if isinstance(self.pieces, Numbers) and self.pieces.notation != WHOLE:
            return self.pieces.notation
        return self.pieces.notation if isinstance(self.pieces, AnyNumbers) else None

    @property
    def box(self) -> tuple[int, int] | None:
        """The height and width of its boxes, if it has any."""
        corners = (
            divmod(unit.cells[-1], self.size) for unit in self.region_units if unit.shape == "box"
        )
        return next(((row + 1, column + 1) for row, column in corners), None)

    @cached_property
    def regions(self) -> tuple[int, ...] | None:
        """The number of each cell's region, from 1, if it has regions other than boxes."""
        irregular = (unit for unit in self.units if unit.shape == "region")
        numbers = {cell: unit.position + 1 for unit in irregular for cell in unit.cells}
        return tuple(numbers[cell] for cell in sorted(numbers)) or None

    def clashes(self, grid: Grid) -> set[Cell]:
        """Every filled cell that takes part in breaking a rule."""
        return self.pieces.clashes(grid).union(*(rule.clashes(grid) for rule in self._each))

    def is_solved(self, grid: Grid) -> bool:
        return None not in grid and not self.pieces.unused(grid) and not self.clashes(grid)

    def candidates(self, grid: Grid, cell: Cell) -> set[Value]:
        """The values that a blank could take without spoiling a unit, or repeating in a cage."""
        offered = self.pieces.on_offer(grid)
        own = set(self.values_at(cell)) - self.pieces.repeating(grid, cell)
        own.difference_update(grid[other] for other in self._unlike(cell))
        return own.intersection(offered, *(u.fitting(grid, offered) for u in self.units_of[cell]))

    def wrong_lines(self, grid: Grid) -> tuple[Unit, ...]:
        """The full lines that do not make the sum."""
        return tuple(unit for unit in self.adding if unit.clashes(grid))

    def hides_sum(self, grid: Grid) -> bool:
        """Whether there is a sum, which is neither told nor shown by a full line."""
        is_told = self.line_sum is not None or not self.adding
        return not is_told and all(unit.gaps(grid) for unit in self.adding)

    def dead_lines(self, grid: Grid) -> set[Unit]:
        """The sums that the pieces on offer can no longer make."""
        if not self.values:
            return set(self.wrong_lines(grid))
        offered = self.pieces.on_offer(grid)
        return {unit for unit in self.sums if not unit.can_be_finished(grid, offered)}

    def shut_out(self, grid: Grid, cell: Cell) -> set[Cell]:
        """The other cells that can no longer take the value that `cell` holds."""
        if grid[cell] not in self.pieces.on_offer(grid):
            return set(range(len(grid))) - {cell}
        units = (unit for unit in self.units_of[cell] if isinstance(unit, Different))
        others = {other for unit in units for other in unit.cells} - {cell}
        others.update(self._unlike(cell))
        return others

    def _unlike(self, cell: Cell) -> set[Cell]:
        """The others that a constraint keeps from having its value."""
        return {other for each in self.constraints_of(cell) for other in each.unlike} - {cell}
