"""Making puzzles in turns with one of Simon Tatham's programs, in processor time.

The machine's speed wanders, so each side counts at the best of a few rounds. Both start every
round in a new process, and neither's start-up counts.
"""

import os
import resource
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import partial
from math import inf
from typing import NamedTuple

from benchmarks.figures import Figure, MissingError, ms
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.puzzle import Level
from game.ui.worker import Worker

_ROUNDS = 3
_SMALLEST = {"sgt-solo": "2x2dt", "sgt-keen": "3de", "sgt-unequal": "3dt", "sgt-towers": "3de"}


class Times(NamedTuple):
    """The mean for one puzzle."""

    ours: float
    his: float

    @property
    def ratio(self) -> float:
        return self.ours / self.his


def installed(program: str) -> str:
    path = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if path is None:
        raise MissingError(f"{program} is not installed: apt-get install sgt-puzzles")
    return path


def game_ids(program: str, parameters: str, count: int) -> str:
    command = [installed(program), "--generate", str(count), f"{parameters}#1"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def in_turns(program: str, jobs: Mapping[Request, tuple[str, int]]) -> dict[Request, Times]:
    """Each of our requests has his parameters for the like, and how many each side makes."""
    ours, his, start_up = dict.fromkeys(jobs, inf), dict.fromkeys(jobs.values(), inf), inf
    for _ in range(_ROUNDS):
        with closing(Worker()) as worker:
            for kind in {request.kind for request in jobs}:
                smallest = Request(kind, min(KINDS[kind].offers), Level.EASY)
                worker.calling(partial(_our_time, smallest, 1))()
            for job in his:
                start_up = min(start_up, _his_time(program, _SMALLEST[program], 1))
                his[job] = min(his[job], _his_time(program, *job))
                for request in (request for request in jobs if jobs[request] == job):
                    took = worker.calling(partial(_our_time, request, job[1]))()
                    ours[request] = min(ours[request], took)
    return {
        request: Times(ours[request] / count, (his[parameters, count] - start_up) / count)
        for request, (parameters, count) in jobs.items()
    }


def name_of(request: Request) -> str:
    return f"{request.kind} {request.size} {request.level.key}"


def figure_of(request: Request, times: Times) -> Figure:
    depth = request.depth or KINDS[request.kind].usual_depth(request.size, request.level)
    work = f"Making {name_of(request)} at depth {depth}, mean"
    return Figure(work, f"{ms(times.ours)}; his {ms(times.his)}")


def times_of(request: Request, count: int) -> Iterator[float]:
    for seed in range(count):
        started = time.process_time()
        generate(request, seed)
        yield time.process_time() - started


def _our_time(request: Request, count: int) -> float:
    return sum(times_of(request, count))


def _his_time(program: str, parameters: str, count: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    game_ids(program, parameters, count)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
