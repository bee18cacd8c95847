"""Every completion of a magic square, by search."""

from collections.abc import Iterator
from itertools import chain

from game.model.budget import Budget
from game.model.grid import Grid, Square, with_values
from game.model.rules import SumRules
from game.solving.sums.candidates import Candidates
from game.solving.sums.swapping import swap_about

_SPARSE = 4  # with more blanks than this to a row, a grid seldom has just one solution


def solutions(rules: SumRules, grid: Grid, budget: Budget) -> Iterator[Square]:
    """Each distinct completion once, lazily. Raises OutOfBudgetError."""
    nodes = _visit(rules, grid, budget)
    given: list[Square] = []
    if grid.count(None) > _SPARSE * rules.size:
        # Swapping takes turns with the search until it is clear that there are several.
        for square in chain.from_iterable(zip(nodes, swap_about(rules, grid), strict=False)):
            if square and square not in given:
                given.append(square)
                yield square
            if len(given) == 2:
                break
    yield from (square for square in nodes if square and square not in given)


def count_solutions(rules: SumRules, grid: Grid, budget: Budget) -> int:
    """How many completions the grid has. Raises OutOfBudgetError."""
    return sum(
        weight
        for start, weight in _cases(rules, grid)
        for square in _visit(rules, start, budget)
        if square
    )


def _visit(rules: SumRules, grid: Grid, budget: Budget) -> Iterator[Square | None]:
    """Depth first, with something for every node: its solution, or None."""
    if rules.unused(grid).total() != grid.count(None):
        return  # a clue is not one of the numbers, or is there too often
    path = [iter([Candidates(rules, grid)])]
    while path:
        node = next(path[-1], None)
        if node is None:
            path.pop()
            continue
        budget.spend()
        square = None
        if node.settle() and (square := node.square) is None:
            path.append(node.branches())
        yield square


def _cases(rules: SumRules, grid: Grid) -> Iterator[tuple[Grid, int]]:
    """Grids to count instead of this one, and how many times each count is taken.

    In an empty grid, a number that occurs once has as many solutions in one cell as in any cell
    that a turn or a mirror takes it to.
    """
    lone = [number for number, copies in rules.unused(grid).items() if copies == 1]
    if not lone or grid.count(None) < len(grid):
        yield grid, 1
        return
    size = rules.size
    for row in range((size + 1) // 2):
        for column in range(row, (size + 1) // 2):
            places = [(r, c) for r in (row, size - 1 - row) for c in (column, size - 1 - column)]
            images = {*places, *(place[::-1] for place in places)}
            yield with_values(grid, [(row * size + column, lone[0])]), len(images)
