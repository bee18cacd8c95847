"""The pieces to choose from, and how many of each are left."""

from collections.abc import Callable, Collection
from functools import cache, partial
from math import ceil

from game.model.geometry import Rect
from game.model.grid import Grid, Value
from game.model.message import Argument, say
from game.model.notation import stacked
from game.model.palette import WHITE, mix
from game.model.pieces import Pairs, Pieces, Slot
from game.ui.board.pieces import face_of, sprite_of
from game.ui.board.spoken import piece_name
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.pieces import chip, draw_ring_round
from game.ui.toolkit.theme import CAPTION, Style

_LARGEST_PITCH = 78
_CAPTION = CAPTION._replace(weight="Regular", grows=False)
_CAPTION_ROOM = 21
_LARGEST_PAIR = 64, 44

OnPointer = Callable[[Value, Pointer], object]


def add_piece(
    canvas: Canvas,
    key: str,
    name: Argument,
    rect: Rect,
    on_pointer: Callable[[Pointer], object],
    is_held: bool = False,
) -> bool:
    """True if the mouse is over it. Typing reaches every value, so Tab passes it by."""
    control = Control(f"tray.{key}", "piece", name, rect, focusable=False, on=is_held or None)
    control.on_pointer = on_pointer
    return canvas.add(control)


def _arrange(room: Rect, count: int, caption: float) -> list[Rect]:
    """Equal boxes, each a square over a caption's strip, as large as `count` of them can be."""

    def pitch_with(columns: int) -> float:
        return min(room.width / columns, room.height / ceil(count / columns) - caption)

    columns = max(range(1, count + 1), key=lambda n: (min(pitch_with(n), _LARGEST_PITCH), n))
    rows, pitch = ceil(count / columns), min(pitch_with(columns), _LARGEST_PITCH)
    columns = ceil(count / rows)
    across = min(room.width / columns, pitch * 1.35)
    return room.centred(across * columns, (pitch + caption) * rows).divided(columns, rows)[:count]


def draw_tray(
    canvas: Canvas,
    room: Rect,
    pieces: Pieces,
    slots: list[Slot],
    on_pointer: OnPointer,
    ringed: Collection[Value],
    held: Value | None,
    doubted: Collection[Value | None],
) -> None:
    """A colour with none left gets a tick, unless it is `doubted`."""
    theme = canvas.theme
    caption = _CAPTION_ROOM if pieces.are_stacked else 0
    in_words = cache(lambda left: canvas.say(say("play.tray.left", count=left)))
    words_width = canvas.measure(in_words(10), _CAPTION) + 2
    for index, rect in enumerate(_arrange(room, len(slots), caption) if slots else ()):
        value, left = slots[index]
        name = piece_name(pieces.name(value), left if caption or not left else None)
        hovered = add_piece(
            canvas, str(index), name, rect, partial(on_pointer, value), value == held
        )
        square, under = rect.cut_top(rect.height - caption)
        side = square.height - max(6, square.height * 0.16)
        disc = square.centred(canvas.px(side) / canvas.scale)
        if value == held:
            for colour, stroke in (theme.band, 0), (theme.accent, 2.5):
                canvas.rounded(rect, colour, rect.width / (4 if caption else 3), stroke)
        if left or caption:
            sprite = sprite_of(canvas.look, pieces, value, canvas.px(side))
            canvas.surface.blit(sprite, canvas.to_pixels(disc))
        else:
            text = stacked(pieces.write(value))
            size = side * min(0.42, 90 / canvas.measure(text, Style(100, grows=False)))
            canvas.text(text, square, Style(size, grows=False), theme.quiet, "centre")
        reach = canvas.px(3 + side / 40) / canvas.scale
        if value != held and (value in ringed or hovered):
            ring = theme.quiet if value in ringed else theme.band
            draw_ring_round(canvas, disc, reach, ring, 1.5)
        if caption and canvas.look.faces != "digits":
            _draw_key(canvas, disc, int(value))
        if caption and (left or value in doubted):
            text = in_words(left) if rect.width > words_width else f"×{left}"
            canvas.text(text, under.moved(0, -2), _CAPTION, theme.quiet, "centre")
        elif caption:
            canvas.icon("check", under.moved(0, -2).centre, 15, theme.quiet)


def _draw_key(canvas: Canvas, disc: Rect, value: int) -> None:
    """A piece that shows no digit still needs to say which key places it."""
    size = canvas.px(min(18, 5 + disc.width * 0.22))
    key = chip(size + size // 5 if value > 9 else size, size, canvas.theme.cell, str(value))
    canvas.stamp(key, (disc.x + disc.width * 0.04, disc.y + disc.width * 0.08))


def draw_pair_tray(
    canvas: Canvas,
    room: Rect,
    pieces: Pairs,
    grid: Grid,
    on_pointer: OnPointer,
    ringed: Collection[Value],
    held: Value | None,
) -> None:
    """The colours down its side, the numbers along its top, and every pair.

    A pair that is used gives way to a tick, or to a warning if it is used twice.
    """
    theme, count, used = canvas.theme, pieces.count, pieces.used(grid)
    colours, numbers = (0, *pieces.values[:count]), (0, *pieces.values[count:])
    table = room.at_most(*(side * (count + 1) for side in _LARGEST_PAIR))
    values = (colour + number for colour in colours for number in numbers)
    for value, rect in zip(values, table.divided(count + 1, count + 1), strict=True):
        if not value:
            continue
        key, name = pieces.write(value), piece_name(pieces.name(value), 0 if used[value] else None)
        hovered = add_piece(canvas, key, name, rect, partial(on_pointer, value), value == held)
        place = rect.inset(2.5, 1 + rect.height * 0.04)
        radius = place.height * 0.4
        if used[value]:
            icon = "check" if used[value] == 1 else "triangle-alert"
            canvas.icon(icon, place.centre, min(18, place.height * 0.8), theme.quiet)
        else:
            _draw_pair(canvas, place, pieces, value)
        if value == held or value in ringed or hovered:
            ring = theme.accent if value == held else theme.text if value in ringed else theme.band
            canvas.rounded(place.inset(-2), ring, radius + 2, 2.5 if value == held else 2)


def _draw_pair(canvas: Canvas, place: Rect, pieces: Pairs, value: Value) -> None:
    """A pair is paler than the halves at the edge. A colour always says which key places it."""
    theme, fill, text = canvas.theme, pieces.fill(value), pieces.write(value)
    if len(pieces.parts(value)) == 2:
        fill = mix(fill, theme.card, 0.62)
    size = canvas.px(place.width), canvas.px(place.height)
    face = face_of(canvas.look, pieces, value)
    if isinstance(face, int):  # a shape, beside its key
        canvas.stamp(chip(*size, fill, ""), place.centre)
        left, right = place.inset(place.width / 10, 0).columns(2)
        canvas.stamp(chip(canvas.px(left.width), size[1] - 2, fill, face), left.centre)
        canvas.stamp(chip(canvas.px(right.width), size[1] - 2, fill, text), right.centre)
    else:
        canvas.stamp(chip(*size, fill, text), place.centre)
    if fill == WHITE and not theme.is_dark:
        canvas.rounded(place, theme.quiet, place.height * 0.4, 1)
