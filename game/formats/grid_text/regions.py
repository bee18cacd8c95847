"""A jigsaw's regions in text: a label for each cell, or the borders of a Solo ID."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from game.formats.grid_text.table import Table, read_field, refusal
from game.kinds.fields.units import REGIONS
from game.kinds.kind import LARGEST_TO_SOLVE
from game.model.message import quoted, say
from game.model.regions import LONGEST_TEXT, Regions, enclosed_by, inner_sides, labels_in

_LONGEST_RUN = 25  # in a Solo ID


def look_like_regions(labels: Sequence[str]) -> bool:
    """Even with a slip: neighbours are often alike, as clues never are, and no label is a blank."""
    size = isqrt(len(labels))
    if not 4 <= size <= LARGEST_TO_SOLVE or max(Counter(labels).values()) > size + 2:
        return False
    sides = inner_sides(size)
    return 3 * sum(labels[a] == labels[b] and labels[a].isalnum() for a, b in sides) >= len(sides)


def joined_as_jigsaw(first: Table, second: Table) -> Table | None:
    """Two grids make one puzzle if just one of them is of regions."""
    if first.size != second.size or first.stated.regions or second.stated.regions:
        return None
    is_first, is_second = look_like_regions(first.words), look_like_regions(second.words)
    if is_first == is_second:
        return None
    clues, labels = (second, first) if is_first else (first, second)
    stated = first.stated._replace(regions=read_field(REGIONS, " ".join(labels.words), labels.line))
    return first._replace(rows=clues.rows, others=(), stated=stated)


def rows_below(text: str, position: int) -> str:
    """The lines from here that make a square of labels, going by the length of the first."""
    head = text[position : position + LONGEST_TEXT]
    rows = list(re.finditer(r".*\w.*", head))
    return head[: rows[: len(labels_in(rows[0][0]))][-1].end()] if rows else ""


def from_solo(runs: str, size: int, line: int) -> Regions:
    """Each letter counts the sides before the next border: first along the rows, then down."""
    along = [(a, b) for a, b in inner_sides(size) if b == a + 1]
    down = [(a % size * size + a // size, b % size * size + b // size) for a, b in along]
    is_border: list[bool] = []
    for letter in runs:
        is_border += [False] * min("_abcdefghijklmnopqrstuvwxyz".find(letter), _LONGEST_RUN)
        if letter != "z":
            is_border.append(True)
    if len(is_border) != 2 * len(along) + 1 or not re.fullmatch("[_a-z]+", runs):
        raise refusal(line, say("formats.solo.length", cells=size**2))
    sides = zip(along + down, is_border, strict=False)
    return enclosed_by({side for side, is_one in sides if is_one}, size)


def solo_words(runs: str, size: int, highest: int, line: int) -> list[str]:
    """One for each cell. A letter stands for so many blanks."""
    words: list[str] = []
    for word in re.findall("[0-9]{1,3}|[^_]", runs):
        if "a" <= word <= "z":
            words += "." * (ord(word) - ord("a") + 1)
        elif word.isascii() and word.isdigit() and 1 <= int(word) <= highest:
            words.append(word)
        else:
            raise refusal(line, say("formats.solo.stranger", word=quoted(word)))
    if not words or len(words) != size**2:
        raise refusal(line, say("formats.solo.length", cells=size**2))
    return words
