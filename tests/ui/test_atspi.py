"""A game played as a screen reader plays it: through AT-SPI, on a bus of the test's own."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.deals import flat
from tests.ui.test_real_window import command, display, player, wait_for  # noqa: F401

# Debian's bindings are for its own Python.
SYSTEM_PYTHON, BINDINGS = "/usr/bin/python3", Path("/usr/lib/python3/dist-packages/pyatspi")


class Client:
    def __init__(self, process):
        self.process = process

    def ask(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def do(self, line):
        return wait_for(lambda: self.ask(line))

    def hears(self, kind, words):
        wait_for(lambda: any(k == kind and words in text for k, text in self.ask("events")))

    def finds(self, role, name, state="visible"):
        def fits(item):
            return (item["role"], item["name"]) == (role, name) and state in item["states"]

        return wait_for(lambda: next(filter(fits, self.ask("look") or ()), None))


@pytest.fixture
def client(player):  # noqa: F811
    if not shutil.which("dbus-run-session") or not BINDINGS.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("not installed: dbus or pyatspi")
    script = Path(__file__).with_name("atspi_client.py")
    with tempfile.TemporaryDirectory() as sockets:  # the test's own folder is too long a path
        player.environment.pop("AT_SPI_BUS_ADDRESS", None)
        private = {"XDG_RUNTIME_DIR": sockets, "GSETTINGS_BACKEND": "memory"}
        with subprocess.Popen(
            ["dbus-run-session", "--", SYSTEM_PYTHON, script],
            env=player.environment | private,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            address = next(line for line in process.stdout if line.startswith("unix:"))
            player.environment["DBUS_SESSION_BUS_ADDRESS"] = address.strip()
            yield Client(process)


def test_a_magic_square_is_played_to_a_win_by_a_reader_alone(player, client, command):  # noqa: F811
    choice = ["magic", "--size", "3", "--seed", "7"]
    (puzzle,) = command("generate", *choice)
    places = [column + row for row in "123" for column in "ABC"]
    cells = list(zip(places, flat(puzzle["rows"]), flat(puzzle["solution"]), strict=True))
    blanks = [(place, answer) for place, clue, answer in cells if clue is None]
    player.start("play", *choice)
    client.hears("announcement", "How to play")
    names = [item["name"] for item in client.do("look") if item["role"] == "table cell"]
    assert names == [f"{at}, {clue}, clue" if clue else f"{at}, empty" for at, clue, _ in cells]

    client.do("click Hint")
    client.hears("announcement", "It has just one gap.")
    client.do("click Note")
    client.finds("radio button", "Note", "checked")
    client.do("click Place")

    place, used = blanks[-1][0], next((at, clue) for at, clue, _ in cells if clue)
    client.do(f"focus {place}")
    client.hears("focus", f"{place}, empty")
    client.do(f"click {used[1]}, used up")
    client.hears("announcement", f"It clashes with {used[0]}")
    client.finds("table cell", f"{place}, {used[1]}, marked as wrong", "focused")
    client.do("click Undo")
    client.finds("table cell", f"{place}, empty")

    for place, answer in blanks:
        client.do(f"click {place}")
        client.do(f"click {answer}")
    client.hears("announcement", "Row 1 is complete")
    client.hears("announcement", "Solved!")

    client.do("click Menu")
    client.do("click Settings")
    client.finds("check box", "Animations", "checked")
    client.do("click Español")
    client.finds("radio button", "Español", "checked")
    for name in ("Atrás", "Inicio", "Tu propio reto", "Escribir código"):
        client.do(f"click {name}")
    client.finds("entry", "Código", "focused")
    player.xdotool("type", "c3f")
    wait_for(lambda: client.finds("entry", "Código")["text"] == "c3f")
    player.quit()
