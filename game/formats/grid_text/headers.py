"""The `kind:`, `numbers:`, `sum:`, `boxes:` and `regions:` lines, in either language."""

import re
from functools import cache, lru_cache

from game.formats.grid_text.regions import regions_in
from game.formats.grid_text.table import (
    Stated,
    TextLine,
    quoted,
    refusal,
    stated_numbers,
    stated_sum,
)
from game.formats.grid_text.variants import kinds_named
from game.formats.grid_text.words import folded
from game.kinds.devil import DEVIL
from game.kinds.registry import KINDS
from game.model.message import Series, UserError, say
from game.model.notation import THOUSAND, Notation, parse_notation, parse_number
from game.model.numbers import spelled_out
from game.text.catalogue import LANGUAGES, template

# A spreadsheet may put the value in a cell of its own, quote it, and pad the line with commas.
HEADER = re.compile(
    r"""\s*["' ]{0,9}(?:(?P<kind>kind|tipo)|(?P<box>boxes|cajas)|(?P<sum>suma?)|numbers"""
    r"""|(?P<regions>regione?s)|n(?:ú|u\u0301?)meros"""
    r"""|(?P<notation>notation|notaci(?:ó|o\u0301?)n))["' ]{0,9}(?:[:=]|(?P<cell>[,;\t]))""",
    re.I,
)
_BOX = re.compile(r"([0-9]{1,3}) ?[xX] ?([0-9]{1,3})")
_NO_SUM = re.compile(r"\S*[^\W_]\S*(?<!\.)|\d\S* (?:or|o|and|y) \d.*")  # nor a sentence, nor a gap
_PADDING = " \t,;:\"'"


def read_header(text: str, line: int) -> Stated | None:
    match = HEADER.match(text)
    value = text[match.end() :].partition("#")[0].strip(_PADDING) if match else ""
    if match is None or (match["cell"] and not re.match(r"\W*\d", value) and not match["kind"]):
        return None  # such as "Numbers, patterns and squares"
    if match["sum"]:
        if THOUSAND.fullmatch(value):
            raise refusal(line, say("formats.value.thousand", word=value))
        if parse_number(value) is None and _NO_SUM.fullmatch(value):
            raise refusal(line, say("formats.sum.unreadable", word=quoted(value)))
        return None if parse_number(value) is None else stated_sum(value)
    if match["kind"]:
        return Stated(kind=kind_named(value, line))
    if match["regions"]:
        return Stated(regions=regions_in(value, line))
    if match["notation"]:
        return Stated(notation=notation_named(value, line))
    if match["box"]:
        return Stated(box=box_in(value, line))
    return numbers_in(value.replace('","', ";").replace('"', ""), line)


def kind_named(text: str, line: int) -> str:
    variants = set(kinds_named(TextLine(line, text)))
    kinds = list(variants) or kinds_mentioned(text)
    if len(kinds) != 1 or not (variants or set(_words(text)) <= _vocabulary(kinds[0])):
        names = Series(tuple(KINDS), "or")
        raise refusal(line, say("formats.header.kind", word=quoted(text), kinds=names))
    return kinds[0]


def notation_named(text: str, line: int) -> Notation:
    if (notation := parse_notation(text)) is None:
        raise refusal(line, say("sums.list.notation", word=quoted(text)))
    return notation


def numbers_in(text: str, line: int) -> Stated:
    try:
        return stated_numbers(spelled_out(text[:50_000]))
    except UserError as error:
        raise refusal(line, error.message) from None


def box_in(text: str, line: int) -> tuple[int, int]:
    match = _BOX.fullmatch(text)
    if match is None or min(int(match[1]), int(match[2])) < 2:
        raise refusal(line, say("formats.header.boxes", word=quoted(text)))
    return int(match[1]), int(match[2])


@lru_cache(maxsize=8)
def kinds_mentioned(text: str) -> list[str]:
    """The kinds that a title such as "Cuadrado mágico 3" names."""
    words = _words(text)
    named = [name for name in KINDS if any(word.startswith(name) for word in words)]
    named = [name for name in named if name != DEVIL.name]  # "devilish" says how hard it is
    return named or [name for name in KINDS if words in _titles(name)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text[:200]))


@cache
def _titles(name: str) -> list[list[str]]:
    return [_words(template(language, KINDS[name].title.key)) for language in LANGUAGES]


def _vocabulary(name: str) -> set[str]:
    """What may stand in a kind's name: "latino" and "square", but not "fancy"."""
    titles = {word for kind in KINDS for title in _titles(kind) for word in title}
    return {name, f"{name}o", *titles}
