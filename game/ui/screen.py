"""What every screen has in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.model.message import Argument, say
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import BODY, TITLE
from game.ui.toolkit.widgets import MARGIN, Button

if TYPE_CHECKING:
    from game.ui.app import App

_HEADER_HEIGHT = 72
MENU_WIDTH = 1072


class Screen:
    """`draw` paints the whole screen from its state; it runs after input or `app.redraw()`."""

    floats = False  # True if the screen below shows through
    widest: float = 1500
    first_focus: str | None = None  # also where the focus goes when its control disappears

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def shortcuts(self) -> dict[str, Action]:
        """Actions by chord, such as "ctrl+z". They come before the window's own."""
        return {}

    def on_key(self, key: Key) -> bool:
        """A key that the focused control did not take. True if the screen took it."""
        action = self.shortcuts().get(key.chord)
        if action:
            action()
        return action is not None

    def on_modifier_release(self) -> None:
        """Ctrl, Shift or Alt was let go."""

    def tick(self) -> None:
        """Called 12 to 60 times a second while the screen is on top."""

    def on_show(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def on_hide(self) -> None:
        """The screen is being covered or closed, or the game is quitting."""

    def back(self) -> None:
        """Esc, and the arrow in the header."""
        self.app.pop()

    def page(
        self, canvas: Canvas, title: Argument, subtitle: Argument = "", tools: Sequence[Button] = ()
    ) -> Box:
        """Draw the usual header, with icon buttons at its right. Returns the room below it."""
        header, body = self.frame(canvas)
        self.heading(canvas, self.tools(canvas, header, tools), title, subtitle)
        return body

    def frame(self, canvas: Canvas) -> tuple[Box, Box]:
        """The header's strip, and the body's."""
        header, body = canvas.bounds.inset(MARGIN, 0).at_most(self.widest).cut_top(_HEADER_HEIGHT)
        return header.moved(0, 3), body.cut_bottom(MARGIN)[1]

    def tools(self, canvas: Canvas, header: Box, tools: Sequence[Button]) -> Box:
        """Icon buttons at the right of the header. Returns what is left of it."""
        strip, rest = header.cut_right(40 * len(tools), 8)
        for index, tool in enumerate(tools):
            widgets.icon_button(canvas, strip.moved(40 * index + 4, 0).cut_left(40)[0], tool)
        return rest

    def heading(self, canvas: Canvas, header: Box, title: Argument, subtitle: Argument) -> None:
        arrow, rest = header.moved(-4, 0).cut_left(40, 8)
        back = Button("back", say("ui.back"), self.back, icon="chevron-left", chords=("escape",))
        widgets.icon_button(canvas, arrow, back)
        subtitle_width = canvas.measure(subtitle, BODY)
        quiet = canvas.theme.quiet
        if canvas.measure(title, TITLE) + 14 + subtitle_width <= rest.width:
            width = canvas.text(title, rest, TITLE)
            canvas.text(subtitle, rest.cut_left(width, 14)[1].moved(0, 1.5), BODY, quiet)
        else:
            canvas.text(title, rest.moved(0, -12), TITLE._replace(grows=False), elide=True)
            canvas.text(subtitle, rest.moved(0, 14), BODY._replace(size=15, grows=False), quiet)
