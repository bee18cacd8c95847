"""An Euler square's tray: the colours down its side, the numbers along its top, and every pair."""

from collections.abc import Callable, Collection
from functools import partial

from game.model.geometry import Rect
from game.model.grid import Grid, Value
from game.model.palette import WHITE, mix
from game.model.pieces import Pairs
from game.ui.board.pieces import face_of
from game.ui.board.spoken import piece_name
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.pieces import chip

_LARGEST = 64, 44  # of a place in the table


def draw_pair_tray(
    canvas: Canvas,
    room: Rect,
    pieces: Pairs,
    grid: Grid,
    on_pointer: Callable[[Value, Pointer], object],
    ringed: Collection[Value],
    held: Value | None,
) -> None:
    """A pair that is used gives way to a tick, or to a warning if it is used twice."""
    theme, count, used = canvas.theme, pieces.count, pieces.used(grid)
    colours, numbers = (0, *pieces.values[:count]), (0, *pieces.values[count:])
    table = room.at_most(*(side * (count + 1) for side in _LARGEST))
    values = (colour + number for colour in colours for number in numbers)
    for value, rect in zip(values, table.divided(count + 1, count + 1), strict=True):
        if not value:
            continue
        name = f"tray.{pieces.write(value)}"
        label = piece_name(pieces.name(value), 0 if used[value] else None)
        control = Control(name, "piece", label, rect, focusable=False)
        control.on_pointer, control.on = partial(on_pointer, value), value == held or None
        hovered, place = canvas.add(control), rect.inset(2.5, 1 + rect.height * 0.04)
        radius = place.height * 0.4
        if used[value]:
            icon = "check" if used[value] == 1 else "triangle-alert"
            canvas.icon(icon, place.centre, min(18, place.height * 0.8), theme.quiet)
        else:
            _draw_piece(canvas, place, pieces, value)
        if value == held or value in ringed or hovered:
            ring = theme.accent if value == held else theme.text if value in ringed else theme.band
            canvas.rounded(place.inset(-2), ring, radius + 2, 2.5 if value == held else 2)


def _draw_piece(canvas: Canvas, place: Rect, pieces: Pairs, value: Value) -> None:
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
