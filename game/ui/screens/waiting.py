"""Waiting for the worker, in a way that can always be cancelled."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.model.message import Argument, UserError
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_PATIENCE = 0.15  # a shorter wait passes unnoticed, and showing it would only flash
_FRAMES_A_SECOND = 30
_STILL = 0.6  # the moment at which the bar stands while animations are off


class Pulse:
    """The clock of a busy bar."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._since = time.monotonic()
        self._moment: float | None = None

    @property
    def is_noticeable(self) -> bool:
        return self._moment is not None

    def tick(self) -> None:
        waited = time.monotonic() - self._since
        moving = int(waited * _FRAMES_A_SECOND) / _FRAMES_A_SECOND
        moment = moving if self._app.settings.animations else _STILL
        if waited > _PATIENCE and moment != self._moment:
            self._moment = moment
            self._app.redraw()

    def draw(self, canvas: Canvas, box: Box) -> None:
        widgets.busy_bar(canvas, box, self._moment or _STILL)


class Waiting(Dialog):
    """Its work runs only while it is on top, and starts again if it was covered."""

    first_focus = "cancel"

    def __init__(self, app: "App", title: Argument, *texts: Argument) -> None:
        super().__init__(app)
        self.title, self.texts = title, texts
        self.pulse = Pulse(app)

    def start(self) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        return [self.cancel()]

    def draw_bar(self, canvas: Canvas, box: Box) -> None:
        self.pulse.draw(canvas, box)

    def fail(self, error: UserError) -> None:
        self.app.pop()
        self.app.complain(error)

    def on_show(self) -> None:
        self.start()

    def on_hide(self) -> None:
        self.app.jobs.worker.close()

    def tick(self) -> None:
        self.pulse.tick()

    def draw(self, canvas: Canvas) -> None:
        if self.pulse.is_noticeable:
            buttons = self.buttons()
            self.ask(canvas, self.title, self.texts, buttons, 8, lambda b: self.draw_bar(canvas, b))
