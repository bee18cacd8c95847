"""Orders 4m + 2: four Siamese squares, with some cells swapped between top and bottom."""

from functools import partial

import numpy as np

from game.workshop.constructions.method import SINGLY_EVEN, Array, Mask, Method
from game.workshop.constructions.walks import walked


def quadrants(order: int) -> Array:
    """The square before any swap: its columns are already right."""
    small = walked("siamese", order // 2)
    quarter = small.size
    return np.block([[small, small + 2 * quarter], [small + 3 * quarter, small + quarter]])


def edge_swaps(order: int) -> Mask:
    middle = order // 4
    return _swaps(order, middle_row_from=1, right_from=order - middle + 1)


def centre_run_swaps(order: int) -> Mask:
    return _swaps(order, middle_row_from=order // 4, right_from=order // 2 + 2)


SWAPS = {"strachey": edge_swaps, "strachey-centre-run": centre_run_swaps}


def swapped(name: str, order: int) -> Array:
    """Swap each marked cell of the top half with the cell half a square below it."""
    marked, (top, bottom) = SWAPS[name](order), np.split(quadrants(order), 2)
    return np.vstack((np.where(marked, bottom, top), np.where(marked, top, bottom)))


def _swaps(order: int, middle_row_from: int, right_from: int) -> Mask:
    """In each row of the top half, m cells on the left and m - 1 on the right."""
    m = order // 4
    marked = np.zeros((order // 2, order), dtype=np.bool_)
    marked[:, :m] = True
    marked[m] = False
    marked[m, middle_row_from : middle_row_from + m] = True
    marked[:, right_from : right_from + m - 1] = True
    return marked


METHODS = tuple(Method(name, SINGLY_EVEN, partial(swapped, name)) for name in SWAPS)
