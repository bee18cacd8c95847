"""The mouse, on the board and in the tray.

A click in the tray acts on the chosen cells. For a player who takes the piece first, it picks the
piece up, and each click on a cell then puts one down. A drag on the board moves the piece that it
starts on, or else chooses several cells.
"""

from math import ceil, dist

from game.model.geometry import Point, Rect
from game.model.grid import Cell, Value
from game.model.message import say
from game.ui.board.hand import LIGHTING, Hand
from game.ui.board.pieces import sprite_of
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Pointer

_DRAG_STARTS_AT = 8


class Dragging:
    """Another use of the mouse overrides `press` and `release`."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self._pressed_at: Point = (0, 0)
        self._start: Cell | None = None
        self._dragged: Value | None = None
        self._is_adding = False  # to the chosen cells, with Ctrl
        self._rules = hand.rules  # at the press

    @property
    def _is_called_off(self) -> bool:
        """As when Undo, in the editor, brings back another board in the middle of a drag."""
        then, now = self._rules, self.hand.rules
        return then.size != now.size or then.pieces != now.pieces

    @property
    def lifted(self) -> Cell | None:
        """The cell whose piece is being dragged."""
        return None if self._dragged is None or self._is_called_off else self._start

    def draw_carried(self, canvas: Canvas) -> None:
        """A dragged piece is under the pointer; one that was picked up hangs beside it."""
        (x, y), hand, pieces = canvas.attention.point, self.hand, self.hand.rules.pieces
        if self._dragged is not None and hand.geometry and not self._is_called_off:
            size = canvas.px(max(36, min(hand.geometry.side * 0.8, 72)))
            canvas.stamp(sprite_of(canvas.look, pieces, self._dragged, size), (x, y))
        elif hand.held is not None and canvas.attention.hovered:
            canvas.attention.carrying = True
            canvas.disc(Rect.around((x + 24, y + 24), 38), canvas.theme.card)
            canvas.stamp(sprite_of(canvas.look, pieces, hand.held, canvas.px(32)), (x + 24, y + 24))

    # From the tray

    def on_tray(self, value: Value, pointer: Pointer) -> None:
        if pointer.phase == "press":
            self.hand.target.finish_typing()
            self._pressed_at, self._start = pointer.point, None
            self._rules = self.hand.rules
        elif self._is_called_off:
            self._dragged = None
        elif pointer.phase == "drag":
            is_away = dist(pointer.point, self._pressed_at) > _DRAG_STARTS_AT
            if is_away and self.hand.mode not in LIGHTING:
                self._dragged = value
        else:
            self._dragged = None
            self._drop_from_tray(value, pointer)

    def _drop_from_tray(self, value: Value, pointer: Pointer) -> None:
        hand, cell = self.hand, self.hand.cell_at(pointer.point)
        mode = "note" if pointer.secondary and hand.mode not in LIGHTING else hand.mode
        if cell is not None:
            if cell not in hand.chosen:
                hand.move_to(cell)
            hand.put(value, mode)
        elif dist(pointer.point, self._pressed_at) > 3 * _DRAG_STARTS_AT:
            return  # dropped on nothing
        elif pointer.secondary or mode in LIGHTING or not hand.target.picks_up:
            hand.put(value, mode)
        else:
            hand.held = None if value == hand.held else value

    # On the board

    def on_board(self, pointer: Pointer) -> None:
        cell, start, target = self.hand.cell_at(pointer.point), self._start, self.hand.target
        if pointer.phase == "press":
            self._pressed_at, self._start, self._dragged = pointer.point, None, None
            self._is_adding = pointer.ctrl and not pointer.secondary
            if cell is not None and self._is_adding:
                self.hand.add_or_take_out(cell)
                self._start = cell if cell in self.hand.chosen else None
            elif cell is not None:
                self.hand.move_to(cell)
                self._start = cell if self.press(cell, pointer.secondary) else None
            self._rules = self.hand.rules
        elif start is None or self._is_called_off:
            self._start = self._dragged = None
        elif pointer.phase == "release":
            if not self._is_adding:
                self.release(start, cell, pointer.secondary)
            self._start = self._dragged = None
        elif dist(pointer.point, self._pressed_at) > _DRAG_STARTS_AT:
            if target.is_movable(start) and self.hand.mode == "place" and not self._is_adding:
                self._dragged = target.contents()[start].value
            else:
                self._sweep_to(pointer.point)

    def press(self, cell: Cell, secondary: bool) -> bool:
        """The cursor has come to the cell. True if a drag may start from it."""
        hand, target = self.hand, self.hand.target
        if not hand.is_on_open_cells:
            hand.held = None
        if hand.held is None:
            if secondary and hand.is_on_open_cells:
                target.choose_notes(cell)
            return not secondary
        half = hand.rules.cell_for(cell, hand.held)
        if target.contents()[half].value == hand.held and not secondary and hand.mode == "place":
            target.clear([half])
        else:
            hand.put(hand.held, "note" if secondary else hand.mode)
        return False

    def release(self, start: Cell, end: Cell | None, secondary: bool) -> None:
        """A drag ends, perhaps off the board, and perhaps where it began."""
        if self.lifted is None or end is None or end == start:
            return
        if self.hand.target.is_open(end):
            self.hand.target.swap(start, end)
        else:
            self.hand.target.refuse(say("play.clue_stays"))

    def _sweep_to(self, point: Point) -> None:
        """Choose each cell on the way, unless the pointer only grazes it."""
        (x, y), self._pressed_at = self._pressed_at, point
        steps = ceil(dist((x, y), point) / 3)
        for share in (step / steps for step in range(1, steps + 1)):
            at = x + (point[0] - x) * share, y + (point[1] - y) * share
            cell, board = self.hand.cell_at(at), self.hand.geometry
            if board and cell is not None and board.cell(cell).inset(board.side / 7).contains(at):
                self.hand.extend_to(cell)
