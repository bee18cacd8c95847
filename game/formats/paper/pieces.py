"""One value on paper: its number or its shape, alone or on a tile."""

from collections.abc import Iterable

from game.formats.paper.lettering import BOLD, Lettering
from game.formats.paper.pen import Pen, Stroke
from game.model.geometry import Rect
from game.model.grid import Value
from game.model.message import Message, say
from game.model.notation import stacked
from game.model.palette import RGB, WHITE, contrast, ink_on, softened
from game.model.rules import Rules
from game.model.shapes import SHAPES

_PALE = 1.15  # a fill with less contrast against the paper gets an outline


def has_shapes(pen: Pen, rules: Rules) -> bool:
    return pen.options.shapes and rules.pieces.are_colours and rules.size <= len(SHAPES)


def draw_piece(
    pen: Pen, rules: Rules, value: Value, rect: Rect, radius: float, style: Lettering
) -> None:
    fill = rules.pieces.fill(value) if pen.options.colour else WHITE
    is_soft = pen.options.colour and not rules.pieces.are_colours
    if is_soft:  # a photocopy turns dark tiles to mud
        fill = softened(fill, is_dark=False)
    edge = pen.inks.quiet if is_soft or contrast(fill, WHITE) < _PALE else None
    pen.shape(rect, radius, fill, edge, min(0.6, rect.height / 30))
    draw_face(pen, rules, value, rect, style, fill)


def draw_face(
    pen: Pen, rules: Rules, value: Value, rect: Rect, style: Lettering, ground: RGB
) -> None:
    """In black and white a shape is hollow, to be coloured in."""
    ink, side = ink_on(ground), min(rect.width, rect.height)
    shape = rect.centred(side * 0.6)  # any larger, a hollow square would pass for an empty tile
    if not has_shapes(pen, rules) or rules.pieces.layer_of(value):
        pen.text(written(rules, value), *rect.centre, style, ink, at=0.5)
    elif pen.options.colour:
        pen.symbol(int(value), shape, ink, None)
    else:
        weight = (0.6 + side / 50) * (1 if style.font == BOLD else 0.4)
        pen.symbol(int(value), shape, None, Stroke(ink, weight))


def written(rules: Rules, value: Value) -> str:
    return stacked(rules.pieces.write(value)).replace("-", "−")


def about_lines(rules: Rules, total: Value | None) -> Message:
    """What each makes, or else that this is to be found."""
    if total is None:
        return rules.pieces.worded(say("worksheet.find_the_sum"))
    return rules.pieces.worded(say("worksheet.line_sum", sum=written(rules, total)))


def widest_value(rules: Rules, values: Iterable[Value]) -> str:
    texts = sorted(written(rules, value) for value in {*rules.values, *values})
    return max(texts, key=Lettering(BOLD, 1).width, default="")
