"""Odd orders: write 1, 2, 3… along a path that wraps round the edges."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from game.workshop.constructions.method import ODD, Array, Method, coordinates, counting

Offset = tuple[int, int]  # rows down, columns right


class Walk(NamedTuple):
    """Move by `step`, or by `jump` after each multiple of the order, where the step is blocked."""

    start: tuple[int, int]
    step: Offset
    jump: Offset


# Each for an order.
WALKS: dict[str, Callable[[int], Walk]] = {
    "siamese": lambda n: Walk((0, n // 2), step=(-1, 1), jump=(1, 0)),
    "siamese-nw": lambda n: Walk((0, n // 2), step=(-1, -1), jump=(1, 0)),
    "siamese-side": lambda n: Walk((n // 2, 0), step=(-1, -1), jump=(0, 1)),
    "two-up": lambda n: Walk((n // 2 - 1, n // 2), step=(-1, 1), jump=(-2, 0)),
    "knight": lambda n: Walk((n // 2, n // 2 + 1), step=(-2, 1), jump=(0, 2)),
}


def walked(name: str, order: int) -> Array:
    # Each earlier run took n - 1 steps, which on a wrapped board is one step back, and a jump.
    runs, steps = coordinates(order)
    rows, columns = (
        (start + (steps - runs) * step + runs * jump) % order
        for start, step, jump in zip(*WALKS[name](order), strict=True)
    )
    square = np.empty((order, order), dtype=np.int64)
    square[rows, columns] = counting(order)
    return square


METHODS = tuple(Method(name, ODD, partial(walked, name)) for name in WALKS)
