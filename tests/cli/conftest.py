import io
import json
import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from game.cli.main import main


class Screen(io.TextIOWrapper):
    def isatty(self):
        return True


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a command in this process: the words of `line`, and then `more` as they are."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("COLORTERM", raising=False)

    def run(line, *more, stdin="", terminal=False, encoding="utf-8"):
        stream = Screen if terminal else io.TextIOWrapper
        out, err = (stream(io.BytesIO(), encoding, newline="", write_through=True) for _ in "12")
        data = stdin.encode() if isinstance(stdin, str) else stdin
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            status = main([*line.split(), *more])
        return Outcome(status, *(each.buffer.getvalue().decode(encoding) for each in (out, err)))

    return run


@pytest.fixture
def windows(monkeypatch):
    """What the window was asked to open, in place of opening it."""
    opened = []
    launch = SimpleNamespace(run=lambda *arguments: opened.append(arguments) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return opened
