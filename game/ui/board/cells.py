"""What lies under the pieces and between them: empty cells, their tints, and a grid's lines."""

from collections.abc import Mapping

import pygame

from game.model.grid import Cell
from game.model.palette import RGB
from game.ui.board.geometry import PixelGeometry
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas


def draw_cells(canvas: Canvas, geometry: PixelGeometry, tints: Mapping[Cell, RGB]) -> None:
    side, radius = geometry.side_pixels, geometry.radius_pixels
    if not geometry.is_ruled:  # in a ruled grid, an empty cell is the card itself
        tints = {**dict.fromkeys(range(geometry.size**2), canvas.theme.cell), **tints}
    tiles = {fill: sprites.rounded(side, side, radius, fill) for fill in set(tints.values())}
    canvas.surface.fblits((tiles[fill], geometry.corner(cell)) for cell, fill in tints.items())


def draw_ruling(canvas: Canvas, geometry: PixelGeometry) -> None:
    """The thin lines and the heavy frame, over the pieces and under the figures."""
    if not geometry.is_ruled:
        return
    frame, theme = canvas.to_pixels(geometry.frame), canvas.theme
    width = max(1, canvas.px(geometry.line) // 2 - 1)
    for index in range(1, geometry.size):
        x, y = (at - width // 2 for at in geometry.corner(index * (geometry.size + 1)))
        for thin in (x, frame.y, width, frame.height), (frame.x, y, frame.width, width):
            canvas.fill_pixels(pygame.Rect(thin), theme.hairline)
    line = geometry.line
    canvas.rounded(geometry.frame.inset(-line / 2), theme.border, line * 1.5, line)
