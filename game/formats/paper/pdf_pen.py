"""The pen that writes the pages of a PDF."""

from io import BytesIO
from itertools import chain
from typing import Any, cast

from reportlab.pdfgen.canvas import Canvas

from game.formats.paper.lettering import REGULAR, Lettering, load_font
from game.formats.paper.options import PAPERS, Options
from game.formats.paper.pen import Path, Pen, Stroke
from game.model.palette import RGB


class PdfPen(Pen):
    def __init__(self, options: Options, title: str) -> None:
        super().__init__(options)
        self._height = PAPERS[options.paper][1]
        self._file = BytesIO()
        self._canvas = canvas = Canvas(
            self._file,
            pagesize=PAPERS[options.paper],
            pageCompression=1,
            # Or else Helvetica is named, unembedded. The type stubs take this name for a number.
            initialFontName=cast(Any, load_font(REGULAR).fontName),
            lang=options.language,
        )
        canvas.setTitle(title)
        canvas.setCreator("Cuadrados")
        canvas.setAuthor("")
        canvas.setSubject("")

    def write(self, text: str, x: float, baseline: float, style: Lettering, ink: RGB) -> None:
        self._canvas.setFont(load_font(style.font).fontName, style.size)
        self._canvas.setFillColorRGB(*_shares(ink))
        self._canvas.drawString(x, self._height - baseline, text)

    def draw(self, path: Path, fill: RGB | None, edge: Stroke | None) -> None:
        canvas, traced = self._canvas, self._canvas.beginPath()
        for part, points in path:
            trace = getattr(traced, part.removesuffix("Path"))
            trace(*chain.from_iterable((x, self._height - y) for x, y in points))
        if fill:
            canvas.setFillColorRGB(*_shares(fill))
        if edge:
            canvas.setStrokeColorRGB(*_shares(edge.ink))
            canvas.setLineWidth(edge.weight)
            canvas.setLineJoin(1)
            canvas.setDash([edge.dash] if edge.dash else [])
        canvas.drawPath(traced, int(bool(edge)), int(bool(fill)))

    def bookmark(self, title: str) -> None:
        key = f"page{self.page_number}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(self.options.with_group(title), key)

    @property
    def page_number(self) -> int:
        return self._canvas.getPageNumber()

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()


def _shares(colour: RGB) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
