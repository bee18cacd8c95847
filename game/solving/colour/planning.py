"""The next placement, after as few eliminations as can be found, with no words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.model.grid import Cell, distance
from game.model.puzzle import Level
from game.solving.colour.climbing import fill_singles
from game.solving.colour.layout import Bits, Layout, Need, State
from game.solving.colour.scene import Elimination, ShortNeeds, needs_at
from game.solving.colour.techniques.rungs import (
    LAST_PIECE,
    Eliminating,
    Placing,
    Rungs,
)

_MOST_WAVES_PAST_EXPERT = 40  # a count and not a time, so that a hint is the same everywhere
_MOST_STEPS_TO_START = 3
_MOST_REMEMBERED = 256  # positions


class Plan(NamedTuple):
    """Some eliminations and then a single, unless the last of them fills the cell itself."""

    eliminations: tuple[tuple[Eliminating, Elimination], ...]
    single: tuple[Placing, Need] | None = None


class _Fact(NamedTuple):
    """A deduction, and the options that earlier ones must have crossed out before it holds."""

    rank: int  # its technique's place among the eliminating rungs
    found: Elimination
    requires: Bits


class _Ways(NamedTuple):
    """The shortest and simplest lists of facts that lead to a single of those rungs."""

    rungs: Rungs
    lists: list[list[_Fact]]


class Planner:
    """For the positions of one layout. Get one from `planner_of`."""

    def __init__(self, layout: Layout, rungs: Rungs, hardest: Level = Level.EXPERT) -> None:
        self._layout, self._hardest = layout, hardest
        self._up_to = {level: rungs.up_to(level) for level in Level}
        self._known: dict[State, _Ways | None] = {}  # deepening meets the same ones again and again

    def plan(self, state: State, near: Cell) -> Plan | None:
        """Among equals, the one that ends nearest."""
        if state not in self._known:
            if len(self._known) == _MOST_REMEMBERED:
                self._known.clear()
            self._known[state] = self._ways(state)
        if not (ways := self._known[state]):
            return None
        layout, (rungs, lists) = self._layout, ways

        def nearest(facts: list[_Fact]) -> int:
            end = _replay(state, facts)
            singles = layout.needs_in(rungs.singles(layout, end))
            return min(_distance(layout, end, single, near) for single in singles)

        eliminations = []
        for rank, found, _ in min(lists, key=nearest) if len(lists) > 1 else lists[0]:
            eliminations.append((rungs.eliminating[rank], found))
            if found.fills:
                return Plan(tuple(eliminations))
            state &= ~found.removes
        last = self._placement(state, rungs, near)
        return Plan((*eliminations, *last.eliminations), last.single)

    def _ways(self, start: State) -> _Ways | None:
        layout = self._layout
        if layout.at_most(0, start):
            return None
        for level, rungs in self._up_to.items():
            if level > self._hardest:
                break
            if rungs.singles(layout, start):
                return _Ways(rungs, [[]])
            facts, state = _gather(layout, start, rungs, start)
            if level is Level.EXPERT:
                facts, state = _gather_past_expert(layout, start, rungs, facts, state)
                rungs = rungs._replace(eliminating=rungs.eliminating + rungs.beyond)
            if layout.at_most(0, state):
                return None
            if facts and rungs.singles(layout, state):
                return _Ways(rungs, _shortest_lists(layout, start, rungs, facts, state))
        return None

    def _placement(self, state: State, rungs: Rungs, near: Cell) -> Plan:
        """The simplest kind of single that the state has, and the nearest of that kind.

        The last piece of a colour is seen before any but a last gap, where the level can place it.
        """
        layout = self._layout
        singles = layout.at_most(1, state)
        for rung in rungs.placing:
            if picked := rung.find(layout, state, singles):
                break
        if rung is not rungs.placing[0]:
            if plan := self._filled_by_a_clue(state, near):
                return plan
            last = LAST_PIECE.find(layout, state, singles)
            if last := last ^ last & fill_singles(layout, state, self._up_to[rung.level], last):
                picked = last
                rung = LAST_PIECE if rung.level is LAST_PIECE.level else rung
        need = min(layout.needs_in(picked), key=lambda need: _distance(layout, state, need, near))
        return Plan((), (rung, need))

    def _filled_by_a_clue(self, state: State, near: Cell) -> Plan | None:
        """The first easy elimination, where it fills a cell, is as plain as a unit's last gap."""
        for rung in self._up_to[Level.EASY].eliminating[:1]:
            every = rung.find(ShortNeeds(self._layout, state))
            if filling := {found.fills: found for found in every if found.fills}:
                move = min(filling, key=lambda move: distance(move[0], near, self._layout.size))
                return Plan(((rung, filling[move]),))
        return None


def starts_clearly(layout: Layout, state: State, rungs: Rungs, level: Level) -> bool:
    """Whether the first hint is short, and no expert's."""
    easy, short = rungs.up_to(Level.EASY), ShortNeeds(layout, state)
    first = (found for rung in easy.eliminating for found in rung.find(short))
    if any(easy.singles(layout, state & ~found.removes) for found in first):
        return True  # which is quick to see, and spares most easy puzzles the planning
    plan = Planner(layout, rungs, min(level, Level.HARD)).plan(state, 0)
    return bool(plan and len(plan.eliminations) + bool(plan.single) <= _MOST_STEPS_TO_START)


planner_of = lru_cache(maxsize=1)(Planner)


def _gather(layout: Layout, start: State, rungs: Rungs, state: State) -> tuple[list[_Fact], State]:
    """Make every deduction, wave after wave, until a single appears or none is left."""
    facts: list[_Fact] = []
    while rungs.eliminating and not rungs.singles(layout, state):
        short, before = needs_at(layout, state), state
        for rank, rung in enumerate(rungs.eliminating):
            for found in short.found(rung.find):
                facts.append(_fact(layout, start, rank, found))
                state &= ~found.removes
        if state == before:
            break
    return facts, state


def _gather_past_expert(
    layout: Layout, start: State, rungs: Rungs, facts: list[_Fact], state: State
) -> tuple[list[_Fact], State]:
    """Go on from where `_gather` stopped, and go back to it after each wave."""
    for _ in range(_MOST_WAVES_PAST_EXPERT):
        if rungs.singles(layout, state):
            break
        short = ShortNeeds(layout, state)
        waves = (
            [_fact(layout, start, rank, found) for found in rung.find(short)]
            for rank, rung in enumerate(rungs.beyond, len(rungs.eliminating))
        )
        wave = next(filter(None, waves), None)
        if wave is None:
            break
        for fact in wave:
            state &= ~fact.found.removes
        following, state = _gather(layout, start, rungs, state)
        facts = facts + wave + following
    return facts, state


def _fact(layout: Layout, start: State, rank: int, found: Elimination) -> _Fact:
    return _Fact(rank, found, start & layout.meeting_any(found.base) & ~found.allowed)


def _shortest_lists(
    layout: Layout, start: State, rungs: Rungs, facts: list[_Fact], state: State
) -> list[list[_Fact]]:
    """Of the ways to each single: those with the fewest steps, and then the simplest."""
    tracer = _Tracer(facts)
    supports = dict.fromkeys(
        tracer.support((start ^ state) & layout.meeting(need), len(facts))
        for need in layout.needs_in(rungs.singles(layout, state))
    )
    ranked: dict[tuple[int, int], list[list[_Fact]]] = {}
    for support in supports:
        way = _trimmed(layout, start, rungs, [facts[index] for index in sorted(support)])
        ranked.setdefault((len(way), max(fact.rank for fact in way)), []).append(way)
    return ranked[min(ranked)]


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


def _trimmed(layout: Layout, start: State, rungs: Rungs, facts: list[_Fact]) -> list[_Fact]:
    """Drop steps for as long as the rest still lead to a single."""
    for index in reversed(range(len(facts))):
        shorter = facts[:index] + facts[index + 1 :]
        if shorter and rungs.singles(layout, _replay(start, shorter)):
            return _trimmed(layout, start, rungs, shorter)
    return facts


def _replay(state: State, facts: list[_Fact]) -> State:
    """The state after those facts, which stop at one that lacks what it requires."""
    for fact in facts:
        if state & fact.requires:
            break
        state &= ~fact.found.removes
    return state


def _distance(layout: Layout, state: State, single: Need, near: Cell) -> int:
    return distance(layout.only_option(state, single) // layout.size, near, layout.size)
