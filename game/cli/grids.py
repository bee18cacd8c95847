"""Grids as aligned lines. In colour they are still grid text, so they can be copied and read."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from game.cli.terminal import faint, filled
from game.formats.grid_text.writing import formula_words, write_grid
from game.model.grid import Cell, Grid, Value, cell_name, spots, to_rows
from game.model.palette import RGB
from game.model.rules import Rules


def grid_lines(rules: Rules, grid: Grid, colour: bool, lit: Collection[Cell] = ()) -> list[str]:
    """If any cells are `lit`, only those are coloured."""
    pieces, grid, lit = rules.pieces, rules.pieces.joined(grid), spots(lit, rules.size)
    if not colour or not rules.values:
        return write_grid(grid, rules.size, pieces.spell, formula_words(rules, grid)).splitlines()
    rows, width = to_rows(grid, rules.size), max(map(len, map(pieces.spell, rules.values)))
    return list(coloured_lines(rows, width, pieces.fill, rules.box, lit, pieces.spell))


def pointing_at(cells: Iterable[Cell], lines: Iterable[str], size: int) -> Iterator[str]:
    """A grid's lines, with a comment beside each row that names its share of the cells."""
    names: list[list[str]] = [[] for _ in range(size)]
    for cell in cells:
        names[cell // size].append(cell_name(cell, size))
    for line in lines:
        named = names.pop(0) if line else []  # an empty line parts two bands of boxes
        yield f"{line}  # <- {' '.join(named)}" if named else line


def coloured_lines(
    rows: Sequence[Sequence[Value | None]],
    width: int,
    fill: Callable[[Any], RGB],
    box: tuple[int, int] | None = None,
    lit: Collection[Cell] = (),
    write: Callable[[Value], str] = str,
) -> Iterator[str]:
    size = len(rows)
    box_height, box_width = box or (size, size)
    for i, row in enumerate(rows):
        if i and i % box_height == 0:
            yield ""
        line = []
        for j, value in enumerate(row):
            gap = "  " if j and j % box_width == 0 else ""
            text = f" {'.' if value is None else write(value):>{width}} "
            if value is None or (lit and i * size + j not in lit):
                line.append(gap + faint(text))
            else:
                line.append(gap + filled(text, fill(value)))
        yield "".join(line)
