"""The new-game screen. The puzzle is made in the background while the player chooses."""

from functools import partial

from game.course.chapters import Part, first_chapter_of
from game.model.geometry import Rect
from game.model.message import Message, say
from game.model.puzzle import Level
from game.ui import routes
from game.ui.app import App
from game.ui.board.styles import styled_for
from game.ui.board.thumbnail import draw_preview
from game.ui.routes import NewGame
from game.ui.screen import Screen
from game.ui.screens.details import DetailsDialog, Row, draw_details, draw_headed, height_of_headed
from game.ui.screens.kinds import draw_chooser
from game.ui.screens.request_form import RequestForm
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import BODY
from game.ui.toolkit.widgets import Button

_WIDTH = 900


class NewGameScreen(Screen):
    widest = _WIDTH
    first_focus = "start"

    def __init__(self, app: App, kind: str | None = None) -> None:
        super().__init__(app)
        self.form = RequestForm(app.settings, kind, app.language)

    def tick(self) -> None:
        self.app.next_puzzle.prepare(NewGame(self.form.request))

    @property
    def kind(self) -> str:
        return self.form.kind.name

    @property
    def _has_arithmetic(self) -> bool:
        """Or else blanks are its only lesser choice, which needs no row of its own."""
        return len(self.form.details()) > 1

    def styled(self, look: Look) -> Look:
        """Its words are those of its picture."""
        kind = self.form.kind
        return look._replace(in_digits=styled_for(look, kind, kind.emblem_rules).in_digits)

    def draw(self, canvas: Canvas) -> None:
        form = self.form
        body = self.page(canvas, say("new.title"), tools=self.usual_tools())
        room = widgets.card(canvas, body.at_most(body.width, 680), 28)
        footer, room = room.cut_bottom(52, 8)
        sentence, room = room.cut_bottom(52)
        rows: list[Row] = [
            (say("new.size"), partial(form.draw_sizes, self.app)),
            (say("new.level"), self._draw_levels),
        ]
        if self._has_arithmetic:
            rows.insert(1, (form.details()[0].title, partial(draw_details, self.app, form.details)))
        choices, top = room.cut_bottom(height_of_headed(len(rows)), 12)
        self._draw_kind(canvas, top)
        draw_headed(canvas, choices, rows)
        levels = {form.level_button(each).key: each for each in Level}
        level = levels.get(canvas.attention.hovered or "", form.level)
        paragraphs.write(canvas, [self._about(level)], sentence)
        self._draw_footer(canvas, footer)

    def _draw_kind(self, canvas: Canvas, room: Rect) -> None:
        form = self.form
        picture, rest = room.cut_left(room.height, 28)
        draw_preview(canvas, picture, form.request)
        texts = [form.worded(form.kind.rule)]
        height = paragraphs.height_of(canvas, texts, rest.width)
        chooser, rule = rest.at_most(rest.width, 64 + height).cut_top(52, 12)
        draw_chooser(canvas, chooser, self.app, form.kind, form.choose_kind)
        paragraphs.write(canvas, texts, rule, BODY, canvas.theme.quiet)

    def _draw_footer(self, canvas: Canvas, row: Rect) -> None:
        right, rest = row.cut_right(200, 12)
        start = Button("start", say("new.start"), self._start, "primary", "play")
        widgets.button(canvas, right, start)
        learn = self.app.link(routes.CoursePart(Part(first_chapter_of(self.kind))))
        specs = [Button("learn", say("course.learn"), learn, "quiet", "graduation-cap")]
        if not self._has_arithmetic:
            (blanks,) = self.form.details()
            label = blanks.label if blanks.chosen else say("new.fewer_blanks")
            specs.insert(0, Button("details", label, self._choose_blanks, "quiet", "layout-grid"))
        widgets.button_row(canvas, rest, specs, "right")

    def _choose_blanks(self) -> None:
        self.app.push(DetailsDialog(self.app, self.form.details))

    def _about(self, level: Level) -> Message:
        kind, size = self.form.kind, self.form.size
        if level in self.form.levels:
            is_eased = level > Level.EASY and self.form.request.variety.blanks
            return say("new.may_be_easier") if is_eased else self.form.worded(kind.about(level))
        if any(level in levels for levels in kind.offers.values()):
            return say("new.no_such_level", size=size)
        return say("new.level_at_no_size")

    def _draw_levels(self, canvas: Canvas, row: Rect) -> None:
        for level, rect in zip(Level, row.columns(len(Level), 6), strict=True):
            spec = self.form.level_button(level)._replace(value=self._about(level))
            widgets.option(canvas, rect, spec, level == self.form.level)

    def _start(self) -> None:
        self.app.change(last_choice=self.form.as_last_choice)
        self.app.go(NewGame(self.form.request))
