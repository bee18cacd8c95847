"""Showing without words: a finger that carries a piece to its cell, or points at a button."""

import time
from math import dist, pi, sin

from game.model.geometry import Point, Rect
from game.model.grid import Cell, Value
from game.ui.app import App
from game.ui.board.game_screen import GameScreen
from game.ui.board.pieces import sprite_of
from game.ui.toolkit.canvas import Canvas

_ROUND = 2.6  # seconds
_ROUNDS = 4
_SETS_OFF, _ARRIVES = 0.2, 0.65  # shares of a round
_FINGER = 46


class Finger:
    """It moves for a few rounds and then rests. With animations off it only rests."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._since = 0.0

    def start(self) -> None:
        self._since = time.perf_counter()
        if self._app.settings.animations:
            self._app.animate(_ROUND * _ROUNDS)

    @property
    def seconds(self) -> float | None:
        """Since it started, or None at rest."""
        seconds = time.perf_counter() - self._since
        return seconds if self._app.settings.animations and seconds < _ROUND * _ROUNDS else None

    @property
    def has_shown_it(self) -> bool:
        return self.seconds is None or self.seconds > 2 * _ROUND

    def draw_move(self, canvas: Canvas, screen: GameScreen, cell: Cell, value: Value) -> None:
        """From the tray, if the piece has a slot there. At rest, a dotted line stands for it."""
        game, geometry, pieces = screen.game, screen.hand.geometry, screen.game.rules.pieces
        slots: list[Value] = [slot.value for slot in pieces.tray(game.clues, game.grid)]
        key = f"tray.{slots.index(value)}" if value in slots else None
        slot = next((control.rect for control in canvas.controls if control.key == key), None)
        if geometry is None or slot is None:
            return
        end = geometry.cell(cell).centre
        start = slot.cut_top(min(slot.width, slot.height))[0].centre
        dots = round(dist(start, end) / 16) if self.seconds is None else 0
        for dot in range(2, dots - 1):
            place = Rect.around(_along(start, end, dot / dots), 6)
            canvas.disc(place.inset(-1.5), canvas.theme.card)
            canvas.disc(place, canvas.theme.accent)
        share = ((self.seconds or 0) / _ROUND % 1 - _SETS_OFF) / (_ARRIVES - _SETS_OFF)
        share = max(0, min(share, 1))
        point = _along(start, end, share * share * (3 - 2 * share))
        if share:
            canvas.stamp(
                sprite_of(canvas.look, pieces, value, canvas.px(geometry.side * 0.8)), point
            )
        _draw_finger(canvas, point)

    def draw_pointing(self, canvas: Canvas, key: str) -> None:
        button = _rect_of(canvas, key)
        lift = 7 * abs(sin((self.seconds or 0) * pi * 2 / _ROUND))
        _draw_finger(canvas, (button.right - 14, button.centre[1] - 10 + lift))


def _rect_of(canvas: Canvas, key: str) -> Rect:
    return next(control.rect for control in canvas.controls if control.key == key)


def _along(start: Point, end: Point, share: float) -> Point:
    """A low arch, like a hand's."""
    x, y = (first + (second - first) * share for first, second in zip(start, end, strict=True))
    return x, y - dist(start, end) * 0.12 * sin(pi * share)


def _draw_finger(canvas: Canvas, point: Point) -> None:
    disc = Rect.around((point[0] + _FINGER * 0.3, point[1] + _FINGER * 0.62), _FINGER)
    canvas.disc(disc, canvas.theme.card)
    canvas.disc(disc, canvas.theme.accent, 2)
    canvas.icon("pointer", disc.centre, _FINGER * 0.64, canvas.theme.accent)
