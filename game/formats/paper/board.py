"""A grid on paper. As in the window, clues are square tiles and answers are round."""

from collections.abc import Sequence

from game.formats.paper.lettering import BOLD, REGULAR, SEMIBOLD, SMALLEST, Lettering
from game.formats.paper.pen import Pen, Stroke
from game.formats.paper.pieces import draw_face, draw_piece, widest_value, written
from game.model.figures import Label, Shade
from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.grid import Grid, Value, column_name
from game.model.palette import WHITE, mix, softened
from game.model.pieces import Heights
from game.model.puzzle import Puzzle
from game.model.rules import Rules
from game.text.stacking import FRACTION_SHARE, has_fraction

LARGEST_CELL = 96.0
_SMALLEST_LABEL = 7  # points: a rule's label is a few bold digits, which can be less than words
_LEAST_FOR_HEIGHTS = SMALLEST / 0.27  # in a smaller cell the lowest would hold no legible digit
_WIDEST_MARGIN = 18.0
_SHADE_IN_VIEW = 0.1  # of a cell's side, all round its piece
_LOWEST_BAR = 0.46  # taller than on screen, so that its digit can be read from a photo


def label_room(side: float, size: int) -> float:
    """The part of a board's side that the column letters or the row numbers take."""
    return min(max(15.0, side / (size + 1)), _WIDEST_MARGIN, side / 4)


def side_for_heights(rules: Rules) -> float:
    """The least side of a board that draws its pieces' heights; 0 if they have none."""
    if not isinstance(rules.pieces, Heights):
        return 0
    return (_LEAST_FOR_HEIGHTS + 1) * (rules.size + 2 * rules.insets.around) + _WIDEST_MARGIN


class Board:
    """Measured before it is drawn. `rect` is a square that has room for the labels too."""

    def __init__(self, pen: Pen, puzzle: Puzzle, values: Grid, rect: Rect) -> None:
        self._pen, self._values, self.rect = pen, values, rect
        _, self._rules, self._clues = puzzle
        rules, size = self._rules, self._rules.size
        # Numbers to work with are ruled, as in a newspaper, which leaves their clues in view.
        self._has_tiles = pen.options.colour and not (rules.pieces.in_digits or rules.formulas)
        self.margin = label_room(rect.width, size)
        between, around = self._rules.insets.between, self._rules.insets.around
        self._pitch = pitch = (rect.width - self.margin) / (size + 2 * around)
        room = Rect(rect.x + self.margin, rect.y + self.margin, *[rect.width - self.margin] * 2)
        gap, line = min(5.0, pitch * 0.08), min(1.8, max(0.7, pitch / 22))
        if between:
            gap = min(pitch, 55) * between
            room = room.inset(gap / 2)
        if self._has_tiles and self._rules.region_units:  # to stand out from the cells' own edges
            line *= 2
        self._is_ruled = not (self._has_tiles or self._rules.insets.keeps_cells_apart)
        spacing = Spacing(line=line) if self._is_ruled else Spacing(gap, 1.5 * gap, 0.15, line)
        self._geometry = BoardGeometry(room, size, self._rules.box, spacing, around)
        self.cell_side = self._geometry.side
        self._labels = Lettering(SEMIBOLD, min(9.5, self.margin * 0.62, pitch * 0.7))
        self._labels = self._labels.fitted(column_name(size - 1), pitch * 0.9)
        self._digits, least = self._fit_digits()
        self._figures = self._rules.figures(self._geometry)
        sizes = [each.size for each in self._figures if isinstance(each, Label)]
        if self._rules.insets.keeps_cells_apart:  # a sign is as large as the gap that it is in
            sizes.append(gap)
        too_small = [each for each in sizes if round(each, 2) < _SMALLEST_LABEL]
        self.smallest_type = min(self._labels.size, least, *too_small)

    def _fit_digits(self) -> tuple[Lettering, float]:
        """Their type, and the size of the least of it. They crowd a cell rather than go small."""
        rules, side, pitch = self._rules, self.cell_side, self._pitch
        if rules.pieces.layers > 1:
            digits = Lettering(BOLD, max(side * 0.4, min(SMALLEST, side * 0.48)))
            return digits, digits.size
        values = [value for value in self._values if value is not None]
        widest = widest_value(rules, values)
        share = FRACTION_SHARE if any(has_fraction(written(rules, v)) for v in values) else 1
        roomy = Lettering(BOLD, pitch * (0.46 if pitch > 24 else 0.56))
        roomy = roomy.fitted(widest, side * 0.7 * share)  # a tall fraction needs it, in a disc
        most = side * (0.75 if len(widest) == share == 1 else 0.66)  # that a disc will hold
        tight = Lettering(BOLD, min(SMALLEST / share, most)).fitted(widest, side * 0.86)
        digits = max(roomy, tight)
        return digits, digits.size * share

    def draw(self) -> None:
        pen, geometry, rules, figures = self._pen, self._geometry, self._rules, self._figures
        self._draw_labels()
        for spot in range(rules.size**2):
            self._draw_blank(geometry.cell(spot))
        shades = {figure.rect: figure for figure in figures if isinstance(figure, Shade)}
        for shade in shades.values():
            pen.figure(shade)
        for spot in range(rules.size**2):
            halves = rules.halves(spot)
            values, given = ([grid[c] for c in halves] for grid in (self._values, self._clues))
            rect = geometry.cell(spot)
            if rect in shades and self._has_tiles:  # or the piece would hide the shade
                rect = rect.inset(rect.width * _SHADE_IN_VIEW)
            if not self._has_tiles:
                rect = rect.cut_top(rect.height * rules.insets.label * 0.8)[1]
            self._draw_values(rect, values, [v is not None for v in given])
            self._draw_edge(geometry.cell(spot))
        if self._is_ruled:
            # Paler among cages, whose own lines must stand out from them.
            ink = mix(pen.inks.quiet, WHITE, 0.45) if rules.insets.label else pen.inks.quiet
            for line in geometry.grid_lines():
                pen.polyline(line, Stroke(ink, geometry.line / 3))
            pen.shape(geometry.frame, 0, None, pen.inks.text, geometry.line)
        for figure in figures:
            if not isinstance(figure, Shade):
                pen.figure(figure)

    def draw_cell(self, rect: Rect, values: Sequence[Value | None], given: Sequence[bool]) -> None:
        self._draw_blank(rect)
        self._draw_values(rect, values, given)
        self._draw_edge(rect)

    def _draw_edge(self, rect: Rect) -> None:
        """Of a tile's cell. It is dark, and over the tile, since a photocopy loses pale colours."""
        if self._has_tiles:
            pen, side = self._pen, rect.width
            weight = min(1.2, side / (28 if self._rules.region_units else 22))
            pen.shape(rect, side * 0.15, None, pen.inks.text, weight)

    def _draw_blank(self, rect: Rect) -> None:
        pen, side = self._pen, rect.width
        if self._has_tiles:
            pen.shape(rect, side * 0.15, pen.inks.blank, None)
        elif not self._is_ruled:
            pen.shape(rect, side * 0.08, None, pen.inks.text, self._geometry.line * 0.6)

    def _draw_values(
        self, rect: Rect, values: Sequence[Value | None], given: Sequence[bool]
    ) -> None:
        """One for each layer, side by side, which leaves a pencil the most room."""
        pen, side, is_whole = self._pen, rect.width, len(values) == 1
        parts = [rect] if is_whole else rect.inset(side * 0.06, side * 0.16).columns(2, side * 0.04)
        for part, value, is_clue in zip(parts, values, given, strict=True):
            if value is None:
                continue
            style = self._digits if is_clue else self._digits._replace(font=REGULAR)
            if isinstance(pieces := self._rules.pieces, Heights) and side >= _LEAST_FOR_HEIGHTS:
                self._draw_height(pieces, value, part, style)
            elif not self._has_tiles:
                draw_face(pen, self._rules, value, part, style, WHITE)
            elif is_clue:
                draw_piece(pen, self._rules, value, part, part.width * 0.15, self._digits)
            else:
                disc = part.inset(side * 0.06) if is_whole else part
                draw_piece(pen, self._rules, value, disc, disc.width / 2, self._digits)

    def _draw_height(self, pieces: Heights, value: Value, rect: Rect, style: Lettering) -> None:
        pen, room = self._pen, rect.inset(rect.width * 0.08)
        # Pale, or a photocopy would blacken the bar and its digit alike.
        fill = softened(pieces.fill(value), is_dark=False) if pen.options.colour else WHITE
        foot = pieces.bar(1, room, _LOWEST_BAR)
        pen.shape(pieces.bar(value, room, _LOWEST_BAR), rect.width * 0.05, fill, pen.inks.text, 1)
        draw_face(pen, self._rules, value, foot, style._replace(size=foot.height), fill)

    def _draw_labels(self) -> None:
        pen, geometry, style = self._pen, self._geometry, self._labels
        left, top = geometry.outer.x - self.margin * 0.55, geometry.outer.y - self.margin * 0.55
        for index in range(geometry.size):
            x, y = geometry.cell(index * geometry.size + index).centre
            pen.text(column_name(index), x, top, style, pen.inks.quiet, 0.5)
            pen.text(str(index + 1), left, y, style, pen.inks.quiet, 0.5)
