"""A jigsaw's regions, given as the number of each cell's region, and what makes them right."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import cache
from math import isqrt

from game.model.geometry import Insets
from game.model.grid import Cell
from game.model.message import At, Message, say
from game.model.units import Unit

Regions = tuple[int, ...]  # from 1, in the order in which a reader meets them
LONGEST_TEXT = 8 * 32 * 32  # that can name the regions of the largest grid
ROOM_FOR_OUTLINES = Insets(between=0.15)


def numbered(labels: Sequence[Hashable]) -> Regions:
    numbers = {label: number for number, label in enumerate(dict.fromkeys(labels), start=1)}
    return tuple(numbers[label] for label in labels)


def labels_in(text: str) -> list[str]:
    """They stand apart, and are one or two characters long; or else are one, and run together."""
    words = re.findall(r"\w+", text[:LONGEST_TEXT])
    return words if all(len(word) <= 2 for word in words) else list("".join(words))


def units_from(labels: Sequence[Hashable]) -> tuple[Unit, ...]:
    """One for each label but None, whatever its cells are like."""
    return tuple(
        Unit("region", position, tuple(cell for cell, own in enumerate(labels) if own == label))
        for position, label in enumerate(dict.fromkeys(x for x in labels if x is not None))
    )


@cache
def neighbours(size: int) -> tuple[tuple[Cell, ...], ...]:
    """For each cell, those that share a side with it."""
    return tuple(
        tuple(
            r * size + c
            for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= r < size and 0 <= c < size
        )
        for row in range(size)
        for column in range(size)
    )


def reached_from(start: Cell, size: int, is_joined: Callable[[Cell, Cell], bool]) -> list[Cell]:
    """By steps from one cell to a neighbour that is joined to it."""
    beside, reached = neighbours(size), [start]
    for cell in reached:
        reached += [o for o in beside[cell] if is_joined(cell, o) and o not in reached]
    return reached


def cut_off(cells: Collection[Cell], size: int) -> set[Cell]:
    """Those that cannot be reached from the first without leaving the others."""
    return set(cells).difference(reached_from(min(cells), size, lambda _, other: other in cells))


def inner_sides(size: int) -> list[tuple[Cell, Cell]]:
    """Each pair of neighbours, in reading order."""
    return [(a, b) for a, beside in enumerate(neighbours(size)) for b in beside if a < b]


def enclosed_by(borders: Collection[tuple[Cell, Cell]], size: int) -> Regions:
    """The regions that lie between borders, each of which is one of the `inner_sides`."""
    first: dict[Cell, Cell] = {}
    for cell in range(size**2):
        if cell not in first:
            reached = reached_from(cell, size, lambda a, b: (min(a, b), max(a, b)) not in borders)
            first |= dict.fromkeys(reached, cell)
    return numbered([first[cell] for cell in range(size**2)])


def faults(labels: Sequence[Hashable]) -> Iterator[tuple[Message, Collection[Cell]]]:
    """Why these are not n connected regions of n cells each, with the cells to look at."""
    size = isqrt(len(labels))
    if None in labels:
        yield say("terms.regions.unpainted", count=labels.count(None)), ()
    for unit in sorted(units_from(labels), key=lambda unit: -len(unit.cells)):
        count, first = len(unit.cells), At(unit.cells[0], size)
        if count > size or (count < size and None not in labels):
            yield (
                say("terms.regions.other_size", cell=first, count=count, size=size),
                unit.cells[:1],
            )
        if apart := cut_off(unit.cells, size):
            yield say("terms.regions.apart", cell=first, other=At(min(apart), size)), apart
