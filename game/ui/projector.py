"""The projector view: the board as tall as the screen, and a column of large words beside it.

The window draws a screen that `is_projected` at a larger scale, so it has fewer units to fill.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.geometry import Rect
from game.ui.screen import Screen
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

LARGEST_TEXT = 28
_EDGE = 8
_NARROWEST_COLUMN = 334


class Layout(NamedTuple):
    board: Rect
    bar: Rect
    column: Rect


def lay_out(bounds: Rect) -> Layout:
    spare = min(bounds.width * 0.4, bounds.width - bounds.height - 40)
    column, board = bounds.inset(_EDGE).cut_right(max(_NARROWEST_COLUMN, spare), 22)
    return Layout(board, *column.cut_top(40, _EDGE))


def draw_bar(canvas: Canvas, bar: Rect, screen: Screen, tools: Sequence[Button] = ()) -> None:
    """In place of the header: the least that a mouse needs."""
    screen.tools(canvas, bar.moved(-4, 0), [*tools, screen.projector_tool()._replace(icon="x")])
