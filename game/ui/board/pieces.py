"""The piece that stands for a value, under the player's settings."""

from typing import assert_never

from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Value
from game.model.notation import stacked
from game.model.palette import RGB, ink_on, mix
from game.model.pieces import NUMBER, AnyNumbers, Colours, Heights, Numbers, Pairs, Pieces
from game.ui.board.geometry import PixelGeometry
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import Face, draw_face, face_of_colour, piece, shown_fill, styled_piece
from game.ui.toolkit.theme import Style, Weight

_ENTRY_SHARE = 0.86  # of its cell, among tiles
_PALE = 0.68


def face_of(look: Look, pieces: Pieces, value: Value) -> Face:
    match pieces:
        case Colours():
            return face_of_colour(int(value), look.faces)
        case Pairs() if value < NUMBER:
            return face_of_colour(int(value), look.faces, pieces.write(value))
        case Pairs() | Numbers() | AnyNumbers():
            return stacked(pieces.write(value))
        case _:
            assert_never(pieces)


def fill_of(look: Look, pieces: Pieces, value: Value) -> RGB:
    return shown_fill(look, pieces.fill(value))


def sprite_of(look: Look, pieces: Pieces, value: Value, size: int, square: bool = False) -> Surface:
    """A piece by itself, as in the tray, `size` pixels wide."""
    if isinstance(pieces, Heights):
        return _standing(look, pieces, value, size, 0, is_clue=True)
    return styled_piece(look, size, pieces.fill(value), face_of(look, pieces, value), square)


@sprites.kept
def in_cell(
    look: Look, geometry: PixelGeometry, value: Value, is_clue: bool, pale: bool = False
) -> Surface:
    """A piece on the board, in a sprite as large as its cell."""
    pieces, theme, side = geometry.rules.pieces, look.theme, geometry.side_pixels
    if isinstance(pieces, Heights):
        return _standing(look, pieces, value, side, max(1, round(side * 0.06)), is_clue)
    sprite, label = sprites.blank(side, side), round(side * geometry.rules.insets.label)
    face, fill = face_of(look, pieces, value), fill_of(look, pieces, value)
    if pale:
        fill = mix(fill, theme.card, _PALE)
    if look.board == "tiles":
        margin = 0 if is_clue and not label else max(1, round(side * (1 - _ENTRY_SHARE) / 2))
        size = side - margin - max(margin, label)
        tile = piece(size, fill, face, is_clue, theme, pale)
        sprite.blit(tile, ((side - size) // 2, side - margin - size))
        return sprite
    if look.board == "soft":
        sprite.blit(sprites.rounded(side, side, geometry.radius_pixels, fill))
    ink, weight = lettering(look, is_clue)
    if pale:
        ink = mix(ink, theme.card, 0.4)
    below = sprite.subsurface(0, label // 2, side, side - label // 2)
    font_size = round(min(side * 0.8, 5 + below.height * 0.46))
    draw_face(below, face, ink, 0, font_size, side * 0.82, weight)
    return sprite


@sprites.kept
def _standing(
    look: Look, pieces: Heights, value: Value, side: int, margin: int, is_clue: bool
) -> Surface:
    """A bar of its height with its digit at the foot. A clue's outline and digit are heavier."""
    room, fill = Rect(0, 0, side, side).inset(margin), fill_of(look, pieces, value)
    width, height = map(round, pieces.bar(value, room)[2:])
    width, radius = width + (side - width) % 2, round(side * 0.06)
    ink, weight = lettering(look, is_clue)
    edge = ink if look.board == "ink" else mix(pieces.fill(value), look.theme.text, 0.3)
    bar = sprites.rounded(width, height, radius, fill).copy()
    bar.blit(sprites.rounded(width, height, radius, edge, max(1, side // (32 if is_clue else 70))))
    foot = round(pieces.bar(1, room).height)
    ink = ink_on(fill) if look.board == "tiles" else ink
    face = bar.subsurface(0, height - foot, width, foot)
    draw_face(face, pieces.write(value), ink, 0, round(foot * 0.85), width, weight)
    sprite = sprites.blank(side, side)
    sprite.blit(bar, ((side - width) // 2, side - margin - height))
    return sprite


def lettering(look: Look, is_clue: bool) -> tuple[RGB, Weight]:
    """Of a value that is written straight into its cell."""
    if is_clue:
        return look.theme.text, "ExtraBold"
    return look.theme.accent if look.board == "ink" else look.theme.text, "Regular"


def squeezed(canvas: Canvas, text: str, style: Style, width: float) -> Style:
    """As small as it takes for the text to fit: a number must never be cut short."""
    return style._replace(size=min(style.size, style.size * width / canvas.measure(text, style)))
