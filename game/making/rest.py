"""A list of only the numbers still to place. A slip in a clue is then in the completed list too."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from game.kinds.kind import Kind
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Cell, Grid, Value, order_of, with_values
from game.model.message import Message, UserError, name_cells, say
from game.model.notation import Notation, exact
from game.model.numbers import completed
from game.model.pieces import Numbers
from game.model.rules import Rest, Rules
from game.model.units import adding_up_to
from game.solving.search import has_solution

_NODES = 5000  # few enough for each key that is typed in the editor


class SlipError(UserError):
    """The clues and the list make no rules, but would if one of the `cells` were changed."""

    def __init__(self, message: Message, cells: tuple[Cell, ...] = ()) -> None:
        super().__init__(message)
        self.cells = cells


def listed_rules(
    kind: Kind,
    listed: tuple[Value, ...],
    clues: Grid,
    total: Value | None,
    notation: Notation | None,
) -> Rules:
    """From a list of all the numbers, or of those still to place. Raises UserError."""
    size, numbers = order_of(clues), completed(listed, clues)
    if len(numbers) == len(listed):
        return kind.rules(size, numbers, notation=notation)
    rest = Rest(listed, total)
    with suppress(UserError):
        rules = kind.rules(size, numbers, notation=notation)
        if total in (None, rules.line_sum):
            return replace(rules, rest=rest)
    with suppress(OutOfBudgetError):
        if cells := tuple(mending(kind.rules(size), rest, clues, Budget(nodes=_NODES))):
            check = say("suspects.found", count=len(cells), cells=name_cells(cells, size))
            raise SlipError(say("editor.numbers.slip", check=check), cells)
    return kind.rules(size, numbers, notation=notation)


def mending(rules: Rules, rest: Rest, clues: Grid, budget: Budget) -> Iterator[Cell]:
    """The clues each of which, changed alone, would let the rest be placed."""
    for cell, clue in enumerate(clues):
        if clue is not None and any(
            not changed.clashes(grid) and has_solution(changed, grid, budget)
            for changed, grid in _changes(rules, rest, clues, cell, budget)
        ):
            yield cell


def _changes(
    rules: Rules, rest: Rest, clues: Grid, cell: Cell, budget: Budget
) -> Iterator[tuple[Rules, Grid]]:
    """Any other line shows what the sum could be, and each sum leaves one value for the cell."""
    lines = (line for line in rules.adding if cell not in line.cells)
    line = min(lines, key=lambda line: len(line.gaps(clues)))
    totals = set()
    for chosen in combinations(rest.numbers, len(line.gaps(clues))):
        budget.spend()
        totals.add(exact(sum(chosen) + line.so_far(clues)))
    others = completed((*rest.numbers, 0), with_values(clues, [(cell, None)]))
    for total in sorted(totals if rest.total is None else totals & {rest.total}):
        grid = with_values(clues, [(cell, exact(rules.size * total - sum(others)))])
        pieces = Numbers(completed(rest.numbers, grid))
        yield Rules(rules.size, pieces, adding_up_to(total, rules.units)), grid
