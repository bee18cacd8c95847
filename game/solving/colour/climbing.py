"""The fast path for grading and digging: every deduction at once, and no words."""

from game.model.budget import Budget
from game.model.puzzle import Level
from game.solving.colour.layout import Bits, Flags, Layout, State
from game.solving.colour.scene import ShortNeeds, needs_at
from game.solving.colour.techniques.rungs import Rungs


def climb(layout: Layout, state: State, rungs: Rungs, goal: Flags, budget: Budget) -> State:
    """Use the techniques until the `goal` needs are met or nothing more follows.

    Knowing more never spoils a deduction (it only turns it into a simpler one), so the order in
    which they are made does not change where they end.
    """
    rungs = rungs.from_last_sweep()
    while True:
        state = fill_singles(layout, state, rungs, goal)
        if not state & goal or not rungs.eliminating or layout.at_most(0, state):
            return state
        budget.spend()
        wrong = first_eliminations(needs_at(layout, state), rungs)
        if not wrong:
            return state
        state ^= wrong


def is_easier(layout: Layout, state: State, rungs: Rungs, level: Level, budget: Budget) -> bool:
    """Whether the levels below this one finish it."""
    if level is Level.EASY:
        return False
    return not layout.unmet(climb(layout, state, rungs.below(level), layout.cell_needs, budget))


def fill_singles(layout: Layout, state: State, rungs: Rungs, goal: Flags) -> State:
    while state & goal and (picked := rungs.singles(layout, state)):
        before, state = state, layout.meet(state, picked & goal or picked)
        if state == before:  # since a need has no option
            break
    return state


def first_eliminations(short: ShortNeeds, rungs: Rungs) -> Bits:
    """Everything that the simplest technique with anything to say rules out.

    Those below hard are quick, and so count as one. The expert's are slow to reach, so they go on
    until there is a single.
    """
    wrong, last = 0, Level.EASY
    for rung in rungs.eliminating:
        if (
            wrong
            and rung.level >= Level.HARD
            and (last < Level.EXPERT or short.layout.at_most(1, short.state & ~wrong))
        ):
            break
        for found in short.found(rung.sweep or rung.find):
            wrong |= found.removes
        last = rung.level
    return wrong & short.state
