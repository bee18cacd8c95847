"""Shares the stage between the squares of a frame."""

from math import ceil

from game.model.geometry import Rect
from game.ui.screens.workshop.panel import PanelView
from game.ui.screens.workshop.spoken import tell_squares
from game.ui.toolkit.canvas import Canvas
from game.workshop.films.frame import Frame, earlier

_GAP = 12
_TITLE = 22


def draw_frame(
    canvas: Canvas, rect: Rect, frame: Frame, before: Frame, arrival: float
) -> list[PanelView]:
    """`arrival` runs from 0, where the pieces stand as in the frame `before`, to 1."""
    if frame.asides:
        # Past some order the asides are too small for digits, and better give way.
        share = 0.3 if frame.panels[0].size <= 10 else 0.24
        column, rect = rect.cut_left(rect.width * share, _GAP)
        count = len(frame.asides)
        column = column.at_most(column.width, count * (column.width + 28 + _GAP))
        for panel, place in zip(frame.asides, column.rows(count, _GAP), strict=True):
            # A ring alone is lost among so many small, bright pieces.
            aside = panel._replace(spotlight=bool(panel.lit))
            view = PanelView(canvas, place, aside, labelled=False)
            view.draw()
            tell_squares(canvas, place, [view])
    alone, places = len(frame.panels) == 1, _places(rect, len(frame.panels))
    views = [PanelView(canvas, *each, alone) for each in zip(places, frame.panels, strict=True)]
    for view, panel in zip(views, frame.panels, strict=True):
        view.draw(earlier(panel, before), arrival)
    return views


def _places(rect: Rect, count: int) -> list[Rect]:
    """The rows and columns in which so many titled squares come out largest."""
    if count == 1:
        return [rect]

    def side(columns: int) -> float:
        return min(rect.width / columns, rect.height / ceil(count / columns) - _TITLE)

    columns = max(range(1, count + 1), key=side)
    rows, length = ceil(count / columns), side(columns)
    block = rect.centred(columns * length, rows * (length + _TITLE))
    places = [place.inset(length * 0.05, 3) for place in block.divided(columns, rows)[:count]]
    last_row, indent = (rows - 1) * columns, (rows * columns - count) * length / 2  # centres it
    return places[:last_row] + [place.moved(indent, 0) for place in places[last_row:]]
