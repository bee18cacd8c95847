"""The backtracker's view of a grid: for each blank, the numbers that it could still take.

A set of numbers is an integer with a bit for each *rank* among the distinct unused numbers, so
their size and sign do not matter:

    numbers   101  59  17   0  -4
    bit         4   3   2   1   0        {59, 0} is 0b01010
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from copy import copy
from typing import Self

from game.model.grid import Cell, Grid, Square, Value, blanks
from game.model.rules import Rules
from game.solving.sums.position import FOURS, magic_sum


class Candidates:
    def __init__(self, rules: Rules, grid: Grid) -> None:
        totals = [(unit.cells, unit.total) for unit in rules.sums]
        if rules.size == 4 and (total := magic_sum(rules)) is not None:
            totals += [(cells, total) for cells in FOURS]
        lines = [cells for cells, _ in totals]
        copies = rules.pieces.unused(grid)
        self._numbers = sorted(copies)
        self._bit_of = {number: 1 << rank for rank, number in enumerate(self._numbers)}
        self._copies = [copies[number] for number in self._numbers]
        self._free = (1 << len(self._numbers)) - 1
        self._grid = list(grid)
        self._masks = dict.fromkeys(blanks(grid), self._free)
        self._needs = [total - sum(grid[cell] or 0 for cell in line) for line, total in totals]
        self._gaps = [[cell for cell in line if grid[cell] is None] for line in lines]
        self._through: dict[Cell, list[int]] = {cell: [] for cell in self._masks}
        for line, gaps in enumerate(self._gaps):
            for cell in gaps:
                self._through[cell].append(line)
        # How often each line has failed. All copies share it, to steer the search.
        self._failures = [1] * len(lines)

    @property
    def square(self) -> Square | None:
        """The solution, once no blank is left."""
        return None if self._masks else tuple(value or 0 for value in self._grid)

    def branches(self) -> Iterator[Self]:
        """A settled copy for each number that the most pressed blank can take."""
        cell = self._most_pressed()
        mask = self._masks[cell] & self._free
        while mask:
            bit = mask & -mask
            mask ^= bit
            branch = copy(self)
            branch._copies, branch._grid = self._copies.copy(), self._grid.copy()
            branch._needs, branch._gaps = self._needs.copy(), self._gaps.copy()
            branch._masks = self._masks.copy()
            branch._place(cell, bit)
            yield branch

    def settle(self) -> bool:
        """Narrow the candidates and fill what is forced. False if there is no solution."""
        while True:
            before = len(self._masks)
            if not (self._narrow_lines() and self._fill_singles()):
                return False
            if len(self._masks) == before:
                return True

    def _most_pressed(self) -> Cell:
        """Few candidates, in lines that are nearly full and have often failed."""
        weights = [
            failures / len(gaps) ** 2 if gaps else 0
            for failures, gaps in zip(self._failures, self._gaps, strict=True)
        ]

        def freedom(cell: Cell) -> float:
            pressure = sum([weights[line] for line in self._through[cell]])
            return (self._masks[cell] & self._free).bit_count() / pressure

        return min(self._masks, key=freedom)

    def _place(self, cell: Cell, bit: int) -> None:
        rank = bit.bit_length() - 1
        number = self._grid[cell] = self._numbers[rank]
        del self._masks[cell]
        self._copies[rank] -= 1
        if not self._copies[rank]:
            self._free ^= bit
        for line in self._through[cell]:
            self._needs[line] -= number
            self._gaps[line] = [gap for gap in self._gaps[line] if gap != cell]

    def _narrow_lines(self) -> bool:
        for line, gaps in enumerate(self._gaps):
            need = self._needs[line]
            if len(gaps) > 2:
                is_possible = self._narrow_to_bounds(gaps, need)
            elif len(gaps) == 2:
                is_possible = self._narrow_to_pairs(gaps, need)
            elif gaps:
                is_possible = self._fill_last(gaps[0], need)
            else:
                is_possible = need == 0
            if not is_possible:
                self._failures[line] += 1
                return False
        return True

    def _fill_last(self, cell: Cell, need: Value) -> bool:
        bit = self._bit_of.get(need, 0) & self._masks[cell] & self._free
        if bit:
            self._place(cell, bit)
        return bit != 0

    def _narrow_to_pairs(self, gaps: list[Cell], need: Value) -> bool:
        first, second = gaps
        masks, numbers, bit_of = self._masks, self._numbers, self._bit_of
        untried, partners = masks[first] & self._free, masks[second] & self._free
        firsts = seconds = 0
        while untried:
            rank = untried.bit_length() - 1
            bit = 1 << rank
            untried ^= bit
            partner = bit_of.get(need - numbers[rank], 0) & partners
            if partner and (partner != bit or self._copies[rank] > 1):
                firsts |= bit
                seconds |= partner
        masks[first], masks[second] = firsts, seconds
        return firsts != 0

    def _narrow_to_bounds(self, gaps: list[Cell], need: Value) -> bool:
        """No blank can rise above its least, or fall below its most, by more than the slack."""
        masks, numbers, free = self._masks, self._numbers, self._free
        ranges = []
        rise, fall = need, -need
        for cell in gaps:
            mask = masks[cell] & free
            if not mask:
                return False
            least, most = numbers[(mask & -mask).bit_length() - 1], numbers[mask.bit_length() - 1]
            ranges.append((cell, least, most))
            rise -= least
            fall += most
        if rise < 0 or fall < 0:
            return False
        for cell, least, most in ranges:
            if most - least > rise:
                masks[cell] &= (1 << bisect_right(numbers, least + rise)) - 1
            if most - least > fall:
                masks[cell] &= -1 << bisect_left(numbers, most - fall)
        return True

    def _fill_singles(self) -> bool:
        """Fill each blank that has one number, and place each number that has one blank."""
        once = twice = 0
        for mask in self._masks.values():
            twice |= once & mask
            once |= mask
        if self._free & ~once:
            return False
        for cell, mask in list(self._masks.items()):
            mask &= self._free
            mask = mask & ~twice or mask
            if mask.bit_count() == 1:
                self._place(cell, mask)
            elif not mask & twice:  # no number, or two that can go nowhere else
                return False
        return True
