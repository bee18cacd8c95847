"""Taking clues out of a full square for as long as a level's techniques can put them back."""

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from operator import and_

from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Cell, WholeGrid, with_values
from game.solving.colour.backtracker import search
from game.solving.colour.climbing import climb, fill_singles
from game.solving.colour.layout import Layout, Option, State
from game.solving.colour.techniques.rungs import Rungs

_GLANCE_NODES = 80
_RIVALS_KEPT = 8  # for each clue

_Packed = int  # a byte for each cell


def dig(
    layout: Layout, grid: WholeGrid, rungs: Rungs, floor: int, cells: Sequence[Cell], budget: Budget
) -> WholeGrid:
    """Visit the clues in `cells` in turn, and leave at least `floor` clues."""
    options = [layout.option(cell, grid[cell] or 0) for cell in cells]
    moves = map(layout.after, reversed(options[1:]))
    # With the clues still to be visited combined in advance, each trial board is one AND.
    unvisited = list(accumulate(moves, and_, initial=layout.empty_board))
    kept = layout.state_of(with_values(grid, [(cell, None) for cell in cells])) or 0
    clues, rivals = [clue or 0 for clue in grid], _rivals(layout)
    colours, given = _packed(clues), _packed([0xFF if clue else 0 for clue in clues])
    spare = layout.cells - grid.count(None) - floor
    for cell, option in zip(cells, options, strict=True):
        if spare <= 0:
            break
        budget.spend()
        state, others = kept & unvisited.pop(), given ^ 0xFF << 8 * cell
        has_rival = option in rivals and 0 in [(r ^ colours) & others for r in rivals[option]]
        if not has_rival and _comes_back(layout, state, clues, option, rungs, budget):
            clues[cell], given = 0, others
            spare -= 1
        else:
            kept &= layout.after(option)
    return tuple(clue or None for clue in clues)


@lru_cache(maxsize=1)
def _rivals(layout: Layout) -> defaultdict[Option, deque[_Packed]]:
    """For each option, some full squares without it. Deepening visits a clue again and again.

    A clue must stay while one of them agrees with all the other clues: no technique can undo that.
    """
    return defaultdict(lambda: deque(maxlen=_RIVALS_KEPT))


def _comes_back(
    layout: Layout, state: State, clues: list[int], option: Option, rungs: Rungs, budget: Budget
) -> bool:
    goal = layout.unmet(layout.empty_board ^ layout.after(option))
    if not rungs.eliminating:
        return not fill_singles(layout, state, rungs, goal) & goal
    if layout.at_most(1, state) & goal:
        return True
    colours = clues.copy()
    state, _ = layout.settle(state, colours)  # a level that eliminates has every sort of single
    if not state & goal:
        return True
    with suppress(OutOfBudgetError):
        for _ in search(
            layout, state ^ layout.bits_of(option), colours, Budget(nodes=_GLANCE_NODES)
        ):
            _rivals(layout)[option].appendleft(_packed(colours))
            return False
    return not climb(layout, state, rungs, goal, budget) & goal


def _packed(values: list[int]) -> _Packed:
    return int.from_bytes(values, "little")
