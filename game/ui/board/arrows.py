"""A hint's links as curved arrows: solid if strong, dashed if weak, and double in a what-if."""

import cmath
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.geometry import Rect
from game.model.palette import mix, svg_colour
from game.ui.board.curves import MARKED_NOTE, NOTE, NUMBER, Curve, Obstacle, find_curves, length_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import Theme

_BEHIND = 0.16  # the opacity of an arrow where it could not miss a number or a note


class Arrow(NamedTuple):
    start: Rect
    end: Rect
    sort: str
    is_told: bool  # on an earlier page


def arrows_sprite(
    arrows: Sequence[Arrow],
    obstacles: Sequence[Obstacle],
    board: Rect,
    pitch: float,
    theme: Theme,
) -> Surface:
    """In pixels; the board lies in its middle."""
    width = min(pitch * 0.06, 1.2 + pitch * 0.018)
    roomy = [Obstacle(rect.inset(-width), cost) for rect, cost in obstacles]
    ends = [(start.inset(-width / 2), end.inset(-width)) for start, end, *_ in arrows]
    numbers = [pygame.Rect(rect) for rect, cost in obstacles if cost in (NOTE, NUMBER, MARKED_NOTE)]
    body = "".join(
        _arrow(curve, sort, width, theme, numbers, is_told)
        for curve, (*_, sort, is_told) in zip(
            find_curves(ends, roomy, board, pitch), arrows, strict=True
        )
    )
    return sprites.from_svg(body, round(board.right + board.x), round(board.bottom + board.y))


def draw_sample(canvas: Canvas, rect: Rect, sort: str) -> None:
    """For a key."""
    canvas.stamp(_sample(canvas.px(rect.width), sort, 2 * canvas.scale, canvas.theme), rect.centre)


@sprites.kept
def _sample(length: int, sort: str, width: float, theme: Theme) -> Surface:
    height = 2 * round(3 * width)
    line = tuple(complex(x, height / 2) for x in range(1, length))
    return sprites.from_svg(_arrow(line, sort, width, theme, []), length, height)


def _arrow(
    curve: Curve,
    sort: str,
    width: float,
    theme: Theme,
    numbers: list[pygame.Rect],
    is_told: bool = False,
) -> str:
    """On a rim of the card's colour, which sets it off from a tile or from another arrow."""
    tip, barb = curve[-1], min(width * 3.8, max(width * 2.4, length_of(curve) * 0.45))
    shaft = [point for point in curve if abs(point - tip) >= barb * 0.8] or [curve[0]]
    back = (shaft[-1] - tip) / abs(shaft[-1] - tip) * barb
    head = _path([tip, tip + back * (1 + 0.48j), tip + back * (1 - 0.48j)]) + "z"
    ink, rim = (
        svg_colour(mix(theme.accent, theme.card, 0.55 if is_told else 0)),
        svg_colour(theme.card),
    )
    dashes = f'stroke-dasharray="{width * 2.2:.1f} {width * 1.7:.1f}"' if sort == "weak" else ""
    under = f'fill="none" stroke="{rim}" stroke-width="{width + 2}" stroke-linejoin="round"'
    over = (
        f'fill="none" stroke="{ink}" stroke-width="{width * 0.55 if sort == "forces" else width}"'
    )
    body, joint = f'<path d="{head}" {under} opacity="0.8"/>', shaft[:1]
    for is_behind, points in groupby(
        shaft, lambda point: pygame.Rect(point.real, point.imag, 1, 1).collidelist(numbers) >= 0
    ):
        stretch = [*joint, *points]
        joint = stretch[-1:]
        if not is_behind:
            body += f'<path d="{_path(stretch)}" {under} opacity="0.8"/>'
        for line in _beside(stretch, width * 0.7) if sort == "forces" else [stretch]:
            opacity = _BEHIND if is_behind else 1
            body += f'<path d="{_path(line)}" {over} {dashes} opacity="{opacity}"/>'
    return f'{body}<path d="{head}" fill="{ink}"/>'


def _beside(points: list[complex], distance: float) -> list[list[complex]]:
    """A line on either side."""
    around = zip(points[:1] + points, points[1:] + points[-1:], strict=False)
    across = [cmath.rect(distance, cmath.phase(after - before)) * 1j for before, after in around]
    return [[p + way * by for p, by in zip(points, across, strict=True)] for way in (1, -1)]


def _path(points: Sequence[complex]) -> str:
    return "M" + "L".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)
