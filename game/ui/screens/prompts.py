"""Asking for a line of text: any text, or one that is checked as it is typed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button

_LONGEST, _LONGEST_CHECKED = 60, 2000
_FIELD = 46


class Remark(NamedTuple):
    """A line under a field."""

    text: Argument
    is_warning: bool = False

    def draw(self, canvas: Canvas, room: Rect) -> None:
        icon, words = room.cut_left(22, 8)
        name = "triangle-alert" if self.is_warning else "check"
        canvas.icon(name, icon.cut_top(canvas.grown(22))[0].centre, 19)
        paragraphs.write(canvas, [self.text], words, LABEL)


class Check(NamedTuple):
    """`read` remarks on a text that will do, or raises UserError, which Enter then shows."""

    about: Argument
    read: Callable[[str], Remark]
    allows_empty: bool = False


class Prompt(Dialog):
    first_focus = "text"

    def __init__(
        self,
        app: App,
        title: Argument,
        label: Argument,
        text: str,
        done: Callable[[str], object],
        check: Check | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._label, self._done, self._check = title, label, self.then(done), check
        limit = _LONGEST_CHECKED if check else _LONGEST
        self._field = TextField("text", text, limit, self._accept, self._read)
        self._read()

    @property
    def _is_answered(self) -> bool:
        return not self._check or self._check.allows_empty or bool(self._field.text.strip())

    def _read(self) -> UserError | None:
        """An error is not shown yet, since the text is probably just unfinished."""
        self._remark: Remark | None = None
        try:
            if self._check:
                self._remark = self._check.read(self._field.text.strip())
        except UserError as error:
            return error
        return None

    def _accept(self) -> None:
        if not self._is_answered:
            return
        if error := self._read():
            self._remark = Remark(error.message, is_warning=True)
            self.app.focus("text")
        else:
            self._done(self._field.text.strip())

    def draw(self, canvas: Canvas) -> None:
        ok = Button("ok", say("ui.ok"), self._accept if self._is_answered else None, "primary")
        about = [self._check.about] if self._check else []
        height = _FIELD + 10 + canvas.grown(44) if self._check else _FIELD
        fill = partial(self._fill, canvas)
        self.ask(canvas, self._title, about, [self.cancel(), ok], height, fill)

    def _fill(self, canvas: Canvas, room: Rect) -> None:
        field, below = room.cut_top(_FIELD, 10)
        self._field.draw(canvas, field, self._label)
        if self._remark:
            self._remark.draw(canvas, below._replace(height=below.height + 14))
