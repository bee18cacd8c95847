"""Cards that float over a screen and ask one thing."""

from collections.abc import Callable, Sequence
from typing import ParamSpec

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_Arguments = ParamSpec("_Arguments")
_PADDING = 28
_WIDTH = 560


class Dialog(Screen):
    floats = True

    def card(self, canvas: Canvas, width: float, height: float) -> Rect:
        """Dim the screen below and draw a card. Returns the room inside it, of the size asked."""
        canvas.dim()
        rect = canvas.bounds.inset(16).at_most(width + 2 * _PADDING, height + 2 * _PADDING)
        if canvas.theme.is_dark:  # dimming alone does not set a dark card off
            canvas.rounded(rect.inset(-1.5), canvas.theme.band, widgets.CARD_RADIUS + 1.5)
        return widgets.card(canvas, rect, _PADDING)

    def ask(
        self,
        canvas: Canvas,
        title: Argument | None,
        texts: Sequence[Argument],
        buttons: Sequence[Button],
        extra: float = 0,
        draw_extra: Callable[[Rect], object] | None = None,
    ) -> None:
        """A title, paragraphs, `extra` height that the caller fills, and a row of buttons."""
        width = canvas.grown(_WIDTH - 2 * _PADDING)
        title_height = paragraphs.height_of(canvas, [title], width, TITLE) + 10 if title else 0
        text_height = paragraphs.height_of(canvas, texts, width) + 20 if texts else 6
        extra_height = extra + 22 if extra else 0
        room = self.card(canvas, width, title_height + text_height + extra_height + BUTTON_HEIGHT)
        heading, room = room.cut_top(title_height)
        row, room = room.cut_bottom(BUTTON_HEIGHT)
        strip, room = room.cut_bottom(extra_height)
        paragraphs.write(canvas, [title] if title else [], heading, TITLE)
        paragraphs.write(canvas, texts, room)
        if draw_extra:
            draw_extra(strip.cut_top(extra)[0])
        widgets.button_row(canvas, row, buttons, "right")

    def then(self, action: Callable[_Arguments, object]) -> Callable[_Arguments, None]:
        """An action that first closes the dialog."""

        def close_and_act(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
            self.app.pop()
            action(*arguments, **named)

        return close_and_act

    def cancel(self) -> Button:
        return Button("cancel", say("ui.cancel"), self.back)


class Notice(Dialog):
    first_focus = "ok"

    def __init__(self, app: App, *texts: Argument, title: Argument | None = None) -> None:
        super().__init__(app)
        self.texts, self.title = texts, title

    def draw(self, canvas: Canvas) -> None:
        ok = Button("ok", say("ui.ok"), self.back, "primary")
        self.ask(canvas, self.title, self.texts, [ok])


class Confirm(Dialog):
    """Each answer closes the dialog and then acts. Cancel has the focus unless `focus` is given."""

    def __init__(
        self,
        app: App,
        title: Argument,
        message: Argument,
        answers: Sequence[Button],
        focus: str = "cancel",
    ) -> None:
        super().__init__(app)
        self.title, self.message, self.answers = title, message, answers
        self.first_focus = focus

    def draw(self, canvas: Canvas) -> None:
        answers = [a._replace(action=self.then(a.action)) for a in self.answers if a.action]
        self.ask(canvas, self.title, [self.message], [self.cancel(), *answers])
