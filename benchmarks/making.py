"""Making puzzles, beside Simon Tatham's Solo; and hints on the puzzles that were made."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from itertools import product
from statistics import geometric_mean, mean

from benchmarks.figures import Figure, ms, p95, seconds, within
from benchmarks.turns import figure_of, in_turns, name_of
from game.course.practice import practice
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.puzzle import Deal, Level
from game.play.game import Game
from game.play.hints import NextStep, find_hint, situation
from game.ui.worker import Worker

SEEDS = 20
_SOLO_SIZES = {9: ("3x3", 40), 12: ("3x4", 15), 16: ("4x4", 4)}  # and how many each side makes
_DEEP_ONES = 200  # a few take ten times the rest, so a mean of 40 can be far out
_AGAINST_SOLO = {"sudoku": 0.7, "latin": 0.8}  # the most times his time
_SOLO_LEVELS = dict(zip(Level, ("adt", "adb", "ada", "ade"), strict=True))
# Of the pairs that are deepened, those that take longest. All of them would take ten minutes.
# `tatham` times more of them.
_SLOWEST_DEEP = [
    Request("latin", 8, Level.HARD),
    Request("latin", 9, Level.HARD),
    Request("magic", 5, Level.EXPERT),
    Request("devil", 5, Level.HARD),
    Request("devil", 7, Level.HARD),
    Request("euler", 5, Level.HARD),
    Request("euler", 7, Level.HARD),
    Request("jigsaw", 8, Level.EXPERT),
    Request("jigsaw", 7, Level.EXPERT),
    Request("jigsaw", 9, Level.EXPERT),
    Request("diagonal", 6, Level.EXPERT),
    Request("cages", 8, Level.EXPERT),
    Request("signs", 6, Level.EXPERT),
    Request("signs", 8, Level.EXPERT),
    Request("towers", 7, Level.EXPERT),
    Request("latin", 10, Level.HARD),
    Request("latin", 16, Level.EXPERT),
    Request("sudoku", 16, Level.EXPERT),
]
_PUZZLES_HINTED = 3
OFFERS = [
    Request(kind.name, size, level, depth=1)
    for kind in KINDS.values()
    for size, levels in kind.offers.items()
    for level in levels
]


@cache
def timed_deal(request: Request, seed: int) -> tuple[float, Deal]:
    """The time includes every retry and the proof of uniqueness."""
    made: list[Deal] = []
    return seconds(lambda: made.append(generate(request, seed))), made[0]


def _times(request: Request) -> list[float]:
    return [timed_deal(request, seed)[0] for seed in range(SEEDS)]


def against_solo() -> Iterator[Figure]:
    shallow = [
        Request(kind, size, level, depth=1)
        for kind, size, level in product(_AGAINST_SOLO, _SOLO_SIZES, Level)
    ]
    deep = [r._replace(depth=None) for r in shallow if r.size == 9 and r.level >= Level.HARD]
    jobs = {}
    for request in shallow + deep:
        shape, count = _SOLO_SIZES[request.size]
        jobs[request] = shape + _SOLO_LEVELS[request.level], count if request.depth else _DEEP_ONES
    times = in_turns("sgt-solo", jobs)
    yield from map(figure_of, times, times.values())
    for kind, target in _AGAINST_SOLO.items():
        ratios = {name_of(r): times[r].ratio for r in shallow if r.kind == kind}
        average, worst = geometric_mean(ratios.values()), max(ratios, key=ratios.__getitem__)
        peer = "Solo" if kind == "sudoku" else "Solo's sudoku (it makes no Latin squares)"
        work = f"Making {kind} at depth 1 against {peer}, geometric mean of 12 ratios"
        yield Figure(work, f"{average:.2f}", f"≤ {target}", average <= target)
        if kind == "sudoku":
            yield Figure(
                "The worst of those", f"{ratios[worst]:.2f} ({worst})", "≤ 5", ratios[worst] <= 5
            )
    ratio = geometric_mean(times[request].ratio for request in deep)
    work = "Making a deep 9 × 9 against Solo's shallow one: hard and expert, sudoku and latin"
    yield Figure(work, f"{ratio:.2f}", "≤ 3", ratio <= 3)


def every_offer() -> Iterator[Figure]:
    """At the usual depth."""
    shallow = [r for r in OFFERS if KINDS[r.kind].usual_depth(r.size, r.level) == 1]
    waits = {request: p95(_times(request)) for request in shallow}
    worst = max(waits, key=waits.__getitem__)
    work = f"Making a puzzle, worst p95 of the {len(waits)} pairs that are not deepened"
    yield within(work, waits[worst], 2, f" ({name_of(worst)})")
    for request in _SLOWEST_DEEP:
        depth, times = KINDS[request.kind].usual_depth(request.size, request.level), _times(request)
        work = f"Making {name_of(request)} at depth {depth}, p95"
        yield within(work, p95(times), 2 if request.size <= 9 else 5, f"; mean {ms(mean(times))}")


def practising() -> Iterator[Figure]:
    """As the window does it: the request, and then the puzzle from a process that has to start."""

    def wait(kind: str, technique: str, seed: int) -> float:
        with closing(Worker()) as worker:
            return seconds(
                lambda: worker.calling(partial(generate, practice(kind, technique), seed))()
            )

    waits = {
        f"{kind.name} {technique.name}": max(wait(kind.name, technique.name, s) for s in range(3))
        for kind in KINDS.values()
        for technique in kind.ladder.techniques
    }
    worst = max(waits, key=waits.__getitem__)
    work = f"Starting practice, slowest of 3 seeds for all {len(waits)} techniques"
    yield within(work, waits[worst], 2, f" ({worst}); mean {ms(mean(waits.values()))}")


def hints() -> Iterator[Figure]:
    waits = {
        request: p95(
            wait
            for seed in range(_PUZZLES_HINTED)
            for wait, _ in timed_hints(timed_deal(request, seed)[1])
        )
        for request in OFFERS
    }
    worst = max(waits, key=waits.__getitem__)
    work = f"A hint, worst p95 of all {len(waits)} pairs"
    yield within(work, waits[worst], 0.05, f" ({name_of(worst)})")


def timed_hints(deal: Deal) -> Iterator[tuple[float, NextStep]]:
    """Each hint on the way to the solution, and the time that it took."""
    game, cursor = Game(deal), 0
    while not game.is_over:
        started = time.perf_counter()
        hint = find_hint(situation(game, cursor))
        assert isinstance(hint, NextStep)
        game.enter(cursor := hint.cell, hint.value)
        yield time.perf_counter() - started, hint
