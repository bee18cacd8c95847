"""What a player can put in a cell, and the moves that change it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.model.grid import Cell, Value

Jotting = Literal["notes", "corners"]  # the two ways to write a value small
JOTTINGS: tuple[Jotting, ...] = "notes", "corners"
PAINTS = range(1, 5)


class Content(NamedTuple):
    """A note says "this cell may be 6", and a corner mark "the 6 is in one of these cells"."""

    value: Value | None = None
    notes: frozenset[Value] = frozenset()
    corners: frozenset[Value] = frozenset()
    paint: int = 0  # one of PAINTS, or none
    # A note that an entry removed keeps its paint here, since it may come back.
    note_paints: frozenset[tuple[Value, int]] = frozenset()
    struck: frozenset[int] = frozenset()  # on a cage's first cell: its sets that are struck off

    def jotted(self, jotting: Jotting) -> frozenset[Value]:
        return self.notes if jotting == "notes" else self.corners

    def with_jotted(self, jotting: Jotting, values: frozenset[Value]) -> "Content":
        """A note that goes takes its paint with it."""
        if jotting == "corners":
            return self._replace(corners=values)
        gone = self.notes - values
        kept = frozenset(pair for pair in self.note_paints if pair[0] not in gone)
        return self._replace(notes=values, note_paints=kept)

    @property
    def painted_notes(self) -> dict[Value, int]:
        return {note: paint for note, paint in sorted(self.note_paints) if note in self.notes}


class Change(NamedTuple):
    cell: Cell
    before: Content
    after: Content


Move = tuple[Change, ...]


class CheckpointMove(tuple[Change, ...]):
    """A move that also sets a checkpoint (`step` 1), or ends the last few (`step` below 0)."""

    step: int

    def __new__(cls, changes: Iterable[Change], step: int) -> "CheckpointMove":
        move = super().__new__(cls, changes)
        move.step = step
        return move


def checkpoints(moves: Sequence[Move]) -> list[int]:
    """For each checkpoint that stands after these moves, how many came before it."""
    standing: list[int] = []
    for turn, move in enumerate(moves):
        if type(move) is CheckpointMove:  # much quicker than isinstance, over a long history
            standing = [*standing, turn] if move.step > 0 else standing[: move.step]
    return standing
