"""The stage when the order does not fit the method: the reason, and the ways on from there."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.model.message import Argument, say
from game.ui.screens.workshop.subjects import Refusal, Subject
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import BODY, LABEL
from game.ui.toolkit.widgets import Button

_ROW = 44
_HEADING = 44


def draw_refusal(
    canvas: Canvas, box: Box, subject: Subject, refusal: Refusal, show: Callable[[Subject], object]
) -> None:
    orders = [
        Button(f"instead.{n}", say("workshop.order_n", order=n), partial(show, subject.at(n)))
        for n in refusal.orders
    ]
    methods = [Button(f"instead.{m.name}", m.title, partial(show, m)) for m in refusal.methods]
    lists: list[tuple[Argument, list[Button]]] = [
        (say("workshop.refusal.orders"), orders),
        (say("workshop.refusal.methods", order=subject.order), methods),
    ]
    box = box.at_most(620)
    style = BODY._replace(size=19)
    text = paragraphs.height_of(canvas, [refusal.reason], box.width, style)
    needed = sum(_HEADING + _ROW * ceil(len(buttons) / 2) for _, buttons in lists if buttons)
    icon, room = box.at_most(box.width, 56 + text + needed).cut_top(44, 12)
    canvas.icon("info", icon.centre, 36, canvas.theme.accent)
    reason, room = room.cut_top(room.height - needed)
    paragraphs.write(canvas, [refusal.reason], reason, style, align="centre")
    for heading, buttons in lists:
        if buttons:
            room = _draw_list(canvas, room, heading, buttons)


def _draw_list(canvas: Canvas, room: Box, heading: Argument, buttons: list[Button]) -> Box:
    label, room = room.cut_top(_HEADING)
    canvas.text(heading, label.moved(0, 6), LABEL, canvas.theme.quiet, "centre")
    for start in range(0, len(buttons), 2):
        row, room = room.cut_top(_ROW - 6, 6)
        pair = buttons[start : start + 2]
        widgets.button_row(canvas, row, pair, "centre")
    return room
