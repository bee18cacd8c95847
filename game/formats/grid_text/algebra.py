"""Cells that hold a formula. Beside them, a letter is the unknown, a cell to find or a blank."""

from collections import Counter

from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.inference import seems_magic
from game.formats.grid_text.table import Row, Stated, Table, at_line, refusal
from game.formats.grid_text.words import are_colours, is_blank, is_cell, letter_in, number_in
from game.model.algebra import Expression, formulas, is_algebra, parse_expression
from game.model.grid import Cell, to_rows
from game.model.message import Series, quoted, say

_LARGEST_UNNAMED = 5  # in a larger grid that nothing calls magic, such a word is a slip


def with_formulas(table: Table) -> Table:
    """With them among what is stated, and with a blank in the place of each, and of each letter."""
    words = table.words
    typed = [cell for cell, word in enumerate(words) if not is_cell(word)]
    if typed and not _may_have_formulas(table, len(typed)):
        cause = say("formats.grid.stranger", word=quoted(words[typed[0]]))
        raise refusal(table.line_of(typed[0]), cause)
    found = {cell: _expression(table, cell) for cell in typed or _repeated_letters(table)}
    if not found:
        return table
    letter = next(iter(found.values())).letter
    bare = [cell for cell, word in enumerate(words) if word.lower() == letter]
    has_blanks = any(is_blank(word) and word.lower() != "x" for word in words)
    if len(bare) > 1 and not has_blanks:
        raise refusal(table.line_of(bare[0]), say("algebra.or_blank", letter=letter))
    found |= {cell: _expression(table, cell) for cell in bare}
    others = Counter(word for word in words if letter_in(word) and word.lower() != letter)
    if again := [w for w, n in others.items() if n > 1 and (has_blanks or not is_blank(w))]:
        raise refusal(table.line, say("algebra.two_unknowns", letters=Series((letter, *again))))
    with at_line(table.line):
        stated = Stated.of(algebra=formulas(found)).over(table.stated)
    left = ["." if cell in found or letter_in(word) else word for cell, word in enumerate(words)]
    rows = zip(table.rows, to_rows(left, table.size), strict=True)
    return table._replace(rows=[Row(row.line, new) for row, new in rows], stated=stated)


def require_no_dotted_formula(table: Table, dotted: set[str]) -> None:
    """`dotted` holds each such as 2·3 in the text. The table has a point for the raised dot."""
    for word in filter(is_algebra, dict.fromkeys(table.words)) if dotted else ():
        if found := next((each for each in dotted if each.replace("·", ".") in word), None):
            cause = say("missing.products.dot", word=word.replace(found.replace("·", "."), found))
            raise refusal(table.line_of(table.words.index(word)), cause)


def _may_have_formulas(table: Table, count: int) -> bool:
    is_small = table.size <= _LARGEST_UNNAMED
    is_likely = is_small and (count > 1 or not are_colours(table.words, table.size))
    return seems_magic(table) or (is_likely and not _is_named(table))


def _is_named(table: Table) -> bool:
    return bool(table.stated.kind or kinds_mentioned(table.title))


def _repeated_letters(table: Table) -> list[Cell]:
    """Among the numbers of a square of sums. An x is then a blank."""
    counts = Counter(table.words)
    letters = {w for w, n in counts.items() if n > 1 and letter_in(w) and not is_blank(w)}
    if not letters:
        return []
    numbers = [number for word in counts if (number := number_in(word))]
    is_of_sums = not _is_named(table) and max(numbers, default=0) > table.size
    if seems_magic(table):
        is_of_sums = bool(numbers) or table.stated.sum is not None
    return [cell for cell, word in enumerate(table.words) if is_of_sums and word in letters]


def _expression(table: Table, cell: Cell) -> Expression:
    with at_line(table.line_of(cell)):
        return parse_expression(table.words[cell])
