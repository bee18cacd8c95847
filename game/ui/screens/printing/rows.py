"""The labelled rows that the print screen is made of."""

from collections.abc import Sequence

from game.model.geometry import Rect
from game.ui.screens.details import Row
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import LABEL

_MOST_ROWS = 8


def draw_rows(canvas: Canvas, room: Rect, rows: Sequence[Row]) -> Rect:
    """Each keeps its place as others come and go. Returns the room below."""
    pitch = min(62, room.height / max(_MOST_ROWS - 0.2, len(rows) - 0.2))
    for label, draw in rows:
        row, room = room.cut_top(min(48, pitch * 0.8), pitch - min(48, pitch * 0.8))
        name, rest = row.cut_left(canvas.grown(92), 8)
        canvas.text(label, name.cut_left(4)[1], LABEL, canvas.theme.quiet)
        draw(canvas, rest)
    return room
