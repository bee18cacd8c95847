"""Little pieces thrown up over the window when a game is won."""

import time
from math import cos, exp, sin
from random import Random

from game.model.palette import colour_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas


class Confetti:
    SECONDS = 2.4

    def __init__(self) -> None:
        rng = Random()
        self._thrown_at = time.monotonic()
        self._flakes = [
            (
                rng.uniform(-0.85, 0.85),
                rng.uniform(0.5, 1.25),
                rng.uniform(0, 0.35),
                rng.randint(7, 14),
            )
            for _ in range(110)
        ]

    def draw(self, canvas: Canvas) -> None:
        age, bounds = time.monotonic() - self._thrown_at, canvas.bounds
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
                canvas.stamp(sprite, (x * bounds.width, bounds.y + y * bounds.height))
