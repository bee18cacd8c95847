"""How paint looks. Each has a pattern for cells and a shape for notes, as well as its colour."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.message import Message, say
from game.model.palette import RGB, WHITE, mix, rgb, svg_colour
from game.ui.toolkit import sprites
from game.ui.toolkit.theme import Theme


class Paint(NamedTuple):
    name: Message
    colour: RGB
    pattern: str  # a path in a square of 8, which repeats
    shape: str  # a path in a square of 20


PAINT_LOOKS = {
    1: Paint(
        say("marks.paint.stripes"),
        rgb("F08A00"),
        "M0 0H2L0 2ZM0 8V6L6 0H8V2L2 8ZM8 8H6L8 6Z",
        "M10 1A9 9 0 0 0 10 19A9 9 0 0 0 10 1Z",
    ),
    2: Paint(
        say("marks.paint.dots"),
        rgb("1E90F0"),
        "M4 2A2 2 0 0 0 4 6A2 2 0 0 0 4 2Z",
        "M1.5 1.5H18.5V18.5H1.5Z",
    ),
    3: Paint(say("marks.paint.lines"), rgb("1FA85C"), "M0 3H8V5H0Z", "M10 0L20 10L10 20L0 10Z"),
    4: Paint(
        say("marks.paint.checks"),
        rgb("E84FA8"),
        "M0 0H4V8H8V4H0Z",
        "M1.5 1H18.5V12L10 20L1.5 12Z",
    ),
}


@sprites.kept
def painted(theme: Theme, paint: int, size: tuple[int, int], radius: int) -> Surface:
    """A cell or a swatch. The pattern is faint enough for notes to be read over it."""
    _, colour, pattern, _ = PAINT_LOOKS[paint]
    shares = (0.88, 0.5) if theme.is_dark else (0.8, 0.62)
    ground, ink = (mix(colour, theme.card, share) for share in shares)
    step = max(6, min(size) // 6)
    body = f'<rect width="8" height="8" fill="{svg_colour(ground)}"/>'
    body += f'<path d="{pattern}" fill="{svg_colour(ink)}"/>'
    tile, sprite = sprites.from_svg(body, step, step, "0 0 8 8"), sprites.blank(*size)
    sprite.fblits((tile, (x, y)) for x in range(0, size[0], step) for y in range(0, size[1], step))
    sprite.blit(sprites.rounded(*size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(sprites.rounded(*size, radius, colour, 2))  # which no piece's tint has
    return sprite


@sprites.kept
def note_shape(theme: Theme, paint: int, size: tuple[int, int]) -> Surface:
    """What a painted note is written on."""
    _, colour, _, shape = PAINT_LOOKS[paint]
    fill, edge = (svg_colour(mix(colour, *to)) for to in ((theme.card, 0.55), (theme.text, 0.3)))
    path = f'<path d="{shape}" fill="{fill}" stroke="{edge}" stroke-width="1.6"/>'
    stretched = f'<g transform="scale({size[0] / 21} {size[1] / 21}) translate(.5 .5)">{path}</g>'
    return sprites.from_svg(stretched, *size)
