"""The kinds that Simon Tatham's collection has too: hints on his puzzles, and making our own.

Times are of the processor, and both sides are timed in the same run.
"""

import os
import resource
import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import geometric_mean, mean
from typing import NamedTuple

from benchmarks.figures import Figure, MissingError, ms, p95, within
from game.formats.grid_text.reading import read_puzzles
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.budget import Budget
from game.model.puzzle import Level

_PUZZLES = 30  # of each size and level, on each side
_MOST_TIMES_HIS = 3.0
_SLOWEST = 2.0  # seconds to make one at the usual depth, p95


class Peer(NamedTuple):
    """His parameters are those of a size, and then those of a level."""

    kind: str
    program: str
    smallest: str  # a puzzle that takes no time, which shows how long it takes to start
    sizes: dict[int, str]
    levels: tuple[str, ...]  # his nearest to each of ours, from easy up; empty where he has none
    others: tuple[str, ...] = ()  # the rest of his levels that need no guess
    unjudged: tuple[str, ...] = ()  # those that hints are not held to
    finished: float = 0.95  # the share of all those that hints are to finish
    slowest_expert: float = _SLOWEST


PEERS = (
    Peer("diagonal", "sgt-solo", "2x2dt", {9: "3x3xa"}, ("dt", "db", "da", "de"), ("di",)),
    Peer("cages", "sgt-keen", "3de", {6: "6", 9: "9"}, ("de", "dn", "dh", "dx")),
    # His extreme killers take him several seconds each, and are left out.
    Peer("killer", "sgt-solo", "2x2dt", {9: "3x3k"}, ("dt", "db", "di", "da"), slowest_expert=5.0),
    Peer("signs", "sgt-unequal", "3dt", {5: "5", 7: "7", 9: "9"}, ("dt", "de", "dk", "dx")),
    Peer(
        "towers",
        "sgt-towers",
        "3de",
        {5: "5", 6: "6"},
        ("de", "", "dh", "dx"),
        unjudged=("dx",),
        finished=0.8,
    ),
)


def installed(program: str) -> str:
    path = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if path is None:
        raise MissingError(f"{program} is not installed: apt-get install sgt-puzzles")
    return path


def _generated(program: str, parameters: str, count: int) -> tuple[str, float]:
    """So many game IDs, and the time that they took."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [installed(program), "--generate", str(count), f"{parameters}#1"]
    text = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    return text, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def against_tatham() -> Iterator[Figure]:
    for peer in PEERS:
        yield from _beside(peer)


def _beside(peer: Peer) -> Iterator[Figure]:
    start_up = min(_generated(peer.program, peer.smallest, 1)[1] for _ in range(3))
    his = {
        (size, level): _generated(peer.program, shape + level, _PUZZLES)
        for size, shape in peer.sizes.items()
        for level in filter(None, peer.levels + peer.others)
    }
    judged = (text for (_, level), (text, _) in his.items() if level not in peer.unjudged)
    yield _finishing(peer, "\n".join(judged))
    ratios, waits = [], defaultdict[float, dict[str, float]](dict)
    for size in peer.sizes:
        for level, nearest in zip(Level, peer.levels, strict=True):
            name, request = f"{peer.kind} {size} {level.key}", Request(peer.kind, size, level)
            ours = mean(_times(request._replace(depth=1)))
            depth = KINDS[peer.kind].usual_depth(size, level)
            limit = peer.slowest_expert if level is Level.EXPERT else _SLOWEST
            waits[limit][f"{name}, depth {depth}"] = p95(_times(request))
            if not nearest:
                continue
            theirs = (his[size, nearest][1] - start_up) / _PUZZLES
            ratios.append(ours / theirs)
            yield Figure(f"Making {name} at depth 1, mean", f"{ms(ours)}; his {ms(theirs)}")
    ratio = geometric_mean(ratios)
    work = f"Making {peer.kind} at depth 1 against {peer.program}, geometric mean"
    yield Figure(work, f"{ratio:.2f}", f"≤ {_MOST_TIMES_HIS:g}", ratio <= _MOST_TIMES_HIS)
    for limit, own in waits.items():
        worst = max(own, key=own.__getitem__)
        work = f"Making {peer.kind} at the usual depth, worst p95 of {len(own)}"
        yield within(work, own[worst], limit, f" ({worst})")


def _finishing(peer: Peer, ids: str) -> Figure:
    """A puzzle has a grade just when hints finish it with the techniques of the four levels."""
    puzzles = [reading.puzzle for reading in read_puzzles(ids)]
    assert [puzzle.kind for puzzle in puzzles] == [peer.kind] * len(ids.split())
    ladder = KINDS[peer.kind].ladder
    share = mean(bool(ladder.grade(rules, clues, Budget())) for _, rules, clues in puzzles)
    work = f"Hints finish {len(puzzles)} {peer.kind} puzzles of {peer.program} that need no guess"
    return Figure(work, f"{share:.1%}", f"≥ {peer.finished:.0%}", share >= peer.finished)


def _times(request: Request) -> Iterator[float]:
    for seed in range(_PUZZLES):
        started = time.process_time()
        generate(request, seed)
        yield time.process_time() - started
