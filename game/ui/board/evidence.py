"""A hint's marks on the board: bands under the cells, and rings, crosses and trials over them."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import dist

from pygame import Surface

from game.model.grid import Cell, Grid, Placement, Unit
from game.model.palette import RGB, fill_of, ink_on, mix
from game.model.rules import ColourRules
from game.model.step import Marks
from game.ui.board.layout import BoardLayout
from game.ui.board.notes import notes_sprite
from game.ui.board.pieces import face_of
from game.ui.board.position import Position
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.pieces import piece, warning_badge
from game.ui.toolkit.theme import Style

_CROWDED_FROM = 8


def draw_band(canvas: Canvas, layout: BoardLayout, unit: Unit, colour: RGB) -> None:
    reach = layout.gap * 0.8 + 0.5
    radius = layout.radius + reach
    if unit.shape in ("diagonal", "antidiagonal"):
        for first, second in pairwise(unit.cells):
            ends = layout.cell(first).centre, layout.cell(second).centre
            canvas.line(*ends, colour, layout.radius * 1.5 + layout.gap * 2 + 4)
        for cell in unit.cells:
            canvas.rounded(layout.cell(cell).inset(-reach), colour, radius)
    else:
        canvas.rounded(layout.unit(unit).inset(-reach), colour, radius)


def draw_ring(canvas: Canvas, layout: BoardLayout, cell: Cell, colour: RGB, bold: bool) -> None:
    width = min(3.6, 1.6 + layout.side / 40) if bold else min(2.4, 1.2 + layout.side / 60)
    reach = max(width - 1, layout.gap / 2 + 0.5)
    reach = canvas.px(reach) / canvas.scale
    canvas.rounded(layout.cell(cell).inset(-reach), colour, layout.radius + reach, width)


def draw_warning(canvas: Canvas, layout: BoardLayout, cell: Cell) -> None:
    box, size = layout.cell(cell), min(30, 9 + layout.side * 0.24)
    centre = box.right - size * 0.36, box.y + size * 0.33
    canvas.stamp(warning_badge(canvas.px(size), canvas.theme), centre)


def bystanders(position: Position) -> set[Cell]:
    """On a crowded board, the cells that a hint does not speak of; their pieces are paled."""
    marks = position.marks
    if not marks or not marks.units + marks.broken or position.rules.size < _CROWDED_FROM:
        return set()
    involved = {cell for unit in marks.units + marks.broken for cell in unit.cells}
    return set(range(len(position.grid))) - involved - {*marks.witnesses, *marks.targets}


def marked_blanks(marks: Marks) -> set[Cell]:
    placements = marks.options + marks.struck + marks.trials
    return {*marks.crossed, *(cell for cell, _ in placements)}


def draw_marks(canvas: Canvas, layout: BoardLayout, position: Position, marks: Marks) -> None:
    theme = canvas.theme
    for first, second in marks.links:
        _draw_link(canvas, layout, first, second, position.grid)
    for cell in marks.crossed:
        canvas.icon("x", layout.cell(cell).centre, 10 + layout.side * 0.22, theme.accent)
    _draw_options(canvas, layout, position, marks)
    for turn, (cell, value) in enumerate(marks.trials, 1):
        _draw_trial(
            canvas, layout, position, (cell, value), turn if len(marks.trials) > 2 else None
        )
    for cell in marks.witnesses:
        draw_ring(canvas, layout, cell, theme.text, bold=False)
    occupied = marked_blanks(marks)
    for cell in marks.targets:
        draw_ring(canvas, layout, cell, theme.accent, bold=True)
        typing = cell == position.cursor and position.typed
        if position.grid[cell] is None and cell not in occupied and not typing:
            style = Style(6 + layout.side * 0.33, "ExtraBold", grows=False)
            canvas.text("?", layout.cell(cell), style, theme.accent, "centre")
    for unit in marks.broken:
        if isinstance(position.rules, ColourRules):  # a magic line shows it beside its sum
            draw_warning(canvas, layout, unit.cells[-1])


def _by_cell(placements: Iterable[Placement]) -> defaultdict[Cell, frozenset[int]]:
    values: defaultdict[Cell, frozenset[int]] = defaultdict(frozenset)
    for cell, value in placements:
        values[cell] |= {value}
    return values


def _draw_options(canvas: Canvas, layout: BoardLayout, position: Position, marks: Marks) -> None:
    struck, tried = _by_cell(marks.struck), dict(marks.trials)
    for cell, values in _by_cell(marks.options + marks.struck).items():
        if cell not in tried and position.grid[cell] is None:
            rect = canvas.rect(layout.cell(cell))
            sprite = notes_sprite(canvas.look, position.rules, values, rect.width, struck[cell])
            canvas.surface.blit(sprite, rect)


def _draw_trial(
    canvas: Canvas, layout: BoardLayout, position: Position, trial: Placement, turn: int | None
) -> None:
    """A pale piece in a dashed ring: it is only supposed."""
    (cell, value), rules, theme = trial, position.rules, canvas.theme
    box, size = layout.cell(cell), canvas.px(layout.side * 0.84)
    face = face_of(canvas.look, rules, value)
    pale = mix(fill_of(rules, value), theme.card, 0.4 if face else 0.1)
    canvas.stamp(piece(size, pale, face, False, theme), box.centre)
    canvas.stamp(_dashed_ring(size, ink_on(theme.card)), box.centre)
    if turn:
        badge = canvas.px(min(22, 8 + layout.side * 0.16))
        corner = box.x + layout.side * 0.12, box.y + layout.side * 0.12
        canvas.stamp(piece(badge, theme.accent, chr(ord("a") + turn - 1), False, theme), corner)


@sprites.kept
def _dashed_ring(size: int, colour: RGB) -> Surface:
    paint = f'fill="none" stroke="{sprites.svg_colour(colour)}" stroke-width="4"'
    ring = f'<circle cx="50" cy="50" r="47.7" {paint} stroke-dasharray="11 7.73"/>'
    return sprites.from_svg(ring, size, size, "0 0 100 100")


def _draw_link(canvas: Canvas, layout: BoardLayout, first: Cell, second: Cell, grid: Grid) -> None:
    """A row of dots, which leaves out any that would hide a value."""
    start, end = layout.cell(first).centre, layout.cell(second).centre
    size = min(5.5, 3 + layout.side / 40)
    count = round(dist(start, end) / (size * 1.8))
    for share in (index / count for index in range(count)):
        dot = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        under = layout.cell_at(dot)
        if under is not None:
            keep_clear = 0.46 if under in (first, second) else 0 if grid[under] is None else 0.34
            if dist(dot, layout.cell(under).centre) >= layout.side * keep_clear:
                canvas.disc(Box.around(dot, size + 2), canvas.theme.card)
                canvas.disc(Box.around(dot, size), canvas.theme.accent)
