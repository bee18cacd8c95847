"""Cages in text: a grid of letters, then a line for each cage; or one of Simon Tatham's Keen IDs.

The order may come first, and a grid of the cells that are filled may come last.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from game.formats.grid_text.lines import COMMENT, bare, end_comment, game_id
from game.formats.grid_text.regions import from_solo
from game.formats.grid_text.table import Row, Stated, Table, at_line, refusal
from game.formats.grid_text.words import is_blank
from game.kinds.fields.cages import CAGES, CLUE, LARGEST_ORDER, Cages, cage_of, checked, labels_of
from game.model.cages import OPERATIONS
from game.model.message import UserError, quoted, say
from game.model.puzzle import Puzzle
from game.model.regions import units_from

_LONGEST_LINE = 8 * LARGEST_ORDER
_SMALLEST_KILLER = 4
_ORDER = re.compile(r"[\s\"]*+([0-9]{1,2})(?: ?x ?\1)?[\s,;\"]*+")
_LABEL = re.compile(r"[^\W_]{1,3}|[._?-]")
_SUM = r"[ \t\"]*+[1-9]\d{0,2}+[ \t,;\"]*+"  # of a killer's cage, which needs no operation
_NAMED_SUM = re.compile(rf"[ \t\"]*+(\w{{1,3}})[ \t:=,;]++{_SUM}")
# So that a long file of other grids is not read twice: a clue must be near.
_CLUE_BELOW = re.compile(
    rf"(?:.{{0,{_LONGEST_LINE}}}+\n){{2,{LARGEST_ORDER + 8}}}?"
    r"(?:[ \t\"]*+(?:\w{1,3}[ \t:=,;]++)?(?:\d++[ \t,;]*+[-+*x/÷:]|[+*x/÷]\d++)[ \t,;\"]*+"
    rf"|{_NAMED_SUM.pattern}|{_SUM}\n{_SUM})(?:$|#|//)",
    re.MULTILINE,
)
_KEEN_ID = game_id(
    r"(?P<walls>[_a-z][_a-z0-9]{0,999}+)(?:,|%2C)(?P<clues>(?:[asmd]\d{1,30}+)++)", options="m?"
)


class _Line(NamedTuple):
    number: int
    text: str
    end: int
    follows_gap: bool


def write(puzzle: Puzzle, grid: str) -> str:
    cages = CAGES.write(CAGES.of(puzzle.rules) or (), puzzle.rules)
    return f"{cages}\n\n{grid}" if any(puzzle.clues) else cages


def read(text: str, start: int, line: int) -> tuple[Table, int] | None:
    if keen := _KEEN_ID.match(text, start):
        return table_of(_from_keen(keen, line), line, line), keen.end()
    if not _CLUE_BELOW.match(text, start):
        return None
    lines = list(islice(_lines(text, start, line), LARGEST_ORDER**2 + 3 * LARGEST_ORDER))
    order = _ORDER.fullmatch(lines[0].text) if lines else None
    rows = _letters(lines[1:] if order else lines)
    rest = lines[bool(order) + len(rows) :]
    labels = {label for row in rows for label in labels_of(row.text) if label.isalnum()}
    clues = _clues(rest, len(labels), len(rows))
    is_killer = len(rows) >= _SMALLEST_KILLER and _are_sums(clues, labels)
    if len(rows) < 2 or not (is_killer or any(map(_has_operation, clues))):
        return None
    cages = _cages_in(rows + clues)
    size = cages[0].size
    if order and int(order[1]) != size:
        raise refusal(line, say("cages.bad.other_order", order=size, size=int(order[1])))
    filled = _filled(rest[len(clues) :], size)
    table = table_of(cages, line, clues[-1].number)
    if filled:
        cells = [Row(each.number, labels_of(each.text)) for each in filled]
        table = table._replace(rows=[cells[0]._replace(line=line), *cells[1:]])
    return table, (filled or clues)[-1].end


def _cages_in(lines: list[_Line]) -> Cages:
    """A refusal names the line that it quotes, or else the first."""
    try:
        return CAGES.read("\n".join(line.text for line in lines))
    except UserError as error:
        text = error.message.arguments.get("text")
        line = next((line for line in lines if quoted(line.text.strip()) == text), lines[0])
        raise refusal(line.number, error.message) from None


def _lines(text: str, start: int, first: int) -> Iterator[_Line]:
    """Those that are neither empty nor comments, as far as one that is too long."""
    follows_gap = False
    for number, match in enumerate(re.compile("^.*", re.MULTILINE).finditer(text, start), first):
        if not match[0].strip(" \t,;"):
            follows_gap = True
        elif not COMMENT.match(match[0]):
            words = match[0].removesuffix(end_comment(match[0]))
            words = words if CLUE.fullmatch(words) else bare(words)  # "R 12" names no row
            if len(words) > _LONGEST_LINE:
                return
            yield _Line(number, words, match.end(), follows_gap)
            follows_gap = False


def _has_operation(line: _Line) -> bool:
    clue = CLUE.fullmatch(line.text)
    return bool(clue and (clue["before"] or clue["after"]))


def _is_clue(line: _Line) -> bool:
    """Beyond doubt, as a number by itself is not."""
    return _has_operation(line) or _NAMED_SUM.fullmatch(line.text) is not None


def _are_sums(lines: list[_Line], labels: set[str]) -> bool:
    """One is named by a label of the grid, or else the first two are bare numbers."""
    named = (_NAMED_SUM.fullmatch(line.text) for line in lines)
    bare = [line for line in lines[:2] if re.fullmatch(_SUM, line.text)]
    return len(bare) == 2 or any(each and each[1] in labels for each in named)


def _letters(lines: list[_Line]) -> list[_Line]:
    """The rows of the grid, if some neighbours are alike, as a puzzle's cells never are."""
    widths = [len(labels_of(line.text)) for line in lines[: LARGEST_ORDER + 1]]
    size = widths[0] if widths else 0
    has_one_more = widths[: size + 1] == [size] * (size + 1)
    if widths[1:2] != [size] or (has_one_more and not CLUE.fullmatch(lines[size].text)):
        return []  # the first line is a title
    rows = list(takewhile(lambda line: not _has_operation(line), lines[:size]))
    labels = [labels_of(row.text) for row in rows]
    is_whole = len(rows) >= size - 1 and not any(row.follows_gap for row in rows[1:])
    if not is_whole or not all(_LABEL.fullmatch(label) for row in labels for label in row):
        return []
    columns = zip(*labels, strict=False)
    pairs = (pair for line in (*labels, *columns) for pair in pairwise(line))
    return rows if any(a == b and not is_blank(a) and a != "0" for a, b in pairs) else []


def _clues(lines: list[_Line], count: int, size: int) -> list[_Line]:
    """Up to an empty line. Once each cage has one, only another clear clue is taken for a slip."""
    clues: list[_Line] = []
    for line in lines:
        is_sum = re.fullmatch(_SUM, line.text) and line.text.strip() != str(size)  # not an order
        goes_on = is_sum and clues and re.fullmatch(_SUM, clues[-1].text)
        is_spare = len(clues) >= count and not goes_on
        if clues and (is_spare or line.follows_gap) and not _is_clue(line):
            break
        clues.append(line)
    return clues


def _filled(lines: list[_Line], size: int) -> list[_Line]:
    """A grid of numbers and blanks, unless it is the next puzzle's grid of cages."""
    rows = [labels_of(line.text) for line in lines[:size]]
    is_grid = len(rows) == size and all(len(row) == size for row in rows)
    below = lines[size : size + 2]
    has_clues = any(map(_is_clue, below)) or _are_sums(below, set())
    are_cells = all(word.isdecimal() or is_blank(word) for row in rows for word in row)
    return lines[:size] if is_grid and are_cells and not has_clues else []


def table_of(cages: Cages, first: int, last: int) -> Table:
    size = cages[0].size
    rows = [Row(last if row else first, ["."] * size) for row in range(size)]
    return Table(rows, stated=Stated.of(cages=cages))


def _from_keen(keen: re.Match[str], line: int) -> Cages:
    """Its walls are as in a Solo ID, but a number repeats the character before it."""
    size, clues = int(keen["size"]), re.findall(r"([asmd])(\d+)", keen["clues"])
    walls = re.sub(r"(\D)(\d{1,3})", lambda run: run[1] * int(run[2]), keen["walls"])
    try:
        units = units_from(from_solo(walls, size, line)) if 0 < size <= LARGEST_ORDER else ()
    except UserError:
        units = ()
    if len(units) != len(clues):
        raise refusal(line, say("cages.text.keen", cells=size**2))
    cages = (
        cage_of(unit.cells, OPERATIONS["asmd".index(letter)], int(target), size)
        for unit, (letter, target) in zip(units, clues, strict=True)
    )
    with at_line(line):
        return checked(cages, size)
