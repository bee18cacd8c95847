"""A hint's links as curved arrows: solid if strong, dashed if weak, and double in a what-if."""

import cmath
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Placement
from game.model.palette import mix, svg_colour
from game.ui.board import curves
from game.ui.board.curves import Curve, Obstacle
from game.ui.board.geometry import PixelGeometry
from game.ui.board.marked_notes import MarkedCell
from game.ui.board.notes import Values, inked_part, lay_out
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import Theme

_MARGIN = 0.4  # of a cell, round the board
_BEHIND = 0.16  # the opacity of an arrow where it could not miss a number or a note


class _Arrow(NamedTuple):
    start: Rect
    end: Rect
    sort: str
    is_told: bool  # on an earlier page


def trial_rect(geometry: PixelGeometry, cell: Cell) -> Rect:
    """Below any label."""
    half = geometry.half(cell)
    if label := geometry.labels.get(cell):
        half = half.cut_top(label.at[1] + label.size / 2 - half.y)[1].inset(geometry.side * 0.04)
    return half.centred(min(half.height, geometry.side * 0.74))


def draw_links(
    canvas: Canvas, geometry: PixelGeometry, view: BoardView, cells: Mapping[Cell, MarkedCell]
) -> None:
    assert view.marks

    def end(note: Placement) -> Rect:
        cell, value = note
        if cell in cells and value in cells[cell].places:
            return Rect(*cells[cell].places[value])
        return Rect(*canvas.to_pixels(trial_rect(geometry, cell)))

    every = (
        _Arrow(end(link.start), end(link.end), link.sort, turn < view.marks.links_told)
        for turn, link in enumerate(view.marks.links)
    )
    arrows = tuple(arrow for arrow in every if arrow.start != arrow.end)
    marked = [Rect(*place) for cell in cells.values() for place in cell.places.values()]
    marked += map(end, view.marks.trials)
    notes = tuple(
        (cells[cell].others, Rect(*cells[cell].room))
        if cell in cells
        else (values, Rect(*geometry.note_pixels(cell)))
        for cell, values in enumerate(view.notes)
        if values and view.grid[cell] is None
    )
    sprite = _sprite(canvas.look, canvas.scale, geometry, arrows, tuple(marked), view.grid, notes)
    canvas.surface.blit(sprite, _origin(canvas.scale, geometry))


def _origin(scale: float, geometry: PixelGeometry) -> tuple[int, int]:
    x, y, _, _ = geometry.frame.inset(-geometry.pitch * _MARGIN)
    return round(x * scale), round(y * scale)


@sprites.kept
def _sprite(
    look: Look,
    scale: float,
    geometry: PixelGeometry,
    arrows: tuple[_Arrow, ...],
    marked: tuple[Rect, ...],
    grid: Grid,
    notes: tuple[tuple[Values, Rect], ...],
) -> Surface:
    """The board lies in its middle. The rectangles are in the window's pixels."""
    (x, y), pitch = _origin(scale, geometry), geometry.pitch * scale
    board, width = (
        _scaled(geometry.frame, scale).moved(-x, -y),
        min(pitch * 0.06, 1.2 + pitch * 0.018),
    )
    symbols = [
        *((rect.inset(rect.height / 8), curves.MARKED_NOTE) for rect in marked),
        *((_scaled(rect, scale), curves.NUMBER) for rect in _numbers(geometry, grid)),
        *((rect, curves.NOTE) for each in notes for rect in _notes(look, geometry, *each)),
    ]
    others = [
        # An arrow that grazed a marked note would seem to end there.
        *((rect.inset(-rect.height / 4), curves.ARROW) for rect in marked),
        *((_scaled(rect, scale), curves.BORDER) for rect in _borders(geometry)),
    ]
    obstacles = [
        Obstacle(rect.moved(-x, -y).inset(-width), cost) for rect, cost in others + symbols
    ]
    ends = [
        (start.moved(-x, -y).inset(-width / 2), end.moved(-x, -y).inset(-width))
        for start, end, *_ in arrows
    ]
    ways = curves.find_curves(ends, obstacles, board, pitch)
    in_front = [pygame.Rect(rect.moved(-x, -y)) for rect, _ in symbols]
    body = "".join(
        _arrow(curve, arrow.sort, width, look.theme, in_front, arrow.is_told)
        for curve, arrow in zip(ways, arrows, strict=True)
    )
    return sprites.from_svg(body, round(board.right + board.x), round(board.bottom + board.y))


def _borders(geometry: PixelGeometry) -> Iterator[Rect]:
    """The heavy lines, on which an arrow would be lost."""
    size, frame = geometry.size, geometry.frame
    height, width = geometry.rules.box or (size, size)
    for column in range(0, size + 1, width):
        yield frame._replace(x=geometry.crossing(column, 0)[0], width=0)
    for row in range(0, size + 1, height):
        yield frame._replace(y=geometry.crossing(0, row)[1], height=0)


def _numbers(geometry: PixelGeometry, grid: Grid) -> Iterator[Rect]:
    """About the box of each one's digits, and of each label in a corner."""
    for text, (x, y), size, *_ in geometry.labels.values():
        yield Rect(x, y - size / 2, size * 0.62 * len(text), size)
    for cell, value in enumerate(grid):
        if value is not None:
            half, digits = geometry.half(cell), len(geometry.rules.pieces.write(value))
            height = 4 + half.height * 0.38
            yield half.centred(min(half.width * 0.8, height * 0.76 * digits), height)


def _notes(look: Look, geometry: PixelGeometry, values: Values, room: Rect) -> Iterator[Rect]:
    pieces, size = geometry.rules.pieces, pygame.Rect(room).size
    for value, place in lay_out(look, pieces, values, size).places.items():
        yield inked_part(look, pieces, value, place).moved(room.x, room.y)


def _scaled(rect: Rect, scale: float) -> Rect:
    return Rect(*(length * scale for length in rect))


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
    tip, barb = curve[-1], min(width * 3.8, max(width * 2.4, curves.length_of(curve) * 0.45))
    shaft = [point for point in curve if abs(point - tip) >= barb * 0.8] or [curve[0]]
    back = (shaft[-1] - tip) / abs(shaft[-1] - tip) * barb
    head = _path([tip, tip + back * (1 + 0.48j), tip + back * (1 - 0.48j)]) + "z"
    ink = svg_colour(mix(theme.accent, theme.card, 0.55 if is_told else 0))
    rim, stroke = svg_colour(theme.card), width * 0.55 if sort == "forces" else width
    dashes = f'stroke-dasharray="{width * 2.2:.1f} {width * 1.7:.1f}"' if sort == "weak" else ""
    under = f'fill="none" stroke="{rim}" stroke-width="{width + 2}" stroke-linejoin="round"'
    over = f'fill="none" stroke="{ink}" stroke-width="{stroke}"'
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
