"""Terminals, pipes and encodings."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.terminal import CLEAR_LINE, filled
from game.model.palette import COLOURS

ROOT = Path(__file__).parents[2]
STYLE = re.compile(r"\x1b\[[0-9;]*m")


def start(*words, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.Popen([sys.executable, *words], cwd=ROOT, env=environment, **streams)


@pytest.mark.parametrize(
    "line",
    [
        "generate sudoku --size 6 --seed 1",
        "generate magic --numbers -4..4 --seed 1",
        "construct 4",
        "enumerate 10 --limit 1",
    ],
)
def test_a_terminal_gets_the_same_grid_aligned_and_in_colour(run, monkeypatch, line):
    piped, coloured = run(line).out, run(line, terminal=True).out
    copied = STYLE.sub("", coloured)
    assert "\x1b" not in piped
    assert copied != coloured
    assert copied.split() == piped.split()
    assert len({len(row) for row in copied.splitlines() if row.startswith(" ")}) == 1
    assert run("solve -", stdin=copied).status == 0
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(line, terminal=True).out == piped


def test_pieces_have_the_colours_of_the_game(run, monkeypatch):
    assert len({filled("", fill) for fill in COLOURS.values()}) == len(COLOURS)
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert "48;2;{};{};{};".format(*COLOURS["red"]) in run("enumerate 1", terminal=True).out


def test_only_the_clashing_clues_are_coloured(run):
    out = run("solve - --kind latin", stdin="1 . 1\n. 2 .\n. . .", terminal=True).out
    assert re.findall(r"\x1b\[48[0-9;]*m (\d)", out) == ["1", "1"]


def test_progress_shows_only_on_a_terminal_and_is_wiped(run, monkeypatch):
    monkeypatch.setattr("game.cli.console._QUIET_SECONDS", 0)
    monkeypatch.setattr("game.model.budget.Budget._POLL_SECONDS", 0)
    _, out, err = run("count latin 5", terminal=True)
    assert out == "161280\n"
    assert "Counting" in err
    assert err.endswith(CLEAR_LINE)
    assert run("count latin 5").err == ""


def test_a_title_cannot_drive_the_terminal(run):
    grid = "# Fun \x1b]0;owned\x1b\\ \x9b2J\n4 9 .\n. 5 .\n8 . ."
    out = STYLE.sub("", run("solve -", stdin=grid, terminal=True).out)
    assert "Fun" in out
    assert all(character.isprintable() for character in out.replace("\n", ""))


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_any_encoding_gets_readable_text(run, encoding):
    made = run("generate magic --lang es", encoding=encoding)
    solved = run("solve - --steps --lang es", stdin=made.out, encoding=encoding)
    assert solved.status == 0
    assert "?" not in made.out + solved.out
    assert "?" in run("solve 数独", encoding=encoding).err


def test_closing_the_pipe_early_is_no_error():
    with start("main.py", "enumerate", "16") as process:
        assert process.stdout.readline().split()[:2] == [b"1", b"2"]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C is sent as a POSIX signal")
def test_ctrl_c_gives_no_traceback():
    def listen():  # a shell starts its background jobs deaf to the signal
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("main.py", "enumerate", "9", preexec_fn=listen) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("w") as full, start("main.py", "levels", stdout=full) as process:
        assert process.stderr.read().count(b"\n") == 1
        assert process.wait() == 2


def test_imports_wait_until_they_are_needed():
    script = """
import sys
from game.cli.main import main
assert not {"argparse", "game.cli.console", "game.kinds.registry"} & set(sys.modules)
for line in ("--help", "play -h", "levels", "saves", "generate magic", "count latin 4", "solve -h"):
    assert main(line.split()) == 0
assert not {"numpy", "reportlab"} & set(sys.modules)
for line in ("construct 3", "methods", "check -h", "enumerate 2", "print -h"):
    assert main(line.split()) == 0
assert "pygame" not in sys.modules
"""
    with start("-c", script) as process:
        assert (process.communicate()[1], process.returncode) == (b"", 0)


def test_the_launch_loads_no_engine():
    with start("-c", "import sys, game.ui.launch; print(*sys.modules)") as process:
        loaded = process.communicate()[0].decode().split()
    solving = {name for name in loaded if name.startswith("game.solving.")}
    assert solving == {"game.solving.ladder", "game.solving.search"}
