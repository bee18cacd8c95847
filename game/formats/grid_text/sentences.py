"""What the sentences near a grid tell of it, in English or Spanish: its sum and its numbers."""

import re
from contextlib import suppress
from math import isqrt

from game.formats.grid_text.headers import HEADER, kinds_mentioned
from game.formats.grid_text.table import Stated, Table, refusal, stated_sum
from game.formats.grid_text.words import folded
from game.kinds.jigsaw import JIGSAW
from game.kinds.registry import KINDS
from game.model.message import Series, UserError, say
from game.model.notation import THOUSAND
from game.model.numbers import parse_numbers

_LINE = r"\b(?:lines?|rows?|columns?|diagonal\w*|lineas?|filas?|columnas?|magic\w*|each|every|cada)"
_SUM = re.compile(
    r"(?:\b(?:sum|sums to|sum[ae]n?|sumar|constante?|adds?(?: up)? to|adding(?: up)? to)"
    r"|^total(?=[ :=]+\S+$)|\bmagic number|\bnumero magico"
    rf"|{_LINE}\b[^.\d]*?\b(?:makes?|totals?|equals?|d[ae]n?|dar))\b"
    r"(?:[^.\d]*?(?:\b(?:is|be|to|of|es|sea|ser|de|a|vale)\b|[:=])| magica)?[ :=]*"
    r"([-+]?(?:\d+ (?=\d+/))?\d+(?:[.,/]\d+)?)(?![\w/]|[.,]\d| ?[-x] ?\d| (?:to|a|al|y|and) \d)"
    r"(?! (?:magic|squares?|numbers|cuadrados?|numeros|casillas))"
)
_RANGE_OR_LIST = (
    r"(?:(-?\d+) ?(?:-|\.\.+|to|through|and|al?|y|hasta(?: el)?) ?(-?\d+)\b(?![.,/]\d)"
    r"|((?:-?\d+(?:,? (?:and|y) |, ?| )){8,}+-?\d+))"
)
_NUMBERS = re.compile(
    r"\b(?:numbers?|digits?|integers|multiples|us(?:e|ing)|put|place|numeros?|cifras|digitos|enteros"
    rf"|multiplos|usa(?:ndo)?|coloca)\b(?:[^.\d]|of \d+|de \d+ (?=del?\b))*?{_RANGE_OR_LIST}"
)
# With no word for numbers, as in "Magic square (1-9)" or "1 to 9", but not "Exercises 1 to 9".
_BARE_NUMBERS = re.compile(
    r"(?:^|\(|\b(?:square|magic|magico)\b)(?:\W|\d+ ?x ?\d+|from|with|of|del?|con)*?"
    + _RANGE_OR_LIST
)
_IN_STEPS = re.compile(r"\b(?:even|odd|multipl[eo]s|(?:im)?pares|steps)\b")
_PRODUCT = re.compile(r"\bproducto?s?\b|\bmultipl(?:y|ie|ic)")


def is_magic(stated: Stated) -> bool:
    kind = KINDS.get(stated.kind or "")
    return (
        bool({"numbers", "sum"} & set(kind.fields))
        if kind
        else stated._replace(box=None, regions=None) != Stated()
    )


def tells(text: str) -> bool:
    text = folded(text[:400]) if re.search("[a-zA-Z]{3}", text[:400]) else ""
    return bool(_SUM.search(text) or _NUMBERS.search(text))


def with_all_that_is_said(table: Table) -> Table:
    """With the flags, and what its sentences tell, in `stated`. Other sentences stay asides."""
    text, flags = table.stated, table.flags
    if text.box and text.kind and "box" not in KINDS[text.kind].fields and not flags.kind:
        raise refusal(table.line, say("formats.kind.no_boxes", kind=KINDS[text.kind].title))
    stated, sums = flags.over(text), {text.sum}
    if text.regions:
        stated = stated._replace(kind=_kind_with_regions(table, stated))
    if flags.kind not in (None, text.kind) and text.kind:  # the rest was said of another kind
        stated = stated._replace(numbers=flags.numbers, number_words=flags.number_words)
    kinds = [stated.kind] if stated.kind else kinds_mentioned(table.title)
    if kinds and not any(is_magic(Stated(kind)) for kind in kinds):
        return table._replace(stated=stated)
    told = {line: _told(line.text, table.size) for line in table.asides}
    is_open = (stated.numbers, stated.sum) == (None, None) and not HEADER.match(table.title)
    titled = [_told(table.title, table.size)] if is_open else []
    lists = (Stated(numbers=_told(c, table.size).numbers) for c in (table.title, *table.comments))
    for each in (*told.values(), *titled, *lists):
        takes_numbers = stated.kind is None or KINDS[stated.kind].takes_numbers
        stated = stated.over(
            each if takes_numbers else each._replace(numbers=None, number_words=None)
        )
        sums.add(each.sum)
    written = [stated.notation_with().write(s) for s in sums if s is not None]
    if len(written) > 1 and flags.sum is None:
        raise refusal(table.line, say("formats.sum.two", sums=Series(tuple(sorted(written)))))
    return table._replace(stated=stated, asides=tuple(k for k in told if told[k] == Stated()))


def _kind_with_regions(table: Table, stated: Stated) -> str:
    kind = KINDS[stated.kind or JIGSAW.name]
    if (cells := len(stated.regions or ())) != table.size**2:
        cause = say("formats.kind.other_regions", order=isqrt(cells), size=table.size)
        raise refusal(table.line, cause)
    if stated.box or not (kind.takes_regions or table.flags.kind):
        raise refusal(table.line, say("formats.kind.only_jigsaw"))
    return kind.name


def require_no_products(table: Table) -> None:
    if any(_PRODUCT.search(folded(text[:400])) for _, text in (*table.asides, (0, table.title))):
        raise refusal(table.line, say("formats.sum.products"))


def _told(text: str, size: int) -> Stated:
    """Numbers count only if they fill the grid."""
    text, numbers = folded(text[:400]), None
    if found := _NUMBERS.search(text) or _BARE_NUMBERS.search(text):
        first, last, listed = found.groups()
        steps = abs(int(last) - int(first)) // max(1, size**2 - 1) if first else 1
        with suppress(UserError):
            spaced = f"{first}..{last}/{steps if _IN_STEPS.search(text) else 1}"
            numbers = parse_numbers(re.sub("and|y", "", listed) if listed else spaced)
    total = None if _PRODUCT.search(text) or THOUSAND.search(text) else _SUM.search(text)
    fits = numbers and len(numbers) == size**2
    return stated_sum(total[1] if total else "")._replace(numbers=numbers if fits else None)
