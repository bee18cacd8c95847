"""The wait for a worksheet, and the word that it is ready."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.formats.sources import shown
from game.formats.worksheet import save_pdf
from game.model.message import Argument, UserError, say
from game.ui.screens.dialogs import Dialog
from game.ui.screens.waiting import Waiting
from game.ui.screens.worksheet.making import Job, make
from game.ui.stream import stream
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_SECONDS_TO_FAIL = 2  # an opener that is still running by then has found a viewer


class Printing(Waiting):
    def __init__(self, app: "App", job: Job) -> None:
        super().__init__(app, say("printing.making"))
        self._job = job
        self._made = 0

    def start(self) -> None:
        self._advance(0)
        stream(self.app.jobs.worker, partial(make, self._job), self._advance, self.fail)

    def draw_bar(self, canvas: Canvas, box: Box) -> None:
        if 0 < self._made < self._job.copies:
            widgets.progress_bar(canvas, box, 0, self._made / self._job.copies)
        else:
            super().draw_bar(canvas, box)

    def _advance(self, progress: int | bytes) -> None:
        app, total = self.app, self._job.copies
        if isinstance(progress, bytes):
            app.pop()
            save = partial(save_pdf, progress, self._job.path, self._job.overwrite)
            app.jobs.in_thread(save, lambda path: app.push(Printed(app, path)))
            return
        self._made = progress
        doing = say("printing.puzzle", number=progress + 1, total=total)
        self.texts = (doing if progress < total else say("printing.pages"),)


class Printed(Dialog):
    first_focus = "view"

    def __init__(self, app: "App", path: Path) -> None:
        super().__init__(app)
        self.path = path

    def draw(self, canvas: Canvas) -> None:
        view = partial(self.app.jobs.in_thread, partial(open_in_viewer, self.path), lambda _: None)
        buttons = [
            Button("close", say("ui.close"), self.back),
            Button("view", say("printing.view"), self.then(view), "primary", "external-link"),
        ]
        texts: list[Argument] = [say("printing.saved_as"), shown(self.path)]
        self.ask(canvas, say("printing.ready"), texts, buttons)


def open_in_viewer(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return
        opener = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        failed = opener.wait(_SECONDS_TO_FAIL) != 0
    except subprocess.TimeoutExpired:
        return
    except OSError:
        failed = True
    if failed:
        raise UserError(say("printing.no_viewer", name=shown(path)))
