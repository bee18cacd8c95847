"""Copies of a square without end, and a window on them that can be dragged."""

from math import floor

from game.model.geometry import Point, Rect
from game.model.message import say
from game.ui.screens.workshop import tiles, totals
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import ARROWS, Key
from game.ui.toolkit.pieces import corner_radius
from game.workshop.films.frame import Site
from game.workshop.playback import Playback

_BEYOND = 1.2  # cells that show past the window's furthest places; a cut one says that more follow


def draw_tiling(
    canvas: Canvas, room: Rect, playback: Playback, window: Site, arrival: float
) -> None:
    """The totals stand at the edges, in line with the window, so as to hide none of the tiling."""
    panel = playback.frame.panels[0]
    size, span = panel.size, 2 * panel.size - 1 + 2 * _BEYOND
    right, under = totals.room(panel, min(room.width, room.height) / span)
    room = room.cut_top(totals.HEADROOM)[1].cut_right(right)[1].cut_bottom(under)[1]
    pitch = canvas.snap(min(room.width, room.height) / span)
    gap = canvas.snap(min(6, pitch * 0.08))
    floor_rect = room.centred(pitch * span - gap)
    x, y = (canvas.snap(edge + _BEYOND * pitch) for edge in floor_rect[:2])

    def square_at(corner: Point, cells: int) -> Rect:
        side = cells * pitch - gap
        return Rect(x + corner[1] * pitch, y + corner[0] * pitch, side, side)

    def lay_tiles(lines: range, faded: bool) -> None:
        for row in lines:
            for column in lines:
                value = panel.values[(row - window[0]) % size, (column - window[1]) % size]
                sprite = tiles.tile(panel, value, canvas.px(pitch - gap), faded, canvas.look)
                canvas.stamp(sprite, square_at((row, column), 1).centre)

    start = playback.frames[playback.index - 1].panels[0].window or window
    behind = (1 - arrival) ** 2
    top, left = (end + (begin - end) * behind for begin, end in zip(start, window, strict=True))
    frame = square_at((top, left), size)
    with canvas.clipped(floor_rect):
        lay_tiles(range(-2, 2 * size + 1), faded=True)
    with canvas.clipped(frame):
        lay_tiles(range(2 * size - 1), faded=False)
    rim = max(4, gap)
    canvas.rounded(frame.inset(-rim), canvas.theme.accent, corner_radius(pitch) + rim, rim)
    totals.draw_totals(canvas, frame, panel, floor_rect)

    def move_to(corner: Site) -> None:
        if corner != window:
            playback.go_to([each.panels[0].window for each in playback.frames].index(corner))

    def on_pointer(pointer: Pointer) -> None:
        column, row = (
            max(0, min(size - 1, floor((at - origin) / pitch - (size - 1) / 2)))
            for at, origin in zip(pointer.point, (x, y), strict=True)
        )
        move_to((row, column))

    def on_key(key: Key) -> bool:
        across, down = ARROWS.get(key.chord, (0, 0))
        move_to(((window[0] + down) % size, (window[1] + across) % size))
        return key.chord in ARROWS

    label = say("workshop.tiling.window")
    canvas.add(Control("window", "grid", label, floor_rect, on_pointer=on_pointer, on_key=on_key))
