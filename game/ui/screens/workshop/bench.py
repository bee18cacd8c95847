"""One subject on the bench: its film on the stage, and beside it the choices and the caption."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.model.message import say
from game.model.puzzle import Deal
from game.play.game import Game
from game.squares.films.frame import Frame
from game.squares.films.inspector import Question, Report
from game.ui import navigation
from game.ui.screen import Screen
from game.ui.screens.dialogs import Notice
from game.ui.screens.workshop import captions, choices, playing, refusal, transport
from game.ui.screens.workshop.projector import Projector
from game.ui.screens.workshop.stage import draw_frame
from game.ui.screens.workshop.subjects import LatinSearch, Subject
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

if TYPE_CHECKING:
    from game.ui.app import App


class BenchScreen(Screen):
    first_focus = transport.TIMELINE

    def __init__(self, app: "App", subject: Subject) -> None:
        super().__init__(app)
        self.projector = Projector([])
        self._show(subject)

    def _show(self, subject: Subject) -> None:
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

    def _choose(self, subject: Subject) -> None:
        self._show(subject)
        if not self.app.router.attention.by_keyboard:
            self.app.focus(transport.TIMELINE)  # a refusal has no timeline, and lets the focus go

    def _load(self, frames: Iterable[Frame]) -> None:
        self.projector.playing = False
        self.projector = Projector(frames, self.projector.speed)

    def _watch(self) -> None:
        self._building.speed = self.projector.speed
        self.projector.playing = False
        self.question, self.projector = None, self._building

    def _inspect(self) -> None:
        self._ask(self.question or self.report.questions[0])

    def _ask(self, question: Question) -> None:
        self.question = question
        self._load(question.film())

    def _move_search(self, subject: LatinSearch, by: int) -> None:
        subject.search.move(by)
        self._show(subject)
        if by > 0:
            self.projector.toggle()
        else:
            self.projector.go_to(self.projector.last)

    def _start(self, deal: Deal) -> None:
        if self.app.screen is self:
            navigation.play(self.app, Game(deal))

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
        subject, refused = self.subject, self._refusal
        tools = navigation.usual_tools(self.app)
        body = self.page(canvas, subject.title, subject.other_names, tools)
        side, stage = body.cut_right(min(420, max(330, body.width * 0.33)), GAP)
        self._draw_stage(canvas, widgets.card(canvas, stage, 16))
        tabs, side = side.cut_top(40, 10)
        play, side = side.cut_bottom(BUTTON_HEIGHT + 4, 10)
        watch, inspect = (None, None) if refused else (self._watch, self._inspect)
        choices.draw_tabs(canvas, tabs, watch, inspect, inspecting=bool(self.question))
        if self.question:
            side = choices.draw_report(canvas, side, self.report, self.question, self._ask)
        else:
            side = choices.draw_subject(canvas, side, subject, self._choose)
        self._draw_caption(canvas, widgets.card(canvas, side, choices.PADDING).inset(0, -4))
        self._draw_play(canvas, play)

    def _draw_stage(self, canvas: Canvas, room: Box) -> None:
        if self._refusal:
            refusal.draw_reason(canvas, room.inset(8), self._refusal, self._choose)
            return
        projector = self.projector
        strip, room = room.cut_bottom(transport.HEIGHT, 10)
        arrival = projector.arrival if self.app.settings.animations else 1
        if arrival < 1:
            self.app.redraw()
        draw_frame(canvas, room, projector.frame, projector.frames[projector.index - 1], arrival)
        transport.draw_transport(canvas, strip, projector)

    def _draw_caption(self, canvas: Canvas, room: Box) -> None:
        if self._refusal:
            refusal.draw_nearest(canvas, room, self._refusal, self._choose)
        elif self.question:
            captions.draw_answer(canvas, room, self.question, self.projector)
        else:
            if buttons := self._search_buttons():
                row, room = room.cut_bottom(38, 8)
                back, onwards = row.cut_left(38, 8)
                widgets.icon_button(canvas, back, buttons[0])
                widgets.button(canvas, onwards, buttons[1])
            captions.draw_steps(canvas, room, self.projector)

    def _draw_play(self, canvas: Canvas, box: Box) -> None:
        spec, app = Button("play", say("workshop.play.title"), None, icon="puzzle"), self.app
        offer = None if self._refusal else playing.offer(self.projector.frame, self._square)
        if isinstance(offer, playing.Playable):
            dig = partial(app.jobs.in_thread, offer.dig, self._start)
            spec = spec._replace(action=dig, tone="primary")
        elif offer:
            label = say("workshop.play.why_not")
            explain = partial(app.push, Notice(app, offer, title=label))
            spec = spec._replace(label=label, action=explain, icon="info")
        widgets.button(canvas, box, spec)
