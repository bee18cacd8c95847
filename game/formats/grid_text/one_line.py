"""Formats that can tell their own lines, and so come before the general grid reader."""

import re
from math import isqrt

from game.formats import share_code
from game.formats.grid_text.forms.killer import solo_cages
from game.formats.grid_text.regions import from_solo, look_like_regions, solo_words
from game.formats.grid_text.squares import Cutter
from game.formats.grid_text.table import (
    Stated,
    Table,
    TextLine,
    at_line,
    read_field,
    refusal,
    table_on,
    too_large,
)
from game.formats.grid_text.words import letter_in
from game.kinds.fields.signs import DOWN, LEFT, RIGHT, UP
from game.kinds.fields.units import REGIONS
from game.kinds.kind import LARGEST_TO_SOLVE
from game.kinds.registry import FIELDS
from game.model.message import quoted, say

# Solo writes the height of a box first. Its options name a variant, a symmetry and a difficulty.
_SOLO_ID = re.compile(
    r"(?<![^\s#\"'])(?P<height>\d{1,3})(?:x(?P<width>\d{1,3})|(?=j))"
    r"(?P<options>(?:[xjka]|[rm]d?\d|d[tbiaeu]){0,8})(?P<mark>:|%3[Aa]|#)(?P<cells>\S*[^\s,;\"'])"
)
_DASHED_CODE = re.compile(r"(?<![\w-])[Cc][0-9A-Za-z]{3}(?:-[0-9A-Za-z]++){2,}+")
_FIELD = re.compile(r"[-\w.*?%]{16,}+")
_SPACED_CELLS = re.compile(r"(?<![^\s:=])(?:(?:\d{1,3}|[._?])(?:[ ,;/|]+|$)){8,}+")
_SPOILT_CODE = re.compile(r"(?:[0-9A-Z]{4}-){3}\w+|\dx\d\w{0,8}:\w{6,}")
# By itself, V is more likely an exercise's number, and > the margin of a quoted letter.
_ONLY_SIGNS = re.compile(rf'(?! *[V>] *$)[\s,;|"]*+(?:[{LEFT}{RIGHT}{UP}{DOWN}](?:[\s,;|"]++|$))++')
_LINK = re.compile(r"://[^\s?]*+\??")
_FOREIGN = (
    (re.compile(r"""data=["']version:"""), say("formats.named.opensudoku")),
    (re.compile(r"<ksudoku>"), say("formats.named.ksudoku")),
    (re.compile(r"(?:^|#)\d\d?[a-z]{0,4}:[\w,/]{20,}\s*$"), say("formats.named.tatham")),
)


def _share_codes(text: str, line: int) -> list[Table]:
    code = text.rpartition(":")[2].strip(" \t,;\"'")
    is_whole = share_code.is_intact(code) or re.fullmatch(r"[Cc](?=(?:\D*+\d){3})\w{14,}", code)
    codes = [code] if is_whole else _DASHED_CODE.findall(text)
    return [from_code(code, line) for code in codes if share_code.looks_like_code(code)]


def _solo_ids(text: str, line: int) -> list[Table]:
    return [_from_solo_id(match, line) for match in _SOLO_ID.finditer(text)]


def _strings(text: str, line: int) -> list[Table]:
    """Grids with their cells run together, anywhere in a line, with any regions or solution."""
    text = _LINK.sub(lambda link: link[0].replace("?", "/"), text)
    text = re.sub(r"\+(?=[1-9])", "", text)  # HoDoKu marks the entries so
    fields = _FIELD.findall(text)
    names = re.split(r"[,;:|\t]", _FIELD.sub(",", text)) if fields else []
    name = next((name.strip() for name in names if re.search(r"[^\W\d_]{2}", name)), "")
    strings = [field for field in fields if _is_string(field, bool(name))]
    maps = [f for f in fields if len(f) in map(len, strings) and look_like_regions(f)][:1]
    strings = [string for string in strings if string not in maps]
    puzzles = [string for string in strings if re.search(r"[-0._*?xX]", string)] or strings[:1]
    for field in fields if puzzles else ():
        is_as_long = abs(len(field) - len(puzzles[0])) <= 2 and len(field) > 64  # not a hash
        is_data = field in strings or is_as_long or _is_data(field)
        if is_data and field not in puzzles + maps and not any(_solves(field, p) for p in puzzles):
            raise refusal(line, say("formats.grid.spoilt_string", word=quoted(field)))
    title = "" if re.search("://|[<=]", text) else name
    stated = Stated(regions=read_field(REGIONS, maps[0], line) if maps and puzzles else None)
    return [table_on(line, each, run_together=True, title=title, stated=stated) for each in puzzles]


def _solves(field: str, puzzle: str) -> bool:
    pairs = zip(field, puzzle, strict=False)
    return len(field) == len(puzzle) and all(a == b or b in "-0._*?xX" for a, b in pairs)


def _after_a_name(text: str, line: int) -> list[Table]:
    """As in "Monday: 8 . 6 / . 5 . / . . ."."""
    name, _, cells = text.rpartition(":")
    is_grid = name and re.search(r"[/;_?]|\.\W|\b0\b.*\b0\b", cells)  # not a list of numbers
    table = Cutter(LARGEST_TO_SOLVE).on_one_line(TextLine(line, cells)) if is_grid else None
    return [table._replace(title=name.strip())] if table and table.size > 2 else []


def _of_other_programs(text: str, line: int) -> list[Table]:
    for pattern, cause in _FOREIGN:
        if pattern.search(text):
            raise refusal(line, cause)
    return []


# Each gives the puzzles of a line that is its own, or refuses it, and gives none for any other.
FORMATS = (_share_codes, _solo_ids, _strings, _of_other_programs, _after_a_name)


def require_no_data(prose: str, line: int) -> None:
    """Neither a puzzle with a slip in it nor a stray sign may be passed over as a title."""
    if _ONLY_SIGNS.fullmatch(prose):
        raise refusal(line, say("signs.text.stray", text=quoted(prose.strip(" \t,;"))))
    strings = filter(_is_data, re.findall(r"[^\s,;|:=/\"']{32,}", prose))
    spaced = (cells for cells in _SPACED_CELLS.findall(prose) if re.search(r"[._?]|\b0", cells))
    for data in (*strings, *spaced, *_SPOILT_CODE.findall(prose)):
        if re.search("[1-9A-Z]", data):
            raise refusal(line, say("formats.grid.spoilt_string", word=quoted(data)))


def from_code(code: str, line: int) -> Table:
    with at_line(line):
        kind, rules, clues = share_code.decode(code)
    write = rules.pieces.spell if rules.values else str
    words = ["." if v is None else write(v) for v in rules.pieces.joined(clues)]
    stated = Stated.of(kind=kind, **{name: field.of(rules) for name, field in FIELDS.items()})
    return table_on(line, words, stated=stated)


def _is_string(field: str, is_named: bool) -> bool:
    """Below order 6 and above 9 it takes a name, since by itself it may be a row or a number."""
    size, clues = isqrt(len(field)), re.sub("[-0._*?xX]", "", field)
    if size**2 != len(field) or not field.strip("-_*." if is_named else "-_*"):
        return False
    if 6 <= size <= 9:
        return not clues.strip("123456789")
    values = (int(clue) if clue in "123456789" else letter_in(clue) or 99 for clue in clues)
    return is_named and len(clues) < len(field) and max(values, default=99) <= size


def _is_data(field: str) -> bool:
    """Mostly blanks and the clues of a grid, and hardly any small letters."""
    blanks = sum(map(field.count, "-0._*?xX"))
    return 5 * blanks >= len(field) >= blanks + 4 and len(re.findall("[a-wyz]", field)) <= 2


def _from_solo_id(match: re.Match[str], line: int) -> Table:
    is_jigsaw, has_diagonals = "j" in match["options"], "x" in match["options"]
    cells, comma, borders = match["cells"].partition(",")
    is_killer = "k" in match["options"] or "," in borders or (comma and not is_jigsaw)
    if is_killer and is_jigsaw:
        raise refusal(line, say("killer.text.jigsaw"))
    if match["mark"] == "#":
        raise refusal(line, say("formats.solo.seed"))
    height, width = int(match["height"]), int(match["width"] or 1)
    size = height * width
    if size > LARGEST_TO_SOLVE:
        raise too_large(line, LARGEST_TO_SOLVE)
    words, kind = solo_words(cells, size, size, line), "diagonal" if has_diagonals else None
    if is_jigsaw:
        stated = Stated(kind or "jigsaw", regions=from_solo(borders, size, line))
        return table_on(line, words, stated=stated)
    stated = Stated(kind)
    if is_killer:
        walls, _, sums = borders.partition(",")
        cages = solo_cages(walls, solo_words(sums, size, size**2, line), size, line)
        stated = Stated.of(kind="killer", cages=cages, diagonals=has_diagonals or None)
    box = (height, width) if min(height, width) > 1 else None
    return table_on(line, words, box=box, boxes_are_sure=True, stated=stated)
