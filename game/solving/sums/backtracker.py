"""Every completion of a magic square, by search."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.model.budget import Budget
from game.model.grid import Grid, Square, turns_and_mirrors, with_values
from game.model.rules import Rules
from game.solving.sums.candidates import Candidates
from game.solving.sums.scaling import scale_of
from game.solving.sums.swapping import swap_about

_SPARSE = 4  # with more blanks than this to a row, a grid seldom has just one solution


def solutions(rules: Rules, grid: Grid, budget: Budget) -> Iterator[Square]:
    """Each distinct completion once, lazily. Raises OutOfBudgetError."""
    scale = scale_of(rules)
    return map(scale.values, _solutions(scale.rules, scale.counts(grid), budget))


def _solutions(rules: Rules, grid: Grid, budget: Budget) -> Iterator[Square]:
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


def count_solutions(rules: Rules, grid: Grid, budget: Budget) -> int:
    """How many completions the grid has. Raises OutOfBudgetError."""
    scale = scale_of(rules)
    return sum(
        weight
        for start, weight in _cases(scale.rules, scale.counts(grid))
        for square in _visit(scale.rules, start, budget)
        if square
    )


def _visit(rules: Rules, grid: Grid, budget: Budget) -> Iterator[Square | None]:
    """Depth first, with something for every node: its solution, or None."""
    if rules.pieces.unused(grid).total() != grid.count(None):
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


def _cases(rules: Rules, grid: Grid) -> Iterator[tuple[Grid, int]]:
    """Grids to count instead of this one, and how many times each count is taken.

    In an empty grid, a number that occurs once has as many solutions in one cell as in any cell
    that a turn or a mirror takes it to, if that leaves the rules as they are.
    """
    lone = [number for number, copies in rules.pieces.unused(grid).items() if copies == 1]
    if not lone or grid.count(None) < len(grid):
        yield grid, 1
        return
    sums = {(frozenset(unit.cells), unit.total) for unit in rules.sums}
    symmetries = [
        image
        for image in turns_and_mirrors(tuple(range(len(grid))), rules.size)
        if sums == {(frozenset(image[cell] for cell in cells), total) for cells, total in sums}
    ]
    orbits = Counter(min(image[cell] for image in symmetries) for cell in range(len(grid)))
    for cell, weight in orbits.items():
        yield with_values(grid, [(cell, lone[0])]), weight
