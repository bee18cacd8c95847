"""Making a worksheet. The worker touches no file, so it can be stopped at any moment."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.formats.sources import shown
from game.formats.worksheet import Options, require_printable
from game.making.generator import Request, generate_distinct
from game.model.message import UserError, say
from game.model.puzzle import Deal
from game.play.game import new_id
from game.storage import disk
from game.storage.vault import reason_for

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


def save(job: Job, pdf: bytes) -> Path:
    """Whole or not at all. Returns where it is."""
    if not job.overwrite and os.path.lexists(job.path):
        raise UserError(say("worksheet.refusal.exists", name=shown(job.path)))
    path = job.path.resolve()
    try:
        disk.write(path, pdf, draft=path.with_name(f".{new_id()}.part"))
    except OSError as error:
        refusal = say("printing.unwritable", name=shown(path), reason=reason_for(error))
        raise UserError(refusal) from None
    return path
