"""One puzzle, or its answer, in its part of a page."""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats.paper.board import LARGEST_CELL, Board, label_room
from game.formats.paper.legend import Legend, answer_legend, legend_of
from game.formats.paper.lettering import BOLD, SEMIBOLD, SMALLEST, Lettering
from game.formats.paper.pen import Pen
from game.kinds.kind import level_of
from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import WHITE
from game.model.puzzle import Deal
from game.text.phrases import kind_title

HEADING_HEIGHT = 17
_LARGEST_LEGEND = 1.35
_KEY_GROWTH = 1.5  # a key is for those who are only learning to read
_CRAMPED_CELL = 17  # 6 mm: below it, pieces that only help give their room to the board
_LONGEST_TYPED = 80  # characters of a code: a longer one gives its room to the board
_WHOLE_PAGE = 1.3  # a card this roomy has a full-size page to itself, and room for any code
_ROUNDING = 1e-6


class Entry(NamedTuple):
    """A puzzle with its number on the sheet."""

    number: int
    deal: Deal


class Answer(Entry):
    """It is for the teacher, who alone is told its level."""


class _Plan(NamedTuple):
    board: Rect
    legend: Legend
    left: float
    top: float

    @property
    def merit(self) -> float:
        """A large board matters more than a large legend."""
        return float(self.board.width * self.legend.scale**0.3)


class PuzzleCard:
    """Measured before it is drawn. Its type is too small only if nothing else fits in `rect`."""

    def __init__(self, pen: Pen, entry: Entry, rect: Rect) -> None:
        self._pen, self.entry, self._rect = pen, entry, rect
        # 1 for a quarter of a page; more for a larger card and less for a smaller one.
        self._roominess = roominess = float((rect.width * rect.height / 82_000) ** 0.25)
        inside = rect.inset(10 * roominess)
        self._heading, room = inside.cut_top(HEADING_HEIGHT * max(1, roominess), 4 * roominess)
        legend = (answer_legend if isinstance(entry, Answer) else legend_of)(pen, entry.deal)
        if len(legend.code) > _LONGEST_TYPED and roominess < _WHOLE_PAGE:
            legend = legend._replace(code="", code_caption="")
        most = min(roominess, _LARGEST_LEGEND) * (_KEY_GROWTH if legend.names else 1)
        scales = [1 + (most - 1) * share for share in (1, 0.5) if most > 1]
        self._follow(_best_plan(legend, room, [*scales, 1]) or _squeezed(legend, room))
        is_cramped = self.board.cell_side < _CRAMPED_CELL or not self.is_legible
        if is_cramped and not (legend.line_sum or legend.names):
            legend = legend._replace(pieces=())
            bare = _best_plan(legend, room, [1]) or _squeezed(legend, room)
            if not self.is_legible or bare.board.width > self._plan.board.width:
                self._follow(bare)
        if not self.is_legible:
            self._follow(_squeezed(legend, room))

    def _follow(self, plan: _Plan) -> None:
        puzzle, solution, _ = self.entry.deal
        self._plan, grid = plan, solution if isinstance(self.entry, Answer) else puzzle.clues
        self.board = Board(self._pen, puzzle, grid, plan.board)

    @property
    def smallest_type(self) -> float:
        return min(self.board.smallest_type, self._plan.legend.type_size)

    @property
    def has_code(self) -> bool:
        return bool(self._plan.legend.code)

    @property
    def is_legible(self) -> bool:
        return self.smallest_type >= SMALLEST - _ROUNDING

    def draw(self) -> None:
        pen = self._pen
        pen.shape(self._rect, 11 * self._roominess, None, pen.inks.outline, 0.7)
        draw_heading(pen, self.entry, self._heading)
        self.board.draw()
        self._plan.legend.draw(pen, self._plan.left, self._plan.top)


def draw_heading(pen: Pen, entry: Entry, rect: Rect) -> None:
    """The puzzle's number in a disc, then its kind, size and any level, on one line or two."""
    number, deal = str(entry.number), entry.deal
    digits = Lettering(BOLD, rect.height * 0.58)
    badge = rect._replace(width=max(rect.height, digits.width(number) + rect.height * 0.4))
    if pen.options.colour:
        pen.shape(badge, badge.height / 2, pen.inks.accent, None)
    else:
        pen.shape(badge, badge.height / 2, None, pen.inks.text, 1)
    pen.text(number, *badge.centre, digits, WHITE if pen.options.colour else pen.inks.text, 0.5)
    kind = pen.words(kind_title(deal.puzzle))
    size, level = deal.puzzle.rules.size, level_of(deal)
    details = f"{size} × {size}"
    if isinstance(entry, Answer):
        details = pen.words(say("worksheet.details", size=size, level=level))
    left, middle = badge.right + rect.height * 0.35, badge.centre[1]
    style = Lettering(BOLD, rect.height * 0.6).fitted(f"{kind}  {details}", rect.right - left)
    indent, rise = style.width(f"{kind}  "), 0.0
    if style.size < SMALLEST:
        style, indent, rise = Lettering(BOLD, SMALLEST), 0, SMALLEST * 0.56
    quiet = Lettering(SEMIBOLD, max(SMALLEST, style.size * 0.9))
    pen.text(kind, left, middle - rise, style, pen.inks.text)
    pen.text(details, left + indent, middle + rise, quiet, pen.inks.quiet)


def _best_plan(legend: Legend, room: Rect, scales: list[float]) -> _Plan | None:
    """The legend goes below the board or beside it, at one of these scales."""
    largest = min(room.width, room.height, LARGEST_CELL * legend.rules.size)
    plans = (
        plan
        for scale in scales
        for place in (_below, _beside)
        for plan in place(legend._replace(scale=scale), room, largest, 7 * scale)
    )
    return max(plans, key=lambda plan: plan.merit, default=None)


def _squeezed(legend: Legend, room: Rect) -> _Plan:
    """The last resort: the legend shrinks until the board has most of the room."""
    enough, scale = 0.8 * min(room.width, room.height, LARGEST_CELL * legend.rules.size), 1.0
    while not (plan := _best_plan(legend, room, [scale])) or plan.board.width < enough:
        scale *= 0.85
    return plan


def _below(legend: Legend, room: Rect, largest: float, gap: float) -> Iterator[_Plan]:
    legend = legend._replace(width=room.width)
    height = legend.height
    gap = gap if height else 0
    side = min(largest, room.height - height - gap)
    if not legend.fits or side < largest / 3:
        return
    margin = label_room(side, legend.rules.size)
    left, legend_left = max(room.x, room.centre[0] - (side + margin) / 2), room.x
    aligned = legend._replace(width=side - margin)
    if aligned.fits and aligned.height + gap + side <= room.height:
        legend, legend_left = aligned, left + margin
    spare = room.height - side - gap - legend.height
    board = Rect(left, room.y + spare / 3, side, side)
    yield _Plan(board, legend, legend_left, board.bottom + gap + min(gap, spare / 3))


def _beside(legend: Legend, room: Rect, largest: float, gap: float) -> Iterator[_Plan]:
    for share in range(100, 45, -1):
        side = largest * share / 100
        narrow = legend._replace(width=room.width - side - 1.5 * gap)
        if narrow.fits and 0 < (height := narrow.height) <= room.height:
            board = Rect(room.x, room.centre[1] - side / 2, side, side)
            top = min(board.y + label_room(side, legend.rules.size), room.bottom - height)
            yield _Plan(board, narrow, board.right + 1.5 * gap, top)
            return
