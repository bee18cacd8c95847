"""The whole program in a real window under Xvfb, driven by xdotool."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli.main import main
from game.kinds.registry import KINDS
from game.model.grid import blanks
from game.storage.store import Store
from tests.deals import flat, keys_for

PROGRAM = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
RESTARTED = ("euler", "magic", "cages")  # one of each family
UNSET = ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")


def environment(**variables):
    return {name: value for name, value in os.environ.items() if name not in UNSET} | variables


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "the game never got there"
        time.sleep(0.05)
    return result


@pytest.fixture(scope="module")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"not installed: {', '.join(missing)}"
        )
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Player:
    def __init__(self, display):
        self.environment = environment(DISPLAY=display)
        self.process = None

    def xdotool(self, *words):
        done = subprocess.run(
            ["xdotool", *words], env=self.environment, capture_output=True, timeout=60
        )
        return done.stdout.decode().strip()

    def start(self, *arguments):
        self.process = subprocess.Popen(
            [*PROGRAM, *arguments], env=self.environment, stderr=subprocess.PIPE
        )
        window = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--class", "cuadrados"))
        # Not with --sync, which asks once and then waits for ever.
        wait_for(lambda: self.xdotool("windowfocus", window, "getwindowfocus", "-f") == window)
        return window

    def quit(self):
        self.xdotool("key", "ctrl+q")
        assert (self.process.communicate(timeout=60)[1], self.process.returncode) == (b"", 0)

    def fill(self, cells, solution, rules):
        size = rules.size
        keys, row, column = ["Up", "Left"] * size, 0, 0
        for cell in cells:
            down, right = cell // size % size - row, cell % size - column
            keys += ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
            keys += keys_for(rules, solution[cell])
            row, column = row + down, column + right
        # Leaving a cell enters a number that could have been longer.
        self.xdotool("key", *keys, "Up", "Down")


@pytest.fixture
def player(display):
    player = Player(display)
    yield player
    if player.process:
        player.process.kill()
        player.process.communicate()


@pytest.fixture
def command(capsys):
    def records(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return records


def saved(home):
    """Read as another program would; None until the first save."""
    files = list((home / "games").glob("*.json"))
    return Store(home).summaries()[0] if files else None


def open_with_a_hint_taken(player, command, home, kind):
    """Returns the solution as rows, the rules, and the cells that are left."""
    order = KINDS[kind].nearest_size(4)
    choice = [kind, "--size", str(order), "--seed", "7"]
    (puzzle,) = command("generate", *choice)
    window = player.start("play", *choice)
    size = player.xdotool("getwindowgeometry", window).split()[-1].split("x")
    assert int(size[0]) <= 1366 and int(size[1]) <= 728
    assert wait_for(lambda: saved(home)).grid == flat(puzzle["rows"])
    player.xdotool("key", "h", "h", "h")
    hinted = wait_for(lambda: saved(home).moves == 1 and saved(home).grid)
    return puzzle["solution"], KINDS[kind].rules(order), blanks(hinted)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in RESTARTED])
def test_each_kind_is_played_to_a_win(player, command, home, kind):
    rows, rules, left = open_with_a_hint_taken(player, command, home, kind)
    player.fill(left, flat(rows), rules)
    player.quit()
    (after,) = command("saves")
    assert (after["solved"], after["rows"], after["moves"]) == (True, rows, 1 + len(left))


@pytest.mark.parametrize("kind", RESTARTED)
def test_a_game_is_played_to_a_win_with_a_restart_half_way(player, command, home, kind):
    rows, rules, left = open_with_a_hint_taken(player, command, home, kind)
    half, solution = left[::2], flat(rows)
    player.fill(half, solution, rules)
    player.quit()
    (before,) = command("saves")
    assert (before["moves"], before["solved"]) == (1 + len(half), False)

    player.start()
    player.xdotool("key", "Return", "u")
    wait_for(lambda: saved(home).moves == len(half))
    player.xdotool("key", "r")
    player.fill(blanks(flat(before["rows"])), solution, rules)
    player.quit()
    (after,) = command("saves")
    assert (after["solved"], after["rows"]) == (True, rows)
    assert after["seconds"] >= before["seconds"]


def test_the_worker_dies_with_a_game_that_is_killed(player):
    player.start("play", "sudoku", "--size", "16", "--level", "expert", "--depth=1", "--seed=2")
    children = Path(f"/proc/{player.process.pid}/task/{player.process.pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children")
    wait_for(children.read_text)
    player.process.kill()
    # The worker shares this pipe, so it closes only when both are gone.
    assert player.process.communicate(timeout=30)[1] == b""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_exits_with_one_plain_line():
    done = subprocess.run(PROGRAM, env=environment(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert "no display" in done.stderr
