"""Pieces in motion: one pops as it lands, and a wave runs along a finished line or square."""

import time
from collections.abc import Iterable
from math import pi, sin

from game.model.grid import Cell, distance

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
        self._pops[cell] = time.monotonic()
        return _POP_SECONDS

    def wave(self, origin: Cell, cells: Iterable[Cell]) -> float:
        now = time.monotonic()
        delays = {
            cell: _WAVE_CROSSES_IN * distance(origin, cell, self._size) / self._size
            for cell in cells
        }
        self._waves |= {cell: now + delay for cell, delay in delays.items() if cell != origin}
        return max(delays.values()) + _WAVE_SECONDS

    def growth(self) -> dict[Cell, float]:
        """The size of each moving piece, as a share of its size at rest."""
        now = time.monotonic()
        self._pops = {cell: at for cell, at in self._pops.items() if now < at + _POP_SECONDS}
        self._waves = {cell: at for cell, at in self._waves.items() if now < at + _WAVE_SECONDS}
        waves = {
            cell: 1 - 0.2 * sin(pi * (now - at) / _WAVE_SECONDS)
            for cell, at in self._waves.items()
            if at < now
        }
        return waves | {
            cell: _overshoot((now - at) / _POP_SECONDS) for cell, at in self._pops.items()
        }


def _overshoot(share: float) -> float:
    """From a half, a little past one, and back to one."""
    rest = share - 1
    return 1 + 0.5 * rest * rest * (3.2 * rest + 2.2)
