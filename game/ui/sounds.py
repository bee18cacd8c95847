"""The game's quiet sounds. With no sound device it plays silently."""

import time
from typing import Literal

import pygame

from game.model.assets import ASSETS
from game.ui.drivers import without_driver_chatter

SoundName = Literal["place", "note", "erase", "clash", "line", "win"]
# An open device costs processor time even in silence, so it is closed between bursts of play.
_SECONDS_OPEN = 20


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._wanted: SoundName | None = None
        self._last_played: float | None = None
        self._available = True

    def play(self, name: SoundName) -> None:
        """It sounds at the next `tick`, so that opening the device never delays the picture."""
        self._wanted = name

    def tick(self) -> None:
        name, self._wanted = self._wanted, None
        if name and self._available:
            try:
                self._sound(name).play()
                self._last_played = time.monotonic()
            except (pygame.error, NotImplementedError):
                self._available = False
        elif self._last_played and time.monotonic() - self._last_played > _SECONDS_OPEN:
            self.close()

    def close(self) -> None:
        if self._last_played:
            self._loaded, self._last_played = {}, None
            pygame.mixer.quit()

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if not pygame.mixer.get_init():
            with without_driver_chatter():
                pygame.mixer.init()
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        return self._loaded[name]
