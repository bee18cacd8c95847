"""Starting a new game: at once if its puzzle is ready, or after a wait that can be cancelled."""

from functools import partial
from typing import TYPE_CHECKING

from game.kinds.registry import KINDS
from game.model.message import UserError, say
from game.play.game import Game
from game.ui import navigation
from game.ui.dealer import Order
from game.ui.screens.dialogs import Question
from game.ui.screens.waiting import Waiting
from game.ui.toolkit.widgets import Button
from game.ui.wording import describe

if TYPE_CHECKING:
    from game.ui.app import App


def introduce(app: "App", order: Order) -> None:
    """Deal, but the first time for each kind offer its lesson."""
    kind, play = KINDS[order.request.kind], partial(deal, app, order)
    if kind.name in app.settings.lessons_offered:
        play()
        return
    app.change(lessons_offered=(*app.settings.lessons_offered, kind.name))
    lesson = partial(navigation.start_lesson, app, kind.name, play)
    answers = [
        Button("lesson", say("lesson.accept"), lesson, icon="graduation-cap"),
        Button("play", say("lesson.decline"), play, "primary"),
    ]
    app.push(Question(app, kind.title, say("lesson.offer"), answers, focus="play"))


def deal(app: "App", order: Order) -> None:
    if not _play_if_ready(app, order):
        app.push(Dealing(app, order))


def _play_if_ready(app: "App", order: Order) -> bool:
    ready = app.jobs.dealer.take(order)
    if ready:
        navigation.play(app, Game(ready, order.daily))
    return ready is not None


class Dealing(Waiting):
    def __init__(self, app: "App", order: Order) -> None:
        kind, size, level, _ = order.request
        super().__init__(app, say("new.dealing"), describe(kind, size, level))
        self._order = order

    def start(self) -> None:
        self.app.jobs.dealer.prepare(self._order)

    def tick(self) -> None:
        super().tick()
        try:
            _play_if_ready(self.app, self._order)
        except UserError as error:
            self.fail(error)

    def back(self) -> None:
        self.app.jobs.dealer.cancel()
        super().back()
