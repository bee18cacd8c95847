"""Where each colour and each number of an Euler square is, and where it could still go.

A set of spots is an integer with one bit for each, in reading order. A spot is a colour's cell
together with the number's cell that lies on it.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product

from game.model.grid import Cell, WholeGrid
from game.model.pieces import NUMBER
from game.model.rules import Rules
from game.model.units import Unit

Spots = int
Pair = tuple[int, int]  # the value of a colour, and that of a number


class PairPosition:
    def __init__(self, rules: Rules, grid: WholeGrid) -> None:
        self.rules, self.grid, self.area = rules, grid, rules.size**2
        values = tuple(map(int, rules.values))
        self.layers = values[: rules.size], values[rules.size :]
        self.held = dict.fromkeys(values, 0)
        crosses, seen, blank = _crosses(rules), self.held.copy(), [0, 0]
        self._repeats = 0
        for cell, value in enumerate(grid):
            layer, spot = divmod(cell, self.area)
            if value is None:
                blank[layer] |= 1 << spot
            else:
                self.held[value] |= 1 << spot
                self._repeats |= seen[value] & 1 << spot
                seen[value] |= crosses[spot]
        self.blank = blank
        # The blanks whose row and column both lack the value.
        self.by_lines = {value: blank[value >= NUMBER] & ~seen[value] for value in seen}

    @property
    def has_clash(self) -> bool:
        pairs = (self.held[colour] & self.held[number] for colour, number in product(*self.layers))
        return bool(self._repeats) or any(spots.bit_count() > 1 for spots in pairs)

    @cached_property
    def fits(self) -> dict[int, Spots]:
        """Those of them where it would repeat no pair either."""
        fits = self.by_lines.copy()
        for colour, number in product(*self.layers):
            if self.held[colour] & self.held[number]:
                fits[colour] &= ~self.held[number]
                fits[number] &= ~self.held[colour]
        return fits

    def unused_pairs(self) -> Iterator[tuple[Pair, Spots]]:
        """Each with the spots that it could take."""
        held, fits = self.held, self.fits
        for colour, number in product(*self.layers):
            if not held[colour] & held[number]:
                spots = (held[colour] | fits[colour]) & (held[number] | fits[number])
                yield (colour, number), spots

    def lacking(self) -> Iterator[tuple[Unit, int, Spots]]:
        """Each line with each value that it lacks, and the spots where that fits in it."""
        for unit, line in lines_of(self.rules).items():
            for value in self.layers[unit.cells[0] >= self.area]:
                if not self.held[value] & line:
                    yield unit, value, self.fits[value] & line

    def cells(self, spots: Spots, value: int) -> list[Cell]:
        """In the value's layer."""
        first, found = self.area * (value >= NUMBER), []
        while spots:
            found.append(first + (spots & -spots).bit_length() - 1)
            spots &= spots - 1
        return found

    def has(self, spots: Spots, cell: Cell) -> bool:
        return bool(spots >> cell % self.area & 1)

    def mate(self, cell: Cell) -> Cell:
        """The other half."""
        return (cell + self.area) % (2 * self.area)

    def holder(self, cell: Cell, value: int) -> tuple[Unit, Cell] | None:
        """A line through the cell that has the value already, and where."""
        lines = self.rules.units_of[cell]
        return next(((u, at) for u in lines for at in u.cells if self.grid[at] == value), None)

    def twin(self, cell: Cell, value: int) -> Cell | None:
        """Where the pair already is that the value would make in the cell."""
        other = self.grid[self.mate(cell)]
        spots = self.held[value] & self.held[other] if other else 0
        return next(iter(self.cells(spots, value)), None)


@lru_cache(maxsize=4)
def lines_of(rules: Rules) -> dict[Unit, Spots]:
    return {unit: sum(1 << cell % rules.size**2 for cell in unit.cells) for unit in rules.units}


@lru_cache(maxsize=4)
def _crosses(rules: Rules) -> list[Spots]:
    """For each spot, its row and its column."""
    lines = lines_of(rules)
    return [lines[row] | lines[column] for row, column in rules.units_of[: rules.size**2]]
