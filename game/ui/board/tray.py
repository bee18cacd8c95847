"""The pieces to choose from, and how many of each are left."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from math import ceil
from typing import NamedTuple

from game.model.grid import Grid
from game.model.message import Argument, say
from game.model.rules import ColourRules, Rules
from game.model.step import piece
from game.ui.board.pieces import sprite_of
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.pieces import chip
from game.ui.toolkit.theme import CAPTION, Style

_LARGEST_PITCH = 78
_CAPTION = CAPTION._replace(weight="Regular", grows=False)
_CAPTION_ROOM = 21
_MOST_WITH_CLUES = 25


class Slot(NamedTuple):
    value: int
    left: int


def slots_for(rules: Rules, clues: Grid, grid: Grid) -> list[Slot]:
    """A slot for each colour, or for each copy of a number. A large square omits its clues."""
    unused = rules.unused(grid)
    if isinstance(rules, ColourRules):
        return [Slot(value, unused[value]) for value in rules.values]
    shown = Counter(rules.pieces) if len(rules.pieces) <= _MOST_WITH_CLUES else rules.unused(clues)
    return [Slot(v, int(copy < unused[v])) for v in rules.values for copy in range(shown[v])]


def arrange(room: Box, count: int, caption: float = 0) -> list[Box]:
    """Equal boxes, each a square over a caption's strip, as large as `count` of them can be."""

    def pitch_with(columns: int) -> float:
        return min(room.width / columns, room.height / ceil(count / columns) - caption)

    columns = max(range(1, count + 1), key=lambda n: (min(pitch_with(n), _LARGEST_PITCH), n))
    rows, pitch = ceil(count / columns), min(pitch_with(columns), _LARGEST_PITCH)
    columns = ceil(count / rows)
    across = min(room.width / columns, pitch * 1.35)
    x, y, _, _ = room.centred(across * columns, (pitch + caption) * rows)
    return [
        Box(x + i % columns * across, y + i // columns * (pitch + caption), across, pitch + caption)
        for i in range(count)
    ]


def draw_tray(
    canvas: Canvas,
    room: Box,
    rules: Rules,
    slots: list[Slot],
    on_pointer: Callable[[int, Pointer], object],
    ringed: Collection[int] = (),
    held: int | None = None,
    doubted: Collection[int | None] = (),
) -> None:
    """Typing reaches every value, so the tray takes no turn in the order of the Tab key.

    A colour with none left gets a tick, unless it is `doubted`.
    """
    theme = canvas.theme
    caption = _CAPTION_ROOM if isinstance(rules, ColourRules) else 0
    words_width = canvas.measure(say("play.tray.left", count=10), _CAPTION) + 2
    for index, box in enumerate(arrange(room, len(slots), caption) if slots else ()):
        value, left = slots[index]
        control = Control(f"tray.{index}", "piece", piece(rules, value), box, focusable=False)
        control.on_pointer = partial(on_pointer, value)
        hovered = canvas.add(control)
        square, under = box.cut_top(box.height - caption)
        side = square.height - max(6, square.height * 0.16)
        disc = square.centred(canvas.px(side) / canvas.scale)
        if left or caption:
            canvas.surface.blit(
                sprite_of(canvas.look, rules, value, canvas.px(side)), canvas.rect(disc)
            )
        else:
            size = min(side * 0.42, side * 1.5 / len(str(value)))
            canvas.text(value, square, Style(size, grows=False), theme.quiet, "centre")
        reach = canvas.px(3 + side / 40) / canvas.scale
        if value == held:
            canvas.disc(disc.inset(-reach), theme.accent, 3)
        elif value in ringed or hovered:
            canvas.disc(disc.inset(-reach), theme.text if value in ringed else theme.band, 2)
        if caption and canvas.look.pieces != "digits":
            _draw_key(canvas, disc, value)
        if caption and (left or value in doubted):
            in_words = box.width > words_width
            text: Argument = say("play.tray.left", count=left) if in_words else f"×{left}"
            canvas.text(text, under.moved(0, -2), _CAPTION, theme.quiet, "centre")
        elif caption:
            canvas.icon("check", under.moved(0, -2).centre, 15, theme.quiet)


def _draw_key(canvas: Canvas, disc: Box, value: int) -> None:
    """A piece that shows no digit still needs to say which key places it."""
    size = canvas.px(min(18, 5 + disc.width * 0.22))
    key = chip(size + size // 5 * (value > 9), size, canvas.theme.cell, str(value))
    canvas.stamp(key, (disc.x + disc.width * 0.04, disc.y + disc.width * 0.08))
