"""A month of daily puzzles: what was won, and a way into any day up to today."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from game.kinds.kind import level_name
from game.making.daily import WEEK
from game.model.geometry import Rect
from game.model.message import Message, Series, say
from game.model.palette import mix
from game.play.dailies import Daily, DailyGames
from game.ui import keymap
from game.ui.app import App
from game.ui.keymap import Shortcuts
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.dailies import about_daily, draw_daily, draw_state
from game.ui.screens.figures import draw_figures, streak_figures
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.keys import Key
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import BUTTON, CAPTION, HEADING, LABEL, SMALL, TITLE
from game.ui.toolkit.widgets import GAP, Button

_FIRST_DAY = date(2000, 1, 1)
_DAYS_MOVED = {"left": -1, "right": 1, "up": -7, "down": 7}
_ROW, _ROW_GAP = 72, 8
_MOST_MARKS = 3


class CalendarScreen(Screen):
    widest = MENU_WIDTH
    first_focus = "days"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day = date.today()
        self._games: DailyGames | None = None
        self._streaks: list[tuple[Message, int]] = []
        self._scroll = Scroll()

    def on_show(self) -> None:
        self.task.run(self.app.store.dailies, self._keep)

    def _keep(self, games: DailyGames) -> None:
        self._games, self._streaks = games, streak_figures(games, date.today())

    def _dailies(self, day: date) -> list[Daily]:
        return self._games.of(day) if self._games else []

    def shortcuts(self) -> Shortcuts:
        return {
            keymap.PREVIOUS_PAGE: partial(self._choose, self._months_on(-1)),
            keymap.NEXT_PAGE: partial(self._choose, self._months_on(1)),
            keymap.TODAY: partial(self._choose, date.today()),
        }

    def _months_on(self, months: int) -> date:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        return date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1]))

    def _choose(self, day: date) -> None:
        self.day, self._scroll = min(max(day, _FIRST_DAY), date.today()), Scroll()

    def _on_days_key(self, key: Key) -> bool:
        if key.name in _DAYS_MOVED:
            self._choose(self.day + timedelta(_DAYS_MOVED[key.name]))
        return key.name in _DAYS_MOVED

    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("daily.calendar"))
        side, month = body.cut_right(max(330, body.width * 0.37), GAP)
        heading, month = widgets.card(canvas, month, 14).cut_top(40, 6)
        weekdays, days = month.cut_top(canvas.grown(38), 6)
        self._draw_heading(canvas, heading)
        for index, column in enumerate(weekdays.columns(7, 4)):
            name, level = column.rows(2)
            canvas.text(say(f"daily.weekday.{index}.short"), name, LABEL, align="centre")
            level_title = say("ui.capital", text=level_name(WEEK[index]))
            canvas.text(level_title, level, CAPTION, canvas.theme.quiet, "centre")
        self._draw_days(canvas, days)
        figures, side = side.cut_bottom(88, GAP)
        draw_figures(canvas, figures, self._streaks)
        self._draw_puzzles(canvas, widgets.card(canvas, side, 14))

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        day, today = self.day, date.today()
        earlier, row = row.cut_left(40)
        later, row = row.cut_right(40)
        month = say("daily.month_and_year", month=_month_name(day), year=str(day.year))
        canvas.text(month, row, TITLE, align="centre")
        back = self.button("earlier", say("daily.earlier"), "chevron-left", keymap.PREVIOUS_PAGE)
        on = self.button("later", say("daily.later"), "chevron-right", keymap.NEXT_PAGE)
        widgets.icon_button(canvas, earlier, back)
        is_last = day.replace(day=1) == today.replace(day=1)
        widgets.icon_button(canvas, later, on._replace(action=None) if is_last else on)

    def _draw_days(self, canvas: Canvas, room: Rect) -> None:
        """The month is one stop for Tab. The arrows move within it, and Enter goes to the side."""
        onward = partial(self.app.focus, "daily.0")
        days = Control("days", "grid", self._about(self.day), room, onward, None)
        days.on_key = self._on_days_key
        canvas.add(days)
        skipped, length = monthrange(self.day.year, self.day.month)
        cells = room.divided(7, max(5, (skipped + length + 6) // 7), 4)[skipped:]
        for number, cell in enumerate(cells[:length], 1):
            self._draw_day(canvas, cell, self.day.replace(day=number))

    def _draw_day(self, canvas: Canvas, cell: Rect, day: date) -> None:
        theme = canvas.theme
        number, marks = cell.at_most(cell.width, 52).rows(2)
        if day > date.today():
            canvas.text(day.day, number, SMALL, theme.quiet, "centre")
            return
        dailies = self._dailies(day)
        is_won = self._games and self._games.is_won(day)
        fill = mix(theme.good, theme.card, 0.8) if is_won else theme.page
        spec = Button(f"day.{day.isoformat()}", self._about(day), partial(self._choose, day))
        widgets.panel(canvas, cell, spec, 12, fill, "option", focusable=False)
        if day == self.day:
            canvas.rounded(cell, theme.accent, 12, 4 if canvas.has_focus("days") else 2)
        if day == date.today():
            canvas.disc(number.centred(32, 24), theme.accent)
            canvas.text(day.day, number, BUTTON, theme.on_accent, "centre")
        else:
            canvas.text(day.day, number, LABEL, align="centre")
        if len(dailies) > _MOST_MARKS:  # what was played matters more than what was not
            dailies = sorted(dailies, key=lambda daily: daily.state == "new")[:_MOST_MARKS]
        pitch = min(21, (cell.width - 6) / max(1, len(dailies)))
        for index, daily in enumerate(dailies):
            mark = marks.moved((index - (len(dailies) - 1) / 2) * pitch, 0)
            draw_state(canvas, mark.centred(pitch - 3), daily)

    def _draw_puzzles(self, canvas: Canvas, room: Rect) -> None:
        title, room = room.cut_top(40, 6)
        canvas.text(_long_name(self.day), title.inset(6, 0), HEADING)
        rule = [say("daily.rule")]
        height = paragraphs.height_of(canvas, rule, room.width - 12, SMALL)
        foot, view = room.cut_bottom(height + 4, 10)
        paragraphs.write(canvas, rule, foot.inset(6, 0), SMALL, canvas.theme.quiet)
        dailies = self._dailies(self.day)
        for index, row in self._scroll.items(canvas, view, len(dailies), _ROW, _ROW_GAP):
            draw_daily(canvas, row, self.app, f"daily.{index}", dailies[index])

    def _about(self, day: date) -> Message:
        dailies = tuple(map(about_daily, self._dailies(day)))
        name = _long_name(day)
        return say("ui.pair", first=name, second=Series(dailies)) if dailies else name


def _month_name(day: date) -> Message:
    return say(f"daily.month.{day.month}")


def _long_name(day: date) -> Message:
    weekday = say(f"daily.weekday.{day.weekday()}.name")
    return say("daily.long_date", weekday=weekday, day=day.day, month=_month_name(day))
