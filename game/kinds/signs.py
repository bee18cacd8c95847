"""Signs: a Latin square of numbers, in which some neighbours have < between them."""

from datetime import date
from random import Random

from game.kinds.fields.signs import SIGNS as FIELD
from game.kinds.fields.signs import Signs, checked
from game.kinds.kind import Kind, Solver, Variety
from game.kinds.latin import LATIN, cyclic
from game.model.budget import Budget
from game.model.grid import Square
from game.model.pieces import Digits
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.signs import ROOM_FOR_SIGNS, true_of
from game.model.units import all_different, rows_and_columns


def _rules(size: int, signs: Signs | None) -> Rules:
    """Where none are stated it has those of an example, for the pictures."""
    signs = _a_few(cyclic(size)) if signs is None else checked(signs, size)
    return Rules(size, Digits(size), all_different(rows_and_columns(size)), signs, ROOM_FOR_SIGNS)


def _a_few(square: Square) -> Signs:
    return tuple(true_of(square)[::3])


def _sample(usual: Rules, variety: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    _, square = LATIN.sample(usual, variety, rng, budget)
    return usual.with_constraints(_a_few(square)), square


def _solver() -> Solver:
    from game.kinds.loosening import cells_then_constraints
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.signs.rungs import SIGN_RUNGS
    from game.solving.colour.techniques.rungs import LATIN_RUNGS

    return Solver(
        ColourLadder(LATIN_RUNGS.plus(*SIGN_RUNGS), lambda size: size * size // 4),
        cells_then_constraints(true_of),
    )


SIGNS = Kind(
    name="signs",
    code=10,
    offers={3: (Level.EASY, Level.MEDIUM)} | dict.fromkeys(range(4, 10), tuple(Level)),
    default_size=5,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 6, Level.EXPERT: 6},
    first_daily=date(2027, 1, 4),
    emblem=cyclic(3),
    make_rules=_rules,
    fields=(FIELD,),
    sample=_sample,
    load_solver=_solver,
    family="clues",
    board_style="soft",
    depths={Level.HARD: {7: 2, 9: 3}, Level.EXPERT: {6: 2}},
)
