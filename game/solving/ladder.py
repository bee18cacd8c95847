"""What a kind needs from its techniques: grading, digging and explaining."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from game.model.budget import Budget
from game.model.grid import Cell, Grid, Notes
from game.model.puzzle import Deal, Level
from game.model.rules import Rules
from game.model.step import Page, Step, Technique

AnyGrid = tuple[Any, ...]  # each ladder is only ever given the values of its own pieces


class Ladder(Protocol):
    """Techniques in rising order of difficulty. None of them guesses, or sees the solution."""

    @property
    def techniques(self) -> tuple[Technique, ...]: ...

    def grade(self, rules: Rules, grid: AnyGrid, budget: Budget) -> Level | None:
        """The lowest level whose techniques finish the grid, or None if none does."""

    def dig(self, deal: Deal, cells: Sequence[Cell], budget: Budget) -> Grid | None:
        """Take out, in turn, each clue in `cells` that the level can do without.

        The deal is a full square, or one of its level's puzzles with some clues put back. None
        unless the result's grade is exactly that level.
        """

    def next_steps(
        self, rules: Rules, grid: AnyGrid, near: Cell, notes: Notes | None = None
    ) -> tuple[Step, ...]:
        """The simplest placement, and among equals the one nearest to `near`.

        It comes last, after just the eliminations that it depends on and that the `notes`, which
        must be sound, do not hold already. Empty where the grid is full, or no reason is found.
        """

    def uses(
        self, rules: Rules, grid: AnyGrid, name: str, notes: Notes | None = None
    ) -> Iterator[tuple[Step, ...]]:
        """Every use of one technique, in a position where nothing simpler is to be done.

        Each is one step, after any that it takes to find the sum.
        """

    def refute(self, rules: Rules, grid: AnyGrid, cell: Cell, value: Any) -> tuple[Page, ...]:
        """The contradiction that `value` leads to in the blank `cell` of a correct grid.

        Empty where no short one exists.
        """
