"""The kinds that Simon Tatham's collection has too: hints on his puzzles, and making our own."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import geometric_mean, mean
from typing import NamedTuple

from benchmarks.figures import Figure, p95, within
from benchmarks.turns import figure_of, game_ids, in_turns, name_of, times_of
from game.formats.grid_text.reading import read_puzzles
from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.budget import Budget
from game.model.puzzle import Level

_PUZZLES = 30  # of each size and level, on each side
_MOST_TIMES_HIS = 3.0
_SLOWEST = 2.0  # seconds to make one at the usual depth, p95


class Peer(NamedTuple):
    """His parameters are those of a size, and then those of a level."""

    kind: str
    program: str
    sizes: dict[int, str]
    levels: tuple[str, ...]  # his nearest to each of ours, from easy up; empty where he has none
    others: tuple[str, ...] = ()  # the rest of his levels that need no guess
    unjudged: tuple[str, ...] = ()  # those that hints are not held to
    finished: float = 0.95  # the share of all those that hints are to finish
    slowest_expert: float = _SLOWEST


PEERS = (
    Peer("diagonal", "sgt-solo", {9: "3x3xa"}, ("dt", "db", "da", "de"), ("di",)),
    Peer("cages", "sgt-keen", {6: "6", 9: "9"}, ("de", "dn", "dh", "dx")),
    # His extreme killers take him several seconds each, and are left out.
    Peer("killer", "sgt-solo", {9: "3x3k"}, ("dt", "db", "di", "da"), slowest_expert=5.0),
    Peer("signs", "sgt-unequal", {5: "5", 7: "7", 9: "9"}, ("dt", "de", "dk", "dx")),
    Peer(
        "towers",
        "sgt-towers",
        {5: "5", 6: "6"},
        ("de", "", "dh", "dx"),
        unjudged=("dx",),
        finished=0.8,
    ),
)


def against_tatham() -> Iterator[Figure]:
    for peer in PEERS:
        yield from _beside(peer)


def _beside(peer: Peer) -> Iterator[Figure]:
    judged = [level for level in peer.levels + peer.others if level and level not in peer.unjudged]
    every = (shape + level for shape in peer.sizes.values() for level in judged)
    yield _finishing(peer, "\n".join(game_ids(peer.program, each, _PUZZLES) for each in every))
    jobs = {
        Request(peer.kind, size, level, depth=1): (shape + nearest, _PUZZLES)
        for size, shape in peer.sizes.items()
        for level, nearest in zip(Level, peer.levels, strict=True)
        if nearest
    }
    times = in_turns(peer.program, jobs)
    yield from map(figure_of, times, times.values())
    ratio = geometric_mean(each.ratio for each in times.values())
    work = f"Making {peer.kind} at depth 1 against {peer.program}, geometric mean"
    yield Figure(work, f"{ratio:.2f}", f"≤ {_MOST_TIMES_HIS:g}", ratio <= _MOST_TIMES_HIS)
    waits = defaultdict[float, dict[str, float]](dict)
    for size, level in product(peer.sizes, Level):
        request, depth = Request(peer.kind, size, level), KINDS[peer.kind].usual_depth(size, level)
        limit = peer.slowest_expert if level is Level.EXPERT else _SLOWEST
        waits[limit][f"{name_of(request)}, depth {depth}"] = p95(times_of(request, _PUZZLES))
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
