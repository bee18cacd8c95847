"""The colour square: each colour once in every row and column.

Its squares are sampled evenly, by the Markov chain of Jacobson and Matthews.

See a square as a cube of 0s and 1s over (row, column, colour) in which every line sums to 1. A
move adds 1 and -1 in turn to the corners of a small cuboid. That may leave one corner at -1: an
improper square, from which the next move must start.
"""

from random import Random

from game.kinds.kind import Kind, Solver, keeping_rules
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.grid import WholeSquare
from game.model.pieces import Colours
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import all_different, rows_and_columns


def _rules(size: int) -> Rules:
    return Rules(size, Colours(size), all_different(rows_and_columns(size)))


def cyclic(size: int) -> WholeSquare:
    return tuple((row + column) % size + 1 for row in range(size) for column in range(size))


def _easy_clues(size: int) -> int:
    """Half the cells at order 3, rising to seven tenths at 16, where lines tell less."""
    return size * size * (30 + size) // 66


def _sample(rules: Rules, rng: Random, budget: Budget) -> WholeSquare:
    size = rules.size
    cube = _Cube(size)
    # Count visits to proper squares. Counting moves, and then stopping at the next proper
    # square, would favour the squares that long improper spells lead to.
    for _ in range(size if size > 1 else 0):
        budget.spend()
        for _ in range(size):
            cube.wander(rng)
    rows, columns, colours = (shuffled(range(size), rng) for _ in range(3))
    return tuple(colours[cube.colour[row][column]] + 1 for row in rows for column in columns)


class _Cube:
    """Where the 1 is on each line of the cube, in all three directions. It starts cyclic."""

    def __init__(self, size: int) -> None:
        self.size = size
        every = range(size)
        self.colour = [[(row + column) % size for column in every] for row in every]
        self.column = [[(colour - row) % size for colour in every] for row in every]
        self.row = [[(colour - column) % size for colour in every] for column in every]

    def wander(self, rng: Random) -> None:
        """Move until the square is proper again, from corner (r, c, k) towards (r2, c2, k2)."""
        size, colour, column, row = self.size, self.colour, self.column, self.row
        random = rng.random
        r, c = divmod(int(random() * size * size), size)
        k = (colour[r][c] + 1 + int(random() * (size - 1))) % size
        r2, c2, k2 = row[c][k], column[r][k], colour[r][c]
        row[c][k], column[r][k], colour[r][c] = r, c, k
        while True:
            colour[r][c2] = colour[r2][c] = k2
            column[r][k2] = column[r2][k] = c2
            row[c][k2] = row[c2][k] = r2
            if colour[r2][c2] == k2:
                row[c2][k2], column[r2][k2], colour[r2][c2] = r, c, k
                return
            # The far corner is now -1, and each line through it has two 1s: the old and the
            # new. Toss a coin for the one that the next move takes; the other stays.
            if random() < 0.5:
                r, row[c2][k2] = row[c2][k2], r
            if random() < 0.5:
                c, column[r2][k2] = column[r2][k2], c
            if random() < 0.5:
                k, colour[r2][c2] = colour[r2][c2], k
            r, r2 = r2, r
            c, c2 = c2, c
            k, k2 = k2, k


def _solver() -> Solver:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import LATIN_RUNGS

    return Solver(ColourLadder(LATIN_RUNGS, _easy_clues))


LATIN = Kind(
    name="latin",
    code=0,
    family="colours",
    # Nothing harder exists at orders 3 and 4, and order 5 has too few hard puzzles to deal.
    offers={3: (Level.EASY,), 4: (Level.EASY,), 5: (Level.EASY, Level.MEDIUM)}
    | dict.fromkeys(range(6, 17), tuple(Level)),
    default_size=6,
    daily_sizes={Level.EASY: 5, Level.MEDIUM: 7, Level.HARD: 7, Level.EXPERT: 7},
    emblem=(1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3),
    make_rules=_rules,
    fields=(),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {8: 2, 9: 3}, Level.EXPERT: {7: 2, 9: 3}},
)
