"""Everything that a drawing of the board can show."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from game.model.constraint import Constraint
from game.model.geometry import Point
from game.model.grid import Cell, Grid, Value
from game.model.rules import Rules
from game.model.step import Marks
from game.model.units import Adding, Sum, Unit
from game.play.moves import Content

Badges = Literal["needs", "total", "none"]  # what stands beside each line of a magic square


class BoardView(NamedTuple):
    rules: Rules
    clues: Grid
    grid: Grid  # clues and entries
    notes: Sequence[frozenset[Value]] = ()  # for each cell, or for none
    cursor: Cell | None = None
    chosen: Collection[Cell] = ()  # the cursor's cell, and any that were chosen with it
    lifted: Cell | None = None  # its piece is being dragged
    typed: str = ""  # a number half typed into the cursor's cell
    kindred: Value | None = None  # the pieces of this value are highlighted
    mistakes: Collection[Cell] = ()
    badges: Badges = "needs"
    states_sum: bool = False  # large, above the board
    goal: Value | None = None  # only a line that makes it is ticked, whatever the others make
    dead_lines: Collection[Unit] = ()
    broken_units: Collection[Unit] = ()  # each is outlined
    met: Collection[Constraint] = ()  # they go quiet
    broken: Collection[Constraint] = ()
    marks: Marks | None = None  # a hint's evidence, which replaces the cursor's highlights
    growth: Mapping[Cell, float] = {}  # pieces in motion, as a share of their size
    drift: Point = 0, 0  # how far the whole square has slid off its cells, as a share of one
    contents: Sequence[Content] = ()  # for their corner marks and paint
    tried: Collection[Cell] = ()  # the entries made since a checkpoint
    lit_cells: Collection[Cell] = ()  # those with two notes, if the player asks

    def notes_in(self, cell: Cell) -> frozenset[Value]:
        return self.notes[cell] if self.notes else frozenset()

    @property
    def has_badges(self) -> bool:
        return bool(self.rules.adding) and self.badges != "none"

    @property
    def shows_needs(self) -> bool:
        """Where the sum is hidden, what a line needs would give it away."""
        return self.badges == "needs" and bool(self.rules.sums)

    def badge_of(self, line: Adding) -> str:
        """What it needs, or else what it has. An empty line has no product to speak of."""
        if self.shows_needs and isinstance(line, Sum):
            return self.rules.pieces.write(line.needs(self.grid))
        if self.rules.products and len(line.gaps(self.grid)) == len(line.cells):
            return ""
        return self.rules.pieces.write(line.so_far(self.grid))

    def is_done(self, line: Adding) -> bool:
        if self.goal is not None:
            return not line.gaps(self.grid) and line.so_far(self.grid) == self.goal
        return line.is_complete(self.grid) and not (self.marks and line in self.marks.broken)

    def withholds(self, line: Adding) -> bool:
        """A sum that is not told is for the player to add up.

        So no total shows beside a line of clues, nor beside any full line while a hint is on one.
        With no list of numbers, nor does what a hint's line needs, since that is its answer.
        """
        if self.marks and line in self.marks.units and len(line.gaps(self.grid)) == 1:
            return self.badges == "needs" and self.rules.sum is not None
        if self.rules.line_sum is not None or line.gaps(self.grid) or self.is_dead(line):
            return False
        is_asked = self.marks and any(not unit.gaps(self.grid) for unit in self.marks.units)
        return self.states_sum and (bool(is_asked) or not line.gaps(self.clues))

    def is_dead(self, line: Adding) -> bool:
        return line in (self.marks.broken if self.marks else self.dead_lines)


def tinted_cells(marks: Marks) -> list[Cell]:
    """Those of a hint's units and constraints."""
    rules: tuple[Unit | Constraint, ...] = *marks.units, *marks.broken, *marks.constraints
    return [cell for rule in rules for cell in rule.cells]
