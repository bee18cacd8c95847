"""Cages: a Latin square of numbers, cut into cages that each make a target."""

from datetime import date
from random import Random

from game.kinds.cutting import Cutter
from game.kinds.fields.cages import CAGES as FIELD
from game.kinds.fields.cages import Cages, checked
from game.kinds.kind import Kind, Solver, Variety
from game.kinds.latin import LATIN, cyclic
from game.model.budget import Budget
from game.model.cages import ROOM_FOR_CAGES
from game.model.grid import Square
from game.model.pieces import Digits
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import all_different, rows_and_columns

# Of cages of one cell, of two, and so on. One cell is a given, so only easy has any.
_WEIGHTS = {
    Level.EASY: (2, 8, 2),
    Level.MEDIUM: (0, 7, 3, 0),
    Level.HARD: (0, 4, 4, 2),
    Level.EXPERT: (0, 4, 4, 2),
}


def _rules(size: int, cages: Cages | None) -> Rules:
    """With no cages it has those of an example, for the editor and the pictures."""
    if cages is None:
        weights = _WEIGHTS[Level.MEDIUM] if size > 1 else (1,)
        operations = "all" if size > 1 else "add"
        cages = Cutter(cyclic(size), size, weights, operations, False, Random(size)).whole()
    units = all_different(rows_and_columns(size))
    return Rules(size, Digits(size), units, checked(cages, size), ROOM_FOR_CAGES)


def _sample(usual: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    _, square = LATIN.sample(usual, variety, rng, budget)
    numbers, weights = tuple(map(int, square)), _WEIGHTS[variety.level]
    cages = Cutter(numbers, usual.size, weights, variety.operations, False, rng).whole()
    return usual.with_constraints(cages), square


def _plainer_rule(rules: Rules) -> str:
    return "_adding" if all(cage.operation == "+" for cage in FIELD.of(rules) or ()) else ""


def _solver() -> Solver:
    from game.kinds.recutting import Recutting
    from game.solving.colour.cages.rungs import CAGE_RUNGS
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import LATIN_RUNGS

    cutting = Recutting(_WEIGHTS, (0, 2, 4, 4))
    rungs = LATIN_RUNGS.deferring("xy_chain", "long_chain").plus(*CAGE_RUNGS)
    return Solver(ColourLadder(rungs, lambda size: 0), cutting.dig, cutting.deepen)


CAGES = Kind(
    name="cages",
    code=8,
    offers={3: (Level.EASY, Level.MEDIUM)} | dict.fromkeys(range(4, 10), tuple(Level)),
    default_size=6,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 6, Level.EXPERT: 6},
    first_daily=date(2027, 1, 4),
    emblem=cyclic(3),
    make_rules=_rules,
    fields=(FIELD,),
    sample=_sample,
    load_solver=_solver,
    plainer_rule=_plainer_rule,
    family="clues",
    board_style="soft",
    hard_from={"multiply-divide": 6},
    depths={Level.HARD: {6: 2, 9: 3}, Level.EXPERT: {6: 2}},
)
