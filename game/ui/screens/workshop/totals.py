"""The total of each full line, beside the square. One that is right is filled; the rest are not."""

from game.model.geometry import Point, Rect
from game.model.message import say
from game.model.palette import mix
from game.model.units import Unit, diagonals, rows_and_columns
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import Passage
from game.ui.toolkit.theme import Style
from game.workshop.films.frame import Panel, sites_at

HEADROOM = 30  # the rising diagonal ends above the square
_CLEARANCE = 7


def room(panel: Panel, pitch: float) -> tuple[float, float]:
    """What the totals need to the right of the square and under it, at about this pitch."""
    if panel.line_sum is None:
        return 0, 0
    width, height = _pill(panel, pitch)
    # The true pitch is a little less than the caller's guess.
    rows = 2 if width + 2 > pitch * 0.7 else 1
    return width + _CLEARANCE + 2, rows * (height + 2) + _CLEARANCE


def draw_totals(canvas: Canvas, board: Rect, panel: Panel, edge: Rect | None = None) -> None:
    """Beside the board, or beside an `edge` further out."""
    size, lines, edge = panel.size, rows_and_columns(panel.size), edge or board
    pitch = board.width / size
    width, height = _pill(panel, pitch)
    staggered = width + 2 > pitch
    right, under = edge.right + _CLEARANCE + width / 2, edge.bottom + _CLEARANCE + height / 2

    def draw(line: Unit, centre: Point) -> None:
        sites = sites_at(line.cells, size)
        if all(site in panel.values for site in sites):
            total = sum(panel.values[site] for site in sites)
            rect = Rect.around(centre, width, height)
            with canvas.untold():
                _draw_total(canvas, rect, total, total == panel.line_sum)
            canvas.tell(Passage(say("reader.has", line=line, total=total), rect))

    for index in range(size):
        along = (index + 0.5) * pitch
        draw(lines[index], (right, board.y + along))
        drop = height + 2 if staggered and index % 2 else 0
        draw(lines[size + index], (board.x + along, under + drop))
    if panel.diagonals:
        falling, rising = diagonals(size)
        draw(falling, (right + 2, under))
        draw(rising, (right + 2, edge.y - _CLEARANCE - height / 2))


def _pill(panel: Panel, pitch: float) -> tuple[float, float]:
    height = max(15, min(26, pitch * 0.62))
    return height * (0.62 + 0.36 * max(2, len(str(panel.line_sum)))), height


def _draw_total(canvas: Canvas, rect: Rect, total: int, right: bool) -> None:
    theme, size = canvas.theme, max(10, rect.height * 0.56)
    if right:
        canvas.disc(rect, mix(theme.card, theme.good, 0.32))
    style = Style(size, "ExtraBold" if right else "Regular", grows=False)
    canvas.text(total, rect, style, theme.text if right else theme.quiet, "centre")
