"""The diagonals of a devil's square, framed cell by cell.

A tint does for a diagonal from corner to corner, but not for two that wrap and cross.
"""

from itertools import pairwise

from game.model.grid import Cell
from game.model.palette import RGB, mix
from game.model.units import Unit
from game.ui.board.geometry import PixelGeometry
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.slants import slant_colour
from game.ui.toolkit.theme import Theme

_JOINT = 5  # how far it reaches into each cell, and off the board


def on_show(view: BoardView) -> list[Unit]:
    """A hint's diagonals, the most telling first; or else the cursor's."""
    units: tuple[Unit, ...] = ()
    if view.marks:
        units = view.marks.broken + view.marks.units
    elif view.cursor is not None and len(view.chosen) < 2:
        units = view.rules.units_of[view.cursor]
    return [unit for unit in dict.fromkeys(units) if unit.is_slanting and view.rules.wraps]


def _colour(theme: Theme, view: BoardView, unit: Unit) -> RGB:
    is_broken = view.marks and unit in view.marks.broken
    return theme.warning_line if is_broken else slant_colour(unit.shape)


def cell_tints(theme: Theme, view: BoardView) -> dict[Cell, RGB]:
    return {
        cell: mix(_colour(theme, view, unit), theme.card, 0.8)
        for unit in reversed(on_show(view))
        for cell in unit.cells
    }


def draw_frames(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """The cursor's cell has none, so that its ring stands out."""
    width = canvas.snap(min(3.9, geometry.side / 12))
    reach = 0 if geometry.is_ruled else width - 1 / canvas.scale
    framed: set[Cell] = set()
    for unit in reversed(on_show(view)):
        colour = _colour(canvas.theme, view, unit)
        draw_joints(canvas, geometry, unit, colour)
        for cell in set(unit.cells) - {None if view.marks else view.cursor}:
            frame = geometry.cell(cell).inset(-reach)
            with canvas.clipped(frame.columns(2)[0] if cell in framed else frame):  # two share it
                canvas.rounded(frame, colour, geometry.radius + reach, width)
        framed.update(unit.cells)


def draw_joints(canvas: Canvas, geometry: PixelGeometry, unit: Unit, colour: RGB) -> None:
    """From each cell of a diagonal to the next, and off the edge where it wraps."""
    way, width = (1 if unit.shape == "diagonal" else -1), min(6, geometry.side / 8)
    near = geometry.side / 2 - (_JOINT if geometry.is_ruled else geometry.radius * 0.3)
    far = max(geometry.pitch - near, near + _JOINT)
    for upper, lower in pairwise(unit.cells):
        for cell, down in (upper, 1), (lower, -1):
            x, y = geometry.cell(cell).centre
            start, end = ((x + way * down * step, y + down * step) for step in (near, far))
            canvas.line(start, end, colour, width)
