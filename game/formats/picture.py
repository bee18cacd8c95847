"""One board as SVG, for a slide or a document."""

from collections.abc import Iterator

from game.formats.paper.board import Board, side_for_heights
from game.formats.paper.lettering import BOLD, Lettering
from game.formats.paper.options import Options
from game.formats.paper.pieces import about_lines
from game.formats.paper.svg_pen import SvgPen
from game.model.geometry import Rect
from game.model.grid import Grid
from game.model.message import Argument, Message, say
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.text.phrases import kind_and_size, numbers_used
from game.text.sentences import with_minus_signs

_LEAST_SIDE = 220
_LEAST_CELL = 20
_MARGIN = 6


def picture(puzzle: Puzzle, grid: Grid, options: Options, key: str = "") -> bytes:
    """Below a square of sums that has blanks stands what else it takes to fill them.

    A `key` to its colours stands there too.
    """
    pen, rules = SvgPen(options), puzzle.rules
    side = max(_LEAST_SIDE, _LEAST_CELL * rules.size, side_for_heights(rules))
    board = Board(pen, puzzle, grid, Rect(_MARGIN, _MARGIN, side, side))
    board.draw()
    facts: list[Argument] = [key] if key else []
    if None in grid:
        facts += _facts(rules)
    style, width = Lettering(BOLD, side / 20), side - board.margin
    texts = [with_minus_signs(pen.words(fact)) for fact in facts]
    style = style._replace(line_height=style.suited_to(*texts).line_height)
    lines = [line for text in texts for line in style.wrap(text, width)]
    middle, top = board.rect.right - width / 2, board.rect.bottom + _MARGIN
    bottom = pen.lines(lines, middle, top, style, pen.inks.text, at=0.5)
    height = bottom + (_MARGIN if lines else board.margin / 2)
    title = pen.words(kind_and_size(puzzle))
    return pen.finish(side + 2 * _MARGIN + board.margin / 2, height, title)


def _facts(rules: Rules) -> Iterator[Message]:
    if rules.line_sum is not None or rules.products:  # or products would pass for sums
        yield about_lines(rules, rules.line_sum)
    if rules.examples:
        yield say("worksheet.wrapped_too")
    if rules.numbers:
        yield numbers_used(rules)
