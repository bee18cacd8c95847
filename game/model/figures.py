"""Figures: the markings that rules put on a board. The window and paper draw the same list.

Lengths are those of the `BoardGeometry` that a figure was made for. An ink is a role, for which
each theme and each printer has its own colour.
"""

from typing import Literal, NamedTuple

from game.model.geometry import Loops, Point, Rect

Ink = Literal["border", "text", "quiet", "shade", "accent", "warning"]


class Shade(NamedTuple):
    """The only figure that lies under the pieces."""

    rect: Rect
    radius: float
    ink: Ink = "shade"


class Outline(NamedTuple):
    loops: Loops
    width: float
    ink: Ink = "border"
    dash: float = 0
    is_open: bool = False  # no line leads from a loop's last bend back to its first


class Polyline(NamedTuple):
    points: tuple[Point, ...]
    width: float
    ink: Ink = "border"


class Label(NamedTuple):
    """`at` is the middle of its capitals: of their left edge if `align` is 0, or centre if 0.5."""

    text: str
    at: Point
    size: float
    ink: Ink = "text"
    align: float = 0.5


Figure = Shade | Outline | Polyline | Label
