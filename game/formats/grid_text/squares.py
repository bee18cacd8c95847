"""The general grid reader: it finds the next square in lines, by trying each way to split them.

A paragraph is a stretch of lines with no empty line in it. A grid may span several paragraphs,
but it ends where one ends: a grid that has lost a row never borrows one from the next.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from math import isqrt
from typing import NamedTuple

from game.formats.grid_text import lines as line_forms
from game.formats.grid_text.lines import DELIMITED, SPLITTERS, Splitter, by_characters, is_ruled
from game.formats.grid_text.margins import square_within
from game.formats.grid_text.regions import joined_as_jigsaw
from game.formats.grid_text.table import Row, Table, TextLine, refusal, table_on, too_large
from game.formats.grid_text.words import (
    are_colours,
    first_stranger,
    first_stranger_in_row,
    is_blank,
    is_cell,
)
from game.model.algebra import is_algebra
from game.model.message import UserError, quoted, say

Paragraph = list[TextLine]

_MARGIN = 8  # rows or filled cells that may lie outside a grid
_BULLETED = re.compile(r"[-+*.] +\S")
_LONE_BLANKS = {"-", "--", "_", "___", "*", "***"}


class Cut(NamedTuple):
    """The tables at the front of some paragraphs, and how many paragraphs they took."""

    tables: list[Table]
    taken: int


class Cutter(NamedTuple):
    largest: int
    has_sums: bool = False  # the text is known to hold magic squares, whose numbers can be long

    def cut(self, paragraphs: Sequence[Paragraph]) -> Cut | None:
        found = next(filter(None, (self._as_square(paragraphs, way) for way in SPLITTERS)), None)
        top = paragraphs[0]
        if found is None:
            return self._as_jigsaw(top) or self._as_one_a_line(paragraphs) or self._as_stack(top)
        table = found.tables[0]
        decimals = sum(bool(re.fullmatch(r"\d\.\d", word)) for word in table.rows[0].words)
        if table.size <= 4 and not self.has_sums and decimals < table.size:
            # "530 070 000" on three lines is a square of numbers, but on nine it is a sudoku.
            banded = self._as_square(paragraphs, by_characters)
            if banded and _are_colours(banded.tables[0]):
                return banded
        # Sixteen lines of sixteen digits, none above 4, are sixteen puzzles of order 4.
        is_doubtful = table.size == (16 if table.run_together else 1) or "/" in top[0].text
        return (is_doubtful and found.taken == 1 and self._as_one_a_line(paragraphs)) or found

    def fault(self, paragraphs: Sequence[Paragraph], prose: Sequence[TextLine]) -> UserError:
        """Why no square begins here, by the splitting that comes nearest to making sense.

        A line of `prose` that touches a short grid and has its width is a spoilt row of it.
        """
        lines = paragraphs[0] if len(paragraphs[0]) > 1 else list(chain(*paragraphs))
        lines = [line for line in lines if not is_ruled(line.text)][: self.largest + 1] or lines
        split = max(SPLITTERS, key=lambda split: _sense(lines[:12], split))
        rows = [Row(n, split(text) or line_forms.by_spaces(text) or [text]) for n, text in lines]
        widths = [len(row.words) for row in rows]
        if set(widths) == {len(rows) + 1} and all(re.match(r" *[-+*.] ", t) for _, t in lines):
            return refusal(rows[0].line, say("formats.grid.bullets"))
        if widths[0] <= 2 < widths[-1] < len(rows):  # the first line gives the size
            del rows[0]
        for number, text in reversed(prose) if len(rows) < len(rows[0].words) else ():
            words = split(text) or []
            is_above = number == rows[0].line - 1 and any(map(is_cell, filter(None, words)))
            if len(words) == len(rows[0].words) and (is_above or number == rows[-1].line + 1):
                return shape_fault([Row(number, words), *rows], self.largest)
        return shape_fault(rows, self.largest)

    def on_one_line(self, line: TextLine) -> Table | None:
        if len(line.text) > 16 * min(self.largest, 100) ** 2:
            return None
        for ends in ("[/;]", r"\s/|/\s|;"):  # the second leaves fractions whole
            parts = [TextLine(line.number, p) for p in re.split(ends, line.text) if p.strip()]
            for split in SPLITTERS if len(parts) > 1 else ():
                if (cut := self._as_square([parts], split)) and cut.tables[0].size == len(parts):
                    return cut.tables[0]
        for split in SPLITTERS:
            words = split(line.text) or []
            size = isqrt(len(words))
            if 1 < size <= self.largest and size**2 == len(words) and first_stranger(words) is None:
                return table_on(line.number, words, run_together=split is by_characters)
        return None

    def _as_square(self, paragraphs: Sequence[Paragraph], split: Splitter) -> Cut | None:
        """The square that takes the most paragraphs, since fewer may fit by losing a margin."""
        found, filled = None, 0
        lines: list[TextLine] = []
        rows: list[Row] = []
        for taken, paragraph in enumerate(paragraphs, start=1):
            for line in paragraph:
                if not is_ruled(line.text):
                    words = split(line.text)
                    if not words or not filled - _MARGIN < len(words) <= self.largest + _MARGIN:
                        return found
                    filled += any(words)
                    rows.append(Row(line.number, words))
            lines += paragraph
            if len(lines) > 3 * (self.largest + _MARGIN):
                break
            table = self._fit(lines, rows, split)
            found = Cut([table], taken) if table else found
            width = len(rows[-1].words) if rows else len(lines) + (found is None)
            if len(rows) > width or (found and len(lines) >= width):
                break
        return found

    def _fit(self, lines: Paragraph, rows: list[Row], split: Splitter) -> Table | None:
        if rows and len(lines) < sum(map(bool, rows[-1].words)) - _MARGIN:
            return None
        is_table = split in DELIMITED or len(rows) < len(lines)
        is_headed = len(rows) > 2 and len(rows) == len(rows[0].words) + 1 == len(lines) - 1
        if is_headed and not any(rows[0].words) and is_ruled(lines[1].text):
            lines, rows = lines[2:], rows[1:]  # Markdown needs a heading, so people leave it empty
        table = square_within(_with_blank_rows(lines, rows, split), is_table)
        if table is None or any(first_stranger_in_row(row.words) is not None for row in table.rows):
            return None
        if table.size > self.largest:
            raise shape_fault(table.rows, self.largest)
        if len(rows) > 1 and all(_BULLETED.match(row.words[0]) for row in table.rows):
            raise refusal(table.line, say("formats.grid.bullets"))
        is_drawn = any("|" in text for _, text in lines)
        if is_drawn and table.is_plain and table.size == len(rows) == len(rows[0].words):
            table = table._replace(others=())  # nobody draws cells that are not of the grid
        used = {row.line for row in table.rows if not table.others}
        return table._replace(
            box=_drawn_box(lines, table.rows),
            run_together=split is by_characters,
            asides=tuple(line for line in lines if line.number not in used),
        )

    def _as_one_a_line(self, paragraphs: Sequence[Paragraph]) -> Cut | None:
        """Whole grids on one line each, unless the lines may be the rows of a broken grid."""
        lines = [line for line in paragraphs[0] if not is_ruled(line.text) or "." in line.text]
        is_alone = len(lines) == len(paragraphs) == 1
        tables = []
        for line in lines:
            table = self.on_one_line(line)
            if table is None or table.size < (2 if is_alone else 3):
                return None
            is_parted = line.text.count("/") == table.size - 1 or " / " in line.text
            is_row = table.size**2 == len(lines) and (table.size == 3 or not table.run_together)
            is_sure = table.size > 2 and (is_alone or (self.has_sums and table.size > 3))
            if not is_parted and (is_row or not (is_sure or _are_colours(table))):
                return None
            tables.append(table)
        return Cut(tables, 1) if tables else None

    def _as_jigsaw(self, lines: Paragraph) -> Cut | None:
        """Clues and regions, with no empty line between them."""
        half = len(lines) // 2
        for split in SPLITTERS if 4 <= half <= self.largest else ():
            cuts = (self._as_square([part], split) for part in (lines[:half], lines[half:]))
            tables = [cut.tables[0] for cut in cuts if cut]
            if len(tables) == 2 and (jigsaw := joined_as_jigsaw(*tables)):
                return Cut([jigsaw], 1)
        return None

    def _as_stack(self, lines: Paragraph) -> Cut | None:
        """Grids one below another in a spreadsheet, with one row of empty cells between them."""
        for split in DELIMITED:
            step = len(split(lines[0].text) or ()) + 1
            is_stack = 3 <= step <= len(lines) and (len(lines) + 1) % step <= 1
            if is_stack and not any(any(split(t) or "?") for _, t in lines[step - 1 :: step]):
                parts = [lines[start : start + step - 1] for start in range(0, len(lines), step)]
                cuts = [self._as_square([part], split) for part in parts]
                if all(cuts):
                    return Cut([cut.tables[0] for cut in cuts if cut], 1)
        return None


def shape_fault(rows: list[Row], largest: int) -> UserError:
    """The first thing that keeps some rows from being a square that can be read."""
    width = Counter(len(row.words) for row in rows).most_common(1)[0][0]
    if min(width, len(rows)) > largest or (len(rows) == 1 and width > largest**2):
        return too_large(rows[0].line, largest)
    for line, words in rows:
        if (word := first_stranger_in_row(words)) is not None:
            key = "formats.grid.stranger"
            if re.fullmatch(r"u\d", word):  # as an .sdx file marks an entry
                key = "formats.value.pencil_marks"
            elif re.fullmatch(r"\d( +\d)+", word):
                key = "formats.grid.spaces"
            return refusal(line, say(key, word=quoted(word)))
    for line, words in rows:
        if len(words) != width:
            return refusal(line, say("formats.grid.ragged", count=len(words), width=width))
    if len(rows) == 1:
        return refusal(rows[0].line, say("formats.grid.one_row", count=width))
    if len(rows) > largest:
        return refusal(rows[0].line, say("formats.grid.too_tall", count=width, largest=largest))
    return refusal(rows[0].line, say("formats.grid.not_square", rows=len(rows), count=width))


def require_no_lost_row(lines: Paragraph, prose: Sequence[TextLine]) -> None:
    """A table that is one row short of a square, beside words that have its width, has a bad cell.

    Without that row it may well be a smaller grid, with an empty column to spare.
    """
    for split in DELIMITED if prose else ():
        rows = [split(text) or [] for _, text in lines[:40]]
        for number, text in prose if {len(row) for row in rows} == {len(lines) + 1} else ():
            words = split(text) or []
            if len(words) != len(rows[0]) or number not in (lines[0][0] - 1, lines[-1][0] + 1):
                continue
            filled = [word for word in words if word]
            is_title = filled == words[:1] and not any(row[0] for row in rows)
            is_heading = len(filled) >= len(rows) or not re.search(r"\d", text)
            if any(map(is_cell, filled)) or not (is_title or is_heading) or len(rows) < 3:
                raise shape_fault([Row(number, words)], len(words))


def _with_blank_rows(lines: Paragraph, rows: list[Row], split: Splitter) -> list[Row]:
    """With the ruled lines that are rows of blanks, if those make it square."""
    ruled = [Row(number, split(text) or []) for number, text in lines if is_ruled(text)]
    width = len(rows[-1].words) if rows else len(ruled)
    if not ruled or len(rows) >= width:
        return rows
    marks = {word for row in rows for word in row.words if is_blank(word)} or _LONE_BLANKS
    blank = [row for row in ruled if len(row.words) == width and marks.issuperset(row.words)]
    mixed = sorted(rows + blank, key=lambda row: row.line)
    if len(mixed) == width + 1 and mixed[1] in blank:
        del mixed[1]  # Markdown's own line of dashes
    return mixed if len(mixed) == width else rows


def _are_colours(table: Table) -> bool:
    return are_colours(table.words, table.size)


def _sense(lines: Paragraph, split: Splitter) -> int:
    """How many cells a way of splitting finds, less a good many for a line that it cannot split."""
    rows = [split(line.text[:2000]) for line in lines]
    return sum(sum(is_cell(w) or is_algebra(w) for w in words) if words else -9 for words in rows)


def _drawn_box(lines: Paragraph, rows: list[Row]) -> tuple[int, int] | None:
    """The boxes that bars between groups of cells, or rules between groups of rows, mark out.

    Where the bars and the rules disagree, they are only there to guide the eye.
    """
    size, texts, heights = len(rows), dict(lines), set[int]()
    for bar in (line_forms.HEAVY_BAR, "|"):
        counts = {texts[row.line].strip().removeprefix(bar)[:-1].count(bar) + 1 for row in rows}
        if len(counts) == 1 and 1 < min(counts) < size and size % min(counts) == 0:
            heights = heights or counts
    rules = {number for number, text in lines if is_ruled(text)} - {row.line for row in rows}
    gaps = (range(above.line, row.line) for above, row in pairwise(rows))
    tops = [index for index, gap in enumerate(gaps, start=1) if not rules.isdisjoint(gap)]
    if tops and tops[0] > 1 and [*tops, size] == list(range(tops[0], size + 1, tops[0])):
        heights.add(tops[0])
    return (min(heights), size // min(heights)) if len(heights) == 1 else None
