"""A card that opens over a game, which goes on under it. A click anywhere else closes it."""

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.ui.screen import Screen
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer


class Popover(Screen):
    floats = True

    def tick(self) -> None:
        self.app.screens[-2].tick()  # the board is still on show, so the clock runs on

    def draw_rim(self, canvas: Canvas, card: Rect, label: Argument, radius: float) -> None:
        outside = Control("outside", "region", say("ui.close"), canvas.bounds, focusable=False)
        outside.on_pointer = self._on_outside
        canvas.add(outside)
        canvas.add(Control("card", "region", label, card, focusable=False))
        canvas.rounded(card.inset(-2), canvas.theme.accent, radius + 2)

    def _on_outside(self, pointer: Pointer) -> None:
        if pointer.phase == "press":
            self.back()
