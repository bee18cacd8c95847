"""The way for each arrow of a hint: the calmest curve that misses numbers and the other arrows.

Lengths are in pixels, and points are complex numbers.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import atan, ceil, cos, sin
from typing import NamedTuple

import pygame

from game.model.geometry import Rect

Curve = tuple[complex, ...]

# What a pixel of an arrow costs where it lies on each of these.
BORDER, NOTE, ARROW, NUMBER, MARKED_NOTE = 2, 4, 9, 14, 40
_OFF_THE_BOARD = NUMBER  # where its labels stand
_BOWING = 1.1  # for each pixel by which a curve is deeper or flatter than looks best
_TOO_SHORT = 30  # for each pixel that it lacks to be seen as an arrow

_BOWS = [way * share / 8 for share in (1, 2, 3, 4, 5, 6, 8, 10, 13) for way in (1, -1)]  # in cells
_ROUND = 2
_LEANS = -0.7, -0.35, 0.35, 0.7


class Obstacle(NamedTuple):
    rect: Rect
    cost: int


class _Shape(NamedTuple):
    bow: float  # how far its middle lies from the straight line
    flatness: float  # past `_ROUND`, an arc, it hugs the line for longer, as between two rows
    lean: float = 0  # moves the bow towards one end


def find_curves(
    ends: Sequence[tuple[Rect, Rect]], obstacles: Iterable[Obstacle], board: Rect, pitch: float
) -> list[Curve]:
    """Each from the edge of one box to that of another. Later arrows give way to earlier ones."""
    costs = pygame.Surface((ceil(board.right + pitch), ceil(board.bottom + pitch)), depth=8)
    costs.fill(_OFF_THE_BOARD)
    costs.fill(0, board.inset(-pitch / 6))
    for rect, cost in sorted(obstacles, key=lambda obstacle: obstacle.cost):
        costs.fill(cost, rect)
    curves = []
    for start, end in ends:
        curves.append(_best(costs, start, end, pitch))
        points = [(point.real, point.imag) for point in curves[-1]]
        pygame.draw.lines(costs, ARROW, False, points, max(5, round(pitch / 7)))
        pygame.draw.circle(costs, NUMBER, points[-1], 3 + pitch / 7)  # its head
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
            + abs(abs(shape.bow) - ideal) * _BOWING * max(1, span / pitch / 3)
            + (abs(shape.lean) * 2 + (1 if shape.flatness > _ROUND else 0)) * pitch / 3
            + max(0, 10 + pitch * 0.45 - length) * _TOO_SHORT
        )

    deepest = max(span * 0.4, pitch * 0.55)
    bows = [bow * pitch for bow in _BOWS if abs(bow) * pitch <= deepest]
    is_in_line = min(abs(end.x - start.x), abs(end.y - start.y)) < 1.5 * pitch
    flatnesses = (_ROUND, span / pitch * 1.6) if is_in_line and span > 2 * pitch else (_ROUND,)
    rough = sorted((_Shape(*each) for each in product(bows, flatnesses)), key=cost)[:3]
    finer = [shape._replace(bow=shape.bow + way * pitch / 16) for shape in rough for way in (1, -1)]
    leaning = [shape._replace(lean=lean) for shape in rough for lean in _LEANS if span > pitch]
    return _curve(start, end, min((rough[0], *finer, *leaning), key=cost), 1.5)


def _curve(start: Rect, end: Rect, shape: _Shape, step: float) -> Curve:
    """With points about `step` apart."""
    first, last = complex(*start.centre), complex(*end.centre)
    middle, half = (first + last) / 2, (last - first) / 2
    bow = shape.bow / abs(half)
    count = ceil(2 * (abs(half) + abs(shape.bow)) / step)
    points = [
        middle + half * complex(point.real, point.imag * (1 + shape.lean * along))
        for along in (2 * index / count - 1 for index in range(count + 1))
        for point in [_point(along, bow, shape.flatness)]
    ]
    outside = tuple(p for p in points if not _is_in(start, p) and not _is_in(end, p))
    return outside if len(outside) > 1 else tuple(points[count // 2 : count // 2 + 2])


def _point(along: float, bow: float, flatness: float) -> complex:
    """Of a curve from -1 to 1. A deep arc is a loop, which joins two notes that touch."""
    if flatness > _ROUND:
        return complex(along, bow * (1 - abs(along) ** flatness))
    angle = 2 * atan(bow)
    return complex(sin(along * angle), cos(along * angle) - cos(angle)) / sin(angle)


def _is_in(box: Rect, point: complex) -> bool:
    """The oval that fills it."""
    x, y = (point.real - box.x) / box.width - 0.5, (point.imag - box.y) / box.height - 0.5
    return x * x + y * y < 0.25
