"""The pen that writes SVG. Letters become outlines: slides and editors ignore embedded fonts."""

from functools import cache, lru_cache
from html import escape

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from game.formats.paper.lettering import Lettering, font_file
from game.formats.paper.options import Options
from game.formats.paper.pen import Path, Pen, Stroke
from game.model.palette import RGB, svg_colour

_COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
_EM = 1000  # the size of type in which an outline is kept


class SvgPen(Pen):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._elements: list[str] = []

    def write(self, text: str, x: float, baseline: float, style: Lettering, ink: RGB) -> None:
        self._elements.append(
            f'<path aria-label="{escape(text)}" fill="{svg_colour(ink)}" '
            f'transform="translate({x:.2f} '
            f'{baseline:.2f}) scale({style.size / _EM:.5f})" d="{_outline(text, style.font)}"/>'
        )

    def draw(self, path: Path, fill: RGB | None, edge: Stroke | None) -> None:
        data = "".join(
            _COMMANDS[part] + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
            for part, points in path
        )
        look = f'fill="{svg_colour(fill)}" fill-rule="evenodd"' if fill else 'fill="none"'
        if edge:
            look += f' stroke="{svg_colour(edge.ink)}" stroke-width="{edge.weight:.2f}"'
            look += f' stroke-dasharray="{edge.dash}"' if edge.dash else ' stroke-linejoin="round"'
        self._elements.append(f'<path {look} d="{data}"/>')

    def finish(self, width: float, height: float, title: str) -> bytes:
        """On white, so that it can be read on a dark slide too."""
        size = f'width="{2 * width:.0f}" height="{2 * height:.0f}"'
        lines = (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke="none" {size}'
            f' viewBox="0 0 {width:.0f} {height:.0f}">',
            f"<title>{escape(title)}</title>",
            f'<rect width="{width:.0f}" height="{height:.0f}" fill="#ffffff"/>',
            *self._elements,
            "</svg>\n",
        )
        return "\n".join(lines).encode()


@lru_cache(maxsize=512)
def _outline(text: str, font: str) -> str:
    file, style = _open_font(font), Lettering(font, _EM)
    glyphs, names, scale = file.getGlyphSet(), file.getBestCmap(), _EM / file["head"].unitsPerEm
    tracer, x = SVGPathPen(glyphs, "{:.0f}".format), 0.0
    for character in text:
        glyphs[names[ord(character)]].draw(TransformPen(tracer, (scale, 0, 0, -scale, x, 0)))
        x += style.width(character)
    return str(tracer.getCommands())


@cache
def _open_font(name: str) -> TTFont:
    return TTFont(font_file(name))
