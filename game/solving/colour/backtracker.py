"""The search: place every single, then try each option of the need that has the fewest."""

from collections import Counter
from collections.abc import Iterator

from game.model.budget import Budget
from game.model.grid import WholeGrid, WholeSquare
from game.model.rules import Rules
from game.solving.colour.cages import totals
from game.solving.colour.layout import Flags, Layout, Need, Option, State, layout_of
from game.solving.colour.narrowing import Narrower


def solutions(rules: Rules, grid: WholeGrid, budget: Budget) -> Iterator[WholeSquare]:
    """Every completion of the grid, lazily and once each. Raises OutOfBudgetError."""
    layout = layout_of(rules)
    state, colours = layout.state_of(grid), [colour or 0 for colour in grid]
    if state is None:
        return
    if rules.constraints:  # which may leave nothing for a killer's totals to do
        state, _ = Narrower(layout).settle(state, colours)
    if layout.unmet(state) and (implied := totals.implied(rules)):
        layout = layout_of(rules.with_constraints(rules.constraints + implied))
    for _ in search(layout, state, colours, budget):
        yield tuple(colours)


def search(layout: Layout, state: State, colours: list[int], budget: Budget) -> Iterator[None]:
    """Pause at each completion of the state, with its blanks written into `colours`.

    Backing up undoes nothing: a state is a value, and a later branch overwrites every blank.
    """
    trouble = _Trouble(layout)
    settle = Narrower(layout).settle if layout.rules.constraints else layout.settle
    untried: list[tuple[State, Option]] = []
    while True:
        budget.spend()
        state, impossible = settle(state, colours)
        if impossible:
            trouble.record(layout.last_need(impossible))
        elif layout.unmet(state):
            need = trouble.worst_of(layout.tightest(state))
            untried += [(state, option) for option in layout.options(state, need)]
        else:
            yield
        if not untried:
            return
        state, option = untried.pop()
        cell, colours[cell] = layout.placement(option)
        state &= layout.after(option)


class _Trouble:
    """Where the search has failed. Branching there first meets a hidden conflict near the root."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._failures: Counter[Need] = Counter()
        self._tiers: list[Flags] = []  # tier k holds the needs that have failed 2**k times

    def record(self, need: Need) -> None:
        self._failures[need] += 1
        failures = self._failures[need]
        if failures.bit_count() == 1:
            tier = failures.bit_length() - 1
            if tier == len(self._tiers):
                self._tiers.append(0)
            self._tiers[tier] |= self._layout.flag_of(need)

    def worst_of(self, needs: Flags) -> Need:
        for tier in self._tiers:
            if not needs & tier:
                break
            needs &= tier
        return self._layout.last_need(needs)
