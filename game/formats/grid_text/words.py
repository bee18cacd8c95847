"""What one word can stand for in a cell: a number, a blank, a letter or a colour."""

import re
import unicodedata
from fractions import Fraction
from functools import cache

from game.model.algebra import is_algebra
from game.model.grid import Value
from game.model.notation import exact, parse_number
from game.model.palette import COLOUR_NAMES
from game.text.catalogue import LANGUAGES, template

BLANK_MARKS = "._-?*xX"

_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]{1,20})?[eE][-+][0-9]{2}")  # as numpy or a sheet saves it
_BLANK = re.compile(r"|\.+|_+|-+|\?+|\*+|x+|none|null|nan|na|n/a|#n/a", re.IGNORECASE)
_INTEGERS = re.compile(r"-?[0-9]{1,300}+(?:\n-?[0-9]{1,300}+)*+")
_MEASURE = re.compile(r"-?(?:[£$€][0-9.,]+|[0-9.,]+(?:[£$€%¢]|[cmk]?[gml]))")
GREEK = "αβγδεζηθικλμ"
_LATIN_HALF, _GREEK_HALF = "([A-La-l._?])", f"([{GREEK}._?])"
_GREEK_PAIR = re.compile(
    rf"\(?(?:{_LATIN_HALF},? ?{_GREEK_HALF}|{_GREEK_HALF},? ?{_LATIN_HALF})\)?"
)


def folded(text: str) -> str:
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number_in(word: str) -> Value | None:
    if _EXPONENT.fullmatch(word):
        return exact(Fraction(repr(float(word))))
    if _INTEGER.fullmatch(word):
        return int(word)
    return None if word.startswith(",") else parse_number(word)


def letter_in(word: str) -> int | None:
    """1 for A, 2 for B and so on."""
    is_letter = len(word) == 1 and word.isascii() and word.isalpha()
    return ord(word.upper()) - ord("A") + 1 if is_letter else None


def colour_in(word: str) -> int | None:
    return _colours().get(folded(word)) if len(word) < 20 else None


def is_blank(word: str) -> bool:
    return _BLANK.fullmatch(word) is not None


def greek_pair_in(word: str) -> tuple[str, str] | None:
    """The Latin half and the Greek one of a cell such as Bδ, δB, (B, δ) or .δ."""
    found = None if word.isascii() else _GREEK_PAIR.fullmatch(unicodedata.normalize("NFKC", word))
    return (found[1] or found[4], found[2] or found[3]) if found else None


def is_cell(word: str) -> bool:
    if is_blank(word) or number_in(word) is not None:
        return True
    return bool(letter_in(word) or colour_in(word) or greek_pair_in(word))


def is_measure(word: str) -> bool:
    """Such as £5 or 3cm, which no cell can hold, but which is meant for one."""
    return _MEASURE.fullmatch(word) is not None


def are_colours(words: list[str], size: int) -> bool:
    values = (number_in(word) or letter_in(word) or 0 for word in words if not is_blank(word))
    return all(value in range(size + 1) for value in values)


def are_integers(words: list[str]) -> bool:
    """The quick test that keeps a square of four million numbers quick."""
    return _INTEGERS.fullmatch("\n".join(words)) is not None


def first_stranger(words: list[str]) -> str | None:
    """The first word that no cell could hold."""
    return None if are_integers(words) else next((w for w in words if not is_cell(w)), None)


def first_stranger_in_row(words: list[str]) -> str | None:
    """A formula is no stranger, in a row that is long enough for a magic square."""
    if (word := first_stranger(words)) is None or len(words) < 3:
        return word
    return next((word for word in words if not (is_cell(word) or is_algebra(word))), None)


@cache
def _colours() -> dict[str, int]:
    return {
        folded(name): value
        for value, colour in enumerate(COLOUR_NAMES, start=1)
        for language in LANGUAGES
        for name in (
            template(language, f"terms.colour.{colour}"),
            *template(language, f"formats.colour_synonyms.{colour}").split(","),
        )
        if name
    }
