"""One line at a time: is it a row of a grid, a ruled line or prose, and what are its words?"""

import csv
import re
from collections.abc import Callable
from functools import partial

from game.formats.grid_text.words import (
    BLANK_MARKS,
    colour_in,
    is_blank,
    is_cell,
    is_measure,
    letter_in,
)
from game.model.algebra import is_algebra

Splitter = Callable[[str], list[str] | None]  # None for a line that is not written its way

HEAVY_BAR = "‖"
# Less than a cell may hold, since a title may have a class's name, such as 4B.
_ALGEBRA = re.compile(r"-?\d+[abcnxy]|\+|(?=.*[a-z])-?\d*[a-z]?(?:[-+*/]\d*[a-z]?)+(?<=\w)")
_COMMENT_MARK = r"#(?!N/A|¡?[A-Z/0]{3,6}[!?])|//"  # not a spreadsheet's #REF! or #¡VALOR!
COMMENT = re.compile(rf"""[\s"]*+(?:{_COMMENT_MARK}|%|```|sep=)""")
NUMBERING = re.compile(
    r" *+(?:\d{1,4}|\d{1,2} \d{1,2}|(?:\d{1,4}[.)]|\d{1,2} ?x ?\d{1,2})[\t,;]*+|\*( \*)+) *+"
)

_PLAIN_FORMS = {
    **{chr(code): "+" for code in range(0x2500, 0x2580)},
    **dict.fromkeys("─━═┄┅┈┉╌╍", "="),
    **dict.fromkeys("│┆┊╎¦\uff5c", "|"),
    **dict.fromkeys("┃║┇┋╏", HEAVY_BAR),
    **dict.fromkeys("−–—\u2010\u2011\u2012\uff0d", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\x1a", ""),
    **dict.fromkeys("·•□☐\uff0e", "."),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("\u2018’\N{ACUTE ACCENT}", "'"),
    **{chr(0xFF10 + digit): str(digit) for digit in range(10)},
    "…": "...",
    "×": "x",
    "\uff0c": ",",
}
_UNUSUAL = re.compile(f"[{''.join(_PLAIN_FORMS)}]")
_TIMES = re.compile(r"(?<=[0-9)])×(?=[a-z(])|(?<=[a-z)])[×·](?=[0-9(])")  # in a formula
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_OLD_BAR = re.compile(r"(?<=[-0-9.X])( ?)!(?=\1[-0-9.X])")  # as older .ss files draw it
_LINE_BREAK = re.compile(r"\r\r\n|\r\n?|[\x0b\x0c\x85\u2028\u2029]")

_RULED = re.compile(
    r"(?=\D*+$)(?:(?=.*(?:[=+~]|-:|:-|--|___|\*{3}))[-=+|‖:~*#.'`_ \t]+|(?=.*-)[-|‖ \t,;]+)"
)
_ROW_LABEL = re.compile(
    r"""^([| ]{0,9})(?:"?(?:row|fila|r)[ _]?\d{1,4}:?"? {0,9}[,;|\t]?|\d\d?[:)] |\[\d+,\])""", re.I
)
_BRACKETED_ROW = re.compile(r"\s*+(?:\w+ *= *)?[\[(]([^\[\]()]*+)[\])][,;\s]*+")
_BRACKETED_CELLS = re.compile(r"(?:\s*+\[[^\[\],]*+\]){2,}+\s*+")
_END_COMMENT = re.compile(rf"\s(?:{_COMMENT_MARK})")
_NUMERIC = re.compile(r"[-0-9.,;|‖_?* \t]+")
_DATE = re.compile(r"(?:19|20)\d\d([-/])[01]?\d\1[0-3]?\d|[0-3]?\d([-./])[0-3]?\d\2(?:19|20)\d\d")
_DIMENSIONS = re.compile(r"\b(\d{1,2}) ?x ?\1\b")
_LONG_WORD = re.compile(r"[^\W\d_]{5}")
_SEPARATORS = re.compile(r"""[\s,;|‖/"']+""")
_FIELD_ENDS = re.compile(r"[\t,;|‖]")
_DIGITS_AND_BLANKS = "0123456789" + BLANK_MARKS
_CAPITALISED = re.compile("[A-Z][a-wyz]{2}")
_SPOILT_NUMBER = re.compile(r"#\S+|(?=.*[0-9])\S{1,8}")
_EMPTY_FIELD = re.compile(r"^ *+[,;]|[,;] *+[,;]|\t *+\t")
_WORD = re.compile(r"[^\s,;|‖]+")
_WORD_OR_DECIMAL = re.compile(r'"\w+ \w+"|[^\s;|‖]+')
_WORD_OR_MIXED_NUMBER = re.compile(r"-?\d+ (?:\d+/\d+|[¼-¾⅐-⅞])|[^\s,;|‖]+")
_WORD_OR_FORMULA = re.compile(r"[^\s;|‖]+(?: [-+*/] [^\s;|‖]+)*")
_SAMPLE = 1100


def normalised(text: str) -> str:
    """The same lines, with one kind of line break and plain forms of typographic characters."""
    text = _TERMINAL_COLOUR.sub("", _LINE_BREAK.sub("\n", text))
    text = _OLD_BAR.sub(r"\1|", text) if "!" in text else text
    if not _UNUSUAL.search(text):
        return text
    return _TIMES.sub("*", text).translate(str.maketrans(_PLAIN_FORMS))


def is_ruled(text: str) -> bool:
    """Such a line may yet be a row of blanks."""
    return _RULED.fullmatch(text) is not None


def bare(text: str) -> str:
    """Without a label such as "Row 3" before the cells, brackets round them, or a comment after."""
    text = _ROW_LABEL.sub(r"\1", _END_COMMENT.split(text, maxsplit=1)[0], count=1)
    if _BRACKETED_CELLS.fullmatch(text):
        return re.sub(r"\]\s*\[|[\[\]]", "|", text)
    return row[1] if (row := _BRACKETED_ROW.fullmatch(text)) else text


def end_comment(text: str) -> str:
    """With its mark."""
    mark = _END_COMMENT.search(text) if "#" in text or "//" in text else None
    return text[mark.start() :] if mark else ""


def is_row(text: str) -> bool:
    """True also of a row with a slip in it, which must be reported and not skipped as prose."""
    text = text[:_SAMPLE]
    if _DATE.fullmatch(text.strip(" \t,;")) or (
        _DIMENSIONS.search(text) and _LONG_WORD.search(text)
    ):
        return False
    words = [word for word in _SEPARATORS.split(text) if word]
    if not words or _NUMERIC.fullmatch(text) or _is_run_together(words):
        return bool(words or _FIELD_ENDS.search(text))
    fields = [field.strip(" \"'") for field in _FIELD_ENDS.split(text)]
    filled = [field for field in fields if field]
    if len(fields) > 2 and (_mostly_cells(filled) or _has_spoilt_numbers(filled)):
        return True
    if _has_formulas(fields) or _has_formulas(_with_spaced_formulas(text) or []):
        return True
    if len(words) > 2 and all(is_cell(word) or is_measure(word) for word in words):
        return True
    opens_with_prose = not is_cell(words[0]) and re.match(r"[^\W\d_]{2}", words[0])
    if opens_with_prose and not all(colour_in(word) or is_blank(word) for word in words[1:3]):
        return False
    return _mostly_cells(words)


def _mostly_cells(words: list[str]) -> bool:
    return 2 * sum(bool(is_cell(word) or _ALGEBRA.fullmatch(word)) for word in words) > len(words)


def _has_formulas(words: list[str]) -> bool:
    """All in one letter, and beside nothing but cells."""
    others = [word for word in words if not is_cell(word)]
    letters = set(filter(str.isalpha, "".join(others).lower()))
    return len(words) > 2 and len(letters) == 1 and all(map(is_algebra, others))


def _has_spoilt_numbers(fields: list[str]) -> bool:
    """Such as "l6" or "#REF!" beside a number, in a row whose other cells are empty."""
    others = [field for field in fields if not is_cell(field)]
    return any(map(str.isdigit, fields)) and all(map(_SPOILT_NUMBER.fullmatch, others))


def _is_run_together(groups: list[str]) -> bool:
    characters = "".join(groups)
    count = len(characters)
    others = [character for character in characters if character not in _DIGITS_AND_BLANKS]
    if not others:
        return True
    has_digits = any(map(str.isdigit, characters))
    if has_digits and 4 * len(others) <= count and ":" not in others:
        return count >= 9 or "." in characters  # a row of digits with a slip in it
    if len(set(map(len, groups))) > 1 or _CAPITALISED.search(characters):
        return False
    last_letter = count - 9 if has_digits else count  # after 9 comes A
    return all(0 < (letter_in(character) or 0) <= last_letter for character in others)


def _by_delimiter(delimiter: str, text: str) -> list[str] | None:
    text = text.replace(HEAVY_BAR, "|")
    try:
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return None
    return list(map(_unquoted, fields)) if delimiter in text else None


def _between_borders(text: str) -> list[str] | None:
    """A Markdown row, or a drawn one with a bar beside every cell."""
    row = re.fullmatch(r"\|(.*)\|", text.strip().replace(HEAVY_BAR, "|"))
    return [f.strip().strip("*`") or f.strip() for f in row[1].split("|")] if row else None


def by_spaces(text: str, word: re.Pattern[str] = _WORD) -> list[str] | None:
    """Any mixture of separators, so long as no empty cell would be lost between two of them."""
    if word is not _WORD_OR_MIXED_NUMBER and not any(mark in text for mark in ",;|‖\t\"'"):
        return text.split()  # for speed
    return None if _EMPTY_FIELD.search(text.strip()) else list(map(_unquoted, word.findall(text)))


def _with_spaced_formulas(text: str) -> list[str] | None:
    """As by spaces, but `n + 3` is one word."""
    if _EMPTY_FIELD.search(text.strip()):
        return None
    found = _WORD_OR_FORMULA.findall(text)
    return [word for each in found for word in ([each] if is_algebra(each) else each.split())]


def by_characters(text: str) -> list[str] | None:
    """One character a cell, in groups of equal length if there are groups."""
    groups = by_spaces(text)
    if not groups or len(set(map(len, groups))) > 1 or len(groups[0]) == 1 or '"' in groups[0]:
        return None
    return list("".join(groups))


def _unquoted(field: str) -> str:
    field = field.strip()
    is_quoted = len(field) > 1 and field[0] == field[-1] and field[0] in "\"'"
    return field[1:-1].strip() if is_quoted else field


# With these, an empty field is a blank.
DELIMITED: tuple[Splitter, ...] = (
    *(partial(_by_delimiter, mark) for mark in "\t;,"),
    _between_borders,
    partial(_by_delimiter, "|"),
)
_SPACED = [partial(by_spaces, word=w) for w in (_WORD_OR_DECIMAL, _WORD, _WORD_OR_MIXED_NUMBER)]
SPLITTERS: list[Splitter] = [*DELIMITED, *_SPACED, by_characters, _with_spaced_formulas]


def game_id(contents: str, options: str = "") -> re.Pattern[str]:
    """A line that ends in one of Simon Tatham's, which may be quoted or part of a link."""
    before = r"(?:.{0,200}?[ \t#\"'])?(?P<size>\d\d?)(?:d[a-z])?"
    return re.compile(rf"{before}{options}(?::|%3A){contents}[ \t,;\"']*+$", re.MULTILINE)
