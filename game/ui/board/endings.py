"""What a finished board does. Most only stay as they are."""

import time
from math import cos, floor, inf, pi

from game.kinds.magic import MAGIC
from game.model.geometry import Point
from game.model.grid import Grid, WholeSquare, distance, order_of
from game.model.message import Message, say
from game.model.pieces import Pairs
from game.model.puzzle import Deal
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.toolkit.keys import ARROWS, Key

_SECONDS_TO_ADMIRE = 1.4
_STEP_SECONDS = 0.45
_TOUR = ((1, 0), (1, 0), (0, 1), (0, 1), (-2, -2))  # it ends where it began
_TOUR_STEPS_EVERY = 0.95
_TURN_SECONDS = 1.2
_LAG = 0.4  # of the last piece behind the first, as a share of half the turn


class Ending:
    # For the card beside it: what there is to see, and what the player can do.
    finding: Message | None = None
    invitation: Message | None = None

    def __init__(self, app: App) -> None:
        self._app = app

    def begin(self) -> None:
        """The game has just been won."""

    def on_key(self, key: Key) -> bool:
        return False

    def on_click(self, from_centre: Point) -> None:
        """On the board."""

    def applied_to(self, view: BoardView) -> BoardView:
        return view


def ending_of(app: App, deal: Deal) -> Ending:
    rules = deal.puzzle.rules
    if isinstance(rules.pieces, Pairs) and rules.pieces.hides_magic(deal.solution):
        return _HiddenMagic(app, rules.pieces.numbered(deal.solution))
    return _Slide(app) if rules.wraps else Ending(app)


class _Slide(Ending):
    """A devil's square slides round its edges, and stays magic."""

    invitation = say("play.end.slides")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steps: list[tuple[float, int, int]] = []  # when each starts, across and down

    def begin(self) -> None:
        if self._app.settings.animations:
            start = time.perf_counter() + _SECONDS_TO_ADMIRE
            self._steps = [(start + i * _TOUR_STEPS_EVERY, *step) for i, step in enumerate(_TOUR)]
            self._app.animate(_SECONDS_TO_ADMIRE + len(_TOUR) * _TOUR_STEPS_EVERY)

    def on_key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self._push(*ARROWS[key.name])
        return key.name in ARROWS

    def on_click(self, from_centre: Point) -> None:
        """Towards the nearest edge."""
        x, y = from_centre
        self._push(*max(ARROWS.values(), key=lambda step: step[0] * x + step[1] * y))

    def _push(self, across: int, down: int) -> None:
        """One step of the player's, which calls off the rest of the tour."""
        now, is_animated = time.perf_counter(), self._app.settings.animations
        self._steps = [step for step in self._steps if step[0] <= now]
        self._steps.append((now if is_animated else -inf, across, down))
        self._app.animate(_STEP_SECONDS + 0.05 if is_animated else 0)

    def applied_to(self, view: BoardView) -> BoardView:
        """The values go to their nearest cells, and the rest of the way is the view's `drift`."""
        now, across, down = time.perf_counter(), 0.0, 0.0
        for start, step_across, step_down in self._steps:
            share = (1 - cos(pi * min(1, max(0, (now - start) / _STEP_SECONDS)))) / 2
            across, down = across + step_across * share, down + step_down * share
        size, columns, rows = view.rules.size, floor(across + 0.5), floor(down + 0.5)

        def moved(grid: Grid) -> Grid:
            places = (divmod(cell, size) for cell in range(len(grid)))
            return tuple(grid[(r - rows) % size * size + (c - columns) % size] for r, c in places)

        drift = across - columns, down - rows
        return view._replace(clues=moved(view.clues), grid=moved(view.grid), drift=drift)


class _HiddenMagic(Ending):
    """An Euler square turns over, piece by piece, into the magic square that it hides."""

    invitation = say("pairs.turn_over")

    def __init__(self, app: App, magic: WholeSquare) -> None:
        super().__init__(app)
        self._magic, self._size = magic, order_of(magic)
        self.finding = say("pairs.magic", last=len(magic), total=sum(magic[: self._size]))
        self._to_magic, self._started = False, -inf

    def begin(self) -> None:
        self._turn(wait=_SECONDS_TO_ADMIRE)

    def on_key(self, key: Key) -> bool:
        if key.name == "space":
            self._turn()
        return key.name == "space"

    def on_click(self, from_centre: Point) -> None:
        self._turn()

    def _turn(self, wait: float = 0) -> None:
        self._to_magic, is_animated = not self._to_magic, self._app.settings.animations
        self._started = time.perf_counter() + wait if is_animated else -inf
        self._app.animate(wait + _TURN_SECONDS if is_animated else 0)

    def applied_to(self, view: BoardView) -> BoardView:
        """All the pieces shrink to nothing, and the others grow in their places."""
        share, size = (time.perf_counter() - self._started) / _TURN_SECONDS, self._size
        if self._to_magic == (share >= 0.5):
            view = BoardView(MAGIC.rules(size), (None,) * size**2, self._magic, badges="none")
        if not 0 < share < 1:
            return view
        growth = {}
        for spot in range(size**2):
            late = _LAG * distance(0, spot, size) / (2 * size)
            done = min(1, max(0, (2 * share % 1 - late) / (1 - _LAG)))
            growth[spot] = (1 + cos(pi * (done if share < 0.5 else 1 - done))) / 2
        return view._replace(growth=growth)
