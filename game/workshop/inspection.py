"""For a square on screen: the cells that show or break each property, and its digit layers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from math import isqrt
from typing import NamedTuple

from game.model.grid import Cell, WholeSquare, to_rows
from game.model.message import Message, say
from game.model.units import diagonals, rows_and_columns
from game.workshop.properties import exact, intended_sum, is_latin, properties


class CellGroup(NamedTuple):
    """Cells to light up together: a line, a pair, a block, or the places of one number."""

    cells: tuple[Cell, ...]
    total: int
    fits: bool


class Evidence(NamedTuple):
    """`name` is a field of `Properties`. Where it does not hold, some group does not fit."""

    name: str
    holds: bool
    groups: tuple[CellGroup, ...]

    @property
    def title(self) -> Message:
        return say(f"squares.property.{self.name}.title")

    @property
    def meaning(self) -> Message:
        return say(f"squares.property.{self.name}.meaning")

    @property
    def breaking(self) -> tuple[CellGroup, ...]:
        return tuple(group for group in self.groups if not group.fits)


class Layer(NamedTuple):
    """One base-n digit of every number, as colours from 1 to n."""

    colours: WholeSquare
    latin: bool


def inspect(square: WholeSquare) -> dict[str, Evidence]:
    """The evidence for every property of a magic square.

    One that builds on another (all but normal build on magic) lists its own groups, and
    after them whatever breaks the other.
    """
    size = isqrt(len(square))
    verdicts = properties(to_rows(square, size))._asdict()
    line_sum = intended_sum(to_rows(square, size))
    lines = (unit.cells for unit in rows_and_columns(size) + diagonals(size))
    magic = _summed(square, lines, lambda total: total == line_sum)
    normal = _numbers(square)
    pair = len(square) + 1
    not_magic = [group for group in magic if not group.fits]
    not_normal = [group for group in normal if not group.fits]
    groups = {
        "magic": magic,
        "normal": normal,
        "associative": _opposite_pairs(square) + not_magic,
        "pandiagonal": _summed(square, _wrapped_diagonals(size), lambda total: total == line_sum)
        + [group for group in magic[: 2 * size] if not group.fits],
        "most_perfect": _summed(square, _blocks(size), lambda total: total == 2 * pair)
        + _summed(square, _half_diagonal_pairs(size), lambda total: total == pair and size % 4 == 0)
        + not_magic
        + not_normal,
    }
    return {name: Evidence(name, verdicts[name], tuple(found)) for name, found in groups.items()}


def digit_layers(square: WholeSquare) -> tuple[Layer, Layer] | None:
    """The high and the low digit of each number, counted from the smallest.

    None where the numbers are too far apart for two digits.
    """
    size, smallest = isqrt(len(square)), min(square)
    if max(square) - smallest >= len(square):
        return None
    high = tuple((value - smallest) // size + 1 for value in square)
    low = tuple((value - smallest) % size + 1 for value in square)
    return _layer(high, size), _layer(low, size)


def _layer(colours: WholeSquare, size: int) -> Layer:
    return Layer(colours, is_latin(exact(to_rows(colours, size))))


def _summed(
    square: WholeSquare, groups: Iterable[tuple[Cell, ...]], fits: Callable[[int], bool]
) -> list[CellGroup]:
    totals = ((cells, sum(square[cell] for cell in cells)) for cells in groups)
    return [CellGroup(cells, total, fits(total)) for cells, total in totals]


def _numbers(square: WholeSquare) -> list[CellGroup]:
    """One group for each different number, in rising order; its `total` is that number."""
    places = defaultdict(list)
    for cell, value in enumerate(square):
        places[value].append(cell)
    return [
        CellGroup(tuple(cells), value, len(cells) == 1 and 1 <= value <= len(square))
        for value, cells in sorted(places.items())
    ]


def _opposite_pairs(square: WholeSquare) -> list[CellGroup]:
    """The centre of an odd square pairs with itself."""
    last = len(square) - 1
    pairs = [(cell, last - cell) for cell in range(last // 2 + 1)]
    usual, _ = Counter(square[a] + square[b] for a, b in pairs).most_common(1)[0]
    return _summed(square, pairs, lambda total: total == usual)


def _wrapped_diagonals(size: int) -> list[tuple[Cell, ...]]:
    """Each slope in turn, by where they start in the top row."""
    lines = sorted(diagonals(size, wrapped=True), key=lambda u: (u.shape != "diagonal", u.cells))
    return [unit.cells for unit in lines]


def _blocks(size: int) -> list[tuple[Cell, ...]]:
    corners = ((0, 0), (0, 1), (1, 0), (1, 1))
    return [tuple(_moved(cell, *by, size) for by in corners) for cell in range(size * size)]


def _half_diagonal_pairs(size: int) -> list[tuple[Cell, ...]]:
    half = size // 2
    return [(cell, _moved(cell, half, half, size)) for cell in range(max(1, half) * size)]


def _moved(cell: Cell, down: int, right: int, size: int) -> Cell:
    row, column = divmod(cell, size)
    return (row + down) % size * size + (column + right) % size
