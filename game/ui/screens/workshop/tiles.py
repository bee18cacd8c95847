"""The sprites of the stage: a value's tile, and the marks that a step can put on one."""

from functools import lru_cache

from pygame import BLEND_RGBA_MIN, Surface

from game.model.palette import RGB, WHITE, colour_of, ink_on, mix, ramp, svg_colour
from game.text.sentences import plain
from game.ui.screens.workshop.landscape import crop_colour
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.pieces import corner_radius, face_of_colour, piece
from game.ui.toolkit.theme import Theme
from game.workshop.films.frame import Panel

_SMALLEST_FONT = 6  # pixels; below this a tile is a plain patch of colour
_FADED = 0.2


def fill_of(panel: Panel, value: int, faded: bool, theme: Theme) -> RGB:
    if panel.holds == "numbers" and panel.is_field:
        fill = crop_colour(value / max(panel.values.values()))
    elif panel.holds == "numbers":
        fill = _shade(value, panel.highest or panel.size**2)
    else:
        fill = colour_of(value + 1 if panel.holds == "digits" else value)  # digits start at 0
    return _faded(fill, theme.card) if faded else fill


def tile(panel: Panel, value: int, side: int, faded: bool, look: Look) -> Surface:
    """A faded number stays readable. Colours are the game's own round pieces."""
    theme = look.theme
    if panel.holds == "colours" and not panel.names:
        face = face_of_colour(value, look.pieces)
        sprite = piece(side - 2 * round(side * 0.09), colour_of(value), face, False, theme)
        return translucent(sprite, _FADED) if faded else sprite
    fill, ink = fill_of(panel, value, faded, theme), theme.quiet if faded else None
    if panel.names:
        names = [plain(name, look.language) for name in panel.names]
        return _tile(side, fill, names[value - 1], max(names, key=len), ink)
    return _tile(side, fill, str(value), _widest(panel), ink)


def number_patch(panel: Panel, value: int, side: int, faded: bool, look: Look) -> Surface:
    """A tile with all but its number cut away, to lay over whatever crosses the tile."""
    return _patch(tile(panel, value, side, faded, look), *number_size(panel, value, side))


def number_size(panel: Panel, value: int, side: int) -> tuple[int, int]:
    """In pixels, with a margin."""
    size = _font_size(side, _widest(panel))
    width = sprites.width_of(str(value), "ExtraBold", size) + size * 0.25
    return min(side, round(width)), min(side, round(size * 0.95) + 2)


def _widest(panel: Panel) -> str:
    highest = panel.size - 1 if panel.holds == "digits" else panel.highest or panel.size**2
    return "0" * len(str(highest))


def _font_size(side: int, widest: str) -> int:
    wanted, room = round(min(side * 0.7, 6 + side * 0.33)), side * (0.8 if side > 30 else 0.94)
    return sprites.size_to_fit(widest, "ExtraBold", wanted, room)


@sprites.kept
def _patch(whole: Surface, width: int, height: int) -> Surface:
    patch = sprites.blank(*whole.size)
    shape = sprites.rounded(width, height, max(1, height // 5), WHITE)
    patch.blit(shape, shape.get_rect(center=patch.get_rect().center))
    patch.blit(whole, special_flags=BLEND_RGBA_MIN)
    return patch


def translucent(sprite: Surface, strength: float) -> Surface:
    copy = sprite.copy()
    copy.set_alpha(round((sprite.get_alpha() or 255) * strength))
    return copy


@sprites.kept
def folded_corner(side: int, theme: Theme) -> Surface:
    ink, rim = svg_colour(theme.text), svg_colour(theme.card)
    fold = f'<path d="M0 38V13Q0 0 13 0H38z" fill="{ink}"/>'
    edge = f'<path d="M0 40L40 0" stroke="{rim}" stroke-width="4"/>'
    return sprites.from_svg(fold + edge, side, side, "0 0 100 100")


@sprites.kept
def cross(size: int, theme: Theme) -> Surface:
    ink, fill = 'stroke="#000" stroke-linecap="round"', svg_colour(theme.warning)
    disc = f'<circle cx="12" cy="12" r="10.8" fill="{fill}" {ink} stroke-width="1.6"/>'
    strokes = f'<path d="M8 8l8 8m0-8l-8 8" {ink} stroke-width="2.6"/>'
    return sprites.from_svg(disc + strokes, size, size, "0 0 24 24")


@lru_cache(maxsize=1024)
def _faded(fill: RGB, ground: RGB) -> RGB:
    return mix(ground, fill, _FADED)


@lru_cache(maxsize=8192)
def _shade(value: int, highest: int) -> RGB:
    return ramp(min(1, max(0, value - 1) / max(1, highest - 1)))


@sprites.kept
def _tile(side: int, fill: RGB, text: str, widest: str, ink: RGB | None) -> Surface:
    """Set as if it were the `widest`, so that all the numbers of a square are one size."""
    sprite = sprites.rounded(side, side, max(2, round(corner_radius(side))), fill).copy()
    size = _font_size(side, widest)
    if size >= _SMALLEST_FONT:
        left = (side - sprites.width_of(text, "ExtraBold", size)) / 2
        sprites.write(sprite, text, (left, side / 2), "ExtraBold", size, ink or ink_on(fill))
    return sprite
