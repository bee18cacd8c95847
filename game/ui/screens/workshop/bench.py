"""One subject on the bench: its film on the stage, and beside it the choices and the caption."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.model.message import Message, say
from game.squares.films.frame import Frame
from game.squares.films.inspector import Question, Report
from game.ui import navigation
from game.ui.screen import Screen
from game.ui.screens.dialogs import Notice
from game.ui.screens.workshop import choices, playing, transport
from game.ui.screens.workshop.projector import Projector
from game.ui.screens.workshop.refusal import draw_refusal
from game.ui.screens.workshop.stage import draw_frame
from game.ui.screens.workshop.subjects import LatinSearch, Subject
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import BODY, HEADING, SMALL
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

if TYPE_CHECKING:
    from game.ui.app import App

_PADDING = 18
_ABOUT = BODY._replace(size=15)
_CAPTION = BODY._replace(size=18, weight="SemiBold")
_LEAST_FOR_CAPTION = 176


class BenchScreen(Screen):
    first_focus = transport.TIMELINE

    def __init__(self, app: "App", subject: Subject) -> None:
        super().__init__(app)
        self.projector = Projector([])
        self.show(subject)

    def show(self, subject: Subject) -> None:
        self.subject = subject
        self.question: Question | None = None  # None while the square is being built
        self._refusal = subject.refusal()
        self._report: Report | None = None
        self._square = () if self._refusal else subject.square()
        self._load(() if self._refusal else subject.film())
        self._building = self.projector

    @property
    def report(self) -> Report:
        self._report = self._report or self.subject.report()
        return self._report

    def tick(self) -> None:
        if self.projector.tick():
            self.app.redraw()

    def on_hide(self) -> None:
        self.projector.playing = False

    def shortcuts(self) -> dict[str, Action]:
        if self._refusal:
            return {}
        keys = {"w": self._watch, "i": self._inspect}
        onwards = {s.chords[0]: s.action for s in self._search_buttons() if s.action}
        return transport.shortcuts(self.projector) | keys | onwards

    def _load(self, frames: Iterable[Frame]) -> None:
        self.projector.playing = False
        self.projector = Projector(frames, self.projector.speed)

    def _watch(self) -> None:
        self._building.speed = self.projector.speed
        self.question, self.projector = None, self._building

    def _inspect(self) -> None:
        self._ask(self.question or self.report.questions[0])

    def _ask(self, question: Question) -> None:
        self.question = question
        self._load(question.film())

    def _move_search(self, subject: LatinSearch, by: int) -> None:
        subject.search.move(by)
        self.show(subject)
        if by > 0:
            self.projector.toggle()
        else:
            self.projector.go_to(self.projector.last)

    def _search_buttons(self) -> list[Button]:
        subject = self.subject
        if not isinstance(subject, LatinSearch):
            return []
        back, on = (
            partial(self._move_search, subject, by) if subject.search.can_move(by) else None
            for by in (-1, 1)
        )
        return [
            Button(
                "square.back", say("workshop.search.back"), back, "quiet", "chevron-left", ("b",)
            ),
            Button("square.next", say("workshop.search.next"), on, chords=("n",)),
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        subject = self.subject
        body = self.page(
            canvas, subject.title, subject.other_names, navigation.usual_tools(self.app)
        )
        side, stage = body.cut_right(min(420, max(330, body.width * 0.33)), GAP)
        self._draw_stage(canvas, widgets.card(canvas, stage, 16))
        if self._refusal:
            self._draw_choices(canvas, side, side.height)
            return
        tabs, side = side.cut_top(40, 10)
        choices.draw_tabs(canvas, tabs, self._watch, self._inspect, bool(self.question))
        play, side = side.cut_bottom(BUTTON_HEIGHT + 4, 10)
        side = self._draw_choices(canvas, side, side.height - _LEAST_FOR_CAPTION - 10)
        self._draw_caption(canvas, widgets.card(canvas, side, _PADDING))
        self._draw_play(canvas, play)

    def _draw_stage(self, canvas: Canvas, room: Box) -> None:
        if self._refusal:
            draw_refusal(canvas, room.inset(8), self.subject, self._refusal, self.show)
            return
        projector = self.projector
        strip, room = room.cut_bottom(transport.HEIGHT, 6)
        arrival = projector.arrival if self.app.settings.animations else 1
        if arrival < 1:
            self.app.redraw()
        draw_frame(canvas, room, projector.frame, projector.frames[projector.index - 1], arrival)
        transport.draw_transport(canvas, strip, projector)

    def _draw_choices(self, canvas: Canvas, side: Box, most: float) -> Box:
        """A card as tall as it needs, up to `most`. Returns the room under it."""
        subject, width = self.subject, side.width - 2 * _PADDING
        if self.question:
            report = self.report
            rows = ceil(len(report.questions) / 2)
            fixed = 28 + rows * choices.ROW + 4
            text = paragraphs.height_of(canvas, [report.formula], width, _ABOUT)
        else:
            fixed = choices.ORDERS_HEIGHT + 10 if subject.orders else 0
            text = paragraphs.height_of(canvas, [subject.about], width, _ABOUT)
        height = most if self._refusal else min(most, fixed + text + 2 * _PADDING - 4)
        card, rest = side.cut_top(height, 10)
        room = widgets.card(canvas, card, _PADDING).inset(0, -2)
        if self.question:
            heading, room = room.cut_top(26, 2)
            grid, room = room.cut_bottom(rows * choices.ROW - 4, 8)
            canvas.text(report.constant, heading, HEADING)
            paragraphs.write(canvas, [report.formula], room, _ABOUT, canvas.theme.quiet)
            choices.draw_questions(canvas, grid, report.questions, self.question, self._ask)
            return rest
        if subject.orders:
            grid, room = room.cut_top(choices.ORDERS_HEIGHT, 10)
            choices.draw_orders(canvas, grid, subject, self.show)
        paragraphs.write(canvas, [subject.about], room, _ABOUT, canvas.theme.quiet)
        return rest

    def _draw_caption(self, canvas: Canvas, room: Box) -> None:
        room = room.inset(0, -4)
        if question := self.question:
            heading, room = room.cut_top(24, 4)
            canvas.text(_verdict(question), heading, HEADING._replace(size=17))
            needed = paragraphs.height_of(canvas, [question.meaning], room.width, SMALL)
            meaning, room = room.cut_top(min(needed, room.height * 0.42), 6)
            paragraphs.write(canvas, [question.meaning], meaning, SMALL, canvas.theme.quiet)
        elif buttons := self._search_buttons():
            row, room = room.cut_bottom(38, 4)
            back, onwards = row.cut_left(38, 8)
            widgets.icon_button(canvas, back, buttons[0])
            widgets.button(canvas, onwards, buttons[1])
        frames, index = self.projector.frames, self.projector.index
        used = paragraphs.write(canvas, [frames[index].caption], room, _CAPTION)
        if not self.question:
            _draw_earlier(canvas, room.cut_top(max(used, canvas.grown(84)), 10)[1], frames[:index])

    def _draw_play(self, canvas: Canvas, box: Box) -> None:
        offer = playing.offer(self.projector.frame, self._square)
        label, push = say("workshop.play.title"), self.app.push
        if isinstance(offer, playing.Playable):
            spec = Button("play", label, lambda: push(playing.Digging(self.app, offer)), "primary")
            widgets.button(canvas, box, spec._replace(icon="puzzle"))
        else:
            label = say("workshop.play.why_not")
            spec = Button("play", label, lambda: push(Notice(self.app, offer, title=label)))
            widgets.button(canvas, box, spec._replace(icon="info"))


def _draw_earlier(canvas: Canvas, room: Box, frames: Sequence[Frame]) -> None:
    """The steps before this one, latest first, for as long as there is room."""
    for frame in reversed(frames):
        height = paragraphs.height_of(canvas, [frame.caption], room.width, SMALL)
        if height + 10 > room.height:
            return
        rule, room = room.cut_top(1, 8)
        words, room = room.cut_top(height, 8)
        canvas.fill(rule, canvas.theme.cell)
        paragraphs.write(canvas, [frame.caption], words, SMALL, canvas.theme.quiet)


def _verdict(question: Question) -> Message:
    if question.holds is None:
        return question.title
    key = "workshop.verdict.holds" if question.holds else "workshop.verdict.fails"
    return say(key, property=question.title)
