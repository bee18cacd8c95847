"""The card of an explanation, and a page on it: paragraphs, and a key to its arrows and rings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.step import Marks, Page
from game.text.sentences import for_drawing
from game.text.stacking import FRACTION_SHARE, has_fraction
from game.ui import keymap
from game.ui.board import arrows
from game.ui.projector import LARGEST_TEXT
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, HEADING, SMALL, Style
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_RINGS = "supposed", "denied"
_KEY = SMALL._replace(size=13, grows=False)
_KEY_ROW = 17
_ARROW, _RING = 24, 13  # the widths of their samples
_GAP = 5


class Pager(NamedTuple):
    page: int
    pages: int
    turn: Callable[[int], object]  # by so many


def draw_card(
    canvas: Canvas,
    card: Rect,
    title: Argument,
    buttons: Sequence[Button],
    pager: Pager,
    close: Button | None = None,
) -> Rect:
    """Returns the room for its words, between the title and the buttons."""
    footer, room = widgets.card(canvas, card, 18).cut_bottom(BUTTON_HEIGHT, 6)
    heading, room = room.moved(0, -4).cut_top(28, 8)
    corner, beside = heading.cut_right(24, 8)
    canvas.text(title, beside if close else heading, HEADING._replace(grows=False))
    if pager.pages > 1:
        needed = sum(widgets.button_width(canvas, button) + 8 for button in buttons)
        place, footer = footer.cut_right(112 if needed + 108 <= footer.width else 32, 4)
        _draw_pager(canvas, place, pager)
    widgets.button_row(canvas, footer, buttons)
    if close:
        widgets.icon_button(canvas, corner.centred(34), close)
    return room


def _draw_pager(canvas: Canvas, rect: Rect, pager: Pager) -> None:
    """The way back, and the count of pages if the buttons have left room for it."""
    earlier, count = rect.cut_left(32)
    back = partial(pager.turn, -1) if pager.page else None
    spec = Button("hint.earlier", say("play.hint.earlier"), back, chords=keymap.PREVIOUS_PAGE)
    widgets.icon_button(canvas, earlier, spec._replace(icon="chevron-left"))
    if count.width:
        text = say("play.hint.page", page=pager.page + 1, pages=pager.pages)
        canvas.text(text, count, SMALL, canvas.theme.quiet, "centre")


def draw_page(canvas: Canvas, room: Rect, page: Page, style: Style = BODY) -> float:
    """From the top of the room. Returns the height that it took."""
    arrow_sorts = sorted({link.sort for link in page.marks.links})
    for signs in (*arrow_sorts, *_rings(page.marks)), arrow_sorts, ():  # the words come first
        key = _places(canvas, room, signs)
        key_height = max((place.bottom - room.y for place in key.values()), default=0)
        if not key or paragraphs.fit(
            canvas, page.paragraphs, room.cut_bottom(key_height)[1], style
        ):
            break
    above = room.cut_bottom(key_height)[1]
    if canvas.look.is_projected:
        style = paragraphs.filling(canvas, page.paragraphs, above, style, LARGEST_TEXT)
    elif any(has_fraction(for_drawing(text, canvas.look.language)) for text in page.paragraphs):
        largest = round(style.size / FRACTION_SHARE)  # their digits are then as large as usual
        style = paragraphs.filling(canvas, page.paragraphs, above, style, largest)
    height = paragraphs.write(canvas, page.paragraphs, above, style)
    height += min(14, room.height - key_height - height) if key else 0
    for sign, place in key.items():
        sample, words = place.moved(0, height).cut_left(_sample_width(sign), _GAP)
        if sign in _RINGS:
            stroke = 1.5 if sign == "denied" else 0
            canvas.disc(sample.centred(_RING), canvas.theme.accent, stroke)
        else:
            arrows.draw_sample(canvas, sample, sign)
        with canvas.untold():
            canvas.text(say(f"hint.key.{sign}"), words, _KEY, canvas.theme.quiet)
    return height + key_height


def _places(canvas: Canvas, room: Rect, signs: Sequence[str]) -> dict[str, Rect]:
    """In rows, from the top of the room."""
    places, x, y = {}, 0.0, 0.0
    for sign in signs:
        width = _sample_width(sign) + _GAP + canvas.measure(say(f"hint.key.{sign}"), _KEY)
        needed = 2 * width + 30 if sign == _RINGS[0] else width  # the rings stay together
        if x and x + needed > room.width:
            x, y = 0, y + _KEY_ROW
        places[sign] = Rect(room.x + x, room.y + y, width + 1, _KEY_ROW)
        x += width + 2 * _GAP
    return places


def _rings(marks: Marks) -> list[str]:
    ringed = marks.supposed, marks.denied
    return [ring for ring, notes in zip(_RINGS, ringed, strict=True) if notes]


def _sample_width(sign: str) -> int:
    return _RING if sign in _RINGS else _ARROW
