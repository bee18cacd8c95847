"""Numbers that a little arithmetic gives: a last gap, the centre, or one of a few pairs."""

from collections.abc import Iterator
from itertools import islice

from game.solving.sums.position import CENTRE, Deduction, Failure, Position, magic_sum, numbers_in

_MOST_PAIRS = 3


def crossed_pairs(position: Position) -> Iterator[Deduction]:
    """A few pairs finish a line, and one crossing line chooses among their numbers."""
    for line, gaps in enumerate(position.gaps):
        if len(gaps) != 2:
            continue
        pairs = tuple(islice(position.ways(line), _MOST_PAIRS + 1))
        if len(pairs) > _MOST_PAIRS:
            continue
        technique = "one_pair" if len(pairs) == 1 else "few_pairs"
        offered = numbers_in(pairs)
        for cell in gaps:
            numbers = position.still_open(cell, offered)
            for crossing in position.crossings(cell, line):
                fitting = position.fitting(crossing, numbers)
                if len(fitting) == 1:
                    failures = (Failure(cell, n, crossing) for n in numbers if n not in fitting)
                    yield Deduction(technique, line, cell, fitting[0], pairs, tuple(failures))


def last_cells(position: Position) -> Iterator[Deduction]:
    for line, gaps in enumerate(position.gaps):
        if len(gaps) == 1 and position.needs[line] in position.copies:
            yield Deduction("last_cell", line, gaps[0], position.needs[line])


def centre(position: Position) -> Iterator[Deduction]:
    """The four lines through the centre of a 3×3 make the three rows and three more centres."""
    total = magic_sum(position.rules) if position.rules.size == 3 else None
    if total is not None and position.grid[CENTRE] is None:
        third, remainder = divmod(total, 3)
        if not remainder and third in position.copies:
            yield Deduction("centre", position.through[CENTRE][0], CENTRE, third)
