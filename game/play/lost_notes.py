"""What became of the notes that have gone. It is read from the moves, so a save needs nothing more.

- A note is *displaced* by an entry: one in its own cell, or one that rules it out.
- A note is *crossed out* by a move that changes no entry and leaves its cell some other note.
- Wiping a cell's notes is neither, and an empty board starts afresh.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value, with_values
from game.model.rules import Rules

_Content = tuple[Value | None, frozenset[Value]]
_Move = Sequence[tuple[Cell, _Content, _Content]]


class _Lost(NamedTuple):
    """The notes that one cell has lost, each with the grid just before it went."""

    displaced: Mapping[Value, Grid] = {}
    crossed_out: Mapping[Value, Grid] = {}


class LostNotes:
    def __init__(self, rules: Rules, clues: Grid) -> None:
        self._rules, self._grid = rules, clues
        self._lost = dict.fromkeys(range(len(clues)), _Lost())
        self._cells_in_use = 0
        self._read: list[tuple[_Move, dict[Cell, _Lost]]] = []  # each with what it replaced

    def after(self, moves: Sequence[_Move]) -> "LostNotes":
        """Takes back the moves that have been undone, and reads only those that are new."""
        read = self._read
        # Moves are only ever cut off or added at the end, so one in common vouches for all before.
        while read and (len(read) > len(moves) or read[-1][0] is not moves[len(read) - 1]):
            move, replaced = read.pop()
            self._lost.update(replaced)
            self._follow([(cell, after, before) for cell, before, after in move])
        for move in moves[len(read) :]:
            grid, entries = self._grid, self._follow(move)
            changed = {
                cell: self._lost_by(grid, entries, cell, before[1], after[1])
                for cell, before, after in move
                if before[1] != after[1]
            }
            if not self._cells_in_use:
                changed = {cell: _Lost() for cell, lost in self._lost.items() if any(lost)}
            read.append((move, {cell: self._lost[cell] for cell in changed}))
            self._lost.update(changed)
        return self

    def _follow(self, move: _Move) -> dict[Cell, Value | None]:
        """Returns the entries that it changes."""
        entries = {cell: after[0] for cell, before, after in move if before[0] != after[0]}
        if entries:
            self._grid = with_values(self._grid, entries.items())
        for _, before, after in move:
            self._cells_in_use += _is_in_use(after) - _is_in_use(before)
        return entries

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
        if entries.get(cell) is not None or (gone and gone <= set(entries.values())):
            displaced.update(dict.fromkeys(gone, grid))
        elif gone and not after:
            displaced.clear()
        elif not entries:
            # Only the game writes several notes at once in a bare cell: all that it can still take.
            for note in set(self._rules.values) - after if not before and len(after) > 1 else gone:
                crossed_out.setdefault(note, grid)
        return _Lost(displaced, crossed_out)

    def not_crossed_out(self, cell: Cell, values: Iterable[Value]) -> frozenset[Value]:
        """A note that broke a rule when it went does not count: that entry may have gone too."""
        crossed_out = self._lost[cell].crossed_out
        candidates = cache(self._rules.candidates)
        return frozenset(
            value
            for value in values
            if value not in crossed_out or value not in candidates(crossed_out[value], cell)
        )

    def returning(self, grid: Grid) -> dict[Cell, frozenset[Value]]:
        """The displaced notes of each blank that no entry made since then keeps out."""
        shut_out = cache(lambda cell: self._rules.shut_out(grid, cell))
        holding = defaultdict(list)
        for cell, value in enumerate(grid):
            holding[value].append(cell)
        return {
            cell: frozenset(
                note
                for note, then in lost.displaced.items()
                if not any(
                    then[other] != note and cell in shut_out(other) for other in holding[note]
                )
            )
            for cell, lost in self._lost.items()
            if lost.displaced and grid[cell] is None
        }


def _is_in_use(content: _Content) -> bool:
    return content[0] is not None or bool(content[1])
