"""What a spreadsheet puts round a grid: headings, labels, totals and empty cells."""

import re
from itertools import chain, product

from game.formats.grid_text.table import Row, Stated, Table
from game.formats.grid_text.words import is_blank, is_cell, is_measure, letter_in, number_in
from game.model.algebra import is_algebra


def square_within(rows: list[Row], is_table: bool) -> Table | None:
    """The likeliest square inside the margins, with the others that could be meant.

    `is_table` says that the rows have delimiters or rules, so that 1 2 3 may be a heading.
    """
    if len(rows) > 2 and len(rows[0].words) == len(rows[1].words) - 1 and _counts(rows[0].words):
        rows = [Row(rows[0].line, ["#", *rows[0].words]), *rows[1:]]
    if len({len(row.words) for row in rows}) != 1:
        return None
    height, width = len(rows), len(rows[0].words)
    down, across = _filled(rows, 0, 0)
    if not down or (2 * height < width and height < 3):
        return Table(rows) if height == width else None
    filled = [Row(rows[i].line, rows[i].words[across.start : across.stop]) for i in down]
    top, side = filled[0].words, [row.words[0] for row in filled]
    likely: list[list[Row]] = []  # without the headings or labels
    is_plain = True
    if len(top) == len(side) and _counts(side[1:]) and (_counts(top[1:]) or _are_names(top[1:])):
        likely = _squares(rows, down.start + 1, across.start + 1, len(side) - 1)[:1]
        if not is_cell(top[0]) or not (top[0] or _could_be_latin(filled, len(side))):
            return Table(likely[0])
        likely, is_plain = likely if is_blank(top[0]) else [], bool(top[0])
    elif _counts(top) and (likely := _squares(rows, down.start + 1, across.start, len(top))[:1]):
        has_letters = any(letter_in(w) and not is_blank(w) for r in likely[0] for w in r.words)
        is_lettered = top[0].isalpha() and not has_letters
        if is_lettered or (is_table and height == width + 1):
            same_size = () if top[0] == "A" and is_lettered else _squares(rows, 0, 0, len(top))
            return Table(likely[0], others=tuple(same_size))
        likely = likely if is_table else []
    elif _are_names(side) or (_counts(side) and not _could_be_latin(filled, len(side) + 1)):
        likely = _squares(rows, down.start, across.start + 1, len(side))[:1]
        if likely and (_are_names(side) or len(top) > len(side)):
            return Table(likely[0])
        is_plain = height == width or not likely
    cells = {word for row in filled[:40] for word in row.words}
    if len(top) == len(side) < max(height, width) and all(cells) and any(map(is_blank, cells)):
        return Table(filled)  # blanks are written out, so no empty cell is one
    largest, least = min(height, width), max(len(top), len(side), 3)
    plain = _squares(rows, 0, 0, largest)
    smaller = (_squares(rows, 0, 0, size) for size in (least, least + 1) if size < largest)
    first, *others = [*plain, *likely, *chain(*smaller)] or [[]]
    table = Table(first, others=tuple(others), is_plain=is_plain and len(plain) == 1)
    return _without_totals(filled) or (table if first else None)


def _filled(rows: list[Row], top: int, left: int) -> tuple[range, range]:
    """The rows and the columns, from these on, between which the cells are not all empty."""
    down = [i for i in range(top, len(rows)) if any(rows[i].words[left:])]
    across = [j for j in range(left, len(rows[0].words)) if any(rows[i].words[j] for i in down)]
    if not down:
        return range(top, top), range(left, left)
    return range(down[0], down[-1] + 1), range(across[0], across[-1] + 1)


def _squares(rows: list[Row], top: int, left: int, size: int) -> list[list[Row]]:
    """Each square of this size that holds all that is filled from `top` and `left` on."""
    down, across = _filled(rows, top, left)
    tops = range(max(top, down.stop - size), min(down.start, len(rows) - size) + 1)
    lefts = range(max(left, across.stop - size), min(across.start, len(rows[0].words) - size) + 1)
    return [
        [Row(line, words[j : j + size]) for line, words in rows[i : i + size]]
        for i, j in product(tops, lefts)
    ]


def _counts(words: list[str]) -> bool:
    """Whether the words run 1, 2, 3 or 0, 1, 2 or A, B, C."""
    if len(words) < 2 or words[0] not in ("0", "1", "A", "a"):
        return False
    read = letter_in if words[0].isalpha() else number_in
    return all(read(word) == (read(words[0]) or 0) + index for index, word in enumerate(words))


def _are_names(words: list[str]) -> bool:
    """R1, R2 are names. Where each has a number and they do not count up, they are spoilt cells."""
    if len(words) < 2 or any(is_cell(w) or is_algebra(w) or is_measure(w) for w in words):
        return False
    numbers = [found[0] for word in words if (found := re.search("[0-9]+", word))]
    return len(numbers) < len(words) or _counts([each.lstrip("0") or "0" for each in numbers])


def _could_be_latin(rows: list[Row], order: int) -> bool:
    """A Latin square can begin its rows and columns with 1, 2, 3 too."""
    read = letter_in if rows[-1].words[0].isalpha() else number_in
    for words in chain((r.words for r in rows), zip(*(r.words for r in rows), strict=True)):
        values = [read(word) or 0 for word in words if not is_blank(word)]
        if len(set(values)) < len(values) or not all(1 <= value <= order for value in values):
            return False
    return True


def _without_totals(rows: list[Row]) -> Table | None:
    """A last column or row holds totals if they are all alike, or each is what its line makes."""
    size = max(len(rows), len(rows[0].words)) - 1
    if not 3 <= size <= min(len(rows), len(rows[0].words), 32):
        return None
    cells = [list(map(number_in, row.words)) for row in rows]
    lines = [line for line in (*cells[:size], *[*zip(*cells, strict=True)][:size]) if line[size:]]
    totals = {line[size] for line in lines}
    square = Table([Row(line, words[:size]) for line, words in rows[:size]])
    if all(totals) and len(totals) == 1 and not any(line[size] in line[:size] for line in lines):
        return square._replace(stated=Stated(sum=totals.pop()))
    return square if all(0 != sum(filter(None, s[:size])) == s[size] for s in lines) else None
