"""A game in progress. Its history is a list of moves and a cursor; a move is its changes."""

import os
import time
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game.model.grid import Cell, Grid, Placement, Value, blanks, with_values
from game.model.puzzle import Deal
from game.play.clock import Clock
from game.play.lost_notes import LostNotes

Outcome = Literal["playing", "won", "revealed"]


class Content(NamedTuple):
    """What a player has put in a cell."""

    value: Value | None = None
    notes: frozenset[Value] = frozenset()


class Change(NamedTuple):
    cell: Cell
    before: Content
    after: Content


Move = tuple[Change, ...]
EMPTY = Content()


def new_id() -> str:
    return os.urandom(6).hex()


class Game:
    """Clues never change, and nothing changes once the game is over.

    Each method that edits the board makes at most one move, and says whether it made one.
    """

    def __init__(self, deal: Deal, daily: str | None = None) -> None:
        self.id = new_id()
        self.deal = deal
        self.rules = deal.puzzle.rules
        self.clues = deal.puzzle.clues
        self.name = ""
        self.daily = daily  # the ISO date whose daily puzzle this is
        self.started = self.last_played = time.time()
        self.clock = Clock()
        self.hints = 0
        self.outcome: Outcome = "playing"
        self.moves: list[Move] = []
        self.cursor = 0  # the moves before it are on the board; the rest can be redone
        self.cells = [Content(clue) for clue in self.clues]
        self._lost = LostNotes(self.rules, self.clues)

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
        """An entry gives back the notes that it displaced; a cell of notes is emptied."""
        return self._place(dict.fromkeys(cell for cell in cells if self.clues[cell] is None))

    def swap(self, first: Cell, second: Cell, tidy: bool = False) -> bool:
        """Exchange two entries, or move one to a blank."""
        one, other = self.cells[first].value, self.cells[second].value
        if one == other or (self.clues[first], self.clues[second]) != (None, None):
            return False
        return self._place({first: other, second: one}, tidy)

    def restart(self) -> bool:
        """Empty the board, as a move that can be undone."""
        return self._move(dict.fromkeys(blanks(self.clues), EMPTY))

    def toggle_note(self, cell: Cell, value: Value) -> bool:
        return self.toggle_notes([cell], value)

    def toggle_notes(self, cells: Iterable[Cell], value: Value) -> bool:
        """Note a value in each of the blanks; or, if they all have it, take it from them."""
        if value not in self.rules.values:
            return False
        cells = [self.rules.cell_for(cell, value) for cell in cells]
        notes = {cell: self.cells[cell].notes for cell in cells if self.cells[cell].value is None}
        note = {value}
        all_have_it = all(note <= each for each in notes.values())
        return self._move(
            {
                cell: Content(None, each - note if all_have_it else each | note)
                for cell, each in notes.items()
            }
        )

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
            notes = {cell: frozenset(self.rules.candidates(grid, cell)) for cell in cells}
        return self._move({cell: Content(None, each) for cell, each in notes.items()})

    def cross_out(self, options: Iterable[Placement]) -> bool:
        """Take values out of the notes of blanks."""
        notes = {cell: self.cells[cell].notes for cell in blanks(self.grid)}
        for cell, value in options:
            notes[cell] -= {value}
        return self._move({cell: Content(None, each) for cell, each in notes.items()})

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

    def undo(self) -> Move | None:
        if not self.can_undo:
            return None
        self.cursor -= 1
        move = self.moves[self.cursor]
        for cell, before, _ in move:
            self.cells[cell] = before
        self.last_played = time.time()
        return move

    def redo(self) -> Move | None:
        if not self.can_redo:
            return None
        move = self.moves[self.cursor]
        self.cursor += 1
        for cell, _, after in move:
            self.cells[cell] = after
        self.last_played = time.time()
        if self.rules.is_solved(self.grid):
            self.outcome = "won"
        return move

    def _lost_notes(self) -> LostNotes:
        return self._lost.after(self.moves[: self.cursor])

    def _place(self, values: Mapping[Cell, Value | None], tidy: bool = False) -> bool:
        grid, cells = with_values(self.grid, values.items()), self.cells
        contents = {cell: Content(value) for cell, value in values.items()}
        if any(cells[cell].value not in (None, value) for cell, value in values.items()):
            for cell, notes in self._lost_notes().returning(grid).items():
                if cell not in values or not cells[cell].notes:
                    contents[cell] = Content(None, cells[cell].notes | notes)
        for cell, value in values.items():
            for other in self.rules.shut_out(grid, cell) if tidy and value is not None else ():
                content = contents.get(other, cells[other])
                contents[other] = content._replace(notes=content.notes - {value})
        return self._move(contents)

    def _move(self, contents: Mapping[Cell, Content]) -> bool:
        move = tuple(
            Change(cell, self.cells[cell], after)
            for cell, after in contents.items()
            if self.clues[cell] is None and after != self.cells[cell]
        )
        if not move or self.is_over:
            return False
        self.moves[self.cursor :] = [move]
        self.redo()
        return True
