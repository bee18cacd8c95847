"""Grading, digging, hints and verdicts for squares with missing numbers."""

from collections.abc import Iterator, Sequence

from game.model.budget import Budget
from game.model.grid import Cell, Grid, Notes, Value, distance, with_values
from game.model.message import At, Message, name_cells, say
from game.model.notation import WHOLE, Notation, notation_of
from game.model.puzzle import Deal, Level
from game.model.rules import Rules
from game.model.step import Marks, Page, Step
from game.model.units import Unit
from game.solving.linear import unknown
from game.solving.linear.explain import Teller
from game.solving.linear.products import ProductSystem, system_of
from game.solving.linear.techniques import TECHNIQUES, Deduction, cells_in_sight, sum_in_sight

_MOST_LINES_TO_REFUTE = 4


class LinearLadder:
    techniques = TECHNIQUES

    def grade(self, rules: Rules, grid: Grid, budget: Budget) -> Level | None:
        system, least = system_of(rules, grid, rules.sum), Level.EASY
        if system.free or not system.is_solvable:
            return None
        while step := unknown.next_step(rules, grid, 0):
            grid, least = with_values(grid, step.place), max(least, step.technique.level or least)
        for level in Level.EASY, Level.MEDIUM, Level.HARD:
            if None not in (grid := _climb(rules, grid, level, budget)):
                return max(level, least)
        return Level.EXPERT  # whose technique finishes every square that has one solution

    def dig(self, deal: Deal, cells: Sequence[Cell], budget: Budget) -> Grid | None:
        (_, rules, grid), level = deal.puzzle, deal.level or Level.EXPERT
        clues = grid
        for cell in cells:
            fewer = with_values(clues, [(cell, None)])
            grade = self.grade(rules, fewer, budget)
            clues = fewer if grade and grade <= level else clues
        written = [rules.pieces.write(clue) for clue in clues if clue is not None]
        # Clues that are all whole would not tell the player that the answers are fractions.
        is_fair = _sort(notation_of(written)) == _sort(rules.notation or WHOLE)
        return clues if is_fair and self.grade(rules, clues, budget) is level else None

    def next_steps(
        self, rules: Rules, grid: Grid, near: Cell, notes: Notes | None = None
    ) -> tuple[Step, ...]:
        """A step that rests on a sum which is not told comes after one that finds the sum."""

        def effort(deduction: Deduction) -> tuple[int, int]:
            return len(deduction.combination.units), distance(deduction.cell or 0, near, rules.size)

        if step := unknown.next_step(rules, grid, near):
            return (step,)
        deduction = min(cells_in_sight(rules, grid, Level.EXPERT), key=effort, default=None)
        return () if deduction is None else _steps(rules, grid, deduction)

    def uses(
        self, rules: Rules, grid: Grid, name: str, notes: Notes | None = None
    ) -> Iterator[tuple[Step, ...]]:
        for deduction in cells_in_sight(rules, grid, Level.EXPERT):
            steps = _steps(rules, grid, deduction)
            if any(step.technique.name == name for step in steps):
                yield steps

    def refute(self, rules: Rules, grid: Grid, cell: Cell, value: Value) -> tuple[Page, ...]:
        tried = with_values(grid, [(cell, value)])
        at, marks = At(cell, rules.size), Marks(trials=((cell, value),))
        suppose = say("sums.try.opening", number=rules.pieces.name(value), cell=at)
        if clashing := tuple(each for each in rules.formulas if each.is_broken(tried)):
            why = unknown.disagreement(rules, tried, cell)
            return (Page((suppose, why), marks._replace(constraints=clashing)),)
        lines = system_of(rules.without_constraints, tried, rules.sum).disagreement
        if not lines or len(lines.units) > _MOST_LINES_TO_REFUTE:
            return ()
        why = Teller(rules, tried, rules.sum).disagreement(lines)
        return (Page((suppose, why), marks._replace(broken=lines.units)),)


def why_not_one(rules: Rules, grid: Grid) -> tuple[tuple[Message, ...], tuple[Unit, ...]]:
    """What there is to say of a grid with no solution or with many, and any full lines at fault."""
    system = system_of(rules, grid, rules.sum)
    if system.is_solvable:
        return (say("missing.more_clues", count=len(system.free)),) if system.free else (), ()
    lines = system.disagreement
    if not lines and isinstance(system, ProductSystem):
        cell = name_cells(system.roots[:1], rules.size)
        why = say("missing.products.root" if cell.items else "missing.products.roots", cell=cell)
        return (why,), ()
    if not lines or any(unit.gaps(grid) for unit in lines.units):
        return (), ()
    return (Teller(rules, grid, rules.sum).disagreement(lines),), lines.units


def _steps(rules: Rules, grid: Grid, deduction: Deduction) -> tuple[Step, ...]:
    found = sum_in_sight(rules, grid, Level.EXPERT)
    teller = Teller(rules, grid, found.value if found else rules.sum)
    return tuple(
        map(teller.step, [found, deduction] if found and deduction.uses_sum else [deduction])
    )


def _sort(notation: Notation) -> str:
    """Clues may share a denominator by chance, or all be less than one."""
    return "fraction" if notation.has_fractions else notation.style


def _climb(rules: Rules, grid: Grid, level: Level, budget: Budget) -> Grid:
    while None in grid and (every := cells_in_sight(rules, grid, level)):
        budget.spend()
        grid = with_values(grid, [(each.cell or 0, each.value) for each in every])
    return grid
