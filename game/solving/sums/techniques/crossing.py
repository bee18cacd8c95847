"""A few pairs finish a line, and one crossing line chooses among their numbers."""

from collections.abc import Iterator
from itertools import islice

from game.solving.sums.deduction import Deduction, Failure, numbers_in
from game.solving.sums.position import Position

_MOST_PAIRS = 3


def crossed_pairs(position: Position) -> Iterator[Deduction]:
    for line, gaps in enumerate(position.gaps):
        if len(gaps) != 2:
            continue
        pairs = tuple(islice(position.ways(line), _MOST_PAIRS + 1))
        if len(pairs) > _MOST_PAIRS:
            continue
        technique = "one_pair" if len(pairs) == 1 else "few_pairs"
        numbers = numbers_in(pairs)
        for cell in gaps:
            for crossing in position.crossings(cell, line):
                fitting = position.fitting(crossing, numbers)
                if len(fitting) == 1:
                    failures = (Failure(cell, n, crossing) for n in numbers if n not in fitting)
                    yield Deduction(technique, line, cell, fitting[0], pairs, tuple(failures))
