"""Tasks with many answers, where the answer to aim at follows the player's own entries."""

from collections.abc import Sequence
from contextlib import suppress

from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Grid, Placement, with_values
from game.model.puzzle import Deal
from game.solving.search import solutions

_NODES_AN_ENTRY = 3000


def keeping(task: Deal, entries: Sequence[Placement]) -> tuple[Deal, bool]:
    """The task with a solution that keeps all the entries that it can, the earliest first.

    Also whether it is certain that no solution keeps the first one left out.
    """
    rules, clues = task.puzzle.rules, task.puzzle.clues

    def with_solution_of(grid: Grid) -> Deal | None:
        # A fresh one where any number will do, since the last may repeat a new entry.
        if rules.values and all(v in (None, s) for v, s in zip(grid, task.solution, strict=True)):
            return task
        found = next(solutions(rules, grid, Budget(nodes=_NODES_AN_ENTRY)), None)
        return None if found is None else task._replace(solution=found)

    with suppress(OutOfBudgetError):
        if found := with_solution_of(with_values(clues, entries)):
            return found, True
    verdicts = []
    for entry in entries:
        try:
            if found := with_solution_of(grid := with_values(clues, [entry])):
                task, clues = found, grid
            else:
                verdicts.append(True)
        except OutOfBudgetError:
            verdicts.append(False)
    return task, all(verdicts[:1])
