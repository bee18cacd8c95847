"""The pieces to choose from, and how many of each are left."""

from collections.abc import Callable, Collection
from functools import cache, partial
from math import ceil

from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import say
from game.model.notation import stacked
from game.model.pieces import Pieces, Slot
from game.ui.board.pieces import sprite_of
from game.ui.board.spoken import piece_name
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.pieces import chip, draw_ring_round
from game.ui.toolkit.theme import CAPTION, Style

_LARGEST_PITCH = 78
_CAPTION = CAPTION._replace(weight="Regular", grows=False)
_CAPTION_ROOM = 21


def arrange(room: Rect, count: int, caption: float = 0) -> list[Rect]:
    """Equal boxes, each a square over a caption's strip, as large as `count` of them can be."""

    def pitch_with(columns: int) -> float:
        return min(room.width / columns, room.height / ceil(count / columns) - caption)

    columns = max(range(1, count + 1), key=lambda n: (min(pitch_with(n), _LARGEST_PITCH), n))
    rows, pitch = ceil(count / columns), min(pitch_with(columns), _LARGEST_PITCH)
    columns = ceil(count / rows)
    across = min(room.width / columns, pitch * 1.35)
    x, y, _, _ = room.centred(across * columns, (pitch + caption) * rows)
    return [
        Rect(
            x + i % columns * across, y + i // columns * (pitch + caption), across, pitch + caption
        )
        for i in range(count)
    ]


def draw_tray(
    canvas: Canvas,
    room: Rect,
    pieces: Pieces,
    slots: list[Slot],
    on_pointer: Callable[[Value, Pointer], object],
    ringed: Collection[Value] = (),
    held: Value | None = None,
    doubted: Collection[Value | None] = (),
) -> None:
    """Typing reaches every value, so the tray takes no turn in the order of the Tab key.

    A colour with none left gets a tick, unless it is `doubted`.
    """
    theme = canvas.theme
    caption = _CAPTION_ROOM if pieces.are_stacked else 0
    in_words = cache(lambda left: canvas.say(say("play.tray.left", count=left)))
    words_width = canvas.measure(in_words(10), _CAPTION) + 2
    for index, rect in enumerate(arrange(room, len(slots), caption) if slots else ()):
        value, left = slots[index]
        name = piece_name(pieces.name(value), left if caption or not left else None)
        control = Control(f"tray.{index}", "piece", name, rect, focusable=False)
        control.on_pointer, control.on = partial(on_pointer, value), value == held or None
        hovered = canvas.add(control)
        square, under = rect.cut_top(rect.height - caption)
        side = square.height - max(6, square.height * 0.16)
        disc = square.centred(canvas.px(side) / canvas.scale)
        if value == held:
            for colour, stroke in (theme.band, 0), (theme.accent, 2.5):
                canvas.rounded(rect, colour, rect.width / (4 if caption else 3), stroke)
        if left or caption:
            canvas.surface.blit(
                sprite_of(canvas.look, pieces, value, canvas.px(side)), canvas.to_pixels(disc)
            )
        else:
            text = stacked(pieces.write(value))
            size = side * min(0.42, 90 / canvas.measure(text, Style(100, grows=False)))
            canvas.text(text, square, Style(size, grows=False), theme.quiet, "centre")
        reach = canvas.px(3 + side / 40) / canvas.scale
        if value != held and (value in ringed or hovered):
            draw_ring_round(
                canvas, disc, reach, theme.quiet if value in ringed else theme.band, 1.5
            )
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
    key = chip(size + size // 5 * (value > 9), size, canvas.theme.cell, str(value))
    canvas.stamp(key, (disc.x + disc.width * 0.04, disc.y + disc.width * 0.08))
