"""The search: fill in all that is forced, then try each way to meet the need that has the fewest.

A cell needs a value, a line needs a place for each value, and each pair needs a spot.
"""

from collections.abc import Iterator

from game.model.budget import Budget
from game.model.grid import WholeGrid, WholePlacement, WholeSquare, blanks, with_values
from game.model.rules import Rules
from game.solving.pairs.position import PairPosition

_Way = list[WholePlacement]


def solutions(rules: Rules, grid: WholeGrid, budget: Budget) -> Iterator[WholeSquare]:
    """Every completion of the grid, lazily and once each. Raises OutOfBudgetError."""
    if not all(value is None or rules.takes(cell, value) for cell, value in enumerate(grid)):
        return
    untried = [grid]
    while untried:
        budget.spend()
        position = PairPosition(rules, grid := untried.pop())
        if position.has_clash:
            continue
        if None not in grid:
            yield tuple(value or 0 for value in grid)
            continue
        needs = list(_needs(position))
        fewest = min(needs, key=len)
        if len(fewest) == 1:
            fewest = [[half for ways in needs if len(ways) == 1 for half in ways[0]]]
        untried += [with_values(grid, way) for way in reversed(fewest)]


def _needs(position: PairPosition) -> Iterator[list[_Way]]:
    """The ways to meet each. Of those of lines and pairs, only the short ones are worth listing."""
    for cell in blanks(position.grid):
        bit, values = 1 << cell % position.area, position.layers[cell >= position.area]
        yield [[(cell, value)] for value in values if position.fits[value] & bit]
    for _, value, spots in position.lacking():
        if spots.bit_count() <= 2:
            yield [[(cell, value)] for cell in position.cells(spots, value)]
    for (colour, number), spots in position.unused_pairs():
        if spots.bit_count() <= 2:
            cells = position.cells(spots, colour)
            yield [[(cell, colour), (position.mate(cell), number)] for cell in cells]
