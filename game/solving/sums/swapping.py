"""Finding solutions of a sparse grid by swapping its entries until every line is right.

A depth-first search gets lost in a grid with few clues, although solutions abound there. Swapping
comes upon them quickly, but can never show that there are no more.
"""

from bisect import bisect_left
from collections.abc import Iterator
from random import Random

from game.model.chance import pick, shuffled
from game.model.grid import Cell, Grid, WholeSquare, blanks
from game.model.rules import Rules
from game.solving.sums.position import lines_through

_REST = 2  # a cell that has moved stays put for so many swaps, lest the next one undo it
_PATIENCE = 100  # swaps for each blank before starting afresh


def swap_about(rules: Rules, grid: Grid) -> Iterator[WholeSquare | None]:
    """For ever, something for every swap: a solution, perhaps not a new one, or None."""
    rng = Random(0)
    while True:
        filling = _Filling(rules, grid, rng)
        for _ in range(_PATIENCE * grid.count(None)):
            if not any(filling.excess):
                yield tuple(filling.values)
                break
            filling.improve()
            yield None


class _Filling:
    """The blanks filled with the unused numbers, and by how much each line is over its sum."""

    def __init__(self, rules: Rules, grid: Grid, rng: Random) -> None:
        self._rng = rng
        self._through = lines_through(rules)
        self._gaps = [unit.gaps(grid) for unit in rules.sums]
        self._numbers = sorted(map(int, rules.pieces.unused(grid).elements()))
        self._holders = shuffled(blanks(grid), rng)  # the cell that holds each of those numbers
        self._rank = {cell: rank for rank, cell in enumerate(self._holders)}
        self._resting: list[Cell] = []
        self.values = [
            self._numbers[self._rank[cell]] if value is None else int(value)
            for cell, value in enumerate(grid)
        ]
        self.excess = [-int(unit.needs(tuple(self.values))) for unit in rules.sums]

    def improve(self) -> None:
        """Make the best swap for one wrong line, even if that is a step back."""
        line = pick([line for line, excess in enumerate(self.excess) if excess], self._rng)
        swaps = [
            (cell, other)
            for cell in self._gaps[line]
            if cell not in self._resting
            for other in self._partners(cell, line)
            if other not in self._resting and self.values[cell] != self.values[other]
        ]
        best = min(swaps, key=self._harm, default=())
        self._resting = [*best, *self._resting][: 2 * _REST] if best else []
        if best:
            self._swap(*best)

    def _partners(self, cell: Cell, line: int) -> list[Cell]:
        """The cells whose number would about mend the line, and those in the crossing lines."""
        rank = bisect_left(self._numbers, self.values[cell] - self.excess[line])
        partners = self._holders[max(0, rank - 1) : rank + 2]
        for crossing in self._through[cell]:
            if crossing != line:
                partners += self._gaps[crossing]
        return partners

    def _harm(self, swap: tuple[Cell, Cell]) -> int:
        first, second = swap
        gain, excess = self.values[second] - self.values[first], self.excess
        gainers, losers = self._through[first], self._through[second]
        harm = 0
        for line in gainers:
            if line not in losers:
                harm += abs(excess[line] + gain) - abs(excess[line])
        for line in losers:
            if line not in gainers:
                harm += abs(excess[line] - gain) - abs(excess[line])
        return harm

    def _swap(self, first: Cell, second: Cell) -> None:
        values, rank = self.values, self._rank
        for cell, other in (first, second), (second, first):
            self._holders[rank[other]] = cell
            for line in self._through[cell]:
                self.excess[line] += values[other] - values[cell]
        values[first], values[second] = values[second], values[first]
        rank[first], rank[second] = rank[second], rank[first]
