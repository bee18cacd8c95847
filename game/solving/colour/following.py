"""Following a trial through the singles that it forces, to a dead end."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from game.model.constraint import Constraint, Masks
from game.solving.colour.layout import Layout, Need, Option, State
from game.solving.colour.narrowing import ruled_out


class Reason(NamedTuple):
    """Why some options are gone."""

    turns: frozenset[int] = frozenset()  # every move that leads to it
    direct: frozenset[int] = frozenset()  # those that rule one out with no move between
    constraints: frozenset[Constraint] = frozenset()  # those that it takes

    def joined(self, *others: "Reason") -> "Reason":
        turns, direct, constraints = self
        for other in others:
            turns |= other.turns
            direct |= other.direct
            constraints |= other.constraints
        return Reason(turns, direct, constraints)


class Move(NamedTuple):
    turn: int
    option: Option
    need: Need  # which had no other option; for the trial, its cell
    reason: Reason

    @property
    def as_reason(self) -> Reason:
        return Reason(self.reason.turns | {self.turn}, frozenset([self.turn]))


class DeadEnd(NamedTuple):
    """The trial and the forced moves that leave a need or a constraint unmet."""

    moves: list[Move]
    unmet: Need | Constraint
    reason: Reason
    masks: Masks = ()  # what that reason leaves for the cells of a constraint


def dead_end(layout: Layout, state: State, trial: Option, most_forced: int) -> DeadEnd | None:
    """With only the moves that it rests on."""
    return _Follower(layout, state, trial, most_forced).dead_end()


class _Follower:
    def __init__(self, layout: Layout, state: State, trial: Option, most_forced: int) -> None:
        self._layout, self._most_forced = layout, most_forced
        self._start = self._state = state
        self._moves: list[Move] = []
        self._gone: dict[Option, Reason] = {}
        self._broken: list[tuple[Reason, Constraint, Masks]] = []
        self._play(trial, layout.placement(trial)[0], Reason())

    def dead_end(self) -> DeadEnd | None:
        for _ in range(self._most_forced + 1):
            ends: list[tuple[Reason, Need | Constraint, Masks]] = [*self._broken]
            ends += ((*end, ()) for end in self._shortest_first(0, self._most_forced + 1))
            if ends:
                reason, unmet, masks = min(ends, key=lambda end: _length(end[0]))
                moves = [self._moves[turn] for turn in sorted(reason.turns | {0})]
                return DeadEnd(moves, unmet, reason, masks)
            forced = self._shortest_first(1, self._most_forced)
            if not forced:
                break
            for reason, need in forced:
                for option in self._layout.options(self._state, need):
                    self._play(option, need, reason)
        return None

    def _shortest_first(self, options: int, most_moves: int) -> list[tuple[Reason, Need]]:
        """The needs with at most so many options, for reasons that take few enough moves."""
        needs = self._layout.needs_in(self._layout.at_most(options, self._state))
        traced = [(self._reason(need), need) for need in needs]
        short = [entry for entry in traced if len(entry[0].turns | {0}) <= most_moves]
        return sorted(short, key=lambda entry: _length(entry[0]))

    def _reason(self, need: Need) -> Reason:
        return Reason().joined(*self._causes([need]))

    def _causes(self, needs: Iterable[Need]) -> dict[Reason, list[Option]]:
        """What the needs have lost. A move that is told anyway is plainer than a constraint."""
        layout = self._layout
        options = (option for need in needs for option in layout.options(self._start, need))
        gone = {option: self._gone[option] for option in options if option in self._gone}
        told = [self._moves[turn] for turn in sorted(Reason().joined(*gone.values()).turns | {0})]
        causes: dict[Reason, list[Option]] = {}
        for option, reason in gone.items():
            cell = layout.placement(option)[0]
            plainer = [move for move in told if layout.placement(move.option)[0] == cell]
            if reason.constraints:
                plainer += (m for m in told if not layout.after(m.option) & layout.bits_of(option))
            if all(option != move.option for move in told):
                causes.setdefault(plainer[0].as_reason if plainer else reason, []).append(option)
        return causes

    def _play(self, option: Option, need: Need, reason: Reason) -> None:
        self._moves.append(move := Move(len(self._moves), option, need, reason))
        changed = self._state & ~self._layout.after(option)
        self._gone |= dict.fromkeys(self._layout.options_in(changed), move.as_reason)
        self._state ^= changed
        for constraint in self._layout.rules.constraints:
            if changed & self._layout.about(constraint.cells):
                self._heed(constraint)

    def _heed(self, constraint: Constraint) -> None:
        layout, cells = self._layout, constraint.cells
        wrong = ruled_out(layout, self._state, constraint)
        if wrong == 0:
            return
        causes, narrow = self._causes(cells), cache(constraint.narrow)

        def left_by(reasons: Iterable[Reason]) -> Masks:
            masks = dict(zip(cells, layout.masks(self._start, cells), strict=True))
            for cell, colour in (layout.placement(o) for each in reasons for o in causes[each]):
                masks[cell] ^= 1 << colour - 1
            return tuple(masks.values())

        def traced(is_shown: Callable[[Masks], bool]) -> tuple[Reason, Masks]:
            """Without each cause that it can spare. Those that cite a constraint go first."""
            kept = set(causes)
            for cause in sorted(causes, key=lambda each: _length(each)[::-1], reverse=True):
                if is_shown(narrow(left_by(kept - {cause}))):
                    kept.remove(cause)
            return Reason(constraints=frozenset([constraint])).joined(*kept), left_by(kept)

        def why_gone(option: Option) -> Reason:
            cell, colour = layout.placement(option)
            return traced(lambda masks: not masks[cells.index(cell)] >> colour - 1 & 1)[0]

        if wrong is None:
            reason, masks = traced(lambda masks: not all(masks))
            if len(reason.turns | {0}) <= self._most_forced + 1:
                self._broken.append((reason, constraint, masks))
        else:
            self._gone |= {option: why_gone(option) for option in layout.options_in(wrong)}
            self._state ^= wrong


def _length(reason: Reason) -> tuple[int, int]:
    return len(reason.turns | {0}), len(reason.constraints)
