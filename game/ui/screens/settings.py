"""The settings, with a small board for each style."""

from functools import partial
from typing import Literal, get_args

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.palette import BoardStyle
from game.text.catalogue import LANGUAGES
from game.ui.board.thumbnail import draw_sample
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BUTTON, LABEL, SMALL
from game.ui.toolkit.widgets import GAP, Button

CHOICES = {
    "theme": ("light", "dark"),
    "pieces": ("digits", "shapes", "plain"),
    "mistakes": ("off", "rules", "solution"),
    "line_sums": ("auto", "needs", "total", "none"),
}
_Style = BoardStyle | Literal["auto"]
STYLES: tuple[_Style, ...] = ("auto", *get_args(BoardStyle))
EXPLAINED = ("mistakes", "line_sums")
SWITCHES = ("large_text", "tidy_notes", "clock", "animations", "sounds")


class SettingsScreen(Screen):
    widest = MENU_WIDTH
    first_focus = "language.None"

    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("ui.settings")).at_most(MENU_WIDTH, 680)
        left, right = body.cut_left(body.width * 0.41, GAP)
        self._draw_general(canvas, widgets.card(canvas, left, 16).inset(6, 0))
        self._draw_board_choices(canvas, widgets.card(canvas, right, 16).inset(6, 0))

    def _draw_general(self, canvas: Canvas, room: Rect) -> None:
        spacing = (room.height - 400) / 9
        for name in ("language", "theme"):
            room = self._choice(canvas, room, name).cut_top(spacing)[1]
        *rows, last = room.rows(len(SWITCHES) + 1, 4)
        for name, row in zip(SWITCHES, rows, strict=True):
            on = getattr(self.app.settings, name)
            spec = Button(name, say(f"settings.{name}"), partial(self._set, name, not on))
            widgets.switch(canvas, row, spec, on)
        window = self.app.window
        spec = Button("full_screen", say("help.key.full_screen"), window.toggle_full_screen)
        widgets.switch(canvas, last, spec, window.full_screen)

    def _draw_board_choices(self, canvas: Canvas, room: Rect) -> None:
        spacing = (room.height - 450) / 5
        row, room = _headed(canvas, room, "board_style").cut_top(104 + 2 * spacing, 6 + spacing)
        for style, rect in zip(STYLES, row.columns(len(STYLES), 6), strict=True):
            self._draw_style(canvas, rect, style)
        room = self._choice(canvas, room, "pieces").cut_top(spacing)[1]
        for name in EXPLAINED:
            about, room = self._choice(canvas, room, name).cut_top(42, spacing - 6)
            meaning = say(f"settings.{name}.about_{getattr(self.app.settings, name)}")
            paragraphs.write(canvas, [meaning], about, SMALL, canvas.theme.quiet)

    def _draw_style(self, canvas: Canvas, rect: Rect, style: _Style) -> None:
        """An option with a picture over its name. That of Automatic has a column of each style."""
        theme, is_chosen = canvas.theme, style == self.app.settings.board_style
        name = say(f"settings.board_style.{style}")
        spec = Button(f"board_style.{style}", name, partial(self._set, "board_style", style))
        ink = widgets.blank_option(canvas, rect, spec, is_chosen)
        caption, above = rect.cut_bottom(28)
        canvas.text(name, caption.inset(4, 0), BUTTON if is_chosen else LABEL, ink, "centre")
        ground = above.inset(3, 1.5).moved(0, 1.5)
        canvas.rounded(ground, theme.card, 9)
        picture = ground.centred(min(ground.width, ground.height) * 0.9)
        shown = get_args(BoardStyle) if style == "auto" else (style,)
        for each, part in zip(shown, picture.columns(len(shown)), strict=True):
            with canvas.clipped(part):
                draw_sample(canvas, picture, each)

    def _choice(self, canvas: Canvas, room: Rect, name: str) -> Rect:
        """Returns the room below it."""
        row, room = _headed(canvas, room, name).cut_top(40, 6)
        choices: dict[str | None, Argument]
        if name == "language":
            choices = dict([(None, say("settings.system_language")), *LANGUAGES.items()])
        else:
            choices = {value: say(f"settings.{name}.{value}") for value in CHOICES[name]}
        chosen = getattr(self.app.settings, name)
        widgets.options(canvas, row, name, choices, chosen, partial(self._set, name))
        return room

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})


def _headed(canvas: Canvas, room: Rect, name: str) -> Rect:
    """Returns the room below the heading."""
    heading, room = room.cut_top(24, 2)
    canvas.text(say(f"settings.{name}.title"), heading, LABEL, canvas.theme.quiet)
    return room
