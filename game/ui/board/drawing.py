"""Draws a position: labels, cells, pieces, notes, highlights and evidence."""

from functools import cache, partial
from itertools import chain, product

from game.model.figures import Outline
from game.model.geometry import Point, Rect
from game.model.grid import Cell, column_name
from game.model.palette import RGB, mix
from game.model.step import Marks
from game.model.units import Unit
from game.ui.board import (
    constraints,
    evidence,
    line_sums,
    pairs,
    player_marks,
    spoken,
    wrapped_diagonals,
)
from game.ui.board.cells import draw_cells, draw_ruling
from game.ui.board.figures import draw_diagonals, draw_figures, draw_loops, draw_shades
from game.ui.board.geometry import PixelGeometry, geometry_of
from game.ui.board.pieces import in_cell, squeezed
from game.ui.board.view import BoardView, tinted_cells
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import Passage
from game.ui.toolkit.theme import SMALL, Style, Theme, Weight

_LABEL_ROOM = 30


def lay_out(canvas: Canvas, room: Rect, view: BoardView) -> PixelGeometry:
    """Where the grid lies once its labels, and a magic square's sums, have their room."""
    left = right = top = float(_LABEL_ROOM)
    bottom = 6.0
    if view.rules.size > 9:
        top, bottom = top - 8, 0
    if view.has_badges:
        width = line_sums.pill_width(canvas, view.rules)
        left, right, bottom = width + 2, width + 10, line_sums.pill_height(view.rules) + 14
        top += line_sums.SLANT_ROWS_HEIGHT if view.rules.wraps else 0
    elif room.width - left < room.height:
        right = 8
    grid = Rect(room.x + left, room.y + top, room.width - left - right, room.height - top - bottom)
    return geometry_of(canvas.scale, grid, view.rules, canvas.look.board)


def draw_board(canvas: Canvas, room: Rect, view: BoardView) -> PixelGeometry:
    """On a card's colour."""
    if view.states_sum and view.rules.adding:
        room = line_sums.draw_sum(canvas, room, view)
    geometry = lay_out(canvas, room, view)
    with canvas.untold():
        _draw(canvas, geometry, view)
    if canvas.is_read:
        canvas.tell(spoken.grid_of(view, geometry))
        for line, rect in line_sums.badge_rects(canvas, geometry, view).items():
            canvas.tell(Passage(spoken.line_sum(view, line), rect))
    return geometry


def _draw(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    marks, cursor = view.marks, view.cursor
    tints = _tints(canvas.theme, view)
    if not geometry.is_ruled:
        for unit, colour in tints.items():
            evidence.draw_band(canvas, geometry, unit, colour)
    _draw_labels(canvas, geometry, cursor)
    draw_cells(canvas, geometry, _cell_tints(canvas.theme, geometry, view, tints))
    figures = list(constraints.figures_of(geometry, view))
    draw_shades(canvas, figures)
    _draw_pieces(canvas, geometry, player_marks.draw_paint(canvas, geometry, view))
    draw_diagonals(canvas, geometry, view.grid)
    player_marks.draw_lit_and_tried(canvas, geometry, view)
    if any(view.drift):
        _draw_drift(canvas, geometry, view.drift)
    draw_ruling(canvas, geometry)
    draw_figures(canvas, evidence.unlit(figures, geometry, marks))
    _draw_unit_outlines(canvas, geometry, view)
    wrapped_diagonals.draw_frames(canvas, geometry, view)
    if marks and not view.rules.wraps:
        evidence.draw_outlines(canvas, geometry, marks)
    _draw_notes(canvas, geometry, view)
    if view.has_badges:
        line_sums.draw_line_sums(canvas, geometry, view)
    if marks:
        evidence.draw_marks(canvas, geometry, view, marks)
    elif view.kindred is not None and not (geometry.is_ruled and canvas.look.board == "ink"):
        for cell, value in enumerate(view.grid):
            if value == view.kindred and cell != cursor:
                evidence.draw_ring(canvas, geometry, cell, canvas.theme.quiet, bold=False)
    if cursor is not None:
        for cell in set(view.chosen) - {cursor}:
            evidence.draw_ring(canvas, geometry, cell, canvas.theme.accent, bold=False)
        _draw_cursor(canvas, geometry, view, cursor)
    if not marks:
        for constraint in view.broken:
            constraints.draw_broken(canvas, geometry, constraint)
    for cell in view.mistakes:
        evidence.draw_warning(canvas, geometry, cell)


def _tints(theme: Theme, view: BoardView) -> dict[Unit, RGB]:
    """For the hint's units, or else the cursor's."""
    if marks := view.marks:
        broken = dict.fromkeys(marks.broken, mix(theme.warning, theme.card, 0.25))
        return dict.fromkeys(marks.units, theme.band) | broken
    units = () if view.cursor is None or len(view.chosen) > 1 else view.rules.units_of[view.cursor]
    return dict.fromkeys(units, mix(theme.band, theme.card, 0.1 if theme.is_dark else 0.3))


def _draw_labels(canvas: Canvas, geometry: PixelGeometry, cursor: Cell | None) -> None:
    size, frame, theme, scale = geometry.size, geometry.outer, canvas.theme, canvas.scale
    font_size = canvas.px(min(canvas.grown(SMALL.size), geometry.pitch * 0.6))
    row, column = (None, None) if cursor is None else divmod(cursor, size)

    def label(text: str, x: float, y: float, is_current: bool) -> None:
        weight: Weight = "ExtraBold" if is_current else "Regular"
        start = x * scale - sprites.width_of(text, weight, font_size) / 2, y * scale
        canvas.inscribe(text, start, weight, font_size, theme.accent if is_current else theme.quiet)

    for index, (left, top) in enumerate(zip(geometry.lefts, geometry.tops, strict=True)):
        label(column_name(index), left + geometry.side / 2, frame.y - 17, index == column)
        label(str(index + 1), frame.x - 19, top + geometry.side / 2, index == row)


def _cell_tints(
    theme: Theme, geometry: PixelGeometry, view: BoardView, tints: dict[Unit, RGB]
) -> dict[Cell, RGB]:
    """Among tiles a unit's own tint is a band behind its cells."""
    if len(view.chosen) > 1:
        return dict.fromkeys(view.chosen, theme.band)
    marks, area = view.marks or Marks(), view.rules.size**2
    lit = mix(theme.lit, theme.band, 0.4) if geometry.is_ruled and view.marks else theme.lit
    if view.marks and not (geometry.is_ruled or tints):  # a pale cell shows only on a band
        lit = theme.band
    cells = {cell % area: lit for cell in tinted_cells(view.marks or Marks(tuple(tints)))}
    if geometry.is_ruled:
        broken = mix(theme.warning, theme.card, 0.75 if theme.is_dark else 0.6)
        cells |= {cell % area: broken for unit in marks.broken for cell in unit.cells}
    if geometry.is_ruled and view.kindred is not None and not view.marks:
        cells |= {c % area: theme.band for c, v in enumerate(view.grid) if v == view.kindred}
    if not view.marks:
        cells |= {cell % area: theme.band for cell in view.lit_cells}
    return cells | wrapped_diagonals.cell_tints(theme, view)


def _draw_unit_outlines(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """The units that are broken; and a hint's, where soft colours would hide their tint."""
    theme, marks = canvas.theme, view.marks
    outlines = dict.fromkeys(view.broken_units, theme.warning_line)
    if marks:
        # Beside arrows, an outline would be taken for one more.
        is_hidden = canvas.look.board == "soft" and not marks.links
        outlines = dict.fromkeys(marks.units if is_hidden else (), theme.accent)
        outlines |= dict.fromkeys(marks.broken, theme.warning_line)
    width = canvas.snap(min(3.9, 2 + geometry.side / 30))
    reach = canvas.snap(max(evidence.free_gap(geometry) / 2 + 1, width / 2))
    figures = chain.from_iterable(geometry.figures_by_rule.values())
    if outlines and any(isinstance(each, Outline) and not each.dash for each in figures):
        reach = -geometry.line / 2 if geometry.is_ruled else 0  # clear of cages' and regions' walls
    for unit, colour in outlines.items():
        if unit.is_slanting and not marks:
            wrapped_diagonals.draw_joints(canvas, geometry, unit, colour)
        elif unit.shape == "region":
            draw_loops(canvas, geometry.outline(unit.cells), colour, width)
        elif not unit.is_slanting:
            bounds = geometry.bounds(unit.cells).inset(-reach)
            canvas.rounded(bounds, colour, geometry.radius + reach, width)


def _draw_pieces(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    if view.rules.pieces.layers > 1:
        pairs.draw_pairs(canvas, geometry, view)
        return
    pale = evidence.bystanders(view)
    # Asked for once each in this frame, which is quicker than finding them among all sprites.
    piece_for = cache(partial(in_cell, canvas.look, geometry))
    blits, moving = [], []
    hidden = {view.lifted, view.cursor if view.typed else None}
    for cell, value in enumerate(view.grid):
        if value is None or cell in hidden:
            continue
        sprite = piece_for(value, view.clues[cell] is not None, cell in pale)
        if cell in view.growth:
            moving.append((cell, sprite))
        else:
            blits.append((sprite, geometry.corner(cell)))
    canvas.surface.fblits(blits)
    for cell, sprite in moving:
        size = max(1, round(sprite.width * view.growth[cell] / 2) * 2 - sprite.width % 2)
        canvas.stamp(sprites.scaled(sprite, size), geometry.cell(cell).centre)


def _draw_drift(canvas: Canvas, geometry: PixelGeometry, drift: Point) -> None:
    """Shift the cells that were just drawn. What leaves by one edge comes in by the other."""
    area = geometry.frame.inset(-geometry.gap / 2)
    pixels = canvas.to_pixels(area).clip(canvas.surface.get_rect())
    picture, side = canvas.surface.subsurface(pixels).copy(), canvas.px(area.width)
    x, y = (canvas.px(share * geometry.pitch) % side for share in drift)
    with canvas.clipped(area):
        for left in x, x - side:
            for top in y, y - side:
                canvas.surface.blit(picture, pixels.move(left, top))


def _draw_notes(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    covered = {*evidence.marked_blanks(view), view.cursor if view.typed else None}
    lit = evidence.lit_values(view)
    if view.kindred is not None and not view.marks:
        lit = frozenset([view.kindred])
    for cell in range(len(view.notes)):
        if cell not in covered and view.grid[cell] is None:
            player_marks.draw_jottings(canvas, geometry, view, cell, lit)


def _draw_cursor(canvas: Canvas, geometry: PixelGeometry, view: BoardView, cursor: Cell) -> None:
    rect, accent = geometry.cell(cursor), canvas.theme.accent
    if view.typed:
        style = Style(6 + geometry.side * 0.33, "ExtraBold", grows=False)
        text = view.typed + "_"
        canvas.text(text, rect, squeezed(canvas, text, style, rect.width - 4), accent, "centre")
    if not view.marks:
        evidence.draw_ring(canvas, geometry, cursor, accent, bold=True)
        return
    # Among a hint's rings the cursor keeps only its corners, so that it is not taken for one.
    for corner in product((rect.x, rect.right), (rect.y, rect.bottom)):
        with canvas.clipped(Rect.around(corner, geometry.side * 0.5)):
            evidence.draw_ring(canvas, geometry, cursor, canvas.theme.quiet, bold=False)
