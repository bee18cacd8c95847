"""What stands beside or below a board: its line sum, remarks, the pieces to place, its code."""

from math import ceil
from typing import NamedTuple

from game.formats import share_code
from game.formats.paper.lettering import BOLD, SEMIBOLD, SMALLEST, Lettering
from game.formats.paper.pen import Pen
from game.formats.paper.pieces import (
    about_lines,
    draw_face,
    draw_piece,
    has_shapes,
    widest_value,
    written,
)
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import Colour, Message, say
from game.model.palette import WHITE
from game.model.puzzle import Deal
from game.model.rules import Rules
from game.text.phrases import numbers_used
from game.text.sentences import runs, with_minus_signs
from game.text.stacking import FRACTION_SHARE, has_fraction

_NARROWEST = 62  # three pieces, or two groups of a code
_PILL_PADDING = 7
_CODE = Lettering(SEMIBOLD, 7)  # small, since it is for an adult to type


class Legend(NamedTuple):
    """Laid out for a width and a scale, so that its height is known before it is drawn."""

    rules: Rules
    line_sum: str = ""
    notes: tuple[str, ...] = ()
    caption: str = ""
    pieces: tuple[Value, ...] = ()
    widest: str = ""  # of the pieces, as written
    names: tuple[str, ...] = ()  # of the pieces, in a key
    code_caption: str = ""
    code: str = ""
    width: float = 0
    scale: float = 1

    @property
    def type_size(self) -> float:
        return SMALLEST * self.scale

    @property
    def height(self) -> float:
        lines = len(self._code_lines) + self._has_long_code
        notes = len(self._note_lines) * self._note_style.leading
        return self._sum_height + notes + self._tray_height + lines * _CODE.leading

    @property
    def fits(self) -> bool:
        widest = max(self._piece_width, _NARROWEST * self.scale)
        return widest <= self.width and len(self._sum_lines) <= 2

    def draw(self, pen: Pen, left: float, top: float) -> None:
        if self.line_sum:
            self._draw_sum(pen, left, top)
            top += self._sum_height
        top = pen.lines(self._note_lines, left, top, self._note_style, pen.inks.text)
        if self.pieces:
            self._draw_tray(pen, left, top)
        top += self._tray_height
        below = pen.lines([self.code_caption], left, top, _CODE, pen.inks.quiet)
        if self._has_long_code:
            top = below
        else:
            left += _CODE.width(self.code_caption)
        pen.lines(self._code_lines, left, top, _CODE, pen.inks.text)

    def _draw_sum(self, pen: Pen, left: float, top: float) -> None:
        lines, padding = self._sum_lines, _PILL_PADDING * self.scale
        width = max(map(self._bold.width, lines)) + 2 * padding
        pill = Rect(left, top, width, self._sum_height - 2 * self._gap)
        edge = None if pen.options.colour else pen.inks.text
        pen.shape(pill, 8 * self.scale, pen.inks.tint, edge)
        pen.lines(lines, pill.centre[0], top + 2.5 * self.scale, self._bold, pen.inks.accent, 0.5)

    def _draw_tray(self, pen: Pen, left: float, top: float) -> None:
        top = pen.lines(self._caption_lines, left, top, self._style, pen.inks.quiet) + self._gap
        width, height, across = self._piece_width, self._piece_height, self._across
        for index, value in enumerate(self.pieces):
            row, column = divmod(index, across)
            x, y = left + column * (width + self._gap), top + row * (height + self._gap)
            rect = Rect(x, y, height if self.names else width, height)
            if self.names and not pen.options.colour:
                draw_face(pen, self.rules, value, rect.inset(-height * 0.08), self._bold, WHITE)
            else:
                draw_piece(pen, self.rules, value, rect, height / 2, self._piece_style)
            if self.names:
                name = self.names[index]
                pen.text(name, rect.right + self._gap, rect.centre[1], self._bold, pen.inks.text)

    @property
    def _style(self) -> Lettering:
        return Lettering(SEMIBOLD, self.type_size)

    @property
    def _bold(self) -> Lettering:
        return Lettering(BOLD, self.type_size).suited_to(self.line_sum)

    @property
    def _note_style(self) -> Lettering:
        return self._style.suited_to(*self.notes)

    @property
    def _note_lines(self) -> list[str]:
        return [line for note in self.notes for line in self._note_style.wrap(note, self.width)]

    @property
    def _has_long_code(self) -> bool:
        """Whether it needs a line other than its caption's."""
        return _CODE.width(self.code_caption + self.code) > self.width

    @property
    def _code_lines(self) -> list[str]:
        return _CODE.wrap_code(self.code, self.width) if self.code else []

    @property
    def _caption_lines(self) -> list[str]:
        return self._style.wrap(self.caption, self.width)

    @property
    def _sum_lines(self) -> list[str]:
        return self._bold.wrap(self.line_sum, self.width - 2 * _PILL_PADDING * self.scale)

    @property
    def _sum_height(self) -> float:
        return len(self._sum_lines) * self._bold.leading + 9 * self.scale if self.line_sum else 0

    @property
    def _gap(self) -> float:
        return 2 * self.scale

    @property
    def _growth(self) -> float:
        """Of pieces with fractions, whose digits would be too small to read."""
        is_stacked = any(has_fraction(written(self.rules, value)) for value in self.pieces)
        return 1 / FRACTION_SHARE if is_stacked else 1

    @property
    def _piece_style(self) -> Lettering:
        return Lettering(BOLD, self.type_size * self._growth)

    @property
    def _piece_height(self) -> float:
        return (20 if self.names or self._growth > 1 else 16.5) * self.scale * self._growth

    @property
    def _piece_width(self) -> float:
        if self.names:
            return self._piece_height + max(map(self._bold.width, self.names)) + 3 * self._gap
        digits = self._piece_style.width(self.widest)
        return max(self._piece_height, digits + 5.5 * self.scale)

    @property
    def _across(self) -> int:
        """As few as keep to the fewest rows, so that no piece is left alone in the last."""
        most = max(1, int((self.width + self._gap) // (self._piece_width + self._gap)))
        return ceil(len(self.pieces) / ceil(len(self.pieces) / most))

    @property
    def _tray_height(self) -> float:
        if not self.pieces:
            return 0
        rows = ceil(len(self.pieces) / self._across) * (self._piece_height + self._gap)
        return len(self._caption_lines) * self._style.leading + rows + 2 * self._gap


def legend_of(pen: Pen, deal: Deal) -> Legend:
    kind, rules, clues = deal.puzzle
    has_code = pen.options.codes and rules.size in KINDS[kind].sizes  # so that it can be played
    code = share_code.encode(deal.puzzle) if has_code else ""
    notes = [say("worksheet.many_answers")] if deal.is_open else []
    if rules.formulas:
        notes.append(say("algebra.about", letter=rules.letter))
    line_sum: Message | str = ""
    has_key = pen.options.colour and not rules.pieces.in_digits
    caption, pieces = say("worksheet.colours"), rules.values if has_key else ()
    names: tuple[str, ...] = ()
    if rules.adding:
        line_sum = about_lines(rules, None if pen.options.withheld.sum else rules.line_sum)
        pieces = tuple(sorted(rules.pieces.unused(clues).elements()))
        caption = say("worksheet.to_place", count=len(pieces))
        if rules.numbers and pen.options.withheld.numbers:
            notes, pieces = [numbers_used(rules), *notes], ()
    elif has_shapes(pen, rules):
        caption, pieces = say("worksheet.key"), rules.values_at(0)
        names = tuple(runs(Colour(int(colour)), pen.options.language)[0].text for colour in pieces)
    elif rules.pieces.layers > 1:
        caption = say("pairs.to_place")
        pieces = tuple(pair for pair, left in rules.pieces.tray((), clues) if left)
    return Legend(
        rules,
        pen.words(line_sum),
        tuple(with_minus_signs(pen.words(note)) for note in notes),
        pen.words(caption),
        pieces,
        widest_value(rules, pieces),
        names,
        code and pen.words(say("worksheet.code")) + "  ",
        code,
    )


def answer_legend(pen: Pen, deal: Deal) -> Legend:
    rules = deal.puzzle.rules
    notes = [say("worksheet.one_answer")] if deal.is_open else []
    if (constant := rules.constant(deal.solution)) is not None:
        notes.append(about_lines(rules, constant))
    if (unknown := rules.unknown_in(deal.solution)) is not None:
        notes.append(say("algebra.solved", letter=rules.letter, value=written(rules, unknown)))
    return Legend(rules, notes=tuple(map(pen.words, notes)))
