"""The home screen: the one thing to do next, and then all the others."""

from typing import NamedTuple

from game.course.chapters import next_in_course, puzzles_won
from game.formats.share_code import decode
from game.kinds.kind import Kind
from game.kinds.registry import FAMILIES
from game.model.geometry import Rect
from game.model.grid import Grid
from game.model.message import Argument, say
from game.model.puzzle import Puzzle
from game.play.summary import Summary
from game.text.phrases import about_game
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_emblem, draw_thumbnail
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.dailies import Dailies
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import logo
from game.ui.toolkit.theme import BODY, DISPLAY, HEADING, LABEL, SMALL, TITLE
from game.ui.toolkit.widgets import MARGIN, Button

_GAP = 12
_WIDE_ENOUGH_FOR_TITLES = 1060  # or else the kinds go by their short ones


class _Lead(NamedTuple):
    """The next thing to do, and its picture."""

    button: Button
    title: Argument
    details: Argument
    puzzle: Puzzle
    grid: Grid
    progress: float | None = None


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dailies = Dailies(app)

    def on_show(self) -> None:
        store = self.app.store
        last, self._done = store.last_unfinished(), store.progress.done()
        self._lead = self._continuing(last) if last else self._learning()
        self.first_focus = self._lead.button.key if self._lead else "daily.colours"
        self.app.focus(self.first_focus)
        self._dailies.on_show()

    def _continuing(self, last: Summary) -> _Lead:
        resume = self.app.link(routes.Resume(last.id))
        button = Button("continue", say("home.continue"), resume, "primary", "play")
        return _Lead(button, *about_game(last), last.deal.puzzle, last.grid, last.progress)

    def _learning(self) -> _Lead | None:
        if (part := next_in_course(self._done)) is None:
            return None
        label = say("home.go_on" if self._done else "home.start")
        button = Button("learn", label, self.app.link(routes.CoursePart(part)), "primary", "play")
        title, details = say("home.first_square"), say("home.first_square_about")
        if self._done or self.app.settings.last_choice:  # and so it is not the first
            title = say("course.numbered", number=part.chapter.number, title=part.chapter.title)
            details = say("ui.pair", first=say("course.title"), second=part.title)
        puzzle = decode(part.code)
        return _Lead(button, title, details, puzzle, puzzle.clues)

    def tick(self) -> None:
        self._dailies.tick()

    def draw(self, canvas: Canvas) -> None:
        header, body = canvas.bounds.inset(MARGIN, 18).at_most(MENU_WIDTH, 740).cut_top(56, 8)
        self._draw_header(canvas, header)
        places, body = body.cut_bottom(min(76, body.height * 0.13), _GAP)
        if self._lead:
            strip, body = body.cut_top(body.height * 0.23, _GAP)
            self._draw_lead(canvas, strip, self._lead)
        side, body = body.cut_right(max(340, body.width * 0.4), _GAP)
        for family, card in zip(FAMILIES, body.rows(len(FAMILIES), _GAP), strict=True):
            self._draw_family(canvas, card, family)
        course, today = side.cut_top(min(130, side.height * 0.3), _GAP)
        self._draw_course(canvas, course)
        self._dailies.draw(canvas, today)
        self._draw_places(canvas, places)
        self.tools(canvas, header, self.usual_tools())

    def _draw_header(self, canvas: Canvas, header: Rect) -> None:
        mark, rest = header.cut_right(90)[1].moved(4, 0).cut_left(44, 14)
        canvas.stamp(logo(canvas.px(44)), mark.centre)
        width = canvas.text("Cuadrados", rest, DISPLAY)
        tagline = rest.cut_left(width, 18)[1].moved(0, 6)
        canvas.text(say("home.tagline"), tagline, BODY, canvas.theme.quiet)

    def _draw_lead(self, canvas: Canvas, rect: Rect, lead: _Lead) -> None:
        spec = lead.button
        widgets.panel(canvas, rect, spec._replace(key=f"{spec.key}.card"), focusable=False)
        canvas.rounded(rect, canvas.theme.accent, widgets.CARD_RADIUS, 2)
        picture, rest = rect.inset(20, 12).cut_left(rect.height - 24, 20)
        draw_thumbnail(canvas, picture, lead.puzzle, lead.grid)
        action, rest = rest.cut_right(widgets.button_width(canvas, spec) + 24, 20)
        widgets.button(canvas, action.centred(action.width, 52), spec)
        lines = 2 + (lead.progress is not None)
        title, details, *bar = rest.at_most(rest.width, 29 * lines).rows(lines)
        canvas.text(lead.title, title, TITLE, elide=True)
        canvas.text(lead.details, details, BODY._replace(size=15), canvas.theme.quiet)
        for row in bar:
            track = row.centred(row.width, 8).cut_left(280)[0]
            widgets.progress_bar(canvas, track, 0, lead.progress or 0)

    def _draw_family(self, canvas: Canvas, card: Rect, family: str) -> None:
        heading, room = widgets.card(canvas, card, 8).cut_top(min(40, card.height * 0.2))
        canvas.text(say(f"home.family.{family}"), heading.inset(12, 0), HEADING)
        # Both families are drawn at the scale that suits the larger.
        emblem = min(room.width / max(map(len, FAMILIES.values())) - 20, room.height - 42)
        kinds = FAMILIES[family]
        for kind, rect in zip(kinds, room.columns(len(kinds)), strict=True):
            self._draw_kind(canvas, rect, kind, emblem)

    def _draw_kind(self, canvas: Canvas, rect: Rect, kind: Kind, emblem: float) -> None:
        choose = self.app.link(routes.ChooseGame(kind.name))
        widgets.panel(canvas, rect, Button(f"kind.{kind.name}", kind.title, choose), 14)
        picture, words = rect.centred(rect.width - 4, emblem + 30).cut_top(emblem, 6)
        draw_emblem(canvas, picture, kind, finished=False)
        is_roomy = min(canvas.bounds.width, MENU_WIDTH) > canvas.grown(_WIDE_ENOUGH_FOR_TITLES)
        canvas.text(kind.title if is_roomy else kind.short_title, words, LABEL, align="centre")

    def _draw_course(self, canvas: Canvas, rect: Rect) -> None:
        title, (won, total) = say("course.title"), puzzles_won(self._done)
        widgets.panel(canvas, rect, Button("course", title, self.app.link(routes.Course())))
        icon, rest = rect.inset(20, 0).at_most(rect.width, 70).cut_left(44, 16)
        canvas.icon("map", icon.centre, 40, canvas.theme.accent)
        heading, rest = rest.cut_top(30)
        words, bar = rest.cut_top(24, 6)
        canvas.text(title, heading, TITLE)
        canvas.text(say("course.progress", done=won, total=total), words, SMALL, canvas.theme.quiet)
        widgets.progress_bar(canvas, bar.cut_top(8)[0], 0, won / total)

    def _draw_places(self, canvas: Canvas, row: Rect) -> None:
        places: list[tuple[str, Argument, str, routes.Route]] = [
            ("workshop", say("home.workshop"), "hammer", routes.Workshop()),
            ("editor", say("home.open"), "square-pen", routes.Editor()),
            ("print", say("home.print"), "printer", routes.Print()),
            ("saves", say("home.saves"), "library", routes.Saves()),
            ("statistics", say("home.statistics"), "chart-line", routes.Statistics()),
        ]
        specs = [
            Button(key, label, self.app.link(route), icon=icon)
            for key, label, icon, route in places
        ]
        widgets.tool_row(canvas, row, specs, LABEL, gap=_GAP)
