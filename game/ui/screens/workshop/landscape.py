"""What lies round the field trial's plots: their earth, the river and the sun."""

from pygame import Surface

from game.model.geometry import Rect
from game.model.palette import RGB, mix, rgb
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas

_EARTH = rgb("8A6240")
_STRAW, _LUSH = rgb("F1E6A6"), rgb("3FA34D")
_RIPPLE = "q10 -9 20 0t20 0"


def crop_colour(share: float) -> RGB:
    """From straw to a lush green, for a plot that yields that `share` of the best one's kilos."""
    return mix(_STRAW, _LUSH, max(0, share - 0.4) / 0.6)


def draw_landscape(canvas: Canvas, plots: Rect, pitch: float) -> None:
    """In the rows above and below the plots. The sun stands over the last column."""
    canvas.rounded(plots.inset(-min(5, pitch * 0.07)), _EARTH, pitch * 0.16)
    river = Rect(plots.x, plots.bottom + pitch * 0.16, plots.width, pitch * 0.6)
    canvas.stamp(_river(*canvas.to_pixels(river).size), river.centre)
    canvas.stamp(_sun(canvas.px(pitch * 0.8)), (plots.right - pitch * 0.3, plots.y - pitch * 0.68))


@sprites.kept
def _river(width: int, height: int) -> Surface:
    bank = "M28 38q56 -14 111 0t111 0t111 0t111 0"
    ripples = "".join(f"M{x} {y}{_RIPPLE}" for x, y in ((60, 34), (170, 46), (285, 33), (395, 46)))
    body = (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{bank}" stroke="#4FA8E8" stroke-width="54"/>'
        f'<path d="{ripples}" stroke="#FFF" stroke-width="4"/></g>'
    )
    return sprites.from_svg(body, width, height, "0 0 500 76")


@sprites.kept
def _sun(side: int) -> Surface:
    rays = "".join(f'<path d="M0 34V46" transform="rotate({30 * ray})"/>' for ray in range(12))
    body = (
        '<g stroke="#F5A80C" stroke-width="6" stroke-linecap="round">'
        f'<circle r="23" fill="#FFD23F"/>{rays}</g>'
    )
    return sprites.from_svg(body, side, side, "-50 -50 100 100")
