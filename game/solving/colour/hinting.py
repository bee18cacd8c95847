"""The next placement from a player's position, after as few eliminations as can be found."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.model.grid import Cell, distance
from game.model.puzzle import Level
from game.model.step import Step
from game.solving.colour.climbing import fill_singles
from game.solving.colour.layout import Bits, Layout, Need, State
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.rungs import (
    LAST_PIECE,
    PAST_EXPERT,
    Eliminating,
    Placing,
    Rungs,
    technique,
)

_MOST_WAVES_PAST_EXPERT = 40  # a count and not a time, so that a hint is the same everywhere


class _Fact(NamedTuple):
    """A deduction, and the options that earlier ones must have crossed out before it holds."""

    rank: int  # its technique's place among the eliminating rungs
    found: Elimination
    requires: Bits


def next_steps(scene: Scene, rungs: Rungs, near: Cell) -> tuple[Step, ...]:
    layout = scene.layout
    if layout.at_most(0, scene.state):
        return ()
    for level in Level:
        usable = rungs.up_to(level)
        if usable.singles(layout, scene.state):
            return (_placement(scene, usable, near),)
        facts, state = _gather(scene, usable, scene.state)
        if level is Level.EXPERT:
            facts, state = _gather_past_expert(scene, usable, facts, state)
            usable = usable._replace(eliminating=usable.eliminating + PAST_EXPERT)
        if layout.at_most(0, state):
            return ()
        if facts and usable.singles(layout, state):
            plan = _shortest_plan(scene, usable, facts, state, near)
            return tuple(_tell(scene, usable, plan, near))
    return ()


def _placement(scene: Scene, rungs: Rungs, near: Cell) -> Step:
    """The simplest kind of single that the scene has, and the nearest of that kind.

    The last piece of a colour is seen before any but a last gap, where the level can place it.
    """
    layout, state = scene.layout, scene.state
    singles = layout.at_most(1, state)
    rung: Placing = next(rung for rung in rungs.placing if rung.find(layout, state, singles))
    if rung is not rungs.placing[0] and (step := _filled_by_a_clue(scene, rungs, near)):
        return step
    picked = rung.find(layout, state, singles)
    if rung is not rungs.placing[0] and (last := LAST_PIECE.find(layout, state, singles)):
        last ^= last & fill_singles(layout, state, rungs.up_to(rung.level), last)
        if last:
            picked = last
            rung = LAST_PIECE if rung.level is LAST_PIECE.level else rung
    need = min(layout.needs_in(picked), key=lambda need: _distance(layout, state, need, near))
    look, *why = rung.explain(scene, need)
    return Step(technique(rung), look, tuple(why), place=scene.options([need]))


def _filled_by_a_clue(scene: Scene, rungs: Rungs, near: Cell) -> Step | None:
    """The first easy elimination, where it fills a cell, is as plain as a unit's last gap."""
    short, size = ShortNeeds(scene.layout, scene.state), scene.layout.size
    for rung in rungs.up_to(Level.EASY).eliminating[:1]:
        if filling := {found.fills: found for found in rung.find(short) if found.fills}:
            move = min(filling, key=lambda move: distance(move[0], near, size))
            return step_of(scene, rung, filling[move])
    return None


def step_of(scene: Scene, rung: Eliminating, found: Elimination) -> Step:
    look, *why = rung.explain(scene, found)
    step = Step(technique(rung), look, tuple(why))
    if found.fills:
        return step._replace(place=(found.fills,))
    return step._replace(remove=scene.placements(scene.state & found.removes))


def _tell(scene: Scene, rungs: Rungs, plan: list[_Fact], near: Cell) -> Iterator[Step]:
    for rank, found, _ in plan:
        yield step_of(scene, rungs.eliminating[rank], found)
        if found.fills:
            return
        scene = scene._replace(state=scene.state & ~found.removes)
    yield _placement(scene, rungs, near)


def _gather(scene: Scene, rungs: Rungs, state: State) -> tuple[list[_Fact], State]:
    """Make every deduction, wave after wave, until a single appears or none is left."""
    layout = scene.layout
    facts: list[_Fact] = []
    while rungs.eliminating and not rungs.singles(layout, state):
        short, before = ShortNeeds(layout, state), state
        for rank, rung in enumerate(rungs.eliminating):
            for found in rung.find(short):
                facts.append(_fact(scene, rank, found))
                state &= ~found.removes
        if state == before:
            break
    return facts, state


def _gather_past_expert(
    scene: Scene, rungs: Rungs, facts: list[_Fact], state: State
) -> tuple[list[_Fact], State]:
    """Go on from where `_gather` stopped, and go back to it after each wave."""
    for _ in range(_MOST_WAVES_PAST_EXPERT):
        if rungs.singles(scene.layout, state):
            break
        short = ShortNeeds(scene.layout, state)
        waves = (
            [_fact(scene, rank, found) for found in rung.find(short)]
            for rank, rung in enumerate(PAST_EXPERT, len(rungs.eliminating))
        )
        wave = next(filter(None, waves), None)
        if wave is None:
            break
        for fact in wave:
            state &= ~fact.found.removes
        following, state = _gather(scene, rungs, state)
        facts = facts + wave + following
    return facts, state


def _fact(scene: Scene, rank: int, found: Elimination) -> _Fact:
    return _Fact(rank, found, scene.state & scene.layout.meeting_any(found.base) & ~found.allowed)


def _shortest_plan(
    scene: Scene, rungs: Rungs, facts: list[_Fact], state: State, near: Cell
) -> list[_Fact]:
    """Of the ways to each single: the fewest steps, then the simplest, then the nearest."""
    layout = scene.layout
    tracer = _Tracer(facts)
    ranked = []
    for need in layout.needs_in(rungs.singles(layout, state)):
        rivals = (scene.state ^ state) & layout.meeting(need)
        plan = [facts[index] for index in sorted(tracer.support(rivals, len(facts)))]
        plan = _trimmed(scene, rungs, plan)
        end = _replay(scene, plan)
        singles = layout.needs_in(rungs.singles(layout, end))
        nearest = min(_distance(layout, end, single, near) for single in singles)
        ranked.append(((len(plan), max(fact.rank for fact in plan), nearest), plan))
    return min(ranked, key=lambda entry: entry[0])[1]


class _Tracer:
    """Works back from options to the facts that cross them out, greedily keeping those few."""

    def __init__(self, facts: list[_Fact]) -> None:
        self._facts = facts
        self._proofs: dict[int, frozenset[int]] = {}

    def support(self, options: Bits, before: int) -> frozenset[int]:
        """The indices, all under `before`, of facts that together cross out the options."""
        chosen: frozenset[int] = frozenset()
        useful: Sequence[int] = range(before)
        while options:
            useful = [i for i in useful if self._facts[i].found.removes & options]
            chosen |= self._proof(min(useful, key=lambda i: self._price(i, options, chosen)))
            for index in chosen:
                options &= ~self._facts[index].found.removes
        return chosen

    def _price(self, index: int, options: Bits, chosen: frozenset[int]) -> float:
        """New steps for each option crossed out."""
        gain = (self._facts[index].found.removes & options).bit_count()
        return len(self._proof(index) - chosen) / gain

    def _proof(self, index: int) -> frozenset[int]:
        if index not in self._proofs:
            self._proofs[index] = self.support(self._facts[index].requires, index) | {index}
        return self._proofs[index]


def _trimmed(scene: Scene, rungs: Rungs, plan: list[_Fact]) -> list[_Fact]:
    """Drop steps for as long as the rest still lead to a single."""
    for index in reversed(range(len(plan))):
        shorter = plan[:index] + plan[index + 1 :]
        if rungs.singles(scene.layout, _replay(scene, shorter)):
            return _trimmed(scene, rungs, shorter)
    return plan


def _replay(scene: Scene, plan: list[_Fact]) -> State:
    """The state after the plan, which stops at a step that lacks what it requires."""
    state = scene.state
    for fact in plan:
        if state & fact.requires:
            break
        state &= ~fact.found.removes
    return state


def _distance(layout: Layout, state: State, single: Need, near: Cell) -> int:
    cell, _ = layout.placement(layout.options(state, single)[0])
    return distance(cell, near, layout.size)
