"""A cell's notes: small and quiet beside the pieces, except for those that are lit.

A list too long to read at a glance gives way to an ellipsis. The tray rings the cursor's notes.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.palette import RGB, WHITE, mix
from game.model.pieces import Pieces
from game.text.stacking import FRACTION_HEIGHT, has_fraction
from game.ui.board.geometry import PixelGeometry
from game.ui.board.note_layout import Size, in_rows, own_places, tallest
from game.ui.board.pieces import face_of, fill_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import Face, chip, chip_font_size, draw_face, piece
from game.ui.toolkit.theme import Weight

Values = frozenset[Value]
NONE: Values = frozenset()

_LONGEST_LIST = 9  # of numbers
# Heights of a place, in pixels.
_LOWEST_OWN_PLACE = 10
_LOWEST_NUMBER = 10
_LOWEST_COLOUR = 6
LOWEST_FRACTION = 20
_SMALL_UP_TO = 12
_LIT_DOT = 15
_MORE = "…"


class _Layout(NamedTuple):
    places: Mapping[Value, pygame.Rect]
    are_own: bool  # each value has its own place
    more: pygame.Rect | None = None  # where the ellipsis stands


def draw_notes(
    canvas: Canvas, geometry: PixelGeometry, cell: Cell, values: Values, lit: Values = NONE
) -> None:
    look, pieces, room = canvas.look, geometry.rules.pieces, geometry.note_pixels(cell)
    layout = lay_out(look, pieces, values, room.size, NONE) if lit else None
    if layout and not layout.more:  # over the quiet ones, since the light moves at every key
        canvas.surface.blit(notes_sprite(look, pieces, values, room.size, NONE), room)
        canvas.surface.fblits(_placed(look, pieces, layout, room, value, True) for value in lit)
    else:
        canvas.surface.blit(notes_sprite(look, pieces, values, room.size, lit), room)


@sprites.kept
def notes_sprite(
    look: Look,
    pieces: Pieces,
    values: Values,
    room: Size,
    lit: Values = NONE,
    left_out: Values = NONE,
) -> Surface:
    """Those `left_out` keep their places, for the caller to draw."""
    sprite, layout = sprites.blank(*room), lay_out(look, pieces, values, room, lit)
    for value in sorted(layout.places.keys() - left_out, key=lambda value: value in lit):
        sprite.blit(*_placed(look, pieces, layout, sprite.get_rect(), value, value in lit))
    if layout.more:
        more = _symbol(_MORE, layout.more.height, "SemiBold", look.theme.quiet)
        sprite.blit(more, more.get_rect(center=layout.more.center))
    return sprite


def _placed(
    look: Look, pieces: Pieces, layout: _Layout, room: pygame.Rect, value: Value, is_lit: bool
) -> tuple[Surface, pygame.Rect]:
    place = layout.places[value]
    note = note_sprite(look, pieces, value, place.size, is_lit, layout.are_own)
    return note, note.get_rect(center=place.center).move(room.topleft).clamp(room)


def note_sprite(
    look: Look, pieces: Pieces, value: Value, size: Size, is_lit: bool, has_own_place: bool = True
) -> Surface:
    is_chip = look.board == "tiles" and has_own_place
    return (_lit if is_lit else _quiet)(look, pieces, value, size, is_chip)


def inked_part(look: Look, pieces: Pieces, value: Value, place: pygame.Rect) -> Rect:
    """About the box of the note's symbol."""
    width = _width(face_of(look, pieces, value) or "0", place.height)
    return Rect(*place).centred(width, min(place.height, 5 + place.height * 0.36))


@lru_cache(maxsize=1024)
def lay_out(look: Look, pieces: Pieces, values: Values, room: Size, lit: Values = NONE) -> _Layout:
    """Of a long list, only those that are `lit` get a place."""
    if not values:
        return _Layout({}, False)
    if pieces.are_stacked:
        layer = [v for v in pieces.values if pieces.layer_of(v) == pieces.layer_of(min(values))]
        own = own_places(room, len(layer))
        widest = face_of(look, pieces, layer[-1])
        width, height = own[0].size
        if not widest or (height >= _LOWEST_OWN_PLACE and _width(widest, height) + 2 <= width):
            return _Layout({value: own[layer.index(value)] for value in values}, True)
    lowest = _LOWEST_COLOUR if pieces.are_stacked else _LOWEST_NUMBER
    faces = {value: face_of(look, pieces, value) for value in sorted(values)}
    is_short = pieces.are_stacked or len(values) <= _LONGEST_LIST
    if is_short and (places := _largest(room, tuple(faces.values()), lowest)):
        return _Layout(dict(zip(faces, places, strict=True)), False)
    shown = sorted(lit & values)
    for count in range(len(shown), -1, -1):
        if places := _largest(room, (*map(faces.__getitem__, shown[:count]), _MORE), lowest):
            return _Layout(dict(zip(shown, places[:-1], strict=False)), False, places[-1])
    return _Layout({}, False)


def _largest(room: Size, faces: tuple[Face, ...], lowest: int) -> list[pygame.Rect] | None:
    highest = min(tallest(room), room[0] // 6 + 5)
    if any(has_fraction(str(face)) for face in faces):
        lowest, highest = LOWEST_FRACTION, round(highest * FRACTION_HEIGHT)
    for height in range(max(lowest, highest), lowest - 1, -1):
        if places := in_rows(room, [_width(face, height) for face in faces], height):
            return places
    return None


@lru_cache(maxsize=2048)
def _width(face: Face, height: int) -> int:
    return _white_symbol(face, height, "SemiBold").width


@sprites.kept
def _quiet(look: Look, pieces: Pieces, value: Value, size: Size, is_chip: bool) -> Surface:
    theme, fill, face = look.theme, pieces.fill(value), face_of(look, pieces, value)
    sprite = sprites.blank(*size)
    if not face:  # only its full colour can tell it, so it is made quiet by being small
        draw_dot(sprite, look, fill, min(size) * 0.72)
    elif is_chip:
        tint = mix(fill, theme.card, 0.66 if theme.is_dark else 0.62)
        sprite.blit(sprites.rounded(*size, size[1] * 2 // 5, tint))
    if is_chip:
        draw_face(sprite, face, theme.text, round(size[1] * 0.66), chip_font_size(size[1]), size[0])
    else:  # the smaller it is, the darker it has to be
        ink = mix(theme.quiet, theme.text, 0.25 if size[1] > _SMALL_UP_TO else 0.6)
        symbol = _symbol(face, size[1], "Regular" if size[1] > 16 else "SemiBold", ink)
        sprite.blit(symbol, symbol.get_rect(center=sprite.get_rect().center))
    return sprite


@sprites.kept
def _lit(look: Look, pieces: Pieces, value: Value, size: Size, is_chip: bool) -> Surface:
    """Bold, on its colour. A chip has a rim, to set off the colours that are pale anyway."""
    theme, face = look.theme, face_of(look, pieces, value)
    if is_chip:
        size = (size[0] + 2, size[1] + 2) if face else (max(size[1], _LIT_DOT),) * 2
        sprite = chip(*size, pieces.fill(value), face).copy()
        sprite.blit(sprites.rounded(*size, size[1] * 2 // 5, theme.text, 1 + size[1] // 28))
        return sprite
    weight: Weight = "ExtraBold" if size[1] > _SMALL_UP_TO else "SemiBold"  # or it would clog
    symbol = _symbol(face, size[1], weight, theme.text)
    fill = fill_of(look, pieces, value) if look.board == "soft" else theme.band
    width = max(size[1], symbol.width + 3)
    sprite = sprites.rounded(width, size[1] + 1, size[1] // 3, fill).copy()
    sprite.blit(symbol, symbol.get_rect(center=sprite.get_rect().center))
    return sprite


def draw_dot(sprite: Surface, look: Look, colour: RGB, size: float) -> None:
    """In its middle, for a colour that has no face."""
    dot = piece(max(2, round(size)), colour, "", False, look.theme)
    sprite.blit(dot, dot.get_rect(center=sprite.get_rect().center))


def _symbol(face: Face, height: int, weight: Weight, ink: RGB) -> Surface:
    return sprites.tinted(_white_symbol(face, height, weight), ink)


@sprites.kept
def _white_symbol(face: Face, height: int, weight: Weight) -> Surface:
    """No wider than its ink. A small 12 starts with a bare stroke, so it is not 1 and 2."""
    if isinstance(face, str) and len(face) == 2 and face[0] == "1" and height <= _SMALL_UP_TO:
        units = _white_symbol(face[1], height, weight)
        inked, sprite = units.get_bounding_rect(90), sprites.blank(units.width + 3, height)
        sprite.fill(WHITE, (1, inked.y, 1, inked.height))
        sprite.fill((*WHITE, 170), (0, inked.y + 1, 1, 1))
        sprite.blit(units, (3, 0))
        return sprite
    font_size = round(min(height * 1.12, 6 + height / 2))
    if has_fraction(str(face)):  # or one row's would run into the next
        font_size = round(height * 0.54)
    sprite = sprites.blank(font_size * (len(str(face)) + 1), height)
    draw_face(sprite, face, WHITE, round(height * 0.8), font_size, sprite.width, weight)
    inked = sprite.get_bounding_rect(60)
    return sprite.subsurface(inked.x, 0, max(1, inked.width), height).copy()
