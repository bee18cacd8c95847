"""Uses a whole program, such as a bundle, as a player would. `.ci/play` gives it a display.

It imports nothing of the game, and each step waits for its own result rather than for a time.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = sys.argv[1:]
IN_WINE = PROGRAM[0].endswith(".exe")
PUZZLE = ["latin", "--size", "4", "--seed", "7"]
LIMIT = 120  # seconds, for any one step on a busy machine
NOWHERE = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)

started = []


def until(what, condition):
    deadline = time.monotonic() + LIMIT
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Never saw {what}"
        time.sleep(0.2)
    print(f"Saw {what}", flush=True)
    return result


def xdotool(*words):
    done = subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=LIMIT)
    return done.stdout.strip()


def command(*words):
    line = ["wine"] * IN_WINE + [*PROGRAM, *words]
    done = subprocess.run(line, input=b"", capture_output=True, timeout=LIMIT)
    assert done.returncode == 0, done
    return done.stdout


def records(*words):
    return [json.loads(line) for line in command(*words, "--json").splitlines()]


def double_click(*words):
    """With no console. Returns the process, once its window has the focus."""
    opener = ["wine", "start", "/wait", "/unix"] * IN_WINE
    process = subprocess.Popen([*opener, *PROGRAM, *words], **NOWHERE)
    started.append(process)

    def has_focus():
        assert process.poll() is None, f"It ended with status {process.returncode}"
        return xdotool("getactivewindow", "getwindowname") == "Cuadrados"

    until("a window", has_focus)
    return process


def check_the_window_fits():
    lines = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    box = {name: int(value) for name, value in (line.split("=") for line in lines)}
    assert box["X"] >= 0 and box["X"] + box["WIDTH"] <= 1920, box
    assert box["Y"] >= 0 and box["Y"] + box["HEIGHT"] <= 1080, box
    assert box["WIDTH"] == (1680 if IN_WINE else 1120), box


def play(documents):
    (puzzle,) = records("generate", *PUZZLE)
    game = double_click("play", *PUZZLE)
    check_the_window_fits()
    xdotool("key", *["Up", "Left"] * 4)
    for clues, answers in zip(puzzle["rows"], puzzle["solution"], strict=True):
        for column, (clue, answer) in enumerate(zip(clues, answers, strict=True)):
            xdotool("key", *([] if clue else [str(answer)]), *["Right"] * (column < 3))
        xdotool("key", *["Left"] * 3, "Down")
    (won,) = until("a win", lambda: [save for save in records("saves") if save["solved"]])
    assert won["rows"] == puzzle["solution"]

    xdotool("key", "Tab", "Return")
    until("the next puzzle", lambda: len(records("saves")) == 2)

    before = set(documents.rglob("*.pdf"))
    xdotool("key", "ctrl+p", "Return", "Return")
    (sheet,) = until("a PDF", lambda: set(documents.rglob("*.pdf")) - before)
    xdotool("key", "ctrl+q")
    assert game.wait(LIMIT) == 0
    check_pdf(sheet)
    sheet.unlink()


def check_pdf(path):
    data = path.read_bytes()
    assert data.startswith(b"%PDF") and data.rstrip().endswith(b"%%EOF")
    assert len(re.findall(rb"/Type /Page\b", data)) == 2, "a puzzle and its answer"
    assert b"Nunito" in data


def refuse():
    box = double_click("resume", "nothing")
    until("the message box close", lambda: xdotool("key", "Return") or box.poll() is not None)
    assert box.returncode == 2


def use_the_commands(home):
    (square,) = records("construct", "5")  # which needs numpy
    assert [sum(row) for row in square["rows"]] == [65] * 5
    assert b"Uso" in command("--help", "--lang", "es")
    command("print", *PUZZLE, "--count", "1", "-o", str(home / "sheet.pdf"))
    check_pdf(home / "sheet.pdf")
    (puzzle,) = records("generate", "latin", "--size", "5", "--seed", "1")
    command("picture", puzzle["code"], "-o", str(home / "board.png"))
    assert records("read", str(home / "board.png"))[0]["rows"] == puzzle["rows"]
    kinds = {each["kind"] for each in records("levels")}
    assert {each["kind"] for each in records("techniques")} == kinds  # which loads every solver


def main(home):
    os.environ.update(CUADRADOS_HOME=str(home / "data"), HOME=str(home), LANGUAGE="en")
    os.environ.pop("SDL_VIDEODRIVER", None)
    started.append(subprocess.Popen(["openbox"], **NOWHERE))
    try:
        until("a desktop", lambda: xdotool("get_num_desktops"))
        use_the_commands(home)
        play(Path(os.environ["WINEPREFIX"], "drive_c", "users") if IN_WINE else home)
        refuse()
    finally:
        for process in started:
            process.kill()
        log = home / "data" / "crash.log"
        assert not log.exists(), log.read_text("utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
