"""What became of the notes that have gone. It is read from the moves, so a save needs nothing more.

- A note is *displaced* by an entry: one in its own cell, or one that rules it out.
- A note is *crossed out* by a move that changes no entry and leaves its cell some other note, if
  the cell's notes were full. Taking one from a few that were jotted says nothing about the cell.
- Wiping a cell's notes is neither, and an empty board starts afresh.
- Going back to a checkpoint, or taking away a note that was just jotted, leaves no trace.

Corner marks are displaced in the same way.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value, with_values
from game.model.rules import Rules
from game.play.moves import Change, CheckpointMove, Content, Jotting, Move

_KEPT_EVERY = 500  # moves. To keep every position of a long game would make the collector stall.


class _Crossing(NamedTuple):
    grid: Grid  # just before the note went
    weighed: frozenset[Value]  # the notes that its cell had then, or had lost


class _Lost(NamedTuple):
    """The notes that one cell has lost."""

    displaced: Mapping[Value, Grid] = {}  # each with the grid just before it went
    crossed_out: Mapping[Value, _Crossing] = {}


class _Position(NamedTuple):
    """After `turn` moves, of which `move` was the last."""

    grid: Grid
    turn: int = 0
    move: Move = ()
    cells_in_use: int = 0
    lost: Mapping[Cell, _Lost] = {}
    lost_before: Mapping[Cell, _Lost] = {}  # that move
    at_checkpoints: tuple[Mapping[Cell, _Lost], ...] = ()

    def is_in(self, moves: Sequence[Move]) -> bool:
        """Moves are only ever cut off or added at the end, so one vouches for all before it."""
        return not self.turn or (self.turn <= len(moves) and moves[self.turn - 1] is self.move)


class LostNotes:
    def __init__(self, rules: Rules, clues: Grid, jotting: Jotting) -> None:
        self._rules, self._jotting = rules, jotting
        self._kept = [_Position(clues)]  # a few to go on from after an undo, and then the latest

    def after(self, moves: Sequence[Move], most: int | None = None) -> "LostNotes":
        """Forgets the moves that have been undone, and reads those that are new, up to `most`."""
        kept = self._kept
        while not kept[-1].is_in(moves):
            kept.pop()
        for move in moves[kept[-1].turn :][:most]:
            old = kept.pop() if kept[-1].turn % _KEPT_EVERY else kept[-1]
            kept.append(self._following(old, move))
        return self

    def _following(self, old: _Position, move: Move) -> _Position:
        entries = {cell: after.value for cell, before, after in move if before.value != after.value}
        grid = with_values(old.grid, entries.items()) if entries else old.grid
        in_use = old.cells_in_use
        for _, before, after in move:
            in_use += self._is_in_use(after) - self._is_in_use(before)
        lost = _restored(old, move) if in_use else {}
        if lost is None:
            lost = dict(old.lost)
            for cell, before, after in move:
                if (had := before.jotted(self._jotting)) != (has := after.jotted(self._jotting)):
                    lost[cell] = self._lost_by(old, grid, entries, cell, had, has)
        standing = old.at_checkpoints
        if isinstance(move, CheckpointMove):
            standing = (*standing, old.lost) if move.step > 0 else standing[: move.step]
        return _Position(grid, old.turn + 1, move, in_use, lost, old.lost, standing)

    def _is_in_use(self, content: Content) -> bool:
        return content.value is not None or bool(content.jotted(self._jotting))

    def _lost_by(
        self,
        old: _Position,
        grid: Grid,
        entries: dict[Cell, Value | None],
        cell: Cell,
        before: frozenset[Value],
        after: frozenset[Value],
    ) -> _Lost:
        lost, gone = old.lost.get(cell, _Lost()), before - after
        displaced = {note: then for note, then in lost.displaced.items() if note not in after}
        crossed_out = {note: then for note, then in lost.crossed_out.items() if note not in after}
        repeating = self._rules.pieces.repeating(grid, cell) if entries else set()
        if entries.get(cell) is not None or (gone and gone <= repeating.union(entries.values())):
            displaced.update(dict.fromkeys(gone, old.grid))
        elif gone and not after:
            displaced.clear()
        elif not entries:
            weighed = before.union(after, displaced, crossed_out)
            # Only the game writes several notes at once in a bare cell: all that it can still take.
            if not before and len(after) > 1:
                weighed = frozenset(self._rules.values)
                gone = weighed - after
            crossed_out = dict.fromkeys(gone, _Crossing(old.grid, weighed)) | crossed_out
        return _Lost(displaced, crossed_out)

    def not_crossed_out(self, cell: Cell, values: Iterable[Value]) -> frozenset[Value]:
        """A note that broke a rule when it went does not count: that entry may have gone too."""
        candidates = cache(lambda grid: self._rules.candidates(grid, cell))
        crossed_out = self._kept[-1].lost.get(cell, _Lost()).crossed_out

        def counts(value: Value) -> bool:
            grid, weighed = crossed_out[value]
            return value in candidates(grid) and candidates(grid) <= weighed

        return frozenset(value for value in values if value not in crossed_out or not counts(value))

    def returning(self, grid: Grid) -> dict[Cell, frozenset[Value]]:
        """The displaced notes of each blank that no entry made since then keeps out."""
        shut_out = cache(lambda cell: self._rules.shut_out(grid, cell))
        repeating = self._rules.pieces.repeating
        holding = defaultdict(list)
        for cell, value in enumerate(grid):
            holding[value].append(cell)
        return {
            cell: frozenset(
                note
                for note, then in lost.displaced.items()
                if note not in repeating(grid, cell) - repeating(then, cell)
                and not any(
                    then[other] != note and cell in shut_out(other) for other in holding[note]
                )
            )
            for cell, lost in self._kept[-1].lost.items()
            if lost.displaced and grid[cell] is None
        }


def _restored(old: _Position, move: Move) -> Mapping[Cell, _Lost] | None:
    """What was lost in the position that the move goes back to, if that is what it does."""
    if isinstance(move, CheckpointMove):
        return old.at_checkpoints[-1] if move and old.at_checkpoints else None
    if not all(after.notes < before.notes for _, before, after in move):
        return None
    reverse = tuple(Change(cell, after, before) for cell, before, after in move)
    return old.lost_before if reverse == old.move else None
