"""A board with its tray, its keys and its tools: what games, the course and the editor share."""

from collections.abc import Collection
from typing import Protocol

from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Value, spots
from game.model.message import Argument, Message, say
from game.model.notation import notation_of, parse_number, stacked
from game.model.pieces import AnyNumbers, Pairs
from game.model.rules import Rules
from game.play.moves import Content
from game.ui import keymap
from game.ui.app import App
from game.ui.board import evidence, spoken
from game.ui.board.dragging import Dragging
from game.ui.board.drawing import draw_board
from game.ui.board.geometry import PixelGeometry
from game.ui.board.hand import BOARD, Hand
from game.ui.board.keypad import draw_keypad
from game.ui.board.pieces import squeezed
from game.ui.board.styles import styled_for
from game.ui.board.tray import draw_pair_tray, draw_tray
from game.ui.board.typing import Typing
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screen import Screen
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.controls import Action, Control, Pointer
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import SMALL, Style
from game.ui.toolkit.widgets import Button

SIDE_WIDTH = 372


class Editable(Protocol):
    """A game, or the editor's draft. Each method says whether it changed anything."""

    @property
    def rules(self) -> Rules: ...
    @property
    def fixed(self) -> Grid: ...
    @property
    def grid(self) -> Grid: ...
    @property
    def cells(self) -> list[Content]: ...
    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...
    def enter(self, cell: Cell, value: Value, tidy: bool) -> bool: ...
    def clear(self, cells: Collection[Cell]) -> bool: ...
    def undo(self) -> object: ...
    def redo(self) -> object: ...


class BoardScreen(Screen):
    first_focus = BOARD
    takes_typing = True

    def __init__(self, app: App, board: Editable) -> None:
        super().__init__(app)
        self.board = board
        self.hand = Hand(board.rules, self)
        self.typing, self.dragging = Typing(self.hand), Dragging(self.hand)
        self.mistakes: Collection[Cell] = ()
        self._drawn: BoardView | None = None
        self._last_read = -1, 0  # a cell, and which of the lines through it

    def styled(self, look: Look) -> Look:
        return styled_for(look, KINDS[self.kind], self.board.rules) if self.kind else look

    # What the hand acts on

    def is_open(self, cell: Cell) -> bool:
        return self.board.fixed[cell] is None

    @property
    def picks_up(self) -> bool:
        return self.app.settings.piece_first

    def is_movable(self, cell: Cell) -> bool:
        return False

    def contents(self) -> list[Content]:
        return list(self.board.cells)

    def enter(self, cell: Cell, value: Value) -> None:
        self.hand.refused.pop(self.board.rules.halves(cell)[0], None)
        if self.board.enter(cell, value, self.app.settings.tidy_notes):
            self.moved(cell)
            self.explain_spelling(value)

    def explain_spelling(self, value: Value) -> None:
        """Or a typed 2/8 that turns into 1/4 would look like a misreading."""
        typed, shown = self.typing.last, self.board.rules.pieces.write(value)
        is_respelt = parse_number(typed) == value and notation_of([typed]).write(value) != shown
        if is_respelt and "/" in typed + shown:
            self.app.toast(say("sums.same_number", typed=stacked(typed), shown=stacked(shown)))

    def clear(self, cells: Collection[Cell]) -> None:
        if self.board.clear(cells):
            self.moved(self.hand.cursor)

    def swap(self, start: Cell, end: Cell) -> None:
        """A piece that `is_movable` has been dropped on another cell."""

    def note(self, cells: Collection[Cell], value: Value) -> None:
        """A board that takes no notes takes the value instead, in one of the cells."""
        cursor = self.board.rules.cell_for(self.hand.cursor, value)
        cell = cursor if self.is_open(cursor) else min(filter(self.is_open, cells))
        self.enter(cell, value)
        self.hand.move_to(cell)

    def corner(self, cells: Collection[Cell], value: Value) -> None:
        """A board that has no corner marks takes a note instead."""
        self.note(cells, value)

    def light_up(self, value: Value | None) -> None:
        self.hand.lit = value
        if self._drawn and self.app.reader.listening:
            self.app.reader.announce(*spoken.about_lit(self._drawn, value))

    def choose_notes(self, cell: Cell) -> None:
        """The cell has been right-clicked."""

    def refuse(self, why: Message) -> None:
        self.app.toast(why)

    def finish_typing(self) -> None:
        self.typing.finish()

    def take_back(self) -> None:
        self.apply(self.board.undo)

    # Changes

    def moved(self, cell: Cell) -> None:
        """The board has changed, at `cell` above all."""
        self.hand.cursor = cell
        if self.hand.rules != self.board.rules:
            self.hand.change_rules(self.board.rules)
        self.hand.let_go_if_used_up(self.board.grid)

    def apply(self, change: Action) -> None:
        """Make any other change. The cursor goes to its cell, if it is about only one."""
        self.finish_typing()
        rules, before = self.board.rules, list(self.board.cells)
        change()
        pairs = list(enumerate(zip(before, self.board.cells, strict=False)))
        entered = [cell for cell, (old, new) in pairs if old.value != new.value]
        changed = entered or [cell for cell, (old, new) in pairs if old != new]
        if changed or rules != self.board.rules:
            self.moved(changed[0] if len(spots(changed, rules.size)) == 1 else self.hand.cursor)

    def undo(self) -> None:
        if self.typing.text:
            self.typing.text = ""
        elif not self.hand.undo_refused():
            self.apply(self.board.undo)

    def redo(self) -> None:
        self.typing.text = ""
        self.apply(self.board.redo)

    def erase(self) -> None:
        if self.typing.text:
            self.typing.text = ""
        else:
            self.hand.erase()

    # Input

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def can_be_read(self) -> bool:
        """Whether a screen reader may ask for its lines and its tray."""
        return self.takes_moves

    def on_hide(self) -> None:
        self.finish_typing()

    def on_key(self, key: Key) -> bool:
        """Typing and erasing reach the board wherever the focus is."""
        if not self.takes_moves:
            return super().on_key(key)
        if len(key.name) == 1 and not self.typing.takes_letters and super().on_key(key):
            return True
        if self.typing.typed_by(key):
            self.app.focus(BOARD)
        if self.typing.on_key(key):
            return True
        if key.name in keymap.ERASE:
            self.erase()
            return True
        return (key.name in keymap.BACK and self.hand.let_go()) or super().on_key(key)

    def on_arrow(self, key: Key) -> bool:
        return self.hand.on_arrow(key)

    def on_pointer(self, pointer: Pointer) -> None:
        self.dragging.on_board(pointer)

    def on_modifier_release(self) -> None:
        self.typing.on_modifier_release()

    def shortcuts(self) -> Shortcuts:
        return {keymap.UNDO: self.undo, keymap.REDO: self.redo} if self.takes_moves else {}

    def usual_shortcuts(self) -> Shortcuts:
        aloud: Shortcuts = {keymap.READ_LINE: self._read_line, keymap.READ_TRAY: self._read_tray}
        return {**super().usual_shortcuts(), **aloud}

    def _read_line(self) -> None:
        """Each line through the cursor in turn."""
        if self._drawn and self.can_be_read:
            cursor, (cell, turn) = self.hand.cursor, self._last_read
            readings = spoken.line_readings(self._drawn, cursor) or [[]]
            self._last_read = cursor, (turn + 1) % len(readings) if cell == cursor else 0
            self.app.reader.announce(*readings[self._last_read[1]])

    def _read_tray(self) -> None:
        if self._drawn and self.can_be_read:
            self.app.reader.announce(*spoken.pieces_left(self._drawn))

    # Drawing

    def beside_the_board(self, canvas: Canvas) -> tuple[Rect, Rect, Rect]:
        """The header's strip, the board's room, and a column at its right."""
        header, body = self.frame(canvas)
        width = min(SIDE_WIDTH, body.width * 0.38)
        side, board = body.at_most(body.height + 110 + width).cut_right(width, widgets.GAP + 4)
        return header, board, side

    def editing_tools(self) -> list[Button]:
        undo = self.undo if self.board.can_undo or self.hand.refused else None
        redo = self.redo if self.board.can_redo else None
        return [
            Button("undo", say("play.undo"), undo, icon="undo-2", chords=keymap.UNDO),
            Button("redo", say("play.redo"), redo, icon="redo-2", chords=keymap.REDO),
            Button("erase", say("play.erase"), self.erase, icon="eraser", chords=keymap.ERASE),
        ]

    def draw_board(self, canvas: Canvas, card: Rect, view: BoardView) -> PixelGeometry:
        if self.takes_moves:
            view = view._replace(chosen=self.hand.chosen, lifted=self.dragging.lifted)
            view = view._replace(mistakes={*view.mistakes, *self.hand.refused})
        self._drawn = view
        geometry = self.hand.geometry = draw_board(canvas, widgets.card(canvas, card, 14), view)
        if self.takes_moves:
            self._draw_refused(canvas, geometry)
            self._attach(canvas, geometry)
        return geometry

    def _draw_refused(self, canvas: Canvas, geometry: PixelGeometry) -> None:
        theme, style = canvas.theme, Style(6 + geometry.side * 0.3, "ExtraBold", grows=False)
        for cell, (text, _, _) in self.hand.refused.items():
            if cell != self.hand.cursor or not self.typing.text:
                rect = geometry.cell(cell).inset(1)
                canvas.cover(rect)
                canvas.rounded(rect, theme.card, geometry.side / 8)
                canvas.rounded(rect, theme.warning, geometry.side / 8, 3)
                fitting = squeezed(canvas, text, style, rect.width * 0.85)
                canvas.text(text, rect, fitting, align="centre")
                if cell == self.hand.cursor:
                    evidence.draw_ring(canvas, geometry, cell, theme.accent, bold=True)
                evidence.draw_warning(canvas, geometry, cell)

    def _attach(self, canvas: Canvas, geometry: PixelGeometry) -> None:
        """Make the board that was just drawn live."""
        control = Control(BOARD, "grid", say("play.board"), geometry.frame.inset(-geometry.gap))
        control.radius, control.on_pointer = None, self.on_pointer
        control.on_key, control.on_cell = self.on_arrow, self.hand.aim_at
        canvas.add(control)

    def draw_tray(
        self, canvas: Canvas, card: Rect, view: BoardView, title: Argument, aside: Argument = ""
    ) -> None:
        quiet = canvas.theme.quiet
        heading, room = widgets.card(canvas, card, 14).cut_top(22, 2)
        width = canvas.text(aside, heading.inset(6, 0), SMALL, quiet, "right")
        canvas.text(title, heading.inset(6, 0).cut_right(width, 8)[1], SMALL, quiet)
        self.draw_pieces(canvas, room, view)

    def draw_pieces(self, canvas: Canvas, room: Rect, view: BoardView) -> None:
        """The tray, without its card."""
        hand, typing, pieces = self.hand, self.typing, self.board.rules.pieces
        singled = hand.lit if hand.held is None else hand.held
        if isinstance(pieces, AnyNumbers):
            draw_keypad(canvas, room.inset(4), pieces.notation, typing.on_key, typing.text)
            return
        cells, halves = self.board.cells, self.board.rules.halves(hand.cursor)
        noted = {note for half in halves for note in cells[half].jotted(hand.jotting)}
        ringed = view.marks.tray if view.marks else noted
        if isinstance(pieces, Pairs):
            draw_pair_tray(canvas, room, pieces, view.grid, self.dragging.on_tray, ringed, singled)
            return
        slots = pieces.tray(self.board.fixed, view.grid)
        doubted = {view.grid[cell] for cell in view.mistakes}
        draw_tray(canvas, room, pieces, slots, self.dragging.on_tray, ringed, singled, doubted)
