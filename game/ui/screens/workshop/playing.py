"""From a square on show to a game: whether it can be played, and the wait while it is dug."""

import time
from functools import lru_cache, partial
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from game.kinds.kind import Kind
from game.kinds.latin import LATIN
from game.kinds.magic import MAGIC
from game.making.generator import dig_square
from game.model.grid import Square
from game.model.message import Message, UserError, say
from game.model.puzzle import Deal
from game.model.rules import Rules
from game.play.game import Game
from game.squares.films.frame import Frame
from game.ui import navigation
from game.ui.screens.dialogs import Dialog
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


class Playable(NamedTuple):
    kind: Kind
    rules: Rules
    square: Square


def offer(frame: Frame, finished: Square) -> Playable | Message:
    """The square on show if it can be played, or else the finished one, or else the reason."""
    shown = frame.panels[0].square if len(frame.panels) == 1 else None
    if shown and isinstance(playable := _judge(shown), Playable):
        return playable
    return _judge(finished) if finished else say("workshop.play.cube")


@lru_cache(maxsize=8)
def _judge(square: Square) -> Playable | Message:
    size = isqrt(len(square))
    kind, rules = LATIN, LATIN.rules(size)
    if not rules.is_solved(square):
        if sum(square) % size:
            return say("workshop.play.not_magic")
        kind, rules = MAGIC, MAGIC.rules(size, square)
    if not rules.is_solved(square):
        return say("workshop.play.not_magic")
    if size < min(kind.offers):
        return say("workshop.play.too_small", size=size, smallest=min(kind.offers))
    if size not in kind.offers:
        return say("workshop.play.too_large", size=size, largest=max(kind.offers))
    return Playable(kind, rules, square)


class Digging(Dialog):
    first_focus = "cancel"

    def __init__(self, app: "App", playable: Playable) -> None:
        super().__init__(app)
        self._playable = playable
        self._since = time.monotonic()

    def on_show(self) -> None:
        kind, rules, square = self._playable
        work = partial(dig_square, kind.name, rules, square)
        self.app.worker.submit(work, self._play, self._fail)

    def on_hide(self) -> None:
        self.app.worker.close()

    def tick(self) -> None:
        if self.app.settings.animations:
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        waited = time.monotonic() - self._since if self.app.settings.animations else 0.6
        self.ask(
            canvas,
            say("workshop.play.digging"),
            [say("workshop.play.digging_how")],
            [self.cancel()],
            extra=8,
            draw_extra=lambda box: widgets.busy_bar(canvas, box, waited),
        )

    def _play(self, deal: Deal) -> None:
        navigation.play(self.app, Game(deal))

    def _fail(self, error: UserError) -> None:
        self.app.pop()
        self.app.complain(error)
