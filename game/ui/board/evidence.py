"""A hint's marks on the board: bands under the cells, and rings, crosses and trials over them."""

from game.model.figures import Figure, Outline, Polyline
from game.model.geometry import Rect
from game.model.grid import Cell, Placement
from game.model.palette import RGB, ink_on, mix
from game.model.step import Marks
from game.model.units import Unit
from game.ui.board import figures
from game.ui.board.arrows import draw_links, trial_rect
from game.ui.board.geometry import PixelGeometry
from game.ui.board.marked_notes import dashed_ring, draw_marked, marked_cells, roles_in
from game.ui.board.notes import NONE, Values, draw_notes, notes_sprite
from game.ui.board.pieces import face_of, fill_of
from game.ui.board.view import BoardView, tinted_cells
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import piece, warning_badge
from game.ui.toolkit.theme import Style

_CROWDED_FROM = 8
_BOLDER = 2.2


def free_gap(geometry: PixelGeometry) -> float:
    """How much of the gap between two cells is not kept for a sign."""
    return geometry.gap / 4 if geometry.rules.insets.keeps_cells_apart else geometry.gap


def draw_band(canvas: Canvas, geometry: PixelGeometry, unit: Unit, colour: RGB) -> None:
    """Behind its cells."""
    if unit.shape == "region":
        figures.draw_loops(canvas, geometry.outline(unit.cells), colour)
        return
    reach = free_gap(geometry) * 0.8 + 0.5
    for cells in _patches(unit):
        canvas.rounded(geometry.bounds(cells).inset(-reach), colour, geometry.radius + reach)


def _patches(unit: Unit) -> list[tuple[Cell, ...]]:
    """A diagonal's cells touch only at their corners, so each is a patch of its own."""
    return [(cell,) for cell in unit.cells] if unit.is_slanting else [unit.cells]


def draw_outlines(canvas: Canvas, geometry: PixelGeometry, marks: Marks) -> None:
    """Round the diagonals and regions of a hint, which a band alone would not tell apart."""
    width = max(2, geometry.gap * 0.6) if geometry.rules.insets.between else geometry.line
    for units, colour in (marks.units, canvas.theme.accent), (marks.broken, canvas.theme.warning):
        for unit in units:
            if unit.is_slanting or unit.shape == "region":
                for cells in _patches(unit):
                    figures.draw_loops(canvas, geometry.outline(cells), colour, width)
    lit = (figure for each in marks.constraints for figure in each.figures(geometry))
    figures.draw_figures(canvas, map(_lit, lit))


def unlit(drawn: list[Figure], geometry: PixelGeometry, marks: Marks | None) -> list[Figure]:
    """The board's figures, but for those that `draw_outlines` lights."""
    lit = [f for each in (marks.constraints if marks else ()) for f in each.figures(geometry)]
    return [figure for figure in drawn if figure not in lit]


def _lit(figure: Figure) -> Figure:
    if isinstance(figure, Outline) and figure.dash:  # bold dashes would run together
        return figure._replace(ink="accent", width=figure.width + _BOLDER / 2, dash=0)
    if isinstance(figure, Outline | Polyline):
        return figure._replace(ink="accent", width=figure.width + _BOLDER)
    return figure._replace(ink="accent")


def draw_ring(canvas: Canvas, geometry: PixelGeometry, cell: Cell, colour: RGB, bold: bool) -> None:
    width = min(3.6, 1.6 + geometry.side / 40) if bold else min(2.4, 1.2 + geometry.side / 60)
    if geometry.is_ruled and not bold:  # on the lines it would be taken for a region's border
        figures.draw_inner_ring(canvas, geometry, cell, colour, width)
        return
    reach = max(width - 1, 0 if geometry.rules.insets.between else geometry.gap / 2 + 0.5)
    reach = canvas.px(reach) / canvas.scale
    canvas.rounded(geometry.cell(cell).inset(-reach), colour, geometry.radius + reach, width)


def draw_warning(canvas: Canvas, geometry: PixelGeometry, cell: Cell) -> None:
    badge = _badge_rect(geometry, cell)
    canvas.stamp(warning_badge(canvas.px(badge.width), canvas.theme), badge.centre)


def draw_tick(canvas: Canvas, geometry: PixelGeometry, cell: Cell) -> None:
    badge = _badge_rect(geometry, cell)
    widgets.tick(canvas, badge.centred(badge.width * 0.8))


def _badge_rect(geometry: PixelGeometry, cell: Cell) -> Rect:
    rect, size = geometry.half(cell), min(30, 9 + geometry.side * 0.24)
    return Rect.around((rect.right - size * 0.36, rect.y + size * 0.33), size)


def lit_values(view: BoardView) -> Values:
    """The one colour that a hint is about, if there is one. Its pieces and notes stand out."""
    marks = view.marks or Marks()
    values = frozenset(marks.tray or (value for _, value in marks.notes + marks.trials))
    return values if len(values) == 1 and view.rules.pieces.are_colours else NONE


def bystanders(view: BoardView) -> set[Cell]:
    """On a crowded board, the cells that a hint does not speak of; their pieces are paled."""
    marks, lit = view.marks, lit_values(view)
    if not marks or view.rules.size < _CROWDED_FROM:
        return set()
    tinted = tinted_cells(marks)
    if not (tinted or lit or marks.links):
        return set()
    involved = {*tinted, *marks.witnesses, *marks.targets}
    return {cell for cell, value in enumerate(view.grid) if value not in lit} - involved


def marked_blanks(view: BoardView) -> set[Cell]:
    """The cells whose notes `draw_marks` draws, or covers with a trial."""
    marks = view.marks or Marks()
    return {*marks.crossed, *roles_in(view), *dict(marks.trials)}


def draw_marks(canvas: Canvas, geometry: PixelGeometry, view: BoardView, marks: Marks) -> None:
    theme, pieces, lit = canvas.theme, view.rules.pieces, lit_values(view)
    cells = marked_cells(canvas.look, geometry, view)
    for cell in marks.witnesses:
        draw_ring(canvas, geometry, cell, theme.accent if geometry.is_ruled else theme.text, False)
    occupied = marked_blanks(view)
    for cell in marks.targets:
        draw_ring(canvas, geometry, cell, theme.accent, bold=True)
        is_bare = not view.notes_in(cell) and not (cell == view.cursor and view.typed)
        if view.grid[cell] is None and cell not in occupied and is_bare:
            style = Style(6 + geometry.half(cell).height * 0.33, "ExtraBold", grows=False)
            canvas.text("?", geometry.half(cell), style, theme.accent, "centre")
    for cell in set(marks.crossed) - cells.keys():
        _draw_cross(canvas, geometry, cell, view.notes_in(cell))
    for marked in cells.values():
        others, room = marked.others, marked.room
        canvas.surface.blit(
            notes_sprite(canvas.look, pieces, others, room.size, lit & others), room
        )
    if marks.links:
        draw_links(canvas, geometry, view, cells)
    for cell, marked in cells.items():
        draw_marked(canvas, pieces, marked, view.notes_in(cell), lit)
    for trial in marks.trials:
        _draw_trial(canvas, geometry, view, trial)


def _draw_cross(canvas: Canvas, geometry: PixelGeometry, cell: Cell, notes: Values) -> None:
    """Behind any notes it is large and pale, so that both can be seen."""
    rect, theme = geometry.half(cell), canvas.theme
    if notes:
        canvas.icon("x", rect.centre, rect.height * 1.15, mix(theme.accent, theme.card, 0.68))
        draw_notes(canvas, geometry, cell, notes)
    else:
        canvas.icon("x", rect.centre, 10 + geometry.side * 0.22, theme.accent)


def _draw_trial(canvas: Canvas, geometry: PixelGeometry, view: BoardView, trial: Placement) -> None:
    """A pale piece in a dashed ring: it is only supposed."""
    (cell, value), rules, theme = trial, view.rules, canvas.theme
    rect = trial_rect(geometry, cell)
    size = canvas.px(rect.width)
    face = face_of(canvas.look, rules.pieces, value)
    pale = mix(fill_of(canvas.look, rules.pieces, value), theme.card, 0.4 if face else 0.1)
    canvas.stamp(piece(size, pale, face, False, theme, True), rect.centre)
    canvas.stamp(dashed_ring((size, size), ink_on(theme.card)), rect.centre)
