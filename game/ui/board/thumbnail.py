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
from game.model.grid import Grid, order_of, with_values
from game.model.pieces import Pairs
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.step import Marks
from game.ui.board.figures import draw_figures, draw_shades
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pairs import pair_sprite
from game.ui.board.pieces import sprite_of
from game.ui.board.view import BoardView
from game.ui.board.wrapped_diagonals import draw_frames
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look

_SMALLEST_WITH_FACE = 19  # pixels
_SMALLEST_WITH_FRAME = 30
_QUICK_SEED = 1  # one with which no size keeps the window waiting


def draw_thumbnail(canvas: Canvas, rect: Rect, rules: Rules, clues: Grid, grid: Grid) -> None:
    side = canvas.px(min(rect.width, rect.height))
    canvas.stamp(_thumbnail(canvas.look, rules, clues, grid, side), rect.centre)


def draw_emblem(canvas: Canvas, rect: Rect, kind: Kind, finished: bool = True) -> None:
    """A kind's own small square, as clues and pieces; unless `finished`, with a few blanks."""
    clues = tuple(None if cell * 5 % 7 > 3 else value for cell, value in enumerate(kind.emblem))
    grid = tuple(None if cell * 5 % 7 > 4 else value for cell, value in enumerate(kind.emblem))
    rules = kind.rules(order_of(kind.emblem))
    draw_thumbnail(canvas, rect, rules, clues, kind.emblem if finished else grid)


def draw_preview(canvas: Canvas, rect: Rect, request: Request) -> None:
    """A finished square of the size and the numbers that are asked for."""
    draw_thumbnail(canvas, rect, *_example(request._replace(level=Level.EASY)))


@lru_cache(maxsize=64)
def _example(request: Request) -> tuple[Rules, Grid, Grid]:
    kind, rng = KINDS[request.kind], Random(_QUICK_SEED)
    rules, square = kind.sample(
        kind.rules(request.size, request.numbers), request.variety, rng, Budget()
    )
    entries = shuffled(range(len(square)), rng)[: len(square) * 3 // 7]
    return rules, with_values(square, [(cell, None) for cell in entries]), square


@sprites.kept
def _thumbnail(look: Look, rules: Rules, clues: Grid, grid: Grid, side: int) -> Surface:
    canvas = Canvas(sprites.blank(side + 2, side + 2), 1, look)
    # One wrapped diagonal tells a devil's square from a magic one, where there is room for it.
    has_room = side >= _SMALLEST_WITH_FRAME * rules.size
    wrapped = tuple(unit for unit in rules.units if unit.is_wrapped and has_room)[:1]
    geometry = PixelGeometry(1, canvas.bounds.inset(6 if wrapped else 1), rules)
    draw_frames(canvas, geometry, BoardView(rules, clues, grid, marks=Marks(units=wrapped)))
    size, radius = canvas.px(geometry.side), round(geometry.side * 0.15)
    empty = sprites.rounded(size, size, radius, look.theme.cell)
    canvas.surface.fblits((empty, geometry.corner(cell)) for cell in range(rules.size**2))
    draw_shades(canvas, geometry.figures)
    for cell, value in enumerate(rules.pieces.joined(grid)):
        is_clue = clues[cell] is not None
        if value is None:
            continue
        if isinstance(rules.pieces, Pairs):
            are_clues = tuple(clues[half] is not None for half in rules.halves(cell))
            sprite = pair_sprite(look, rules.pieces, value, are_clues, size)
        elif size >= _SMALLEST_WITH_FACE:
            sprite = sprite_of(look, rules.pieces, value, size, is_clue)
        else:
            sprite = sprites.rounded(
                size, size, radius if is_clue else size, rules.pieces.fill(value)
            )
        canvas.surface.blit(sprite, geometry.corner(cell))
    draw_figures(canvas, geometry.figures)
    return canvas.surface
