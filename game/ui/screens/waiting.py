"""Waiting for background work, in a way that can always be cancelled."""

import time
from collections.abc import Sequence

from game.model.geometry import Rect
from game.model.message import Argument, UserError
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

_PATIENCE = 0.15  # a shorter wait passes unnoticed, and showing it would only flash
_FRAMES_A_SECOND = 30
_STILL = 0.6  # the moment at which the bar stands while animations are off


class Pulse:
    """The clock of a busy bar."""

    def __init__(self, patience: float = _PATIENCE) -> None:
        self._since, self._patience = time.monotonic(), patience
        self._moment: float | None = None

    @property
    def is_noticeable(self) -> bool:
        return self._moment is not None

    def tick(self, animated: bool) -> bool:
        """True if the bar has to be drawn again."""
        waited = time.monotonic() - self._since
        moving = int(waited * _FRAMES_A_SECOND) / _FRAMES_A_SECOND
        moment = moving if animated else _STILL
        if waited <= self._patience or moment == self._moment:
            return False
        self._moment = moment
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        widgets.busy_bar(canvas, rect, self._moment or _STILL)


class Waiting(Dialog):
    """Its work starts in `on_show`, so that it starts again if it was covered."""

    first_focus = "cancel"

    def __init__(self, app: App, title: Argument, *texts: Argument) -> None:
        super().__init__(app)
        self.title, self.texts = title, texts
        self.pulse = Pulse()

    def buttons(self) -> Sequence[Button]:
        return [self.cancel()]

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        self.pulse.draw(canvas, rect)

    def fail(self, error: UserError) -> None:
        self.app.pop()
        self.app.go(routes.Complaint(error.message))

    def tick(self) -> None:
        if self.pulse.tick(self.app.settings.animations):
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.pulse.is_noticeable:
            buttons = self.buttons()
            self.ask(canvas, self.title, self.texts, buttons, 8, lambda b: self.draw_bar(canvas, b))
