"""The home screen: the one thing to do next, and then all the others."""

from typing import NamedTuple

from game.course.chapters import next_in_course, puzzles_won
from game.formats.share_code import decode
from game.model.geometry import Rect
from game.model.grid import Grid
from game.model.message import Argument, say
from game.model.puzzle import Puzzle
from game.play.summary import Summary
from game.text.phrases import about_game
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.course.finger import Finger
from game.ui.screens.dailies import Dailies
from game.ui.screens.kinds import FAMILY_GAP, draw_families
from game.ui.screens.players.picture import draw_corner
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import logo
from game.ui.toolkit.theme import BODY, DISPLAY, HEADING, SMALL, TITLE
from game.ui.toolkit.widgets import MARGIN, Button

_LONG_TITLE = HEADING._replace(grows=False)
_DETAILS = BODY._replace(size=15)


class _Lead(NamedTuple):
    """The next thing to do, and its picture."""

    button: Button
    title: Argument
    details: Argument
    puzzle: Puzzle
    grid: Grid
    progress: float | None = None
    is_for_children: bool = False


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dailies = Dailies(app)

    def on_show(self) -> None:
        store = self.app.store
        self._players = store.players.present()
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
        return _Lead(
            button, title, details, puzzle, puzzle.clues, None, part.chapter.is_for_children
        )

    def tick(self) -> None:
        self._dailies.tick()

    def draw(self, canvas: Canvas) -> None:
        header, body = canvas.bounds.inset(MARGIN, 18).at_most(MENU_WIDTH, 740).cut_top(56, 8)
        places, body = body.cut_bottom(44, FAMILY_GAP)
        today, body = body.cut_bottom(84, FAMILY_GAP)
        top, body = body.cut_top(body.height * 0.25, FAMILY_GAP)
        if self._lead:
            top, lead = top.cut_right(top.columns(3, FAMILY_GAP)[0].width, FAMILY_GAP)
            self._draw_lead(canvas, lead, self._lead)
        self._draw_course(canvas, top)
        draw_families(canvas, body, lambda kind: self.app.go(routes.ChooseGame(kind)))
        self._dailies.draw(canvas, today)
        self._draw_places(canvas, places)
        choose = self.app.link(routes.ChoosePlayer())
        players = Button("players", say("players.title"), choose, icon="users")
        header = self.tools(canvas, header, [players, *self.usual_tools()])
        self._draw_header(canvas, draw_corner(canvas, header, self.app, self._players))
        if self._lead and self._lead.is_for_children:
            Finger(self.app).draw_pointing(canvas, self._lead.button.key)

    def _draw_header(self, canvas: Canvas, header: Rect) -> None:
        mark, rest = header.moved(4, 0).cut_left(44, 14)
        canvas.stamp(logo(canvas.px(44)), mark.centre)
        width = canvas.text("Cuadrados", rest, DISPLAY)
        tagline = rest.cut_left(width, 18)[1].moved(0, 6)
        if canvas.measure(say("home.tagline"), BODY) <= tagline.width:
            canvas.text(say("home.tagline"), tagline, BODY, canvas.theme.quiet)

    def _draw_lead(self, canvas: Canvas, rect: Rect, lead: _Lead) -> None:
        spec = lead.button
        widgets.panel(canvas, rect, spec._replace(key=f"{spec.key}.card"), focusable=False)
        canvas.rounded(rect, canvas.theme.accent, widgets.CARD_RADIUS, 2)
        picture, rest = rect.inset(20, 16).cut_left(rect.height - 32, 18)
        draw_thumbnail(canvas, picture, lead.puzzle, lead.grid)
        action, rest = rest.cut_right(widgets.button_width(canvas, spec) + 8, 16)
        widgets.button(canvas, action.centred(action.width, 52), spec)
        bar = 0 if lead.progress is None else 14
        below = paragraphs.height_of(canvas, [lead.details], rest.width, _DETAILS)
        title, details = rest.at_most(rest.width, 32 + below + bar).cut_top(32)
        track, details = details.cut_bottom(bar)
        style = TITLE if canvas.measure(lead.title, TITLE) <= title.width else _LONG_TITLE
        canvas.text(lead.title, title, style, elide=True)
        paragraphs.write(canvas, [lead.details], details, _DETAILS, canvas.theme.quiet)
        if lead.progress is not None:
            widgets.progress_bar(canvas, track.cut_bottom(8)[0], 0, lead.progress)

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
            Button(key, label, self.app.link(route), "quiet", icon)
            for key, label, icon, route in places
        ]
        needs = [widgets.button_width(canvas, spec) for spec in specs]
        for spec, rect in zip(specs, widgets.shared(row, needs, 4), strict=True):
            widgets.button(canvas, rect, spec)
