"""The strip under the stage: the timeline, the buttons that move along it, and the speed."""

from functools import partial

from game.model.geometry import Rect
from game.model.message import Message, say
from game.ui import keymap
from game.ui.keymap import Shortcuts
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import Chords, Key
from game.ui.toolkit.theme import BUTTON, LABEL
from game.ui.toolkit.widgets import Button
from game.workshop.playback import SPEEDS, Playback

HEIGHT = 72
TIMELINE = "timeline"
_KNOB = 18
# Each button's label and icon, the shortcut that it stands for, and any arrow that does the same.
_BUTTONS: dict[str, tuple[Message, str, Chords, Chords]] = {
    "first": (say("workshop.controls.first"), "skip-back", keymap.FIRST_FRAME, ()),
    "previous": (say("workshop.controls.previous"), "step-back", keymap.PREVIOUS_PAGE, ("left",)),
    "play": (say("workshop.controls.play"), "play", keymap.PAUSE, ()),
    "pause": (say("workshop.controls.pause"), "pause", keymap.PAUSE, ()),
    "next": (say("workshop.controls.next"), "step-forward", keymap.NEXT_PAGE, ("right",)),
    "last": (say("workshop.controls.last"), "skip-forward", keymap.LAST_FRAME, ()),
    "slower": (say("workshop.controls.slower"), "minus", keymap.SLOWER, ()),
    "faster": (say("workshop.controls.faster"), "plus", keymap.FASTER, ()),
}


def shortcuts(playback: Playback) -> Shortcuts:
    return {
        keymap.PAUSE: playback.toggle,
        keymap.PREVIOUS_PAGE: partial(playback.step, -1),
        keymap.NEXT_PAGE: partial(playback.step, 1),
        keymap.FIRST_FRAME: partial(playback.go_to, 0),
        keymap.LAST_FRAME: partial(playback.go_to, playback.last),
        keymap.SLOWER: partial(playback.change_speed, -1),
        keymap.FASTER: partial(playback.change_speed, 1),
    }


def draw_controls(canvas: Canvas, rect: Rect, playback: Playback, own: Button | None) -> None:
    """A film that waits for a pupil has a button of its `own`, in place of play and the speed."""
    timeline, row = rect.cut_top(26, 6)
    _draw_timeline(canvas, timeline, playback)
    buttons = [spec for spec in _buttons(playback) if not own or spec.key != "toggle"]
    middle = row.centred(len(buttons) * 44, row.height)
    for spec, place in zip(buttons, middle.columns(len(buttons)), strict=True):
        widgets.icon_button(canvas, place, spec)
    side = (row.width - middle.width) / 2 - 6
    count = say("workshop.controls.count", step=playback.index + 1, steps=playback.last + 1)
    canvas.text(count, row.moved(4, 0).cut_left(side)[0], LABEL, canvas.theme.quiet)
    if own:
        widgets.button_row(canvas, row.cut_right(side)[0], [own], "right")
    else:
        _draw_speed(canvas, row.cut_right(min(side, 126))[0], playback)


def draw_short_controls(canvas: Canvas, row: Rect, playback: Playback, own: Button | None) -> None:
    """For the projector: back and forward alone, round a short timeline or the pupil's button."""
    _, back, _, forward, _ = _buttons(playback)
    left, row = row.cut_left(40, 8)
    right, row = row.cut_right(40, 8)
    widgets.icon_button(canvas, left, back)
    if own:
        widgets.button_row(canvas, row, [own], "centre")
    else:
        _draw_timeline(canvas, row, playback)
    widgets.icon_button(canvas, right, forward)


def _button(playback: Playback, key: str, live: bool) -> Button:
    label, icon, chords, arrow = _BUTTONS[key]
    action = shortcuts(playback)[chords] if live else None
    return Button(key, label, action, icon=icon, chords=arrow + chords)


def _buttons(playback: Playback) -> list[Button]:
    toggle = _button(playback, "pause" if playback.playing else "play", playback.last > 0)
    return [
        *(_button(playback, key, playback.index > 0) for key in ("first", "previous")),
        toggle._replace(key="toggle", tone="primary"),
        *(_button(playback, key, playback.index < playback.last) for key in ("next", "last")),
    ]


def _draw_speed(canvas: Canvas, rect: Rect, playback: Playback) -> None:
    speed = playback.speed
    left, rest = rect.cut_left(36)
    right, middle = rest.cut_right(36)
    widgets.icon_button(canvas, left, _button(playback, "slower", speed > SPEEDS[0]))
    canvas.text(f"× {'½' if speed < 1 else speed}", middle, BUTTON, align="centre")
    widgets.icon_button(canvas, right, _button(playback, "faster", speed < SPEEDS[-1]))


def _draw_timeline(canvas: Canvas, rect: Rect, playback: Playback) -> None:
    track = rect.inset(_KNOB / 2 + 4, 0)

    def scrub(pointer: Pointer) -> None:
        index = round((pointer.point[0] - track.x) / track.width * playback.last)
        if index != playback.index or playback.playing:
            playback.go_to(index)

    def on_key(key: Key) -> bool:
        if key.chord in ("left", "right"):
            playback.step(1 if key.name == "right" else -1)
        return key.chord in ("left", "right")

    label = say("workshop.controls.timeline")
    canvas.add(
        Control(TIMELINE, "slider", label, rect, playback.toggle, on_pointer=scrub, on_key=on_key)
    )
    share = playback.index / playback.last if playback.last else 1
    widgets.progress_bar(canvas, track.centred(track.width, 6), 0, share)
    knob = Rect.around((track.x + track.width * share, track.centre[1]), _KNOB)
    canvas.disc(knob, canvas.theme.accent)
