"""The glossary.

size    the order n: the number of rows, and of columns
cell    an index from 0 to n² - 1, in reading order
value   what a cell holds: a colour from 1 to n, or a magic square's number
grid    the value of every cell, with None for a blank (0 can be a value)
layer   n² cells. An Euler square has two: its colours, and then its numbers
spot    a place on the board, and its cell in the first layer; the cells that lie there are halves
square  a grid with no blank
unit    cells that a rule speaks of together: a line (row, column or diagonal) or a region (a
        sudoku's box, or a part of a jigsaw)
piece   a value as something to place: a clue is the puzzle's, and an entry the player's
deal    a puzzle with its one solution and its level
move    one change to a game, which Undo takes back
step    one deduction, with its explanation
ladder  a kind's techniques, simplest first; each is a rung
sample  to choose a full square at random (to draw is only ever to paint)
dig     to take clues out of a full square
rect    a rectangle on screen or on paper (a box is only ever a sudoku's)
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import isqrt
from typing import TypeVar

Cell = int
Value = int | Fraction  # a whole one is always an int
Grid = tuple[Value | None, ...]
Square = tuple[Value, ...]
Placement = tuple[Cell, Value]
Notes = Mapping[Cell, frozenset[Value]]  # what some blanks can still be; the others can be anything
# Colours are whole, and so are the numbers that the engine of sums works on.
WholeGrid = tuple[int | None, ...]
WholeSquare = tuple[int, ...]
WholePlacement = tuple[Cell, int]

_Item = TypeVar("_Item")
_Value = TypeVar("_Value", int, Value)


def to_rows(grid: Sequence[_Item], size: int) -> list[list[_Item]]:
    return [list(grid[start : start + size]) for start in range(0, size * size, size)]


def from_rows(rows: Iterable[Iterable[_Item]]) -> tuple[_Item, ...]:
    return tuple(value for row in rows for value in row)


def turns_and_mirrors(square: WholeSquare, size: int) -> list[WholeSquare]:
    """All eight, the square itself first."""
    images = []
    rows = to_rows(square, size)
    for _ in range(4):
        images += [from_rows(rows), from_rows(rows[::-1])]
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
    return images


def with_values(
    grid: Sequence[_Value | None], values: Iterable[tuple[Cell, _Value | None]]
) -> tuple[_Value | None, ...]:
    changed = list(grid)
    for cell, value in values:
        changed[cell] = value
    return tuple(changed)


def blanks(grid: Grid) -> list[Cell]:
    return [cell for cell, value in enumerate(grid) if value is None]


def order_of(grid: Grid) -> int:
    """Of one layer or two: twice a square number is never a square number."""
    size = isqrt(len(grid))
    return size if size**2 == len(grid) else isqrt(len(grid) // 2)


def spots(cells: Iterable[Cell], size: int) -> list[Cell]:
    """Each once, in reading order."""
    return sorted({cell % size**2 for cell in cells})


def distance(first: Cell, second: Cell, size: int) -> int:
    """How many presses of the arrow keys lie between two cells."""
    first, second = first % size**2, second % size**2
    return abs(first // size - second // size) + abs(first % size - second % size)


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on, as in a spreadsheet."""
    repeats, letter = divmod(column, 26)
    return (column_name(repeats - 1) if repeats else "") + chr(ord("A") + letter)


def cell_name(cell: Cell, size: int) -> str:
    row, column = divmod(cell % size**2, size)
    return f"{column_name(column)}{row + 1}"
