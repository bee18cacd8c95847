"""Puzzles that people bring: how many solutions, how hard, and how to mend one."""

from typing import NamedTuple

from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.grid import Cell, with_values
from game.model.puzzle import Deal, Level, Puzzle
from game.solving.search import Verdict, solve


class Appraisal(NamedTuple):
    """`level` is None unless the solution is unique and the ladder reaches it."""

    puzzle: Puzzle
    verdict: Verdict
    level: Level | None

    @property
    def deal(self) -> Deal | None:
        """The puzzle, ready to play, if it has exactly one solution."""
        if self.verdict.status != "unique" or self.verdict.solution is None:
            return None
        return Deal(self.puzzle, self.verdict.solution, self.level)

    @property
    def differences(self) -> list[Cell]:
        """The cells in which two solutions differ."""
        first, second = self.verdict.solution or (), self.verdict.other_solution or ()
        return [cell for cell, value in enumerate(second) if value != first[cell]]


def appraise(puzzle: Puzzle, budget: Budget) -> Appraisal:
    verdict = solve(puzzle.rules, puzzle.clues, budget)
    if verdict.status != "unique":
        return Appraisal(puzzle, verdict, None)
    # Grading does not search, so it ends by itself; cutting it short would waste the proof.
    level = KINDS[puzzle.kind].ladder.grade(puzzle.rules, puzzle.clues, Budget())
    return Appraisal(puzzle, verdict, level)


def add_clues(appraisal: Appraisal, budget: Budget) -> Appraisal:
    """Give away cells of the first solution until no other solution is left."""
    wanted = appraisal.verdict.solution
    while wanted is not None and appraisal.verdict.status == "multiple":
        found = (appraisal.verdict.solution, appraisal.verdict.other_solution)
        rival = next(square for square in found if square and square != wanted)
        differing = [cell for cell, value in enumerate(rival) if value != wanted[cell]]
        cell = differing[len(differing) // 2]
        clues = with_values(appraisal.puzzle.clues, [(cell, wanted[cell])])
        appraisal = appraise(appraisal.puzzle._replace(clues=clues), budget)
    return appraisal
