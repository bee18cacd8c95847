"""A board as text for other programs: a tab between cells, and a dot for a blank."""

from contextlib import suppress

from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.writing import formula_words, with_rules
from game.model.grid import Value, to_rows
from game.model.message import UserError
from game.model.notation import fraction_parts, unlike_thousands
from game.model.puzzle import Puzzle
from game.model.rules import Rules


def write_table(puzzle: Puzzle) -> str:
    """The kind and its rules stand above it only if the grid alone would be read as another."""
    _, rules, clues = puzzle
    words = [_spell(value, rules) for value in rules.pieces.joined(clues)]
    for cell, formula in formula_words(rules, clues).items():
        words[cell] = formula if clues[cell] is None else words[cell]
    table = "".join("\t".join(row) + "\n" for row in to_rows(words, rules.size))
    with suppress(UserError):
        if next(read_puzzles(table)).puzzle == puzzle:
            return table
    return with_rules(puzzle, words, table.removesuffix("\n")) + "\n"


def _spell(value: Value | None, rules: Rules) -> str:
    """A spreadsheet takes 3/4 for a date, and 0 3/4 for a number."""
    if value is None:
        return "."
    word = rules.pieces.spell(value)
    _, _, below = fraction_parts(word)
    if not below:
        return unlike_thousands(word)
    whole, above = divmod(max(value, -value) * int(below), int(below))
    return f"{'-' if value < 0 else ''}{whole} {above}/{below}"
