"""What one word can stand for in a cell: a number, a blank, a letter or a colour."""

import re
import unicodedata
from functools import cache

from game.model.palette import COLOUR_NAMES
from game.text.catalogue import LANGUAGES, template

BLANK_MARKS = "._-?*xX"

# A spreadsheet may write 3 as 3.0 or 3,00. Three zeros could be a thousand, so they are refused.
_NUMBER = re.compile(r"([-+]?[0-9]{1,300})(?:[.,]00?)?")
_BLANK = re.compile(r"|\.+|_+|-+|\?+|\*+|x+|none|null|nan|na|n/a|#n/a", re.IGNORECASE)
_INTEGERS = re.compile(r"-?[0-9]{1,300}+(?:\n-?[0-9]{1,300}+)*+")


def folded(text: str) -> str:
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number_in(word: str) -> int | None:
    match = _NUMBER.fullmatch(word)
    return int(match[1]) if match else None


def letter_in(word: str) -> int | None:
    """1 for A, 2 for B and so on."""
    is_letter = len(word) == 1 and word.isascii() and word.isalpha()
    return ord(word.upper()) - ord("A") + 1 if is_letter else None


def colour_in(word: str) -> int | None:
    return _colours().get(folded(word)) if len(word) < 20 else None


def is_blank(word: str) -> bool:
    return _BLANK.fullmatch(word) is not None


def is_cell(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word) or is_blank(word) or letter_in(word) or colour_in(word))


def are_integers(words: list[str]) -> bool:
    """The quick test that keeps a square of four million numbers quick."""
    return _INTEGERS.fullmatch("\n".join(words)) is not None


def first_stranger(words: list[str]) -> str | None:
    """The first word that no cell could hold."""
    if are_integers(words):
        return None
    return next((word for word in dict.fromkeys(words) if not is_cell(word)), None)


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
