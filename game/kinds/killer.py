"""Killer sudoku: a sudoku of numbers, cut into cages that each have a sum and no repeat."""

from datetime import date
from random import Random

from game.kinds.cutting import Cutter
from game.kinds.diagonal import DIAGONAL
from game.kinds.fields.cages import Cages
from game.kinds.fields.killer import KILLER_CAGES, checked
from game.kinds.fields.units import BOX, DIAGONALS, Box
from game.kinds.kind import Kind, Solver, Variety
from game.kinds.sudoku import SUDOKU
from game.model.budget import Budget
from game.model.cages import ROOM_FOR_DASHES
from game.model.grid import Square
from game.model.pieces import Digits
from game.model.puzzle import Level
from game.model.rules import Rules

# Of cages of one cell, of two, and so on. One cell is a given, so only easy has any.
_WEIGHTS = {
    Level.EASY: (3, 7, 1),
    Level.MEDIUM: (0, 7, 3, 0),
    Level.HARD: (0, 4, 4, 2),
    Level.EXPERT: (0, 8, 8, 3, 1),
}


def _rules(size: int, cages: Cages | None, box: Box | None, has_diagonals: bool | None) -> Rules:
    """With no cages it has those of an example, for the editor and the pictures."""
    sudoku = (DIAGONAL if has_diagonals else SUDOKU).rules(size, box=box)
    if cages is None:
        cages = _cut(_example(sudoku), size, Level.MEDIUM, Random(size))
    return Rules(size, Digits(size), sudoku.units, checked(cages, size), ROOM_FOR_DASHES)


def _example(sudoku: Rules) -> Square:
    """Each row is the one above it, moved along by a box."""
    size, (height, width) = sudoku.size, sudoku.box or (1, sudoku.size)
    starts = (row * width + row // height for row in range(size))
    return tuple((start + column) % size + 1 for start in starts for column in range(size))


def _cut(square: Square, size: int, level: Level, rng: Random) -> Cages:
    return Cutter(tuple(map(int, square)), size, _WEIGHTS[level], "add", True, rng).whole()


def _sample(usual: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    _, square = SUDOKU.sample(usual, variety, rng, budget)
    return usual.with_constraints(_cut(square, usual.size, variety.level, rng)), square


def _solver() -> Solver:
    from game.kinds.recutting import Recutting
    from game.solving.colour.cages.killer import KILLER_RUNGS
    from game.solving.colour.ladder import ColourLadder

    cutting = Recutting(_WEIGHTS, (0, 2, 4, 4, 2))
    return Solver(ColourLadder(KILLER_RUNGS, lambda size: 0), cutting.dig, cutting.deepen)


KILLER = Kind(
    name="killer",
    code=9,
    family="clues",
    offers={4: (Level.EASY, Level.MEDIUM)} | dict.fromkeys((6, 9), tuple(Level)),
    default_size=9,
    daily_sizes={Level.EASY: 6, Level.MEDIUM: 6, Level.HARD: 9, Level.EXPERT: 9},
    first_daily=date(2027, 1, 4),
    emblem=_example(SUDOKU.rules(4)),
    make_rules=_rules,
    fields=(KILLER_CAGES, BOX, DIAGONALS),
    sample=_sample,
    load_solver=_solver,
    board_style="ink",
    depths={Level.HARD: {9: 3}, Level.EXPERT: {9: 2}},
)
