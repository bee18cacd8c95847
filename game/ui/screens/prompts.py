"""Asking for a line of text: any text, or one that is checked as it is typed."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.ui.app import App
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.theme import LABEL
from game.ui.toolkit.widgets import Button

_Value = TypeVar("_Value")
_LONGEST = 2000
_FIELD = 46


class Prompt(Dialog):
    """Asks for one line of text."""

    first_focus = "text"

    def __init__(
        self,
        app: App,
        title: Argument,
        label: Argument,
        text: str,
        done: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self.title, self.label = title, label
        self._accept = self.then(lambda: done(self.field.text.strip()))
        self.field: TextField = TextField("text", text, limit=60, on_enter=self._accept)

    def draw(self, canvas: Canvas) -> None:
        buttons = [self.cancel(), Button("ok", say("ui.ok"), self._accept, "primary")]
        self.ask(
            canvas, self.title, [], buttons, 46, partial(self.field.draw, canvas, label=self.label)
        )


class Wording(NamedTuple):
    title: Argument
    about: Argument
    example: Argument


class Caveat(NamedTuple):
    """A line about a value that is taken, although something is wrong."""

    text: Argument


class CheckedPrompt(Dialog, Generic[_Value]):
    """`read` gives a value and a line about it, or raises UserError, which Enter then shows."""

    first_focus = "text"

    def __init__(
        self,
        app: App,
        wording: Wording,
        read: Callable[[str], tuple[_Value, Argument | Caveat]],
        done: Callable[[_Value], object],
        text: str = "",
        may_be_empty: bool = False,
    ) -> None:
        super().__init__(app)
        self._wording, self._read, self._done = wording, read, done
        self._field = TextField("text", text, _LONGEST, self._accept, self._check)
        self._may_be_empty = may_be_empty
        self._remark: tuple[str, Argument] | None = None
        self._check()

    @property
    def _is_answered(self) -> bool:
        return self._may_be_empty or bool(self._field.text.strip())

    def _check(self) -> None:
        try:
            _, line = self._read(self._field.text)
        except UserError:
            self._remark = None  # it is probably just unfinished
        else:
            self._remark = (
                ("triangle-alert", line.text) if isinstance(line, Caveat) else ("check", line)
            )

    def _accept(self) -> None:
        if not self._is_answered:
            return
        try:
            value, _ = self._read(self._field.text)
        except UserError as error:
            self._remark = "triangle-alert", error.message
            self.app.focus("text")
        else:
            self.app.pop()
            self._done(value)

    def draw(self, canvas: Canvas) -> None:
        title, about, _ = self._wording
        ok = Button("ok", say("ui.ok"), self._accept if self._is_answered else None, "primary")
        height = _FIELD + 10 + canvas.grown(44)
        self.ask(canvas, title, [about], [self.cancel(), ok], height, partial(self._fill, canvas))

    def _fill(self, canvas: Canvas, room: Rect) -> None:
        field, below = room.cut_top(_FIELD, 10)
        self._field.draw(canvas, field, self._wording.example)
        if self._remark:
            icon, text = below.cut_left(22, 8)
            canvas.icon(self._remark[0], icon.cut_top(canvas.grown(22))[0].centre, 19)
            paragraphs.write(
                canvas, [self._remark[1]], text._replace(height=text.height + 14), LABEL
            )
