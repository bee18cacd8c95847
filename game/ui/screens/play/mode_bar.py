"""The modes side by side, over the tray. Lighting up changes nothing, so it stands apart."""

from functools import partial

from game.model.geometry import Rect
from game.model.message import say
from game.ui.board.hand import Mode
from game.ui.screens.play.marking import MODE_KEYS, Marking
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.theme import BUTTON, LABEL
from game.ui.toolkit.widgets import Button


def draw_modes(canvas: Canvas, row: Rect, marking: Marking, chosen: Mode) -> None:
    theme = canvas.theme
    named = [mode for mode in marking.modes if mode != "light"]
    eye, track = row.cut_right(row.height, 6) if "light" in marking.modes else (None, row)
    canvas.disc(track, theme.cell)
    needs = [canvas.measure(say(f"marks.mode.{mode}"), BUTTON) + 14 for mode in named]
    places = [*widgets.shared(track, needs, 0), *([eye] if eye else [])]
    for mode, rect in zip(marking.modes, places, strict=True):
        label, is_on = say(f"marks.mode.{mode}"), mode == chosen
        spec = Button(f"mode.{mode}", label, partial(marking.choose, mode), chords=MODE_KEYS[mode])
        radius = rect.height / 2
        canvas.add(
            Control(
                spec.key, "option", label, rect, spec.action, radius, spec.tooltip, on=is_on or None
            )
        )
        canvas.disc(rect, widgets.shade(canvas, spec.key, theme.accent if is_on else theme.cell))
        ink = theme.on_accent if is_on else theme.text
        if mode == "light":
            canvas.icon("highlighter", rect.centre, 19, ink)
        else:
            canvas.text(label, rect.inset(4, 0), BUTTON if is_on else LABEL, ink, "centre")
