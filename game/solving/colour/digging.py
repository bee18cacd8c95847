"""Taking clues out of a full square for as long as a level's techniques can put them back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from operator import and_

from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Cell, WholeGrid, WholeSquare, with_values
from game.solving.colour.backtracker import search
from game.solving.colour.climbing import climb, fill_singles
from game.solving.colour.layout import Layout, Option, State
from game.solving.colour.techniques.rungs import Rungs

_GLANCE_NODES = 80


class Digging:
    """Of one square, with one level's rungs. Get one from `digging_of`.

    Deepening visits a clue again and again. So it keeps each set of cells that it finds the rungs
    cannot fill without a clue among them.
    """

    def __init__(self, layout: Layout, square: WholeSquare, rungs: Rungs) -> None:
        self._layout, self._square, self._rungs = layout, square, rungs
        self._sets_with: list[list[int]] = [[] for _ in square]  # each has a bit for each cell

    def dig(self, grid: WholeGrid, floor: int, cells: Sequence[Cell], budget: Budget) -> WholeGrid:
        """Visit the clues in `cells` in turn, and leave at least `floor` clues."""
        layout, clues = self._layout, list(grid)
        options = [layout.option(cell, self._square[cell]) for cell in cells]
        moves = map(layout.after, reversed(options[1:]))
        # With the clues still to be visited combined in advance, each trial board is one AND.
        unvisited = list(accumulate(moves, and_, initial=layout.empty_board))
        kept = layout.state_of(with_values(grid, [(cell, None) for cell in cells])) or 0
        given = sum([1 << cell for cell, clue in enumerate(grid) if clue])
        for cell, option in zip(cells, options, strict=True):
            if given.bit_count() <= floor:
                break
            budget.spend()
            state, others = kept & unvisited.pop(), given ^ 1 << cell
            may_go = all(map(others.__and__, self._sets_with[cell]))
            if may_go and self._comes_back(state, option, budget):
                clues[cell], given = None, others
            else:
                kept &= layout.after(option)
        return tuple(clues)

    def _comes_back(self, state: State, option: Option, budget: Budget) -> bool:
        layout, square, rungs = self._layout, self._square, self._rungs
        goal = layout.unmet(layout.empty_board ^ layout.after(option))
        if not rungs.eliminating:
            return not fill_singles(layout, state, rungs, goal) & goal
        if layout.at_most(1, state) & goal:
            return True
        colours = list(square)
        state, _ = layout.settle(state, colours)  # a level that eliminates has every sort of single
        if not state & goal:
            return True
        with suppress(OutOfBudgetError):
            glance = Budget(nodes=_GLANCE_NODES)
            for _ in search(layout, state ^ layout.bits_of(option), colours, glance):
                self._keep([cell for cell, colour in enumerate(colours) if colour != square[cell]])
                return False
        state = climb(layout, state, rungs, goal, budget)
        if state & goal:
            self._keep(layout.needs_in(state & layout.cell_needs))
        return not state & goal

    def _keep(self, cells: list[Cell]) -> None:
        bits = sum([1 << cell for cell in cells])
        for cell in cells:
            self._sets_with[cell].append(bits)


digging_of = lru_cache(maxsize=1)(Digging)
