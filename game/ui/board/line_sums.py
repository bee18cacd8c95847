"""Beside each line of a magic square: what it needs or what it has, a tick, or a warning."""

from game.model.geometry import Rect
from game.model.message import say
from game.model.palette import BLACK
from game.model.rules import Rules
from game.model.step import Marks
from game.model.units import Adding, Sum, Unit
from game.ui.board.geometry import PixelGeometry
from game.ui.board.view import BoardView
from game.ui.board.wrapped_diagonals import STRIP_HEIGHT, badge_in, draw_strip, lay_out_strips
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import warning_badge
from game.ui.toolkit.theme import SMALL, Style

PILL_HEIGHT = 30
_STYLE = Style(16, "ExtraBold", grows=False)
_ARROWS = {"diagonal": "arrow-up-left", "antidiagonal": "arrow-up-right"}
_ARROW_ROOM = 15
_LONGEST: dict[str, str] = {
    "point": "00.00",
    "comma": "00,00",
    "fraction": "00/00",
    "like": "00/00",
    "mixed": "00 0/00",
}


def pill_width(canvas: Canvas, rules: Rules) -> float:
    """Room for the longest number that a line is likely to need, and for a diagonal's arrow."""
    likely = _LONGEST.get(rules.notation.style, "") if rules.notation else ""
    longest = max(rules.written_sum, *map(rules.pieces.write, rules.values), likely, key=len)
    return max(52, canvas.measure(longest, _STYLE) + _ARROW_ROOM + 16)


def badge_rects(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> dict[Adding, Rect]:
    """Where diagonals wrap, only those that are laid out straight have a badge."""
    rules = view.rules
    width, frame = pill_width(canvas, rules), geometry.frame
    right, below = frame.right + 10 + width / 2, frame.bottom + 12 + PILL_HEIGHT / 2
    strips = _strips(canvas, geometry, view)
    rects: dict[Adding, Rect] = {}
    for unit in rules.adding:
        if rules.wraps and unit.is_slanting:
            rects |= {unit: badge_in(strips[unit], width)} if unit in strips else {}
            continue
        x, y = geometry.bounds(unit.cells).centre
        centre = {
            "row": (right, y),
            "column": (x, below),
            "diagonal": (right, below),
            "antidiagonal": (frame.x - 4 - width / 2, below),
        }[unit.shape]
        rect = Rect.around(centre, width, min(PILL_HEIGHT, geometry.side))
        rects[unit] = rect.at_most(geometry.pitch - 4) if unit.shape == "column" else rect
    return rects


def _strips(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> dict[Unit, Rect]:
    width, frame = pill_width(canvas, view.rules), geometry.frame
    room = Rect(frame.x, frame.bottom + PILL_HEIGHT + 20, frame.width, STRIP_HEIGHT)
    wider = room.inset(-width - 6, 0).moved(4, 0)
    return lay_out_strips(wider, view, width) if view.rules.wraps else {}


def draw_line_sums(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """Where the sum is hidden, what a line needs would give it away."""
    marks, rules, grid = view.marks or Marks(), view.rules, view.grid
    rects = badge_rects(canvas, geometry, view)
    strips = _strips(canvas, geometry, view)
    needs = view.badges == "needs" and bool(rules.sums)
    first = rects[rules.adding[0]]
    heading = Rect.around((first.centre[0], geometry.frame.y - 16), first.width + 16, 20)
    title = say("play.needs" if needs else "play.so_far")
    canvas.text(title, heading, SMALL._replace(grows=False), canvas.theme.quiet, "centre")
    for unit, rect in rects.items():
        if unit in strips:
            draw_strip(canvas, strips[unit], rect, view, unit)
        if view.is_done(unit):
            widgets.tick(canvas, rect.centred(rect.height - 2))
        else:
            dead = view.is_dead(unit)
            figure = unit.needs(grid) if needs and isinstance(unit, Sum) else unit.so_far(grid)
            _draw_pill(canvas, rect, unit, rules.pieces.write(figure), unit in marks.units, dead)


def _draw_pill(canvas: Canvas, rect: Rect, unit: Unit, figure: str, lit: bool, dead: bool) -> None:
    theme = canvas.theme
    fill, ink = (theme.accent, theme.on_accent) if lit else (theme.cell, theme.text)
    if dead:
        fill, ink = theme.warning, BLACK
    canvas.disc(rect, fill)
    text = rect.inset(4, 0)
    if unit.shape in _ARROWS:
        arrow, text = text.cut_left(_ARROW_ROOM)
        canvas.icon(_ARROWS[unit.shape], (arrow.centre[0] + 2, arrow.centre[1]), 14, ink)
    fitting = min(_STYLE.size, _STYLE.size * text.width / canvas.measure(figure, _STYLE))
    canvas.text(figure, text, _STYLE._replace(size=fitting), ink, "centre")
    if dead:
        canvas.stamp(warning_badge(canvas.px(20), theme), (rect.right - 5, rect.y - 1))
