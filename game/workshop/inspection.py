"""For a square on screen: the cells that show or break each property, and its digit layers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from game.model.grid import Cell, WholeSquare, to_rows
from game.model.message import Argument, Message, say
from game.model.units import diagonals, rows_and_columns
from game.workshop.properties import exact, intended_sum, is_latin, properties


class CellGroup(NamedTuple):
    """Cells to light up together: a line, a pair, a block, or the places of one number."""

    cells: tuple[Cell, ...]
    total: int
    fits: bool
    name: Argument | None = None  # of cells that are added up
    wanted: int = 0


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

    One that builds on another lists its own groups, and after them whatever breaks the other.
    """
    size = isqrt(len(square))
    verdicts = properties(to_rows(square, size))._asdict()
    line_sum, pair = int(intended_sum(to_rows(square, size))), len(square) + 1
    lines = rows_and_columns(size) + diagonals(size)
    magic = [_summed(square, line.cells, line, line_sum) for line in lines]
    normal = _numbers(square)
    not_magic = [group for group in magic if not group.fits]
    not_normal = [group for group in normal if not group.fits]
    not_straight = [group for group in magic[: 2 * size] if not group.fits]
    groups = {
        "magic": magic,
        "normal": normal,
        "associative": [*_opposite_pairs(square), *not_magic],
        "pandiagonal": [*_every_diagonal(square, line_sum), *not_straight],
        "most_perfect": [*_blocks_and_pairs(square, pair), *not_magic, *not_normal],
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


def _summed(square: WholeSquare, cells: tuple[Cell, ...], name: Argument, wanted: int) -> CellGroup:
    total = sum(square[cell] for cell in cells)
    return CellGroup(cells, total, total == wanted, name, wanted)


def _numbers(square: WholeSquare) -> list[CellGroup]:
    """One group for each different number, in rising order; its `total` is that number."""
    places = defaultdict(list)
    for cell, value in enumerate(square):
        places[value].append(cell)
    return [
        CellGroup(tuple(cells), value, len(cells) == 1 and 1 <= value <= len(square))
        for value, cells in sorted(places.items())
    ]


def _opposite_pairs(square: WholeSquare) -> Iterator[CellGroup]:
    """The centre of an odd square pairs with itself."""
    last = len(square) - 1
    pairs = [(cell, last - cell) for cell in range(last // 2 + 1)]
    usual, _ = Counter(square[a] + square[b] for a, b in pairs).most_common(1)[0]
    for a, b in pairs:
        name = say("workshop.group.centre" if a == b else "workshop.group.opposite")
        yield _summed(square, (a, b), name, usual)


def _every_diagonal(square: WholeSquare, line_sum: int) -> Iterator[CellGroup]:
    """Each slope in turn, by where they start in the top row."""
    lines = diagonals(isqrt(len(square)), wrapped=True)
    for line in sorted(lines, key=lambda line: (line.shape != "diagonal", line.cells)):
        name = say("workshop.group.wrapped") if line.is_wrapped else line
        yield _summed(square, line.cells, name, line_sum)


def _blocks_and_pairs(square: WholeSquare, pair: int) -> Iterator[CellGroup]:
    """Pairs half a diagonal apart can fit only where 4 divides the order."""
    size = isqrt(len(square))
    half, corners = size // 2, ((0, 0), (0, 1), (1, 0), (1, 1))

    def moved(cell: Cell, down: int, right: int) -> Cell:
        return (cell // size + down) % size * size + (cell + right) % size

    for cell in range(len(square)):
        block = tuple(moved(cell, *by) for by in corners)
        yield _summed(square, block, say("workshop.group.block"), 2 * pair)
    for cell in range(max(1, half) * size):
        ends = cell, moved(cell, half, half)
        group = _summed(square, ends, say("workshop.group.half_diagonal"), pair)
        yield group._replace(fits=False) if size % 4 else group
