"""Beside the stage: the choice of order, the questions about a square, and the captions."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.model.geometry import Rect
from game.model.message import Message, say
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, HEADING, LABEL, SMALL
from game.ui.toolkit.widgets import Button
from game.workshop.films.inspector import Question, Report
from game.workshop.playback import Playback
from game.workshop.subjects import ORDERS, Subject

PADDING = 18
_ROW = 37
_ORDERS_HEIGHT = 26 + 2 * _ROW - 4
_LEAST_UNDER = 190
_ABOUT = BODY._replace(size=15)
_CAPTION = BODY._replace(size=18, weight="SemiBold")
_THREE_LINES = 80
_ICONS = {True: "check", False: "x", None: "eye"}


def draw_tabs(canvas: Canvas, row: Rect, tabs: Sequence[Button], chosen: str) -> None:
    needs = [widgets.button_width(canvas, tab) - 20 for tab in tabs]
    for tab, rect in zip(tabs, widgets.shared(row, needs, 6), strict=True):
        widgets.button(canvas, rect, tab._replace(tone="primary") if tab.key == chosen else tab)


def draw_subject(
    canvas: Canvas, side: Rect, subject: Subject, show: Callable[[Subject], object], brief: bool
) -> Rect:
    """The orders, if there is a choice, and what the subject is. Returns the room under them."""
    fixed = _ORDERS_HEIGHT + (0 if brief else 10) if subject.orders else 0
    about = [] if brief else [subject.about]
    room, rest = _card(canvas, side, fixed, about)
    if subject.orders:
        _draw_orders(canvas, room.cut_top(_ORDERS_HEIGHT)[0], subject, show)
    paragraphs.write(canvas, about, room.cut_top(fixed)[1], _ABOUT, canvas.theme.quiet)
    return rest


def draw_report(
    canvas: Canvas, side: Rect, report: Report, chosen: Question, ask: Callable[[Question], object]
) -> Rect:
    """The constant, its formula and the questions. Returns the room under them."""
    height = ceil(len(report.questions) / 2) * _ROW - 4
    room, rest = _card(canvas, side, 36 + height, [report.formula])
    heading, room = room.cut_top(26, 2)
    grid, room = room.cut_bottom(height, 8)
    canvas.text(report.constant, heading, HEADING)
    paragraphs.write(canvas, [report.formula], room, _ABOUT, canvas.theme.quiet)
    _draw_questions(canvas, grid, report.questions, chosen, ask)
    return rest


def _card(canvas: Canvas, side: Rect, fixed: float, texts: list[Message]) -> tuple[Rect, Rect]:
    """As tall as `fixed` and the text need, if that leaves enough. Its inside, and the rest."""
    needed = fixed + paragraphs.height_of(canvas, texts, side.width - 2 * PADDING, _ABOUT)
    card, rest = side.cut_top(min(needed + 2 * PADDING - 4, side.height - _LEAST_UNDER), 10)
    return widgets.card(canvas, card, PADDING).inset(0, -2), rest


def _draw_orders(
    canvas: Canvas, rect: Rect, subject: Subject, show: Callable[[Subject], object]
) -> None:
    """An order that does not fit is hollow, but can be chosen: the stage then says why not."""
    theme = canvas.theme

    def choose(order: int) -> None:
        show(subject.at(order))

    label, grid = rect.cut_top(22, 4)
    canvas.text(say("workshop.order"), label, LABEL, theme.quiet)
    places = grid.divided(len(ORDERS) // 2, 2, 4)
    for order, place in zip(ORDERS, places, strict=True):
        spec = Button(f"order.{order}", order, partial(choose, order))
        if subject.admits(order) or order == subject.order:
            widgets.option(canvas, place, spec, order == subject.order)
        else:
            hovered = canvas.add(spec.control(place, role="option"))
            canvas.rounded(place, theme.quiet if hovered else theme.cell, 12, 1.5)
            canvas.text(order, place, LABEL._replace(weight="Regular"), theme.quiet, "centre")


def _draw_questions(
    canvas: Canvas,
    grid: Rect,
    questions: Sequence[Question],
    chosen: Question,
    ask: Callable[[Question], object],
) -> None:
    places = grid.divided(2, ceil(len(questions) / 2), 4)
    for question, rect in zip(questions, places, strict=False):
        spec = Button(f"ask.{question.name}", question.title, partial(ask, question))
        ink = widgets.blank_option(canvas, rect, spec, question.name == chosen.name)
        if question.holds is False and question.name != chosen.name:
            ink = canvas.theme.quiet
        icon, label = rect.inset(7, 0).cut_left(18, 4)
        canvas.icon(_ICONS[question.holds], icon.centre, 17, ink)
        canvas.text(question.title, label, LABEL, ink)


def draw_steps(canvas: Canvas, room: Rect, playback: Playback) -> None:
    """This step, and under it those before, latest first, for as long as there is room."""
    used = paragraphs.write(canvas, [playback.frame.caption], room, _CAPTION)
    room = room.cut_top(max(used, canvas.grown(_THREE_LINES)), 10)[1]
    for frame in reversed(playback.frames[: playback.index]):
        height = paragraphs.height_of(canvas, [frame.caption], room.width, SMALL)
        if height + 10 > room.height:
            return
        rule, room = room.cut_top(1, 8)
        words, room = room.cut_top(height, 8)
        canvas.fill(rule, canvas.theme.cell)
        paragraphs.write(canvas, [frame.caption], words, SMALL, canvas.theme.quiet)


def draw_answer(canvas: Canvas, room: Rect, question: Question, playback: Playback) -> None:
    heading, room = room.cut_top(24, 4)
    canvas.text(_verdict(question), heading, HEADING)
    needed = paragraphs.height_of(canvas, [question.meaning], room.width, SMALL)
    meaning, room = room.cut_top(min(needed, room.height * 0.38), 8)
    paragraphs.write(canvas, [question.meaning], meaning, SMALL, canvas.theme.quiet)
    used = paragraphs.write(canvas, [playback.frame.caption], room, _CAPTION._replace(size=17))
    onwards = [say("workshop.verdict.more")]
    tip, rest = room.cut_bottom(paragraphs.height_of(canvas, onwards, room.width, SMALL), 8)
    if playback.index == 0 < playback.last and used <= rest.height:
        paragraphs.write(canvas, onwards, tip, SMALL, canvas.theme.accent)


def _verdict(question: Question) -> Message:
    if question.holds is None:
        return question.title
    key = "workshop.verdict.holds" if question.holds else "workshop.verdict.fails"
    return say(key, property=question.title)
