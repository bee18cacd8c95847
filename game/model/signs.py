"""Signs: of two neighbours, one is less than the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from game.model.constraint import Constraint, Masks
from game.model.figures import Figure, Polyline
from game.model.geometry import BoardGeometry, Insets
from game.model.grid import Grid, Square, order_of
from game.model.message import At, Message, say
from game.model.regions import inner_sides

ROOM_FOR_SIGNS = Insets(between=0.3)
# As shares of the gap: from a sign's middle to its tip, and sideways to the end of each arm.
_REACH, _SPREAD, _STROKE = 0.19, 0.3, 0.125


@dataclass(frozen=True)
class Sign(Constraint):
    """Its cells are the lesser and then the greater."""

    def narrow(self, masks: Masks) -> Masks:
        lesser, greater = masks
        below_the_most = (1 << greater.bit_length()) - 1 >> 1
        above_the_least = -(lesser & -lesser) << 1
        return lesser & below_the_most, greater & above_the_least

    def name(self, size: int) -> Message:
        lesser, greater = (At(cell, size) for cell in self.cells)
        return say("signs.name", lesser=lesser, greater=greater)

    def why_unmet(self, grid: Grid, masks: Masks) -> Message:
        lesser, greater = (At(cell, order_of(grid)) for cell in self.cells)
        low, high = (int(grid[cell] or 0) for cell in self.cells)
        if low and high:
            return say("signs.unmet.full", lesser=lesser, greater=greater, low=low, high=high)
        if low:
            return say("signs.unmet.greater", cell=greater, other=lesser, number=low)
        if high:
            return say("signs.unmet.less", cell=lesser, other=greater, number=high)
        return say("signs.unmet.empty", lesser=lesser, greater=greater)

    def figures(self, at: BoardGeometry) -> Iterator[Figure]:
        lesser, greater = (at.cell(cell).centre for cell in self.cells)
        x, y = at.bounds(self.cells).centre
        scale = at.gap / dist(lesser, greater)
        across, down = (scale * (end - start) for start, end in zip(lesser, greater, strict=True))
        corners = (_REACH, -_SPREAD), (-_REACH, 0), (_REACH, _SPREAD)
        points = (
            (x + on * across + off * down, y + on * down + off * across) for on, off in corners
        )
        yield Polyline(tuple(points), at.gap * _STROKE, "text")


def true_of(square: Square) -> list[Sign]:
    """A sign between every two neighbours."""
    sides = inner_sides(order_of(square))
    return [Sign((a, b) if square[a] < square[b] else (b, a)) for a, b in sides]
