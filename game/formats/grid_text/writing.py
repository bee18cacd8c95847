"""Puzzles and grids in the clean form of grid text."""

from collections.abc import Callable, Mapping, Sequence

from game.formats.grid_text.forms.registry import FORMS
from game.kinds.registry import KINDS
from game.model.grid import Cell, Grid, Value, to_rows
from game.model.notation import notation_of, unlike_thousands
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.text.sentences import printable


def write_puzzle(puzzle: Puzzle, comments: Sequence[str] = (), grid: str = "") -> str:
    """With no final line break. Several, joined by an empty line, read back as several.

    `grid` is its cells, if they are not to be written in the usual way.
    """
    _, rules, clues = puzzle
    usual = write_grid(
        rules.pieces.joined(clues), rules.size, rules.pieces.spell, formula_words(rules, clues)
    )
    words = [rules.pieces.spell(clue) for clue in clues if clue is not None]
    lines = [f"# {printable(comment)}".rstrip() for comment in comments]
    return "\n".join([*lines, with_rules(puzzle, words, grid or unlike_thousands(usual))])


def with_rules(puzzle: Puzzle, words: Sequence[str], grid: str) -> str:
    """Its grid, whose clues are written as these words, and all that it takes to read it."""
    return "\n".join([*_headers(puzzle, words), in_its_form(puzzle, grid)])


def in_its_form(puzzle: Puzzle, grid: str) -> str:
    """The grid alone, unless its kind has clues that are not in cells."""
    kind, rules, _ = puzzle
    is_lone_cell = rules.size == 1 and rules == KINDS[kind].rules(1)  # its clues tell nothing
    return FORMS[kind](puzzle, grid) if kind in FORMS and not is_lone_cell else grid


def _headers(puzzle: Puzzle, words: Sequence[str]) -> list[str]:
    kind, rules, _ = puzzle
    stated = KINDS[kind].unusual(rules)
    told = map(rules.pieces.write, rules.numbers or [] if rules.sum is None else [rules.sum])
    if rules.notation == notation_of([*words, *told]):  # the numbers show it themselves
        stated.pop("notation", None)
    if "product" in stated:
        del stated["products"]
    fields = (field for field in KINDS[kind].fields if field.name in stated and field.headings)
    lines = (f"{field.headings[0]}: {field.write(stated[field.name], rules)}" for field in fields)
    return [f"kind: {kind}", *(line.replace(" \n", "\n") for line in lines)]


def formula_words(rules: Rules, grid: Grid) -> dict[Cell, str]:
    """A letter alone goes in brackets, where it could be taken for a blank or a cell to find.

    Beside a number that gives the letter away, no formula is written, but only what it comes to.
    """
    if (unknown := rules.unknown_in(grid)) is not None:
        return {f.cell: rules.pieces.spell(f.expression.at(unknown)) for f in rules.formulas}
    bare = [each for each in rules.formulas if each.expression.is_bare]
    has_blanks = grid.count(None) > len(rules.formulas)
    is_plain = len(bare) < len(rules.formulas) and (has_blanks or len(bare) == 1)
    words = {each.cell: each.expression.text for each in rules.formulas}
    return words if is_plain else words | {each.cell: f"({words[each.cell]})" for each in bare}


def write_grid(
    grid: Grid, size: int, write: Callable[[Value], str] = str, blanks: Mapping[Cell, str] = {}
) -> str:
    """One row a line, in aligned columns, with no final line break. Other blanks are dots."""
    words = [blanks.get(cell, ".") if v is None else write(v) for cell, v in enumerate(grid)]
    width = max(map(len, words))
    gap = " | " if any(" " in word or "," in word for word in words) else " "
    return "\n".join(gap.join(word.rjust(width) for word in row) for row in to_rows(words, size))
