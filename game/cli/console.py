"""Everything that a command says: results on standard output, the rest on standard error."""

import json
import sys
import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TextIO

from game.cli.terminal import CLEAR_LINE, encodable, is_file, is_terminal, wants_colour, wrapped
from game.model.budget import Budget
from game.model.message import Argument, Message, UserError, say
from game.storage.folder import default_root
from game.storage.players import Player, Players
from game.storage.store import Store
from game.text.catalogue import system_language
from game.text.sentences import duration, plain

_QUIET_SECONDS = 0.4  # shorter work shows no progress
_SPINNER = "|/-\\"
_TURN_SECONDS = 0.1


class Console:
    def __init__(self, asked_language: str | None, asked_player: str | None = None) -> None:
        self.asked_language, self._asked_player = asked_language, asked_player
        self.colour = wants_colour(sys.stdout)
        self._has_progress = is_terminal(sys.stderr)
        self._showing_progress = False
        # What goes down a pipe may well come out on the same screen as the progress line.
        self._shares_screen = self._has_progress and not is_file(sys.stdout)
        self._started = time.monotonic()
        self._next_progress = self._started + _QUIET_SECONDS

    @cached_property
    def language(self) -> str:
        return self.asked_language or self._saved_language() or system_language()

    @cached_property
    def player(self) -> Player | None:
        """The one that was asked for. Raises UserError if there is no such player."""
        name = self._asked_player
        return None if name is None else Players(default_root()).called(name)

    def store(self) -> Store:
        return Store(player=self.player)

    def _saved_language(self) -> str | None:
        try:
            store = self.store()
        except UserError:  # which has to be told in some language
            store = Store()
        return store.load_settings().language

    def text(self, message: Argument) -> str:
        return plain(message, self.language)

    def write(self, *lines: str) -> None:
        """Lines as they are: any text from a user must have been through a `Message`."""
        if self._shares_screen:
            self._clear_progress()
        _send("\n".join(lines) + "\n", sys.stdout)

    def say(self, message: Message) -> None:
        self.write(self.text(message))

    def paragraph(self, message: Message) -> None:
        """Wrapped for a terminal; for a pipe it stays one line."""
        text = self.text(message)
        self.write(wrapped(text, indent=3) if is_terminal(sys.stdout) else text)

    def record(self, **fields: object) -> None:
        self.write(json.dumps(fields))

    def table(self, rows: Iterable[Sequence[Argument]], columns: Sequence[str] = ()) -> None:
        heading = [[say(f"cli.column.{name}") for name in columns]] if columns else []
        texts = [[self.text(entry) for entry in row] for row in (*heading, *rows)]
        widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
        self.write(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in texts))

    def warn(self, message: Message) -> None:
        self.finish()
        _send(f"cuadrados: {self.text(message)}\n", sys.stderr)

    def flush(self) -> None:
        if sys.stdout:
            sys.stdout.flush()

    def finish(self) -> None:
        self._clear_progress()
        self.flush()

    def budget(self, doing: Message, seconds: float | None = None) -> Budget:
        """A budget that shows progress while it is spent."""
        return Budget(seconds, cancelled=lambda: self.progress(doing))

    def progress(self, doing: Message, at_once: bool = False) -> bool:
        """Call it as often as you like. It returns False, to serve as a budget's `cancelled`."""
        now = time.monotonic()
        if self._has_progress and (at_once or now >= self._next_progress):
            spinner = _SPINNER[int(now / _TURN_SECONDS) % len(_SPINNER)]
            line = f"{spinner} {self.text(doing)} ({duration(now - self._started)})"
            _send(CLEAR_LINE + line, sys.stderr)
            sys.stderr.flush()
            self._showing_progress = True
            self._next_progress = now + _TURN_SECONDS
        return False

    def _clear_progress(self) -> None:
        self._next_progress = time.monotonic() + _QUIET_SECONDS
        if self._showing_progress:
            self._showing_progress = False
            _send(CLEAR_LINE, sys.stderr)
            sys.stderr.flush()


def _send(text: str, stream: TextIO | None) -> None:
    if stream:
        stream.write(encodable(text, stream))
