"""The puzzles of a text, each with an answer, ready to print."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from game.formats.grid_text.reading import Reading, read_puzzles
from game.formats.paper.worksheet import MOST_PUZZLES
from game.making.appraisal import appraise
from game.making.suspects import find_suspects
from game.model.budget import Budget
from game.model.message import UserError, say
from game.model.puzzle import Deal, OpenTask
from game.text.phrases import as_read
from game.text.slips import about_suspects

_SECONDS_A_PUZZLE = 10


def answered(readings: Iterable[Reading], budget: Callable[[int], Budget]) -> Iterator[Deal]:
    """`budget` is told each puzzle's number. One with many answers becomes an open task."""
    for number, reading in enumerate(readings, start=1):
        if number > MOST_PUZZLES:
            raise UserError(say("worksheet.refusal.too_many", most=MOST_PUZZLES))
        puzzle, line, allowed = reading.puzzle, reading.line, budget(number)
        appraisal = appraise(puzzle, allowed)
        status, solution, *_ = appraisal.verdict
        if status == "none":
            suspects = find_suspects(puzzle.rules, puzzle.clues, allowed)
            what, advice = as_read(puzzle), about_suspects(puzzle, suspects)
            key = "worksheet.refusal.no_solution"
            raise UserError(say(key, number=number, line=line, what=what, advice=advice))
        if status == "unknown" or solution is None:
            raise UserError(say("worksheet.refusal.unknown", number=number, line=line))
        yield appraisal.deal or OpenTask(puzzle, solution, None)


def deals_in(text: str) -> tuple[tuple[Deal, ...], list[str]]:
    """And the lines that were passed over."""
    readings = list(islice(read_puzzles(text), MOST_PUZZLES + 1))
    deals = tuple(answered(readings, lambda _: Budget(_SECONDS_A_PUZZLE)))
    return deals, [line for reading in readings for line in reading.passed_over]
