"""Signs in text: cells on every other line, with the signs between them; or an Unequal ID."""

import re

from game.formats.grid_text.lines import bare, end_comment, game_id, normalised
from game.formats.grid_text.table import (
    Row,
    Stated,
    Table,
    TextLine,
    at_line,
    read_field,
    refusal,
    table_on,
)
from game.kinds.fields.signs import CELL, DOWN, LEFT, RIGHT, SIGNS, UP, Signs, checked, drawn
from game.kinds.kind import LARGEST_TO_SOLVE
from game.model.grid import to_rows
from game.model.message import quoted, say
from game.model.puzzle import Puzzle
from game.model.regions import neighbours
from game.model.signs import Sign

_LONGEST_LINE = 8 * LARGEST_TO_SOLVE
_LINE = re.compile("^.*", re.MULTILINE)
_ANY_SIGN = re.compile(f"[{LEFT}{RIGHT}{UP}{DOWN}]")
_ROW = re.compile(f"[ {LEFT}{RIGHT}]*+(?:(?:{CELL})[ {LEFT}{RIGHT}]*+){{2,}}+")
_BETWEEN_ROWS = re.compile(f"[ {UP}{DOWN}]*+")
_UNEQUAL_ID = game_id(r"(?P<cells>(?:\d\d?[URDL]{0,4}(?:,|%2C)){8,}+(?:\d\d?[URDL]{0,4})?)")


def write(puzzle: Puzzle, grid: str) -> str:
    """It keeps the comment beside a row, but not a terminal's colours."""
    if "\t" in grid:
        return _for_a_spreadsheet(puzzle, grid)
    rows = normalised(grid).splitlines()
    lines = drawn(SIGNS.of(puzzle.rules) or (), [bare(row).split() for row in rows])
    for index, comment in enumerate(map(end_comment, rows)):
        lines[2 * index] += comment and f"  #{comment}"
    return "\n".join(lines)


def _for_a_spreadsheet(puzzle: Puzzle, grid: str) -> str:
    """The signs have rows and columns of their own."""
    size, words = puzzle.rules.size, iter(grid.split())
    lines = drawn(SIGNS.of(puzzle.rules) or (), to_rows("." * size**2, size))
    marks = (line.ljust(4 * size - 3)[::2] for line in lines)
    return "\n".join(
        "\t".join(next(words) if m == "." else m.strip() for m in row) for row in marks
    )


def read(text: str, start: int, line: int, is_named: bool = False) -> tuple[Table, int] | None:
    if unequal := _UNEQUAL_ID.match(text, start):
        return _from_unequal(unequal, line), unequal.end()
    if not (is_named or _ANY_SIGN.search(text, start, start + _LONGEST_LINE * 16)):
        return None
    lines, end = _drawing(text, start, line)
    drawing = "\n".join(each.text for each in lines)
    rows = [Row(number, words) for number, each in lines if (words := re.findall(CELL, each))]
    is_spaced = is_named and len(lines) > len(rows)
    if len(rows) < 2 or not (is_spaced or _ANY_SIGN.search(drawing)):
        return None
    size = len(rows[0].words)
    if odd := next((row for row in rows if len(row.words) != size), None):
        raise refusal(odd.line, say("formats.grid.ragged", count=len(odd.words), width=size))
    if len(rows) < size:
        beyond = text[end : end + _LONGEST_LINE].strip().partition("\n")[0]
        if _ANY_SIGN.search(beyond):
            raise refusal(lines[-1].number + 1, say("signs.text.line", text=quoted(beyond, 40)))
        raise refusal(rows[-1].line, say("signs.text.short", rows=len(rows), size=size))
    return _table(rows, read_field(SIGNS, drawing, line)), end


def _drawing(text: str, start: int, first: int) -> tuple[list[TextLine], int]:
    """Its lines, up to the one after as many rows as the first has cells, and where they end."""
    lines: list[TextLine] = []
    end, rows, size, is_packed = start, 0, 0, False
    for number, match in enumerate(_LINE.finditer(text, start), first):
        each = _aligned(match[0][: _LONGEST_LINE + 1])
        follows_row = bool(lines) and _ROW.fullmatch(lines[-1].text) is not None
        if len(each) > _LONGEST_LINE or len(lines) > 2 * LARGEST_TO_SOLVE:
            break
        if _ROW.fullmatch(each) and (not rows or rows < size):
            rows, size = rows + 1, size or len(re.findall(CELL, each))
            is_packed |= follows_row
        elif not _BETWEEN_ROWS.fullmatch(each):
            break
        elif not each.strip() and (is_packed or not follows_row or rows == size):
            break  # where rows touch, an empty line ends the grid
        lines.append(TextLine(number, each))
        end = match.end()
    return lines, end


def _aligned(line: str) -> str:
    """With spaces for brackets round cells, and for what parts the columns of a spreadsheet."""
    fields = re.split("[\t,;]", bare(re.sub(r"[\[\]]", " ", line.replace("[ ]", " . "))))
    return "".join(field.strip(' "').ljust(4) for field in fields) if fields[1:] else fields[0]


def _from_unequal(unequal: re.Match[str], line: int) -> Table:
    """After each cell's number come the sides on which its neighbour is less."""
    size = int(unequal["size"])
    cells = re.findall(r"(\d+)([URDL]*)", unequal["cells"].replace("%2C", ","))
    steps = {"U": -size, "R": 1, "D": size, "L": -1}
    pairs = [(cell + steps[side], cell) for cell, (_, sides) in enumerate(cells) for side in sides]
    if len(cells) != size**2 or any(less not in neighbours(size)[cell] for less, cell in pairs):
        raise refusal(line, say("signs.text.unequal", cells=size**2))
    with at_line(line):
        signs = checked(map(Sign, pairs), size)
    return _table(table_on(line, [word for word, _ in cells]).rows, signs)


def _table(rows: list[Row], signs: Signs) -> Table:
    """With no sign to show its kind, it has to be named."""
    return Table(rows, stated=Stated.of(kind=None if signs else "signs", signs=signs))
