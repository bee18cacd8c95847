"""The waits for a file's puzzles and for a worksheet, and the word that it is ready."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.formats.errors import shown
from game.formats.files import write_file
from game.formats.paper.worksheet import Rendering, Worksheet, make_worksheet
from game.formats.puzzle_file import deals_in
from game.model.geometry import Rect
from game.model.message import Argument, Message, UserError, say
from game.model.puzzle import Deal
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.screens.waiting import Waiting
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

_SECONDS_TO_FAIL = 2  # an opener that is still running by then has found a viewer


class ReadingFile(Waiting):
    def __init__(self, app: App, path: Path, done: Callable[[tuple[Deal, ...]], object]) -> None:
        super().__init__(app, say("editor.reading"))
        self._path, self._done = path, done

    def on_show(self) -> None:
        self.task.run_apart(partial(deals_in, self._path), self._finish, self.fail)

    def _finish(self, deals: tuple[Deal, ...]) -> None:
        self.app.pop()
        self._done(deals)


class Printing(Waiting):
    def __init__(self, app: App, sheet: Worksheet, path: Path, overwrite: bool) -> None:
        super().__init__(app, say("printing.making"))
        self._sheet, self._path, self._overwrite = sheet, path, overwrite
        self._made = 0

    def on_show(self) -> None:
        self._advance(0)
        self.task.stream(partial(make_worksheet, self._sheet), self._advance, self.fail)

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        if 0 < self._made < self._sheet.total:
            widgets.progress_bar(canvas, rect, 0, self._made / self._sheet.total)
        else:
            super().draw_bar(canvas, rect)

    def _advance(self, progress: int | Rendering) -> None:
        app, total = self.app, self._sheet.total
        if isinstance(progress, Rendering):
            app.pop()
            save = partial(write_file, self._path, progress.data, self._overwrite)
            app.tasks.new().run(save, partial(self._saved, progress.remarks))
            return
        self._made = progress
        doing = say("printing.puzzle", number=progress + 1, total=total)
        self.texts = (doing if progress < total else say("printing.pages"),)

    def _saved(self, remarks: list[Message], path: Path) -> None:
        self.app.push(Printed(self.app, path, remarks))


class Printed(Dialog):
    first_focus = "view"

    def __init__(self, app: App, path: Path, remarks: Sequence[Message] = ()) -> None:
        super().__init__(app)
        self.path, self._remarks = path, remarks

    def draw(self, canvas: Canvas) -> None:
        view = self.then(self._view)
        buttons = [
            Button("close", say("ui.close"), self.back),
            Button("view", say("printing.view"), view, "primary", "external-link"),
        ]
        texts: list[Argument] = [*self._remarks, say("printing.saved_as"), shown(self.path)]
        self.ask(canvas, say("printing.ready"), texts, buttons)

    def _view(self) -> None:
        self.app.tasks.new().run(partial(open_in_viewer, self.path), lambda _: None)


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
