"""What to tell someone whose grid has no solution, or whose full square is wrong."""

from game.kinds.registry import KINDS
from game.making.suspects import Suspects
from game.model.message import Argument, At, Message, say
from game.model.puzzle import Puzzle
from game.text.phrases import MOST_NAMED, brief


def about_suspects(puzzle: Puzzle, suspects: Suspects, most: int = MOST_NAMED) -> Message:
    """It names at most about `most` cells, so mark them all on the grid too."""
    if suspects.constraints:
        size = puzzle.rules.size
        clues: list[Argument] = [
            *(At(c, size) for c in suspects.cells),  # first, or they would seem part of a name
            *(c.name(size) for c in suspects.constraints),
        ]
        key = "suspects.found_clues" if suspects.is_whole else "suspects.found_so_far"
        return say(key, count=len(clues), cells=brief(clues, most // 2))
    if clashing := [each.name(puzzle.rules.size) for each in suspects.clashing]:
        return say("suspects.clashing", count=len(clashing), clues=brief(clashing, most // 2))
    if not suspects.cells:
        return _without_suspects(puzzle) if suspects.is_whole else say("suspects.out_of_time")
    cells = brief([At(cell, puzzle.rules.size) for cell in suspects.cells], most)
    key = "suspects.found" if suspects.is_whole else "suspects.found_so_far"
    return say(key, count=len(suspects.cells), cells=cells)


def _without_suspects(puzzle: Puzzle) -> Message:
    """Then the slips are several, or lie in whatever was given with the cells."""
    kind, (_, rules, clues) = KINDS[puzzle.kind], puzzle
    filled = sum(value is not None for value in rules.pieces.joined(clues))
    if rules.size in kind.impossible:
        return kind.impossible[rules.size][1]
    if rules.constraints:
        return say("suspects.none.clues")
    if filled < 2:
        return say("suspects.none.rules")
    if rules.sum is not None:
        return rules.pieces.worded(say("suspects.none.sum", total=rules.written_sum))
    if rules.numbers:
        return say("suspects.none.numbers")
    has_markings = any(field.is_required for field in kind.fields)
    return say("suspects.none.markings" if has_markings else "suspects.none.cells")
