"""Colour sudoku: the colour square with boxes.

Its squares are sampled band by band, with no dead end to back out of.

In each box of a band, first share the colours among its columns; then deal each column's share
among the band's rows. Both are matchings in a regular bipartite graph, which always has one
(König). Every sudoku can come up, though not all with exactly the same chance.
"""

from math import isqrt
from random import Random

from game.kinds.fields.units import BOX
from game.kinds.kind import Kind, Solver, keeping_rules
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import WholeSquare
from game.model.message import UserError, say
from game.model.pieces import Colours
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import all_different, boxes, rows_and_columns


def _rules(size: int, box: tuple[int, int] | None) -> Rules:
    """The usual boxes are as nearly square as the order allows, and never taller than wide."""
    height = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    if height == 1:
        raise UserError(say("colour.no_boxes", size=size))
    units = rows_and_columns(size) + boxes(*box or (height, size // height))
    return Rules(size, Colours(size), all_different(units))


def _easy_clues(size: int) -> int:
    """38 of 81, and a little over half at order 16."""
    return size * size * (38 + size) // 100


def _sample(rules: Rules, rng: Random, budget: Budget) -> WholeSquare:
    size = rules.size
    height, width = rules.box or (1, size)
    lacking = [list(range(1, size + 1)) for _ in range(size)]  # in each column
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
            taken[index] = pick(free, rng)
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


def _solver() -> Solver:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import SUDOKU_RUNGS

    return Solver(ColourLadder(SUDOKU_RUNGS, _easy_clues))


SUDOKU = Kind(
    name="sudoku",
    code=2,
    family="colours",
    offers={4: (Level.EASY,)} | dict.fromkeys((6, 9, 12, 16), tuple(Level)),
    default_size=9,
    daily_sizes={Level.EASY: 6, Level.MEDIUM: 9, Level.HARD: 9, Level.EXPERT: 9},
    emblem=(4, 3, 2, 1, 2, 1, 4, 3, 1, 4, 3, 2, 3, 2, 1, 4),
    make_rules=_rules,
    fields=(BOX,),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {9: 3}, Level.EXPERT: {9: 3}},
)
