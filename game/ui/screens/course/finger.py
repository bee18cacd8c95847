"""Showing without words: a finger that carries a piece, goes from place to place, or points.

A child takes it for a button, so a click on it does what it shows.
"""

import time
from collections.abc import Sequence
from functools import partial
from math import dist, pi, sin

from game.model.geometry import Point, Rect
from game.model.grid import Cell, Value
from game.model.message import say
from game.play.game import Game
from game.ui.app import App
from game.ui.board.hand import Hand
from game.ui.board.pieces import sprite_of
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control

_ROUND = 2.6  # seconds
_ROUNDS = 4
_SETS_OFF, _ARRIVES = 0.2, 0.65  # shares of a round
_SECONDS_FOR_A_STOP = 0.55
_FINGER = 50


class Finger:
    """It moves for a few rounds and then rests. With animations off it only rests."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._since = float("-inf")

    def start(self) -> None:
        self._since = time.perf_counter()
        if self._app.settings.animations:
            self._app.animate(_ROUND * _ROUNDS)

    @property
    def seconds(self) -> float | None:
        """Since it started, or None at rest."""
        seconds = time.perf_counter() - self._since
        return seconds if self._app.settings.animations and seconds < _ROUND * _ROUNDS else None

    def draw_move(self, canvas: Canvas, game: Game, hand: Hand, cell: Cell, value: Value) -> None:
        """From the tray, if the piece has a slot there. At rest, a dotted line stands for it."""
        geometry, pieces = hand.geometry, game.rules.pieces
        slots: list[Value] = [slot.value for slot in pieces.tray(game.clues, game.grid)]
        slot = _find(canvas, f"tray.{slots.index(value)}") if value in slots else None
        if geometry is None or slot is None:
            return
        start = slot.rect.cut_top(min(slot.rect.width, slot.rect.height))[0].centre
        end = geometry.cell(cell).centre
        dots = round(dist(start, end) / 16) if self.seconds is None else 0
        for dot in range(2, dots - 1):
            place = Rect.around(_along(start, end, dot / dots), 6)
            canvas.disc(place.inset(-1.5), canvas.theme.card)
            canvas.disc(place, canvas.theme.accent)
        share = _eased(((self.seconds or 0) / _ROUND % 1 - _SETS_OFF) / (_ARRIVES - _SETS_OFF))
        point = _along(start, end, share)
        if share:
            size = canvas.px(geometry.side * 0.8)
            canvas.stamp(sprite_of(canvas.look, pieces, value, size), point)
        _draw_finger(canvas, point, partial(hand.target.enter, cell, value))

    def draw_visits(self, canvas: Canvas, stops: Sequence[Point], on_click: Action) -> None:
        """To each stop in turn, where a click goes through it. It stays at the last."""
        last = len(stops) - 1
        reached = last if self.seconds is None else min(last, self.seconds / _SECONDS_FOR_A_STOP)
        start, end = stops[int(reached)], stops[min(int(reached) + 1, last)]
        point = _along(start, end, _eased(reached % 1 * 2 - 1))
        _draw_finger(canvas, point, on_click if reached == last else None)

    def draw_pointing(self, canvas: Canvas, key: str) -> None:
        if button := _find(canvas, key):
            lift = 7 * abs(sin((self.seconds or 0) * pi * 2 / _ROUND))
            point = button.rect.right - 18, button.rect.centre[1] - 4 + lift
            _draw_finger(canvas, point, button.action)


def _find(canvas: Canvas, key: str) -> Control | None:
    return next((control for control in canvas.controls if control.key == key), None)


def _eased(share: float) -> float:
    share = max(0, min(share, 1))
    return share * share * (3 - 2 * share)


def _along(start: Point, end: Point, share: float) -> Point:
    """A low arch, like a hand's."""
    x, y = (first + (second - first) * share for first, second in zip(start, end, strict=True))
    return x, y - dist(start, end) * 0.12 * sin(pi * share)


def _draw_finger(canvas: Canvas, point: Point, on_click: Action | None) -> None:
    """It acts at the press, since it may have moved on by the release."""
    disc = Rect.around((point[0] + _FINGER * 0.3, point[1] + _FINGER * 0.62), _FINGER)
    canvas.disc(disc, canvas.theme.card)
    canvas.disc(disc, canvas.theme.accent, 2)
    canvas.icon("pointer", disc.centre, _FINGER * 0.64, canvas.theme.accent)
    if on_click is None:
        return
    finger = Control("finger", "region", say("course.show_me"), disc, focusable=False)
    finger.on_pointer = lambda pointer: on_click() if pointer.phase == "press" else None
    with canvas.untold():
        canvas.add(finger)
