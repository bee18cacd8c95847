"""What can be said of a set of clues. This runs off the window's thread."""

from random import choice
from typing import Literal, NamedTuple

from game.making.appraisal import Appraisal, add_clues, appraise
from game.making.generator import dig_square
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import Cell, Unit, blanks, with_values
from game.model.puzzle import Deal, Puzzle
from game.model.rules import ColourRules, SumRules
from game.solving.search import Verdict, solve

State = Literal[
    "empty", "full", "unique", "multiple", "clash", "dead_line", "dead_cell", "none", "unknown"
]

_SECONDS_TO_BLAME = 0.25
_NODES_A_TRIAL = 300
_SECONDS_TO_CHOOSE = 1.0
_NODES_A_COUNT = 1000


class Findings(NamedTuple):
    """`cells` and `lines` show why there is no solution, where anything does."""

    state: State
    appraisal: Appraisal
    cells: tuple[Cell, ...] = ()
    lines: tuple[Unit, ...] = ()

    @property
    def puzzle(self) -> Puzzle:
        return self.appraisal.puzzle

    @property
    def deal(self) -> Deal | None:
        return self.appraisal.deal if self.state == "unique" else None


def at_a_glance(puzzle: Puzzle) -> Findings:
    """All that needs no search; `unknown` if that is nothing."""
    _, rules, clues = puzzle
    unknown, none = (Appraisal(puzzle, Verdict(s), None) for s in ("unknown", "none"))
    if len(blanks(clues)) == len(clues):
        return Findings("empty", unknown)
    if clashes := rules.clashes(clues):
        return Findings("clash", none, tuple(sorted(clashes)))
    if None not in clues:
        return Findings("full", unknown)
    if isinstance(rules, SumRules) and (dead := rules.dead_lines(clues)):
        return Findings("dead_line", none, lines=tuple(u for u in rules.units if u in dead))
    if isinstance(rules, ColourRules):
        for cell in blanks(clues):
            if not rules.candidates(clues, cell):
                return Findings("dead_cell", none, (cell,))
    return Findings("unknown", unknown)


def examine(puzzle: Puzzle, seconds: float | None = None) -> Findings:
    findings = at_a_glance(puzzle)
    if findings.state != "unknown":
        return findings
    appraisal = appraise(puzzle, Budget(seconds))
    status = appraisal.verdict.status
    return Findings(status, appraisal, _to_blame(puzzle) if status == "none" else ())


def with_enough_clues(findings: Findings) -> Findings:
    """For a puzzle with several solutions. Where the count takes long, a clue is added anyway."""
    wanted = findings.appraisal.verdict.solution or ()
    appraisal = add_clues(findings.appraisal, Budget(_SECONDS_TO_CHOOSE))
    while appraisal.verdict.status != "unique":
        puzzle = appraisal.puzzle
        cell = choice(appraisal.differences or blanks(puzzle.clues))
        clues = with_values(puzzle.clues, [(cell, wanted[cell])])
        appraisal = appraise(puzzle._replace(clues=clues), Budget(nodes=_NODES_A_COUNT))
    return Findings("unique", appraisal)


def with_blanks(findings: Findings) -> Findings:
    """For a full square."""
    kind, rules, clues = findings.puzzle
    deal = dig_square(kind, rules, tuple(value for value in clues if value is not None))
    return Findings("unique", Appraisal(deal.puzzle, Verdict("unique", deal.solution), deal.level))


def _to_blame(puzzle: Puzzle) -> tuple[Cell, ...]:
    """A few clues that have no solution even by themselves, or none if no few are found."""
    _, rules, clues = puzzle
    given = [cell for cell, value in enumerate(clues) if value is not None]
    allowance = Budget(_SECONDS_TO_BLAME)
    for cell in given:
        try:
            allowance.spend()
        except OutOfBudgetError:
            break
        fewer = with_values(clues, [(cell, None)])
        if solve(rules, fewer, Budget(_SECONDS_TO_BLAME, _NODES_A_TRIAL)).status == "none":
            clues = fewer
    needed = tuple(cell for cell in given if clues[cell] is not None)
    return needed if len(needed) <= 2 * rules.size else ()
