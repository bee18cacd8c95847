"""A finished devil's square slides round its edges, and stays magic."""

import time
from math import cos, floor, pi

from game.model.geometry import Point
from game.model.grid import Grid
from game.model.message import say
from game.ui.board.ending import Ending
from game.ui.board.geometry import PixelGeometry
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import ARROWS, Key

_STEP_SECONDS = 0.45
_TOUR = ((1, 0), (1, 0), (0, 1), (0, 1), (-2, -2))  # it ends where it began
_TOUR_STARTS_AFTER = 1.4
_TOUR_STEPS_EVERY = 0.95


class Slide(Ending):
    def __init__(self) -> None:
        self._steps: list[tuple[float, int, int]] = []  # when each starts, across and down
        self.invitation = say("play.end.slides")

    def begin(self, is_animated: bool) -> float:
        if not is_animated:
            return 0
        start = time.perf_counter() + _TOUR_STARTS_AFTER
        self._steps = [(start + i * _TOUR_STEPS_EVERY, *step) for i, step in enumerate(_TOUR)]
        return _TOUR_STARTS_AFTER + len(_TOUR) * _TOUR_STEPS_EVERY

    def on_key(self, key: Key, is_animated: bool) -> float | None:
        return self._push(*ARROWS[key.name], is_animated) if key.name in ARROWS else None

    def on_click(self, from_centre: Point, is_animated: bool) -> float:
        """Towards the nearest edge."""
        x, y = from_centre
        across, down = max(ARROWS.values(), key=lambda step: step[0] * x + step[1] * y)
        return self._push(across, down, is_animated)

    def _push(self, across: int, down: int, is_animated: bool) -> float:
        """One step of the player's, which calls off the rest of the tour."""
        now = time.perf_counter()
        self._steps = [step for step in self._steps if step[0] <= now]
        self._steps.append((now if is_animated else now - 2 * _STEP_SECONDS, across, down))
        return _STEP_SECONDS + 0.05 if is_animated else 0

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


def draw_drift(canvas: Canvas, geometry: PixelGeometry, drift: Point) -> None:
    """Shift the cells that were just drawn. What leaves by one edge comes in by the other."""
    area = geometry.frame.inset(-geometry.gap / 2)
    pixels = canvas.to_pixels(area).clip(canvas.surface.get_rect())
    picture, side = canvas.surface.subsurface(pixels).copy(), canvas.px(area.width)
    x, y = (canvas.px(share * geometry.pitch) % side for share in drift)
    with canvas.clipped(area):
        for left in x, x - side:
            for top in y, y - side:
                canvas.surface.blit(picture, pixels.move(left, top))
