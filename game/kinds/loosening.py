"""Digging for a kind whose every constraint is a clue that a puzzle may do without."""

from collections.abc import Callable, Sequence
from random import Random

from game.kinds.kind import Digger
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.constraint import Constraint
from game.model.grid import Cell, Square, with_values
from game.model.puzzle import Deal, Level, Puzzle
from game.solving.colour.climbing import climb
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.layout import layout_of
from game.solving.colour.planning import starts_clearly
from game.solving.colour.sparing import TRIED_AGAIN, Sparing
from game.solving.ladder import AnyGrid

_PUT_BACK = 5


def cells_then_constraints(
    true_of: Callable[[Square], Sequence[Constraint]], easy_keeps_all: bool = False
) -> Digger:
    """A new puzzle starts with all that are `true_of` its square.

    An old one gets a few back that leave it no easier, and they are tried after a few others.
    """

    def dig(
        ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget
    ) -> Puzzle | None:
        (kind, rules, _), every = deal.puzzle, true_of(deal.solution)
        if easy_keeps_all and deal.level is Level.EASY:
            whole = deal.puzzle._replace(rules=rules.with_constraints(every))
            return _given_where_it_sticks(ladder, deal._replace(puzzle=whole), cells, budget)
        grid: AnyGrid = deal.puzzle.clues
        level, order = deal.level or Level.EXPERT, shuffled(every, rng)
        sparing = Sparing(rules, grid, ladder.rungs, level, budget)
        staying: list[Constraint] = []
        if None in grid:
            own = set(rules.constraints)
            old = [each for each in order if each in own]
            back = sparing.no_easier(old, [each for each in order if each not in own], _PUT_BACK)
            if back is None:
                return None
            order, staying = old[:TRIED_AGAIN] + back, old[TRIED_AGAIN:]
        floor = ladder.easy_clues(rules.size) if level is Level.EASY else 0
        cells = cells[: max(0, len(grid) - grid.count(None) - floor)]
        needed = {*staying, *sparing.needed(cells, order, staying)}
        rules = rules.with_constraints(each for each in every if each in needed)
        clues = with_values(grid, [(cell, None) for cell in cells if cell not in needed])
        if ladder.grade(rules, clues, budget) is not level:
            return None
        layout = layout_of(rules)
        has_way_in = starts_clearly(layout, layout.state_of(clues) or 0, ladder.rungs, level)
        return Puzzle(kind, rules, clues) if has_way_in else None

    return dig


def _given_where_it_sticks(
    ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], budget: Budget
) -> Puzzle | None:
    """An easy puzzle with just those of `cells` that the solving cannot get past."""
    kind, rules, grid = deal.puzzle
    layout, rungs = layout_of(rules), ladder.rungs.up_to(Level.EASY)
    clues: AnyGrid = with_values(grid, [(cell, None) for cell in cells])
    state = layout.state_of(clues) or 0
    for cell in reversed(cells):
        if len(clues) - clues.count(None) >= ladder.easy_clues(rules.size):
            state = climb(layout, state, rungs, layout.flags_of([cell]), budget)
        if layout.field(state, cell):
            value = int(deal.solution[cell])
            clues = with_values(clues, [(cell, value)])
            state &= layout.after(layout.option(cell, value))
    is_easy = not layout.unmet(climb(layout, state, rungs, layout.cell_needs, budget))
    return Puzzle(kind, rules, clues) if is_easy and None in clues else None
