"""Why a wrong colour is wrong: a clash, or a few forced cells and then a dead end."""

from typing import NamedTuple

from game.model.constraint import Constraint
from game.model.grid import Cell, WholePlacement
from game.model.message import Argument, At, Colour, Message, say
from game.model.step import Marks, Page
from game.solving.colour.layout import Layout, Need, Option
from game.solving.colour.narrowing import ruled_out
from game.solving.colour.scene import Scene

_MOST_FORCED = 4


class _Trial(NamedTuple):
    option: Option
    need: Need  # which had no other option
    causes: frozenset[int]  # the indices of the moves that lead to it, and its own


def refute(scene: Scene, cell: Cell, colour: int) -> tuple[Page, ...]:
    at, piece = At(cell, scene.layout.size), Colour(colour)
    for unit in scene.layout.rules.units_of[cell]:
        holder = scene.holder(unit, colour)
        if holder is not None:
            other = At(holder, scene.layout.size)
            clash = say("colour.refute.clash", unit=unit, colour=piece, other=other, cell=at)
            marks = Marks((unit,), targets=(cell,), witnesses=(holder,), trials=((cell, colour),))
            return (Page((clash,), marks),)
    story = _WhatIf(scene, cell, colour).dead_end()
    return _pages(scene.layout, *story) if story else ()


class _WhatIf:
    """Follows the singles that come after a trial, remembering what each one rests on."""

    def __init__(self, scene: Scene, cell: Cell, colour: int) -> None:
        self._layout = scene.layout
        self._start = self._state = scene.start
        self._moves: list[_Trial] = []
        self._ruled_out_by: dict[Option, frozenset[int]] = {}
        self._broken: list[tuple[frozenset[int], Constraint]] = []
        self._play(scene.layout.option(cell, colour), cell, frozenset())

    def dead_end(self) -> tuple[list[_Trial], Need | Constraint] | None:
        """The trial and the forced moves that leave a need or a constraint unmet, and which."""
        layout = self._layout
        for _ in range(_MOST_FORCED + 1):
            ends: list[tuple[frozenset[int], Need | Constraint]] = [*self._broken]
            ends += self._shortest_first(0, _MOST_FORCED + 1)
            if ends:
                causes, dead = min(ends, key=lambda end: len(end[0]))
                return [self._moves[index] for index in sorted(causes | {0})], dead
            for causes, need in self._shortest_first(1, _MOST_FORCED):
                for option in layout.options(self._state, need):
                    self._play(option, need, causes)
        return None

    def _shortest_first(self, options: int, most_moves: int) -> list[tuple[frozenset[int], Need]]:
        """The needs with at most so many options, for reasons that take few enough moves."""
        needs = self._layout.needs_in(self._layout.at_most(options, self._state))
        traced = [(self._causes(need), need) for need in needs]
        short = [(causes, need) for causes, need in traced if len(causes | {0}) <= most_moves]
        return sorted(short, key=lambda entry: len(entry[0]))

    def _causes(self, need: Need) -> frozenset[int]:
        options = self._layout.options(self._start, need)
        return frozenset().union(*(self._ruled_out_by.get(option, ()) for option in options))

    def _play(self, option: Option, need: Need, causes: frozenset[int]) -> None:
        causes |= {len(self._moves)}
        self._moves.append(_Trial(option, need, causes))
        for met in self._layout.needs_met_by(option):
            for rival in self._layout.options(self._state, met):
                self._ruled_out_by[rival] = causes
        changed = self._state & ~self._layout.after(option)
        self._state ^= changed
        for constraint in self._layout.rules.constraints:
            if changed & self._layout.about(constraint.cells):
                self._heed(constraint, causes)

    def _heed(self, constraint: Constraint, causes: frozenset[int]) -> None:
        """What it rules out rests on every move that has touched its cells."""
        causes = causes.union(*map(self._causes, constraint.cells))
        wrong = ruled_out(self._layout, self._state, constraint)
        if wrong is not None:
            self._ruled_out_by |= dict.fromkeys(self._layout.options_in(wrong), causes)
            self._state ^= wrong
        elif len(causes) <= _MOST_FORCED + 1:
            self._broken.append((causes, constraint))


def _pages(layout: Layout, moves: list[_Trial], dead: Need | Constraint) -> tuple[Page, ...]:
    trials = tuple(layout.placement(move.option) for move in moves)
    cell, colour = trials[0]
    words: dict[str, Argument] = {"cell": At(cell, layout.size), "colour": Colour(colour)}
    pages = [_forced(layout, moves[i].need, trials[: i + 1]) for i in range(1, len(moves))]
    claim, marks = _impossible(layout, dead)
    pages.append(Page((claim, say("colour.refute.so", **words)), marks._replace(trials=trials)))
    opening = (say("colour.refute.suppose", **words), *pages[0].paragraphs)
    return (Page(opening, pages[0].marks), *pages[1:])


def _forced(layout: Layout, need: Need, trials: tuple[WholePlacement, ...]) -> Page:
    cell, colour = trials[-1]
    words: dict[str, Argument] = {"cell": At(cell, layout.size), "colour": Colour(colour)}
    if need < layout.cells:
        claim, units = say("colour.refute.only_colour", **words), layout.rules.units_of[cell]
    else:
        unit, _ = layout.unit_and_colour(need)
        claim, units = say("colour.refute.only_place", unit=unit, **words), (unit,)
    heeded = layout.rules.constraints_of(cell)
    return Page((claim,), Marks(units, targets=(cell,), trials=trials, constraints=heeded))


def _impossible(layout: Layout, need: Need | Constraint) -> tuple[Message, Marks]:
    if isinstance(need, Constraint):
        return say("colour.refute.unmet", rule=need.name(layout.size)), Marks(constraints=(need,))
    if need < layout.cells:
        claim = say("colour.refute.no_colour", cell=At(need, layout.size))
        return claim, Marks(units=layout.rules.units_of[need], crossed=(need,))
    unit, colour = layout.unit_and_colour(need)
    claim = say("colour.refute.no_place", unit=unit, colour=Colour(colour))
    return claim, Marks(broken=(unit,), tray=(colour,))
