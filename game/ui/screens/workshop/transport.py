"""The strip under the stage: the timeline, the buttons that move along it, and the speed."""

from functools import partial

from game.model.message import say
from game.ui.screens.workshop.projector import SPEEDS, Projector
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control, Pointer
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import BUTTON, LABEL
from game.ui.toolkit.widgets import Button

HEIGHT = 72
TIMELINE = "timeline"
_KNOB = 18


def shortcuts(projector: Projector) -> dict[str, Action]:
    """The page keys are what a presenter's clicker sends."""
    return {
        "p": projector.toggle,
        "pageup": partial(projector.step, -1),
        "pagedown": partial(projector.step, 1),
        "home": partial(projector.go_to, 0),
        "end": partial(projector.go_to, projector.last),
        "s": partial(projector.change_speed, -1),
        "f": partial(projector.change_speed, 1),
    }


def draw_transport(canvas: Canvas, box: Box, projector: Projector) -> None:
    timeline, row = box.cut_top(26, 6)
    _draw_timeline(canvas, timeline, projector)
    middle = row.centred(5 * 44, row.height)
    for spec, place in zip(_buttons(projector), middle.columns(5), strict=True):
        widgets.icon_button(canvas, place, spec)
    side = (row.width - middle.width) / 2 - 6
    count = say("workshop.transport.count", step=projector.index + 1, steps=projector.last + 1)
    canvas.text(count, row.moved(4, 0).cut_left(side)[0], LABEL, canvas.theme.quiet)
    _draw_speed(canvas, row.cut_right(min(side, 126))[0], projector)


def _buttons(projector: Projector) -> list[Button]:
    keys = shortcuts(projector)

    def button(key: str, icon: str, live: bool, *chords: str) -> Button:
        label = say(f"workshop.transport.{key}")
        return Button(key, label, keys[chords[-1]] if live else None, icon=icon, chords=chords)

    begun, unfinished = projector.index > 0, projector.index < projector.last
    state = "pause" if projector.playing else "play"
    toggle = button(state, state, projector.last > 0, "p")
    return [
        button("first", "skip-back", begun, "home"),
        button("previous", "step-back", begun, "left", "pageup"),
        toggle._replace(key="toggle", tone="primary"),
        button("next", "step-forward", unfinished, "right", "pagedown"),
        button("last", "skip-forward", unfinished, "end"),
    ]


def _draw_speed(canvas: Canvas, box: Box, projector: Projector) -> None:
    keys, speed = shortcuts(projector), projector.speed
    left, rest = box.cut_left(36)
    right, middle = rest.cut_right(36)
    slow = keys["s"] if speed > SPEEDS[0] else None
    fast = keys["f"] if speed < SPEEDS[-1] else None
    slower = Button("slower", say("workshop.transport.slower"), slow, icon="minus", chords=("s",))
    faster = Button("faster", say("workshop.transport.faster"), fast, icon="plus", chords=("f",))
    widgets.icon_button(canvas, left, slower)
    canvas.text(f"× {'½' if speed < 1 else speed}", middle, BUTTON, align="centre")
    widgets.icon_button(canvas, right, faster)


def _draw_timeline(canvas: Canvas, box: Box, projector: Projector) -> None:
    track = box.inset(_KNOB / 2 + 4, 0)

    def scrub(pointer: Pointer) -> None:
        index = round((pointer.point[0] - track.x) / track.width * projector.last)
        if index != projector.index or projector.playing:
            projector.go_to(index)

    def on_key(key: Key) -> bool:
        if key.chord in ("left", "right"):
            projector.step(1 if key.name == "right" else -1)
        return key.chord in ("left", "right")

    label = say("workshop.transport.timeline")
    canvas.add(
        Control(TIMELINE, "slider", label, box, projector.toggle, on_pointer=scrub, on_key=on_key)
    )
    share = projector.index / projector.last if projector.last else 1
    widgets.progress_bar(canvas, track.centred(track.width, 6), 0, share)
    knob = Box.around((track.x + track.width * share, track.centre[1]), _KNOB)
    canvas.disc(knob, canvas.theme.accent)
