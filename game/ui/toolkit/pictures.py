"""Pictures that are not drawn here: a preview of what goes on paper, and a player's photo."""

from functools import lru_cache

import pygame

from game.model.geometry import Rect
from game.ui.raster import rendered
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas

_FADED = 80
_WHOLE = Rect(0, 0, 1, 1)
_rendered = lru_cache(maxsize=1)(rendered)


def draw_svg(canvas: Canvas, room: Rect, svg: bytes, is_faded: bool = False) -> None:
    sprite = _rendered(svg, max(8, canvas.px(room.width)), max(8, canvas.px(room.height)))
    sprite.set_alpha(_FADED if is_faded else 255)
    canvas.stamp(sprite, room.centre)
    edge = room.centred(sprite.width / canvas.scale, sprite.height / canvas.scale).inset(-1)
    canvas.rounded(edge, canvas.theme.band, 4, 2)


def draw_photo(
    canvas: Canvas, room: Rect, rgb: bytes, size: tuple[int, int], part: Rect = _WHOLE
) -> Rect:
    """A square one, or a part that is given in shares of it. Returns where it lies."""
    frame = room.centred(min(room.width, room.height))
    canvas.stamp(_scaled(rgb, size, part, max(1, canvas.px(frame.width))), frame.centre)
    return frame


@sprites.kept
def _scaled(rgb: bytes, size: tuple[int, int], part: Rect, side: int) -> pygame.Surface:
    whole = pygame.image.frombuffer(rgb, size, "RGB")
    pixels = pygame.Rect([share * length for share, length in zip(part, size * 2, strict=True)])
    return pygame.transform.smoothscale(whole.subsurface(pixels), (side, side))
