"""The glossary.

size    the order n: the number of rows, and of columns
cell    an index from 0 to n² - 1, in reading order
value   what a cell holds: a colour from 1 to n, or a magic square's number
grid    the value of every cell, with None for a blank (0 can be a value)
square  a grid with no blank
unit    a row, column, box or diagonal: cells that a rule speaks of together
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

Cell = int
Grid = tuple[int | None, ...]
Square = tuple[int, ...]
Placement = tuple[Cell, int]
Shape = Literal["row", "column", "box", "diagonal", "antidiagonal"]

_Item = TypeVar("_Item")


class Unit(NamedTuple):
    """The diagonal falls from the top left corner, the antidiagonal from the top right."""

    shape: Shape
    position: int
    cells: tuple[Cell, ...]


def rows_and_columns(size: int) -> tuple[Unit, ...]:
    rows = [Unit("row", i, tuple(range(i * size, (i + 1) * size))) for i in range(size)]
    columns = [Unit("column", j, tuple(range(j, size * size, size))) for j in range(size)]
    return (*rows, *columns)


def diagonals(size: int) -> tuple[Unit, ...]:
    return (
        Unit("diagonal", 0, tuple(i * size + i for i in range(size))),
        Unit("antidiagonal", 0, tuple(i * size + size - 1 - i for i in range(size))),
    )


def boxes(height: int, width: int) -> tuple[Unit, ...]:
    """The boxes of a square of order `height * width`, in reading order."""
    size = height * width
    corners = [i * size + j for i in range(0, size, height) for j in range(0, size, width)]
    offsets = [i * size + j for i in range(height) for j in range(width)]
    return tuple(
        Unit("box", position, tuple(corner + offset for offset in offsets))
        for position, corner in enumerate(corners)
    )


def to_rows(grid: Sequence[_Item], size: int) -> list[list[_Item]]:
    return [list(grid[start : start + size]) for start in range(0, size * size, size)]


def from_rows(rows: Iterable[Iterable[_Item]]) -> tuple[_Item, ...]:
    return tuple(value for row in rows for value in row)


def with_values(grid: Grid, values: Iterable[tuple[Cell, int | None]]) -> Grid:
    changed = list(grid)
    for cell, value in values:
        changed[cell] = value
    return tuple(changed)


def blanks(grid: Grid) -> list[Cell]:
    return [cell for cell, value in enumerate(grid) if value is None]


def distance(first: Cell, second: Cell, size: int) -> int:
    """How many presses of the arrow keys lie between two cells."""
    return abs(first // size - second // size) + abs(first % size - second % size)


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on, as in a spreadsheet."""
    repeats, letter = divmod(column, 26)
    return (column_name(repeats - 1) if repeats else "") + chr(ord("A") + letter)


def cell_name(cell: Cell, size: int) -> str:
    row, column = divmod(cell, size)
    return f"{column_name(column)}{row + 1}"
