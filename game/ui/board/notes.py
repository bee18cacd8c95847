"""A cell's notes, as one sprite: pale and small beside the pieces, except for those that are lit.

Each colour has its own place, and is a dot where that place is too small for a digit. Numbers stand
apart in rising order, or are counted if they do not fit. The play screen also lists the cursor's
notes at full size.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt

import pygame
from pygame import Surface

from game.model.grid import Value
from game.model.message import say
from game.model.palette import RGB, mix, rgb, svg_colour
from game.model.pieces import Pieces
from game.text.sentences import plain
from game.ui.board.pieces import face_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.pieces import Face, chip, chip_font_size, draw_face, piece

Values = frozenset[Value]
NONE: Values = frozenset()
_Blit = tuple[Surface, tuple[int, int]]

# In pixels.
_LOWEST_WITH_FACE = 9
_LOWEST_NUMBER = 11
_LIT_DOT = 15
_STRIKE = rgb("F0261A")


@sprites.kept
def notes_sprite(
    look: Look, pieces: Pieces, values: Values, side: int, lit: Values = NONE, struck: Values = NONE
) -> Surface:
    sprite = sprites.blank(side, side)
    places = colour_places(side, len(pieces.values)) if pieces.are_stacked else ()
    # A hint has to be read, so among dots it lists its colours as if they were numbers.
    is_evidence = bool(struck) or (len(lit) > 1)
    if places and (_has_room_for_faces(places) or not is_evidence):
        sprite.fblits(_in_their_places(look, pieces, values, side, places, lit, struck))
    else:
        sprite.fblits(_in_order(look, pieces, values, side, lit, struck))
    return sprite


@lru_cache(maxsize=16)
def colour_places(side: int, colours: int) -> tuple[pygame.Rect, ...]:
    """Where each colour's note lies in a cell. Up to 12 they stand as on a telephone."""
    across = 2 if colours <= 4 else 3 if colours <= 12 else ceil(sqrt(colours))
    down = ceil(colours / across)
    room = side - 2 * (side // 22 if colours <= 9 else side // 50)
    width, height = max(2, room // across), max(2, room // max(down, across))
    size = min(width - (width > 12), side // 4 + 6), min(height - (height > 11), side // 4 + 6)
    return tuple(_rows(side, colours, across, (width, height), size))


def _rows(
    side: int, count: int, across: int, pitch: tuple[int, int], size: tuple[int, int]
) -> list[pygame.Rect]:
    """So many places of one size, together in the middle of a cell."""
    left = (side - (across - 1) * pitch[0] - size[0]) // 2
    top = (side - (ceil(count / across) - 1) * pitch[1] - size[1]) // 2
    return [
        pygame.Rect((left + index % across * pitch[0], top + index // across * pitch[1]), size)
        for index in range(count)
    ]


def _has_room_for_faces(places: Sequence[pygame.Rect]) -> bool:
    width, height = places[0].size
    return height >= _LOWEST_WITH_FACE and width >= 5 * len(str(len(places))) + 1


def _in_their_places(
    look: Look,
    pieces: Pieces,
    values: Values,
    side: int,
    places: Sequence[pygame.Rect],
    lit: Values,
    struck: Values,
) -> list[_Blit]:
    size, as_dots = places[0].size, not _has_room_for_faces(places)
    blits = [
        (
            note_sprite(look, pieces, value, size, value in struck, as_dots),
            places[int(value) - 1].topleft,
        )
        for value in values - lit
    ]
    if len(lit) == 1:  # it has room to grow
        size = (min(_LIT_DOT, side // 2 + 1),) * 2 if as_dots else (size[0] + 2, size[1] + 2)
    for value in lit:
        sprite = _lit(look, pieces, value, size)
        place = sprite.get_rect(center=places[int(value) - 1].center).clamp(0, 0, side, side)
        blits.append((sprite, place.topleft))
    return blits


def _in_order(
    look: Look, pieces: Pieces, values: Values, side: int, lit: Values, struck: Values
) -> list[_Blit]:
    faces = (face_of(look, pieces, value) for value in values)
    widest = max((face if isinstance(face, str) else "" for face in faces), key=len)
    lowest = _LOWEST_WITH_FACE if pieces.are_stacked else _LOWEST_NUMBER
    places = _number_places(side, len(values), len(widest), lowest)
    shown = sorted(values)
    if len(places) < len(values):
        shown = [*sorted(struck), *sorted(lit)][: len(places) - 1]
        if not shown:
            return _count(look, len(values), side)
        places = _number_places(
            side, len(shown) + 1, max(len(widest), len(f"+{len(values)}")), lowest
        )
        del shown[len(places) - 1 :]
    size = places[0].size
    notes = [
        _lit(look, pieces, value, size)
        if value in lit
        else note_sprite(look, pieces, value, size, value in struck, False)
        for value in shown
    ]
    if len(shown) < len(values):
        notes.append(_label(f"+{len(values) - len(shown)}", size, look.theme.quiet))
    return [(note, place.topleft) for note, place in zip(notes, places, strict=False)]


@lru_cache(maxsize=256)
def _number_places(side: int, count: int, digits: int, lowest: int) -> tuple[pygame.Rect, ...]:
    """The largest that hold so many numbers with a gap between them; or as many as can be read."""
    room = side - 2 * (side // 24)
    for height in range(max(lowest, side // 6 + 7), lowest - 1, -1):
        text = sprites.width_of("0" * digits, "ExtraBold", chip_font_size(height))
        width = min(room, max(height, text + height // 4))
        most_across, down = (room + 2) // (width + 2), max(1, (room + 1) // (height + 1))
        if most_across * down >= count:
            break
    count = min(count, most_across * down)
    across = min(most_across, max(ceil(sqrt(count)), ceil(count / down)))
    return tuple(_rows(side, count, across, (width + 2, height + 1), (width, height)))


def _count(look: Look, count: int, side: int) -> list[_Blit]:
    """With its word, so that it is not read as one of the numbers."""
    height = max(_LOWEST_NUMBER, side // 4 + 1)
    lines = plain(say("play.note_count", count=count), look.language).split(" ", 1)
    places = _rows(side, len(lines), 1, (side, height), (side, height))
    return [
        (_label(line, place.size, look.theme.quiet), place.topleft)
        for line, place in zip(lines, places, strict=True)
    ]


@sprites.kept
def note_sprite(
    look: Look, pieces: Pieces, value: Value, size: tuple[int, int], struck: bool, as_dot: bool
) -> Surface:
    theme, fill = look.theme, pieces.fill(value)
    face = "" if as_dot else face_of(look, pieces, value)
    if face:
        tint = mix(fill, theme.card, 0.66 if theme.is_dark else 0.62)
        sprite = sprites.rounded(*size, size[1] * 2 // 5, tint).copy()
    else:  # only its full colour can tell it, so it is made quiet by being small
        sprite = sprites.blank(*size)
        dot = piece(max(2, round(min(size) * 0.72)), fill, "", False, theme)
        sprite.blit(dot, dot.get_rect(center=sprite.get_rect().center))
    if struck:  # under the face, which stays whole
        sprite.blit(_stroke(*size, _STRIKE if face else theme.text))
    sprite.blit(_label(face, size, theme.text))
    return sprite


@sprites.kept
def _lit(look: Look, pieces: Pieces, value: Value, size: tuple[int, int]) -> Surface:
    """In its full colour, with a rim to set off the colours that are pale anyway."""
    sprite = chip(*size, pieces.fill(value), face_of(look, pieces, value)).copy()
    if size[1] >= _LOWEST_NUMBER:
        sprite.blit(sprites.rounded(*size, size[1] * 2 // 5, look.theme.text, 1 + size[1] // 28))
    return sprite


@sprites.kept
def _label(face: Face, size: tuple[int, int], ink: RGB) -> Surface:
    sprite = sprites.blank(*size)
    draw_face(sprite, face, ink, round(size[1] * 0.66), chip_font_size(size[1]), size[0])
    return sprite


def _stroke(width: int, height: int, colour: RGB) -> Surface:
    paint = f'stroke="{svg_colour(colour)}" stroke-width="{max(1.4, height / 10)}"'
    path = f'<path d="M1 {height - 1}L{width - 1} 1" stroke-linecap="round" {paint}/>'
    return sprites.from_svg(path, width, height)
