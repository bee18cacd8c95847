"""Waiting for background work, in a way that can always be cancelled."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.model.geometry import Rect
from game.model.message import Argument, UserError
from game.ui import routes
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

_Result = TypeVar("_Result")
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
        head = (self._moment or _STILL) % 1.2 / 1.2 * 1.3
        widgets.progress_bar(canvas, rect, max(0, round(head - 0.3, 2)), min(1, round(head, 2)))


class Waiting(Dialog):
    """Its work starts in `on_show`, so that it starts again if it was covered."""

    first_focus = "cancel"

    def __init__(self, app: App, title: Argument, *texts: Argument) -> None:
        super().__init__(app)
        self.title, self.texts = title, texts
        self.pulse = Pulse()
        self.progress = 0.0  # the share that is done, once that is known

    def buttons(self) -> Sequence[Button]:
        return [self.cancel()]

    def fail(self, error: UserError) -> None:
        self.app.pop()
        self.app.go(routes.Complaint(error.message))

    def tick(self) -> None:
        if self.pulse.tick(self.app.settings.animations):
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.pulse.is_noticeable:
            draw_bar = partial(self._draw_bar, canvas)
            self.ask(canvas, self.title, self.texts, self.buttons(), 8, draw_bar)

    def _draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        if 0 < self.progress < 1:
            widgets.progress_bar(canvas, rect, 0, self.progress)
        else:
            self.pulse.draw(canvas, rect)


class Working(Waiting, Generic[_Result]):
    """Waits for one result, from another process unless the work `is_short`."""

    def __init__(
        self,
        app: App,
        title: Argument,
        work: Callable[[], _Result],
        done: Callable[[_Result], object],
        is_short: bool = False,
    ) -> None:
        super().__init__(app, title)
        self._work, self._done, self._is_short = work, self.then(done), is_short

    def on_show(self) -> None:
        if self._is_short:
            self.task.run(self._work, self._done)
        else:
            self.task.run_apart(self._work, self._done, self.fail)
