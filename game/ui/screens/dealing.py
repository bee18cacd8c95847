"""Starting a new game: at once if its puzzle is ready, or after a wait that can be cancelled."""

from game.model.message import UserError, say
from game.play.game import Game
from game.text.phrases import describe
from game.ui import routes
from game.ui.app import App
from game.ui.routes import NewGame
from game.ui.screens.waiting import Waiting


def deal(app: App, new: NewGame) -> None:
    if not _play_if_ready(app, new):
        app.push(Dealing(app, new))


def _play_if_ready(app: App, new: NewGame) -> bool:
    ready = app.next_puzzle.take(new)
    if ready:
        game = Game(ready, new.daily)
        game.practising, game.limits = new.request.needs, new.request.variety.limits
        app.go(routes.Play(game, dealt=True))
    return ready is not None


class Dealing(Waiting):
    def __init__(self, app: App, new: NewGame) -> None:
        kind, size, level, *_ = new.request
        super().__init__(app, say("new.dealing"), describe(kind, size, level))
        self._new = new

    def on_show(self) -> None:
        self.app.next_puzzle.prepare(self._new)

    def tick(self) -> None:
        super().tick()
        try:
            _play_if_ready(self.app, self._new)
        except UserError as error:
            self.fail(error)

    def back(self) -> None:
        self.app.next_puzzle.cancel()
        super().back()
