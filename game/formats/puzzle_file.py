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
        appraisal = appraise(reading.puzzle, allowed := budget(number))
        status, solution, *_ = appraisal.verdict
        if status == "none":
            what, line = as_read(reading.puzzle), reading.line
            suspects = find_suspects(reading.puzzle.rules, reading.puzzle.clues, allowed)
            advice = about_suspects(reading.puzzle, suspects)
            raise UserError(
                say(
                    "worksheet.refusal.no_solution",
                    number=number,
                    line=line,
                    what=what,
                    advice=advice,
                )
            )
        if status == "unknown" or solution is None:
            raise UserError(say("worksheet.refusal.unknown", number=number, line=reading.line))
        yield appraisal.deal or OpenTask(reading.puzzle, solution, None)


def deals_in(text: str) -> tuple[tuple[Deal, ...], list[str]]:
    """And the lines that were passed over."""
    readings = list(islice(read_puzzles(text), MOST_PUZZLES + 1))
    deals = tuple(answered(readings, lambda _: Budget(_SECONDS_A_PUZZLE)))
    return deals, [line for reading in readings for line in reading.passed_over]
