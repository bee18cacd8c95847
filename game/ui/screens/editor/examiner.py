"""Finds out about a puzzle without holding up the window."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.ui.screens.editor.findings import Findings, examine

if TYPE_CHECKING:
    from game.ui.app import App

# Most puzzles take less than this, which is less than the worker takes to start.
_SECONDS_IN_A_THREAD = 0.1


class Examiner:
    """Does one job at a time; a new one cancels the last."""

    def __init__(
        self, app: "App", done: Callable[[Findings], object], failed: Callable[[UserError], object]
    ) -> None:
        self._app, self._done, self._failed = app, done, failed
        self._wanted: Puzzle | None = None
        self._in_a_thread = False

    def examine(self, puzzle: Puzzle) -> None:
        self.cancel()
        self._wanted = puzzle
        if not self._in_a_thread:
            self._in_a_thread = True
            self._app.jobs.in_thread(
                partial(examine, puzzle, _SECONDS_IN_A_THREAD), self._after_a_try
            )

    def run(self, work: Callable[[], Findings]) -> None:
        self._wanted = None
        self._app.jobs.worker.submit(work, self._done, self._failed)

    def cancel(self) -> None:
        self._wanted = None
        self._app.jobs.worker.cancel()

    def close(self) -> None:
        self._wanted = None
        self._app.jobs.worker.close()

    def _after_a_try(self, findings: Findings) -> None:
        wanted, self._wanted, self._in_a_thread = self._wanted, None, False
        if wanted is None:
            return
        if wanted != findings.puzzle:
            self.examine(wanted)
        elif findings.state == "unknown":
            self.run(partial(examine, wanted))
        else:
            self._done(findings)
