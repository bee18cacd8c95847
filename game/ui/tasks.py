"""Work off the window's thread. Every result comes back to that thread, through `deliver`."""

import threading
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

from game.model.message import UserError

if TYPE_CHECKING:
    from game.ui.worker import Worker

_Result = TypeVar("_Result")
Failed = Callable[[UserError], object]


def fail(error: Exception) -> None:
    raise error


class Task:
    """Does one thing at a time. Whatever is cancelled, or replaced by new work, never reports.

    A failure that nobody takes is raised again by `Tasks.deliver`, where it can be shown.
    """

    def __init__(self, post: Callable[[Callable[[], object]], object]) -> None:
        self._post = post
        self._current: object | None = None
        self._is_apart = False

    @cached_property
    def _worker(self) -> "Worker":
        from game.ui.worker import Worker

        return Worker()

    @property
    def busy(self) -> bool:
        return self._current is not None

    @property
    def busy_apart(self) -> bool:
        return self.busy and self._is_apart

    def run(self, work: Callable[[], _Result], done: Callable[[_Result], object]) -> None:
        """In a thread, for short work."""
        self._in_thread(self._begin(is_apart=False), work, done, fail)

    def run_apart(
        self, work: Callable[[], _Result], done: Callable[[_Result], object], failed: Failed
    ) -> None:
        """In a process, for long work. It must pickle, like a partial of a top-level function."""
        turn = self._begin(is_apart=True)
        self._in_thread(turn, self._worker.calling(work), done, failed)

    def stream(
        self,
        source: Callable[[], Iterator[_Result]],
        each: Callable[[_Result], object],
        failed: Failed,
    ) -> None:
        """Likewise for work that gives its results one at a time."""
        turn = self._begin(is_apart=True)

        def report(item: _Result) -> None:
            self._post(lambda: self._current is turn and each(item))

        self._in_thread(turn, self._worker.calling(source, report), lambda _: self.close(), failed)

    def cancel(self) -> None:
        if self.busy_apart:
            self._worker.close()
        self._current = None

    def close(self) -> None:
        """Also ends a process that is waiting for more work."""
        self._worker.close()
        self._current = None

    def _begin(self, is_apart: bool) -> object:
        self.cancel()
        self._current, self._is_apart = object(), is_apart
        return self._current

    def _in_thread(
        self, turn: object, work: Callable[[], Any], done: Callable[[Any], object], failed: Failed
    ) -> None:
        def finish(report: Callable[[], object]) -> None:
            if self._current is turn:
                self._current = None
                report()

        def attempt() -> None:
            report: Callable[[], object]
            try:
                report = partial(done, work())
            except UserError as error:
                report = partial(failed, error)
            except Exception as error:
                report = partial(fail, error)
            self._post(partial(finish, report))

        threading.Thread(target=attempt, daemon=True).start()


class Tasks:
    def __init__(self) -> None:
        self._all: WeakSet[Task] = WeakSet()
        self._posted: SimpleQueue[Callable[[], object]] = SimpleQueue()

    @property
    def busy(self) -> bool:
        return any(task.busy for task in self._all)

    @property
    def busy_in_threads(self) -> bool:
        return any(task.busy and not task.busy_apart for task in self._all)

    @property
    def has_results(self) -> bool:
        return not self._posted.empty()

    def new(self) -> Task:
        task = Task(self._posted.put)
        self._all.add(task)
        return task

    def deliver(self) -> None:
        while self.has_results:
            self._posted.get()()

    def close(self) -> None:
        for task in self._all:
            task.close()
