"""Puzzles and grids in the clean form of grid text."""

from collections.abc import Callable, Sequence

from game.formats.grid_text.words import THOUSAND
from game.formats.rule_fields import header_lines
from game.kinds.registry import KINDS
from game.model.grid import Grid, Value, to_rows
from game.model.puzzle import Puzzle
from game.text.sentences import printable


def write_puzzle(puzzle: Puzzle, comments: Sequence[str] = ()) -> str:
    """With no final line break. Several, joined by an empty line, read back as several."""
    kind, rules, clues = puzzle
    lines = [f"# {printable(comment)}".rstrip() for comment in comments]
    lines.append(f"kind: {kind}")
    lines += header_lines(KINDS[kind], rules)
    text = "\n".join(
        [*lines, write_grid(rules.pieces.joined(clues), rules.size, rules.pieces.spell)]
    )
    return THOUSAND.sub(r"\g<0>0", text) if rules.notation else text


def write_grid(grid: Grid, size: int, write: Callable[[Value], str] = str) -> str:
    """One row a line, in aligned columns, with no final line break."""
    words = ["." if value is None else write(value) for value in grid]
    width = max(map(len, words))
    gap = " | " if any(" " in word or "," in word for word in words) else " "
    return "\n".join(gap.join(word.rjust(width) for word in row) for row in to_rows(words, size))
