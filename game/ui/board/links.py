"""A hint's links on the board: where each arrow starts and ends, and what it has to miss."""

from collections.abc import Iterator, Mapping

import pygame
from pygame import Surface

from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Placement
from game.ui.board.arrows import Arrow, arrows_sprite
from game.ui.board.curves import ARROW, BORDER, MARKED_NOTE, NOTE, NUMBER, Obstacle
from game.ui.board.geometry import PixelGeometry
from game.ui.board.marked_notes import MarkedCell
from game.ui.board.notes import Values, inked_part, lay_out
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look

_MARGIN = 0.4  # of a cell, round the board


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
        Arrow(end(link.start), end(link.end), link.sort, turn < view.marks.links_told)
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
    arrows: tuple[Arrow, ...],
    marked: tuple[Rect, ...],
    grid: Grid,
    notes: tuple[tuple[Values, Rect], ...],
) -> Surface:
    x, y = _origin(scale, geometry)
    obstacles = [
        # An arrow that grazed a marked note would seem to end there.
        *(Obstacle(rect.inset(-rect.height / 4), ARROW) for rect in marked),
        *(Obstacle(_scaled(rect, scale), BORDER) for rect in _borders(geometry)),
        *(Obstacle(rect.inset(rect.height / 8), MARKED_NOTE) for rect in marked),
        *(Obstacle(_scaled(rect, scale), NUMBER) for rect in _numbers(geometry, grid)),
        *(Obstacle(rect, NOTE) for each in notes for rect in _notes(look, geometry, *each)),
    ]
    return arrows_sprite(
        [
            each._replace(start=each.start.moved(-x, -y), end=each.end.moved(-x, -y))
            for each in arrows
        ],
        [Obstacle(rect.moved(-x, -y), cost) for rect, cost in obstacles],
        _scaled(geometry.frame, scale).moved(-x, -y),
        geometry.pitch * scale,
        look.theme,
    )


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
