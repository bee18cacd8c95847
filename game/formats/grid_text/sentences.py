"""What the titles, sentences and comments near a grid state: its kind, its sum and its numbers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from math import isqrt

from game.formats.errors import NotUnderstoodError
from game.formats.grid_text import ordinary, variants
from game.formats.grid_text.headers import heading_of, kinds_mentioned, numbers_in
from game.formats.grid_text.lines import COMMENT
from game.formats.grid_text.table import Stated, Table, TextLine, contradiction, refusal, stated_sum
from game.formats.grid_text.variants import LONGEST_SENTENCE
from game.formats.grid_text.words import are_colours, folded
from game.kinds.diagonal import DIAGONAL
from game.kinds.jigsaw import JIGSAW
from game.kinds.kind import Kind
from game.kinds.latin import LATIN
from game.kinds.missing import MISSING
from game.kinds.registry import FIELDS, KINDS
from game.kinds.sudoku import SUDOKU
from game.model.grid import Value
from game.model.message import Series, UserError, quoted, say
from game.model.notation import RAISED_COMMA, THOUSAND, VULGAR, parse_number
from game.model.numbers import spacing

_LINE = r"\b(?:lines?|rows?|columns?|diagonal\w*|lineas?|filas?|columnas?|magic\w*|each|every|cada)"
# What a line makes: one number, and no part of a range, a power or a count of things.
TOTAL = (
    r"([-+]?(?:\d+ (?=\d+/))?\d+(?:[.,/]\d+)?)"
    r"(?![\w/^]|[.,]\d| ?[-x*] ?\d| (?:to|al?|y|and) \d)"
    r"(?! (?:magic|squares?|numbers|cuadrados?|numeros|casillas))"
)
_SUM = re.compile(
    r"(?:\b(?:sum|sums to|sum[ae]n?|sumar|constante?|adds?(?: up)? to|adding(?: up)? to)"
    r"|^(?:total|target|objetivo)(?=[ :=]+\S+$)|\bmagic number|\bnumero magico"
    rf"|{_LINE}\b[^.\d]*?\b(?:makes?|totals?|equals?|d[ae]n?|dar))\b"
    r"(?:[^.\d]*?(?:\b(?:is|be|to|of|es|sea|ser|de|a|vale)\b|[:=])| magica)?[ :=]*" + TOTAL
)
_OF_NUMBERS = {"numbers", "sum", "notation", "product", "products"}
_DIAGONALS = Stated.of(diagonals=True)
_ADDING = re.compile(r"\b(?:sum(?:s|a[ns]?|en?|ar)?|add\w*|total\w*|makes?|magic\w*|constante?)\b")
OF_PRODUCTS = re.compile(r"\bproducto?s?\b|\bmultipl(?:y|ie|ic)\w*")

_FORMULA = r"\d{0}\b|\b{0} ?[-+*/=<>] ?[\d(]|\d ?[-+*/=(] ?{0}\b"

_NUMBER = r"-?(?:\d{1,9} (?=\d+/))?\d{1,30}(?:[.,/]\d{1,30})?"
_ITEM = r"-?\d+(?:[./]\d+)?"
_RANGE_OR_LIST = re.compile(
    r"(?<![\w.,/-])(?:(?P<between>between |entre (?:el )?)?"
    rf"(?P<first>{_NUMBER}) ?(?:-|\.\.+|(?:up )?to|through|al?|hasta(?: el)?"
    rf"|(?(between)(?:and|y(?: el)?)|(?!))) ?(?P<last>{_NUMBER})(?![-.,/:^]?\w)"
    rf"|{_ITEM}(?:(?:[ ,;]*\.\.\.[ ,;]*|[ ,;]+(?:and |y )?){_ITEM}){{2,}})"
)
# What stands before a range or a list shows whether it is of the numbers to place.
_TO_PLACE = re.compile(
    r"\b(?:numbers|digits|integers|multiples|fractions|decimals|values|us(?:e|ing)|put|place|fill"
    r"|numeros|cifras|digitos|enteros|multiplos|fracciones|decimales|valores|missing|remaining|faltan"
    r"|(?:usa|utiliza|coloca)(?:ndo|r)?)\b(?:(?![.!?] ).)*$"
    r"|\b(?:square|cuadrado|magico?|latino?)(?: \d+ ?x ?\d+)?\W*(?:with|con|from|of|del?)?\W*$"
)
_COUNTED = (
    r"(?:\w+ )?(?:num|digit|cifra|col|cell|casilla|row|fila|line|box|caja|block|bloque|regi|s[qy])"
)
_LABEL = re.compile(r"\W*(?!colo)\w+ ?[:=] ?")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_STEP = re.compile(rf"\b(?:steps of|in(?= \d+s\b)|de(?= ({_NUMBER}) en \1\b)) ({_NUMBER})")
_MULTIPLES = re.compile(
    r"\b(?:(?P<odd>odd|impares)|even|pares|multipl[eo]s (?:of|de) ([1-9]\d?))\b"
)


def is_magic(stated: Stated) -> bool:
    kind = KINDS.get(stated.kind or "")
    return kind.has_line_sums if kind else not _OF_NUMBERS.isdisjoint(stated.fields)


def states_something(text: str) -> bool:
    """Such a line is a sentence, however many numbers it has."""
    text = plain_text(text) if re.search("[a-zA-Z]{2}", text[:LONGEST_SENTENCE]) else ""
    if _SUM.search(text) or _RANGE_OR_LIST.fullmatch(text):
        return True
    return any(is_sure for _, is_sure in _ranges_and_lists(text))


def adds_diagonals(table: Table) -> bool:
    lines = (plain_text(text) for _, text in table.said)
    return any("diagonal" in text and _ADDING.search(text) for text in lines)


def with_all_that_is_said(table: Table) -> Table:
    """With the flags, and what its sentences state, in `stated`. Other sentences stay asides."""
    text, flags = table.stated, table.flags
    if text.box and text.kind and not KINDS[text.kind].takes("box") and not flags.kind:
        raise refusal(table.line, say("formats.kind.no_boxes", kind=KINDS[text.kind].title))
    named = list(_variants(table))
    table = _with_kind(table, named)
    told = {line: _told(line, table) for line in table.said}
    stated, sums = table.stated, {text.sum}
    for line, each in told.items():
        if not flags.numbers and each.numbers not in (None, stated.numbers or each.numbers):
            raise contradiction(*line)
        stated = stated.over(each)
        sums.add(each.sum)
    written = [stated.notation_with().write(s) for s in sums if s is not None]
    if len(written) > 1 and flags.sum is None:
        raise refusal(table.line, say("formats.sum.two", sums=Series(tuple(sorted(written)))))
    used = {line for line, _ in named} | {line for line in told if told[line] != Stated()}
    asides = tuple(line for line in table.asides if line not in used)
    return table._replace(stated=stated, asides=asides)


def _with_kind(table: Table, named: list[tuple[TextLine, str]]) -> Table:
    """With the flags, and the kind that its fields or the variants that are named make it."""
    text, flags = table.stated, table.flags
    if text.kind == DIAGONAL.name and text.regions:
        text = _DIAGONALS.over(text._replace(kind=None))
    kinds = [KINDS[kind] for kind in (text.kind, *(kind for _, kind in named)) if kind]
    for line, kind in named:
        if flags.kind and _has_clues(KINDS[kind]) and not _plays(KINDS[flags.kind], kind):
            raise contradiction(*line)
        if any(other.name != kind and other.takes(kind) for other in kinds):
            continue  # a killer has cages too
        if kind == DIAGONAL.name:  # which a jigsaw may have too
            text = text.over(_DIAGONALS)
            continue
        if text.kind not in (None, kind) and not flags.kind:
            raise contradiction(*line)
        text = text._replace(kind=kind)
    titles = [line for line, _ in named]
    if not (flags.kind or table.stated.kind):
        titles.append(TextLine(table.line, table.title))
    table = table._replace(stated=flags.over(text))
    if text.regions:
        table = table.restated(kind=_kind_with_regions(table))
    if any(value for _, value in table.stated.others):
        table = table.restated(kind=_kind_with_others(table))
    if table.stated.kind:
        _require_no_mixture(KINDS[table.stated.kind], titles)
    return table


def _has_clues(kind: Kind) -> bool:
    return kind.family == "clues"


def _plays(kind: Kind, name: str) -> bool:
    """Whether its rules include those of the kind of that name."""
    includes = kind.takes(name) or (name == SUDOKU.name and kind.takes("box"))
    return includes or name in (kind.name, LATIN.name)


def _require_no_mixture(kind: Kind, titles: Sequence[TextLine]) -> None:
    """Such as "Futoshiki sudoku", which would be answered without its boxes."""
    for line, title in titles if _has_clues(kind) else ():
        if not all(_plays(kind, name) for name in kinds_mentioned(title)):
            cause = say("formats.kind.lacks", kind=kind.title, name=quoted(title.strip("#% "), 40))
            raise refusal(line, cause)


def require_understood(
    table: Table,
    kind: Kind,
    values: Sequence[Value],
    total: Value | None,
    box: Sequence[int] | None,
    letter: str = "",
) -> None:
    """Refuses words, other than comments, that may ask for more than the puzzle as it was read.

    `letter` is the unknown in its cells.
    """
    rows = {row.line for row in table.rows}
    for line in table.said:
        is_heading = line.number in rows and line in table.asides  # of a sheet's row
        if COMMENT.match(line.text) or is_heading:
            continue
        text = _less_what_was_read(line, table, values, box)
        if kind is MISSING:  # which has taken such words to mean that its lines multiply
            text = OF_PRODUCTS.sub("sum", text)
        has_formula = letter and re.search(_FORMULA.format(letter), text)
        sentences = ordinary.sentences_in(re.sub(rf"\b{letter}\b", "x", text) if letter else text)
        are_understood = (_is_understood(each, table, kind, values, total) for each in sentences)
        if has_formula or not all(are_understood):
            cause = say("formats.grid.unused", text=quoted(line.text.strip(), 80))
            raise NotUnderstoodError(refusal(line.number, cause).message, line.text)


def _less_what_was_read(
    line: TextLine, table: Table, values: Sequence[Value], box: Sequence[int] | None
) -> str:
    """Without the numbers that give the puzzle's sum, its values, its size or its boxes."""
    text, size, told = plain_text(line.text), table.size, _told(line, table)
    if told.sum_word:
        text = _SUM.sub(lambda found: found[0].removesuffix(told.sum_word or ""), text)
    if told.numbers:
        text = _RANGE_OR_LIST.sub("~", text)
        text = _MULTIPLES.sub("", re.sub(rf"{_STEP.pattern}(?: en \2)?", "", text))
    text = ordinary.in_figures(ordinary.NUMBERED.sub("~", text))

    def less_values(found: re.Match[str]) -> str:
        listed = tuple(map(parse_number, re.findall(r"\d+", found[0])))
        is_right = values and listed in ((values[0], values[-1]), tuple(values))
        is_labelled = not found["first"] and _LABEL.fullmatch(text[: found.start()])
        return "~" if is_right and (not is_labelled or _TO_PLACE.search(text)) else found[0]

    text = _RANGE_OR_LIST.sub(less_values, text)
    shapes: list[Sequence[int]] = [(size, size), box] if box else [(size, size)]
    if box and (table.box or table.stated.box):  # then it is plain which way up they are
        shapes.append(box[::-1])
    text = re.sub("|".join(rf"\b{a} ?(?:x|by|por) ?{b}\b" for a, b in shapes), "~", text)
    count = rf"\b(?:2(?= (?:\w+ )?diag| veces)|(?<=its |sus )2|(?:{size}|{size**2})(?= {_COUNTED}))"
    return re.sub(count, "", text)


def _is_understood(
    sentence: str, table: Table, kind: Kind, values: Sequence[Value], total: Value | None
) -> bool:
    has_sums, rule = kind.family == "sums", ordinary.rule_in(sentence)
    if _has_clues(kind):
        rule = rule or _added_to_name(sentence)
    if kind.takes_operations and ordinary.forbids_repeats_in_cages(sentence):
        return False
    is_list = any(not found["first"] for found in _RANGE_OR_LIST.finditer(sentence))
    if re.search(r"\b\d\d? ?x ?\d\d?\b", sentence) or (is_list and not _YEAR.search(sentence)):
        return False
    title = _YEAR.sub("", sentence.removesuffix(rule)) if has_sums else ""
    numbers = map(parse_number, re.findall(rf"(?<![\w.,]){_NUMBER}(?!\w|\.[oa]\b|°)", title + rule))
    if not set(numbers) <= ({total} if has_sums else {0, sum(values)}):
        return False
    has_diagonals = bool(has_sums or kind is DIAGONAL or table.stated.fields.get("diagonals"))
    if not has_sums and "diagonal" in rule:
        is_plain = ordinary.states_diagonals if has_diagonals else ordinary.denies_diagonals
        return is_plain(variants.without_names(rule))
    if "consecutiv" in rule and not (has_sums and spacing(values) == 1 and values):
        return False
    may_repeat = not values or len(set(values)) < len(values) or kind.takes_operations
    return not rule or ordinary.is_ordinary(rule, kind.name, may_repeat)


def _added_to_name(title: str) -> str:
    """What "Futoshiki with…" adds, which may be a rule."""
    added = re.search(r"\b(?:with|without|con|sin)\b.*", title)
    return added[0] if added and any(variants.names_in(title[: added.start()])) else ""


@lru_cache(maxsize=64)
def plain_text(text: str) -> str:
    """In lower case, with no accents, and with no dates or numbers of pages."""
    text = re.sub(rf"(?<=\d)(?={VULGAR})", " ", text[:LONGEST_SENTENCE])  # 7½ is not 71/2
    text = re.sub(r"(?<=\d)(?=[⁰¹²³⁴-⁹])", "^", text)  # nor is 6³ 63
    text = folded(RAISED_COMMA.sub(".", text)).replace("\N{FRACTION SLASH}", "/")
    return ordinary.INCIDENTAL.sub("~", text.strip("#/% \t,;"))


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
        if not kinds and _states_diagonals(line.text) and _is_of_colours(table):
            name = "diagonal" if _seems_sudoku(table) else "diagonal_latin"
            kinds = [variants.kind_for(name, *line)]
        elif any(KINDS[kind].takes("diagonals") for kind in kinds):
            kinds += [DIAGONAL.name] if _states_diagonals(variants.without_names(line.text)) else []
        yield from ((line, kind) for kind in kinds)


def _seems_sudoku(table: Table) -> bool:
    if table.box or any("sudoku" in plain_text(text) for _, text in table.said):
        return True
    kinds = _kinds_stated(table)
    return any(KINDS[k].emblem_rules.region_units for k in kinds) if kinds else table.size == 9


def _states_diagonals(text: str) -> bool:
    text = plain_text(text)
    return "diagonal" in text and any(map(ordinary.states_diagonals, ordinary.sentences_in(text)))


def _kind_with_others(table: Table) -> str:
    """Rules that are added to a sudoku, or to no kind, make it the first kind that has them."""
    stated, is_sudoku = table.stated, _kinds_stated(table) == [SUDOKU.name]
    if "cages" in stated.fields and (is_sudoku or (stated.box and not stated.kind)):
        return "killer"
    if "signs" in stated.fields and is_sudoku:
        return variants.kind_for("greater_than", table.line)
    if stated.kind not in (None, SUDOKU.name):
        return stated.kind
    kinds = [kind for kind in KINDS.values() if kind.takes("box") or stated.kind is None]
    kinds = [kind for kind in kinds if _is_complete(kind, stated)]
    others = {FIELDS[name]: value for name, value in stated.others}
    fitting = (kind for kind in kinds if not kind.lacking(kind.emblem_rules, others))
    # Where none has them all, the kind of the clues is the one to name in the refusal.
    return next(chain(fitting, filter(_has_clues, kinds)), SUDOKU).name


def _is_complete(kind: Kind, stated: Stated) -> bool:
    given, required = stated.fields, (field for field in kind.fields if field.is_required)
    return all(field.name in given and field.suits(given[field.name]) for field in required)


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
    text = plain_text(line.text)
    if not re.search(r"\b\d", text):
        return Stated()
    if heading_of(text) in table.stated.fields:
        return Stated()  # a header that was made a comment gives way to one that was not
    is_of_no_sum = OF_PRODUCTS.search(text) or ordinary.SOME_CELLS.search(text)
    total = None if is_of_no_sum else _SUM.search(text)
    if total and THOUSAND.fullmatch(total[1]) and not table.stated.notation:
        raise refusal(line.number, say("formats.value.thousand", word=total[1]))
    return stated_sum(total[1] if total else "").over(_numbers_told(line, table))


def _numbers_told(line: TextLine, table: Table) -> Stated:
    """A range or a list binds if it is said to be of the numbers, or else if it fills the grid."""
    text, size = plain_text(line.text), table.size
    found = list(_ranges_and_lists(text))
    if sure := dict.fromkeys(_written(match, text) for match, is_sure in found if is_sure):
        return _unless_colours(numbers_in("; ".join(sure), line.number), line, table)
    is_of_colours = _kinds_stated(table) and _is_of_colours(table)
    for match, _ in found:
        told = Stated()
        with suppress(UserError):
            told = numbers_in(_written(match, text), line.number)
        fills = len(told.numbers or ()) == size**2 and not is_of_colours
        if fills or told.numbers == tuple(range(size)):
            return _unless_colours(told, line, table)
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
    """Each with whether it is said to be placed."""
    for match in _RANGE_OR_LIST.finditer(text):
        before = text[max(0, match.start() - 200) : match.start()]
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
