"""A hint's marks on the board: bands under the cells, and rings, crosses and trials over them."""

from collections import defaultdict
from collections.abc import Iterable
from math import dist

from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Placement, Value
from game.model.palette import RGB, ink_on, mix, svg_colour
from game.model.step import Marks
from game.model.units import Adding, Unit
from game.ui.board import figures
from game.ui.board.geometry import PixelGeometry
from game.ui.board.notes import draw_notes
from game.ui.board.pieces import face_of
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import piece, warning_badge
from game.ui.toolkit.theme import Style

_CROWDED_FROM = 8


def draw_band(canvas: Canvas, geometry: PixelGeometry, unit: Unit, colour: RGB) -> None:
    """Behind its cells."""
    if unit.shape == "region":
        figures.draw_loops(canvas, geometry.outline(unit.cells), colour)
        return
    reach = geometry.gap * 0.8 + 0.5
    for cells in zip(unit.cells) if unit.is_slanting else [unit.cells]:
        canvas.rounded(geometry.bounds(cells).inset(-reach), colour, geometry.radius + reach)


def draw_outlines(canvas: Canvas, geometry: PixelGeometry, marks: Marks) -> None:
    """Round the diagonals and regions of a hint, which a band alone would not tell apart."""
    width = max(2, geometry.gap * 0.6) if geometry.rules.insets.between else geometry.line
    for units, colour in (marks.units, canvas.theme.accent), (marks.broken, canvas.theme.warning):
        for unit in units:
            if unit.is_slanting or unit.shape == "region":
                for cells in zip(unit.cells) if unit.is_slanting else [unit.cells]:
                    figures.draw_loops(canvas, geometry.outline(cells), colour, width)
    lit = (figure for each in marks.constraints for figure in each.figures(geometry))
    figures.draw_figures(canvas, (figure._replace(ink="accent") for figure in lit))


def draw_ring(canvas: Canvas, geometry: PixelGeometry, cell: Cell, colour: RGB, bold: bool) -> None:
    width = min(3.6, 1.6 + geometry.side / 40) if bold else min(2.4, 1.2 + geometry.side / 60)
    reach = max(width - 1, 0 if geometry.rules.insets.between else geometry.gap / 2 + 0.5)
    reach = canvas.px(reach) / canvas.scale
    canvas.rounded(geometry.cell(cell).inset(-reach), colour, geometry.radius + reach, width)


def draw_warning(canvas: Canvas, geometry: PixelGeometry, cell: Cell) -> None:
    rect, size = geometry.half(cell), min(30, 9 + geometry.side * 0.24)
    centre = rect.right - size * 0.36, rect.y + size * 0.33
    canvas.stamp(warning_badge(canvas.px(size), canvas.theme), centre)


def bystanders(view: BoardView) -> set[Cell]:
    """On a crowded board, the cells that a hint does not speak of; their pieces are paled."""
    marks = view.marks
    if not marks or not marks.units + marks.broken or view.rules.size < _CROWDED_FROM:
        return set()
    involved = {cell for unit in marks.units + marks.broken for cell in unit.cells}
    return set(range(len(view.grid))) - involved - {*marks.witnesses, *marks.targets}


def marked_blanks(marks: Marks) -> set[Cell]:
    placements = marks.notes + marks.trials
    return {*marks.crossed, *(cell for cell, _ in placements)}


def draw_marks(canvas: Canvas, geometry: PixelGeometry, view: BoardView, marks: Marks) -> None:
    theme = canvas.theme
    for (first, _), (second, _), _ in marks.links:
        _draw_link(canvas, geometry, first, second, view.grid)
    for cell in marks.crossed:
        canvas.icon("x", geometry.half(cell).centre, 10 + geometry.side * 0.22, theme.accent)
    _draw_options(canvas, geometry, view, marks)
    for turn, (cell, value) in enumerate(marks.trials, 1):
        _draw_trial(canvas, geometry, view, (cell, value), turn if len(marks.trials) > 2 else None)
    for cell in marks.witnesses:
        draw_ring(canvas, geometry, cell, theme.text, bold=False)
    occupied = marked_blanks(marks)
    for cell in marks.targets:
        draw_ring(canvas, geometry, cell, theme.accent, bold=True)
        typing = cell == view.cursor and view.typed
        if view.grid[cell] is None and cell not in occupied and not typing:
            style = Style(6 + geometry.half(cell).height * 0.33, "ExtraBold", grows=False)
            canvas.text("?", geometry.half(cell), style, theme.accent, "centre")
    for unit in marks.broken:
        if not view.has_badges or not isinstance(unit, Adding):  # or its badge shows it
            draw_warning(canvas, geometry, unit.cells[-1])


def _by_cell(placements: Iterable[Placement]) -> defaultdict[Cell, frozenset[Value]]:
    values: defaultdict[Cell, frozenset[Value]] = defaultdict(frozenset)
    for cell, value in placements:
        values[cell] |= {value}
    return values


def _draw_options(canvas: Canvas, geometry: PixelGeometry, view: BoardView, marks: Marks) -> None:
    struck, tried = _by_cell(marks.struck), dict(marks.trials)
    for cell, values in _by_cell(marks.options + marks.struck).items():
        if cell not in tried and view.grid[cell] is None:
            draw_notes(canvas, geometry, cell, values, values - struck[cell], struck[cell])


def _draw_trial(
    canvas: Canvas, geometry: PixelGeometry, view: BoardView, trial: Placement, turn: int | None
) -> None:
    """A pale piece in a dashed ring: it is only supposed."""
    (cell, value), rules, theme = trial, view.rules, canvas.theme
    rect = geometry.half(cell)
    size = canvas.px(min(rect.height, geometry.side * 0.84))
    face = face_of(canvas.look, rules.pieces, value)
    pale = mix(rules.pieces.fill(value), theme.card, 0.4 if face else 0.1)
    canvas.stamp(piece(size, pale, face, False, theme), rect.centre)
    canvas.stamp(_dashed_ring(size, ink_on(theme.card)), rect.centre)
    if turn:
        badge = canvas.px(min(22, 8 + geometry.side * 0.16))
        corner = rect.x + geometry.side * 0.12, rect.y + geometry.side * 0.12
        canvas.stamp(piece(badge, theme.accent, chr(ord("a") + turn - 1), False, theme), corner)


@sprites.kept
def _dashed_ring(size: int, colour: RGB) -> Surface:
    paint = f'fill="none" stroke="{svg_colour(colour)}" stroke-width="4"'
    ring = f'<circle cx="50" cy="50" r="47.7" {paint} stroke-dasharray="11 7.73"/>'
    return sprites.from_svg(ring, size, size, "0 0 100 100")


def _draw_link(
    canvas: Canvas, geometry: PixelGeometry, first: Cell, second: Cell, grid: Grid
) -> None:
    """A row of dots, which leaves out any that would hide a value."""
    start, end = geometry.cell(first).centre, geometry.cell(second).centre
    size = min(5.5, 3 + geometry.side / 40)
    count = round(dist(start, end) / (size * 1.8))
    for share in (index / count for index in range(count)):
        dot = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        under = geometry.cell_at(dot)
        if under is not None:
            keep_clear = 0.46 if under in (first, second) else 0 if grid[under] is None else 0.34
            if dist(dot, geometry.cell(under).centre) >= geometry.side * keep_clear:
                canvas.disc(Rect.around(dot, size + 2), canvas.theme.card)
                canvas.disc(Rect.around(dot, size), canvas.theme.accent)
