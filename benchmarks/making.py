"""Making puzzles, beside Simon Tatham's Solo; and hints on the puzzles that were made."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from statistics import geometric_mean, mean

from benchmarks.figures import Figure, ms, p95, seconds, within
from benchmarks.tatham import installed
from game.course.practice import practice
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.puzzle import Deal, Level
from game.play.game import Game
from game.play.hints import NextStep, find_hint, situation
from game.ui.worker import Worker

SEEDS = 20
_SOLO_SIZES = {9: ("3x3", 40), 12: ("3x4", 15), 16: ("4x4", 4)}  # and how many each side makes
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


def _times(request: Request, seeds: int = SEEDS) -> list[float]:
    return [timed_deal(request, seed)[0] for seed in range(seeds)]


def _name(request: Request) -> str:
    return f"{request.kind} {request.size} {request.level.key}"


def against_solo() -> Iterator[Figure]:
    solo = {(size, level): _solo_seconds(size, level) for size in _SOLO_SIZES for level in Level}
    for kind, target in (("sudoku", 0.7), ("latin", 0.8)):
        ratios = {}
        for (size, level), theirs in solo.items():
            request = Request(kind, size, level, depth=1)
            ours = mean(_times(request, _SOLO_SIZES[size][1]))
            ratios[_name(request)] = ours / theirs
            yield Figure(
                f"Making {_name(request)} at depth 1, mean", f"{ms(ours)}; Solo {ms(theirs)}"
            )
        average, worst = geometric_mean(ratios.values()), max(ratios, key=ratios.__getitem__)
        peer = "Solo" if kind == "sudoku" else "Solo's sudoku (it makes no Latin squares)"
        work = f"Making {kind} at depth 1 against {peer}, geometric mean of 12 ratios"
        yield Figure(work, f"{average:.2f}", f"≤ {target}", average <= target)
        if kind == "sudoku":
            yield Figure(
                "The worst of those", f"{ratios[worst]:.2f} ({worst})", "≤ 5", ratios[worst] <= 5
            )
    ratio = geometric_mean(
        mean(_times(Request(kind, 9, level), _SOLO_SIZES[9][1])) / solo[9, level]
        for kind in ("sudoku", "latin")
        for level in (Level.HARD, Level.EXPERT)
    )
    work = "Making a deep 9 × 9 against Solo's shallow one: hard and expert, sudoku and latin"
    yield Figure(work, f"{ratio:.2f}", "≤ 3", ratio <= 3)


def _solo_seconds(size: int, level: Level) -> float:
    """For one puzzle, with the time that the program takes to start left out."""
    program = installed("sgt-solo")

    def run(count: int, parameters: str) -> float:
        command = [program, "--generate", str(count), f"{parameters}#1"]
        return seconds(partial(subprocess.run, command, capture_output=True, check=True))

    shape, count = _SOLO_SIZES[size]
    start_up = min(run(1, "2x2adt") for _ in range(3))
    return (run(count, shape + _SOLO_LEVELS[level]) - start_up) / count


def every_offer() -> Iterator[Figure]:
    """At the usual depth."""
    shallow = [r for r in OFFERS if KINDS[r.kind].usual_depth(r.size, r.level) == 1]
    waits = {request: p95(_times(request)) for request in shallow}
    worst = max(waits, key=waits.__getitem__)
    work = f"Making a puzzle, worst p95 of the {len(waits)} pairs that are not deepened"
    yield within(work, waits[worst], 2, f" ({_name(worst)})")
    for request in _SLOWEST_DEEP:
        depth, times = KINDS[request.kind].usual_depth(request.size, request.level), _times(request)
        work = f"Making {_name(request)} at depth {depth}, p95"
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
    yield within(work, waits[worst], 0.05, f" ({_name(worst)})")


def timed_hints(deal: Deal) -> Iterator[tuple[float, NextStep]]:
    """Each hint on the way to the solution, and the time that it took."""
    game, cursor = Game(deal), 0
    while not game.is_over:
        started = time.perf_counter()
        hint = find_hint(situation(game, cursor))
        assert isinstance(hint, NextStep)
        game.enter(cursor := hint.cell, hint.value)
        yield time.perf_counter() - started, hint
