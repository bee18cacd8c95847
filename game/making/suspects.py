"""Where the slip may be, in a grid with no solution or a full square that is wrong."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.making import rest
from game.model.budget import Budget, OutOfBudgetError
from game.model.constraint import Constraint
from game.model.grid import Cell, Grid, spots, with_values
from game.model.rules import Rules
from game.solving.search import has_solution

_MOST_CLASHING = 5
_NODES_TO_CLEAR_ONE = 200


class Suspects(NamedTuple):
    """The filled spots each of which, changed alone, would let the grid be solved."""

    cells: tuple[Cell, ...]
    is_whole: bool  # False if the time ran out: these are proved, and there may be others
    constraints: tuple[Constraint, ...] = ()  # of which the same is true
    clashing: tuple[Constraint, ...] = ()  # failing both, a few that cannot all be met


def find_suspects(
    rules: Rules, grid: Grid, budget: Budget, among: Iterable[Cell] | None = None
) -> Suspects:
    """For a grid with no solution, so that any value which mends a cell is a change.

    `among` saves time, where it is known that no other cell can be one.
    """
    cells = range(len(grid)) if among is None else among
    filled = spots((cell for cell in cells if grid[cell] is not None), rules.size)
    found: list[Cell] = []
    wrong: list[Constraint] = []
    mending = _mending(rules, grid, filled, budget)
    if rules.rest:
        mending = rest.mending(rules, rules.rest, grid, budget)
    try:
        for cell in mending:
            found.append(cell)
        for constraint in rules.constraints:
            budget.spend()  # a search that fails at once spends nothing
            others = tuple(each for each in rules.constraints if each is not constraint)
            if has_solution(rules.with_constraints(others), grid, budget):
                wrong.append(constraint)
        clashing = () if found or wrong else _clashing(rules, grid, budget)
    except OutOfBudgetError:
        return Suspects(tuple(found), False, tuple(wrong))
    return Suspects(tuple(found), True, tuple(wrong), clashing)


def _clashing(rules: Rules, grid: Grid, budget: Budget) -> tuple[Constraint, ...]:
    """The order in which they are dropped decides which are left, so two are tried."""
    fewest = min((_needed(rules, grid, step, budget) for step in (1, -1)), key=len)
    return fewest if len(fewest) <= _MOST_CLASHING else ()


def _needed(rules: Rules, grid: Grid, step: int, budget: Budget) -> tuple[Constraint, ...]:
    """Each constraint is dropped in turn, if there is plainly no solution without it either."""
    kept = rules.constraints
    for constraint in rules.constraints[::step]:
        budget.spend()
        others = tuple(each for each in kept if each is not constraint)
        glance = Budget(nodes=_NODES_TO_CLEAR_ONE)
        with suppress(OutOfBudgetError):
            if not has_solution(rules.with_constraints(others), grid, glance):
                kept = others
    return kept


def _mending(rules: Rules, grid: Grid, cells: Sequence[Cell], budget: Budget) -> Iterator[Cell]:
    """A clash that is still there with all these cells rubbed out clears them all at once."""
    budget.spend()
    without = with_values(grid, [(half, None) for cell in cells for half in rules.halves(cell)])
    if rules.clashes(without):
        return
    if middle := len(cells) // 2:
        yield from _mending(rules, grid, cells[:middle], budget)
        yield from _mending(rules, grid, cells[middle:], budget)
    elif cells and has_solution(rules, without, budget):
        yield cells[0]
