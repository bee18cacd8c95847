"""Making a worksheet. The worker touches no file, so it can be stopped at any moment."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.formats.worksheet import Options, require_printable
from game.making.generator import Request, generate_distinct
from game.model.puzzle import Deal

_SECONDS_BETWEEN_REPORTS = 0.2  # each waits for a frame of the window


class Job(NamedTuple):
    """`puzzles` is the one to print, or a request for `copies` different ones."""

    puzzles: Deal | Request
    copies: int
    options: Options
    path: Path
    overwrite: bool


def make(job: Job) -> Iterator[int | bytes]:
    """How many puzzles are ready, now and again, and at last the PDF."""
    from game.formats.printing.document import render  # reportlab stays out of the window

    require_printable(job.path, job.options, job.overwrite)
    wanted = job.puzzles
    deals, due = [], 0.0
    for deal in [wanted] if isinstance(wanted, Deal) else generate_distinct(wanted, job.copies):
        deals.append(deal)
        if time.monotonic() > due or len(deals) == job.copies:
            yield len(deals)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    yield render(deals, job.options)
