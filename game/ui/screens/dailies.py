"""The card of today's puzzles on the home screen, and the parts that the calendar shares."""

from datetime import date
from functools import partial

from game.kinds.registry import KINDS
from game.making.daily import ROTAS, daily_seed
from game.making.generator import Request
from game.model.geometry import Rect
from game.model.message import Message, say
from game.model.palette import mix
from game.play.dailies import Daily, DailyGames
from game.text.phrases import describe, size_and_level
from game.ui import routes
from game.ui.app import App
from game.ui.screens.kinds import FAMILY_GAP, draw_icon
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.theme import BUTTON, CAPTION, HEADING, LABEL, SMALL
from game.ui.toolkit.widgets import Button

_STATE = CAPTION._replace(grows=False)


class Dailies:
    """The screen that holds it passes on `on_show` and `tick`."""

    def __init__(self, app: App) -> None:
        self._app, self._task = app, app.tasks.new()
        self.today = date.today()
        self.games: DailyGames | None = None  # until they have been read
        self._streak = 0
        self._drawn = self._asked = False

    def on_show(self) -> None:
        self._drawn = self._asked = False

    def tick(self) -> None:
        if self.today != date.today():
            self.today, self._asked = date.today(), False
        # This needs every saved game, so they are read once the screen is up.
        if self._drawn and not self._asked:
            self._asked = True
            self._task.run(self._app.store.dailies, self._keep)

    def _keep(self, games: DailyGames) -> None:
        self.games, self._streak = games, games.streak(self.today)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self._drawn = True
        widgets.card(canvas, rect)
        first, *others = (part.inset(10) for part in rect.columns(1 + len(ROTAS), FAMILY_GAP))
        button, words = first.cut_right(40, 6)
        words = words.cut_left(10)[1]
        if self._streak:
            words, below = words.at_most(words.width, 52).rows(2)
            self._draw_streak(canvas, below)
        canvas.text(say("daily.today"), words, HEADING)
        dailies = (self.games or DailyGames()).of(self.today)
        for rota, daily, part in zip(ROTAS, dailies, others, strict=False):
            draw_daily(canvas, part, self._app, f"daily.{rota}", daily, self.games is not None)
        calendar = self._app.link(routes.Calendar())
        spec = Button("calendar", say("daily.calendar"), calendar, icon="calendar-days")
        widgets.icon_button(canvas, button, spec)

    def _draw_streak(self, canvas: Canvas, row: Rect) -> None:
        days, accent = say("daily.days", count=self._streak), canvas.theme.accent
        whole = row.cut_left(canvas.measure(days, LABEL) + 24)[0]
        label = say("ui.pair", first=say("statistics.streak"), second=days)
        canvas.add(Control("streak", "region", label, whole, tooltip=label))
        flame, words = whole.cut_left(20, 4)
        canvas.icon("flame", flame.centre, 20, accent)
        canvas.text(days, words, LABEL, accent)


def about_daily(daily: Daily) -> Message:
    what = describe(daily.kind, daily.size, daily.level)
    return say("ui.pair", first=what, second=say(f"daily.state.{daily.state}"))


def draw_daily(
    canvas: Canvas, rect: Rect, app: App, key: str, daily: Daily, state_known: bool = True
) -> None:
    """A button with its kind, size, level and state."""
    theme, kind = canvas.theme, KINDS[daily.kind]
    spec = Button(key, about_daily(daily), partial(_play, app, daily))
    widgets.panel(canvas, rect, spec, 14, theme.page)
    picture, words = rect.inset(10, 7).cut_left(42, 12)
    draw_icon(canvas, picture, kind)
    title, facts = words.at_most(words.width, canvas.grown(44)).rows(2)
    canvas.text(kind.title, title, BUTTON)
    if state_known and daily.state != "new":
        state = say(f"daily.state.{daily.state}")
        mark, facts = facts.cut_right(18, 5)
        name, facts = facts.cut_right(canvas.measure(state, _STATE), 6)
        draw_state(canvas, mark.centred(18), daily)
        canvas.text(state, name, _STATE, theme.quiet)
    canvas.text(size_and_level(daily.size, daily.level), facts, SMALL, theme.quiet)


def draw_state(canvas: Canvas, rect: Rect, daily: Daily) -> None:
    """A ring that is empty, has a dot, or is filled and ticked."""
    theme, state = canvas.theme, daily.state
    if state == "won":
        widgets.tick(canvas, rect)
    elif state == "revealed":
        canvas.icon("eye", rect.centre, rect.width, theme.quiet)
    elif state == "begun":
        canvas.disc(rect, theme.accent, 2)
        canvas.disc(rect.inset(canvas.snap(rect.width * 0.3)), theme.accent)
    else:
        canvas.disc(rect, mix(theme.quiet, theme.card, 0.45), 1.5)


def _play(app: App, shown: Daily) -> None:
    # Another window may have begun it, or deleted it, since the games were read.
    for day, kind, size, level, game, _ in DailyGames(app.store.summaries()).of(shown.day):
        if (day, kind, size, level) != shown[:4]:
            continue
        if game:
            app.go(routes.Resume(game.id))
        elif level:
            request = Request(kind, size, level)
            app.go(routes.NewGame(request, daily_seed(kind, day), day.isoformat()))
