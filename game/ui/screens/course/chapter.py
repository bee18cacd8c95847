"""A chapter's idea, or one of its tries, on a real board. Its puzzles are ordinary games."""

from itertools import groupby

from game.course.chapters import Part, deal_of
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import say
from game.model.step import Marks, Page
from game.model.units import Adding, Unit
from game.play.hints import Card
from game.ui import routes
from game.ui.app import App
from game.ui.board.explanation import draw_page
from game.ui.board.view import Badges, BoardView
from game.ui.screens.course import pages
from game.ui.screens.course.exercise import ExerciseScreen, onward
from game.ui.screens.course.finger import Finger
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import CAPTION, TITLE
from game.ui.toolkit.widgets import Button

_SORTS = {
    "idea": say("course.parts.idea"),
    "try": say("course.parts.try"),
    "puzzle": say("course.parts.puzzle"),
}
_PART, _BETWEEN_SORTS = 34, 10
_SECONDS_FOR_A_UNIT = 1.7


class ChapterScreen(ExerciseScreen):
    def __init__(self, app: App, part: Part) -> None:
        self.part, self.chapter = part, part.chapter
        super().__init__(app, Exercise(deal_of(part.code), part.chapter.technique.name))
        self._done = set(app.store.progress.done())
        self._finger = Finger(app)
        self._rule: Card | None = None
        if part.place:
            self._ask()
        else:
            self._rule = pages.rule(self.chapter, self.game.rules)
            rule = [self._rule] if self.chapter.brings_a_kind else []
            self._tell("idea", [*rule, *pages.idea(self.chapter, self.exercise)])

    def _turn(self, by: int) -> None:
        super()._turn(by)
        if self._shows_the_move or self.card is self._rule:
            self._finger.start()

    @property
    def _shows_the_move(self) -> bool:
        return self._stage == "idea" and self._on_last_page and not self.exercise.crosses_out

    @property
    def takes_moves(self) -> bool:
        return not self.game.is_over and self.card is not self._rule

    def enter(self, cell: Cell, value: Value) -> None:
        """Once the step is found, any other gap may be filled, and gets its answer too."""
        if not self.exercise.is_solved or self.game.grid[cell] is not None:
            super().enter(cell, value)
        elif objection := self.exercise.fill(cell, value):
            self.app.sound("clash")
            self._tell("right", pages.objection(objection))
        else:
            self.moved(cell)
            self._tell("right", pages.assent(self.game.rules, cell, value))

    def _on_found(self) -> None:
        self._tell("right", pages.praise(self.exercise))
        if self.part.place:
            self.app.store.progress.add(self.part.name)
            self._done.add(self.part.name)

    def _way_on(self) -> Button:
        following = self.chapter.parts[self.part.place + 1]
        label = say("course.to_puzzle" if following.is_puzzle else "play.hint.next")
        if self._stage == "idea":
            label = say("course.your_turn")
        return onward(label, self.app.link(routes.CoursePart(following)))

    # Drawing

    def badges(self) -> Badges:
        return "total" if self.card is self._rule else super().badges()

    @property
    def _lit(self) -> Unit:
        """The rule is shown on the finished square, by lighting up one unit after another."""
        units = self.card.page.marks.units
        return units[int((self._finger.seconds or 0) / _SECONDS_FOR_A_UNIT) % len(units)]

    def view(self) -> BoardView:
        if self.card is not self._rule:
            return super().view()
        share = (self._finger.seconds or -0.01) / _SECONDS_FOR_A_UNIT % 1
        counted = self._lit.cells[: int(share * (self.game.rules.size + 1)) + 1]
        lit = Marks((self._lit,), targets=counted)
        return super().view()._replace(grid=self.game.deal.solution, cursor=None, marks=lit)

    @property
    def _has_tray(self) -> bool:
        return self.card is not self._rule

    def _draw_words(self, canvas: Canvas, room: Rect) -> Rect:
        if self.card is not self._rule:
            return super()._draw_words(canvas, room)
        texts = [*self.card.page.paragraphs, say(f"help.pieces.{canvas.look.board}")]
        below = room.cut_top(draw_page(canvas, room.cut_bottom(56)[1], Page(tuple(texts))))[1]
        if isinstance(self._lit, Adding):
            added = pages.addition(self.game.deal, self._lit)
            canvas.text(added, below.cut_top(56)[0], TITLE, canvas.theme.accent)
        return below

    def _draw_header(self, canvas: Canvas, header: Rect) -> None:
        subtitle = self.part.title
        if len(self.chapter.kinds) > 1:
            subtitle = say("ui.pair", first=subtitle, second=KINDS[self.kind].short_title)
        header = self._draw_parts(canvas, header)
        self.heading(canvas, header, self.chapter.numbered_title, subtitle)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shows_the_move:
            self._finger.draw_move(canvas, self.game, self.hand, *self.exercise.move)

    def _draw_parts(self, canvas: Canvas, header: Rect) -> Rect:
        """A button for each part, and one to practise, under their names. Returns the room left."""
        style, quiet = CAPTION._replace(grows=False), canvas.theme.quiet
        groups = {
            sort: list(parts) for sort, parts in groupby(self.chapter.parts, lambda p: p.sort)
        }
        names = [*(_SORTS[sort] for sort in groups), say("course.practise")]
        counts = [*map(len, groups.values()), 1]
        widths = [
            max(_PART * n, canvas.measure(name, style))
            for name, n in zip(names, counts, strict=True)
        ]
        strip, rest = header.cut_right(sum(widths) + _BETWEEN_SORTS * (len(widths) - 1), 12)
        rows = []
        for name, count, width in zip(names, counts, widths, strict=True):
            place, strip = strip.cut_left(width, _BETWEEN_SORTS)
            above, row = place.centred(width, 54).moved(0, -3).cut_top(18, 2)
            with canvas.untold():  # each button says it
                canvas.text(name, above, style, quiet, "centre")
            rows += row.centred(_PART * count, row.height).columns(count)
        for part, rect in zip(self.chapter.parts, rows, strict=False):
            self._draw_part(canvas, rect, part)
        practise = self.app.link(routes.Practise(self.kind, self.chapter.technique.name))
        spec = Button("practise", say("course.practise"), practise, icon="dumbbell")
        widgets.icon_button(canvas, rows[-1], spec)
        return rest

    def _draw_part(self, canvas: Canvas, rect: Rect, part: Part) -> None:
        is_done, key = part.name in self._done, f"part.{part.place}"
        label = say("course.part.done", part=part.title) if is_done else part.title
        visit = self.app.link(routes.CoursePart(part))
        if part.place:
            spec = Button(key, part.number, visit, about=label)
            widgets.option(canvas, rect.inset(2), spec, part == self.part)
        else:
            spec = Button(key, label, visit, icon="lightbulb", on=part == self.part)
            widgets.icon_button(canvas, rect, spec)
        if is_done:
            widgets.tick(canvas, rect.moved(11, 13).centred(14))
