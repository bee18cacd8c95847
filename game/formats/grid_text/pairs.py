"""Euler squares, whose cells are a colour's letter and a number: `b3`, `b.`, `.3` or `.`.

Books have a Greek letter for the number, `Bδ`, or a digit for the colour, `23`.
"""

import re
from typing import Any

from game.formats.grid_text.table import Row, Stated, Table, at_line, refusal, table_on
from game.formats.grid_text.words import GREEK, greek_pair_in, is_blank
from game.kinds.euler import EULER
from game.model.grid import Value
from game.model.message import quoted, say
from game.model.pieces import NUMBER
from game.model.puzzle import Puzzle

_CELL = re.compile(r"(?:([a-z])|[._?])?(?:([1-9][0-9]?)|[._?])?", re.IGNORECASE)
# Unless the kind is told, a cell shows both of its halves, so that no other grid passes for one.
_WHOLE_CELL = re.compile(r"[a-l._?](?:[1-9][0-2]?|[._?])|[._?]", re.IGNORECASE)
_LINE = re.compile(r"([^\n#]{1,200}+)(?:#[^\n]*+)?(?:\n|\Z)")
_WORD = re.compile(r"[^\s,;|]+")
_MOST_ROWS = 40
_STATED = Stated(EULER.name)


def read(text: str, start: int, line: int, kind: str | None) -> tuple[Table, int] | None:
    """The Euler square that begins at `start`, if one does, and the position after it.

    One with nothing but lone letters and digits is left to the general reader.
    """
    is_cell = (_CELL if kind else _WHOLE_CELL).fullmatch
    rows: list[Row] = []
    while kind in (None, EULER.name) and len(rows) < _MOST_ROWS:
        match = _LINE.match(text, start)
        if not (match and (words := _WORD.findall(match[1]))):
            break
        words = [_from_greek(word) for word in words]
        if not all(map(is_cell, words)):
            break
        rows.append(Row(line + len(rows), words))
        start = match.end()
    sign = r"[a-zA-Z].|[._?]\d" if kind else r"[a-l].|[A-L]\d"
    if not any(re.match(sign, word) for row in rows for word in row.words):
        return None
    uneven = next((row for row in rows if len(row.words) != len(rows)), None)
    if kind is None:
        return None if uneven or len(rows) == 1 else (Table(rows, stated=_STATED), start)
    if uneven:
        cause = say("formats.grid.not_square", rows=len(rows), count=len(uneven.words))
        raise refusal(uneven.line, cause)
    return Table(rows), start


def from_lists(rows: list[Any], line: int) -> Table | None:
    """From rows of `[colour, number]`, as JSON has them."""
    if len(rows) == 2 or not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return None
    cells = [cell for row in rows for cell in row]
    if not all(isinstance(cell, list) and len(cell) == 2 for cell in cells):
        return None
    halves = (str(half) for cell in cells for half in cell)
    if not all(is_blank(half) or re.fullmatch("[1-9][0-9]?", half) for half in halves):
        return None

    def word(colour: str, number: str) -> str:
        letter = "." if is_blank(colour) else chr(ord("a") + int(colour) - 1)
        return letter + ("." if is_blank(number) else number)

    return table_on(line, [word(*map(str, cell)) for cell in cells], stated=_STATED)


def is_of_pairs(table: Table) -> bool:
    if table.stated.kind or table.size > len(GREEK):
        return table.stated.kind == EULER.name
    return any(map(greek_pair_in, table.words))


def to_puzzle(table: Table) -> Puzzle:
    size = table.size
    with at_line(table.line):
        rules = EULER.rules(size, table.stated.numbers)
    if table.stated.sum is not None or table.stated.box:
        raise refusal(table.line, say("pairs.text.only_lines"))
    colours: list[Value | None] = []
    numbers: list[Value | None] = []
    for spot, word in enumerate(table.words):
        match = _CELL.fullmatch(_as_letter_and_number(word, size).lower())
        letter, digits = match.groups("") if match else ("", "")
        colour, number = ord(letter) - ord("a") + 1 if letter else 0, int(digits or 0)
        if match is None or not (0 <= colour <= size and number <= size):
            last = rules.pieces.write(size)
            cause = say("pairs.text.no_such_pair", word=quoted(word), letter=last, size=size)
            raise refusal(table.line_of(spot), cause)
        colours.append(colour or None)
        numbers.append(number * NUMBER or None)
    return Puzzle(EULER.name, rules, (*colours, *numbers))


def _as_letter_and_number(word: str, size: int) -> str:
    if size <= 9 and re.fullmatch("[1-9]{2}", word):
        return chr(ord("a") + int(word[0]) - 1) + word[1]
    return "" if is_blank(word) or word == "0" else _from_greek(word)


def _from_greek(word: str) -> str:
    pair = greek_pair_in(word)
    return f"{pair[0]}{GREEK.find(pair[1]) + 1 or '.'}" if pair else word
