"""The time that a player has really spent on a game."""

import time
from collections.abc import Callable


class Clock:
    """Counts the time between calls of `tick`, which a running game makes many times a second.

    The source is monotonic, so setting the system time does not move it. Some systems count sleep
    as monotonic time, so a long gap between two ticks is taken for sleep and left out.
    """

    LONGEST_GAP = 2.0

    def __init__(self, seconds: float = 0.0, now: Callable[[], float] = time.monotonic) -> None:
        self.seconds = seconds
        self._now = now
        self._last_tick: float | None = None

    @property
    def running(self) -> bool:
        return self._last_tick is not None

    def tick(self, running: bool) -> None:
        now = self._now()
        if self._last_tick is not None and now - self._last_tick <= self.LONGEST_GAP:
            self.seconds += now - self._last_tick
        self._last_tick = now if running else None
