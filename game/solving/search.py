"""The backtracker's verdict on any grid. An engine is imported when a puzzle first needs it."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple, assert_never

from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Grid, Square, blanks, with_values
from game.model.message import Message, UserError, say
from game.model.pieces import AnyNumbers, Colours, Numbers, Pairs
from game.model.rules import Rules
from game.model.units import Unit
from game.solving.ladder import AnyGrid

Status = Literal["unique", "multiple", "none", "unknown"]


class Verdict(NamedTuple):
    """An `unknown` verdict has a `solution` if one was found before the budget ran out."""

    status: Status
    solution: Square | None = None
    other_solution: Square | None = None
    remarks: tuple[Message, ...] = ()  # why there is not just one, where that can be said
    lines: tuple[Unit, ...] = ()  # which disagree


def solutions(rules: Rules, grid: AnyGrid, budget: Budget) -> Iterator[Square]:
    """Every completion of the grid, lazily and once each. Raises OutOfBudgetError."""
    match rules.pieces:
        case Colours():
            from game.solving.colour import backtracker as colour

            return colour.solutions(rules, grid, budget)
        case Numbers():
            from game.solving.sums import backtracker as sums

            return sums.solutions(rules, grid, budget)
        case AnyNumbers():
            from game.solving.linear import examples

            return examples.solutions(rules, grid, budget)
        case Pairs():
            from game.solving.pairs import backtracker as pairs

            return pairs.solutions(rules, grid, budget)
        case other:
            assert_never(other)


def count_solutions(rules: Rules, grid: Grid, budget: Budget) -> int:
    """How many completions the grid has. Raises OutOfBudgetError, or UserError if endless."""
    if rules.numbers:
        from game.solving.sums import backtracker as sums

        return sums.count_solutions(rules, grid, budget)
    count = 0
    for count, _ in enumerate(solutions(rules, grid, budget), 1):
        if count > 1 and not rules.values:
            raise UserError(say("missing.endless"))
    return count


def has_solution(rules: Rules, grid: Grid, budget: Budget) -> bool:
    """Raises OutOfBudgetError."""
    if not rules.values:  # there is no need to choose a solution fit to show
        from game.solving.linear.products import system_of

        return system_of(rules, grid, rules.sum).is_solvable
    # These need no solver, and so work at any order and with any values.
    if None not in grid:
        return rules.is_solved(grid)
    if grid.count(None) == 1:
        (blank,), left = blanks(grid), rules.pieces.unused(grid)
        return any(rules.is_solved(with_values(grid, [(blank, value)])) for value in left)
    return any(solutions(rules, grid, budget))


def solve(rules: Rules, grid: Grid, budget: Budget) -> Verdict:
    """Count the solutions up to two."""
    found: list[Square] = []
    try:
        for solution in islice(solutions(rules, grid, budget), 2):
            found.append(solution)
    except OutOfBudgetError:
        return Verdict("unknown", next(iter(found), None))
    statuses: tuple[Status, ...] = ("none", "unique", "multiple")
    first, second = [*found, None, None][:2]
    if len(found) == 1 or rules.values:
        return Verdict(statuses[len(found)], first, second)
    from game.solving.linear.ladder import why_not_one

    return Verdict(statuses[len(found)], first, second, *why_not_one(rules, grid))
