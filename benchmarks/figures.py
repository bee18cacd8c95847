"""What every benchmark reports, and how it times things."""

import time
from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    """`met` is None for a figure that has no target, or whose peer is missing."""

    work: str
    measured: str
    target: str = ""
    met: bool | None = None


class MissingError(Exception):
    """A peer or a tool is not installed; the text says how to get it."""


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def p95(samples: Iterable[float]) -> float:
    """By nearest rank."""
    ordered = sorted(samples)
    return ordered[ceil(0.95 * len(ordered)) - 1]


def ms(duration: float) -> str:
    return f"{duration * 1000:.1f} ms" if duration < 0.1 else f"{duration * 1000:,.0f} ms"


def within(work: str, duration: float, limit: float, remark: str = "") -> Figure:
    return Figure(work, ms(duration) + remark, f"≤ {limit * 1000:,g} ms", duration <= limit)
