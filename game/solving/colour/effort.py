"""How much work an empty board gives the levels below its own, found quickly and roughly.

It makes every deduction that it can, so it may stick less often than the worked solution does.
"""

from typing import NamedTuple

from game.model.budget import Budget
from game.model.grid import Cell
from game.model.puzzle import Level
from game.model.rules import Rules
from game.solving.colour.climbing import fill_singles, first_eliminations
from game.solving.colour.layout import Flags, Layout
from game.solving.colour.scene import ShortNeeds
from game.solving.colour.techniques.rungs import Rungs


class Effort(NamedTuple):
    is_solved: bool
    sticks: int  # how often the levels below can fill no cell
    is_late: bool  # the last of those times is late
    late_waves: int  # of eliminations, once it would be
    late_cells: list[Cell]  # those that are empty until then


def early_parts(rules: Rules, level: Level | None) -> int:
    """A sticking point is late once one in so many of the blanks is filled.

    With constraints for clues, an expert's step is too seldom needed after a third.
    """
    return 5 if rules.constraints and level is Level.EXPERT else 3


def effort_of(layout: Layout, rungs: Rungs, level: Level, budget: Budget) -> Effort:
    rungs, below = rungs.up_to(level), rungs.below(level)
    own = rungs._replace(eliminating=rungs.eliminating[len(below.eliminating) :])
    below, goal = below.from_last_sweep(), layout.cell_needs
    state, sticks, waves = layout.empty_board, 0, 0
    most_late = layout.cells - layout.cells / early_parts(layout.rules, level)
    stuck: Flags = 0
    late: Flags = 0
    while left := (state := fill_singles(layout, state, below, goal)) & goal:
        budget.spend()
        if left.bit_count() <= most_late:
            late, waves = late or left, waves + 1
        short = ShortNeeds(layout, state)
        if wrong := first_eliminations(short, below):
            state ^= wrong
            continue
        sticks, stuck = sticks + (left != stuck), left
        if singles := rungs.singles(layout, state):
            state = layout.meet(state, singles & -singles)
        elif wrong := first_eliminations(short, own):
            state ^= wrong
        else:
            break
    is_late = 0 < stuck.bit_count() <= most_late
    return Effort(not state & goal, sticks, is_late, waves, layout.needs_in(late))
