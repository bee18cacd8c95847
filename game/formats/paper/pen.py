"""The few marks that worksheets and pictures are made of. The origin is at the top left."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, assert_never

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from game.formats.paper.lettering import BOLD, CAPITAL_HEIGHT, Lettering
from game.formats.paper.options import Options
from game.model.figures import Figure, Label, Outline, Polyline, Shade
from game.model.geometry import Loops, Point, Rect
from game.model.message import Argument
from game.model.palette import BLACK, RGB, WHITE, rgb
from game.model.shapes import SHAPE_SIDE, SHAPES
from game.text.sentences import for_drawing

# Each part is named as in fontTools and reportlab alike: moveTo, lineTo, curveTo or closePath.
Path = list[tuple[str, tuple[Point, ...]]]
_CIRCULAR = 0.5523  # how far towards the tip the handles of a quarter circle lie
_QUADRATIC = 2 / 3  # likewise for the curve that the window gives to a region's corner


class Inks(NamedTuple):
    text: RGB
    quiet: RGB
    accent: RGB
    tint: RGB
    outline: RGB
    blank: RGB
    shade: RGB


class Stroke(NamedTuple):
    ink: RGB
    weight: float
    dash: float = 0


_COLOUR = Inks(*map(rgb, ("23262F", "474B56", "3D3AA8", "E9E8FA", "D5CFC0", "FBF9F4", "C2BDB0")))
_BLACK_AND_WHITE = Inks(BLACK, rgb("444444"), BLACK, WHITE, rgb("999999"), WHITE, rgb("DDDDDD"))


class Pen(ABC):
    """A file format supplies `write` and `draw`, and every other mark is made with those."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.inks = _COLOUR if options.colour else _BLACK_AND_WHITE

    @abstractmethod
    def write(self, text: str, x: float, baseline: float, style: Lettering, ink: RGB) -> None: ...

    @abstractmethod
    def draw(self, path: Path, fill: RGB | None, edge: Stroke | None) -> None:
        """A loop inside another is a hole."""

    def words(self, message: Argument) -> str:
        return for_drawing(message, self.options.language)

    def text(
        self, text: str, x: float, y: float, style: Lettering, ink: RGB, at: float = 0
    ) -> None:
        """`y` is the middle of a capital. `x` is the start if `at` is 0, the end if it is 1."""
        words, bars, width = style.stacked(text)
        x -= at * width
        for part, left, middle, size in words:
            baseline = y + middle + size * CAPITAL_HEIGHT / 2
            self.write(part, x + left, baseline, style._replace(size=size), ink)
        for bar in bars:
            self.line(Rect(x + bar.x, y, bar.width, 0), ink, bar.height)

    def lines(
        self, lines: list[str], x: float, top: float, style: Lettering, ink: RGB, at: float = 0
    ) -> float:
        """Returns where they end."""
        for index, line in enumerate(lines):
            self.text(line, x, top + (index + 0.5) * style.leading, style, ink, at)
        return top + len(lines) * style.leading

    def shape(
        self, rect: Rect, radius: float, fill: RGB | None, edge: RGB | None, weight: float = 0.6
    ) -> None:
        """A rounded rectangle; with a radius of half its height, a pill or a disc."""
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        loop = (
            ((left, top + radius), (left, top), (left + radius, top)),
            ((right - radius, top), (right, top), (right, top + radius)),
            ((right, bottom - radius), (right, bottom), (right - radius, bottom)),
            ((left + radius, bottom), (left, bottom), (left, bottom - radius)),
        )
        self.draw(_rounded((loop,), _CIRCULAR), fill, edge and Stroke(edge, weight))

    def line(self, rect: Rect, ink: RGB, weight: float, dash: float = 0) -> None:
        """A line from the top left corner of the rect to its bottom right."""
        self.polyline((rect[:2], (rect.right, rect.bottom)), Stroke(ink, weight, dash))

    def polyline(self, points: Iterable[Point], edge: Stroke) -> None:
        first, *others = points
        self.draw([("moveTo", (first,)), *(("lineTo", (point,)) for point in others)], None, edge)

    def figure(self, figure: Figure) -> None:
        inks = self.inks
        roles = {"shade": inks.shade, "quiet": inks.quiet, "accent": inks.accent}
        ink = roles.get(figure.ink, inks.text)
        match figure:
            case Shade(rect, radius):
                self.shape(rect, radius, ink, None)
            case Outline(loops, width, _, dash, is_open):
                self.draw(_rounded(loops, _QUADRATIC, is_open), None, Stroke(ink, width, dash))
            case Polyline(points, width):
                self.polyline(points, Stroke(ink, width))
            case Label(text, (x, y), size, _, align):
                self.text(text, x, y, Lettering(BOLD, size), ink, align)
            case _:
                assert_never(figure)

    def symbol(self, colour: int, rect: Rect, fill: RGB | None, edge: Stroke | None) -> None:
        """The shape that stands for a colour, as large as the square `rect`."""
        scale = rect.width / SHAPE_SIDE
        path = [
            (part, tuple((rect.x + x * scale, rect.y + y * scale) for x, y in points))
            for part, points in _path_of(SHAPES[colour - 1])
        ]
        self.draw(path, fill, edge)


@cache
def _path_of(shape: str) -> Path:
    recorder = RecordingPen()
    parse_path(shape, recorder)
    return list(recorder.value)


def _rounded(loops: Loops, reach: float, is_open: bool = False) -> Path:
    path: Path = []
    for loop in loops:
        for index, (start, tip, end) in enumerate(loop):
            path.append(("lineTo" if index else "moveTo", (start,)))
            path.append(("curveTo", (*_towards((start, end), tip, reach), end)))
        if not is_open:
            path.append(("closePath", ()))
    return path


def _towards(ends: Iterable[Point], tip: Point, reach: float) -> list[Point]:
    return [(x + (tip[0] - x) * reach, y + (tip[1] - y) * reach) for x, y in ends]
