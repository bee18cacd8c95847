"""The running window under Xvfb: frames, waits, idle load and memory."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, get_args

from benchmarks.desktop import ROOT, Environment, desktop, python
from benchmarks.figures import Figure, MissingError, ms, p95, within
from benchmarks.launching import BARE_WINDOW
from game.model.palette import BoardStyle
from game.ui.loop import DOZE

if TYPE_CHECKING:
    from psutil import Process

_FRAME = 1 / 60
_IDLE_SECONDS = 30
_SECONDS_TO_SETTLE = 30  # by when the next puzzle is made and the sound device is closed
_BARE_LOOP = BARE_WINDOW + f"import time\nwhile True: pygame.event.get(); time.sleep({DOZE})"


def painting() -> Iterator[Figure]:
    times = _probe("painting")
    for style in get_args(BoardStyle):
        slowest = max(p95(times[f"{style} {notes}"]) for notes in ("filled", "fullest"))
        usual = f"; median {ms(median(times[f'{style} filled']))}"
        yield within(f"Painting order 16 with full notes, {style}, p95", slowest, 0.008, usual)


def frames() -> Iterator[Figure]:
    yield from painting()
    times = _probe("drawing")
    yield _smooth("Resizing that board", times["resize"])
    yield Figure("The one sharp redraw once the resize has come to rest", ms(times["sharpen"][0]))
    yield _smooth("Filling it at a move a frame, and winning", times["animate"])
    yield within(
        "“Next puzzle” at the largest sizes, slowest of 9", max(_probe("next_puzzle")["next"]), 0.05
    )


def saves() -> Iterator[Figure]:
    times = _probe("long_game")
    yield within("Opening a game of 10,000 moves", times["open"][0], 0.3)
    yield _smooth("Playing and saving that game", times["frames"])
    yield _smooth("Scrolling the list of 1,000 saved games", _probe("scrolling", 1000)["frames"])


def idling() -> Iterator[Figure]:
    game = python(str(ROOT / "main.py"), "play", "sudoku", "--size", "16")
    with (
        desktop() as first,
        desktop() as second,
        _running(game, first) as (_, ours),
        _running(python("-c", _BARE_LOOP), second) as (_, bare),
    ):
        time.sleep(_SECONDS_TO_SETTLE)
        before = _processor_time(ours), _processor_time(bare)
        time.sleep(_IDLE_SECONDS)
        load = (_processor_time(ours) - before[0]) / _IDLE_SECONDS
        bare_load = (_processor_time(bare) - before[1]) / _IDLE_SECONDS
    yield Figure(
        "An untouched game, clock running, worker included, against a bare window",
        f"{load / bare_load:.2f} times ({load:.2%} of a core; bare {bare_load:.2%})",
        "≤ 2 times",
        load / bare_load <= 2,
    )


def memory() -> Iterator[Figure]:
    with desktop() as environment:
        with _running(python("-c", _BARE_LOOP), environment) as (_, process):
            time.sleep(2)
            bare = _megabytes(process)
        with _running(python("-m", "benchmarks.probe", "many_games"), environment) as (
            pipes,
            process,
        ):
            assert pipes.stdin and pipes.stdout
            weights = []
            for _hundred in range(2):
                pipes.stdout.readline()
                weights.append(_megabytes(process) - bare)
                print(file=pipes.stdin, flush=True)
    first, second = weights
    work = f"Memory after 100 games, worker included, over a bare window's {bare:.0f} MB"
    yield Figure(work, f"{first:.1f} MB", "≤ 60 MB", first <= 60)
    # Each finished game stays listed for the statistics, at a few kilobytes.
    yield Figure("Growth over 100 more", f"{second - first:+.1f} MB", "< 2 MB", second - first < 2)


def _smooth(work: str, frames: list[float]) -> Figure:
    dropped = sum(frame > _FRAME for frame in frames)
    measured = f"{dropped} of {len(frames)} frames late; slowest {ms(max(frames))}"
    return Figure(work, measured, "none over 16.7 ms", not dropped)


def _probe(name: str, saved_games: int = 0) -> dict[str, list[float]]:
    with desktop(saved_games) as environment:
        output = subprocess.check_output(python("-m", "benchmarks.probe", name), env=environment)
    times: dict[str, list[float]] = json.loads(output)
    return times


@contextmanager
def _running(
    command: list[str], environment: Environment
) -> Iterator[tuple["subprocess.Popen[str]", "Process"]]:
    if not find_spec("psutil"):
        raise MissingError('psutil is not installed: pip install ".[benchmark]"')
    from psutil import Process

    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True) as child:
        try:
            yield child, Process(child.pid)
        finally:
            child.kill()


def _processor_time(process: "Process") -> float:
    """As the scheduler counts it: `cpu_times` moves in steps of 10 ms, which is too coarse."""
    members = (Path(f"/proc/{member.pid}/task") for member in (process, *process.children()))
    threads = (thread for member in members for thread in member.glob("*/schedstat"))
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _megabytes(process: "Process") -> float:
    """Resident memory, which counts pages shared with the worker twice."""
    return float(sum(member.memory_info().rss for member in (process, *process.children())) / 1e6)
