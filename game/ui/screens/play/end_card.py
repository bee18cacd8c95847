"""The card beside a finished board: how it went, what it took, and what to do next."""

from collections.abc import Collection
from datetime import date
from functools import partial

from game.course.chapters import Part, next_in_course
from game.course.suggestion import LevelUp, NeedsPractice, Suggestion, suggest
from game.kinds.kind import level_name
from game.making.generator import Request
from game.making.walkthrough import SEARCH, techniques_of
from game.model.geometry import Rect
from game.model.message import Argument, Series, say
from game.model.step import Technique
from game.play.statistics import personal_best
from game.play.summary import Summary
from game.text.sentences import duration
from game.ui import routes
from game.ui.board.game_screen import GameScreen
from game.ui.tasks import fail
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import Passage
from game.ui.toolkit.theme import BODY, CAPTION, DISPLAY, HEADING, LABEL, SMALL
from game.ui.toolkit.widgets import Button

_MOST_TECHNIQUES_NAMED = 4
_TEXT = BODY._replace(size=16)


class EndCard:
    def __init__(
        self, screen: GameScreen, part: Part | None, again: Request, hinted: Collection[Technique]
    ) -> None:
        """`again` is the next puzzle, and `hinted` the techniques that took hints."""
        self._app, self._game, self._task = screen.app, screen.game, screen.task
        self._ending, self._again, self._hinted = screen.ending, again, hinted
        self._best: float | None = None
        self._is_record = False
        self._streak = 0
        self._needed: list[Technique] = []
        self._suggestion: Suggestion | None = None
        self._drawn = self._compared = False
        self._part, self._kind = part, screen.kind
        progress = self._app.store.progress
        if self._part and self._game.outcome == "won":
            progress.add(self._part.name)
        self._done = progress.done()
        self._onward = next_in_course(self._done) if self._part else None

    def tick(self) -> None:
        """The rest is worked out once the win is on the screen, so as not to delay it."""
        if self._drawn and not self._compared and not self._task.busy:
            self._task.run(self._look_back, self._compare)

    def _look_back(self) -> tuple[list[Summary], int, list[Technique]]:
        deal, store = self._game.deal, self._app.store
        streak = store.dailies().streak(date.today()) if self._game.daily else 0
        return store.summaries(), streak, techniques_of(deal) if deal.level else []

    def _compare(self, found: tuple[list[Summary], int, list[Technique]]) -> None:
        self._compared, (summaries, self._streak, self._needed) = True, found
        game, (kind, rules, _) = self._game, self._game.deal.puzzle
        best_of = partial(personal_best, kind=kind, size=rules.size, level=game.deal.level)
        self._best = best_of(summaries)
        before = best_of([summary for summary in summaries if summary.id != game.id])
        self._is_record = before is not None and self._best is not None and self._best < before
        suggestion = suggest(game, self._needed, self._hinted, self._done)
        # In the course, the first button already leads onward.
        is_wanted = not self._onward or isinstance(suggestion, NeedsPractice)
        self._suggestion = suggestion if is_wanted else None
        if not (game.deal.level or game.deal.is_open):  # past expert, that may take long
            self._task.run_apart(partial(techniques_of, game.deal), self._name, fail)

    def _name(self, needed: list[Technique]) -> None:
        self._needed = [technique for technique in needed if technique != SEARCH]

    def draw(self, canvas: Canvas, room: Rect) -> None:
        self._drawn = True
        theme, won = canvas.theme, self._game.outcome == "won"
        buttons, room = room.cut_bottom(46 + 2 * (40 + 6), 8)
        suggestion, room = room.cut_bottom(58, 10)
        facts, room = room.cut_bottom(56, 6)
        room = room.at_most(room.width, canvas.grown(290))
        medal, room = room.cut_top(max(0, min(110, room.height - canvas.grown(180))))
        if medal.height > 56:
            side = medal.height - 12
            canvas.disc(medal.centred(side), theme.band)
            canvas.icon("trophy" if won else "eye", medal.centre, side * 0.52, theme.accent)
        title, room = room.cut_top(46, 2)
        outcome = say("play.end.won" if won else "play.end.revealed")
        canvas.text(outcome, title, DISPLAY, align="centre")
        paragraphs.write(canvas, self._remarks(), room, _TEXT, theme.quiet, "centre")
        self._draw_facts(canvas, facts)
        first, second, *others = self._buttons()
        top, buttons = buttons.cut_top(46, 6)
        middle, bottom = buttons.rows(2, 6)
        widgets.button(canvas, top, first)
        widgets.button(canvas, middle, second)
        widgets.button_row(canvas, bottom, others, "centre")
        if self._suggestion:
            self._draw_suggestion(canvas, suggestion, self._suggestion)

    def _buttons(self) -> list[Button]:
        app = self._app
        label, onward = say("play.end.next"), app.link(routes.NewGame(self._again))
        other = Button("another", say("play.end.another"), app.link(routes.ChooseGame(self._kind)))
        if self._part:
            other = Button("another", say("course.title"), app.link(routes.Course()), icon="map")
        if self._part and self._onward:
            onward = partial(self._leave_for, routes.CoursePart(self._onward))
            if self._onward.chapter is not self._part.chapter:
                label = say("course.next_chapter")
        steps = app.link(routes.StepThrough(self._game.deal, self._game.grid))
        return [
            Button("next", label, onward, "primary", "arrow-right"),
            Button("steps", say("replay.open"), steps, icon="step-forward"),
            other._replace(tone="quiet"),
            Button("home", say("play.end.home"), app.go_home, "quiet"),
        ]

    def _leave_for(self, route: routes.Route) -> None:
        if isinstance(route, routes.CoursePart):  # or Back would lead to this finished game
            self._app.pop()
        self._app.go(route)

    def _draw_suggestion(self, canvas: Canvas, rect: Rect, suggestion: Suggestion) -> None:
        route: routes.Route
        match suggestion:
            case NeedsPractice(technique):
                icon, title, what = "dumbbell", say("course.practise"), technique.title
                route = routes.Practise(self._kind, technique.name)
            case LevelUp(request):
                icon, title, route = "trending-up", say("course.level_up"), routes.NewGame(request)
                what = say("ui.size_and_level", size=request.size, level=level_name(request.level))
            case Part(chapter):
                icon, title, what = "graduation-cap", say("course.next_chapter"), chapter.title
                route = routes.CoursePart(suggestion)
        theme, label = canvas.theme, say("ui.pair", first=title, second=what)
        spec = Button("suggestion", label, partial(self._leave_for, route))
        widgets.panel(canvas, rect, spec, 14, theme.band)
        picture, words = rect.inset(12, 7).cut_left(28, 10)
        canvas.icon(icon, picture.centre, 24, theme.accent)
        above, below = words.rows(2)
        canvas.text(title, above, SMALL._replace(grows=False))
        canvas.text(what, below, LABEL._replace(weight="ExtraBold"))

    def _remarks(self) -> list[Argument]:
        remarks = [self._remark()]
        if self._ending.finding and self._game.outcome == "won":
            remarks = [say("play.end.both", first=self._ending.finding, second=remarks[0])]
        hardest = tuple(each.title for each in self._needed[::-1][:_MOST_TECHNIQUES_NAMED])
        if hardest:
            more = len(self._needed) > len(hardest)
            key = "play.end.needed_and_more" if more else "play.end.needed"
            remarks.append(say(key, techniques=Series(hardest, "comma"), count=len(hardest)))
        return remarks

    def _remark(self) -> Argument:
        if self._game.outcome != "won":
            return say("play.end.not_counted")
        grid, is_unlisted = self._game.grid, not self._game.rules.values
        if self._game.deal.is_open and is_unlisted and len(set(grid)) < len(grid):
            return self._game.rules.pieces.worded(say("play.end.repeats"))
        if self._part and not self._onward:
            return say("course.finished")
        if self._part and self._part.chapter.is_done(self._done):
            return say("course.chapter_done", title=self._part.chapter.title)
        if self._is_record:
            return say("play.end.record")
        if self._ending.invitation:
            return self._ending.invitation
        return say("play.end.with_hints" if self._game.hints else "play.end.unaided")

    def _draw_facts(self, canvas: Canvas, row: Rect) -> None:
        facts: list[tuple[Argument, Argument]] = [
            (say("play.end.time"), duration(self._game.clock.seconds)),
            (say("play.end.hints"), self._game.hints),
            (say("play.end.best"), "–" if self._best is None else duration(self._best)),
        ]
        if self._streak:
            facts.append((say("play.end.streak"), self._streak))
        canvas.fill(row.cut_top(canvas.snap(1.5))[0], canvas.theme.cell)
        style = CAPTION._replace(grows=False)
        needs = [canvas.measure(label, style) + 4 for label, _ in facts]
        for (label, value), rect in zip(facts, widgets.shared(row, needs, 4), strict=True):
            below, above = rect.cut_bottom(20)
            with canvas.untold():
                canvas.text(value, above.moved(0, 3), HEADING, align="centre")
                canvas.text(label, below, style, canvas.theme.quiet, "centre")
            canvas.tell(Passage(say("play.end.fact", label=label, value=value), rect, "line"))
