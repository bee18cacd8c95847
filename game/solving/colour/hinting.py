"""Following a plan: in words for a hint, and without them to see where a puzzle sticks."""

from collections.abc import Iterator

from game.model.budget import Budget
from game.model.grid import Cell, WholeGrid
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.step import Step
from game.solving.colour.climbing import is_easier
from game.solving.colour.layout import Need, layout_of
from game.solving.colour.planning import planner_of
from game.solving.colour.scene import Elimination, Scene
from game.solving.colour.techniques.rungs import Eliminating, Placing, Rungs


def next_steps(scene: Scene, rungs: Rungs, near: Cell) -> Iterator[Step]:
    if plan := planner_of(scene.layout, rungs).plan(scene.state, near):
        for rung, found in plan.eliminations:
            yield step_of(scene, rung, found)
            scene = scene._replace(state=scene.state & ~found.removes)
        if plan.single:
            yield single_step(scene, *plan.single)


def single_step(scene: Scene, rung: Placing, need: Need) -> Step:
    look, *why = rung.explain(scene, need)
    return Step(rung.technique, look, tuple(why), place=scene.options([need]))


def step_of(scene: Scene, rung: Eliminating, found: Elimination) -> Step:
    look, *why = rung.explain(scene, found)
    if found.fills:
        return Step(rung.technique, look, tuple(why), place=(found.fills,))
    return Step(rung.technique, look, tuple(why), remove=scene.struck(found))


def fills(
    rules: Rules, grid: WholeGrid, rungs: Rungs, level: Level, budget: Budget
) -> Iterator[tuple[Cell, bool]]:
    """The cells in the order of the worked solution, and whether each takes a step of the level.

    They end with the last that does.
    """
    layout = layout_of(rules)
    planner, state, cell = planner_of(layout, rungs), layout.state_of(grid) or 0, 0
    while plan := planner.plan(state, cell):
        sticks = any(rung.level is level for rung, _ in plan.eliminations)
        for _, found in plan.eliminations:
            if found.fills:
                option = layout.option(*found.fills)
            else:
                state &= ~found.removes
        if plan.single:
            sticks |= plan.single[0].level is level
            option = layout.only_option(state, plan.single[1])
        state &= layout.after(option)
        yield (cell := option // layout.size), sticks
        if sticks and is_easier(layout, state, rungs, level, budget):
            return
