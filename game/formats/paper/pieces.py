"""One value on paper: its number or its shape, alone or on a tile."""

from collections.abc import Iterable

from game.formats.paper.lettering import BOLD, Lettering
from game.formats.paper.pen import Pen, Stroke
from game.model.geometry import Rect
from game.model.grid import Value
from game.model.notation import fraction_parts
from game.model.palette import RGB, WHITE, contrast, ink_on
from game.model.rules import Rules
from game.model.shapes import SHAPES

FRACTION_SHARE = 0.72  # of the size of a whole number
_PALE = 1.15  # a fill with less contrast against the paper gets an outline


def has_shapes(pen: Pen, rules: Rules) -> bool:
    return pen.options.shapes and rules.pieces.are_colours and rules.size <= len(SHAPES)


def draw_piece(
    pen: Pen, rules: Rules, value: Value, rect: Rect, radius: float, style: Lettering
) -> None:
    fill = rules.pieces.fill(value) if pen.options.colour else WHITE
    edge = pen.inks.quiet if contrast(fill, WHITE) < _PALE else None
    pen.shape(rect, radius, fill, edge, min(0.6, rect.height / 30))
    draw_face(pen, rules, value, rect, style, fill)


def draw_face(
    pen: Pen, rules: Rules, value: Value, rect: Rect, style: Lettering, ground: RGB
) -> None:
    """In black and white a shape is hollow, to be coloured in."""
    ink, side = ink_on(ground), min(rect.width, rect.height)
    if not has_shapes(pen, rules) or rules.pieces.layer_of(value):
        _draw_number(pen, written(rules, value), rect, style, ink)
    elif pen.options.colour:
        pen.symbol(int(value), rect.centred(side * 0.6), ink, None)
    else:
        weight = (0.6 + side / 50) * (1 if style.font == BOLD else 0.4)
        pen.symbol(int(value), rect.centred(side * 0.72), None, Stroke(ink, weight))


def _draw_number(pen: Pen, text: str, rect: Rect, style: Lettering, ink: RGB) -> None:
    """A fraction stands one number above the other, as in a book."""
    before, above, below = fraction_parts(text)
    small = style._replace(size=style.size * FRACTION_SHARE)
    bar = max(map(small.width, (above, below))) + small.size * 0.2 if below else 0
    x, y = rect.centre
    x -= (style.width(before) + bar) / 2
    pen.text(before, x, y, style, ink)
    if below:
        x += style.width(before) + small.size * 0.1 * bool(before)
        pen.line(Rect(x, y, bar, 0), ink, small.size / 12)
        pen.text(above, x + bar / 2, y - small.size * 0.58, small, ink, at=0.5)
        pen.text(below, x + bar / 2, y + small.size * 0.58, small, ink, at=0.5)


def written(rules: Rules, value: Value) -> str:
    return rules.pieces.write(value).replace("-", "−")


def widest_value(rules: Rules, values: Iterable[Value]) -> str:
    parts = (fraction_parts(written(rules, value)) for value in {*rules.values, *values})
    return max((before + max(rest, key=len) for before, *rest in parts), key=len, default="")
