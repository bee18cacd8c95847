"""One kind's times by size and level, with a chart."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import pairwise
from math import ceil

from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.message import Argument, say
from game.play.statistics import Group, Times
from game.play.summary import Summary
from game.text.phrases import day_name, size_and_level
from game.text.sentences import duration
from game.ui import routes
from game.ui.app import App
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.figures import draw_figures, win_figures
from game.ui.screens.kinds import CHOOSER_WIDTH, draw_chooser
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BODY, HEADING, SMALL
from game.ui.toolkit.widgets import GAP, Button

_ROW, _ROW_GAP = 44, 6
_MOST_GAMES = 40
_MOST_RULES = 4
_ROUND_SECONDS = (5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)


class TimesScreen(Screen):
    widest = MENU_WIDTH

    def __init__(self, app: App, every_group: list[Group], first: Group) -> None:
        super().__init__(app)
        self._every_group = every_group
        self._choose_kind(first.kind)
        self._group: Group | None = first
        index = self._groups.index(first)
        self._scroll.offset = index * (_ROW + _ROW_GAP)
        self.first_focus = f"group.{index}"

    def _choose_kind(self, kind: str) -> None:
        self._kind, self._scroll = kind, Scroll()
        self._groups = [group for group in self._every_group if group.kind == kind]
        self._group = max(self._groups, key=lambda group: group.wins[-1].last_played, default=None)

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        chooser, header = header.cut_right(canvas.grown(CHOOSER_WIDTH), GAP)
        self.heading(canvas, header, say("home.statistics"), "")
        chooser = chooser.at_most(chooser.width, 46)
        draw_chooser(canvas, chooser, self.app, KINDS[self._kind], self._choose_kind)
        if self._group:
            figures, body = body.cut_top(88, GAP)
            draw_figures(canvas, figures, win_figures(self._groups))
            listing, details = body.cut_left(270, GAP)
            self._draw_groups(canvas, widgets.card(canvas, listing, 14))
            _draw_group(canvas, widgets.card(canvas, details), self._group)
        else:
            play = self.app.link(routes.ChooseGame(self._kind))
            new = Button("new", say("new.title"), play, "primary")
            widgets.nothing_here(canvas, body, "chart-line", say("statistics.none"), [new])

    def _draw_groups(self, canvas: Canvas, view: Rect) -> None:
        for index, row in self._scroll.items(canvas, view, len(self._groups), _ROW, _ROW_GAP):
            group = self._groups[index]
            label = size_and_level(group.size, group.level)
            spec = Button(f"group.{index}", label, partial(setattr, self, "_group", group))
            widgets.option(canvas, row, spec, group is self._group)


def _draw_group(canvas: Canvas, room: Rect, group: Group) -> None:
    theme = canvas.theme
    table, chart = room.cut_top(104, 18)
    heading, *rows = table.rows(3)
    title, columns = heading.cut_left(heading.width * 0.4)
    canvas.text(size_and_level(group.size, group.level), title, HEADING)
    names = say("statistics.games"), say("statistics.best"), say("statistics.median")
    for name, rect in zip(names, columns.columns(3), strict=True):
        canvas.text(name, rect, SMALL, theme.quiet, "right")
    for hinted, row in zip((False, True), rows, strict=True):
        canvas.fill(row.cut_top(canvas.snap(1.5))[0], theme.cell)
        label, columns = row.cut_left(row.width * 0.4)
        mark, label = label.cut_left(14, 10)
        canvas.disc(mark.centred(12), theme.accent, 2 if hinted else 0)  # the chart's key
        canvas.text(say("statistics.with_hints" if hinted else "statistics.unaided"), label, BODY)
        times = group.with_hints if hinted else group.without_hints
        for figure, rect in zip(_columns_of(times), columns.columns(3), strict=True):
            canvas.text(figure, rect, BODY._replace(weight="SemiBold"), align="right")
    _draw_time_chart(canvas, chart, group.wins)


def _columns_of(times: Times) -> list[Argument]:
    spans = times.best, times.median
    return [times.games, *("–" if seconds is None else duration(seconds) for seconds in spans)]


def _draw_time_chart(canvas: Canvas, room: Rect, all_wins: Sequence[Summary]) -> None:
    """Oldest at the left: a ring for a game with hints, and a dot for one without."""
    theme, wins = canvas.theme, all_wins[-_MOST_GAMES:]
    longest = max(1.0, *(win.seconds for win in wins))
    hours = 3600 * ceil(longest / _MOST_RULES / 3600)
    step = next((step for step in _ROUND_SECONDS if step * _MOST_RULES >= longest), hours)
    top = step * ceil(longest / step)
    axis, plot = room.cut_left(canvas.measure(duration(top), SMALL), 12)
    dates, plot = plot.cut_top(10)[1].cut_bottom(20, 12)

    def height_of(seconds: float) -> float:
        return plot.bottom - plot.height * seconds / top

    for seconds in range(0, top + 1, step):
        y = height_of(seconds)
        canvas.fill(Rect(plot.x, y, plot.width, canvas.snap(1.5)), theme.cell)
        place = Rect(axis.x, y - 10, axis.width, 20)
        canvas.text(duration(seconds), place, SMALL, theme.quiet, "right")
    slots = zip(plot.columns(len(wins)), wins, strict=True)
    points = [(slot.centre[0], height_of(win.seconds)) for slot, win in slots]
    for start, end in pairwise(points):
        canvas.line(start, end, theme.band, 3)
    for index, (point, win) in enumerate(zip(points, wins, strict=True)):
        label = say("ui.pair", first=duration(win.seconds), second=day_name(_day_of(win)))
        canvas.add(Control(f"win.{index}", "region", label, Rect.around(point, 20), tooltip=label))
        canvas.disc(Rect.around(point, 12), theme.card)
        canvas.disc(Rect.around(point, 12), theme.accent, 2 if win.hints else 0)
    first, last = _day_of(wins[0]), _day_of(wins[-1])
    canvas.text(day_name(first), dates, SMALL, theme.quiet, "centre" if first == last else "left")
    if first != last:
        canvas.text(day_name(last), dates, SMALL, theme.quiet, "right")


def _day_of(win: Summary) -> date:
    return date.fromtimestamp(win.last_played)
