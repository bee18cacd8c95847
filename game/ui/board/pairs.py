"""An Euler square's cells: a colour with its letter, and on it a white token with the number.

Each half is square if it is a clue and round if it is the player's. A half's notes take its place.
"""

from collections.abc import Collection
from math import ceil

import pygame
from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.palette import WHITE, ink_on, mix
from game.model.pieces import NUMBER, Pairs, Pieces
from game.ui.board.geometry import PixelGeometry
from game.ui.board.notes import note_sprite
from game.ui.board.pieces import face_of
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import draw_face, piece

COLOUR_BAND, NUMBER_BAND = Pairs.bands
_ENTRY_SHARE = 0.92


def draw_pairs(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    side, rules = canvas.px(geometry.side), view.rules
    for spot, pair in enumerate(rules.pieces.joined(view.grid)):
        if pair is not None:
            halves = rules.halves(spot)
            are_clues = tuple(view.clues[half] is not None for half in halves)
            sprite = pair_sprite(canvas.look, rules.pieces, pair, are_clues, side)
            if growing := [view.growth[half] for half in halves if half in view.growth]:
                sprite = sprites.scaled(sprite, max(1, round(side * growing[0] / 2) * 2 - side % 2))
            canvas.surface.blit(sprite, sprite.get_rect(center=_centre(geometry, spot, side)))
    _draw_sockets(canvas, geometry, view)


def _centre(geometry: PixelGeometry, spot: Cell, side: int) -> tuple[int, int]:
    return pygame.Rect(geometry.corner(spot), (side, side)).center


@sprites.kept
def pair_sprite(
    look: Look, pieces: Pieces, pair: Value, are_clues: tuple[bool, ...], side: int
) -> Surface:
    sprite, theme, (number, colour) = sprites.blank(side, side), look.theme, divmod(pair, NUMBER)
    if colour:
        size = side if are_clues[0] else _within(side, _ENTRY_SHARE)
        fill = pieces.fill(colour)
        sprite.blit(piece(size, fill, "", are_clues[0], theme), ((side - size) // 2,) * 2)
        top = sprite.subsurface(0, round(side * COLOUR_BAND[0]), side, round(side * COLOUR_BAND[1]))
        face = face_of(look, pieces, colour)
        draw_face(top, face, ink_on(fill), round(side * 0.24), round(3 + side * 0.24), side)
    if number:
        size = _within(side, NUMBER_BAND[1])
        radius = max(2, size // 6) if are_clues[1] else size
        token = sprites.rounded(size, size, radius, WHITE).copy()
        rim = mix(pieces.fill(colour), theme.text, 0.25) if colour else theme.quiet
        if not theme.is_dark:
            token.blit(sprites.rounded(size, size, radius, rim, max(1, size // 36)))
        draw_face(token, str(number), ink_on(WHITE), 0, round(3 + size * 0.58), size)
        sprite.blit(token, ((side - size) // 2, round(side * NUMBER_BAND[0])))
    return sprite


def _within(side: int, share: float) -> int:
    """So that it lies exactly in the middle."""
    return side - 2 * max(1, round(side * (1 - share) / 2))


def _draw_sockets(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """A hole in each colour that lacks its number, in which a hint's marks can be seen too."""
    area = view.rules.size**2
    for cell in range(area, 2 * area):
        if view.grid[cell] is None and view.grid[cell - area] is not None:
            half = geometry.half(cell)
            canvas.disc(half.centred(half.height * 0.92), canvas.theme.cell)


def draw_notes(
    canvas: Canvas, geometry: PixelGeometry, view: BoardView, covered: Collection[Cell | None]
) -> None:
    """Each value has its own place, in one row or two."""
    pieces, size = view.rules.pieces, view.rules.size
    across = size if size <= 4 else ceil(size / 2)
    for cell, notes in enumerate(view.notes):
        if not notes or cell in covered or view.grid[cell] is not None:
            continue
        half, down = geometry.half(cell), ceil(size / across)
        pitch = min(half.width * 0.9 / across, half.height * 0.94 / down)
        room = Rect.around(half.centre, pitch * across, pitch * down)
        if view.grid[view.rules.halves(cell)[0]] is not None:
            canvas.rounded(room.inset(-1), canvas.theme.cell, pitch * 0.45)
        pixels = (canvas.px(pitch) - 1,) * 2
        for value, rect in zip(
            view.rules.values_at(cell), room.divided(across, down), strict=False
        ):
            if value in notes:
                is_dot = value < NUMBER and canvas.look.pieces == "plain"
                canvas.stamp(
                    note_sprite(canvas.look, pieces, value, pixels, False, is_dot), rect.centre
                )
