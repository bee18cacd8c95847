"""Long work in another process, so that the window never waits and can always cancel.

The worker is a fresh interpreter, because one forked after the display is open cannot be stopped.
It reads pickled calls from its parent, and exits the moment that pipe closes.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from game.model.message import UserError, say

_Result = TypeVar("_Result")
_ROOT = Path(__file__).resolve().parents[2]
_PROGRAM = "import sys; sys.path.insert(0, sys.argv[1]); from game.ui.worker import serve; serve()"


class Worker:
    """Does one job at a time. `post` runs a callback on the window's thread."""

    def __init__(self, post: Callable[[Callable[[], object]], None]) -> None:
        self._post = post
        self._process: subprocess.Popen[bytes] | None = None
        self._job: object | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def submit(
        self,
        work: Callable[[], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[UserError], object],
    ) -> None:
        """Cancels any earlier job. `work` must pickle: a partial of a top-level function does."""
        self.cancel()
        job = self._job = object()
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process, self._job = _start(), job
        process = self._process

        def deliver(outcome: Any) -> None:
            if self._job is job:
                self._job = None
                (failed if isinstance(outcome, UserError) else done)(outcome)

        def wait() -> None:
            outcome = _exchange(process, work)
            self._post(lambda: deliver(outcome))

        threading.Thread(target=wait, daemon=True).start()

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        """Ends the process; the next job starts another."""
        process, self._process, self._job = self._process, None, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass  # leaving the block closes its pipes and reaps it


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, str(_ROOT)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,  # Ctrl+C in the terminal is for the window
    )


def _exchange(process: subprocess.Popen[bytes], work: Callable[[], object]) -> object:
    assert process.stdin and process.stdout
    try:
        pickle.dump(work, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (OSError, EOFError, ValueError, pickle.UnpicklingError):
        return UserError(say("ui.worker_stopped"))


def serve() -> None:
    """The worker's own side."""
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        try:
            outcome = calls.get()()
        except UserError as error:
            outcome = error
        with suppress(BrokenPipeError):
            pickle.dump(outcome, sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)
