"""A page of an explanation: its paragraphs, and under them the key to its arrows and rings."""

from collections.abc import Sequence

from game.model.geometry import Rect
from game.model.message import say
from game.model.step import Marks, Page
from game.text.sentences import for_drawing
from game.text.stacking import FRACTION_SHARE, has_fraction
from game.ui.board import arrows
from game.ui.projector import LARGEST_TEXT
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, SMALL, Style

_RINGS = "supposed", "denied"
_KEY = SMALL._replace(size=13, grows=False)
_KEY_ROW = 17
_ARROW, _RING = 24, 13  # the widths of their samples
_GAP = 5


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
