"""The way for each arrow of a hint: the calmest curve that misses numbers and the other arrows.

Lengths are in pixels, and points are complex numbers.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

import pygame

from game.model.geometry import Rect

Curve = tuple[complex, ...]

# What a pixel of an arrow costs where it lies on each of these.
NOTE, ARROW, NUMBER, MARKED_NOTE = 2, 9, 14, 40
_OFF_THE_BOARD = 6
_BOWING = 1.1  # for each pixel by which a curve is deeper or flatter than looks best
_TOO_SHORT = 30  # for each pixel that it lacks to be seen as an arrow

_BOWS = [way * share / 8 for share in (1, 2, 3, 4, 5, 6, 8, 10, 13) for way in (1, -1)]  # in cells
_LEANS = -1, -0.5, 0.5, 1


class Obstacle(NamedTuple):
    rect: Rect
    cost: int


class _Shape(NamedTuple):
    bow: float  # how far its middle lies from the straight line
    flatness: float  # 2 is an arc; more keeps it beside the line for longer, as between two rows
    lean: float = 0  # moves the bow towards one end


def find_curves(
    ends: Sequence[tuple[Rect, Rect]], obstacles: Iterable[Obstacle], board: Rect, pitch: float
) -> list[Curve]:
    """Each from the edge of one box to that of another. Later arrows give way to earlier ones."""
    costs = pygame.Surface((ceil(board.right + pitch), ceil(board.bottom + pitch)), depth=8)
    costs.fill(_OFF_THE_BOARD)
    costs.fill(0, board.inset(-pitch / 8))
    for rect, cost in sorted(obstacles, key=lambda obstacle: obstacle.cost):
        costs.fill(cost, rect)
    curves = []
    for start, end in ends:
        curves.append(_best(costs, start, end, pitch))
        points = [(point.real, point.imag) for point in curves[-1]]
        pygame.draw.lines(costs, ARROW, False, points, max(5, round(pitch / 7)))
    return curves


def length_of(curve: Curve) -> float:
    return sum(abs(after - before) for before, after in pairwise(curve))


def _best(costs: pygame.Surface, start: Rect, end: Rect, pitch: float) -> Curve:
    span = abs(complex(*end.centre) - complex(*start.centre))
    ideal, area = min(span * 0.14, pitch * 0.5), costs.get_rect()

    def cost(shape: _Shape) -> float:
        curve = _curve(start, end, shape, max(2, pitch / 14))
        length, points = length_of(curve), [(int(p.real), int(p.imag)) for p in curve]
        under = (costs.get_at_mapped(p) if area.collidepoint(p) else MARKED_NOTE for p in points)
        return (
            sum(under) * length / len(curve)
            + abs(abs(shape.bow) - ideal) * _BOWING
            + (abs(shape.lean) + (shape.flatness > 2)) * pitch / 4
            + max(0, 9 + pitch / 7 - length) * _TOO_SHORT
        )

    bows = [bow * pitch for bow in _BOWS if abs(bow) * pitch <= max(span * 0.4, pitch * 0.55)]
    flatnesses = (2, span / pitch * 1.6) if span > 2 * pitch else (2,)
    plain = sorted((_Shape(*each) for each in product(bows, flatnesses)), key=cost)[:3]
    leaning = [shape._replace(lean=lean) for shape in plain for lean in _LEANS]
    return _curve(start, end, min((plain[0], *leaning), key=cost), 1.5)


def _curve(start: Rect, end: Rect, shape: _Shape, step: float) -> Curve:
    """With points about `step` apart."""
    first, last = complex(*start.centre), complex(*end.centre)
    span = last - first
    aside, count = span / abs(span) * 1j * shape.bow, ceil((abs(span) + 2 * abs(shape.bow)) / step)
    points = [
        first + span * (along + 1) / 2 + aside * (1 + shape.lean * along) * rise
        for along in (2 * index / count - 1 for index in range(count + 1))
        for rise in [1 - abs(along) ** shape.flatness]
    ]
    outside = tuple(
        point for point in points if not _is_in(start, point) and not _is_in(end, point)
    )
    return outside if len(outside) > 1 else tuple(points[count // 2 : count // 2 + 2])


def _is_in(box: Rect, point: complex) -> bool:
    """The oval that fills it."""
    x, y = (point.real - box.x) / box.width - 0.5, (point.imag - box.y) / box.height - 0.5
    return x * x + y * y < 0.25
