"""Puzzles and grids in the clean form of grid text."""

from collections.abc import Sequence

from game.kinds.registry import KINDS
from game.model.grid import to_rows
from game.model.numbers import write_numbers
from game.model.puzzle import Puzzle
from game.model.rules import ColourRules, SumRules
from game.text.sentences import printable


def write_puzzle(puzzle: Puzzle, comments: Sequence[str] = ()) -> str:
    """With no final line break. Several, joined by an empty line, read back as several."""
    kind, rules, clues = puzzle
    lines = [f"# {printable(comment)}".rstrip() for comment in comments]
    lines.append(f"kind: {kind}")
    if isinstance(rules, SumRules) and not rules.is_normal:
        lines.append(f"numbers: {write_numbers(rules.numbers)}")
    if isinstance(rules, ColourRules) and rules.box and rules != KINDS[kind].rules(rules.size):
        lines.append(f"boxes: {rules.box[0]}x{rules.box[1]}")
    return "\n".join([*lines, write_grid(clues, rules.size)])


def write_grid(grid: Sequence[int | None], size: int) -> str:
    """One row a line, in aligned columns, with no final line break."""
    words = ["." if value is None else str(value) for value in grid]
    width = max(map(len, words))
    return "\n".join(" ".join(word.rjust(width) for word in row) for row in to_rows(words, size))
