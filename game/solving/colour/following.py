"""Following a trial through the singles that it forces, to a dead end."""

from typing import NamedTuple

from game.model.constraint import Constraint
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


class DeadEnd(NamedTuple):
    """The trial and the forced moves that leave a need or a constraint unmet."""

    moves: list[Move]
    unmet: Need | Constraint
    reason: Reason


def dead_end(layout: Layout, state: State, trial: Option, most_forced: int) -> DeadEnd | None:
    """With only the moves that it rests on."""
    return _Follower(layout, state, trial, most_forced).dead_end()


class _Follower:
    def __init__(self, layout: Layout, state: State, trial: Option, most_forced: int) -> None:
        self._layout, self._most_forced = layout, most_forced
        self._start = self._state = state
        self._moves: list[Move] = []
        self._gone: dict[Option, Reason] = {}
        self._broken: list[tuple[Reason, Constraint]] = []
        self._play(trial, layout.placement(trial)[0], Reason())

    def dead_end(self) -> DeadEnd | None:
        for _ in range(self._most_forced + 1):
            ends: list[tuple[Reason, Need | Constraint]] = [*self._broken]
            ends += self._shortest_first(0, self._most_forced + 1)
            if ends:
                reason, unmet = min(ends, key=lambda end: len(end[0].turns))
                moves = [self._moves[turn] for turn in sorted(reason.turns | {0})]
                return DeadEnd(moves, unmet, reason)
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
        return sorted(short, key=lambda entry: len(entry[0].turns))

    def _reason(self, need: Need) -> Reason:
        options = self._layout.options(self._start, need)
        return Reason().joined(*(self._gone[option] for option in options if option in self._gone))

    def _play(self, option: Option, need: Need, reason: Reason) -> None:
        turn = len(self._moves)
        self._moves.append(Move(turn, option, need, reason))
        by_this = Reason(reason.turns | {turn}, frozenset([turn]))
        changed = self._state & ~self._layout.after(option)
        self._gone |= dict.fromkeys(self._layout.options_in(changed), by_this)
        self._state ^= changed
        for constraint in self._layout.rules.constraints:
            if changed & self._layout.about(constraint.cells):
                self._heed(constraint, by_this)

    def _heed(self, constraint: Constraint, latest: Reason) -> None:
        """What it rules out rests on every move that has touched its cells."""
        reason = latest._replace(constraints=frozenset([constraint]))
        reason = reason.joined(*map(self._reason, constraint.cells))
        wrong = ruled_out(self._layout, self._state, constraint)
        if wrong is not None:
            self._gone |= dict.fromkeys(self._layout.options_in(wrong), reason)
            self._state ^= wrong
        elif len(reason.turns) <= self._most_forced + 1:
            self._broken.append((reason, constraint))
