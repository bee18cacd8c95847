"""Packs of worksheets as PDF. reportlab is slow to import, so it is loaded when first used."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from game.formats.paper.options import PAPERS, PER_PAGE, Options
from game.making.sets import SetRequest, generate_set, without
from game.model.budget import Budget
from game.model.message import Message, Series, UserError, say
from game.model.puzzle import Deal
from game.text.sentences import plain

MOST_PUZZLES, MOST_GROUPS = 1000, 8
_SECONDS_BETWEEN_REPORTS = 0.2


class Group(NamedTuple):
    """The worksheet of one group of pupils: its `own` puzzles, unless new ones are `wanted`."""

    options: Options
    own: tuple[Deal, ...] = ()
    wanted: SetRequest | None = None

    @property
    def total(self) -> int:
        """Of different puzzles."""
        return self.wanted.total if self.wanted else len(self.own)

    def deals(self, budget: Budget) -> Iterator[Deal]:
        """As they are to be printed."""
        with _naming(self):
            if self.wanted:
                yield from generate_set(self.wanted, self.options.withheld, budget)
            else:
                yield from (without(self.options.withheld, deal) for deal in self.own)


# One PDF. Its groups agree in the options that are `SHARED`. A plain worksheet is a pack of one.
Pack = tuple[Group, ...]


class Rendering(NamedTuple):
    """`remarks` tell where it is not as one would expect."""

    data: bytes
    remarks: list[Message]


def total_of(pack: Pack) -> int:
    return sum(group.total for group in pack)


def named(pack: Pack) -> Pack:
    """Among several, a group with no name goes by its number."""

    def name(group: Group, number: int) -> Group:
        usual = plain(say("worksheet.group", number=number), group.options.language)
        return group._replace(options=group.options._replace(group=group.options.group or usual))

    return pack if len(pack) == 1 else tuple(name(each, n) for n, each in enumerate(pack, start=1))


@contextmanager
def _naming(group: Group) -> Iterator[None]:
    """A refusal says which group it is about."""
    try:
        yield
    except UserError as error:
        if not (name := group.options.group):
            raise
        raise UserError(say("worksheet.refusal.of_group", name=name, why=error.message)) from None


def require_printable(pack: Pack) -> None:
    """The refusals that need no puzzles, so that a caller can ask before it makes any."""
    from game.formats.paper.lettering import printable_title

    options = pack[0].options
    if options.per_page not in PER_PAGE:
        raise UserError(say("worksheet.refusal.per_page", choices=Series(tuple(PER_PAGE), "or")))
    if options.paper not in PAPERS:
        raise UserError(say("worksheet.refusal.paper", choices=Series(tuple(PAPERS), "or")))
    if sum(group.total * group.options.copies for group in pack) > MOST_PUZZLES:
        raise UserError(say("worksheet.refusal.too_many", most=MOST_PUZZLES))
    printable_title(options.title)
    for group in pack:
        with _naming(group):
            printable_title(group.options.group)
            if not group.total:
                raise UserError(say("worksheet.refusal.no_puzzles"))


def deals_of(pack: Pack, budget: Budget) -> Iterator[Deal]:
    return (deal for group in pack for deal in group.deals(budget))


def render_pack(pack: Pack, deals: Sequence[Deal]) -> Rendering:
    """`deals` are all that `deals_of` gives."""
    from game.formats.paper.document import render

    left = iter(deals)
    return Rendering(*render([(each.options, list(islice(left, each.total))) for each in pack]))


def make_pack(pack: Pack) -> Iterator[int | Rendering]:
    """How many puzzles are ready, now and again, and at last the PDF.

    It touches no file, so it can be stopped at any moment.
    """
    require_printable(pack)
    deals, due = [], 0.0
    for deal in deals_of(pack, Budget()):
        deals.append(deal)
        if time.monotonic() > due or len(deals) == total_of(pack):
            yield len(deals)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    yield render_pack(pack, deals)


def make_preview(
    group: Group, first: int, made: Sequence[Deal]
) -> tuple[Sequence[Deal], Rendering]:
    """Its first page as SVG, numbered from `first`, and the puzzles, which are `made` next time."""
    from game.formats.paper.document import first_page

    require_printable((group,))
    wanted = min(group.total, group.options.per_page)
    deals = made if len(made) >= wanted else list(islice(group.deals(Budget()), wanted))
    return deals, Rendering(*first_page(deals, group.options, first))
