"""How many Latin squares there are of an order, without meeting them one by one.

Once some whole colours are placed, the number of ways to finish depends only on the pattern of
blanks, and not on the order of its rows or columns. So each pattern is tidied and counted once.
A pattern is a bit mask for each row, as in `colour_search`.
"""

from functools import cache

from game.model.budget import Budget
from game.squares.colour_search import ways

Pattern = tuple[int, ...]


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
