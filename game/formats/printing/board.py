"""A grid on paper. As in the window, clues are square tiles and answers are round."""

from game.formats.printing.lettering import BOLD, REGULAR, SEMIBOLD, Style
from game.formats.printing.pen import Area, Pen
from game.model.grid import Grid, column_name
from game.model.palette import WHITE, contrast, fill_of, ink_on
from game.model.puzzle import Puzzle
from game.model.rules import ColourRules, Rules

LARGEST_CELL = 96.0
_PALE = 1.15  # a fill with less contrast against the paper gets an outline


def label_room(side: float, size: int) -> float:
    """The part of a board's side that the column letters or the row numbers take."""
    return min(18.0, side / (size + 1))


def draw_board(pen: Pen, puzzle: Puzzle, values: Grid, area: Area) -> None:
    """`area` is a square that has room for the labels too."""
    _, rules, clues = puzzle
    margin = label_room(area.width, rules.size)
    board = Area(area.left + margin, area.top + margin, area.width - margin, area.width - margin)
    pitch = board.width / rules.size
    cells = board.divided(rules.size, rules.size, 0)
    if pen.options.colour:
        cells = _spaced(board, rules)
    _draw_rules(pen, board, rules, cells)
    _draw_labels(pen, board, cells, rules.size, margin)
    digits = Style(BOLD, pitch * (0.46 if pitch > 24 else 0.56))
    digits = digits.fitted(widest_value(rules), cells[0].width * 0.7)
    for cell, clue, value in zip(cells, clues, values, strict=True):
        radius = cell.width * 0.15
        if clue is None and pen.options.colour:
            pen.shape(cell, radius, pen.inks.blank, pen.inks.outline, min(0.8, pitch / 30))
        if value is None:
            continue
        if not pen.options.colour:
            style = digits._replace(font=REGULAR) if clue is None else digits
            pen.text(written(value), *cell.centre, style, pen.inks.text, at=0.5)
        elif clue is None:
            draw_piece(pen, rules, value, cell.inset(cell.width * 0.06), cell.width * 0.44, digits)
        else:
            draw_piece(pen, rules, value, cell, radius, digits)


def draw_piece(pen: Pen, rules: Rules, value: int, area: Area, radius: float, style: Style) -> None:
    fill = fill_of(rules, value) if pen.options.colour else WHITE
    edge = pen.inks.quiet if contrast(fill, WHITE) < _PALE else None
    pen.shape(area, radius, fill, edge, min(0.6, area.height / 30))
    pen.text(written(value), *area.centre, style, ink_on(fill), at=0.5)


def written(value: int) -> str:
    return str(value).replace("-", "−")


def widest_value(rules: Rules) -> str:
    return max(written(rules.values[0]), written(rules.values[-1]), key=len)


def _box(rules: Rules) -> tuple[int, int]:
    """With no boxes, the whole board is one."""
    return (isinstance(rules, ColourRules) and rules.box) or (rules.size, rules.size)


def _spaced(board: Area, rules: Rules) -> list[Area]:
    """Square tiles with a gap between them, and a wider one between boxes."""
    size, (height, width) = rules.size, _box(rules)
    gap = min(5.0, board.width / size * 0.08)
    extra = 1.5 * gap
    side = (board.width - gap * (size - 1) - extra * (size // height - 1)) / size
    return [
        Area(
            board.left + column * (side + gap) + column // width * extra,
            board.top + row * (side + gap) + row // height * extra,
            side,
            side,
        )
        for row in range(size)
        for column in range(size)
    ]


def _draw_rules(pen: Pen, board: Area, rules: Rules, cells: list[Area]) -> None:
    size, (height, width) = rules.size, _box(rules)
    heavy = min(1.8, max(0.7, board.width / size / 22))
    whole = Area(board.left, board.top, cells[-1].right - board.left, cells[-1].bottom - board.top)
    for index in range(1, size):
        x = (cells[index - 1].right + cells[index].left) / 2
        y = (cells[(index - 1) * size].bottom + cells[index * size].top) / 2
        upright, level = whole._replace(left=x, width=0), whole._replace(top=y, height=0)
        for line, period in ((upright, width), (level, height)):
            if index % period == 0:
                pen.rule(line, pen.inks.text, heavy)
            elif not pen.options.colour:
                pen.rule(line, pen.inks.quiet, heavy / 3)
    if not pen.options.colour:
        pen.shape(whole, cells[0].width * 0.12, None, pen.inks.text, heavy)


def _draw_labels(pen: Pen, board: Area, cells: list[Area], size: int, margin: float) -> None:
    style = Style(SEMIBOLD, min(9.5, margin * 0.56))
    for index in range(size):
        x, y = cells[index].centre[0], cells[index * size].centre[1]
        pen.text(column_name(index), x, board.top - margin * 0.55, style, pen.inks.quiet, at=0.5)
        pen.text(str(index + 1), board.left - margin * 0.55, y, style, pen.inks.quiet, at=0.5)
