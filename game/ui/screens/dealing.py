"""Starting a new game: at once if its puzzle is ready, or after a wait that can be cancelled."""

import time
from typing import TYPE_CHECKING

from game.model.message import UserError, say
from game.play.game import Game
from game.ui import navigation
from game.ui.dealer import Order
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.wording import describe

if TYPE_CHECKING:
    from game.ui.app import App

# A wait shorter than this passes unnoticed, and a dialog would only flash.
_PATIENCE = 0.15


def deal(app: "App", order: Order) -> None:
    ready = app.dealer.take(order)
    if ready:
        navigation.play(app, Game(ready, order.daily))
    else:
        app.push(Dealing(app, order))


class Dealing(Dialog):
    first_focus = "cancel"

    def __init__(self, app: "App", order: Order) -> None:
        super().__init__(app)
        self._order = order
        self._since = time.monotonic()

    def tick(self) -> None:
        try:
            ready = self.app.dealer.take(self._order)
        except UserError:
            self.app.pop()
            raise
        if ready:
            navigation.play(self.app, Game(ready, self._order.daily))
        self.app.redraw()

    def back(self) -> None:
        self.app.dealer.cancel()
        super().back()

    def draw(self, canvas: Canvas) -> None:
        waited = time.monotonic() - self._since
        if waited > _PATIENCE:
            kind, size, level, _ = self._order.request
            self.ask(
                canvas,
                say("new.dealing"),
                [describe(kind, size, level)],
                [self.cancel()],
                extra=8,
                draw_extra=lambda box: widgets.busy_bar(canvas, box, waited),
            )
