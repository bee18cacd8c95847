"""The rule of towers without words: an eye, a clue, and the towers that are seen from there."""

from game.formats.paper.lettering import BOLD, SMALLEST, Lettering
from game.formats.paper.pen import Pen, Stroke
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.palette import WHITE
from game.model.puzzle import Puzzle

_LARGEST_FOR_NON_READERS = 4
_ROWS = (1, 2, 3), (2, 1, 3), (3, 1, 2)
_FLOOR, _LABEL = 13, 13
SKYLINE_HEIGHT = 3 * _FLOOR + _LABEL
_WIDTH, _EYE, _CLUE, _PITCH = 108, 22, 30, 19


def needs_skyline(puzzle: Puzzle) -> bool:
    return KINDS[puzzle.kind].takes("towers") and puzzle.rules.size <= _LARGEST_FOR_NON_READERS


def draw_skylines(pen: Pen, room: Rect) -> None:
    for heights, rect in zip(_ROWS, room.columns(len(_ROWS)), strict=True):
        _draw_row(pen, heights, rect.at_most(_WIDTH))


def _draw_row(pen: Pen, heights: tuple[int, ...], rect: Rect) -> None:
    """A tower has a block for each floor. Those in view are solid, and the clue counts them."""
    ink, ground = pen.inks.text, rect.bottom - _LABEL
    seen = [height == max(heights[: index + 1]) for index, height in enumerate(heights)]
    middle = ground - 1.5 * _FLOOR
    _draw_eye(pen, Rect.around((rect.x + _EYE / 2, middle), _EYE, _EYE * 0.55))
    clue = Rect.around((rect.x + _EYE + _CLUE / 2, middle), 20)
    pen.shape(clue, clue.width / 2, pen.inks.shade, None)
    pen.text(str(sum(seen)), *clue.centre, Lettering(BOLD, 15), ink, 0.5)
    for index, (height, is_seen) in enumerate(zip(heights, seen, strict=True)):
        left = rect.x + _EYE + _CLUE + index * _PITCH
        for floor in range(1, height + 1):
            block = Rect(left, ground - floor * _FLOOR, _FLOOR + 2, _FLOOR).inset(0.9)
            pen.shape(block, 1.5, pen.inks.accent if is_seen else WHITE, ink, 0.9)
        style = Lettering(BOLD, SMALLEST)
        pen.text(str(height), left + _FLOOR / 2 + 1, ground + _LABEL * 0.6, style, ink, 0.5)


def _draw_eye(pen: Pen, rect: Rect) -> None:
    """It looks to the right."""
    (x, y), ink, reach = rect.centre, pen.inks.text, rect.height * 0.65
    left, right, near, far = (rect.x, y), (rect.right, y), x - rect.width / 5, x + rect.width / 5
    upper = ("curveTo", ((near, y - reach), (far, y - reach), right))
    lower = ("curveTo", ((far, y + reach), (near, y + reach), left))
    pen.draw([("moveTo", (left,)), upper, lower, ("closePath", ())], None, Stroke(ink, 1.2))
    pen.shape(Rect.around((x + 2.5, y), 7), 3.5, ink, None)
