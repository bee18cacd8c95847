"""Keeps one puzzle ready, so that the player who asks for it does not wait."""

from functools import partial

from game.making.generator import generate
from game.model.message import UserError
from game.model.puzzle import Deal
from game.ui.routes import NewGame
from game.ui.tasks import Task


class NextPuzzle:
    def __init__(self, task: Task) -> None:
        self.task = task
        self._wanted: NewGame | None = None
        self._outcome: Deal | UserError | None = None

    def prepare(self, new: NewGame) -> None:
        if new != self._wanted:
            self._wanted, self._outcome = new, None
            self.task.run_apart(partial(generate, new.request, new.seed), self._keep, self._keep)

    def take(self, new: NewGame) -> Deal | None:
        """The puzzle if it is ready; if not, it is on its way. Raises UserError if it failed."""
        self.prepare(new)
        outcome = self._outcome
        if outcome is not None:
            self._wanted = self._outcome = None
        if isinstance(outcome, UserError):
            raise outcome
        return outcome

    def cancel(self) -> None:
        self.task.cancel()
        self._wanted = self._outcome = None

    def _keep(self, outcome: Deal | UserError) -> None:
        self._outcome = outcome
        self.task.close()  # its process would hold 20 MB for the whole of a game
