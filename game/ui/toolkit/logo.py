"""The game's mark: three clues and a player's piece."""

from pygame import Surface

from game.model.palette import colour_of
from game.ui.toolkit import sprites


@sprites.kept
def logo(size: int) -> Surface:
    mark = sprites.blank(size, size)
    side = round(size * 0.46)
    for index, colour in enumerate((1, 2, 3, 4)):
        radius = side if index == 3 else side // 4
        corner = (index % 2 * (size - side), index // 2 * (size - side))
        mark.blit(sprites.rounded(side, side, radius, colour_of(colour)), corner)
    return mark
