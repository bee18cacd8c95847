"""Grids as programs write them: lists of rows in Python or JSON, JSON objects, and LaTeX."""

import json
import re
from collections.abc import Iterator
from math import isqrt
from typing import Any

from game.formats.grid_text.headers import kind_named, numbers_in
from game.formats.grid_text.lines import by_characters, by_spaces
from game.formats.grid_text.one_line import from_code
from game.formats.grid_text.pairs import from_lists
from game.formats.grid_text.squares import shape_fault
from game.formats.grid_text.table import (
    Row,
    Stated,
    Table,
    TextLine,
    read_field,
    refusal,
    stated_sum,
    table_on,
    too_large,
)
from game.formats.grid_text.variants import kinds_named
from game.formats.grid_text.words import GREEK, first_stranger, first_stranger_in_row
from game.kinds.fields.units import BOX, REGIONS
from game.kinds.registry import FIELDS
from game.model.message import quoted, say
from game.model.notation import parse_notation, parse_number, unlike_thousands

# `[[`, `[{`, `{"`, `((`, `["` or a lone bracket, perhaps after `grid = np.array(`.
OPENING = re.compile(
    r"""[ \t]*+(?:[\w .]{1,40}=[ \t]*+)?(?:[\w.]{1,20}\()?"""
    r"""(?=[\[({]\s*+[\[({"'#]|\[[ \t]*+\n)"""
)
_TOKEN = re.compile(r"""#[^\n]*+|"[^"\n]*+"|'[^'\n]*+'|[\[\](){},;]|[^\s\[\](){},;]++""")
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
_LATEX = re.compile(
    r"^(.{0,200}?)\\begin *\{(array|tabular|\w*matrix)\*?\}"
    r"(?: *\{(?:[^{}]|\{[^{}]*\})*\}(?<![\d.]\}))?"
    r"((?s:.){0,50000}?)\\end *\{\2\*?\}([^{\n]*)",
    re.MULTILINE,
)
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{?(\d+)\}?\{?(\d+)\}?")
_LATEX_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu"
# Only what changes the look of a cell. Any other command, such as \sqrt, is left to be refused.
_LATEX_MARKUP = re.compile(
    r"\\(?:[hv]?phantom|hspace|cline|(?:text|cell)?color)\{[^}]*\}|\\[ ,;:!]|[${}~]"
    r"|\\(?:hline|\w+rule|text\w*|math\w+|bf|it|rm|bm|boldsymbol|emph|[fm]box|boxed|underline|square"
    r"|Box|q?quad|[cl]?dots?|bullet|ast|left|right|displaystyle|[lL]arge|[hH]uge|small)(?![a-zA-Z])"
)
_DEEPEST = 4
_PUZZLE_KEYS = ("clues", "rows", "grid", "puzzle", "board", "puzzles")
_KEYS_OF_WORDS = ("variant", "variants", "type", "rules", "description", "comment")
# Those that hold no rule: what the game writes beside a puzzle, and what other programs do.
_KEYS_OF_NO_RULE = (
    *("code", "title", "constant", "depth", "line", "notes", "passed_over", "steps", "clashes"),
    *("suspects", "suspect_clues", "solution", "solutions", "other_solution", "answer", "tags"),
    *("id", "name", "moves", "seconds", "hints", "daily", "started", "last_played"),
    *("techniques", "author", "source", "meta", "metadata", "doubtful", "unknown"),
)


def read(text: str, start: int, line: int, largest: int) -> tuple[Iterator[Table], int]:
    """The tables in the list or object that opens at `start`, and the position after it."""
    is_json = re.compile(r'(\[\s*+)?\{\s*+"').match(text, start)
    try:
        value, end = (
            _JSON.raw_decode(text, start) if is_json else _parse(text, start, line, largest)
        )
    except json.JSONDecodeError as error:
        place = line + text.count("\n", start, error.pos)
        raise refusal(place, say("formats.list.broken_json")) from None
    except RecursionError:
        raise refusal(line, say("formats.list.too_deep")) from None
    if re.compile(r"[^\n\[{#]*+[\[{]").match(text, end):  # it would be lost
        raise refusal(line + text.count("\n", start, end), say("formats.list.two_on_a_line"))
    return _tables(value, line, largest, 0), end


def is_whole(text: str) -> bool:
    """`["1.3", "...", "3.1"]` is a whole grid, where `["1", ".", "3"]` is one row."""
    if sum(map(text.count, "[](){}")) != 2 or "{" in text or len(text) > 20_000:
        return True
    words = [token.strip("\"'") for token in _TOKEN.findall(text) if token not in "[](),;"]
    return all(len(word) in (len(words), 81) for word in words) or bool(first_stranger(words))


def without_latex(text: str) -> str:
    """With each array or matrix written as a JSON object, on as many lines as it took."""

    def as_json(match: re.Match[str]) -> str:
        body = re.sub(r"(?<=\d)(?=\\[dt]?frac)", " ", match[3].replace(r"\\", "\0"))
        for name, letter in zip(_LATEX_GREEK.split(), GREEK, strict=True):
            body = re.sub(rf"\\(?:var)?{name}(?![a-zA-Z]) *", letter, body)
        body = _LATEX_MARKUP.sub("", _LATEX_FRACTION.sub(r"\1/\2", body))
        rows = [row.split("&") for row in body.split("\0") if row.strip()]
        title = _LATEX_MARKUP.sub("", match[1] + match[4]).strip(" \\[]()=")
        return json.dumps({"title": title, "rows": rows}) + "\n" * match[0].count("\n")

    return _LATEX.sub(as_json, text) if r"\end" in text else text


class _List(list[Any]):
    """A list that knows the line on which it opens."""

    line = 0


def _parse(text: str, start: int, first_line: int, largest: int) -> tuple[_List, int]:
    """More lenient than Python or JSON: bare words, `.` and numpy's lack of commas all pass."""
    open_lists: list[_List] = []
    line, counted, previous = first_line, start, ""
    for match in _TOKEN.finditer(text, start):
        token = match[0]
        if token in "[({":
            if len(open_lists) == _DEEPEST:
                raise refusal(line, say("formats.list.too_deep"))
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            open_lists.append(_List())
            open_lists[-1].line = line
        elif token in "])}":
            closed = open_lists.pop()
            if not closed:
                raise refusal(closed.line, say("formats.list.no_rows"))
            if not open_lists:
                return closed, match.end()
            open_lists[-1].append(closed)
        elif token in ",;":
            if previous in "[({,;":
                open_lists[-1].append("")
        elif token[0] != "#":
            open_lists[-1].append(re.sub(r"^(-?\d+)\.$", r"\1", token).strip("\"'"))  # numpy's 5.
            if len(open_lists[-1]) > largest**2 and len(open_lists[-1][-1]) < 16:
                raise too_large(line, largest)
        previous = previous if token[0] == "#" else token
    raise refusal(first_line, say("formats.list.unclosed"))


def _tables(value: Any, line: int, largest: int, depth: int) -> Iterator[Table]:
    line = getattr(value, "line", line)
    if depth > _DEEPEST:
        raise refusal(line, say("formats.list.too_deep"))
    if isinstance(value, dict):
        yield from _from_object(value, line, largest, depth)
    elif isinstance(value, str):
        yield _table([value], line, largest)
    elif not isinstance(value, list) or not value:
        raise refusal(line, say("formats.list.no_rows"))
    elif paired := from_lists(value, line):
        yield paired
    elif all(map(_is_whole_grid, value)):
        for item in value:
            yield from _tables(item, line, largest, depth + 1)
    else:
        yield _table(value, line, largest)


def _is_whole_grid(item: Any) -> bool:
    if isinstance(item, list):
        return bool(item) and isinstance(item[0], list)
    return isinstance(item, dict) or (isinstance(item, str) and len(item) == 81 and " " not in item)


def _table(items: list[Any], line: int, largest: int) -> Table:
    is_flat = not any(isinstance(item, list) for item in items)
    if not is_flat:
        choices = [[Row(getattr(item, "line", line), _words(item)) for item in items]]
    else:
        words = _words(items)
        choices = [
            [Row(line, split(word) or [word]) for word in words]
            for split in (by_characters, by_spaces)
        ]
        cells = list(words[0]) if len(words) == 1 else words
        if cells and isqrt(len(cells)) ** 2 == len(cells):
            choices.append(table_on(line, cells).rows)
    for rows in choices:
        if len(rows) <= largest and all(
            len(row.words) == len(rows) and first_stranger_in_row(row.words) is None for row in rows
        ):
            is_text = is_flat and len(items) < len(rows) ** 2 and " " not in str(items[0])
            return Table(rows, run_together=is_text)
    raise shape_fault(choices[-1], largest)


def _words(item: Any) -> list[str]:
    items = item if isinstance(item, list) else [item]
    values = ("." if each is None else each for each in items)
    return [each.strip() if isinstance(each, str) else json.dumps(each) for each in values]


def _from_object(record: dict[str, Any], line: int, largest: int, depth: int) -> Iterator[Table]:
    grids = [record[key] for key in _PUZZLE_KEYS if isinstance(record.get(key), list | str)]
    grids = [grid for grid in grids if isinstance(grid, list) or len(grid) >= 9]
    code = record.get("code")
    coded = from_code(code, line) if isinstance(code, str) else None
    if not grids and not coded:
        raise refusal(line, say("formats.list.no_rows"))
    kind, numbers, total, box = map(record.get, ("kind", "numbers", "sum", "box"))
    regions, title = record.get("regions"), record.get("title")
    told = stated_sum(str(total))
    if total is not None and told.sum is None:
        raise refusal(line, say("formats.grid.stranger", word=quoted(str(total))))
    if isinstance(numbers, list):  # JSON has no thousands
        numbers = unlike_thousands("; ".join(_words(numbers)))
    listed = Stated() if numbers is None else numbers_in(str(numbers), line)
    stated = listed.over(told)._replace(
        kind=None if kind is None else kind_named(str(kind), line),
        box=None if box is None else read_field(BOX, "x".join(_words(box)), line),
        notation=parse_notation(str(record.get("notation"))),
        regions=None if regions is None else read_field(REGIONS, str(regions), line),
    )
    if coded:
        stated = stated.over(coded.stated)
    said = tuple(TextLine(line, text) for text in _said_by(record, line))
    for table in _tables(grids[0], line, largest, depth + 1) if grids else filter(None, [coded]):
        named = title if isinstance(title, str) else table.title
        if named and "passed_over" in record:  # `solve` has judged it, or it was a comment
            named = f"# {named}"
        told = table.stated.over(stated).over(_other_fields(record, table))
        yield table._replace(stated=told, title=named, said=table.said + said)


def _said_by(record: dict[str, Any], line: int) -> Iterator[str]:
    """Its other keys, as sentences. One such as "shaded" is a rule too, and must not be dropped."""
    if record.get("format") == "cuadrados-save":
        return
    for key, value in record.items():
        if not value or key in (*_PUZZLE_KEYS, *FIELDS, *_KEYS_OF_NO_RULE):
            continue
        kinds_named(TextLine(line, key))
        if key in _KEYS_OF_WORDS:
            yield from (f"# {word}" if key == "comment" else word for word in _words(value))
        elif isinstance(value, list | dict):
            raise refusal(line, say("formats.list.unknown_key", key=quoted(key)))
        elif key == "size" and str(value).isdecimal():
            yield f"{key} {value}x{value}"
        else:
            is_number = isinstance(value, str) and parse_number(value) is not None
            yield f"{key}: {value}" if is_number else key


def _with_integers(member: Any, depth: int = _DEEPEST) -> Any:
    """JSON is parsed with its numbers left as they were written."""
    if isinstance(member, list) and depth:
        return [_with_integers(each, depth - 1) for each in member]
    if isinstance(member, dict) and depth:
        return {key: _with_integers(each, depth - 1) for key, each in member.items()}
    is_integer = isinstance(member, str) and re.fullmatch("-?[0-9]{1,18}", member)
    return int(member) if is_integer else member


def _other_fields(record: dict[str, Any], table: Table) -> Stated:
    """Those that only the game's own JSON has, so that they need no lenience."""
    others = {}
    for name, field in FIELDS.items():
        if name not in Stated._fields and record.get(name) is not None:
            others[name] = field.from_json(_with_integers(record[name]), table.size)
            if others[name] is None:
                raise refusal(table.line, say("formats.header.unreadable", name=name))
    return Stated.of(**others)
