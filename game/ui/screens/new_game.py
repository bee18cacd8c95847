"""The new-game screen. The puzzle is made in the background while the player chooses."""

from collections.abc import Callable
from functools import partial

from game.course.chapters import Part, first_chapter_of
from game.model.geometry import Rect
from game.model.message import Argument, Message, say
from game.model.puzzle import Level
from game.ui import routes
from game.ui.app import App
from game.ui.board.styles import styled_for
from game.ui.board.thumbnail import draw_preview
from game.ui.routes import NewGame
from game.ui.screen import Screen
from game.ui.screens.kinds import draw_chooser
from game.ui.screens.request_form import RequestForm
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import BODY, LABEL
from game.ui.toolkit.widgets import Button

_Draw = Callable[[Canvas, Rect], object]
_WIDTH = 900
_LABEL, _ROW, _GAP = 28, 46, 12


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
        rows: list[tuple[Argument, _Draw]] = [(say("new.size"), partial(form.draw_sizes, self.app))]
        if form.has_numbers:
            rows.append((form.numbers_title, form.draw_numbers))
        rows.append((say("new.level"), self._draw_levels))
        choices, top = room.cut_bottom(len(rows) * (_LABEL + _ROW + _GAP), _GAP)
        self._draw_kind(canvas, top)
        for (label, draw), rect in zip(rows, choices.rows(len(rows)), strict=True):
            heading, row = rect.cut_bottom(_GAP)[1].cut_top(_LABEL)
            canvas.text(label, heading, LABEL, canvas.theme.quiet)
            draw(canvas, row)
        hovered = (
            each for each in Level if canvas.attention.hovered == form.level_button(each).key
        )
        paragraphs.write(canvas, [self._about(next(hovered, form.level))], sentence)
        self._draw_footer(canvas, footer)

    def _draw_kind(self, canvas: Canvas, room: Rect) -> None:
        form = self.form
        picture, rest = room.cut_left(room.height, 28)
        draw_preview(canvas, picture, form.request)
        height = paragraphs.height_of(canvas, [form.kind.rule], rest.width)
        chooser, rule = rest.at_most(rest.width, 64 + height).cut_top(52, 12)
        draw_chooser(canvas, chooser, self.app, form.kind, form.choose_kind)
        paragraphs.write(canvas, [form.kind.rule], rule, BODY, canvas.theme.quiet)

    def _draw_footer(self, canvas: Canvas, row: Rect) -> None:
        right, rest = row.cut_right(200, 12)
        widgets.button(
            canvas, right, Button("start", say("new.start"), self._start, "primary", "play")
        )
        learn = self.app.link(routes.CoursePart(Part(first_chapter_of(self.kind))))
        spec = Button("learn", say("course.learn"), learn, "quiet", "graduation-cap")
        widgets.button_row(canvas, rest, [spec], "right")

    def _about(self, level: Level) -> Message:
        kind, size = self.form.kind, self.form.size
        if level in self.form.levels:
            return kind.about(level)
        if any(level in levels for levels in kind.offers.values()):
            return say("new.no_such_level", size=size)
        return say("new.level_at_no_size")

    def _draw_levels(self, canvas: Canvas, row: Rect) -> None:
        for level, rect in zip(Level, row.columns(len(Level), 6), strict=True):
            widgets.option(canvas, rect, self.form.level_button(level), level == self.form.level)
            canvas.controls[-1].value = self._about(level)

    def _start(self) -> None:
        self.app.change(last_choice=self.form.as_last_choice)
        self.app.go(NewGame(self.form.request))
