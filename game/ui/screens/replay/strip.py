"""The whole of a worked solution at a glance: a bar for each step, as tall as the step is hard."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.model.geometry import Rect
from game.model.message import Message, say
from game.model.palette import mix
from game.model.puzzle import Level
from game.play.replay import Replay
from game.ui import keymap
from game.ui.toolkit import sprites, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import Chords
from game.ui.toolkit.theme import BUTTON, LABEL, Theme
from game.ui.toolkit.widgets import Button

HEIGHT = 164
_ROW = 34
_FLAME = 15
_KNOB = 10
_PULL = 8  # a press this near a sticking point goes to it
_TOP = max(Level)

ButtonFor = Callable[[str, Message, str, Chords], Button]


def draw_strip(canvas: Canvas, room: Rect, replay: Replay, button: ButtonFor) -> None:
    """`button` makes one that does what its keys do."""
    above, room = room.cut_top(_ROW)
    below, bars = room.cut_bottom(_ROW)
    back, on = step_buttons(button)
    canvas.text(_place(replay), _between(canvas, above, back, on), BUTTON, align="centre")
    _draw_bars(canvas, bars.inset(8, 2), replay)
    if replay.sticking_points:
        label = say("replay.previous_sticking_point")
        back = button("sticking.back", label, "skip-back", keymap.PREVIOUS_STICKING_POINT)
        label = say("replay.next_sticking_point")
        on = button("sticking.on", label, "skip-forward", keymap.NEXT_STICKING_POINT)
        below = _between(canvas, below, back, on)
        below = below.at_most(canvas.measure(_sticking_points(replay), LABEL) + _FLAME + 6)
        flame, below = below.cut_left(_FLAME, 6)
        canvas.icon("flame", flame.centre, _FLAME + 1, canvas.theme.accent)
    canvas.text(_sticking_points(replay), below, LABEL, canvas.theme.quiet, "centre")


def step_buttons(button: ButtonFor) -> list[Button]:
    return [
        button("step.back", say("replay.previous_step"), "chevron-left", keymap.PREVIOUS_STEP),
        button("step.on", say("replay.next_step"), "chevron-right", keymap.NEXT_STEP),
    ]


def whereabouts(replay: Replay) -> list[Message]:
    is_stuck = replay.index in replay.sticking_points
    return [_place(replay), _sticking_points(replay)] if is_stuck else [_place(replay)]


def _between(canvas: Canvas, row: Rect, back: Button, on: Button) -> Rect:
    """A button at each end of a row. Returns the room between them."""
    left, row = row.cut_left(_ROW)
    right, row = row.cut_right(_ROW)
    widgets.icon_button(canvas, left, back)
    widgets.icon_button(canvas, right, on)
    return row


def _place(replay: Replay) -> Message:
    if not replay.moment:
        return say("replay.steps", count=replay.end)
    return say("replay.step", step=replay.index + 1, steps=replay.end)


def _sticking_points(replay: Replay) -> Message:
    points = replay.sticking_points
    if replay.index in points:
        return say("replay.sticking_point", turn=points.index(replay.index) + 1, all=len(points))
    return say("replay.sticking_points", count=len(points)) if points else say("replay.smooth")


def _draw_bars(canvas: Canvas, rect: Rect, replay: Replay) -> None:
    theme = canvas.theme
    control = Control("strip", "slider", say("replay.strip"), rect.inset(-8, 0), focusable=False)
    control.on_pointer = partial(_scrub, rect, replay)
    canvas.add(control)
    track, room = rect.cut_bottom(_KNOB, 1)
    flames, room = room.cut_top(_FLAME, 1)
    levels = tuple(moment.step.technique.level or _TOP for moment in replay.moments)
    pixels, points = canvas.to_pixels(room), tuple(replay.sticking_points)
    canvas.surface.blit(_bars(pixels.size, levels, points, replay.index, theme), pixels)

    def middle(index: int) -> float:
        return min(rect.right, rect.x + rect.width * (index + 0.5) / replay.end)

    free_from = rect.x - _FLAME
    for x in map(middle, points):
        if x > free_from:  # those that lie close share a flame
            canvas.icon("flame", (x, flames.centre[1] - 1), _FLAME, theme.accent)
            free_from = x + _FLAME * 0.7
    canvas.disc(track.centred(track.width, 2), theme.cell)
    canvas.disc(Rect.around((middle(replay.index), track.centre[1]), _KNOB), theme.accent)


@sprites.kept
def _bars(
    size: tuple[int, int], levels: tuple[Level, ...], points: tuple[int, ...], at: int, theme: Theme
) -> Surface:
    sprite, pitch = sprites.blank(*size), size[0] / len(levels)
    width = max(1, int(min(size[1] / 3, pitch * 0.72)))
    for index, level in enumerate(levels):
        colour = mix(theme.accent, theme.card, 0.5) if index < at else theme.band
        if index == at or index in points:
            colour = theme.accent
        bar = sprites.rounded(width, size[1] * level // _TOP, width // 4, colour)
        sprite.blit(bar, bar.get_rect(midbottom=(round((index + 0.5) * pitch), size[1])))
    return sprite


def _scrub(rect: Rect, replay: Replay, pointer: Pointer) -> None:
    pitch = rect.width / replay.end
    at = (pointer.point[0] - rect.x) / pitch
    index = int(at)
    nearest = min(replay.sticking_points, key=lambda point: abs(point + 0.5 - at), default=index)
    if abs(nearest + 0.5 - at) * pitch < _PULL:
        index = nearest
    if index != replay.index:
        replay.go_to(index)
