"""How many squares complete a grid. Latin squares are counted without meeting them one by one.

Once some whole colours are placed, the number of ways to finish depends only on the pattern of
blanks, and not on the order of its rows or columns. So each pattern is tidied and counted once.
A pattern is a bit mask for each row, as in `colour_search`.
"""

from functools import cache
from math import factorial
from typing import assert_never

from game.kinds.latin import LATIN
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.grid import blanks, with_values
from game.model.message import UserError, say
from game.model.pieces import AnyNumbers, Colours, Numbers, Pairs
from game.model.puzzle import Puzzle
from game.solving.search import count_solutions
from game.workshop.colour_search import ways

Pattern = tuple[int, ...]


# The largest orders at which every square can be counted; the next takes far too long.
_REACH_OF_LINES, _REACH_OF_REGIONS, _REACH_OF_SUMS, _REACH_OF_PAIRS = 8, 6, 4, 5


def count_completions(puzzle: Puzzle, budget: Budget) -> int:
    """Raises OutOfBudgetError; or UserError, for an empty grid with too many ever to count."""
    kind, rules, clues = puzzle
    if len(blanks(clues)) < len(clues) or rules.constraints:
        return count_solutions(rules, clues, budget)

    def require_at_most(largest: int) -> None:
        if rules.size > largest:
            name, order = KINDS[kind].title, rules.size
            raise UserError(say("cli.count.out_of_reach", kind=name, order=order, largest=largest))

    match rules.pieces:
        case Colours() if rules == LATIN.rules(rules.size):
            require_at_most(_REACH_OF_LINES)
            return count_latin_squares(rules.size, budget)
        case Colours() | Pairs():
            layers = rules.pieces.layers
            require_at_most(_REACH_OF_PAIRS if layers > 1 else _REACH_OF_REGIONS)
            # Renaming the values turns any first row into any other, with as many completions.
            named = [(rules.cell_for(i % rules.size, v), v) for i, v in enumerate(rules.values)]
            renamings: int = factorial(rules.size) ** layers
            return renamings * count_solutions(rules, with_values(clues, named), budget)
        case Numbers(every):
            # Numbers that repeat can make very few squares, so the time limit is left to judge.
            require_at_most(_REACH_OF_SUMS if rules.values == every else rules.size)
            return count_solutions(rules, clues, budget)
        case AnyNumbers():
            return count_solutions(rules, clues, budget)
        case other:
            assert_never(other)


def count_latin_squares(size: int, budget: Budget) -> int:
    """Raises OutOfBudgetError."""

    @cache
    def colourings(blanks: Pattern) -> int:
        colours = blanks[0].bit_count()
        if colours <= 1:
            return 1
        if colours == 2:
            return 1 << _loops(blanks)
        # The colours are interchangeable, so let the next one take the first row's first blank.
        total = 0
        for way in ways((blanks[0] & -blanks[0], *blanks[1:])):
            budget.spend()
            rest = tuple(map(int.__xor__, blanks, way))
            total += 1 << _loops(rest) if colours == 3 else colourings(_tidied(rest))
        return colours * total

    return colourings(((1 << size) - 1,) * size)


def _loops(blanks: Pattern) -> int:
    """Two blanks in every line join up into loops, and each loop can be coloured in two ways."""
    loops: list[int] = []
    for row in blanks:
        joined = row | sum(loop for loop in loops if loop & row)
        loops = [loop for loop in loops if not loop & row] + [joined]
    return len(loops)


def _tidied(blanks: Pattern) -> Pattern:
    """The same pattern with rows and columns sorted, so that most equivalent ones coincide."""
    for _ in range(2):
        blanks = _transposed(sorted(blanks, key=lambda line: (_overlaps(line, blanks), line)))
    while (tidier := _transposed(sorted(_transposed(sorted(blanks))))) != blanks:
        blanks = tidier
    return blanks


def _overlaps(line: int, lines: Pattern) -> list[int]:
    return sorted([(line & other).bit_count() for other in lines])


def _transposed(lines: list[int]) -> Pattern:
    size = len(lines)
    digits = "".join([f"{line:0{size}b}" for line in lines])
    return tuple([int(digits[column::size], 2) for column in range(size)])
