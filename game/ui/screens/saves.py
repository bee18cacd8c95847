"""Every saved game: in progress, finished, and in the bin."""

from datetime import date, datetime
from functools import partial

from game.model.geometry import Rect
from game.model.message import Argument, Message, say
from game.play.game import Game
from game.play.summary import Summary
from game.text.phrases import about_game, day_name
from game.ui import routes
from game.ui.app import App
from game.ui.board.thumbnail import draw_thumbnail
from game.ui.screen import MENU_WIDTH, Screen
from game.ui.screens.dialogs import Confirm
from game.ui.screens.prompts import Prompt
from game.ui.screens.share_actions import export_game
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import HEADING, SMALL
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

TABS = ("playing", "finished", "deleted")
_ROW, _ROW_GAP = 96, 10


class SavesScreen(Screen):
    widest = MENU_WIDTH
    first_focus = "tab.playing"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games: dict[str, list[Summary]] | None = None
        self._show(TABS[0])

    def _show(self, tab: str) -> None:
        self._tab, self._scroll = tab, Scroll()

    def on_show(self) -> None:
        self._reload()

    def _reload(self) -> None:
        self.task.run(self._read, partial(setattr, self, "_games"))

    def _read(self) -> dict[str, list[Summary]]:
        saved = self.app.store.summaries()
        playing = [game for game in saved if game.outcome == "playing"]
        finished = [game for game in saved if game.outcome != "playing"]
        return {"playing": playing, "finished": finished, "deleted": self.app.store.deleted()}

    def draw(self, canvas: Canvas) -> None:
        tabs, view = self.page(canvas, say("home.saves")).cut_top(46, GAP)
        choices = {tab: self._label(tab) for tab in TABS}
        widgets.options(canvas, tabs, "tab", choices, self._tab, self._show)
        if self._games is None:
            return
        games = self._games[self._tab]
        if not games:
            new = Button("new", say("new.title"), self.app.link(routes.ChooseGame()), "primary")
            buttons = [] if self._tab == "deleted" else [new]
            widgets.nothing_here(canvas, view, "library", say(f"saves.{self._tab}.none"), buttons)
            return
        for index, row in self._scroll.items(canvas, view, len(games), _ROW, _ROW_GAP):
            self._draw_game(canvas, row.moved(0, 5), games[index], f"game.{index}")

    def _label(self, tab: str) -> Argument:
        name, count = say(f"saves.{tab}.title"), len(self._games[tab]) if self._games else 0
        return say("ui.pair", first=name, second=count) if count else name

    def _draw_game(self, canvas: Canvas, row: Rect, game: Summary, key: str) -> None:
        quiet = canvas.theme.quiet
        picture, room = widgets.card(canvas, row, 10).inset(8, 0).cut_left(76, 18)
        draw_thumbnail(canvas, picture, game.deal.puzzle, game.grid)
        main, *others = (spec._replace(key=f"{key}.{spec.key}") for spec in self._actions(game))
        actions, room = room.cut_right(140 + 42 * len(others), GAP)
        first, icons = actions.cut_left(132, 8)
        widgets.button(canvas, first.centred(first.width, BUTTON_HEIGHT), main)
        for index, spec in enumerate(others):
            widgets.icon_button(canvas, icons.moved(42 * index, 0).cut_left(42)[0], spec)
        title, facts, progress = room.rows(3)
        name, about = about_game(game)
        canvas.text(name, title, HEADING, elide=True)
        canvas.text(about, facts.moved(0, 1), SMALL, quiet)
        bar, state = progress.cut_left(110, 10)
        widgets.progress_bar(canvas, bar.centred(bar.width, 8), 0, game.progress)
        done = say(f"saves.outcome.{game.outcome}", percent=int(game.progress * 100))
        done = done if game.begun else say("saves.not_begun")
        canvas.text(say("ui.pair", first=done, second=_when(game.last_played)), state, SMALL, quiet)

    def _actions(self, game: Summary) -> list[Button]:
        if self._tab == "deleted":
            return [Button("restore", say("saves.restore"), partial(self._restore, game.id))]
        resume = self.app.link(routes.Resume(game.id))
        buttons = [Button("resume", say("saves.resume"), resume, "primary")]
        if game.outcome != "playing":
            steps = self.app.link(routes.StepThrough(game.deal, game.grid))
            buttons = [
                Button("resume", say("saves.view"), resume),
                Button("steps", say("replay.open"), steps, icon="step-forward"),
            ]
        export = partial(export_game, self.app, game)
        return [
            *buttons,
            Button("rename", say("saves.rename"), partial(self._rename, game), icon="pencil-line"),
            Button("restart", say("play.restart"), partial(self._restart, game), icon="rotate-ccw"),
            Button("export", say("saves.export"), export, icon="download"),
            Button("delete", say("saves.delete"), partial(self._delete, game), icon="trash-2"),
        ]

    def _rename(self, game: Summary) -> None:
        def rename(name: str) -> None:
            self.app.store.rename(game.id, name)
            self._reload()

        self.app.push(Prompt(self.app, say("saves.rename"), say("saves.name"), game.name, rename))

    def _restart(self, summary: Summary) -> None:
        def restart() -> None:
            game = self.app.store.open(summary.id)
            game.restart()
            self.app.go(routes.Play(game))

        def play_again() -> None:
            self.app.go(routes.Play(Game(summary.deal), dealt=True))

        playing = summary.outcome == "playing"
        title = say("play.restart")
        about = say("saves.restart_playing" if playing else "saves.restart_finished")
        answer = Button("restart", title, restart if playing else play_again, "primary")
        self.app.push(Confirm(self.app, title, about, [answer]))

    def _delete(self, game: Summary) -> None:
        self.app.store.delete(game.id)
        self._reload()
        undo = Button("toast.undo", say("play.undo"), partial(self._restore, game.id))
        self.app.toast(say("saves.moved_to_bin"), undo)

    def _restore(self, game_id: str) -> None:
        self.app.store.restore(game_id)
        self.app.toast(say("saves.restored"))
        self._reload()


def _when(moment: float) -> Message:
    played = datetime.fromtimestamp(moment)
    days, time = (date.today() - played.date()).days, f"{played:%H:%M}"
    if days in (0, 1):
        return say("saves.yesterday" if days else "saves.today", time=time)
    return day_name(played.date())
