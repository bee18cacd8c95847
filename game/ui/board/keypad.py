"""In place of the tray where any number may be needed: keys that type it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.notation import Notation, stacked
from game.text.catalogue import DECIMAL_COMMA
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import Style
from game.ui.toolkit.widgets import Button

_GAP = 6

Pad = tuple[Key, Argument, str]  # a key, its name and its face
DIGIT_KEYS: list[Pad] = [(Key(digit, text=digit), digit, digit) for digit in "1234567890"]
ENTER_KEY: Pad = Key("return"), say("play.keypad.enter"), ""


def draw_keypad(
    canvas: Canvas, room: Rect, notation: Notation, press: Callable[[Key], object], typed: str
) -> None:
    is_local = notation.style != "point" and canvas.look.language in DECIMAL_COMMA
    point = "," if notation.style == "comma" or is_local else "."
    keys: list[Pad] = [
        *DIGIT_KEYS,
        (Key("-", text="-"), say("play.keypad.minus"), "−"),
        (Key("point", text=point), say("play.keypad.point"), point),
        (Key("/", text="/"), say("play.keypad.fraction"), "/"),
        (Key("space"), say("play.keypad.mixed"), stacked("1 1/2")),
        ENTER_KEY,
    ]
    draw_keys(canvas, room, keys, press, typed)


def draw_keys(
    canvas: Canvas, room: Rect, keys: Sequence[Pad], press: Callable[[Key], object], typed: str
) -> None:
    """The keyboard has all of these keys, so they take no turn in the order of the Tab key."""
    theme = canvas.theme
    rects = room.at_most(420, 200).divided(ceil(len(keys) / 3), 3, _GAP)
    for (key, label, face), rect in zip(keys, rects, strict=False):
        is_lit, about = not face and bool(typed), None if label == face else label
        spec = Button(f"keypad.{key.name}", label, partial(press, key), about=about)
        fill = theme.accent if is_lit else theme.cell
        widgets.panel(canvas, rect, spec, 12, fill, focusable=False)
        if face:
            style = Style(min(22, rect.height * 0.56), "ExtraBold", grows=False)
            canvas.text(face, rect, style, align="centre")
        else:
            canvas.icon("check", rect.centre, 22, theme.on_accent if is_lit else theme.text)
