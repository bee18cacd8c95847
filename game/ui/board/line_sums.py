"""Beside each line of a magic square: what it needs or what it has, a tick, or a warning."""

from game.model.geometry import Rect
from game.model.message import say
from game.model.notation import stacked
from game.model.palette import BLACK
from game.model.rules import Rules
from game.model.units import Adding
from game.text.stacking import FRACTION_HEIGHT, has_fraction
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pieces import squeezed
from game.ui.board.view import BoardView
from game.ui.board.wrapped_diagonals import on_show
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import warning_badge
from game.ui.toolkit.slants import ARROWS_DOWN, slant_colour, slant_tint
from game.ui.toolkit.theme import SMALL, Style

_SLANT_HEIGHT = 24
SLANT_ROWS_HEIGHT = 2 * _SLANT_HEIGHT + 4
_STYLE = Style(16, "ExtraBold", grows=False)
_SUM = Style(30, "ExtraBold", grows=False)
_ARROWS_UP = {"diagonal": "arrow-up-left", "antidiagonal": "arrow-up-right"}
_ARROW_ROOM = 15
_LONGEST: dict[str, str] = {
    "point": "00.00",
    "comma": "00,00",
    "fraction": "00/00",
    "like": "00/00",
    "mixed": "0 0/00",
}


def draw_sum(canvas: Canvas, room: Rect, view: BoardView) -> Rect:
    """What each line is to make, if it is told or the board is full. Returns the room below it."""
    rules, total = view.rules, view.rules.written_sum
    if None not in view.grid and (constant := rules.constant(view.grid)) is not None:
        total = str(rules.pieces.name(constant))
    told = say("play.line_sum", total=total) if total else say("play.same_sum")
    text = say("ui.capital", text=rules.pieces.worded(told))
    strip, below = room.cut_top(60 if _has_fractions(rules) else 50, 4)
    pill = strip.at_most(canvas.measure(text, _SUM) + 56)
    canvas.disc(pill, canvas.theme.band)
    canvas.text(text, pill.inset(16, 0), _SUM, align="centre")
    return below


def pill_width(canvas: Canvas, rules: Rules) -> float:
    """Room for the longest number that a line is likely to need, and for a diagonal's arrow."""
    likely = _LONGEST.get(rules.notation.style, "") if rules.notation else ""
    if rules.products and rules.sum is None:
        likely += "0" * (rules.size + 1)
    longest = max(rules.written_sum, *map(rules.pieces.write, rules.values), likely, key=len)
    return max(52, canvas.measure(stacked(longest), _style(rules)) + _ARROW_ROOM + 16)


def pill_height(rules: Rules) -> float:
    return 40 if _has_fractions(rules) else 30


def _style(rules: Rules) -> Style:
    return _STYLE._replace(size=20) if _has_fractions(rules) else _STYLE


def _has_fractions(rules: Rules) -> bool:
    return bool(rules.notation and rules.notation.has_fractions)


def badge_rects(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> dict[Adding, Rect]:
    """Where diagonals wrap, each has its badge above its top cell, in a row for each slant."""
    if not view.has_badges:
        return {}
    rules = view.rules
    width, frame = pill_width(canvas, rules), geometry.frame
    right, below = frame.right + 10 + width / 2, frame.bottom + 12 + pill_height(rules) / 2
    narrow = min(width, geometry.pitch - 4)
    rects: dict[Adding, Rect] = {}
    for unit in rules.adding:
        if rules.wraps and unit.is_slanting:
            centre = geometry.cell(unit.cells[0]).centre[0], _slant_row(geometry, unit.shape)
            rects[unit] = Rect.around(centre, narrow, _SLANT_HEIGHT)
            continue
        x, y = geometry.bounds(unit.cells).centre
        centre = {
            "row": (right, y),
            "column": (x, below),
            "diagonal": (right, below),
            "antidiagonal": (frame.x - 4 - width / 2, below),
        }[unit.shape]
        height = min(pill_height(rules), geometry.side)
        rects[unit] = Rect.around(centre, narrow if unit.shape == "column" else width, height)
    return rects


def _slant_row(geometry: PixelGeometry, slant: str) -> float:
    return geometry.frame.y - 42 - (_SLANT_HEIGHT + 4 if slant == "diagonal" else 0)


def draw_line_sums(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    rules, rects = view.rules, badge_rects(canvas, geometry, view)
    first = rects[rules.adding[0]]
    heading = Rect.around((first.centre[0], geometry.frame.y - 16), first.width + 16, 20)
    title = rules.pieces.worded(say("play.needs" if view.shows_needs else "play.so_far"))
    canvas.text(title, heading, SMALL._replace(grows=False), canvas.theme.quiet, "centre")
    if rules.wraps:
        for slant, arrow in ARROWS_DOWN.items():
            canvas.icon(arrow, (geometry.frame.x - 19, _slant_row(geometry, slant)), 20)
    framed = on_show(view)
    for unit, rect in rects.items():
        if view.is_done(unit):
            widgets.tick(canvas, rect.centred(min(rect.height, 30) - 2))
            continue
        _draw_pill(canvas, rect, view, unit)
        if unit in framed and not view.is_dead(unit):
            canvas.disc(rect.inset(-1), slant_colour(unit.shape), 2.5)


def _draw_pill(canvas: Canvas, rect: Rect, view: BoardView, unit: Adding) -> None:
    theme, text = canvas.theme, rect.inset(4, 0)
    fill, ink, arrow = theme.cell, theme.text, _ARROWS_UP.get(unit.shape)
    if arrow and view.rules.wraps:
        has_room = canvas.measure("000", _STYLE) + _ARROW_ROOM <= text.width + 2
        fill, arrow = slant_tint(unit.shape, theme), ARROWS_DOWN[unit.shape] if has_room else None
    elif view.marks and unit in view.marks.units:
        fill, ink = theme.accent, theme.on_accent
    if view.is_dead(unit):
        fill, ink = theme.warning, BLACK
    canvas.disc(rect, fill)
    if arrow:
        place, text = text.cut_left(_ARROW_ROOM)
        canvas.icon(arrow, (place.centre[0] + 2, place.centre[1]), 14, ink)
    figure = "?" if view.withholds(unit) else stacked(view.badge_of(unit))
    style = squeezed(canvas, figure, _style(view.rules), text.width)
    if has_fraction(figure):
        style = style._replace(size=min(style.size, rect.height / FRACTION_HEIGHT))
    canvas.text(figure, text, style, ink, "centre")
    if view.is_dead(unit):
        canvas.stamp(warning_badge(canvas.px(20), theme), (rect.right - 5, rect.y - 1))
