"""Keeps one puzzle ready, so that the player who asks for it does not wait."""

from functools import partial
from typing import NamedTuple

from game.making.generator import Request, generate
from game.model.message import UserError
from game.model.puzzle import Deal
from game.ui.worker import Worker


class Order(NamedTuple):
    """`daily` is the ISO date, for that day's puzzle."""

    request: Request
    seed: int | str | None = None
    daily: str | None = None


class Dealer:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._order: Order | None = None
        self._outcome: Deal | UserError | None = None

    def prepare(self, order: Order) -> None:
        if order != self._order:
            self._order, self._outcome = order, None
            self.worker.submit(partial(generate, order.request, order.seed), self._keep, self._keep)

    def take(self, order: Order) -> Deal | None:
        """The puzzle if it is ready; if not, it is on its way. Raises UserError if it failed."""
        self.prepare(order)
        outcome = self._outcome
        if outcome is not None:
            self._order = self._outcome = None
        if isinstance(outcome, UserError):
            raise outcome
        return outcome

    def cancel(self) -> None:
        self.worker.cancel()
        self._order = self._outcome = None

    def _keep(self, outcome: Deal | UserError) -> None:
        self._outcome = outcome
