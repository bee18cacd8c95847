"""The pages of a worksheet: puzzles, any pieces to cut out, answers, any worked solutions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.formats.paper.card import Entry, PuzzleCard
from game.formats.paper.flow import draw_cut_outs, draw_steps
from game.formats.paper.lettering import SMALLEST, printable_title
from game.formats.paper.options import PAPERS, PER_PAGE, Options
from game.formats.paper.page import GAP, Header, back_header, draw_footer, puzzle_header, title_of
from game.formats.paper.pdf_pen import PdfPen
from game.formats.paper.pen import Pen
from game.formats.paper.svg_pen import SvgPen
from game.model.geometry import Rect
from game.model.message import Message, UserError, say
from game.model.puzzle import Deal

_LOWEST_CARD = 90


class _Page(NamedTuple):
    header: Header
    cards: list[PuzzleCard]
    places: int  # for cards, of which the last may be empty

    @property
    def is_legible(self) -> bool:
        return bool(self.cards) and all(card.is_legible for card in self.cards)

    def draw(self, pen: Pen, number: int) -> None:
        self.header.draw()
        for card in self.cards:
            card.draw()
        draw_footer(pen, number, any(card.has_code for card in self.cards))


def render(deals: Sequence[Deal], options: Options) -> tuple[bytes, list[Message]]:
    """The PDF, and remarks on it."""
    options = options._replace(title=printable_title(options.title))
    pen, entries = PdfPen(options, title_of(options, deals)), _numbered(deals)
    puzzles = list(_puzzle_pages(pen, entries))
    _draw_part(pen, say("worksheet.puzzles"), puzzles)
    if options.cut_outs:
        draw_cut_outs(pen, [card for page in puzzles for card in page.cards])
    # Nobody writes on the answers, so they are as small as can still be read.
    answers = list(_pages(entries, 2 if len(deals) <= 2 else 6, partial(_answer_page, pen)))
    _draw_part(pen, say("worksheet.answers"), answers)
    if options.steps:
        draw_steps(pen, entries)
    return pen.finish(), _remarks(options, puzzles, answers)


def first_page(deals: Sequence[Deal], options: Options) -> tuple[bytes, list[Message]]:
    """Likewise, as SVG."""
    pen = SvgPen(options._replace(title=printable_title(options.title)))
    page = next(_puzzle_pages(pen, _numbered(deals)))
    page.draw(pen, 1)
    return pen.finish(*PAPERS[options.paper], title=""), _remarks(options, [page], [])


def _numbered(deals: Sequence[Deal]) -> list[Entry]:
    return [Entry(number, deal) for number, deal in enumerate(deals, start=1)]


def _draw_part(pen: PdfPen, title: Message, pages: Sequence[_Page]) -> None:
    pen.bookmark(pen.words(title))
    for page in pages:
        page.draw(pen, pen.page_number)
        pen.end_page()


def _puzzle_pages(pen: Pen, entries: Sequence[Entry]) -> Iterator[_Page]:
    def lay_out(some: Sequence[Entry], places: int) -> _Page:
        header = puzzle_header(pen, [deal for _, deal in some])
        return _page(header, partial(PuzzleCard, pen), some, places)

    copies = [entry for entry in entries for _ in range(pen.options.copies)]
    return _pages(copies, pen.options.per_page, lay_out)


def _answer_page(pen: Pen, some: Sequence[Entry], places: int) -> _Page:
    header = back_header(pen, say("worksheet.answers"))
    return _page(header, partial(PuzzleCard, pen, is_answer=True), some, places)


def _page(
    header: Header, card: Callable[[Entry, Rect], PuzzleCard], some: Sequence[Entry], places: int
) -> _Page:
    """With no cards, if a long title and many rules leave them no room."""
    rects = header.room.divided(*PER_PAGE[places], GAP)
    return _Page(
        header, list(map(card, some, rects)) if rects[0].height > _LOWEST_CARD else [], places
    )


def _pages(
    entries: Sequence[Entry], most: int, lay_out: Callable[[Sequence[Entry], int], _Page]
) -> Iterator[_Page]:
    """As many on each as can be read. Once a page holds fewer, so do the later ones like it."""
    limits: dict[object, int] = {}
    while entries:
        for places in sorted((n for n in PER_PAGE if n <= most), reverse=True):
            some = entries[:places]
            likeness = frozenset((deal.puzzle.kind, deal.puzzle.rules.size) for _, deal in some)
            if places <= limits.get(likeness, most):
                page = lay_out(some, places)
                if page.is_legible:
                    break
        limits[likeness] = places
        yield page
        entries = entries[places:]


def _remarks(options: Options, puzzles: list[_Page], answers: list[_Page]) -> list[Message]:
    remarks = []
    cards = [card for page in puzzles for card in page.cards]
    if (fewest := min(page.places for page in puzzles)) < options.per_page:
        is_even = all(len(page.cards) <= fewest for page in puzzles)
        key = "worksheet.remark.fewer" if is_even else "worksheet.remark.fewer_on_some"
        remarks.append(say(key, count=fewest))
    least = min(card.smallest_type for page in (*puzzles, *answers) for card in page.cards)
    if round(least, 2) < SMALLEST:
        if PAPERS[options.paper] == min(PAPERS.values()):  # the others are all of about one size
            raise UserError(say("worksheet.refusal.small_paper"))
        remarks.append(say("worksheet.remark.small", size=int(least)))
    if count := len({card.entry.number for card in cards if card.entry.deal.is_open}):
        remarks.append(say("worksheet.remark.open", count=count))
    return remarks
