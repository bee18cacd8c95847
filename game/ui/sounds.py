"""The game's quiet sounds. With no sound device it plays silently, until there is one."""

import sys
import time
from contextlib import suppress
from typing import Literal

import pygame

from game.model.assets import ASSETS
from game.ui.window import without_driver_chatter

if sys.platform == "win32":
    import ctypes

SoundName = Literal["place", "note", "erase", "clash", "line", "win"]
_SECONDS_OPEN = 20
_SECONDS_BETWEEN_TRIES = 20


class Sounds:
    """An open device costs processor time even in silence, and opening it can take several frames.

    So it is opened as soon as the player stirs, and closed once they have been still for a while.
    """

    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._wanted: SoundName | None = None
        self._needed_at: float | None = None  # None while the device is closed
        self._next_try = 0.0

    def play(self, name: SoundName) -> None:
        """It sounds at the next `tick`, once the picture is on the screen."""
        self._wanted = name

    def tick(self, stand_by: bool = False) -> None:
        name, self._wanted = self._wanted, None
        if (name or stand_by) and self._open():
            self._needed_at = time.monotonic()
            if name:
                self._sound(name).play()
        elif self._needed_at and time.monotonic() - self._needed_at > _SECONDS_OPEN:
            self.close()

    def close(self) -> None:
        if self._needed_at:
            self._loaded, self._needed_at = {}, None
            pygame.mixer.quit()

    def _open(self) -> bool:
        if self._needed_at:
            return True
        if time.monotonic() < self._next_try:
            return False
        # With no device, SDL would try for 8 seconds on Windows, and hold up every thread.
        if sys.platform != "win32" or ctypes.windll.winmm.waveOutGetNumDevs():
            with suppress(pygame.error, NotImplementedError), without_driver_chatter():
                pygame.mixer.init()
                return True
        self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
        return False

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        return self._loaded[name]
