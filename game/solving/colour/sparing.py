"""Which of its clues a puzzle can spare, where they are constraints as well as filled cells."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.model.budget import Budget, OutOfBudgetError
from game.model.constraint import Constraint
from game.model.grid import Cell, WholeGrid, with_values
from game.model.puzzle import Level
from game.model.rules import Rules
from game.solving.colour.backtracker import search
from game.solving.colour.climbing import climb
from game.solving.colour.layout import Flags, Layout, State, layout_for_constraints
from game.solving.colour.techniques.rungs import Rungs

_Clue = Cell | Constraint

# So many clues stay or go together, which leaves the lower levels a few more than they need.
_MOST_TOGETHER = {Level.EASY: 4, Level.MEDIUM: 2}
_GLANCE_NODES, _MOST_GLANCED_AT = 20, 36  # blanks
TRIED_AGAIN = 12  # constraints, at a time
_MOST_TRIED_AT_EXPERT = 22  # since chains take long to find nothing


class _Position(NamedTuple):
    """What follows from some of the clues."""

    layout: Layout  # whose rules hold the constraints among them
    state: State

    @property
    def is_stuck(self) -> bool:
        return bool(self.layout.unmet(self.state))


class Sparing:
    """For the units of some rules, the clues of a grid, and the rungs up to a level."""

    def __init__(
        self, rules: Rules, grid: WholeGrid, rungs: Rungs, level: Level, budget: Budget
    ) -> None:
        self._bare = layout_for_constraints(rules.without_constraints)
        self._grid, self._level, self._budget = grid, level, budget
        self._most_together = _MOST_TOGETHER.get(level, 1)
        self._rungs = rungs.up_to(level)
        self._tried_briefly: set[_Clue] = set()
        self._quick = self._rungs.up_to(Level.MEDIUM)
        self._below = rungs.below(level)

    def needed(
        self,
        cells: Sequence[Cell],
        constraints: Sequence[Constraint],
        staying: Sequence[Constraint] = (),
    ) -> list[_Clue]:
        """Those that are left, if each in turn goes where the rungs can do without it.

        At expert, only the quick rungs replace the early constraints and a full square's cells.
        Those constraints are then tried in full, a few at a time, while the puzzle is too easy.
        """
        start, early = self._with(staying, self._start(without=cells), self._quick), list[_Clue]()
        if self._level is Level.EXPERT:
            early += constraints[:-_MOST_TRIED_AT_EXPERT]
            self._tried_briefly = {*early, *(() if None in self._grid else cells)}
        kept = self._thinned(cells, constraints, start)
        kept += self._thinned(constraints, kept, start)
        early, self._tried_briefly = [each for each in early if each in kept], set()
        while early and not self._with(kept, start, self._below).is_stuck:
            tried, early = early[:TRIED_AGAIN], early[TRIED_AGAIN:]
            kept = [each for each in kept if each not in tried]
            kept += self._thinned(tried, kept, start)
        return kept

    def no_easier(
        self, own: Sequence[Constraint], others: Sequence[Constraint], most: int
    ) -> list[Constraint] | None:
        """The first of the others with which the level below still sticks; None if it does not."""
        at = self._with(own, self._start(), self._below)
        if not at.is_stuck:
            return None
        found: list[Constraint] = []
        for each in others:
            further = self._with([each], at, self._below)
            if further.is_stuck:
                at, found = further, [*found, each]
            if len(found) == most:
                break
        return found

    def _start(self, without: Sequence[Cell] = ()) -> _Position:
        grid = with_values(self._grid, [(cell, None) for cell in without])
        return _Position(self._bare, self._bare.state_of(grid) or 0)

    def _thinned(
        self, tried: Sequence[_Clue], others: Sequence[_Clue], at: _Position
    ) -> list[_Clue]:
        flags_of = self._bare.flags_of
        clues = [(flags_of([c] if isinstance(c, Cell) else c.cells), c) for c in tried]
        return self._among(clues, self._with(others, at, self._quick))

    def _among(self, clues: list[tuple[Flags, _Clue]], others: _Position) -> list[_Clue]:
        """Each comes with its cells. It adds nothing if the other clues fill them.

        The list is halved, so that what follows from the clues outside a half is worked out once.
        """
        layout, state = others
        clues = [clue for clue in clues if state & clue[0]]
        if len(clues) > self._most_together:
            first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
            kept = self._among(first, self._with([clue for _, clue in second], others, self._quick))
            return kept + self._among(second, self._with(kept, others, self._quick))
        for cells, clue in clues:
            if clue not in self._tried_briefly and self._rungs != self._quick:
                if self._level is Level.EXPERT and _is_ambiguous(layout, state):
                    break
                state = climb(layout, state, self._rungs, cells, self._budget)
        return [clue for cells, clue in clues if state & cells]

    def _with(self, clues: Sequence[_Clue], at: _Position, rungs: Rungs) -> _Position:
        if not clues:
            return at
        layout, state = at
        constraints = list(layout.rules.constraints)
        for clue in clues:
            if isinstance(clue, Cell):
                state &= layout.after(layout.option(clue, self._grid[clue] or 0))
            else:
                constraints.append(clue)
        if len(constraints) > len(layout.rules.constraints):
            layout = self._bare.lent_to(layout.rules.with_constraints(constraints))
        return _Position(layout, climb(layout, state, rungs, layout.cell_needs, self._budget))


def _is_ambiguous(layout: Layout, state: State) -> bool:
    """Whether a glance finds two solutions. That is quicker than looking for chains in vain."""
    if (state & layout.cell_needs).bit_count() > _MOST_GLANCED_AT:
        return False
    found = search(layout, state, [0] * layout.cells, Budget(nodes=_GLANCE_NODES))
    try:
        return len(list(islice(found, 2))) == 2
    except OutOfBudgetError:
        return False
