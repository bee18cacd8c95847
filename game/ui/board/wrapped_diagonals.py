"""The diagonals of a devil's square: framed cell by cell, and laid out straight under the board.

A tint does for a diagonal from corner to corner, but not for two that wrap and cross.
"""

from itertools import pairwise

from game.model.geometry import Rect
from game.model.grid import Cell
from game.model.palette import RGB, mix, rgb
from game.model.units import Unit
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pieces import sprite_of
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import Theme

STRIP_HEIGHT = 40
_RIM = 5
_OVERHANG = 7  # of a diagonal that leaves the board
# On a light card and on a dark one. None is like a number's colour, or the cursor's.
_FALLING = rgb("3FA0F0"), rgb("2F8FE0")
_RISING = rgb("1FB894"), rgb("1FB894")
_BROKEN = rgb("A87400"), rgb("FFD25E")


def _on_show(view: BoardView) -> list[Unit]:
    """A hint's diagonals, the most telling first; or else the cursor's."""
    units: tuple[Unit, ...] = ()
    if view.marks:
        units = view.marks.broken + view.marks.units
    elif view.cursor is not None and len(view.chosen) < 2:
        units = view.rules.units_of[view.cursor]
    return [unit for unit in dict.fromkeys(units) if unit.is_slanting and view.rules.wraps]


def _colour(theme: Theme, view: BoardView, unit: Unit) -> RGB:
    if view.marks and unit in view.marks.broken:
        return _BROKEN[theme.is_dark]
    return (_FALLING if unit.shape == "diagonal" else _RISING)[theme.is_dark]


def draw_frames(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """Behind the cells, joined at their corners, and running off the edge where they wrap."""
    reach = canvas.px(max(3.2, geometry.gap * 0.5)) / canvas.scale
    framed: set[Cell] = set()
    for unit in reversed(_on_show(view)):
        colour = _colour(canvas.theme, view, unit)
        down = geometry.side / 2 + _OVERHANG
        across = down if unit.shape == "diagonal" else -down
        runs = [[geometry.cell(cell).centre for cell in run] for run in unit.runs]
        for leaving, returning in pairwise(runs):
            leaving.append((leaving[-1][0] + across, leaving[-1][1] + down))
            returning.insert(0, (returning[0][0] - across, returning[0][1] - down))
        for start, end in (link for run in runs for link in pairwise(run)):
            canvas.line(start, end, colour, 2.4 * reach)
        for cell in unit.cells:
            frame = geometry.cell(cell).inset(-reach)
            with canvas.clipped(frame.columns(2)[0] if cell in framed else frame):  # two share it
                canvas.rounded(frame, colour, geometry.radius + reach)
        framed.update(unit.cells)


def tint_cells(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    for unit in reversed(_on_show(view)):
        tint = mix(_colour(canvas.theme, view, unit), canvas.theme.card, 0.8)
        for cell in unit.cells:
            canvas.rounded(geometry.cell(cell), tint, geometry.radius)
    if view.rules.wraps and view.cursor is not None and not view.marks:
        # Its usual ring lies on the frames, and would not stand out among them.
        canvas.rounded(geometry.cell(view.cursor), canvas.theme.card, geometry.radius)
        canvas.rounded(geometry.cell(view.cursor), canvas.theme.accent, geometry.radius, 2)


def lay_out_strips(room: Rect, view: BoardView, badge_width: float) -> dict[Unit, Rect]:
    """Each slant keeps to its side if it can. With no cursor, they are the two long diagonals."""
    units = _on_show(view)[:2]
    if view.cursor is None and not view.marks:
        units = [unit for unit in view.rules.units if unit.is_slanting and not unit.is_wrapped]
    units.sort(key=lambda unit: unit.shape)
    width = view.rules.size * (STRIP_HEIGHT - 2 * _RIM + 2) + badge_width + 2 * _RIM + 4
    halves = room.at_most(2 * width + 16).columns(2, 8)
    sides = halves[::-1] if [unit.shape for unit in units] == ["diagonal"] else halves
    return dict(zip(units, sides, strict=False))


def badge_in(strip: Rect, width: float) -> Rect:
    return strip.inset(_RIM).cut_right(width)[0]


def draw_strip(canvas: Canvas, strip: Rect, badge: Rect, view: BoardView, unit: Unit) -> None:
    """Its cells from the top down. The badge at its end is not drawn here."""
    colour = _colour(canvas.theme, view, unit)
    canvas.rounded(strip, colour, 12, 2)
    row = strip.inset(_RIM).cut_right(badge.width, 4)[1]
    for cell, slot in zip(unit.cells, row.columns(len(unit.cells), 2), strict=True):
        tile, value = slot.centred(min(slot.width, slot.height)), view.grid[cell]
        if value is None:
            canvas.rounded(tile, canvas.theme.cell, 5)
        else:
            size, is_clue = canvas.px(tile.width), view.clues[cell] is not None
            canvas.stamp(
                sprite_of(canvas.look, view.rules.pieces, value, size, is_clue), tile.centre
            )
        if value is None and cell == view.cursor and not view.marks:
            canvas.rounded(tile, canvas.theme.accent, 5, 2)
