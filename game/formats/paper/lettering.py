"""The fonts, and how much room a text takes in them."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from game.formats.paper.options import LONGEST_TITLE
from game.model.assets import ASSETS
from game.model.message import UserError, say
from game.text.sentences import BEFORE_SIGNS, BETWEEN_WORDS
from game.text.stacking import FRACTION_SHARE, TALL_LINE, Stacked, has_fraction, lay_out

REGULAR, SEMIBOLD, BOLD = "Nunito-Regular", "Nunito-SemiBold", "Nunito-ExtraBold"
CAPITAL_HEIGHT = 0.705  # of the font's size
SMALLEST = 9.0  # points: the least that a pupil is asked to read
_LEADING = 1.32
_CODE_GROUP = re.compile(r"[^-]+-?")


class Lettering(NamedTuple):
    font: str
    size: float
    line_height: float = _LEADING

    @property
    def leading(self) -> float:
        return self.size * self.line_height

    def suited_to(self, *texts: str) -> "Lettering":
        """Fractions get taller lines, and digits as large as the words would have been."""
        if any(map(has_fraction, texts)):
            return Lettering(self.font, self.size / FRACTION_SHARE, TALL_LINE)
        return self

    def stacked(self, text: str) -> Stacked:
        return lay_out(text, self.size, lambda part, size: _width_in_ems(part, self.font) * size)

    def width(self, text: str) -> float:
        if has_fraction(text):
            return self.stacked(text).width
        return _width_in_ems(text, self.font) * self.size

    def fitted(self, text: str, width: float) -> "Lettering":
        """Made smaller, if need be, so that the text is no wider than `width`."""
        return self._replace(size=self.size * min(1, width / max(self.width(text), 0.01)))

    def wrap(self, text: str, width: float) -> list[str]:
        words = [
            part + " "
            for word in BETWEEN_WORDS.split(text)
            for part in (BEFORE_SIGNS.split(word) if self.width(word) > width else [word])
        ]
        return list(_wrapped(tuple(words), self, width))

    def wrap_code(self, code: str, width: float) -> list[str]:
        """Each line but the last ends in a dash, which shows that the code goes on."""
        return list(_wrapped(tuple(_CODE_GROUP.findall(code)), self, width))


@lru_cache(maxsize=512)  # the search for a card's plan asks again and again
def _wrapped(words: tuple[str, ...], style: Lettering, width: float) -> tuple[str, ...]:
    lines, used = [""], 0.0
    for word in words:
        for part in [word] if style.width(word.rstrip()) <= width else word:
            if lines[-1] and used + style.width(part.rstrip()) > width:
                lines.append("")
                used = 0
            lines[-1] += part
            used += style.width(part)
    return tuple(line.rstrip() for line in lines)


def font_file(name: str) -> str:
    return str(ASSETS / "fonts" / f"{name}.ttf")


@cache
def load_font(name: str) -> TTFont:
    font = TTFont(name, font_file(name))
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4096)
def _width_in_ems(text: str, font: str) -> float:
    return float(load_font(font).stringWidth(text, 1))


def printable_title(title: str) -> str:
    """The title on one line. Raises UserError rather than print a box or cut it short."""
    title = " ".join(unicodedata.normalize("NFC", title).split())
    if len(title) > LONGEST_TITLE:
        raise UserError(say("worksheet.refusal.long_title", most=LONGEST_TITLE))
    glyphs = load_font(BOLD).face.charToGlyph
    for character in title:
        if not character.isprintable() or not glyphs.get(ord(character)):
            point = f"U+{ord(character):04X}"
            raise UserError(say("worksheet.refusal.no_glyph", character=character, point=point))
    return title
