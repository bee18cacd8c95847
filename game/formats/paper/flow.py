"""Pages that fill from the top down: the worked solutions, and the pieces to cut out."""

from collections.abc import Sequence
from math import ceil

from game.formats.paper.card import HEADING_HEIGHT, Entry, PuzzleCard, draw_heading
from game.formats.paper.lettering import BOLD, REGULAR, SMALLEST, Lettering
from game.formats.paper.page import GAP, back_header, body_of, draw_footer
from game.formats.paper.pdf_pen import PdfPen
from game.making.walkthrough import walkthrough
from game.model.geometry import Rect
from game.model.grid import blanks, spots
from game.model.message import Message, say
from game.model.puzzle import Deal
from game.text.sentences import BETWEEN_WORDS, step_for_drawing, with_minus_signs

_STEP = Lettering(REGULAR, SMALLEST)
_STEP_INDENT = 24
_NARROWEST_COLUMN = 200
_HEADING_ROOM = HEADING_HEIGHT + 7


def draw_steps(pen: PdfPen, entries: Sequence[Entry]) -> None:
    """In two columns, unless that would break a sum."""
    solutions = [_steps_of(pen, deal) for _, deal in entries]
    every = [text for texts in solutions for text in texts]
    words = {word for text in every for word in BETWEEN_WORDS.split(text)}
    style = _STEP._replace(size=_STEP.suited_to(*every).size)
    needed = max([_NARROWEST_COLUMN, *map(style.width, words)]) + _STEP_INDENT
    has_two = needed <= body_of(pen.options).width / 2 - GAP
    flow = _Flow(pen, say("worksheet.steps"), columns=2 if has_two else 1)
    for entry, texts in zip(entries, solutions, strict=True):
        flow.start(entry, keep=4 * style.leading)
        for count, text in enumerate(texts, start=1):
            lines = style.wrap(text, flow.width - _STEP_INDENT)
            for index, line in enumerate(lines):
                keep = 0 if index else min(len(lines) - 1, 5) * style.leading
                height = style.size * _STEP.suited_to(line).line_height
                rect = flow.take(height, keep, space_above=0 if index else 3.5)
                left, middle = rect.x + _STEP_INDENT, rect.centre[1]
                if index == 0:
                    bold = style._replace(font=BOLD)
                    pen.text(str(count), left - 7, middle, bold, pen.inks.accent, at=1)
                pen.text(line, left, middle, style, pen.inks.text)
    flow.end_page()


def _steps_of(pen: PdfPen, deal: Deal) -> list[str]:
    """The game's steps take the sum of a list as told, so where it is not, it is found first."""
    rules = deal.puzzle.rules
    steps = [step_for_drawing(step, rules, pen.options.language) for step in walkthrough(deal)]
    if rules.numbers and pen.options.withheld.sum:
        total, each = rules.pieces.name(sum(rules.numbers)), rules.written_sum
        finding = say("worksheet.finding_the_sum", total=total, size=rules.size, sum=each)
        steps.insert(0, with_minus_signs(pen.words(finding)))
    return steps


def draw_cut_outs(pen: PdfPen, cards: Sequence[PuzzleCard]) -> None:
    """For each card the pieces that it lacks, as large as its cells. Sorted, they tell nothing."""
    flow = _Flow(pen, say("worksheet.cut_outs"), columns=1)
    for card in cards:
        (_, rules, clues), solution, _ = card.entry.deal
        pieces = sorted(solution[s :: rules.size**2] for s in spots(blanks(clues), rules.size))
        side = card.board.cell_side
        rows = ceil(len(pieces) / (flow.width // side)) or 1
        across = ceil(len(pieces) / rows) or 1
        flow.start(card.entry, keep=side * rows)
        for first in range(0, len(pieces), across):
            row = flow.take(side)
            for index, values in enumerate(pieces[first : first + across]):
                rect = Rect(row.x + index * side, row.y, side, side)
                card.board.draw_cell(rect.inset(side * 0.05), values, [True] * len(values))
                across_it, down_it = rect._replace(height=0), rect._replace(width=0)
                for edge in across_it, across_it.moved(0, side), down_it, down_it.moved(side, 0):
                    pen.line(edge, pen.inks.quiet, 0.6, dash=3)
    flow.end_page()


class _Flow:
    """Hands out room down the columns, and turns the page when they are full."""

    def __init__(self, pen: PdfPen, heading: Message, columns: int) -> None:
        self._pen, self._header = pen, back_header(pen, heading)
        self._columns = self._header.room.columns(columns, 2 * GAP)
        self._column, self._top, self.width = 0, self._header.room.y, self._columns[0].width
        pen.bookmark(pen.words(heading))
        self._header.draw()

    def start(self, entry: Entry, keep: float) -> None:
        rect = self.take(_HEADING_ROOM, keep, space_above=GAP)
        draw_heading(self._pen, entry, rect._replace(height=HEADING_HEIGHT))

    def take(self, height: float, keep: float = 0, space_above: float = 0) -> Rect:
        """`keep` is how much more should fit below it in the same column."""
        room = self._header.room
        if self._top > room.y:
            self._top += space_above
            if self._top + height + keep > room.bottom:
                self._column, self._top = (self._column + 1) % len(self._columns), room.y
                if self._column == 0:
                    self.end_page()
                    self._header.draw()
        rect = self._columns[self._column]._replace(y=self._top, height=height)
        self._top = rect.bottom
        return rect

    def end_page(self) -> None:
        draw_footer(self._pen, self._pen.page_number)
        self._pen.end_page()
