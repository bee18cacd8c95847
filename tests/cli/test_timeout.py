"""The clock here is a count of the times that it is read, so nothing depends on the machine."""

from itertools import count
from types import SimpleNamespace

import pytest

from game.making import generator
from game.model import budget


@pytest.fixture
def clock(monkeypatch):
    """Each reading is `step` seconds later than the last."""
    clock, readings = SimpleNamespace(step=0.01, skipped=0), count()
    clock.perf_counter = lambda: next(readings) * clock.step + clock.skipped
    monkeypatch.setattr(budget, "time", clock)
    monkeypatch.setattr(generator, "perf_counter", clock.perf_counter)
    return clock


@pytest.mark.parametrize("command", ["generate", "print -o sheet.pdf"])
@pytest.mark.parametrize(
    ("asked", "refusal"),
    [
        ("latin --needs swordfish --size 6", "swordfish was found within 10 s. Leave out --size"),
        ("sudoku --level hard --depth 40", "40 sticking points was found within 10 s. Ask for"),
        ("sudoku --level hard --depth 40 --timeout 0,5", "within 0.5 s"),
    ],
)
def test_a_long_hunt_is_refused_with_what_to_try(run, clock, tmp_path, command, asked, refusal):
    status, out, err = run(f"{command} {asked} --seed 1")
    assert (status, out, list(tmp_path.glob("*.pdf"))) == (2, "", [])
    assert refusal in err and "--timeout" in err


def test_play_hands_its_limit_to_the_window(run, windows):
    run("play sudoku --level hard --depth 40 --timeout 3")
    run("play sudoku --needs x_wing")
    run("play sudoku --timeout 3")
    assert [start.request.timeout for start, *_ in windows] == [3, 10, None]


def test_an_ordinary_request_has_no_limit(run, clock):
    clock.step = 1000
    assert run("generate sudoku --size 6 --level medium --timeout 1").status == 0


def test_each_puzzle_has_its_own_time_and_a_seed_its_own_puzzles(run, clock, monkeypatch):
    def wait(_):
        clock.skipped += 60

    clock.step = 0
    monkeypatch.setattr("game.cli.console.Console.flush", wait)
    asked = "generate latin --size 5 --level medium --count 3 --seed 5"
    limited = run(f"{asked} --depth 1")
    assert (limited.status, limited.out.count("# Code")) == (0, 3)
    assert limited.out == run(f"{asked} --depth 1 --timeout 9999").out
