"""What can be said of a set of clues."""

from random import Random
from typing import Literal, NamedTuple

from game.making.appraisal import Appraisal, add_clues, appraise
from game.making.generator import dig_square
from game.making.suspects import Suspects, find_suspects
from game.model.budget import Budget
from game.model.chance import pick
from game.model.constraint import Constraint
from game.model.grid import Cell, blanks, with_values
from game.model.puzzle import Deal, OpenTask, Puzzle
from game.model.units import Unit
from game.solving.search import Verdict

Finding = Literal[
    "empty",
    "full",
    "not_magic",
    "unique",
    "multiple",
    "clash",
    "broken",
    "dead_line",
    "dead_cell",
    "none",
    "unknown",
]

_SECONDS_FOR_SUSPECTS = 3.0
_SECONDS_TO_CHOOSE = 1.0
_NODES_A_COUNT = 1000


class Diagnosis(NamedTuple):
    """`cells`, `lines` and `broken` show why there is no solution, where anything does.

    `suspects` is None where there is a solution, and until they have been looked for.
    """

    state: Finding
    appraisal: Appraisal
    cells: tuple[Cell, ...] = ()
    lines: tuple[Unit, ...] = ()
    suspects: Suspects | None = None
    broken: tuple[Constraint, ...] = ()

    @property
    def is_settled(self) -> bool:
        """Whether `diagnose`, given longer, would have nothing to add."""
        if self.appraisal.verdict.status == "none":
            return self.suspects is not None and self.suspects.is_whole
        return self.state != "unknown"

    @property
    def puzzle(self) -> Puzzle:
        return self.appraisal.puzzle

    @property
    def deal(self) -> Deal | None:
        return self.appraisal.deal if self.state == "unique" else None

    @property
    def playable(self) -> Deal | None:
        """A square of sums can be played even with many solutions: any of them wins."""
        status, solution, *_ = self.appraisal.verdict
        if status == "multiple" and solution and self.puzzle.rules.adding:
            return OpenTask(self.puzzle, solution, None)
        return self.deal


def at_a_glance(puzzle: Puzzle) -> Diagnosis:
    """All that needs no search; `unknown` if that is nothing."""
    _, rules, clues = puzzle
    unknown, none = (Appraisal(puzzle, Verdict(s), None) for s in ("unknown", "none"))
    if len(blanks(clues)) == len(clues) and not rules.constraints:
        return Diagnosis("unknown" if rules.adding else "empty", unknown)
    if None not in clues and rules.adding and rules.clashes(clues):
        wrong = rules.wrong_lines(clues)
        return Diagnosis("not_magic", none, tuple(sorted(rules.pieces.clashes(clues))), wrong)
    if not rules.values and None in clues:  # its solver says more than a glance could
        return Diagnosis("unknown", unknown)
    if clashes := rules.without_constraints.clashes(clues):
        return Diagnosis("clash", none, tuple(sorted(clashes)))
    if broken := tuple(each for each in rules.constraints if each.is_broken(clues)):
        return Diagnosis("broken", none, broken=broken)
    if None not in clues:
        return Diagnosis("full", unknown)
    if dead := rules.dead_lines(clues):
        return Diagnosis("dead_line", none, lines=tuple(u for u in rules.units if u in dead))
    if not rules.adding:  # where there are sums, a line is the plainer thing to blame
        for cell in blanks(clues):
            if not rules.candidates(clues, cell):
                return Diagnosis("dead_cell", none, (cell,))
    return Diagnosis("unknown", unknown)


def diagnose(puzzle: Puzzle, seconds: float | None = None) -> Diagnosis:
    """With no limit the count runs to its end, and the suspects then get a few seconds."""
    diagnosis, budget = at_a_glance(puzzle), Budget(seconds)
    if diagnosis.state == "unknown":
        diagnosis = _searched(puzzle, budget)
    if diagnosis.appraisal.verdict.status != "none":
        return diagnosis
    if seconds is None:
        budget = Budget(_SECONDS_FOR_SUSPECTS)
    return diagnosis._replace(suspects=find_suspects(puzzle.rules, puzzle.clues, budget))


def _searched(puzzle: Puzzle, budget: Budget) -> Diagnosis:
    appraisal = appraise(puzzle, budget)
    status, (_, rules, clues) = appraisal.verdict.status, puzzle
    has_clues = len(blanks(clues)) < len(clues) or rules.sum is not None or rules.constraints
    if status == "multiple" and not has_clues:
        return Diagnosis("empty", appraisal)
    return Diagnosis(status, appraisal, lines=appraisal.verdict.lines)


def with_enough_clues(diagnosis: Diagnosis) -> Diagnosis:
    """For a puzzle with several solutions. Where the count takes long, a clue is added anyway."""
    wanted = diagnosis.appraisal.verdict.solution or ()
    appraisal = add_clues(diagnosis.appraisal, Budget(_SECONDS_TO_CHOOSE))
    while appraisal.verdict.status != "unique":
        puzzle = appraisal.puzzle
        cell = pick(appraisal.differences or blanks(puzzle.clues), Random())
        clues = with_values(puzzle.clues, [(cell, wanted[cell])])
        appraisal = appraise(puzzle._replace(clues=clues), Budget(nodes=_NODES_A_COUNT))
    return Diagnosis("unique", appraisal)


def with_blanks(diagnosis: Diagnosis) -> Diagnosis:
    """For a full square."""
    kind, rules, clues = diagnosis.puzzle
    deal = dig_square(kind, rules, tuple(value for value in clues if value is not None))
    return Diagnosis("unique", Appraisal(deal.puzzle, Verdict("unique", deal.solution), deal.level))
