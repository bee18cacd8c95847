"""Work off the window's thread. Every result comes back to that thread, through `deliver`."""

import threading
from collections.abc import Callable
from functools import cached_property, partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from game.ui.dealer import Dealer
    from game.ui.worker import Worker

_Result = TypeVar("_Result")


class Jobs:
    def __init__(self) -> None:
        self.threads_at_work = 0
        self._workers: list[Worker] = []
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()

    @cached_property
    def worker(self) -> "Worker":
        """For a screen's own long work. The screen closes it when it leaves."""
        return self._new_worker()

    @cached_property
    def dealer(self) -> "Dealer":
        from game.ui.dealer import Dealer

        return Dealer(self._new_worker())

    @property
    def busy(self) -> bool:
        return bool(self.threads_at_work) or any(worker.busy for worker in self._workers)

    @property
    def has_results(self) -> bool:
        return not self._posted.empty()

    def in_thread(self, work: Callable[[], _Result], done: Callable[[_Result], object]) -> None:
        """For short work. What it raises is raised again by `deliver`, where it can be shown."""

        def run() -> None:
            try:
                self._posted.put(partial(self._finish, partial(done, work())))
            except Exception as error:
                self._posted.put(partial(self._finish, partial(_raise, error)))

        self.threads_at_work += 1
        threading.Thread(target=run, daemon=True).start()

    def deliver(self) -> None:
        while self.has_results:
            self._posted.get()()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _finish(self, report: Callable[[], object]) -> None:
        self.threads_at_work -= 1
        report()

    def _new_worker(self) -> "Worker":
        from game.ui.worker import Worker

        self._workers.append(Worker(self._posted.put))
        return self._workers[-1]


def _raise(error: Exception) -> None:
    raise error
