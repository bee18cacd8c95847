"""Digging for a kind whose every constraint is a clue that a puzzle may do without."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.kinds.kind import Digger
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.constraint import Constraint
from game.model.grid import Cell, Square, WholeGrid, with_values
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.solving.colour.climbing import climb
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.layout import Flags, Layout, State, layout_of
from game.solving.colour.techniques.rungs import Rungs
from game.solving.ladder import AnyGrid

Clue = Cell | Constraint

_PUT_BACK = 3
# So many clues stay or go together, which leaves the lower levels a few to spare.
_MOST_TOGETHER = {Level.EASY: 4, Level.MEDIUM: 2}
_MOST_STEPS_TO_START = 3


import os
PB=int(os.environ.get("PB",4)); V=int(os.environ.get("V",99)); K=int(os.environ.get("K",99)); K2=int(os.environ.get("K2",99))
def cells_then_constraints(true_of: Callable[[Square], Sequence[Constraint]]) -> Digger:
    """A new puzzle starts with all that are `true_of` its square. An old one gets a few back."""

    def dig(
        ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget
    ) -> Puzzle | None:
        (kind, rules, _), every = deal.puzzle, true_of(deal.solution)
        grid: AnyGrid = deal.puzzle.clues
        level, order = deal.level or Level.EXPERT, shuffled(every, rng)
        floor = ladder.easy_clues(rules.size) if level is Level.EASY else 0
        cells = cells[: max(0, len(grid) - grid.count(None) - floor)]
        trial = _Trial(replace(rules, constraints=tuple(every)), grid, ladder.rungs, level, budget)
        kept = []
        if None in grid:
            own = set(rules.constraints)
            old = [each for each in order if each in own]
            back = trial.unhelpful(old, [each for each in order if each not in own])
            if back is None:
                return None
            kept, order = old[V:], old[:V] + back
        needed = {*kept, *trial.needed([*cells, *order], kept)}
        rules = replace(rules, constraints=tuple(each for each in every if each in needed))
        clues = with_values(grid, [(cell, None) for cell in cells if cell not in needed])
        if ladder.grade(rules, clues, budget) is not level:
            return None
        has_way_in = len(ladder.next_steps(rules, clues, 0)) <= _MOST_STEPS_TO_START
        return Puzzle(kind, rules, clues) if has_way_in else None

    return dig


class _Position(NamedTuple):
    layout: Layout  # whose rules hold the constraints so far
    state: State


class _Trial:
    def __init__(self, rules: Rules, grid: WholeGrid, rungs: Rungs, level: Level, budget: Budget) -> None:
        layout = layout_of(rules)
        self._owner, self._grid, self._budget = layout.lender or layout, grid, budget
        self._rungs, self._most_together = rungs.up_to(level), _MOST_TOGETHER.get(level, 1)
        self._quick = self._rungs.up_to(Level.MEDIUM)
        self._below = rungs.up_to(Level(max(level - 1, Level.EASY)))

    def unhelpful(self, own, others):
        at = self._with(own, _Position(self._owner, self._owner.state_of(self._grid) or 0), self._below)
        if not at.layout.unmet(at.state):
            return None
        back = []
        for each in others:
            further = self._with([each], at, self._below)
            if further.layout.unmet(further.state):
                at = further
                back.append(each)
                if len(back) == PB:
                    break
        return back

    def needed(self, clues: list[Clue], kept) -> list[Clue]:
        owner = self._owner
        cells = [(clue, None) for clue in clues if isinstance(clue, Cell)]
        start = _Position(owner, owner.state_of(with_values(self._grid, cells)) or 0)
        goals = (owner.flags_of([c] if isinstance(c, Cell) else c.cells) for c in clues)
        return self._among(list(zip(goals, clues, strict=True)), self._with(kept, start, self._quick))

    def _among(self, clues: list[tuple[Flags, Clue]], at: _Position) -> list[Clue]:
        """The state is what follows from the other clues. One whose cells it fills adds nothing."""
        layout, state = at
        clues = [clue for clue in clues if state & clue[0]]
        if len(clues) > self._most_together:
            first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
            kept = self._among(first, self._with([clue for _, clue in second], at, self._quick))
            return kept + self._among(second, self._with(kept, at, self._quick))
        if self._rungs != self._quick:
            for goal, _ in clues:
                state = climb(layout, state, self._rungs, goal, self._budget)
        return [clue for goal, clue in clues if state & goal]

    def _with(self, clues: Sequence[Clue], at: _Position, rungs: Rungs) -> _Position:
        layout, state = at
        constraints = []
        for clue in clues:
            if isinstance(clue, Cell):
                state &= layout.after(layout.option(clue, self._grid[clue] or 0))
            else:
                constraints.append(clue)
        if constraints:
            every = (*layout.rules.constraints, *constraints)
            layout = self._owner.lent_to(replace(layout.rules, constraints=every))
        if clues:
            state = climb(layout, state, rungs, layout.cell_needs, self._budget)
        return _Position(layout, state)
