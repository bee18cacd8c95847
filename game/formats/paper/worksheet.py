"""Worksheets as PDF files. reportlab is slow to import, so it is loaded here, when first used."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.formats.files import require_writable, write_file
from game.formats.paper.options import PAPERS, PER_PAGE, Options
from game.making.sets import SetRequest, generate_set, without
from game.model.budget import Budget
from game.model.message import Message, Series, UserError, say
from game.model.puzzle import Deal

MOST_PUZZLES = 1000
_SECONDS_BETWEEN_REPORTS = 0.2


class Worksheet(NamedTuple):
    puzzles: tuple[Deal, ...] | SetRequest
    options: Options

    @property
    def total(self) -> int:
        """Of different puzzles."""
        return self.puzzles.total if isinstance(self.puzzles, SetRequest) else len(self.puzzles)

    def deals(self, budget: Budget) -> Iterator[Deal]:
        """As they are to be printed."""
        if isinstance(self.puzzles, SetRequest):
            return generate_set(self.puzzles, self.options.withheld, budget)
        return (without(self.options.withheld, deal) for deal in self.puzzles)


class Rendering(NamedTuple):
    """`remarks` tell where it is not as one would expect."""

    data: bytes
    remarks: list[Message]


def require_printable(sheet: Worksheet) -> None:
    """The refusals that need no puzzles, so that a caller can ask before it makes any."""
    from game.formats.paper.lettering import printable_title

    options = sheet.options
    if options.per_page not in PER_PAGE:
        raise UserError(say("worksheet.refusal.per_page", choices=Series(tuple(PER_PAGE), "or")))
    if options.paper not in PAPERS:
        raise UserError(say("worksheet.refusal.paper", choices=Series(tuple(PAPERS), "or")))
    if not sheet.total:
        raise UserError(say("worksheet.refusal.no_puzzles"))
    if sheet.total * options.copies > MOST_PUZZLES:
        raise UserError(say("worksheet.refusal.too_many", most=MOST_PUZZLES))
    printable_title(options.title)


def write_worksheet(
    deals: Sequence[Deal], path: Path, options: Options, overwrite: bool = False
) -> list[Message]:
    """Returns the remarks on it."""
    require_printable(Worksheet(tuple(deals), options))
    require_writable(path, overwrite)
    data, remarks = _pdf(deals, options)
    write_file(path, data, overwrite)
    return remarks


def make_worksheet(sheet: Worksheet) -> Iterator[int | Rendering]:
    """How many puzzles are ready, now and again, and at last the PDF.

    It touches no file, so it can be stopped at any moment.
    """
    require_printable(sheet)
    deals, due = [], 0.0
    for deal in sheet.deals(Budget()):
        deals.append(deal)
        if time.monotonic() > due or len(deals) == sheet.total:
            yield len(deals)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    yield Rendering(*_pdf(deals, sheet.options))


def make_preview(sheet: Worksheet, made: Sequence[Deal]) -> tuple[Sequence[Deal], Rendering]:
    """The first page as SVG, and the first puzzles, which are `made` the next time."""
    from game.formats.paper.document import first_page

    require_printable(sheet)
    wanted = min(sheet.total, sheet.options.per_page)
    deals = made if len(made) >= wanted else list(islice(sheet.deals(Budget()), wanted))
    return deals, Rendering(*first_page(deals, sheet.options))


def _pdf(deals: Sequence[Deal], options: Options) -> tuple[bytes, list[Message]]:
    from game.formats.paper.document import render

    return render(deals, options)
