"""A devil's square as an endless tiling, with a window that stops at every place on it."""

from collections.abc import Iterator
from math import isqrt

from game.model.grid import WholeSquare
from game.model.message import say
from game.workshop.films.frame import Frame, Panel, shot, sites_of

_SLIDES = {
    (0, 1): "workshop.tiling.right",
    (0, -1): "workshop.tiling.left",
    (1, 0): "workshop.tiling.down",
}


def tiling_film(square: WholeSquare) -> Iterator[Frame]:
    """The window goes to and fro, one cell at a time."""
    order = isqrt(len(square))
    total = sum(square[:order])

    def framed(top: int, left: int) -> Panel:
        values = {
            (i, j): square[(top + i) % order * order + (left + j) % order]
            for i, j in sites_of(order)
        }
        return Panel(order, values, line_sum=total, window=(top, left))

    here = 0, 0
    yield shot(say("workshop.tiling.start", total=total), framed(*here))
    for row, along in sites_of(order)[1:]:
        left = order - 1 - along if row % 2 else along
        key, here = _SLIDES[row - here[0], left - here[1]], (row, left)
        yield shot(say(key, total=total, corner=square[row * order + left]), framed(*here))
    yield shot(say("workshop.tiling.why", count=order**2, total=total), framed(*here))
