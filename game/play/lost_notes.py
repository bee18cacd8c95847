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
from game.play.moves import Change, CheckpointMove, Content, Jotting, Move, checkpoints


class _Crossing(NamedTuple):
    grid: Grid  # just before the note went
    weighed: frozenset[Value]  # the notes that its cell had then, or had lost


class _Lost(NamedTuple):
    """The notes that one cell has lost."""

    displaced: Mapping[Value, Grid] = {}  # each with the grid just before it went
    crossed_out: Mapping[Value, _Crossing] = {}


class LostNotes:
    def __init__(self, rules: Rules, clues: Grid, jotting: Jotting = "notes") -> None:
        self._rules, self._grid, self._jotting = rules, clues, jotting
        self._lost = dict.fromkeys(range(len(clues)), _Lost())
        self._cells_in_use = 0
        self._read: list[tuple[Move, dict[Cell, _Lost]]] = []  # each with what it replaced

    def after(self, moves: Sequence[Move]) -> "LostNotes":
        """Takes back the moves that have been undone, and reads only those that are new."""
        read, jotting = self._read, self._jotting
        # Moves are only ever cut off or added at the end, so one in common vouches for all before.
        while read and (len(read) > len(moves) or read[-1][0] is not moves[len(read) - 1]):
            move, replaced = read.pop()
            self._lost.update(replaced)
            self._follow(_reverse(move))
        for move in moves[len(read) :]:
            grid, entries = self._grid, self._follow(move)
            if not self._cells_in_use:
                changed = {cell: _Lost() for cell, lost in self._lost.items() if any(lost)}
            elif (turn := self._goes_back_to(move, moves)) is not None:
                changed = {cell: lost for _, old in read[turn:][::-1] for cell, lost in old.items()}
            else:
                changed = {
                    cell: self._lost_by(grid, entries, cell, had, has)
                    for cell, before, after in move
                    if (had := before.jotted(jotting)) != (has := after.jotted(jotting))
                }
            read.append((move, {cell: self._lost[cell] for cell in changed}))
            self._lost.update(changed)
        return self

    def catch_up(self, moves: Sequence[Move], most: int) -> None:
        """Read some of those that are new, so that `after` will not have them all to do at once."""
        self.after(moves[: len(self._read) + most])

    def _goes_back_to(self, move: Move, moves: Sequence[Move]) -> int | None:
        """The turn whose position the next move restores, if that is what it does."""
        turn = len(self._read)
        if isinstance(move, CheckpointMove):
            return max(checkpoints(moves[:turn]), default=None) if move else None
        is_removal = all(after.notes < before.notes for _, before, after in move)
        return turn - 1 if is_removal and turn and moves[turn - 1] == _reverse(move) else None

    def _follow(self, move: Move) -> dict[Cell, Value | None]:
        """Returns the entries that it changes."""
        entries = {cell: after.value for cell, before, after in move if before.value != after.value}
        if entries:
            self._grid = with_values(self._grid, entries.items())
        for _, before, after in move:
            self._cells_in_use += self._is_in_use(after) - self._is_in_use(before)
        return entries

    def _is_in_use(self, content: Content) -> bool:
        return content.value is not None or bool(content.jotted(self._jotting))

    def _lost_by(
        self,
        grid: Grid,
        entries: dict[Cell, Value | None],
        cell: Cell,
        before: frozenset[Value],
        after: frozenset[Value],
    ) -> _Lost:
        lost, gone = self._lost[cell], before - after
        displaced = {note: then for note, then in lost.displaced.items() if note not in after}
        crossed_out = {note: then for note, then in lost.crossed_out.items() if note not in after}
        repeating = self._rules.pieces.repeating(self._grid, cell) if entries else set()
        if entries.get(cell) is not None or (gone and gone <= repeating.union(entries.values())):
            displaced.update(dict.fromkeys(gone, grid))
        elif gone and not after:
            displaced.clear()
        elif not entries:
            weighed = before.union(after, displaced, crossed_out)
            # Only the game writes several notes at once in a bare cell: all that it can still take.
            if not before and len(after) > 1:
                weighed = frozenset(self._rules.values)
                gone = weighed - after
            crossed_out = dict.fromkeys(gone, _Crossing(grid, weighed)) | crossed_out
        return _Lost(displaced, crossed_out)

    def not_crossed_out(self, cell: Cell, values: Iterable[Value]) -> frozenset[Value]:
        """A note that broke a rule when it went does not count: that entry may have gone too."""
        candidates = cache(lambda grid: self._rules.candidates(grid, cell))
        crossed_out = self._lost[cell].crossed_out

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
            for cell, lost in self._lost.items()
            if lost.displaced and grid[cell] is None
        }


def _reverse(move: Move) -> Move:
    return tuple(Change(cell, after, before) for cell, before, after in move)
