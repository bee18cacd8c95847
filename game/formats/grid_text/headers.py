"""The `kind:` line, and the line of each field of the rules, in either language."""

import re
from functools import cache, lru_cache

from game.formats.grid_text.table import (
    Stated,
    TextLine,
    at_line,
    read_field,
    refusal,
    stated_numbers,
)
from game.formats.grid_text.variants import VARIANTS, kinds_named
from game.formats.grid_text.words import folded, is_blank
from game.kinds.registry import FIELDS, KINDS
from game.model.message import Series, quoted, say
from game.model.notation import parse_number
from game.model.numbers import spelled_out
from game.text.catalogue import LANGUAGES, template

# A spreadsheet may put the value in a cell of its own, quote it, and pad the line with commas.
_HEADING = re.compile(r"""\s*["' ]{0,9}([\w\u0301]{3,20})["' ]{0,9}(?:[:=]|(?P<cell>[,;\t]))""")
# Where two fields share a heading, it is the first one's.
_HEADINGS = {folded(word): f.name for f in reversed(FIELDS.values()) for word in f.headings}
_HEADINGS |= {"kind": "kind", "tipo": "kind"}
_NO_SUM = re.compile(r"\S*[^\W_]\S*(?<!\.)|\d\S* (?:or|o|and|y) \d.*")  # nor a sentence, nor a gap
_OTHER_TITLES = {"missing": ["números perdidos"]}
_PADDING = " \t,;:\"'"


def heading_of(text: str) -> str | None:
    """`kind`, or the name of the field that heads a line."""
    match = _HEADING.match(text)
    return _HEADINGS.get(folded(match[1])) if match else None


def read_header(text: str, line: int) -> Stated | None:
    name, match = heading_of(text), _HEADING.match(text)
    if name is None or match is None:
        return None
    value = text[match.end() :].partition("#")[0].strip(_PADDING)
    if name == "kind":
        return Stated(kind=kind_named(value, line))
    if match["cell"] and not re.match(r"\W*\d|\?$", value):
        return None  # such as "Numbers, patterns and squares"
    # The numbers and the sum keep their words, since answers will be written as they are.
    if name == "numbers":
        return numbers_in(value.replace('","', ";").replace('"', ""), line)
    if name == "product" and is_blank(value):
        return Stated.of(products=True)
    if name == "product" and parse_number(value) is None:
        if match["cell"] or not (value[0].isdigit() and _NO_SUM.fullmatch(value)):
            return None  # a title or the heading of a column, which a Latin square may have too
    elif name == "sum" and parse_number(value) is None and not _NO_SUM.fullmatch(value):
        return None  # a sentence, such as "Sum: the same in every line"
    stated = Stated.of(**{name: read_field(FIELDS[name], value, line)})
    return stated._replace(sum_word=value) if name in ("sum", "product") else stated


def kind_named(text: str, line: int) -> str:
    variants = set(kinds_named(TextLine(line, text)))
    kinds = list(variants) or kinds_mentioned(text)
    if len(kinds) != 1 or not (variants or set(_words(text)) <= _vocabulary(kinds[0])):
        names = Series(tuple(KINDS), "or")
        raise refusal(line, say("formats.header.kind", word=quoted(text), kinds=names))
    return kinds[0]


def numbers_in(text: str, line: int) -> Stated:
    with at_line(line):
        return stated_numbers(spelled_out(text[:50_000]))


@lru_cache(maxsize=8)
def kinds_mentioned(text: str) -> list[str]:
    """The kinds that a title such as "Cuadrado mágico 3" names."""
    words = _words(text)
    plain = (name for name in KINDS if name not in VARIANTS)  # which have their own words
    named = [name for name in plain if any(word.startswith(name) for word in words)]
    return named or [name for name in KINDS if words in (*_titles(name), [name])]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text[:200]))


@cache
def _titles(name: str) -> list[list[str]]:
    titles = [template(language, KINDS[name].title.key) for language in LANGUAGES]
    return [_words(title) for title in (*titles, *_OTHER_TITLES.get(name, ()))]


def _vocabulary(name: str) -> set[str]:
    """What may stand in a kind's name: "latino" and "square", but not "fancy"."""
    titles = {word for kind in KINDS for title in _titles(kind) for word in title}
    return {name, f"{name}o", *titles}
