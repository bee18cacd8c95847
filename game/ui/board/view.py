"""Draws a position: labels, cells, pieces, notes, highlights and evidence."""

from functools import cache, partial

from game.model.grid import Cell, Unit, column_name
from game.model.palette import mix
from game.model.rules import SumRules
from game.model.step import Marks
from game.ui.board import evidence
from game.ui.board.layout import BoardLayout
from game.ui.board.line_sums import PILL_HEIGHT, draw_line_sums, pill_width
from game.ui.board.notes import notes_sprite
from game.ui.board.pieces import sprite_of
from game.ui.board.position import Position
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import SMALL, Style

_LABEL_ROOM = 30
_PIECE_SHARE = 0.86


def lay_out(canvas: Canvas, room: Box, position: Position, sums: bool = True) -> BoardLayout:
    """Where the grid lies once its labels, and a magic square's sums, have their room."""
    left = right = top = float(_LABEL_ROOM)
    bottom = 6.0
    if position.rules.size > 9:
        top, bottom = top - 8, 0
    if sums and isinstance(position.rules, SumRules):
        width = pill_width(canvas, position.rules)
        left, right, bottom = width + 2, width + 10, PILL_HEIGHT + 14
    elif room.width - left < room.height:
        right = 8
    grid = Box(room.x + left, room.y + top, room.width - left - right, room.height - top - bottom)
    return BoardLayout(canvas, grid, position.rules)


def draw_board(canvas: Canvas, room: Box, position: Position, sums: bool = True) -> BoardLayout:
    """On a card's colour. Without `sums`, a magic square does not show what its lines need."""
    layout = lay_out(canvas, room, position, sums)
    marks, cursor = position.marks, position.cursor
    lit = _draw_bands(canvas, layout, position)
    _draw_labels(canvas, layout, cursor)
    layout.draw_box_borders(canvas)
    _draw_cells(canvas, layout, position, lit)
    if sums and isinstance(position.rules, SumRules):
        draw_line_sums(canvas, layout, position, position.rules)
    if marks:
        evidence.draw_marks(canvas, layout, position, marks)
    elif position.kindred is not None:
        for cell, value in enumerate(position.grid):
            if value == position.kindred and cell != cursor:
                evidence.draw_ring(canvas, layout, cell, canvas.theme.quiet, bold=False)
    if cursor is not None:
        _draw_cursor(canvas, layout, position, cursor)
    for cell in position.mistakes:
        evidence.draw_warning(canvas, layout, cell)
    return layout


def _draw_bands(canvas: Canvas, layout: BoardLayout, position: Position) -> set[Cell]:
    """Tint the hint's units, or else the cursor's. Returns their cells."""
    theme, marks = canvas.theme, position.marks
    units: tuple[Unit, ...] = ()
    if marks:
        units = marks.units
    elif position.cursor is not None:
        units = position.rules.units_of[position.cursor]
    for unit in units:
        evidence.draw_band(
            canvas, layout, unit, theme.band if marks else mix(theme.band, theme.card, 0.3)
        )
    for unit in marks.broken if marks else ():
        evidence.draw_band(canvas, layout, unit, mix(theme.warning, theme.card, 0.25))
    return {cell for unit in units for cell in unit.cells}


def _draw_labels(canvas: Canvas, layout: BoardLayout, cursor: Cell | None) -> None:
    size, frame, theme = layout.size, layout.frame, canvas.theme
    plain = Style(min(canvas.grown(SMALL.size), layout.pitch * 0.6), grows=False)
    inks = {False: (plain, theme.quiet), True: (plain._replace(weight="ExtraBold"), theme.accent)}
    row, column = (None, None) if cursor is None else divmod(cursor, size)
    for index in range(size):
        x, y = layout.cell(index * size + index).centre
        above, beside = Box.around((x, frame.y - 17), 28, 20), Box.around((frame.x - 19, y), 28, 20)
        canvas.text(column_name(index), above, *inks[index == column], "centre")
        canvas.text(index + 1, beside, *inks[index == row], "centre")


def _draw_cells(canvas: Canvas, layout: BoardLayout, position: Position, lit: set[Cell]) -> None:
    look, rules, theme = canvas.look, position.rules, canvas.theme
    side = canvas.px(layout.side)
    piece_side = side - 2 * max(1, round(side * (1 - _PIECE_SHARE) / 2))
    radius = max(2, canvas.px(layout.radius))
    plain, tinted = (sprites.rounded(side, side, radius, fill) for fill in (theme.cell, theme.lit))
    covered, pale = _covered_notes(position), evidence.bystanders(position)
    # Asked for once each in this frame, which is quicker than finding them among all sprites.
    piece_for = cache(partial(sprite_of, look, rules))
    notes_for = cache(partial(notes_sprite, look, rules))
    blits, moving = [], []
    for cell, value in enumerate(position.grid):
        x, y = layout.corner(cell)
        is_clue = position.clues[cell] is not None
        if not is_clue or cell in position.growth:
            blits.append((tinted if cell in lit else plain, (x, y)))
        if cell == position.cursor and position.typed:
            continue
        if value is not None:
            sprite = piece_for(value, side if is_clue else piece_side, is_clue, cell in pale)
            if cell in position.growth:
                moving.append((cell, sprite))
            else:
                inset = (side - sprite.width) // 2
                blits.append((sprite, (x + inset, y + inset)))
        elif position.notes and position.notes[cell] and cell not in covered:
            blits.append((notes_for(position.notes[cell], side), (x, y)))
    canvas.surface.fblits(blits)
    for cell, sprite in moving:
        size = max(1, round(sprite.width * position.growth[cell] / 2) * 2 - sprite.width % 2)
        canvas.stamp(sprites.scaled(sprite, size), layout.cell(cell).centre)


def _covered_notes(position: Position) -> set[Cell]:
    marks = position.marks or Marks()
    return evidence.marked_blanks(marks) | set(marks.targets)


def _draw_cursor(canvas: Canvas, layout: BoardLayout, position: Position, cursor: Cell) -> None:
    box, accent = layout.cell(cursor), canvas.theme.accent
    if position.typed:
        style = Style(6 + layout.side * 0.33, "ExtraBold", grows=False)
        text = position.typed + "_"
        fitting = min(style.size, style.size * (box.width - 4) / canvas.measure(text, style))
        canvas.text(text, box, style._replace(size=fitting), accent, "centre")
    if not position.marks:
        evidence.draw_ring(canvas, layout, cursor, accent, bold=True)
        return
    # Among a hint's rings the cursor keeps only its corners, so that it is not taken for one.
    for corner in (
        (box.x, box.y),
        (box.right, box.y),
        (box.x, box.bottom),
        (box.right, box.bottom),
    ):
        with canvas.clipped(Box.around(corner, layout.side * 0.5)):
            evidence.draw_ring(canvas, layout, cursor, accent, bold=True)
