"""Towers in text: clues round the grid, with or without a frame; or one of Simon Tatham's IDs."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.formats.grid_text.lines import COMMENT, HEAVY_BAR, SPLITTERS, bare, game_id
from game.formats.grid_text.regions import solo_words
from game.formats.grid_text.table import Row, Stated, Table, read_field, refusal, table_on
from game.formats.grid_text.words import are_colours, is_blank
from game.kinds.towers import EDGE_CLUES, ORDERS, by_side
from game.model.message import UserError, quoted, say
from game.model.puzzle import Puzzle

_MOST_LINES = 2 * ORDERS[-1] + 8
_LINE = re.compile(r"(.{0,200})(?:\n|\Z)")
_PROSE = re.compile(r"[^\W\d_]{3}|^ *+$")
_RULED = re.compile(r"\D*(?:--|==)\D*")
_FRAMED = re.compile(r" *+([^\s|]{0,2}) *+\|([^|]{3,}+)\| *+([^\s|]{0,2}) *+")
_ID = game_id(r"(?P<clues>(?:\d{0,2}+/){7,400}+\d{0,2}+)(?:(?:,|%2C)(?P<cells>\w{1,999}+))?")


class _Line(NamedTuple):
    number: int
    text: str
    end: int


class _Ring(NamedTuple):
    """The words of each side, in the order of `SIDES`, and of the rows within them."""

    sides: tuple[list[str], ...]
    rows: list[Row]
    end: int


def write(puzzle: Puzzle, grid: str) -> str:
    size = puzzle.rules.size
    sides = by_side(EDGE_CLUES.of(puzzle.rules) or (), size).values()
    top, bottom, left, right = ([str(count or ".") for count in side] for side in sides)
    rows = zip(left, grid.split("\n"), right, strict=True)
    if "\t" in grid:  # for a spreadsheet
        return "\n".join(map("\t".join, (["", *top, ""], *rows, ["", *bottom, ""])))
    rule = f"  +{'-' * (2 * size + 1)}+"
    above, below = (f"    {' '.join(side)}" for side in (top, bottom))
    return "\n".join([above, rule, *map(" | ".join, rows), rule, below])


def read(text: str, start: int, line: int) -> tuple[Table, int] | None:
    if match := _ID.match(text, start):
        return _from_id(match, line), match.end()
    lines = list(islice(_lines(text, start, line), _MOST_LINES))
    ring = _framed(lines) or _unframed([each for each in lines if not _RULED.fullmatch(each.text)])
    if not ring:
        return None
    clues = ("" if is_blank(word) else word for side in ring.sides for word in side)
    views = read_field(EDGE_CLUES, "/".join(clues), line)
    first, *middle, last = ring.rows
    bottom = line + text.count("\n", start, ring.end)
    rows = [first._replace(line=line), *middle, last._replace(line=bottom)]
    return Table(rows, stated=Stated.of(towers=views)), ring.end


def _lines(text: str, start: int, number: int) -> Iterator[_Line]:
    """As far as an empty line or some words."""
    while (match := _LINE.match(text, start)) and not COMMENT.match(match[1]):
        if _PROSE.search(words := bare(match[1]).replace(HEAVY_BAR, "|")):
            return
        yield _Line(number, words, match.end(1))
        start, number = match.end(), number + 1


def _words(text: str, offset: int = 0) -> dict[int, str]:
    """By where each begins. In a lone word, each character is one."""
    word = r"[^\s,;|+]+" if len(re.findall(r"[^\s,;|+]+", text)) > 1 else r"[^\s,;|+]"
    return {offset + match.start(): match[0] for match in re.finditer(word, text)}


def _framed(block: list[_Line]) -> _Ring | None:
    """Each row lies between two bars. Any clue may be left out, and so may a whole side."""
    lines = [line for line in block if not _RULED.fullmatch(line.text)]
    rows = {i: match for i, line in enumerate(lines) if (match := _FRAMED.fullmatch(line.text))}
    if len(rows) < 2 or min(rows) > 1:
        return None
    if 2 * sum(_are_cells(match[2], len(rows)) for match in rows.values()) <= len(rows):
        return None
    cells = [_words(match[2], match.start(2)) for match in rows.values()]
    size, last = len(cells[0]), max(rows)
    ends = lines[: min(rows)], lines[last + 1 : last + 2]
    top, bottom = (_words(end[0].text) if end else {} for end in ends)
    left, right = ([match[side] for match in rows.values()] for side in (1, 3))
    sides = [*top.values()], [*bottom.values()], left, right
    is_mirrored = left == right[::-1] != right and set(left) == {"1", "2"}  # as order 2 always is
    if not (is_mirrored or any(_are_clues(side, size) for side in sides)):
        return None
    for index in range(min(rows), last + 1):
        if index not in rows or len(_words(rows[index][2])) != last + 1 - min(rows):
            number, text, _ = lines[index]
            raise refusal(number, say("towers.text.ragged", text=quoted(text.strip(), 40)))
    above, below = (_lined_up(end, list(cells[0])) for end in ends)
    filled = [Row(lines[i].number, [*each.values()]) for i, each in zip(rows, cells, strict=True)]
    return _Ring((above, below, left, right), filled, (ends[1] or block)[-1].end)


def _are_cells(text: str, rows: int) -> bool:
    """Rather than the one number in the middle of three columns that bars keep apart."""
    words = text.split()
    return rows > 3 if len(words) == 1 else bool(words) and all(len(word) <= 2 for word in words)


def _are_clues(side: list[str], size: int) -> bool:
    """Rather than the numbers of the rows or columns, or their totals."""
    words = [word for word in side if word]
    labels = [list(map(str, range(first, first + size))) for first in (0, 1)]
    is_labelled = words in labels or words[::-1] in labels
    return not is_labelled and any(word == "." or word in labels[1] for word in words)


def _lined_up(end: list[_Line], columns: list[int]) -> list[str]:
    """A word for each column. Where some are left out, the others must stand over theirs."""
    words = _words(end[0].text) if end else {}
    if len(words) == len(columns):
        return list(words.values())
    if not words.keys() <= set(columns):
        text = quoted(end[0].text.strip(), 40)
        raise refusal(end[0].number, say("towers.text.adrift", text=text, size=len(columns)))
    return [words.get(column, "") for column in columns]


def _unframed(lines: list[_Line]) -> _Ring | None:
    if not ORDERS[1] <= len(lines) - 2 <= ORDERS[-1] or not _may_lack_corners(lines):
        return None
    for rows in _splittings(lines):
        size = len(rows) - 2
        if [len(row) for row in rows] == [size, *[size + 2] * size, size]:
            rows = [["", *rows[0], ""], *rows[1:-1], ["", *rows[-1], ""]]
        width = max(map(len, rows))
        columns = list(zip(*(row + [""] * (width - len(row)) for row in rows), strict=True))
        used = [index for index, column in enumerate(columns) if any(column)] or [0]
        if len(columns) > size + 2:
            columns = columns[used[0] : used[-1] + 1]
        if len(columns) == size + 2 and _is_ringed(columns):
            top, *middle, bottom = (list(row[1:-1]) for row in zip(*columns, strict=True))
            sides = top, bottom, list(columns[0][1:-1]), list(columns[-1][1:-1])
            filled = [Row(line.number, row) for line, row in zip(lines[1:], middle, strict=False)]
            return _Ring(sides, filled, lines[-1].end)
    return None


def _may_lack_corners(lines: list[_Line]) -> bool:
    """The quick test that spares a long file of other grids."""
    digits = set(re.findall("[1-9]", "".join(line.text for line in lines)))
    is_narrow = len(_words(lines[0].text)) < len(_words(lines[1].text))
    return is_narrow or max(digits, default="0") <= str(len(lines) - 2)


def _splittings(lines: list[_Line]) -> Iterator[list[list[str]]]:
    """The words of each line, in each way that they may be parted, and last by where they stand."""
    for split in SPLITTERS:
        if all(rows := [split(line.text) or [] for line in lines]):
            yield rows
    placed = [_words(line.text) for line in lines]
    columns = sorted({column for words in placed for column in words})
    yield [[words.get(column, "") for column in columns] for words in placed]


def _is_ringed(columns: list[tuple[str, ...]]) -> bool:
    """Whether it has no corners; or blank ones, and could not well be a larger Latin square."""
    rows, size = list(zip(*columns, strict=True)), len(columns) - 2
    corners = [row[end] for row in (rows[0], rows[-1]) for end in (0, -1)]
    inside = [word for row in rows[1:-1] for word in row[1:-1]]
    words = _filled(word for row in rows for word in row)
    if _filled(corners) or not all(word.isdecimal() and len(word) == 1 for word in words):
        return False
    are_heights = are_colours(words, size)
    if not any(corners) and all(inside):
        return are_heights or len(_filled(inside)) < len(inside)
    has_sides = all(map(_filled, (rows[0], rows[-1], columns[0], columns[-1])))
    repeats = any(len(set(line)) < len(line) for line in map(_filled, rows + columns))
    return are_heights and has_sides and (repeats or not _filled(inside))


def _filled(words: Iterable[str]) -> list[str]:
    return [word for word in words if word != "0" and not is_blank(word)]


def _from_id(match: re.Match[str], line: int) -> Table:
    size = int(match["size"])
    if match["clues"].count("/") + 1 != 4 * size:
        raise refusal(line, say("towers.text.count"))
    views = read_field(EDGE_CLUES, match["clues"], line)
    try:
        words = solo_words(match["cells"], size, size, line) if match["cells"] else ["."] * size**2
    except UserError:
        raise refusal(line, say("towers.text.cells", cells=size**2, size=size)) from None
    return table_on(line, words, stated=Stated.of(towers=views))
