"""What a magic grid with no list of numbers asks for."""

from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.model.budget import Budget
from game.model.grid import Grid, Value
from game.model.notation import Notation
from game.model.puzzle import Puzzle
from game.solving.search import solve


def possible_puzzles(
    size: int, clues: Grid, sum: Value | None = None, notation: Notation | None = None
) -> tuple[Puzzle, ...]:
    """With any numbers, if a clue or the sum rules 1 to n² out; and otherwise with 1 to n².

    Where 1 to n² has no solution and any numbers leave exactly one, it gives both, in that
    order: the grid is a slip or homework with no list, and only its owner knows which.
    That needs no search, since only that one solution could be of 1 to n².
    """
    usual = Puzzle(MAGIC.name, MAGIC.rules(size), clues)
    free = Puzzle(MISSING.name, MISSING.rules(size, sum=sum, notation=notation), clues)
    given = [clue for clue in clues if clue is not None]
    if sum not in (None, usual.rules.line_sum) or not all(map(usual.rules.pieces.takes, given)):
        return (free,)
    if len(given) + (sum is not None) < size * (size - 2):  # the freedom that the lines leave
        return (usual,)
    verdict = solve(free.rules, clues, Budget())
    is_other = verdict.status == "unique" and not usual.rules.is_solved(verdict.solution or ())
    return (usual, free) if is_other else (usual,)
