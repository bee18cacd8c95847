"""Choosing a group, the wait for a pack, and the word that it is ready."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path

from game.formats.errors import shown
from game.formats.files import write_file
from game.formats.paper.worksheet import Pack, Rendering, make_pack, total_of
from game.model.geometry import Rect
from game.model.message import Argument, Message, UserError, say
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.screens.waiting import Waiting
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button

_SECONDS_TO_FAIL = 2  # an opener that is still running by then has found a viewer


class WhichGroup(Dialog):
    def __init__(self, app: App, choices: Sequence[tuple[Argument, Action]]) -> None:
        super().__init__(app)
        self._choices = choices

    def draw(self, canvas: Canvas) -> None:
        rows = ceil(len(self._choices) / 2)

        def draw_choices(room: Rect) -> None:
            rects = zip(self._choices, room.divided(2, rows, 8), strict=False)
            for index, ((name, take), rect) in enumerate(rects):
                widgets.panel(canvas, rect, Button(f"group.{index}", name, self.then(take)), 12)
                canvas.rounded(rect, canvas.theme.band, 12, 2)
                canvas.text(name, rect.inset(12, 0), LABEL, elide=True)

        self.ask(canvas, say("printing.which_group"), [], [self.cancel()], rows * 54, draw_choices)


class Printing(Waiting):
    def __init__(self, app: App, pack: Pack, path: Path, overwrite: bool) -> None:
        super().__init__(app, say("printing.making"))
        self._pack, self._path, self._overwrite = pack, path, overwrite

    def on_show(self) -> None:
        self._advance(0)
        self.task.stream(partial(make_pack, self._pack), self._advance, self.fail)

    def _advance(self, progress: int | Rendering) -> None:
        app, total = self.app, total_of(self._pack)
        if isinstance(progress, Rendering):
            app.pop()
            save = partial(write_file, self._path, progress.data, self._overwrite)
            app.tasks.new().run(save, partial(self._saved, progress.remarks))
            return
        self.progress = progress / total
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
            # A bundle has its own folder searched for DLLs, and the viewer would inherit that.
            ctypes.windll.kernel32.SetDllDirectoryW(None)
            try:
                os.startfile(path)
            finally:
                ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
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
