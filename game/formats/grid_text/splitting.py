"""The ways to cut a line into words. Each gives None for a line that is not written its way."""

import csv
import re
from collections.abc import Callable

from game.formats.grid_text.lines import HEAVY_BAR

Splitter = Callable[[str], list[str] | None]

_GAPS = re.compile(r"[\s,;|‖]+")
_EMPTY_FIELD = re.compile(r"^ *+[,;]|[,;] *+[,;]|\t *+\t")


def _by_delimiter(delimiter: str) -> Splitter:
    def split(text: str) -> list[str] | None:
        if delimiter not in text:
            return None
        text = text.replace(HEAVY_BAR, "|")
        if '"' not in text:
            return [_unquoted(field) for field in text.split(delimiter)]
        try:
            fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            return None
        return [_unquoted(field) for field in fields]

    return split


def between_borders(text: str) -> list[str] | None:
    """A Markdown row, or a drawn one with a bar beside every cell."""
    text = text.strip().replace(HEAVY_BAR, "|")
    if len(text) < 2 or text[0] != "|" or text[-1] != "|":
        return None
    return [_unbolded(field.strip()) for field in text[1:-1].split("|")]


def by_spaces(text: str) -> list[str] | None:
    """Any mixture of separators, so long as no empty cell would be lost between two of them."""
    if any(mark in text for mark in ",;\t") and _EMPTY_FIELD.search(text.strip()):
        return None
    if not any(mark in text for mark in ",;|‖\"'"):
        return text.split()
    return [_unquoted(word) for word in _GAPS.split(text) if word]


def by_characters(text: str) -> list[str] | None:
    """One character a cell, in groups of equal length if there are groups."""
    groups = by_spaces(text)
    if not groups or len(set(map(len, groups))) > 1 or len(groups[0]) == 1:
        return None
    return list("".join(groups))


def _unquoted(field: str) -> str:
    field = field.strip()
    is_quoted = len(field) > 1 and field[0] == field[-1] and field[0] in "\"'"
    return field[1:-1].strip() if is_quoted else field


def _unbolded(field: str) -> str:
    return field.strip("*`") or field


# With these, an empty field is a blank.
DELIMITED = (*map(_by_delimiter, "\t;,"), between_borders, _by_delimiter("|"))
