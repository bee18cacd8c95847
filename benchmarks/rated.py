"""Hints on sudokus from elsewhere: how many they finish with no search, and how long they take."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, MissingError, within
from benchmarks.making import timed_hints
from game.kinds.sudoku import SUDOKU
from game.making.appraisal import appraise
from game.making.walkthrough import SEARCH
from game.model.budget import Budget
from game.model.puzzle import Puzzle

_LEAST_FINISHED = 0.85


def past_expert(sample: Path | None = None) -> Iterator[Figure]:
    """Each line of the sample is a name, 81 digits, and a Sukaku Explainer rating."""
    if sample is None:
        raise MissingError("Give --sample a file of the Sudoku Exchange puzzle bank")
    rated = [line.split()[1:] for line in sample.read_text("utf-8").splitlines() if line.strip()]
    slowest = 0.0
    for band, low, high in (("7.0 to 7.9", 7, 8), ("8.0 to 8.9", 8, 9), ("9.0 or more", 9, 99)):
        results = [_follow(digits) for digits, rating in rated if low <= float(rating) < high]
        if not results:
            continue
        share = sum(is_finished for is_finished, _ in results) / len(results)
        slowest = max(slowest, *(wait for _, wait in results))
        work = f"Hints finish the {len(results)} sudokus rated {band}"
        if low == 7:
            yield Figure(work, f"{share:.1%}", f"≥ {_LEAST_FINISHED:.0%}", share >= _LEAST_FINISHED)
        else:
            yield Figure(work, f"{share:.1%}")
    yield within("The slowest of all those hints", slowest, 1)


def _follow(digits: str) -> tuple[bool, float]:
    """Whether every hint gave a reason, and the time of the slowest."""
    clues = tuple(int(digit) or None for digit in digits)
    deal = appraise(Puzzle(SUDOKU.name, SUDOKU.rules(9), clues), Budget()).deal
    assert deal, f"{digits} has not just one solution"
    waits, hints = zip(*timed_hints(deal), strict=True)
    return all(SEARCH not in hint.techniques for hint in hints), max(waits)
