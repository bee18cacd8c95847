"""A chapter's idea, or one of its tries, on a real board. Its puzzles are ordinary games."""

from collections import Counter

from game.course.chapters import Chapter, Part, deal_of, paths
from game.course.exercise import Exercise, steps_to
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import Message, Series, say
from game.model.puzzle import Deal
from game.model.rules import Rules
from game.model.step import Marks, Page, answer
from game.model.units import Adding, Unit
from game.play.hints import Card
from game.ui import routes
from game.ui.app import App
from game.ui.board.explanation import draw_page
from game.ui.board.view import Badges, BoardView
from game.ui.screens.course.exercise import ExerciseScreen, onward
from game.ui.screens.course.finger import Finger
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import CAPTION, TITLE
from game.ui.toolkit.widgets import Button

_NAMES = {
    "idea": say("course.parts.idea"),
    "try": say("course.parts.try"),
    "puzzle": say("course.parts.puzzle"),
    "practise": say("course.practise"),
}
_PART, _BETWEEN_SORTS = 34, 10
_SECONDS_FOR_A_UNIT = 1.7


class ChapterScreen(ExerciseScreen):
    def __init__(self, app: App, part: Part) -> None:
        self.part, self.chapter = part, part.chapter
        super().__init__(app, Exercise(deal_of(part.code), part.chapter.teaches))
        self._done = set(app.store.progress.done())
        self._finger = Finger(app)
        self._rule: Card | None = None
        if part.place:
            self._ask()
        else:
            self._rule = _rule(self.chapter, self.game.rules)
            rule = [self._rule] if self.chapter.brings_a_kind else []
            self._tell("idea", [*rule, *_idea(self.chapter, self.exercise)])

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
            self._object("right", objection)
        else:
            self.moved(cell)
            assent = Page((answer(self.game.rules, cell, value),))
            self._tell("right", [Card(say("course.right"), assent)])

    def _on_found(self) -> None:
        self._praise()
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

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        if self.card is not self._rule:
            super().draw_body(canvas, board, side, view)
            return
        self.draw_game(canvas, board, view)
        room = self._draw_bare_card(canvas, side)
        texts = *self.card.page.paragraphs, say(f"help.pieces.{canvas.look.board}")
        height = draw_page(canvas, room.cut_bottom(56)[1], Page(texts))
        if isinstance(self._lit, Adding):
            added = _addition(self.game.deal, self._lit)
            canvas.text(added, room.moved(0, height).cut_top(56)[0], TITLE, canvas.theme.accent)

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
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
        counts = Counter([*(part.sort for part in self.chapter.parts), "practise"])
        widths = [max(_PART * n, canvas.measure(_NAMES[sort], style)) for sort, n in counts.items()]
        strip, rest = header.cut_right(sum(widths) + _BETWEEN_SORTS * (len(widths) - 1), 12)
        rows = []
        for (sort, count), width in zip(counts.items(), widths, strict=True):
            place, strip = strip.cut_left(width, _BETWEEN_SORTS)
            above, row = place.centred(width, 54).moved(0, -3).cut_top(18, 2)
            with canvas.untold():  # each button says it
                canvas.text(_NAMES[sort], above, style, quiet, "centre")
            rows += row.centred(_PART * count, row.height).columns(count)
        for part, rect in zip(self.chapter.parts, rows, strict=False):
            self._draw_part(canvas, rect, part)
        practise = self.app.link(routes.Practise(self.kind, self.chapter.teaches))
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


def _rule(chapter: Chapter, rules: Rules) -> Card:
    """Its marks are every unit, with those first that the kind is known by."""
    texts = [KINDS[chapter.kinds[0]].rule, *rules.examples]
    if rules.line_sum is not None:
        texts.append(say("course.sums", total=rules.written_sum))
    units = sorted(rules.units, key=lambda unit: unit not in rules.special_units)
    return Card(say("course.rule"), Page(tuple(texts), Marks(tuple(units))))


def _addition(deal: Deal, line: Unit) -> Message:
    terms = tuple(deal.puzzle.rules.pieces.name(deal.solution[cell]) for cell in line.cells)
    return say("course.addition", terms=Series(terms, "plus"), total=deal.puzzle.rules.written_sum)


def _idea(chapter: Chapter, exercise: Exercise) -> list[Card]:
    title, lesson = chapter.technique.title, KINDS[chapter.kinds[0]].lesson(chapter.technique)
    *argument, last = exercise.why
    pages = [
        exercise.look._replace(paragraphs=(lesson, *exercise.look.paragraphs)),
        *argument,
        last
        if exercise.crosses_out
        else last._replace(paragraphs=(*last.paragraphs, exercise.answer)),
    ]
    cards = [Card(title, page) for page in pages]
    if exercise.crosses_out and _is_first_with_notes(chapter):
        cards.insert(0, Card(say("course.notes_title"), Page((say("course.notes"),))))
    return cards


def _is_first_with_notes(chapter: Chapter) -> bool:
    """In its path, since any path may be the first that a player takes."""
    for other in paths()[chapter.path][: chapter.number]:
        if steps_to(deal_of(other.examples[0]), other.teaches)[-1].remove:
            return other is chapter
    return False
