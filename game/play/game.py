"""A game in progress. Its history is a list of moves and a cursor; a move is its changes."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from game.model.grid import Cell, Grid, Placement, Value, blanks, with_values
from game.model.puzzle import Deal
from game.play.clock import Clock
from game.play.lost_notes import LostNotes
from game.play.moves import JOTTINGS, Change, CheckpointMove, Content, Jotting, Move, checkpoints

Outcome = Literal["playing", "won", "revealed"]
_MOVES_STUDIED = 100  # a few milliseconds' worth


def new_id() -> str:
    return os.urandom(6).hex()


class Game:
    """Clues take no entry or note, and nothing changes once the game is over.

    Each method that edits the board makes at most one move, and says whether it made one.
    """

    def __init__(self, deal: Deal, daily: str | None = None) -> None:
        self.id = new_id()
        self.deal = deal
        self.rules = deal.puzzle.rules
        self.clues = deal.puzzle.clues
        self.name = ""
        self.daily = daily  # the ISO date whose daily puzzle this is
        self.practising: str | None = None  # the technique that it was dealt for
        self.limits: Mapping[str, int] = {}  # those of the `Variety` that it was dealt with
        self.started = self.last_played = time.time()
        self.clock = Clock()
        self.hints = 0
        self.outcome: Outcome = "playing"
        self.moves: list[Move] = []
        self.cursor = 0  # the moves before it are on the board; the rest can be redone
        self.cells = [Content(clue) for clue in self.clues]
        self._lost = {each: LostNotes(self.rules, self.clues, each) for each in JOTTINGS}

    @property
    def grid(self) -> Grid:
        """Clues and entries."""
        return tuple(content.value for content in self.cells)

    @property
    def fixed(self) -> Grid:
        """What the player cannot change."""
        return self.clues

    @property
    def is_over(self) -> bool:
        return self.outcome != "playing"

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.is_over

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves) and not self.is_over

    def wrong_entries(self) -> list[Cell]:
        """An open task has no one solution for an entry to differ from."""
        solution = self.grid if self.deal.is_open else self.deal.solution
        return [cell for cell, value in enumerate(self.grid) if value not in (None, solution[cell])]

    def enter(self, cell: Cell, value: Value, tidy: bool = False) -> bool:
        """With `tidy`, the same move removes the notes that the value rules out."""
        parts = self.rules.placing(cell, value)
        fits = (self.clues[at] is None and self.rules.takes(at, part) for at, part in parts.items())
        return cell in parts and all(fits) and self._place(parts, tidy)

    def clear(self, cells: Iterable[Cell]) -> bool:
        """An entry gives back what it displaced; a blank loses its notes and corner marks."""
        return self._place(dict.fromkeys(cell for cell in cells if self.clues[cell] is None))

    def swap(self, first: Cell, second: Cell, tidy: bool = False) -> bool:
        """Exchange two entries, or move one to a blank."""
        one, other = self.cells[first].value, self.cells[second].value
        if one == other or (self.clues[first], self.clues[second]) != (None, None):
            return False
        return self._place({first: other, second: one}, tidy)

    def restart(self) -> bool:
        """Empty the board, as a move that can be undone."""
        return self._move(dict(enumerate(map(Content, self.clues))), -self.checkpoints)

    def toggle_notes(self, cells: Iterable[Cell], value: Value, jotting: Jotting = "notes") -> bool:
        """Jot a value in each of the blanks; or, if they all have it, take it from them."""
        if value not in self.rules.values:
            return False
        halves = (self.rules.cell_for(cell, value) for cell in cells)
        old = {at: self.cells[at].jotted(jotting) for at in halves if self.cells[at].value is None}
        if all(value in each for each in old.values()):
            return self._jot(jotting, {cell: each - {value} for cell, each in old.items()})
        return self._jot(jotting, {cell: each | {value} for cell, each in old.items()})

    def wipe(self, cells: Iterable[Cell], jotting: Jotting) -> bool:
        """Take away their notes or their corner marks, and leave the rest."""
        return self._jot(jotting, dict.fromkeys(cells, frozenset()))

    def full_notes(self, cells: Iterable[Cell]) -> dict[Cell, frozenset[Value]]:
        """For each of these blanks, the values that break no rule and have not been crossed out."""
        grid, lost = self.grid, self._lost_notes()
        return {
            cell: lost.not_crossed_out(cell, self.rules.candidates(grid, cell)) for cell in cells
        }

    def fill_notes(self, cells: Iterable[Cell] | None = None) -> bool:
        """Give every blank its full notes.

        Given `cells`, only those are filled, and what was crossed out of them comes back.
        """
        grid = self.grid
        if cells is None:
            notes = self.full_notes(blanks(grid))
        else:
            cells = [cell for cell in cells if grid[cell] is None]
            notes = {cell: frozenset(self.rules.candidates(grid, cell)) for cell in cells}
        return self._jot("notes", notes)

    def cross_out(self, options: Iterable[Placement]) -> bool:
        """Take values out of the notes of blanks."""
        notes = {cell: self.cells[cell].notes for cell in blanks(self.grid)}
        for cell, value in options:
            notes[cell] -= {value}
        return self._jot("notes", notes)

    def paint(self, cells: Iterable[Cell], paint: int, note: Value | None = None) -> bool:
        """Paint the cells, or this note in those that have it. If all are so, take it off."""
        if note is None:
            old = {cell: self.cells[cell] for cell in cells}
            paint = 0 if all(each.paint == paint for each in old.values()) else paint
            return self._move({cell: each._replace(paint=paint) for cell, each in old.items()})
        old = {cell: self.cells[cell] for cell in cells if note in self.cells[cell].notes}
        all_have_it = all((note, paint) in each.note_paints for each in old.values())
        new = {} if all_have_it else {note: paint}

        def repainted(content: Content) -> Content:
            others = {value: its for value, its in content.note_paints if value != note}
            return content._replace(note_paints=frozenset((others | new).items()))

        return self._move({cell: repainted(each) for cell, each in old.items()})

    def clear_paint(self, cells: Iterable[Cell] | None = None) -> bool:
        """From these cells and their notes, or from the whole board."""
        cells = range(len(self.cells)) if cells is None else cells
        return self._move(
            {cell: self.cells[cell]._replace(paint=0, note_paints=frozenset()) for cell in cells}
        )

    def toggle_set(self, cell: Cell, index: int) -> bool:
        """Strike off a set of the cage that starts at the cell, or bring it back."""
        content = self.cells[cell]
        return self._move({cell: content._replace(struck=content.struck ^ {index})})

    @property
    def checkpoints(self) -> int:
        """How many stand. The methods below act on the last."""
        return len(checkpoints(self.moves[: self.cursor]))

    def at_checkpoint(self) -> list[Content]:
        """The board as it was then; or as it is, if there is no checkpoint."""
        cells, made = list(self.cells), self.moves[: self.cursor]
        for move in reversed(made[max(checkpoints(made), default=len(made)) :]):
            for cell, before, _ in move:
                cells[cell] = before
        return cells

    def set_checkpoint(self) -> bool:
        return self._move({}, 1)

    def go_back_to_checkpoint(self) -> bool:
        """The checkpoint ends with that."""
        return self.checkpoints > 0 and self._move(dict(enumerate(self.at_checkpoint())), -1)

    def drop_checkpoint(self) -> bool:
        """Keep all that was done since."""
        return self.checkpoints > 0 and self._move({}, -1)

    def finish(self) -> bool:
        """Fill in the solution, as the move that wins."""
        return self._move(dict(enumerate(map(Content, self.deal.solution))))

    def go_back_to_correct(self) -> bool:
        """Return to the last position with no wrong entry, as a move that can be undone."""
        cells, wrong = list(self.cells), set(self.wrong_entries())
        for move in reversed(self.moves[: self.cursor]):
            if not wrong:
                break
            for cell, before, _ in move:
                cells[cell] = before
                wrong.discard(cell)
                if before.value not in (None, self.deal.solution[cell]):
                    wrong.add(cell)
        return self._move(dict(enumerate(cells)))

    def reveal(self) -> bool:
        """Fill in the solution. The game is over, and does not count as won."""
        if not self.finish():
            return False
        self.outcome = "revealed"
        return True

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self.cursor -= 1
        for cell, before, _ in self.moves[self.cursor]:
            self.cells[cell] = before
        self.last_played = time.time()
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        for cell, _, after in self.moves[self.cursor]:
            self.cells[cell] = after
        self.cursor += 1
        self.last_played = time.time()
        if self.rules.is_solved(self.grid):
            self.outcome = "won"
        return True

    def study_history(self) -> None:
        """A little at a time: all of a long game that was resumed would stall its first move."""
        for lost in self._lost.values():
            lost.after(self.moves[: self.cursor], _MOVES_STUDIED)

    def _lost_notes(self, jotting: Jotting = "notes") -> LostNotes:
        return self._lost[jotting].after(self.moves[: self.cursor])

    def _jot(self, jotting: Jotting, values: Mapping[Cell, frozenset[Value]]) -> bool:
        cells = self.cells
        return self._move({at: cells[at].with_jotted(jotting, each) for at, each in values.items()})

    def _place(self, values: Mapping[Cell, Value | None], tidy: bool = False) -> bool:
        grid, cells = with_values(self.grid, values.items()), self.cells
        contents: dict[Cell, Content] = {}
        for cell, value in values.items():
            is_wiped = value is None and cells[cell].value is None
            old = cells[cell].with_jotted("notes", frozenset()) if is_wiped else cells[cell]
            contents[cell] = old._replace(value=value, notes=frozenset(), corners=frozenset())
        is_replacing = any(cells[cell].value not in (None, value) for cell, value in values.items())
        for jotting in JOTTINGS if is_replacing else ():
            for cell, returning in self._lost_notes(jotting).returning(grid).items():
                if cell not in values or not cells[cell].jotted(jotting):
                    content = contents.get(cell, cells[cell])
                    jotted = content.jotted(jotting) | returning
                    contents[cell] = content.with_jotted(jotting, jotted)
        for cell, gone in self._ruled_out(values) if tidy else ():
            content = contents.get(cell, cells[cell])
            notes, corners = content.notes - gone, content.corners - gone
            contents[cell] = content._replace(notes=notes, corners=corners)
        return self._move(contents)

    def _ruled_out(self, values: Mapping[Cell, Value | None]) -> Iterator[tuple[Cell, set[Value]]]:
        """What these entries keep out of other cells: their values, and halves of used pairs."""
        before, repeating = self.grid, self.rules.pieces.repeating
        grid = with_values(before, values.items())
        for cell, value in values.items():
            if value is not None:
                yield from ((other, {value}) for other in self.rules.shut_out(grid, cell))
        for cell in blanks(grid):
            if halves := repeating(grid, cell) - repeating(before, cell):
                yield cell, halves

    def _move(self, contents: Mapping[Cell, Content], step: int = 0) -> bool:
        """`step` is that of a `CheckpointMove`."""
        move = tuple(
            Change(cell, self.cells[cell], after)
            for cell, after in contents.items()
            if self.clues[cell] in (None, after.value) and after != self.cells[cell]
        )
        if not (move or step) or self.is_over:
            return False
        self.moves[self.cursor :] = [CheckpointMove(move, step) if step else move]
        self.redo()
        return True
