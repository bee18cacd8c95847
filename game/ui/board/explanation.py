"""A page of an explanation: its paragraphs, and under them the key to any arrows on the board."""

from game.model.geometry import Rect
from game.model.message import say
from game.model.step import Page
from game.ui.board import arrows
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, SMALL, Style

_KEY = SMALL._replace(size=13, grows=False)
_KEY_ROW = 19
_SAMPLE = 30
_GAP = 7


def draw_page(canvas: Canvas, room: Rect, page: Page, style: Style = BODY) -> float:
    """From the top of the room. Returns the height that it took."""
    sorts = sorted({link.sort for link in page.marks.links})
    meanings = [say(f"hint.key.{sort}") for sort in sorts]
    widths = [_SAMPLE + _GAP + canvas.measure(meaning, _KEY) for meaning in meanings]
    in_one_row = sum(widths) + 2 * _GAP * (len(sorts) - 1) <= room.width
    rows = min(1, len(sorts)) if in_one_row else len(sorts)
    key = rows * _KEY_ROW
    height = paragraphs.write(canvas, page.paragraphs, room.cut_bottom(key)[1], style)
    height += min(14, room.height - key - height) if sorts else 0
    place = room.moved(0, height).cut_top(_KEY_ROW)[0]
    for sort, meaning, width in zip(sorts, meanings, widths, strict=True):
        sample, words = place.cut_left(_SAMPLE, _GAP)
        arrows.draw_sample(canvas, sample, sort)
        with canvas.untold():
            canvas.text(meaning, words, _KEY, canvas.theme.quiet)
        place = place.cut_left(width, 2 * _GAP)[1] if in_one_row else place.moved(0, _KEY_ROW)
    return height + key
