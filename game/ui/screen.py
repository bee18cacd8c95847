"""What every screen has in common."""

from collections.abc import Sequence

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.ui import keymap, routes
from game.ui.app import App, ScreenBase
from game.ui.keymap import Shortcuts
from game.ui.toolkit import clipboard, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Chords, Key
from game.ui.toolkit.theme import BODY, TITLE
from game.ui.toolkit.widgets import MARGIN, Button

_HEADER_HEIGHT = 72
MENU_WIDTH = 1072


class Screen(ScreenBase):
    widest: float = 1500

    def __init__(self, app: App) -> None:
        self.app = app
        self.task = app.tasks.new()

    @property
    def kind(self) -> str | None:
        """The kind of puzzle that it shows, which Help then opens on."""
        return None

    @property
    def is_projected(self) -> bool:
        return self.can_be_projected and self.app.projecting

    def shortcuts(self) -> Shortcuts:
        """Its own, which come before the usual ones."""
        return {}

    def on_key(self, key: Key) -> bool:
        return keymap.act(self.shortcuts(), key)

    def usual_shortcuts(self) -> Shortcuts:
        app = self.app
        always: Shortcuts = {
            keymap.BACK: self.back,
            keymap.QUIT: app.link(routes.Quit()),
            keymap.FULL_SCREEN: app.window.toggle_full_screen,
            keymap.READ_SCREEN: app.reader.read_screen,
        }
        ways_out: Shortcuts = {
            keymap.HELP: app.link(routes.Help(self.kind)),
            keymap.SETTINGS: app.link(routes.ChangeSettings()),
            keymap.NEW_GAME: app.link(routes.ChooseGame()),
            keymap.OPEN: app.link(routes.Editor()),
            keymap.PRINT: app.link(routes.Print()),
            keymap.PASTE: lambda: app.go(routes.OpenText(clipboard.paste())),
        }
        if self.can_be_projected or app.projecting:
            ways_out = {**ways_out, keymap.PROJECTOR: app.toggle_projector}
        return always if self.floats else {**always, **ways_out}

    def button(self, key: str, label: Argument, icon: str | None, chords: Chords) -> Button:
        """One that does whatever its shortcut does here."""
        action = self.shortcuts().get(chords) or self.usual_shortcuts().get(chords)
        return Button(key, label, action, icon=icon, chords=chords)

    def usual_tools(self) -> list[Button]:
        """For the right of a header."""
        return [
            self.button("help", say("ui.help"), "circle-help", keymap.HELP),
            self.button("settings", say("ui.settings"), "settings", keymap.SETTINGS),
        ]

    def projector_tool(self) -> Button:
        label = say("workshop.leave_projector" if self.is_projected else "workshop.projector")
        return self.button("project", label, "presentation", keymap.PROJECTOR)

    def back(self) -> None:
        """Esc, and the arrow in the header."""
        if self.is_projected:
            self.app.toggle_projector()
        else:
            self.app.pop()

    def page(
        self, canvas: Canvas, title: Argument, subtitle: Argument = "", tools: Sequence[Button] = ()
    ) -> Rect:
        """Draw the usual header, with icon buttons at its right. Returns the room below it."""
        header, body = self.frame(canvas)
        self.heading(canvas, self.tools(canvas, header, tools), title, subtitle)
        return body

    def frame(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The header's strip, and the body's."""
        header, body = canvas.bounds.inset(MARGIN, 0).at_most(self.widest).cut_top(_HEADER_HEIGHT)
        return header.moved(0, 3), body.cut_bottom(MARGIN)[1]

    def tools(self, canvas: Canvas, header: Rect, tools: Sequence[Button]) -> Rect:
        """Icon buttons at the right of the header. Returns what is left of it."""
        strip, rest = header.cut_right(40 * len(tools), 8)
        for index, tool in enumerate(tools):
            widgets.icon_button(canvas, strip.moved(40 * index + 4, 0).cut_left(40)[0], tool)
        return rest

    def heading(self, canvas: Canvas, header: Rect, title: Argument, subtitle: Argument) -> None:
        arrow, rest = header.moved(-4, 0).cut_left(40, 8)
        back = Button("back", say("ui.back"), self.back, icon="chevron-left", chords=keymap.BACK)
        widgets.icon_button(canvas, arrow, back)
        subtitle_width = canvas.measure(subtitle, BODY)
        quiet = canvas.theme.quiet
        if canvas.measure(title, TITLE) + 14 + subtitle_width <= rest.width:
            width = canvas.text(title, rest, TITLE)
            canvas.text(subtitle, rest.cut_left(width, 14)[1].moved(0, 1.5), BODY, quiet)
        else:
            canvas.text(title, rest.moved(0, -12), TITLE._replace(grows=False), elide=True)
            canvas.text(subtitle, rest.moved(0, 14), BODY._replace(size=15, grows=False), quiet)
