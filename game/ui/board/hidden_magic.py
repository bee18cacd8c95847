"""A finished Euler square turns over, piece by piece, into the magic square that it hides."""

import time
from math import cos, inf, pi

from game.kinds.magic import MAGIC
from game.model.geometry import Point
from game.model.grid import WholeSquare, distance, order_of
from game.model.message import say
from game.ui.board.ending import Ending
from game.ui.board.view import BoardView
from game.ui.toolkit.keys import Key

_SECONDS = 1.2
_SECONDS_TO_ADMIRE = 1.4
_LAG = 0.4  # of the last piece behind the first, as a share of half the turn


class HiddenMagic(Ending):
    def __init__(self, magic: WholeSquare) -> None:
        self._magic, self._size = magic, order_of(magic)
        self.invitation = say("pairs.turn_over")
        self.finding = say("pairs.magic", last=len(magic), total=sum(magic[: self._size]))
        self._to_magic, self._started = False, -inf

    def begin(self, is_animated: bool) -> float:
        return self._turn(is_animated, wait=_SECONDS_TO_ADMIRE)

    def on_key(self, key: Key, is_animated: bool) -> float | None:
        return self._turn(is_animated) if key.name == "space" else None

    def on_click(self, from_centre: Point, is_animated: bool) -> float:
        return self._turn(is_animated)

    def _turn(self, is_animated: bool, wait: float = 0) -> float:
        self._to_magic = not self._to_magic
        self._started = time.perf_counter() + wait if is_animated else -inf
        return wait + _SECONDS if is_animated else 0

    def applied_to(self, view: BoardView) -> BoardView:
        """All the pieces shrink to nothing, and the others grow in their places."""
        share, size = (time.perf_counter() - self._started) / _SECONDS, self._size
        if self._to_magic == (share >= 0.5):
            view = BoardView(MAGIC.rules(size), (None,) * size**2, self._magic, badges="none")
        if not 0 < share < 1:
            return view
        growth = {}
        for spot in range(size**2):
            late = _LAG * distance(0, spot, size) / (2 * size)
            done = min(1, max(0, (2 * share % 1 - late) / (1 - _LAG)))
            growth[spot] = (1 + cos(pi * (done + (share >= 0.5)))) / 2
        return view._replace(growth=growth)
