"""Work that gives its results one at a time, so that the window can show them as they come."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from game.model.message import UserError
from game.ui.worker import Worker

_Item = TypeVar("_Item")

_flowing: Iterator[Any] = iter(())  # in the worker's process


def stream(
    worker: Worker,
    source: Callable[[], Iterator[_Item]],
    each: Callable[[_Item], object],
    failed: Callable[[UserError], object],
) -> None:
    """Run `source` in the worker, which closes when it ends. It must pickle."""

    def receive(items: list[_Item]) -> None:
        if not items:
            worker.close()
        for item in items:
            worker.submit(_next, receive, failed)  # first, since `each` may close the worker
            each(item)

    worker.submit(partial(_first, source), receive, failed)


def _first(source: Callable[[], Iterator[Any]]) -> list[Any]:
    global _flowing
    _flowing = source()
    return _next()


def _next() -> list[Any]:
    return next(([item] for item in _flowing), [])
