"""One subject in the workshop: its film on the stage, and beside it the choices and the caption."""

from collections.abc import Iterable
from functools import partial

from game.model.geometry import Rect
from game.model.message import say
from game.play.game import Game
from game.text.sentences import plain
from game.ui import keymap, projector, routes
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screen import Screen
from game.ui.screens.dialogs import Notice
from game.ui.screens.workshop import controls, exports, refusal, side
from game.ui.screens.workshop.help import WorkshopHelp
from game.ui.screens.workshop.spoken import tell_squares
from game.ui.screens.workshop.stage import draw_frame
from game.ui.screens.workshop.tiling import draw_tiling
from game.ui.screens.workshop.turn import BOARD, Pupil
from game.ui.screens.workshop.words import Remark, draw_remarks
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button
from game.workshop.films.frame import Frame
from game.workshop.films.inspector import Question, Report
from game.workshop.playable import Playable, offer_to_play
from game.workshop.playback import Playback
from game.workshop.subjects import FieldTrial, LatinSearch, Subject
from game.workshop.turn import Turn

_CAPTION_SIZE = 18


def open_subject(app: App, subject: Subject) -> None:
    app.push(WorkshopScreen(app, subject))


class WorkshopScreen(Screen):
    def __init__(self, app: App, subject: Subject) -> None:
        super().__init__(app)
        self.playback = Playback([])
        self._practising = False  # it outlasts a change of order
        self._show(subject)

    def _show(self, subject: Subject) -> None:
        self.subject = subject
        self.question: Question | None = None  # None while the square is being built
        self._refusal = subject.refusal()
        self._report: Report | None = None
        self.can_be_projected = not self._refusal
        self._square = () if self._refusal else subject.square()
        self._tiling = None if self._refusal else subject.tiling()
        self._load(() if self._refusal else subject.film())
        self._building = self.playback
        asks = any(frame.ask for frame in self.playback.frames)
        self._pupil = Pupil(self.app, Turn(self.playback.frames)) if asks else None
        self.first_focus = controls.TIMELINE
        if self._practising:
            self._take_turn()

    @property
    def report(self) -> Report:
        self._report = self._report or self.subject.report()
        return self._report

    @property
    def pupil(self) -> Pupil | None:
        """While it is their turn."""
        return self._pupil if self._practising else None

    @property
    def shown(self) -> Frame:
        return self.pupil.turn.board if self.pupil else self.playback.frame

    def tick(self) -> None:
        playback = self.playback
        caption = plain(playback.frame.caption, self.app.language) if playback.playing else ""
        if playback.playing and playback.tick(len(caption)):
            self.app.redraw()

    def on_hide(self) -> None:
        self.playback.playing = False

    def shortcuts(self) -> Shortcuts:
        app = self.app
        keys: Shortcuts = {keymap.HELP: lambda: app.push(WorkshopHelp(app, self.subject))}
        if self._refusal:
            return keys
        buttons = [*self._tabs(), *self._own_buttons()]
        return {
            **keys,
            **controls.shortcuts(self.playback),
            **{spec.chords: spec.action for spec in buttons if spec.action},
            **({keymap.HINT: self.pupil.reveal} if self.pupil else {}),
            keymap.COPY: lambda: exports.copy_text(app, self.shown),
            keymap.SHARE: lambda: exports.share(app, self.shown, self.subject),
            keymap.PRINT: lambda: exports.print_square(app, self.shown, self.subject, self._square),
        }

    def _choose(self, subject: Subject) -> None:
        self._show(subject)
        if not self.app.input.attention.by_keyboard:
            self._focus_stage()  # a refusal has no stage, and lets the focus go

    def _focus_stage(self) -> None:
        self.first_focus = BOARD if self.pupil else controls.TIMELINE
        self.app.focus(self.first_focus)

    def _load(self, frames: Iterable[Frame]) -> None:
        self.playback.playing = False
        self.playback = Playback(frames, self.playback.speed)

    def _switch_to(self, playback: Playback) -> None:
        playback.speed, self.playback.playing = self.playback.speed, False
        self.question, self.playback = None, playback
        self._practising = isinstance(playback, Turn)

    def _watch(self) -> None:
        self._switch_to(self._building)
        self.first_focus = controls.TIMELINE

    def _take_turn(self) -> None:
        if self._pupil:
            self._switch_to(self._pupil.turn)
            self._focus_stage()

    def _inspect(self) -> None:
        self._ask(self.question or self.report.questions[0])

    def _ask(self, question: Question) -> None:
        self.question, self._practising, self.first_focus = question, False, controls.TIMELINE
        self._load(question.film())

    def _move_search(self, subject: LatinSearch, by: int) -> None:
        subject.search.move(by)
        self._show(subject)
        if by > 0:
            self.playback.toggle()
        else:
            self.playback.go_to(self.playback.last)

    def _draw_lots(self) -> None:
        index = self.playback.index
        self._show(FieldTrial())
        self.playback.go_to(index)

    def _tabs(self) -> list[Button]:
        watch, inspect = (None, None) if self._refusal else (self._watch, self._inspect)
        turn = self._take_turn if self._pupil else None
        tabs = [
            ("watch", say("workshop.watch"), watch, "eye", keymap.WATCH),
            ("turn", say("workshop.turn.title"), turn, "pointer", keymap.YOUR_TURN),
            ("inspect", say("workshop.inspect"), inspect, "search", keymap.INSPECT),
        ]
        return [
            Button(key, label, action, icon=icon, chords=chords)
            for key, label, action, icon, chords in tabs
            if action or self._refusal
        ]

    def _own_buttons(self) -> list[Button]:
        """What only this subject offers."""
        subject, tiling = self.subject, self._tiling
        main = partial(Button, chords=keymap.NEXT_SQUARE)
        if isinstance(subject, FieldTrial):
            return [main("lots", say("workshop.field.again"), self._draw_lots, icon="dices")]
        if tiling and not self.pupil:
            tile = partial(open_subject, self.app, tiling)
            return [main("tiling", say("workshop.tiling.open"), tile, icon="layout-grid")]
        if not isinstance(subject, LatinSearch):
            return []
        back, on = (
            partial(self._move_search, subject, by) if subject.search.can_move(by) else None
            for by in (-1, 1)
        )
        label, chords = say("workshop.search.back"), keymap.PREVIOUS_SQUARE
        return [
            Button("square.back", label, back, "quiet", "chevron-left", chords),
            main("square.next", say("workshop.search.next"), on),
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self.is_projected:
            self._draw_projected(canvas)
            return
        subject = self.subject
        tools = [
            self.projector_tool(),
            self.button("share", say("share.title"), "share-2", keymap.SHARE),
            self.button("print", say("workshop.help.print"), "printer", keymap.PRINT),
        ]
        body = self.page(canvas, subject.title, subject.other_names, tools + self.usual_tools())
        column, stage = body.cut_right(min(420, max(330, body.width * 0.33)), GAP)
        self._draw_stage(canvas, widgets.card(canvas, stage, 16))
        tabs, column = column.cut_top(40, 10)
        play, column = column.cut_bottom(BUTTON_HEIGHT + 4, 10)
        chosen = "inspect" if self.question else "turn" if self.pupil else "watch"
        side.draw_tabs(canvas, tabs, self._tabs(), chosen)
        if self.question:
            column = side.draw_report(canvas, column, self.report, self.question, self._ask)
        else:
            column = side.draw_subject(canvas, column, subject, self._choose, bool(self.pupil))
        self._draw_caption(canvas, widgets.card(canvas, column, side.PADDING).inset(0, -4))
        self._draw_play(canvas, play)

    def _draw_projected(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, canvas.theme.card)
        stage, bar, column = projector.lay_out(canvas.bounds)
        strip, column = column.inset(8, 0).cut_bottom(BUTTON_HEIGHT, 8)
        pupil = self.pupil
        self._draw_board(canvas, stage)
        remarks = pupil.remarks(None) if pupil else [Remark([self.playback.frame.caption])]
        draw_remarks(canvas, column, remarks, projector.LARGEST_TEXT)
        own = pupil.button() if pupil else None
        controls.draw_short_controls(canvas, strip, self.playback, own)
        projector.draw_bar(canvas, bar, self)

    def _draw_stage(self, canvas: Canvas, room: Rect) -> None:
        if self._refusal:
            refusal.draw_reason(canvas, room.inset(8), self._refusal, self._choose)
            return
        strip, room = room.cut_bottom(controls.HEIGHT, 10)
        self._draw_board(canvas, room)
        own = self.pupil.button() if self.pupil else None
        controls.draw_controls(canvas, strip, self.playback, own)

    def _draw_board(self, canvas: Canvas, room: Rect) -> None:
        playback, pupil, frame = self.playback, self.pupil, self.shown
        arrival = playback.arrival if self.app.settings.animations else 1
        if arrival < 1:
            self.app.redraw()
        if window := frame.panels[0].window:
            draw_tiling(canvas, room, playback, window, arrival)
            return
        # While a question stands, the frame before would show again what the pupil has changed.
        before = frame if pupil and pupil.turn.question else playback.frames[playback.index - 1]
        views = draw_frame(canvas, room, frame, before, arrival)
        if pupil:
            pupil.draw(canvas, room, views)
        else:
            tell_squares(canvas, room, views)

    def _draw_caption(self, canvas: Canvas, room: Rect) -> None:
        if self._refusal:
            refusal.draw_nearest(canvas, room, self._refusal, self._choose)
            return
        if self.question:
            side.draw_answer(canvas, room, self.question, self.playback)
            return
        if buttons := self._own_buttons():
            row, room = room.cut_bottom(38, 8)
            for spec in buttons[:-1]:
                place, row = row.cut_left(38, 8)
                widgets.icon_button(canvas, place, spec)
            widgets.button(canvas, row, buttons[-1])
        if self.pupil:
            draw_remarks(canvas, room, self.pupil.remarks(self.subject.about), _CAPTION_SIZE)
        else:
            side.draw_steps(canvas, room, self.playback)

    def _draw_play(self, canvas: Canvas, rect: Rect) -> None:
        spec, app = Button("play", say("workshop.play.title"), None, icon="puzzle"), self.app
        offer = None if self._refusal else offer_to_play(self.shown, self._square)
        if isinstance(offer, Playable):
            dig = partial(self.task.run, offer.dig, lambda deal: app.go(routes.Play(Game(deal))))
            spec = spec._replace(action=dig, tone="primary")
        elif offer:
            label = say("workshop.play.why_not")
            explain = partial(app.push, Notice(app, offer, title=label))
            spec = spec._replace(label=label, action=explain, icon="info")
        widgets.button(canvas, rect, spec)
