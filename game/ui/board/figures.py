"""Draws the rules' figures in the window."""

from collections.abc import Iterable
from itertools import chain, pairwise, product
from math import ceil, floor
from typing import assert_never

from pygame import Surface

from game.model.figures import Figure, Ink, Label, Outline, Polyline, Shade
from game.model.geometry import Loops, Rect
from game.model.grid import Cell, Grid
from game.model.palette import RGB, svg_colour
from game.model.units import Unit
from game.ui.board.geometry import PixelGeometry
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import Weight

_SHADE_OPACITY = 0.17  # so that a tinted cell still looks tinted
_DIAGONAL_WIDTH = 0.075  # of a cell's side
_DIAGONAL_REACH = 0.26, 0.48  # likewise, from its centre


def draw_shades(canvas: Canvas, figures: Iterable[Figure]) -> None:
    """Over the empty cells, and before the pieces. Where two lines cross, it is no darker."""
    for shade in {figure for figure in figures if isinstance(figure, Shade)}:
        pixels, colour = canvas.to_pixels(shade.rect), _colour(canvas.look, shade.ink)
        canvas.surface.blit(_shade(*pixels.size, canvas.px(shade.radius), colour), pixels)


def draw_diagonals(canvas: Canvas, geometry: PixelGeometry, grid: Grid) -> None:
    """Where a piece's colour hides a diagonal's shade, a line runs through it, up to its face."""
    if canvas.look.board == "ink":
        return
    colour, width = _colour(canvas.look, "text"), geometry.side * _DIAGONAL_WIDTH
    for unit in geometry.figures_by_rule:
        if isinstance(unit, Unit) and unit.is_slanting:
            lean = 1 if unit.cells[1] - unit.cells[0] > geometry.size else -1
            centres = (geometry.cell(cell).centre for cell in unit.cells if grid[cell] is not None)
            for (x, y), side in product(centres, (geometry.side, -geometry.side)):
                start, end = ((x + lean * side * far, y + side * far) for far in _DIAGONAL_REACH)
                canvas.line(start, end, colour, width)


def draw_inner_ring(
    canvas: Canvas, geometry: PixelGeometry, cell: Cell, colour: RGB, width: float
) -> None:
    """Just inside a cell. It breaks off for a label."""
    rect = geometry.cell(cell)
    parts = [rect]
    if label := geometry.labels.get(cell):
        long = sprites.width_of(label.text, "ExtraBold", canvas.px(label.size)) / canvas.scale
        top, below = rect.cut_top(label.at[1] + label.size * 0.7 - rect.y)
        parts = [below, top.cut_right(max(0, rect.right - label.at[0] - long - 3))[0]]
    for part in parts:
        with canvas.clipped(part):
            canvas.rounded(rect.inset(2), colour, geometry.side / 6, width)


def draw_figures(canvas: Canvas, figures: Iterable[Figure]) -> None:
    """All but the shades."""
    for figure in figures:
        colour = _colour(canvas.look, figure.ink)
        match figure:
            case Outline(loops, width, _, dash, is_open):
                draw_loops(canvas, loops, colour, width, dash, is_open)
            case Polyline(points, width):
                _draw_polyline(canvas, points, width, colour)
            case Label():
                _draw_label(canvas, figure, colour)
            case Shade():
                pass
            case _:
                assert_never(figure)


def draw_loops(
    canvas: Canvas,
    loops: Loops,
    colour: RGB,
    width: float = 0,
    dash: float = 0,
    is_open: bool = False,
) -> None:
    """With no width, their inside."""
    xs, ys = zip(*(tip for loop in loops for _, tip, _ in loop), strict=True)
    left, top = (floor((min(along) - width) * canvas.scale) for along in (xs, ys))
    right, bottom = (ceil((max(along) + width) * canvas.scale) for along in (xs, ys))
    pixels = Rect(left, top, right - left, bottom - top)
    sprite = _loops(loops, pixels, canvas.scale, colour, width, dash, is_open)
    canvas.surface.blit(sprite, (left, top))


def _draw_label(canvas: Canvas, label: Label, colour: RGB) -> None:
    """One in a cell's corner may lie on a piece's colour, so it goes quiet by its weight."""
    text, (x, y), size, ink, align = label
    pixels = max(1, canvas.px(size))
    weight: Weight = "Regular" if ink == "quiet" else "ExtraBold"
    if canvas.look.board == "soft" and not align:
        colour = canvas.theme.text  # no other reads well on every soft colour
    left = x * canvas.scale - align * sprites.width_of(text, weight, pixels)
    canvas.inscribe(text, (left, y * canvas.scale), weight, pixels, colour)


def _draw_polyline(
    canvas: Canvas, points: Iterable[tuple[float, float]], width: float, colour: RGB
) -> None:
    for (x1, y1), (x2, y2) in pairwise(points):
        if x1 == x2 or y1 == y2:  # sharper, and quicker
            middle = (x1 + x2) / 2, (y1 + y2) / 2
            canvas.fill(Rect.around(middle, abs(x2 - x1) + width, abs(y2 - y1) + width), colour)
        else:
            canvas.line((x1, y1), (x2, y2), colour, width)


def _colour(look: Look, ink: Ink) -> RGB:
    theme = look.theme
    if ink == "border" and look.board != "tiles":
        return theme.border
    colours = {"text": theme.text, "warning": theme.warning, "accent": theme.accent}
    return colours.get(ink, theme.quiet)


@sprites.kept
def _shade(width: int, height: int, radius: int, colour: RGB) -> Surface:
    sprite = sprites.rounded(width, height, radius, colour).copy()
    sprite.set_alpha(round(255 * _SHADE_OPACITY))
    return sprite


@sprites.kept
def _loops(
    loops: Loops, pixels: Rect, scale: float, colour: RGB, width: float, dash: float, is_open: bool
) -> Surface:
    end = "" if is_open else "Z"
    path = "".join(
        "M" + "L".join("{} {}Q{} {} {} {}".format(*chain(*bend)) for bend in loop) + end
        for loop in loops
    )
    ink = svg_colour(colour)
    paint = f'fill="none" stroke="{ink}" stroke-width="{width}"' if width else f'fill="{ink}"'
    if dash:
        paint += f' stroke-dasharray="{dash}"'
    view = " ".join(str(length / scale) for length in pixels)
    return sprites.from_svg(
        f'<path d="{path}" {paint}/>', int(pixels.width), int(pixels.height), view
    )
