"""A worked solution that is read a page at a time, with the board as it stands at each step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.model.grid import Cell, Grid, Placement, Value, with_values
from game.model.puzzle import Puzzle
from game.model.step import Page, Step, answer


class Moment(NamedTuple):
    """A step, and the position in which it is taken."""

    step: Step
    is_sticking_point: bool
    grid: Grid
    crossed_out: frozenset[Placement]  # by earlier steps


class Replay:
    def __init__(self, puzzle: Puzzle, steps: Iterable[tuple[Step, bool]]) -> None:
        """Each of the steps comes with whether it is a sticking point."""
        self.rules = puzzle.rules
        self.moments: list[Moment] = []
        grid, crossed_out = puzzle.clues, frozenset[Placement]()
        for step, sticks in steps:
            self.moments.append(Moment(step, sticks, grid, crossed_out))
            grid, crossed_out = with_values(grid, step.place), crossed_out.union(step.remove)
        self.solution = grid
        self.sticking_points = [i for i, each in enumerate(self.moments) if each.is_sticking_point]
        self.go_to(0)

    @property
    def end(self) -> int:
        """The index after the last step, at which the square is full."""
        return len(self.moments)

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.index] if self.index < self.end else None

    @property
    def grid(self) -> Grid:
        return self.moment.grid if self.moment else self.solution

    def go_to(self, index: int) -> None:
        self.index, self.page = max(0, min(index, self.end)), 0
        self.pages = self._pages(self.moment.step) if self.moment else ()
        self.notes = self._notes(self.moment) if self.moment else ()

    def turn(self, by: int) -> None:
        """One page on or back, which may lead into the next step or the one before."""
        if 0 <= self.page + by < len(self.pages):
            self.page += by
        elif by > 0:
            self.go_to(self.index + 1)
        elif self.index:
            self.go_to(self.index - 1)
            self.page = len(self.pages) - 1

    def sticking_point(self, way: int) -> int | None:
        """The nearest one ahead (1) or behind (-1)."""
        return next((i for i in self.sticking_points[::way] if (i - self.index) * way > 0), None)

    def _pages(self, step: Step) -> tuple[Page, ...]:
        """The argument, which ends in its answer."""
        *argument, last = step.why
        answers = tuple(answer(self.rules, cell, value) for cell, value in step.place)
        marks = last.marks._replace(options=last.marks.options + step.place)
        return (*argument, Page(last.paragraphs + answers, marks))

    def _notes(self, moment: Moment) -> Sequence[frozenset[Value]]:
        """None, unless the step crosses one out or rests on one that was."""
        step, _, grid, crossed_out = moment
        if not (step.remove or any(page.marks.earlier for page in step.why)):
            return ()

        def left_in(cell: Cell) -> frozenset[Value]:
            fitting = self.rules.candidates(grid, cell) if grid[cell] is None else ()
            return frozenset(value for value in fitting if (cell, value) not in crossed_out)

        return [left_in(cell) for cell in range(len(grid))]
