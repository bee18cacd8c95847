"""A chapter's picture: a child's board, its kind's emblem, or its technique's bare pattern."""

from functools import cache

from pygame import Surface

from game.course.chapters import Chapter, deal_of, puzzle_of
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value, spots
from game.model.palette import mix
from game.ui.board.figures import draw_figures
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pieces import sprite_of
from game.ui.board.thumbnail import draw_emblem, draw_thumbnail
from game.ui.board.view import tinted_cells
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look

_SMALLEST_WITH_FACE = 17  # pixels


def draw_picture(canvas: Canvas, rect: Rect, chapter: Chapter) -> None:
    if chapter.is_for_children:
        puzzle = puzzle_of(chapter.puzzles[1])
        draw_thumbnail(canvas, rect, puzzle, puzzle.clues)
    elif chapter.brings_a_kind:
        draw_emblem(canvas, rect, KINDS[chapter.kinds[0]])
    else:
        side = canvas.px(min(rect.width, rect.height))
        canvas.stamp(_pattern(canvas.look, chapter, side), rect.centre)


@cache
def _exercise(chapter: Chapter) -> Exercise:
    return Exercise(deal_of(chapter.examples[0]), chapter.teaches)


@sprites.kept
def _pattern(look: Look, chapter: Chapter, side: int) -> Surface:
    canvas, theme = Canvas(sprites.blank(side + 2, side + 2), 1, look), look.theme
    exercise = _exercise(chapter)
    rules, marks = exercise.game.rules, exercise.picture.marks
    geometry = PixelGeometry(1, canvas.bounds.inset(1), rules)
    lit = spots(tinted_cells(marks), rules.size)
    for spot in range(rules.size**2):
        fill = mix(theme.band, theme.accent, 0.15) if spot in lit else theme.cell
        canvas.rounded(geometry.cell(spot), fill, geometry.side * 0.15)
    draw_figures(canvas, rules.figures(geometry))
    for (start, _), (end, _), _ in marks.links:
        canvas.line(geometry.cell(start).centre, geometry.cell(end).centre, theme.accent, side / 60)
    for cell, values in _evidence(exercise).items():
        _draw_values(canvas, geometry.cell(cell), exercise, values)
    for cell, _ in exercise.wanted:
        rect = geometry.cell(cell)
        if exercise.crosses_out:
            canvas.icon("x", rect.centre, rect.width * 1.15)
        else:
            canvas.rounded(rect, theme.accent, rect.width * 0.15)
            sign = sprites.words("?", "ExtraBold", round(rect.width * 0.8), theme.on_accent)
            canvas.stamp(sign, rect.centre)
    return canvas.surface


def _evidence(exercise: Exercise) -> dict[Cell, list[Value]]:
    """The notes that an elimination rests on, or the pieces that a placement does."""
    marks, grid = exercise.picture.marks, exercise.game.grid
    shown: dict[Cell, list[Value]] = {}
    if exercise.crosses_out:
        for cell, value in marks.notes:
            if (cell, value) not in marks.struck + marks.earlier:
                shown.setdefault(cell, []).append(value)
        return shown
    cells = marks.witnesses or tinted_cells(marks)
    return {cell: [held] for cell in cells if (held := grid[cell]) is not None}


def _draw_values(canvas: Canvas, rect: Rect, exercise: Exercise, values: list[Value]) -> None:
    """One piece, or a stripe of each. In ink, a dot."""
    pieces = exercise.game.rules.pieces
    if len(values) == 1 and rect.width >= _SMALLEST_WITH_FACE:
        piece = sprite_of(canvas.look, pieces, values[0], round(rect.width), square=True)
        canvas.stamp(piece, rect.centre)
        return
    if canvas.look.board == "ink" and not pieces.need_colour:
        for dot in rect.inset(rect.width / 10).columns(len(values)):
            canvas.disc(dot.centred(min(dot.width, rect.width * 0.6)), canvas.theme.text)
        return
    for value, stripe in zip(values, rect.columns(len(values)), strict=True):
        with canvas.clipped(stripe):
            canvas.rounded(rect, pieces.fill(value), rect.width * 0.25)
