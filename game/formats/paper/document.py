"""The pages of a pack: each group's puzzles and cut-outs, then answers, then worked solutions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.formats.paper.card import Answer, Entry, PuzzleCard
from game.formats.paper.flow import draw_cut_outs, draw_steps
from game.formats.paper.lettering import SMALLEST, printable_title
from game.formats.paper.options import PAPERS, PER_PAGE, Options
from game.formats.paper.page import GAP, Header, back_header, draw_footer, puzzle_header, title_of
from game.formats.paper.pdf_pen import PdfPen
from game.formats.paper.pen import Pen
from game.formats.paper.svg_pen import SvgPen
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

    def draw(self, pen: Pen, number: int | None) -> None:
        self.header.draw()
        for card in self.cards:
            card.draw()
        draw_footer(pen, number, any(card.has_code for card in self.cards))


def render(groups: Sequence[tuple[Options, Sequence[Deal]]]) -> tuple[bytes, list[Message]]:
    """The PDF, and remarks on it. Numbers run on through the groups, so each has one answer."""
    parts: list[tuple[Options, Sequence[Entry]]] = []
    for options, deals in groups:
        parts.append((_tidy(options), _numbered(deals, 1 + sum(len(part) for _, part in parts))))
    options, every = parts[0][0], [deal for _, deals in groups for deal in deals]
    pen = PdfPen(options, title_of(options._replace(group=""), every))
    puzzles: list[_Page] = []
    answers: list[_Page] = []
    for pen.options, entries in parts:
        pages = list(_puzzle_pages(pen, entries))
        puzzles += _draw_part(pen, say("worksheet.puzzles"), pages)
        if pen.options.cut_outs:
            draw_cut_outs(pen, [card for page in pages for card in page.cards])
    solved = [(own, [Answer(*entry) for entry in entries]) for own, entries in parts]
    for pen.options, entries in solved:
        # Nobody writes on the answers, so they are as small as can still be read.
        pages = list(_pages(entries, 2 if len(entries) <= 2 else 6, partial(_answer_page, pen)))
        answers += _draw_part(pen, say("worksheet.answers"), pages)
    for pen.options, entries in solved if options.steps else ():
        draw_steps(pen, entries)
    return pen.finish(), _remarks(options, puzzles, answers)


def first_page(
    deals: Sequence[Deal], options: Options, first: int = 1
) -> tuple[bytes, list[Message]]:
    """Likewise for one group, as SVG."""
    pen = SvgPen(_tidy(options))
    page = next(_puzzle_pages(pen, _numbered(deals, first)))
    page.draw(pen, 1 if first == 1 else None)  # the pages before a later group are not laid out
    return pen.finish(*PAPERS[options.paper], title=""), _remarks(options, [page], [])


def answer_alone(deal: Deal, options: Options) -> bytes:
    """A PDF of one page."""
    pen = PdfPen(options, title_of(options, [deal]))
    page = _answer_page(pen, [Answer(1, deal)], 1)
    _draw_part(pen, say("worksheet.answers"), [page])
    return pen.finish()


def _tidy(options: Options) -> Options:
    title, group = map(printable_title, (options.title, options.group))
    return options._replace(title=title, group=group)


def _numbered(deals: Sequence[Deal], first: int) -> list[Entry]:
    return [Entry(number, deal) for number, deal in enumerate(deals, start=first)]


def _draw_part(pen: PdfPen, title: Message, pages: list[_Page]) -> list[_Page]:
    pen.bookmark(pen.words(title))
    for page in pages:
        page.draw(pen, pen.page_number)
        pen.end_page()
    return pages


def _puzzle_pages(pen: Pen, entries: Sequence[Entry]) -> Iterator[_Page]:
    def lay_out(some: Sequence[Entry], places: int) -> _Page:
        return _page(pen, puzzle_header(pen, [deal for _, deal in some]), some, places)

    copies = [entry for entry in entries for _ in range(pen.options.copies)]
    return _pages(copies, pen.options.per_page, lay_out)


def _answer_page(pen: Pen, some: Sequence[Entry], places: int) -> _Page:
    return _page(pen, back_header(pen, say("worksheet.answers")), some, places)


def _page(pen: Pen, header: Header, some: Sequence[Entry], places: int) -> _Page:
    """With no cards, if a long title and many rules leave them no room."""
    rects = header.room.divided(*PER_PAGE[places], GAP)
    cards = map(partial(PuzzleCard, pen), some, rects) if rects[0].height > _LOWEST_CARD else ()
    return _Page(header, list(cards), places)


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
