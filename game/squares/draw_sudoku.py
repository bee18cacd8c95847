"""A full sudoku drawn at random, band by band, with no dead end to back out of.

In each box of a band, first share the colours among its columns; then deal each column's share
among the band's rows. Both are matchings in a regular bipartite graph, which always has one
(König). Every sudoku can come up, though not all with exactly the same chance.
"""

from random import Random

from game.model.budget import Budget
from game.model.grid import Square
from game.model.rules import ColourRules
from game.squares.chance import shuffled


def draw_sudoku(rules: ColourRules, rng: Random, budget: Budget) -> Square:
    size = rules.size
    height, width = rules.box or (1, size)
    lacking = [list(rules.values) for _ in range(size)]  # in each column
    square: list[int] = []
    for _ in range(size // height):
        budget.spend()
        shares: list[list[int]] = []
        for left in range(0, size, width):
            slots = [column for column in lacking[left : left + width] for _ in range(height)]
            colours = _take_one_each(slots, rng)
            shares += [colours[start : start + height] for start in range(0, size, height)]
        for _ in range(height):
            square += _take_one_each(shares, rng)
    return tuple(square)


def _take_one_each(pools: list[list[int]], rng: Random) -> list[int]:
    """Remove a different colour from each pool, at random. A pool may be listed several times."""
    owners: dict[int, int] = {}
    taken = [0] * len(pools)

    def serve(index: int, contested: set[int]) -> bool:
        """Take a free colour, or else one whose owner can be served another."""
        if free := [colour for colour in pools[index] if colour not in owners]:
            taken[index] = free[int(rng.random() * len(free))]
            owners[taken[index]] = index
            return True
        for colour in shuffled(pools[index], rng):
            if colour not in contested:
                contested.add(colour)
                if serve(owners[colour], contested):
                    taken[index], owners[colour] = colour, index
                    return True
        return False

    for index in shuffled(range(len(pools)), rng):
        serve(index, set())
    for pool, colour in zip(pools, taken, strict=True):
        pool.remove(colour)
    return taken
