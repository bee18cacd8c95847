"""How each constraint stands: one that is met goes quiet, and one that is broken is marked."""

from collections.abc import Iterable, Iterator

from game.model.constraint import Constraint
from game.model.figures import Figure, Label, Polyline, Shade
from game.model.geometry import Point, Rect
from game.ui.board.figures import draw_loops
from game.ui.board.geometry import PixelGeometry
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import warning_badge


def figures_of(geometry: PixelGeometry, view: BoardView) -> Iterator[Figure]:
    """A hint may speak of a constraint that is met, which is then drawn in full."""
    quiet = set(view.met).difference(view.marks.constraints if view.marks else ())
    for rule, figures in geometry.figures_by_rule.items():
        if rule not in quiet:
            yield from figures
            continue
        for figure in figures:
            if isinstance(figure, Label | Polyline):
                yield figure._replace(ink="quiet")
            elif not isinstance(figure, Shade):
                yield figure


def draw_broken(canvas: Canvas, geometry: PixelGeometry, constraint: Constraint) -> None:
    """A line round it, and the warning sign."""
    figures, colour = geometry.figures_by_rule[constraint], canvas.theme.warning_line
    width, size = min(3.9, 2 + geometry.side / 30), min(26, 9 + geometry.side * 0.2)
    if constraint.cells[0] in geometry.labels:
        draw_loops(canvas, geometry.outline(constraint.cells), colour, width)
        first = geometry.cell(constraint.cells[0])
        corner = first.right - size * 0.4, first.y + size * 0.3
    else:
        ring = Rect.around(middle_of(figures), size * 1.7)
        canvas.disc(ring, colour, width * 0.8)
        corner = ring.right, ring.y
    canvas.stamp(warning_badge(canvas.px(size), canvas.theme), corner)


def middle_of(figures: Iterable[Figure]) -> Point:
    """Of their labels and lines."""
    xs, ys = zip(*(point for each in figures for point in _points(each)), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _points(figure: Figure) -> tuple[Point, ...]:
    if isinstance(figure, Label):
        return (figure.at,)
    return figure.points if isinstance(figure, Polyline) else ()
