"""The overview of wins: a row for each kind and size, and a column for each level."""

from datetime import date
from math import ceil

from game.kinds.kind import level_name
from game.kinds.registry import FAMILIES, KINDS
from game.making.generator import Request
from game.model.geometry import Rect
from game.model.message import Message, say
from game.model.palette import mix
from game.model.puzzle import Level
from game.play.dailies import DailyGames
from game.play.statistics import Group, groups
from game.play.summary import Summary
from game.text.phrases import describe
from game.text.sentences import duration
from game.ui import routes
from game.ui.app import App
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.figures import draw_figures, streak_figures, win_figures
from game.ui.screens.kinds import draw_icon, family_name
from game.ui.screens.times import TimesScreen
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BUTTON, CAPTION, LABEL, SMALL
from game.ui.toolkit.widgets import GAP, Button

_HEADING = 36
_ROW = 66


class StatisticsScreen(Screen):
    widest = MENU_WIDTH

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._groups: dict[tuple[str, int, Level | None], Group] | None = None
        self._rows: list[tuple[str, int]] = []
        self._levels: list[Level | None] = list(Level)
        self._figures: list[tuple[Message, int]] = []
        self._scroll = Scroll()

    def on_show(self) -> None:
        if self._groups is None:
            store = self.app.store
            self.task.run(lambda: (store.summaries(), store.dailies()), self._keep)

    def _keep(self, read: tuple[list[Summary], DailyGames]) -> None:
        summaries, dailies = read
        found = groups(summaries)
        self._groups = {group[:3]: group for group in found}
        order = [kind.name for family in FAMILIES.values() for kind in family]
        rows = {(group.kind, group.size) for group in found}
        self._rows = sorted(rows, key=lambda row: (order.index(row[0]), row[1]))
        if any(group.level is None for group in found):
            self._levels.append(None)
        self._figures = [*win_figures(found), *streak_figures(dailies, date.today())]
        if found:
            self.first_focus = _key(*min(found, key=lambda g: self._rows.index(g[:2]))[:3])
        self.app.focus(self.first_focus or "new")

    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("home.statistics"))
        if self._groups:
            figures, body = body.cut_top(88, GAP)
            draw_figures(canvas, figures, self._figures)
            self._draw_table(canvas, widgets.card(canvas, body, 14))
        elif self._groups is not None:
            new = Button("new", say("new.title"), self.app.link(routes.ChooseGame()), "primary")
            widgets.nothing_here(canvas, body, "chart-line", say("statistics.none_at_all"), [new])

    def _columns(self, row: Rect) -> tuple[Rect, list[tuple[Level | None, Rect]]]:
        name, cells = row.cut_left(row.width * 0.4, 6)
        return name, list(zip(self._levels, cells.columns(len(self._levels), 6), strict=True))

    def _draw_table(self, canvas: Canvas, room: Rect) -> None:
        heading, view = room.cut_top(_HEADING, 6)
        for index, row in self._scroll.items(canvas, view, len(self._rows), _ROW):
            self._draw_name(canvas, row, index)
            self._draw_levels(canvas, row, *self._rows[index])
            heading = heading._replace(width=row.width)  # which leaves room for any scroll bar
        for level, rect in self._columns(heading)[1]:
            title = say("ui.capital", text=level_name(level)) if level else say("statistics.beyond")
            canvas.text(title, rect, LABEL, canvas.theme.quiet, "centre")

    def _draw_name(self, canvas: Canvas, row: Rect, index: int) -> None:
        """A kind is named at the first of its sizes in view, and a family at its first kind."""
        name, size = self._rows[index]
        kind, above = KINDS[name], KINDS[self._rows[index - 1][0]] if index else None
        sizes, words = self._columns(row)[0].inset(8, 0).cut_right(canvas.grown(58), 6)
        picture, title = words.cut_left(40, 14)
        if above is None or above.family != kind.family:
            canvas.fill(row.cut_top(canvas.snap(1.5))[0], canvas.theme.cell)
            family, title = title.inset(0, 11).rows(2)
            canvas.text(family_name(kind.family), family, CAPTION, canvas.theme.quiet)
        if kind is not above or index == ceil(self._scroll.offset / _ROW):
            draw_icon(canvas, picture, kind)
            canvas.text(kind.title, title, BUTTON)
        canvas.text(f"{size} × {size}", sizes, SMALL, canvas.theme.quiet, "right")

    def _draw_levels(self, canvas: Canvas, row: Rect, kind: str, size: int) -> None:
        for level, rect in self._columns(row.inset(0, 7))[1]:
            if group := (self._groups or {}).get((kind, size, level)):
                self._draw_group(canvas, rect, group)
            elif level and level in KINDS[kind].offers.get(size, ()):
                self._draw_unplayed(canvas, rect, Request(kind, size, level))

    def _draw_group(self, canvas: Canvas, rect: Rect, group: Group) -> None:
        def open_times() -> None:
            self.app.push(TimesScreen(self.app, list((self._groups or {}).values()), group))

        won, time = say("statistics.wins", count=len(group.wins)), say("statistics.with_hints")
        if (best := group.without_hints.best) is not None:
            time = say("statistics.best_time", time=duration(best))
        figures = say("ui.pair", first=won, second=time)
        label = say("ui.pair", first=describe(*group[:3]), second=figures)
        spec = Button(_key(*group[:3]), label, open_times)
        widgets.panel(canvas, rect, spec, 12, canvas.theme.lit)
        upper, lower = rect.inset(4, 6).rows(2)
        canvas.text(won, upper, BUTTON, align="centre")
        canvas.text(time, lower, SMALL, align="centre")

    def _draw_unplayed(self, canvas: Canvas, rect: Rect, request: Request) -> None:
        label = say("statistics.play", puzzle=describe(*request[:3]))
        play = self.app.link(routes.NewGame(request))
        widgets.panel(canvas, rect, Button(_key(*request[:3]), label, play, about=label), 12)
        canvas.icon("play", rect.centre, 16, mix(canvas.theme.quiet, canvas.theme.card, 0.35))


def _key(kind: str, size: int, level: Level | None) -> str:
    return f"{kind}.{size}.{level.key if level else 'beyond'}"
