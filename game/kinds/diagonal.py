"""Diagonal sudoku: its two long diagonals hold every colour too.

Its squares are sampled by scattering a few colours, and letting the search fill in the rest.
"""

from dataclasses import replace
from datetime import date
from random import Random

from game.kinds.fields.units import BOX
from game.kinds.kind import Kind, Solver, keeping_rules
from game.kinds.sudoku import SUDOKU
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Grid, Square, with_values
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import all_different, diagonals
from game.solving.search import solve

_SCATTERED = 6  # one cell in so many
_NODES_TO_FILL = 200


def _rules(size: int, box: tuple[int, int] | None) -> Rules:
    sudoku = SUDOKU.rules(size, box=box)
    return replace(sudoku, units=sudoku.units + all_different(diagonals(size)))


def _easy_clues(size: int) -> int:
    """34 of 81: the diagonals tell as much as a few clues do."""
    return size * size * (34 + size) // 100


def _sample(rules: Rules, rng: Random, budget: Budget) -> Square:
    while True:
        budget.spend()
        grid: Grid = (None,) * rules.cell_count
        for cell in shuffled(range(len(grid)), rng)[: 2 + len(grid) // _SCATTERED]:
            if colours := sorted(rules.candidates(grid, cell)):
                grid = with_values(grid, [(cell, pick(colours, rng))])
        if square := solve(rules, grid, Budget(nodes=_NODES_TO_FILL)).solution:
            return square


def _solver() -> Solver:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import CROSSING_RUNGS

    return Solver(ColourLadder(CROSSING_RUNGS, _easy_clues))


DIAGONAL = Kind(
    name="diagonal",
    code=7,
    family="colours",
    offers={4: (Level.EASY, Level.MEDIUM)} | dict.fromkeys((6, 9), tuple(Level)),
    default_size=9,
    daily_sizes={Level.EASY: 6, Level.MEDIUM: 9, Level.HARD: 9, Level.EXPERT: 9},
    first_daily=date(2027, 1, 4),
    emblem=(1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3),
    make_rules=_rules,
    fields=(BOX,),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {6: 2, 9: 3}, Level.EXPERT: {6: 2, 9: 3}},
)
