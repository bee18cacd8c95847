"""Digging for a kind whose every constraint is a clue that a puzzle may do without."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game.kinds.kind import Digger
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.constraint import Constraint
from game.model.grid import Cell, Square
from game.model.puzzle import Deal, Level, Puzzle
from game.solving.colour.ladder import ColourLadder
from game.solving.ladder import AnyGrid

_PUT_BACK = 3


def cells_then_constraints(true_of: Callable[[Square], Sequence[Constraint]]) -> Digger:
    """A new puzzle starts with all that are `true_of` its square. An old one gets a few back."""

    def dig(
        ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget
    ) -> Puzzle | None:
        (kind, rules, _), every = deal.puzzle, true_of(deal.solution)
        grid: AnyGrid = deal.puzzle.clues
        back = shuffled(every, rng)[:_PUT_BACK] if None in grid else every
        kept = {*rules.constraints, *back}
        rules = replace(rules, constraints=tuple(each for each in every if each in kept))
        level = deal.level or Level.EXPERT
        clues = ladder.thinned(rules, grid, level, cells, budget)
        rules = ladder.loosened(rules, clues, level, shuffled(rules.constraints, rng), budget)
        return Puzzle(kind, rules, clues) if ladder.grade(rules, clues, budget) is level else None

    return dig
