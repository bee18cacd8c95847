"""What the titles, sentences and comments near a grid state: its kind, its sum and its numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import isqrt

from game.formats.grid_text import variants
from game.formats.grid_text.headers import heading_of, kinds_mentioned, numbers_in
from game.formats.grid_text.table import Stated, Table, TextLine, refusal, stated_sum
from game.formats.grid_text.variants import LONGEST_SENTENCE
from game.formats.grid_text.words import are_colours, folded
from game.kinds.diagonal import DIAGONAL
from game.kinds.jigsaw import JIGSAW
from game.kinds.registry import KINDS
from game.kinds.sudoku import SUDOKU
from game.model.message import Series, UserError, quoted, say
from game.model.notation import THOUSAND, VULGAR

_LINE = r"\b(?:lines?|rows?|columns?|diagonal\w*|lineas?|filas?|columnas?|magic\w*|each|every|cada)"
_SUM = re.compile(
    r"(?:\b(?:sum|sums to|sum[ae]n?|sumar|constante?|adds?(?: up)? to|adding(?: up)? to)"
    r"|^(?:total|target|objetivo)(?=[ :=]+\S+$)|\bmagic number|\bnumero magico"
    rf"|{_LINE}\b[^.\d]*?\b(?:makes?|totals?|equals?|d[ae]n?|dar))\b"
    r"(?:[^.\d]*?(?:\b(?:is|be|to|of|es|sea|ser|de|a|vale)\b|[:=])| magica)?[ :=]*"
    r"([-+]?(?:\d+ (?=\d+/))?\d+(?:[.,/]\d+)?)(?![\w/]|[.,]\d| ?[-x] ?\d| (?:to|a|al|y|and) \d)"
    r"(?! (?:magic|squares?|numbers|cuadrados?|numeros|casillas))"
)
_DIAGONALS = Stated.of(diagonals=True)
_ADDING = re.compile(r"\b(?:sum(?:s|a[ns]?|en?|ar)?|add\w*|total\w*|makes?|magic\w*|constante?)\b")
_PRODUCT = re.compile(r"\bproducto?s?\b|\bmultipl(?:y|ie|ic)")

_ABOUT_CELLS = re.compile(r"\b(?:r\dc\d\b|[a-i][1-9] ?[+<>=] ?[-a-i]?\d)")
_NUMBER = r"-?(?:\d{1,9} (?=\d+/))?\d{1,30}(?:[.,/]\d{1,30})?"
_ITEM = r"-?\d+(?:[./]\d+)?"
_RANGE_OR_LIST = re.compile(
    r"(?<![\w.,/-])(?:(?P<between>between |entre (?:el )?)?"
    rf"(?P<first>{_NUMBER}) ?(?:-|\.\.+|(?:up )?to|through|al?|hasta(?: el)?"
    rf"|(?(between)(?:and|y(?: el)?)|(?!))) ?(?P<last>{_NUMBER})(?![-.,/:]?\w)"
    rf"|{_ITEM}(?:(?:[ ,;]*\.\.\.[ ,;]*|[ ,;]+(?:and |y )?){_ITEM}){{2,}})"
)
# What stands before a range or a list shows whether it is of the numbers to place.
_TO_PLACE = re.compile(
    r"\b(?:numbers|digits|integers|multiples|fractions|decimals|values|us(?:e|ing)|put|place|fill"
    r"|numeros|cifras|digitos|enteros|multiplos|fracciones|decimales|valores|missing|remaining|faltan"
    r"|(?:usa|utiliza|coloca)(?:ndo|r)?)\b(?:(?![.!?] ).)*$"
    r"|\b(?:square|cuadrado|magico?|latino?)(?: \d+ ?x ?\d+)?\W*(?:with|con|from|of|del?)?\W*$"
)
_COUNTED = re.compile(
    r"\b(?:(?:exercise|ejercicio|question|pregunta|problema?|puzzle|reto|page|pagina|pag|pp?|age"
    r"|aged|edad|year|curso|grade|week|semana|level|nivel|lesson|unit|tema|chapter|row|fila|column"
    r"|columna|(?:work)?(?:sheet|book)|hoja|ficha|cuaderno|class|clase)(?:e?s)?|squares|cuadrados)\W*(?:from|del?)?\W*$"
)
_OF_TIME = re.compile(r"(?:19|20)\d\d-|.*\d (?:years?|anos|min\w*|marks|points|puntos)\b")
_IN_WORDS = re.compile(
    r"\b(?:(?:zero|one|two|cero|uno|dos) (?:to|al) (?!one|uno)[a-z]+|first \w+ (?:odd|even|prime)"
    r"|primeros (?:\w+ ){0,2}(?:pares|impares|primos))\b"
)
_STEP = re.compile(rf"\b(?:steps of|in(?= \d+s\b)|de(?= ({_NUMBER}) en \1\b)) ({_NUMBER})")
_MULTIPLES = re.compile(
    r"\b(?:(?P<odd>odd|impares)|even|pares|multipl[eo]s (?:of|de) ([1-9]\d?))\b"
)


def is_magic(stated: Stated) -> bool:
    kind = KINDS.get(stated.kind or "")
    return (
        kind.has_line_sums if kind else not {"numbers", "sum", "notation"}.isdisjoint(stated.fields)
    )


def states_something(text: str) -> bool:
    """Such a line is a sentence, however many numbers it has."""
    text = _plain(text) if re.search("[a-zA-Z]{2}", text[:LONGEST_SENTENCE]) else ""
    if _SUM.search(text) or _RANGE_OR_LIST.fullmatch(text):
        return True
    return any(is_sure for _, is_sure in _ranges_and_lists(text))


def adds_diagonals(table: Table) -> bool:
    lines = (text for _, text in table.said if variants.speaks_of_diagonals(text))
    return any(_ADDING.search(_plain(text)) for text in lines)


def with_all_that_is_said(table: Table) -> Table:
    """With the flags, and what its sentences state, in `stated`. Other sentences stay asides."""
    text, flags = table.stated, table.flags
    if text.box and text.kind and not KINDS[text.kind].takes("box") and not flags.kind:
        raise refusal(table.line, say("formats.kind.no_boxes", kind=KINDS[text.kind].title))
    if text.kind == DIAGONAL.name and text.regions:
        text = _DIAGONALS.over(text._replace(kind=None))
    for line, kind in _variants(table):
        if kind == DIAGONAL.name:  # which a jigsaw may have too
            text = text.over(_DIAGONALS)
            continue
        if text.kind not in (None, kind) and not flags.kind:
            raise refusal(line.number, say("formats.header.twice", text=quoted(line.text, 40)))
        text = text._replace(kind=kind)
    table = table._replace(stated=flags.over(text))
    if text.regions:
        table = table._replace(stated=table.stated._replace(kind=_kind_with_regions(table)))
    if any(table.stated.other_fields.values()):
        table = table._replace(stated=table.stated._replace(kind=_kind_with_others(table)))
    told = {line: _told(line, table) for line in table.said}
    stated, sums = table.stated, {text.sum}
    for line, each in told.items():
        if not flags.numbers and each.numbers not in (None, stated.numbers or each.numbers):
            raise refusal(line.number, say("formats.header.twice", text=quoted(line.text, 40)))
        stated = stated.over(each)
        sums.add(each.sum)
    written = [stated.notation_with().write(s) for s in sums if s is not None]
    if len(written) > 1 and flags.sum is None:
        raise refusal(table.line, say("formats.sum.two", sums=Series(tuple(sorted(written)))))
    asides = tuple(line for line in table.asides if told.get(line, Stated()) == Stated())
    return table._replace(stated=stated, asides=asides)


def require_no_products(table: Table) -> None:
    if any(_PRODUCT.search(_plain(text)) for _, text in table.said):
        raise refusal(table.line, say("formats.sum.products"))


def _plain(text: str) -> str:
    text = re.sub(rf"(?<=\d)(?={VULGAR})", " ", text[:LONGEST_SENTENCE])  # 7½ is not 71/2
    return folded(text).replace("\N{FRACTION SLASH}", "/").strip("#/% \t,;")


def _kinds_stated(table: Table) -> list[str]:
    kind = table.flags.kind or table.stated.kind
    return [kind] if kind else kinds_mentioned(table.title)


def _is_of_colours(table: Table) -> bool:
    """By the kind that is stated, or else by its clues."""
    if kinds := _kinds_stated(table):
        return not any(is_magic(Stated(kind)) for kind in kinds)
    has_sums = is_magic(table.flags.over(table.stated)) or adds_diagonals(table)
    return not has_sums and are_colours(table.words, table.size)


def _variants(table: Table) -> Iterator[tuple[TextLine, str]]:
    """The kind that plays each variant that is named. Only sums have diagonals as a rule."""
    for line in table.said:
        kinds = variants.kinds_named(line)
        if not kinds and variants.speaks_of_diagonals(line.text) and _is_of_colours(table):
            is_sudoku = table.box or any("sudoku" in _plain(text) for _, text in table.said)
            is_sudoku = is_sudoku or any(
                KINDS[k].emblem_rules.region_units for k in _kinds_stated(table)
            )
            is_sudoku = is_sudoku or (table.size == 9 and not _kinds_stated(table))
            kinds = [variants.kind_for("diagonal" if is_sudoku else "diagonal_latin", *line)]
        yield from ((line, kind) for kind in kinds)


def _kind_with_others(table: Table) -> str:
    """Rules that are added to a sudoku, or to no kind, make it the first kind that has them."""
    stated = table.stated
    if stated.kind in (None, SUDOKU.name):
        for kind in KINDS.values():
            is_complete = all(f.name in stated.fields for f in kind.fields if f.is_required)
            has_boxes = kind.takes("box") or stated.kind is None
            if (
                is_complete
                and has_boxes
                and not kind.lacking(kind.emblem_rules, stated.other_fields)
            ):
                return kind.name
    return stated.kind or SUDOKU.name


def _kind_with_regions(table: Table) -> str:
    stated = table.stated
    kind = KINDS[stated.kind or JIGSAW.name]
    if (cells := len(stated.regions or ())) != table.size**2:
        cause = say("formats.kind.other_regions", order=isqrt(cells), size=table.size)
        raise refusal(table.line, cause)
    if stated.box or not (kind.takes_regions or table.flags.kind):
        raise refusal(table.line, say("formats.kind.only_jigsaw"))
    return kind.name


def _told(line: TextLine, table: Table) -> Stated:
    text = _plain(line.text)
    if line in table.asides and _ABOUT_CELLS.search(text):
        raise refusal(line.number, say("formats.grid.unused", text=quoted(line.text, 40)))
    if heading_of(text) in table.stated.fields:
        return Stated()  # a header that was made a comment gives way to one that was not
    total = None if _PRODUCT.search(text) else _SUM.search(text)
    if total and THOUSAND.fullmatch(total[1]) and not table.stated.notation:
        raise refusal(line.number, say("formats.value.thousand", word=total[1]))
    return stated_sum(total[1] if total else "").over(_numbers_told(line, table))


def _numbers_told(line: TextLine, table: Table) -> Stated:
    """A range or a list binds if it is said to be of the numbers, or else if it fills the grid."""
    text, size = _plain(line.text), table.size
    found = list(_ranges_and_lists(text))
    if sure := dict.fromkeys(_written(match, text) for match, is_sure in found if is_sure):
        return _unless_colours(numbers_in("; ".join(sure), line.number), line, table)
    if _IN_WORDS.search(text) and re.search("number|numero", text) and not _is_of_colours(table):
        raise refusal(line.number, say("formats.header.in_words", text=quoted(line.text, 40)))
    is_of_colours = _kinds_stated(table) and _is_of_colours(table)
    for match, _ in found:
        told = Stated()
        with suppress(UserError):
            told = numbers_in(_written(match, text), line.number)
        fills = len(told.numbers or ()) == size**2 and not is_of_colours
        if fills or told.numbers == tuple(range(size)):
            return _unless_colours(told, line, table)
        is_list = not match["first"] and not re.search(r"\b20\d\d\b", match[0])  # nor a date
        if is_list and line in table.asides:
            raise refusal(line.number, say("formats.grid.unused", text=quoted(line.text, 40)))
    return Stated()


def _unless_colours(told: Stated, line: TextLine, table: Table) -> Stated:
    """A grid of colours has 1 to n and no others, so those state nothing new."""
    size = table.size
    fills = len(told.numbers or ()) == size**2
    if (fills and not _kinds_stated(table)) or not _is_of_colours(table):
        return told
    if told.numbers != tuple(range(1, size + 1)):
        cause = say("formats.value.other_colours", text=quoted(line.text, 40), size=size)
        raise refusal(line.number, cause)
    return Stated()


def _ranges_and_lists(text: str) -> Iterator[tuple[re.Match[str], bool]]:
    """All but those of pages, ages and the like, each with whether it is said to be placed."""
    for match in _RANGE_OR_LIST.finditer(text):
        before = text[max(0, match.start() - 200) : match.start()]
        if not (_COUNTED.search(before) or _OF_TIME.match(text, match.start(), match.end() + 9)):
            yield match, _TO_PLACE.search(before) is not None


def _written(match: re.Match[str], sentence: str) -> str:
    """As a `numbers:` line would have it."""
    first, last = match["first"], match["last"]
    if not first:
        return match[0]
    if step := _STEP.search(sentence):
        return f"{first}..{last} / {step[2]};"  # so that the step may be 0,5 or 1/2
    if (only := _MULTIPLES.search(sentence)) and re.fullmatch(r"-?\d+ -?\d+", f"{first} {last}"):
        low, high = sorted((int(first), int(last)))
        gap, rest = int(only[2] or 2), 1 if only["odd"] else 0
        return f"{low + (rest - low) % gap}..{high - (high - rest) % gap}/{gap}"
    return f"{first}..{last}"
