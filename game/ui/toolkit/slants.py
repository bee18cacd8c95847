"""The mark of a diagonal that wraps: its top cell and an arrow, in the colour of its slant."""

from pygame import Surface

from game.model.palette import RGB, mix, rgb
from game.ui.toolkit import sprites
from game.ui.toolkit.theme import Theme

ARROWS_DOWN = {"diagonal": "arrow-down-right", "antidiagonal": "arrow-down-left"}
# Neither is like a number's colour, or the cursor's.
_COLOURS = {"diagonal": rgb("3898E8"), "antidiagonal": rgb("1FB894")}


def slant_colour(slant: str) -> RGB:
    return _COLOURS[slant]


def slant_tint(slant: str, theme: Theme) -> RGB:
    return mix(_COLOURS[slant], theme.card, 0.78)


def mark_width(start: str, font_size: int) -> int:
    return sprites.width_of(start, "ExtraBold", font_size) + round(font_size * 1.6)


@sprites.kept
def slant_mark(start: str, slant: str, font_size: int, theme: Theme) -> Surface:
    width, height = mark_width(start, font_size), round(font_size * 1.3)
    sprite = sprites.rounded(width, height, height, slant_tint(slant, theme)).copy()
    top = sprites.top_for_centre(height / 2, "ExtraBold", font_size)
    sprite.blit(sprites.words(start, "ExtraBold", font_size, theme.text), (font_size * 0.4, top))
    arrow = sprites.icon(ARROWS_DOWN[slant], font_size, theme.text)
    sprite.blit(arrow, arrow.get_rect(midright=(width - font_size // 5, height // 2)))
    return sprite
