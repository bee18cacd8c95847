"""The player's hand: the cells and the piece that are chosen, and what is put there.

`Typing` works it from the keyboard, and `Dragging` with the mouse.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from game.model.geometry import Point
from game.model.grid import Cell, Grid, Value
from game.model.message import Message, say
from game.model.rules import Rules
from game.play.moves import Content, Jotting
from game.ui.board.geometry import PixelGeometry
from game.ui.toolkit.keys import ARROWS, Key

BOARD = "board"

# What a value does when it is typed, or clicked in the tray. While painting, it is lit up.
Mode = Literal["place", "note", "corner", "paint", "light"]
LIGHTING: tuple[Mode, ...] = "paint", "light"


class Target(Protocol):
    """What the hand acts on."""

    @property
    def picks_up(self) -> bool: ...
    def contents(self) -> list[Content]: ...
    def is_open(self, cell: Cell) -> bool: ...
    def is_movable(self, cell: Cell) -> bool: ...
    def enter(self, cell: Cell, value: Value) -> None: ...
    def clear(self, cells: Collection[Cell]) -> None: ...
    def swap(self, start: Cell, end: Cell) -> None: ...
    def note(self, cells: Collection[Cell], value: Value) -> None: ...
    def corner(self, cells: Collection[Cell], value: Value) -> None: ...
    def light_up(self, value: Value | None) -> None: ...
    def take_back(self) -> None: ...
    def choose_notes(self, cell: Cell) -> None: ...
    def refuse(self, why: Message) -> None: ...
    def finish_typing(self) -> None: ...


class Refused(NamedTuple):
    """What was typed in a cell and could not go in."""

    text: str
    why: Message
    board: list[Content]  # as it was then, which tells Undo when its turn has come


class Hand:
    def __init__(self, rules: Rules, target: Target) -> None:
        self.rules = rules
        self.target = target
        self.cursor = 0
        self.held: Value | None = None  # a piece that was picked up from the tray
        self.mode: Mode = "place"
        self.lit: Value | None = None  # its pieces and notes stand out, wherever the cursor is
        self.refused: dict[Cell, Refused] = {}  # each stays on show until it is erased or replaced
        self.geometry: PixelGeometry | None = None
        self._chosen: set[Cell] = set()
        self.passing: Cell | None = None  # chosen only if Ctrl is let go while the cursor is on it

    # Choosing

    @property
    def cursor(self) -> Cell:
        """Always a spot: the piece that is put there says which half is meant."""
        return self._cursor

    @cursor.setter
    def cursor(self, cell: Cell) -> None:
        self._cursor = cell % self.rules.size**2

    @property
    def chosen(self) -> set[Cell]:
        """The cursor's cell, and any that were chosen with it."""
        return self._chosen if self.cursor in self._chosen else {self.cursor}

    @property
    def has_several(self) -> bool:
        return len(self.chosen) > 1

    @property
    def is_on_open_cells(self) -> bool:
        return any(map(self.target.is_open, self.halves))

    @property
    def jotting(self) -> Jotting:
        return "corners" if self.mode == "corner" else "notes"

    def cell_at(self, point: Point) -> Cell | None:
        return self.geometry.cell_at(point) if self.geometry else None

    def move_to(self, cell: Cell) -> None:
        self.target.finish_typing()
        self.cursor, self._chosen, self.passing = cell, set(), None

    def aim_at(self, cell: Cell) -> None:
        if cell != self.cursor:
            self.move_to(cell)

    def extend_to(self, cell: Cell) -> None:
        self.target.finish_typing()
        self.cursor, self._chosen = cell, self.chosen | {cell}

    def add_or_take_out(self, cell: Cell) -> None:
        """The last cell stays, since the cursor is always somewhere."""
        if cell not in self.chosen:
            self.extend_to(cell)
        elif others := self.chosen - {cell}:
            self.move_to(self.cursor if self.cursor in others else max(others))
            self._chosen = others

    def on_arrow(self, key: Key) -> bool:
        if key.name in ARROWS:
            size, (across, down) = self.rules.size, ARROWS[key.name]
            row, column = self.cursor // size + down, self.cursor % size + across
            if 0 <= row < size and 0 <= column < size:
                go = self._pass_to if key.ctrl else self.extend_to if key.shift else self.move_to
                go(row * size + column)
        return key.name in ARROWS

    def _pass_to(self, cell: Cell) -> None:
        """The keyboard's Ctrl+click: it chooses none of the cells on its way."""
        self.target.finish_typing()
        kept = self.chosen - {self.passing}
        self.cursor, self._chosen = cell, kept | {cell}
        self.passing = None if cell in kept else cell

    def let_go(self) -> bool:
        """Of the piece, or else the other cells, or else the lit value. False if there was none."""
        if self.held is not None:
            self.held = None
        elif self.has_several:
            self.move_to(self.cursor)
        elif self.lit is not None:
            self.target.light_up(None)
        else:
            return False
        return True

    def let_go_if_used_up(self, grid: Grid) -> None:
        if self.held not in self.rules.pieces.unused(grid):
            self.held = None

    def change_rules(self, rules: Rules) -> None:
        """It can happen in the middle of a gesture, which then goes on."""
        if rules.size != self.rules.size:
            self.cursor, self._chosen, self.refused = 0, set(), {}
        self.rules, self.held = rules, None

    # Changing what is chosen

    def put(self, value: Value, mode: Mode) -> None:
        """A pair goes in only if it agrees with any half that is a clue."""
        target, rules, contents = self.target, self.rules, self.target.contents()
        if mode in LIGHTING:
            lit = rules.pieces.parts(value)[0]
            target.light_up(None if lit == self.lit else lit)
            return
        parts = rules.placing(self.cursor, value)
        new = {cell: part for cell, part in parts.items() if contents[cell].value != part}
        self.drop_refused()
        if not self.is_on_open_cells:
            target.refuse(say("play.clue_stays"))
        elif mode != "place" or self.has_several:
            for part in parts.values():
                (target.corner if mode == "corner" else target.note)(self.chosen, part)
        elif not all(map(target.is_open, new or parts)):
            target.refuse(say("pairs.half_stays"))
        else:
            target.enter(min(new or parts), sum((new or parts).values()))

    def erase(self) -> None:
        """At one spot: what was refused, then a number, then its colour, then any notes."""
        if self.drop_refused() and not self.has_several:
            return
        halves, contents = self.halves, self.target.contents()
        entries = [half for half in halves if contents[half].value is not None]
        last = [] if self.has_several else [*filter(self.target.is_open, entries)][-1:]
        self.target.clear(last or halves)

    def keep_refused(self, text: str, why: Message) -> None:
        self.drop_refused()
        self.refused[self.cursor] = Refused(text, why, self.target.contents())

    def undo_refused(self) -> bool:
        """False unless the last thing done was refused."""
        last = next(reversed(self.refused.values()), None)
        if last is None or last.board != self.target.contents():
            return False
        self.cursor, _ = self.refused.popitem()
        return True

    def drop_refused(self) -> bool:
        """From the chosen cells. False if they had none."""
        cells = self.chosen & self.refused.keys()
        for cell in cells:
            del self.refused[cell]
        return bool(cells)

    @property
    def halves(self) -> list[Cell]:
        """The chosen cells, in every layer."""
        return [half for spot in self.chosen for half in self.rules.halves(spot)]
