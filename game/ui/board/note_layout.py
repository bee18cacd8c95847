"""Where a cell's notes stand, in pixels from the corner of their room.

Each value has a place of its own, as on a telephone, while that leaves it large enough to read.
Otherwise those that are noted stand in rising order, as large as they can be.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt

import pygame

Size = tuple[int, int]


def tallest(room: Size) -> int:
    """So that no note is taken for an entry."""
    return room[0] // 4 + 6


@lru_cache(maxsize=32)
def own_places(room: Size, count: int) -> tuple[pygame.Rect, ...]:
    width, height = room
    if width > 1.8 * height:  # half of a cell
        across = count if count <= 4 else ceil(count / 2)
    else:
        across = 2 if count <= 4 else 3 if count <= 12 else ceil(sqrt(count))
    down = ceil(count / across)
    step_x = max(2, width // across)
    step_y = max(2, min(step_x, height // down))
    size = [min(step - 1 if step > 12 else step, tallest(room)) for step in (step_x, step_y)]
    left = (width - (across - 1) * step_x - size[0]) // 2
    top = (height - (down - 1) * step_y - size[1]) // 2
    return tuple(
        pygame.Rect((left + index % across * step_x, top + index // across * step_y), size)
        for index in range(count)
    )


def in_rows(room: Size, widths: Sequence[int], height: int) -> list[pygame.Rect] | None:
    """Places of one height for symbols of these widths, if they fit. Cells keep a gap too."""
    gap = max(4, height // 2)
    for across in range(ceil(sqrt(len(widths))), len(widths) + 1):
        rows = list(_rows(widths, across, room[0] + 1, gap))
        if len(rows) * height <= room[1] and max(widths) <= room[0]:
            break
    else:
        return None
    step_y = min(room[1] // len(rows), height + height // 6)
    top = (room[1] - (len(rows) - 1) * step_y - height) // 2
    usual_step = min(room[0] // max(map(len, rows)), max(widths) + 2 * gap)
    places = []
    for index, row in enumerate(rows):
        step = max(max(row) + gap, usual_step)
        left = (room[0] - len(row) * step) // 2
        places += [
            pygame.Rect(left + turn * step, top + index * step_y, step, height)
            for turn in range(len(row))
        ]
    return places


def _rows(widths: Sequence[int], across: int, room: int, gap: int) -> Iterator[list[int]]:
    """Each has equal places, and at most `across` of them."""
    row: list[int] = []
    for width in widths:
        if row and (len(row) == across or (len(row) + 1) * (max(*row, width) + gap) > room):
            yield row
            row = []
        row.append(width)
    yield row
