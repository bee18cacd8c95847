"""Pieces in motion: a pop as one lands, a wave along a finished line, and confetti for a win."""

import time
from collections.abc import Iterable
from math import cos, exp, pi, sin
from random import Random

from game.model.geometry import Rect
from game.model.grid import Cell, distance
from game.model.palette import colour_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas

_POP_SECONDS = 0.18
_WAVE_SECONDS = 0.32
_WAVE_CROSSES_IN = 0.3


class Motion:
    """Starting a motion returns how many seconds it lasts."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pops: dict[Cell, float] = {}
        self._waves: dict[Cell, float] = {}

    def pop(self, cell: Cell) -> float:
        self._pops[cell] = time.perf_counter()
        return _POP_SECONDS

    def wave(self, origin: Cell, cells: Iterable[Cell]) -> float:
        now = time.perf_counter()
        delays = {
            cell: _WAVE_CROSSES_IN * distance(origin, cell, self._size) / self._size
            for cell in cells
        }
        self._waves |= {cell: now + delay for cell, delay in delays.items() if cell != origin}
        return max(delays.values()) + _WAVE_SECONDS

    def growth(self) -> dict[Cell, float]:
        """The size of each moving piece, as a share of its size at rest."""
        now = time.perf_counter()
        self._pops = {cell: at for cell, at in self._pops.items() if now < at + _POP_SECONDS}
        self._waves = {cell: at for cell, at in self._waves.items() if now < at + _WAVE_SECONDS}
        waves = {
            cell: 1 - 0.2 * sin(pi * (now - at) / _WAVE_SECONDS)
            for cell, at in self._waves.items()
            if at < now
        }
        pops = {cell: _overshoot((now - at) / _POP_SECONDS) for cell, at in self._pops.items()}
        return waves | pops


def _overshoot(share: float) -> float:
    """From a half, a little past one, and back to one."""
    rest = share - 1
    return 1 + 0.5 * rest * rest * (3.2 * rest + 2.2)


class Confetti:
    SECONDS = 2.4

    def __init__(self) -> None:
        rng = Random()
        self._thrown_at = time.perf_counter()
        self._flakes = [
            (
                rng.uniform(-0.85, 0.85),
                rng.uniform(0.5, 1.25),
                rng.uniform(0, 0.35),
                rng.randint(7, 14),
            )
            for _ in range(110)
        ]

    def draw(self, canvas: Canvas, bounds: Rect) -> None:
        age = time.perf_counter() - self._thrown_at
        for index, (angle, speed, delay, size) in enumerate(self._flakes):
            seconds = age - delay
            side = canvas.px(size * min(1, (self.SECONDS - 0.1 - age) / 0.5))
            if seconds > 0 and side > 1:
                # The air soon stops the throw, and then the flake drifts down.
                reach = speed * (1 - exp(-3.2 * seconds))
                x = 0.5 + reach * sin(angle) * 0.6 + 0.012 * sin(5 * seconds + index)
                y = 1.02 - reach * cos(angle) + 0.16 * seconds**2
                radius = side if index % 3 == 0 else side // 4
                sprite = sprites.rounded(side, side, radius, colour_of(index % 8 + 1))
                canvas.stamp(sprite, (bounds.x + x * bounds.width, bounds.y + y * bounds.height))
