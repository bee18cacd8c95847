"""What a spreadsheet puts round a grid: column headings, row labels and empty cells."""

from game.formats.grid_text.table import Row, refusal
from game.formats.grid_text.words import is_blank, is_cell, letter_in, number_in
from game.model.message import say


def square_within(rows: list[Row], is_table: bool) -> list[Row] | None:
    """The square that is left without the margins, if there is exactly one.

    `is_table` says that the rows have delimiters or rules, so that 1 2 3 may be a heading.
    """
    if len(rows) > 2 and len(rows[0].words) == len(rows[1].words) - 1 and _counts(rows[0].words):
        rows = [Row(rows[0].line, ["", *rows[0].words]), *rows[1:]]
        return _without_both(rows) if _is_rectangle(rows) and _has_both(rows) else None
    if not rows or not _is_rectangle(rows) or len(rows) < (len(rows[0].words) + 1) // 2:
        return None
    if body := _under_column_letters(rows):
        return body
    if _has_both(rows):
        _require_clear_labels(rows)
        return _without_both(rows)
    height, width = len(rows), len(rows[0].words)
    if height == width:
        return rows
    if height == width + 1 and _is_heading(rows, is_table):
        return rows[1:]
    if width == height + 1 and _has_labels(rows):
        return [Row(line, words[1:]) for line, words in rows]
    trimmed = _without_empty_rows(rows) if height > width else _without_empty_columns(rows)
    return square_within(trimmed, is_table) if trimmed else None


def _is_rectangle(rows: list[Row]) -> bool:
    return all(len(row.words) == len(rows[0].words) for row in rows)


def _counts(words: list[str]) -> bool:
    """Whether the words run 1, 2, 3 or 0, 1, 2 or A, B, C."""
    if len(words) < 2 or words[0] not in ("0", "1", "A", "a"):
        return False
    read = letter_in if words[0].isalpha() else number_in
    first = read(words[0]) or 0
    return all(read(word) == first + index for index, word in enumerate(words))


def _under_column_letters(rows: list[Row]) -> list[Row] | None:
    """A, B, C above numbers show which columns are the grid, whatever empty cells lie round it."""
    top = next((index for index, row in enumerate(rows) if any(row.words)), 0)
    letters = [word for word in rows[top].words if word]
    if not (_counts(letters) and letters[0].isalpha()):
        return None
    left = rows[top].words.index(letters[0])
    right = left + len(letters)
    below = rows[top + 1 :]
    marks = {word for row in below for word in row.words if not is_blank(word)}
    is_beside = any(any(row.words[:left] + row.words[right:]) for row in below)
    if is_beside or not marks or any(map(letter_in, marks)) or len(below) < len(letters):
        return None
    return _without_empty_rows([Row(line, words[left:right]) for line, words in below])


def _has_both(rows: list[Row]) -> bool:
    corner, *headings = rows[0].words or [""]
    return (
        len(rows) == len(headings) + 1
        and (not corner or not is_cell(corner))
        and _counts([row.words[0] for row in rows[1:] if row.words])
        and (_counts(headings) or not any(map(is_cell, headings)))
    )


def _without_both(rows: list[Row]) -> list[Row]:
    return [Row(line, words[1:]) for line, words in rows[1:]]


def _require_clear_labels(rows: list[Row]) -> None:
    """An empty corner with 1, 2, 3 beside it and below it could also begin a Latin square."""
    if not rows[0].words[0] and _could_be_latin(rows):
        raise refusal(rows[0].line, say("formats.grid.labels_or_values"))


def _could_be_latin(rows: list[Row]) -> bool:
    order = max(len(rows), len(rows[0].words))
    read = letter_in if rows[-1].words[0].isalpha() else number_in
    for words in (*(row.words for row in rows), *zip(*(row.words for row in rows), strict=True)):
        values = [read(word) or 0 for word in words if not is_blank(word)]
        if len(set(values)) < len(values) or not all(1 <= value <= order for value in values):
            return False
    return True


def _is_heading(rows: list[Row], is_table: bool) -> bool:
    headings = rows[0].words
    if not _counts(headings):
        return False
    body = (word for row in rows[1:] for word in row.words if not is_blank(word))
    return is_table or (headings[0].isalpha() and not any(map(letter_in, body)))


def _has_labels(rows: list[Row]) -> bool:
    """A Latin square that has lost its last row can begin its rows with 1, 2, 3 too."""
    labels = [row.words[0] for row in rows]
    if len(rows) > 1 and not any(map(is_cell, labels)):
        return True
    if not _counts(labels) or _could_be_latin(rows):
        return False
    if any(row.words[-1] for row in rows):
        return True
    if all(all(row.words[:-1]) for row in rows):
        return False  # blanks are written out, so the empty column is a trailing comma
    raise refusal(rows[0].line, say("formats.grid.empty_margin"))


def _without_empty_rows(rows: list[Row]) -> list[Row] | None:
    kept = _kept([any(row.words) for row in rows], len(rows[0].words), rows[0].line)
    return rows[kept] if kept else None


def _without_empty_columns(rows: list[Row]) -> list[Row] | None:
    used = [any(column) for column in zip(*(row.words for row in rows), strict=True)]
    kept = _kept(used, len(rows), rows[0].line)
    return [Row(line, words[kept]) for line, words in rows] if kept else None


def _kept(used: list[bool], wanted: int, line: int) -> slice | None:
    """The only stretch of `wanted` lines that holds all the used ones."""
    if True not in used:
        return None
    first, end = used.index(True), len(used) - used[::-1].index(True)
    starts = range(max(0, end - wanted), min(first, len(used) - wanted) + 1)
    if len(starts) > 1:
        raise refusal(line, say("formats.grid.empty_margin"))
    return slice(starts[0], starts[0] + wanted) if starts else None
