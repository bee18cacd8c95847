"""The pieces, beside a right-clicked cell, to turn its notes or corner marks on and off."""

from collections.abc import Callable
from functools import partial
from math import ceil, sqrt

from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import At, say
from game.play.game import Game
from game.play.moves import Jotting
from game.ui.app import App
from game.ui.board.pieces import sprite_of
from game.ui.board.popover import Popover
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.pieces import draw_ring_round
from game.ui.toolkit.theme import LABEL

_PITCH = 46


class NotePicker(Popover):
    def __init__(
        self,
        app: App,
        game: Game,
        cell: Cell,
        anchor: Rect,
        toggle: Callable[[Value], object],
        jotting: Jotting,
    ) -> None:
        super().__init__(app)
        self._game, self._cell, self._anchor, self._toggle = game, cell, anchor, toggle
        self._jotting, rules = jotting, game.rules
        useful = {*rules.pieces.on_offer(game.grid), *game.cells[cell].jotted(jotting)}
        gaps = [half for half in rules.halves(cell) if game.grid[half] is None]
        self._values = [value for value in sorted(useful) if rules.cell_for(cell, value) in gaps]

    def draw(self, canvas: Canvas) -> None:
        theme, rules = canvas.theme, self._game.rules
        across, card = self._place(canvas.bounds.inset(8))
        at, are_notes = At(self._cell, rules.size), self._jotting == "notes"
        title = say("play.notes_in" if are_notes else "marks.corner.in_cell", cell=at)
        self.draw_rim(canvas, card, title, 16)
        canvas.rounded(card, theme.card, 16)
        heading, room = card.inset(12).cut_top(26, 4)
        canvas.text(title, heading.inset(6, 0), LABEL, theme.quiet)
        places = room.divided(across, max(1, round(room.height / _PITCH)))
        for value, rect in zip(self._values, places, strict=False):
            name, action = rules.pieces.name(value), partial(self._toggle, value)
            on = value in self._game.cells[rules.cell_for(self._cell, value)].jotted(self._jotting)
            canvas.add(Control(f"note.{value}", "switch", name, rect.inset(2), action, 21, on=on))
            canvas.stamp(sprite_of(canvas.look, rules.pieces, value, canvas.px(34)), rect.centre)
            if on:
                piece = rect.centred(canvas.px(34) / canvas.scale)
                draw_ring_round(canvas, piece, 4, theme.text, 2.5)

    def _place(self, bounds: Rect) -> tuple[int, Rect]:
        """How many pieces go across, and the card: clear of the cell's row, and its column too."""
        anchor, count = self._anchor.inset(-8), len(self._values)
        above, below = anchor.y - bounds.y, bounds.bottom - anchor.bottom
        most_rows = max(1, int(max(above, below) - 54) // _PITCH)
        across = max(4, ceil(sqrt(count)), ceil(count / most_rows))
        if len(own := self._game.rules.values_at(0)) < count:  # a row for each half
            across = len(own)
        width, height = across * _PITCH + 24, ceil(count / across) * _PITCH + 54
        x = anchor.right if anchor.right + width < bounds.right else anchor.x - width
        y = anchor.bottom if height <= below else anchor.y - height
        return across, Rect(max(bounds.x, x), max(bounds.y, y), width, height)
