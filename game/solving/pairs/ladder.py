"""The ladder of Euler squares."""

from collections.abc import Iterator, Sequence

from game.model.budget import Budget
from game.model.grid import Cell, Notes, WholeGrid, distance, with_values
from game.model.puzzle import Deal, Level
from game.model.rules import Rules
from game.model.step import Page, Step
from game.solving.ladder import AnyGrid
from game.solving.pairs import explain
from game.solving.pairs.position import PairPosition
from game.solving.pairs.techniques import RUNGS, PairRung

_EASY_SHARE = 0.45  # of the halves, which an easy puzzle keeps as clues


class PairLadder:
    """A `Ladder`. Since it crosses nothing out, it has no use for notes."""

    techniques = tuple(rung.technique for rung in RUNGS)

    def grade(self, rules: Rules, grid: WholeGrid, budget: Budget) -> Level | None:
        if rules.clashes(grid):
            return None
        for level in Level:
            grid = _climb(rules, grid, level, budget)
            if None not in grid:
                return level if rules.is_solved(grid) else None
        return None

    def dig(self, deal: Deal, cells: Sequence[Cell], budget: Budget) -> WholeGrid | None:
        rules, level = deal.puzzle.rules, deal.level or Level.EXPERT
        grid: AnyGrid = deal.puzzle.clues
        most_blanks = len(grid) * (1 - _EASY_SHARE if level is Level.EASY else 1)
        for cell in cells:
            fewer = with_values(grid, [(cell, None)])
            if fewer.count(None) > most_blanks:
                break
            if _climb(rules, fewer, level, budget, cell)[cell] is not None:
                grid = fewer
        return grid if self.grade(rules, grid, budget) is level else None

    def next_steps(
        self, rules: Rules, grid: WholeGrid, near: Cell, notes: Notes | None = None
    ) -> tuple[Step, ...]:
        position = PairPosition(rules, grid)
        for rung in RUNGS:
            if every := list(rung.find(position)):
                found = min(every, key=lambda each: distance(each.place[0][0], near, rules.size))
                return _steps(position, rung, found)
        return ()

    def uses(
        self, rules: Rules, grid: WholeGrid, name: str, notes: Notes | None = None
    ) -> Iterator[tuple[Step, ...]]:
        position, rung = PairPosition(rules, grid), next(r for r in RUNGS if r.name == name)
        return (_steps(position, rung, found) for found in rung.find(position))

    def refute(self, rules: Rules, grid: WholeGrid, cell: Cell, value: int) -> tuple[Page, ...]:
        return explain.refute(PairPosition(rules, grid), cell, value)


def _steps(position: PairPosition, rung: PairRung, found: explain.Filling) -> tuple[Step]:
    look, *why = rung.explain(position, found)
    return (Step(rung.technique, look, tuple(why), found.place),)


def _climb(
    rules: Rules, grid: WholeGrid, level: Level, budget: Budget, goal: Cell | None = None
) -> WholeGrid:
    """Fill all that the level can, or stop once the `goal` is filled."""
    rungs = [rung for rung in RUNGS[1:] if rung.level <= level]  # a last gap is an only half too
    while None in grid and (goal is None or grid[goal] is None):
        budget.spend()
        position = PairPosition(rules, grid)
        waves = ([half for found in rung.find(position) for half in found.place] for rung in rungs)
        if not (wave := next(filter(None, waves), None)):
            break
        grid = with_values(grid, wave)
    return grid
