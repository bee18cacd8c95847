"""How often a puzzle holds a solver up, and changing its clues until that is often enough.

A sticking point is a moment in the worked solution when the levels below the puzzle's own can fill
no cell. A puzzle's depth is the number of them.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from game.kinds.registry import KINDS
from game.making.walkthrough import walkthrough
from game.model.budget import Budget
from game.model.chance import shuffled
from game.model.grid import Cell, blanks, with_values
from game.model.puzzle import Deal, Level
from game.model.step import Step
from game.solving.colour import hinting
from game.solving.colour.effort import early_parts
from game.solving.colour.ladder import ColourLadder
from game.solving.ladder import AnyGrid
from game.solving.sums.ladder import SumsLadder

# Found by trial. They count tries and not seconds, so that a seed gives one puzzle everywhere.
_TRIES_WITHOUT_GAIN = 60
_TRIES_WITH_CONSTRAINTS = 15  # each is slow, so a new square is the quicker way on
_ANY_CLUES_PUT_BACK = 3
_EARLY_CLUES_PUT_BACK = 4
_CLUES_VISITED = 14


class _Trace(NamedTuple):
    """How the worked solution of a puzzle goes."""

    deal: Deal
    depth: int
    early: list[Cell]  # the blanks that are filled before the last sticking point

    @property
    def lateness(self) -> float:
        """1 once enough of the blanks are early."""
        (_, rules, clues), _, level = self.deal
        return min(early_parts(rules, level) * len(self.early) / clues.count(None), 1)

    def reaches(self, depth: int) -> bool:
        return self.depth >= depth and self.lateness == 1

    def promise(self, depth: int) -> float:
        """More blanks count a little, since they leave room for another sticking point."""
        return min(self.depth, depth) + 3 * self.lateness + self.deal.puzzle.clues.count(None) / 20


def depth_of(deal: Deal) -> int | None:
    """None beyond the ladder."""
    return deal.level and _trace(deal, Budget()).depth


def with_sticking_points(deal: Deal) -> Iterator[tuple[Step, bool]]:
    """The worked solution, and for each step whether it is the way past a sticking point.

    That is the first step of the puzzle's own level since a cell was filled. An easy puzzle has
    no step that stands out. Past expert, any step from expert up counts.
    """
    is_past, level = False, deal.level or Level.EXPERT
    for step in walkthrough(deal):
        is_hardest = (step.technique.level or Level.EXPERT) is level
        sticks = is_hardest and not is_past and level is not Level.EASY
        yield step, sticks
        is_past = (is_past or sticks) and not step.place


def deepen(deal: Deal, depth: int, rng: Random, budget: Budget) -> Deal | None:
    """Other clues for the same square and level, with so many sticking points; None on a miss.

    The last of them comes late.
    """
    kind = KINDS[deal.puzzle.kind]
    if deepener := kind.solver.deepener:
        puzzles = deepener(kind.ladder, deal, depth, rng, budget)
        others = chain([deal], (deal._replace(puzzle=puzzle) for puzzle in puzzles))
        return next((other for other in others if _trace(other, budget).reaches(depth)), None)
    best, idle = _trace(deal, budget), 0
    patience = _TRIES_WITH_CONSTRAINTS if deal.puzzle.rules.constraints else _TRIES_WITHOUT_GAIN
    while not best.reaches(depth):
        if (idle := idle + 1) > patience:
            return None
        if other := _dug_again(best, rng, budget):
            trace = _trace(other, budget)
            gain = trace.promise(depth) - best.promise(depth)
            if gain >= 0 or trace.reaches(depth):
                best, idle = trace, 0 if gain else idle
    return best.deal


def _dug_again(trace: _Trace, rng: Random, budget: Budget) -> Deal | None:
    """Put a few clues back, and take others out. Early ones spare the last sticking point."""
    puzzle, solution, level = trace.deal
    if trace.lateness < 1:
        back = shuffled(blanks(puzzle.clues), rng)[:_ANY_CLUES_PUT_BACK]
    else:
        back = shuffled(trace.early, rng)[:_EARLY_CLUES_PUT_BACK]
    given = [cell for cell, clue in enumerate(puzzle.clues) if clue is not None]
    fuller = with_values(puzzle.clues, [(cell, solution[cell]) for cell in back])
    cells = shuffled(given, rng)[:_CLUES_VISITED] + back
    other = KINDS[puzzle.kind].dig(
        Deal(puzzle._replace(clues=fuller), solution, level), cells, rng, budget
    )
    return Deal(other, solution, level) if other and other != puzzle else None


def _trace(deal: Deal, budget: Budget) -> _Trace:
    grid = deal.puzzle.clues
    if deal.level is Level.EASY:  # no level lies below it
        return _Trace(deal, grid.count(None), blanks(grid)[:-1])
    trace, filled = _Trace(deal, 0, []), list[Cell]()
    for cell, sticks in _fills(deal, budget):
        if sticks:
            trace = _Trace(deal, trace.depth + 1, filled.copy())
        filled.append(cell)
    return trace


def _fills(deal: Deal, budget: Budget) -> Iterator[tuple[Cell, bool]]:
    """The blanks as they are filled, up to the last sticking point, and whether each is one."""
    kind, rules, clues = deal.puzzle
    grid: AnyGrid = clues
    ladder, level = KINDS[kind].ladder, deal.level or Level.EXPERT
    # Two engines can leave out the words.
    if isinstance(ladder, ColourLadder):
        return hinting.fills(rules, grid, ladder.rungs, level, budget)
    if isinstance(ladder, SumsLadder):
        return ladder.fills(rules, grid, level, budget)
    return _fills_in_words(deal, budget)


def _fills_in_words(deal: Deal, budget: Budget) -> Iterator[tuple[Cell, bool]]:
    kind, rules, grid = deal.puzzle
    ladder, is_stuck = KINDS[kind].ladder, False
    for step, sticks in with_sticking_points(deal):
        budget.spend()
        is_stuck |= sticks
        for cell, _ in step.place:
            grid = with_values(grid, step.place)
            yield cell, is_stuck
            if is_stuck and ladder.grade(rules, grid, budget) != deal.level:
                return
            is_stuck = False
