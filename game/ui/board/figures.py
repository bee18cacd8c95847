"""Draws the rules' figures in the window."""

from collections.abc import Iterable
from itertools import chain, pairwise
from math import ceil, floor
from typing import assert_never

from pygame import Surface

from game.model.figures import Figure, Ink, Label, Outline, Polyline, Shade
from game.model.geometry import Loops, Rect
from game.model.palette import RGB, svg_colour
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look

_SHADE_OPACITY = 0.17  # so that a tinted cell still looks tinted


def draw_shades(canvas: Canvas, figures: Iterable[Figure]) -> None:
    """Over the empty cells, and before the pieces. Where two lines cross, it is no darker."""
    for shade in {figure for figure in figures if isinstance(figure, Shade)}:
        pixels, colour = canvas.to_pixels(shade.rect), _colour(canvas.look, shade.ink)
        canvas.surface.blit(_shade(*pixels.size, canvas.px(shade.radius), colour), pixels)


def draw_figures(canvas: Canvas, figures: Iterable[Figure]) -> None:
    """All but the shades."""
    for figure in figures:
        colour = _colour(canvas.look, figure.ink)
        match figure:
            case Outline(loops, width, _, dash, is_open):
                draw_loops(canvas, loops, colour, width, dash, is_open)
            case Polyline(points, width):
                _draw_polyline(canvas, points, width, colour)
            case Label(text, (x, y), size, _, align):
                pixels = max(1, canvas.px(size))
                left = x * canvas.scale - align * sprites.width_of(text, "ExtraBold", pixels)
                canvas.inscribe(text, (left, y * canvas.scale), "ExtraBold", pixels, colour)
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
