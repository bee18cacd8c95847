"""The ladders of the colour kinds, which differ only in their tables."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.model.budget import Budget
from game.model.grid import Cell, Notes, WholeGrid
from game.model.puzzle import Deal, Level
from game.model.rules import Rules
from game.model.step import Page, Step, Technique
from game.solving.colour import hinting
from game.solving.colour.climbing import climb, is_easier
from game.solving.colour.digging import digging_of
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import Scene, ShortNeeds
from game.solving.colour.techniques import refuting
from game.solving.colour.techniques.rungs import LAST_PIECE, Rungs
from game.solving.ladder import AnyGrid


class ColourLadder(NamedTuple):
    """A `Ladder` for rules whose units each hold every colour once."""

    rungs: Rungs
    easy_clues: Callable[[int], int]  # the fewest clues of an easy puzzle of each size

    @property
    def techniques(self) -> tuple[Technique, ...]:
        last_cell, *others = self.rungs.placing
        every = last_cell, LAST_PIECE, *others, *self.rungs.eliminating
        return tuple(sorted((rung.technique for rung in every), key=lambda each: each.level or 0))

    def grade(self, rules: Rules, grid: WholeGrid, budget: Budget) -> Level | None:
        layout = layout_of(rules)
        state = layout.state_of(grid)
        if state is None:
            return None
        for level in Level:
            budget.spend()
            state = climb(layout, state, self.rungs.up_to(level), layout.cell_needs, budget)
            if not layout.unmet(state):
                return level
        return None

    def dig(self, deal: Deal, cells: Sequence[Cell], budget: Budget) -> WholeGrid | None:
        rules, level = deal.puzzle.rules, deal.level or Level.EXPERT
        grid: AnyGrid = deal.puzzle.clues
        floor = self.easy_clues(rules.size) if level is Level.EASY else 0
        layout, square = layout_of(rules), tuple(map(int, deal.solution))
        clues = digging_of(layout, square, self.rungs.up_to(level)).dig(grid, floor, cells, budget)
        state = layout.state_of(clues) or 0
        return None if is_easier(layout, state, self.rungs, level, budget) else clues

    def next_steps(
        self, rules: Rules, grid: WholeGrid, near: Cell, notes: Notes | None = None
    ) -> tuple[Step, ...]:
        scene = _scene(rules, grid, notes)
        return tuple(hinting.next_steps(scene, self.rungs, near)) if scene else ()

    def uses(
        self, rules: Rules, grid: WholeGrid, name: str, notes: Notes | None = None
    ) -> Iterator[tuple[Step, ...]]:
        if not (scene := _scene(rules, grid, notes)):
            return
        layout, state = scene.layout, scene.state
        for placing in (*self.rungs.placing, LAST_PIECE):
            if placing.name == name:
                for need in layout.needs_in(placing.find(layout, state, layout.at_most(1, state))):
                    yield (hinting.single_step(scene, placing, need),)
        for rung in self.rungs.eliminating + self.rungs.beyond:
            if rung.name == name:
                for found in rung.find(ShortNeeds(layout, state)):
                    if found.fills or state & found.removes:
                        yield (hinting.step_of(scene, rung, found),)

    def refute(self, rules: Rules, grid: WholeGrid, cell: Cell, value: int) -> tuple[Page, ...]:
        scene = _scene(rules, grid)
        return refuting.refute(scene, cell, value) if scene and value in rules.values else ()


def _scene(rules: Rules, grid: WholeGrid, notes: Notes | None = None) -> Scene | None:
    layout = layout_of(rules)
    state = layout.state_of(grid)
    return None if state is None else Scene(layout, grid, state, state).within(notes or {})
