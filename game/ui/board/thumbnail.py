"""A small picture of a board, for lists and cards."""

from functools import lru_cache
from random import Random

from pygame import Surface

from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.geometry import Rect
from game.model.grid import Grid, Value, with_values
from game.model.palette import BoardStyle, softened
from game.model.pieces import Pairs
from game.model.puzzle import Level, Puzzle
from game.model.rules import Rules
from game.model.step import Marks
from game.ui.board.cells import draw_cells, draw_ruling
from game.ui.board.figures import draw_diagonals, draw_figures, draw_shades
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pairs import pair_sprite
from game.ui.board.pieces import in_cell, lettering
from game.ui.board.styles import styled_for
from game.ui.board.view import BoardView
from game.ui.board.wrapped_diagonals import draw_frames
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look

_SMALLEST_WITH_FACE = 19  # pixels
_SMALLEST_WITH_DIGIT = 11  # in a ruled grid
_SMALLEST_WITH_FRAME = 30
_QUICK_SEED = 1  # one with which no size keeps the window waiting


def draw_thumbnail(canvas: Canvas, rect: Rect, puzzle: Puzzle, grid: Grid) -> None:
    side, (kind, rules, clues) = canvas.px(min(rect.width, rect.height)), puzzle
    look = styled_for(canvas.look, KINDS[kind], rules)
    if canvas.has_pictures:
        canvas.stamp(_thumbnail(look, rules, clues, grid, side), rect.centre)


def draw_emblem(canvas: Canvas, rect: Rect, kind: Kind) -> None:
    """A kind's own small square, as clues and pieces."""
    clues = tuple(None if cell * 5 % 7 > 3 else value for cell, value in enumerate(kind.emblem))
    draw_thumbnail(canvas, rect, Puzzle(kind.name, kind.emblem_rules, clues), kind.emblem)


def draw_preview(canvas: Canvas, rect: Rect, request: Request) -> None:
    """A finished square of the size and the numbers that are asked for."""
    draw_thumbnail(canvas, rect, *_example(request._replace(level=Level.EASY)))


def draw_sample(canvas: Canvas, rect: Rect, style: BoardStyle) -> None:
    """A few clues and entries in one style, whatever the player has chosen."""
    rules = next(iter(KINDS.values())).rules(3)
    clues, grid = (1, None, 3, None, None, None, None, 1, None), (1, 2, 3, None, 3, None, 3, 1, 2)
    look = canvas.look._replace(board=style)
    canvas.stamp(_thumbnail(look, rules, clues, grid, canvas.px(rect.height)), rect.centre)


@lru_cache(maxsize=64)
def _example(request: Request) -> tuple[Puzzle, Grid]:
    kind, rng = KINDS[request.kind], Random(_QUICK_SEED)
    rules, square = request.sample(kind.rules(request.size, request.numbers), rng, Budget())
    entries = shuffled(range(len(square)), rng)[: len(square) * 3 // 7]
    clues = with_values(square, [(cell, None) for cell in entries])
    return Puzzle(kind.name, rules, clues), square


@sprites.kept
def _thumbnail(look: Look, rules: Rules, clues: Grid, grid: Grid, side: int) -> Surface:
    canvas = Canvas(sprites.blank(side + 2, side + 2), 1, look)
    # One wrapped diagonal tells a devil's square from a magic one, where there is room for it.
    has_room = side >= _SMALLEST_WITH_FRAME * rules.size
    wrapped = tuple(unit for unit in rules.units if unit.is_wrapped and has_room)[:1]
    geometry = PixelGeometry(1, canvas.bounds.inset(6 if wrapped else 1), rules, look.board)
    if geometry.is_ruled:
        canvas.fill(geometry.frame, look.theme.card)
    draw_cells(canvas, geometry, {})
    figures = rules.figures(geometry)
    draw_shades(canvas, figures)
    for cell, value in enumerate(rules.pieces.joined(grid)):
        if value is not None:
            are_clues = tuple(clues[half] is not None for half in rules.halves(cell))
            canvas.surface.blit(_piece(look, geometry, value, are_clues), geometry.corner(cell))
    draw_diagonals(canvas, geometry, grid)
    draw_ruling(canvas, geometry)
    draw_figures(canvas, figures)
    draw_frames(canvas, geometry, BoardView(rules, clues, grid, marks=Marks(units=wrapped)))
    return canvas.surface


def _piece(
    look: Look, geometry: PixelGeometry, value: Value, are_clues: tuple[bool, ...]
) -> Surface:
    """Too small for its face, it is only a patch of colour, or a dot in ink."""
    pieces, size, radius = geometry.rules.pieces, geometry.side_pixels, geometry.radius_pixels
    if isinstance(pieces, Pairs):
        return pair_sprite(look, pieces, value, are_clues, size)
    if look.board == "tiles" and size < _SMALLEST_WITH_FACE:
        return sprites.rounded(size, size, radius if all(are_clues) else size, pieces.fill(value))
    if look.board == "ink" and size < _SMALLEST_WITH_DIGIT:
        dot = Canvas(sprites.blank(size, size), 1, look)
        ink, _ = lettering(look, all(are_clues))
        dot.disc(dot.bounds.inset(size // 4), ink)
        return dot.surface
    if size < _SMALLEST_WITH_DIGIT:
        return sprites.rounded(size, size, radius, softened(pieces.fill(value), look.theme.is_dark))
    return in_cell(look, geometry, value, all(are_clues))
