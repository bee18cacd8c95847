"""Share codes: a whole puzzle as one number in base 27. `docs/share-codes.md` has the format.

    C   7KQ4-…   -9XW2D6
    |   |         six check digits
    |   the fields, packed in mixed radix with the first field lowest
    the version

Players keep codes for ever, so nothing here may change what an existing code means.
"""

import re
from collections.abc import Iterator
from math import comb
from typing import Any

from game.kinds.registry import KINDS
from game.model.grid import Grid, with_values
from game.model.message import UserError, say
from game.model.packing import Digit, Unpacker, natural_digits, number_digits, pack
from game.model.puzzle import Puzzle
from game.model.rules import Rules

ALPHABET = "23456789ACDEFGHJKMNPQRTVWXY"
_BASE = len(ALPHABET)
_VERSION = "C"
_CHECK_DIGITS = 6
# A prime. No power of 27 up to _LONGEST leaves 1, so one slip or swap always moves the remainder.
_MODULUS = 387_420_479
_REMAINDER = 200_000_000  # a small one would let a character be added or lost near the end
_GROUP = 4
_SHORTEST = 9  # of the codes that a slip can be recognised in
_LONGEST = 16_000
_LONGER = 7  # a kind's number from this one up goes on in further digits
_SIZES = 32

_LOOK_ALIKES = str.maketrans("ZSBU", "258V")
_IGNORED = re.compile(r"[\s\-\u00ad\u200b\u2010-\u2015\u2212\ufeff]+")


def encode(puzzle: Puzzle) -> str:
    body = _VERSION + _digits(pack(_payload(puzzle)))
    check = (_REMAINDER - _number(body) * _BASE**_CHECK_DIGITS) % _MODULUS
    code = body + _digits(check).rjust(_CHECK_DIGITS, ALPHABET[0])
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def decode(text: str) -> Puzzle:
    """Raises UserError for a code that is mistyped, or from a newer version."""
    code = _bare(text)
    if stray := next((character for character in code if character not in ALPHABET), None):
        raise UserError(say("formats.code.stray", character=stray))
    if not is_intact(code):
        raise UserError(say("formats.code.mistyped"))
    if code[0] != _VERSION:
        raise UserError(say("formats.code.newer"))
    puzzle = _unpack(Unpacker(_number(code[1:-_CHECK_DIGITS])))
    if _bare(encode(puzzle)) != code:
        raise UserError(say("formats.code.mistyped"))
    return puzzle


def is_intact(text: str) -> bool:
    """Whether the check digits are right."""
    code = _bare(text)
    return (
        _CHECK_DIGITS < len(code) <= _LONGEST
        and code[0] >= _VERSION
        and not code.strip(ALPHABET)
        and _number(code) % _MODULUS == _REMAINDER
    )


def looks_like_code(text: str) -> bool:
    """True of a code even with a few slips in it; false of grids and of ordinary file names."""
    if len(text) > 3 * _LONGEST or not re.search("[A-Za-z]", text):
        return False
    if is_intact(text):
        return True
    groups = _IGNORED.sub(" ", text).upper().split()
    typed = "".join(groups)
    strays = sum(character not in ALPHABET for character in typed.translate(_LOOK_ALIKES))
    if len(typed) < _SHORTEST or strays > 2 + len(typed) // 20 or not typed.isalnum():
        return False
    if not re.search("[H-WY]", typed):  # a row of a grid stops at G, and has X for a blank
        return False
    odd_groups = sum(len(group) != _GROUP for group in groups[:-1])
    is_grouped = len(groups) > 2 and odd_groups <= 1 and max(map(len, groups)) <= 2 * _GROUP + 1
    signs = (is_grouped and "-" in text, typed[0] == _VERSION, not typed.isalpha())
    return (is_grouped or len(groups) == 1) and sum(signs) >= 2


def _bare(text: str) -> str:
    return _IGNORED.sub("", text).upper().translate(_LOOK_ALIKES)


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + ALPHABET.index(digit)
    return number


def _digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, _BASE)
        digits.append(ALPHABET[digit])
    return "".join(reversed(digits))


def _payload(puzzle: Puzzle) -> Iterator[Digit]:
    name, rules, clues = puzzle
    kind, size = KINDS[name], rules.size
    yield min(kind.code, _LONGER), _LONGER + 1
    if kind.code >= _LONGER:
        yield from natural_digits(kind.code - _LONGER)
    yield size - 1, _SIZES
    unusual = kind.unusual(rules)
    for field in kind.fields:
        yield from field.digits(unusual.get(field.name), size)
    yield from _clue_digits(rules, clues)
    for field in kind.fields:
        yield from field.last_digits(unusual.get(field.name), size)


def _unpack(code: Unpacker) -> Puzzle:
    number = code.take(_LONGER + 1)
    if number == _LONGER:
        number += code.take_natural()
    kind = next((kind for kind in KINDS.values() if kind.code == number), None)
    if kind is None:
        raise UserError(say("formats.code.newer"))
    size = code.take(_SIZES) + 1
    given: dict[str, Any] = {field.name: field.take(code, size) for field in kind.fields}
    clues = _take_clues(code, kind.rules(size, **given))
    given = {field.name: field.take_last(code, given[field.name], size) for field in kind.fields}
    return Puzzle(kind.name, kind.rules(size, **given), clues)


def _clue_digits(rules: Rules, clues: Grid) -> Iterator[Digit]:
    given = [(cell, value) for cell, value in enumerate(clues) if value is not None]
    yield len(given), len(clues) + 1
    rank = sum(comb(cell, index) for index, (cell, _) in enumerate(given, start=1))
    yield rank, comb(len(clues), len(given))
    for cell, value in given:
        if not rules.takes(cell, value):
            raise UserError(say("formats.code.foreign_clue", value=str(value)))
        if values := rules.values_at(cell):
            yield values.index(value), len(values)
        else:
            yield from number_digits(value)


def _take_clues(code: Unpacker, rules: Rules) -> Grid:
    area = rules.cell_count
    left = code.take(area + 1)
    rank = code.take(comb(area, left))
    cells = []
    for cell in reversed(range(area)):
        if left and comb(cell, left) <= rank:
            rank -= comb(cell, left)
            left -= 1
            cells.append(cell)
    given = []
    for cell in reversed(cells):
        values = rules.values_at(cell)
        given.append((cell, values[code.take(len(values))] if values else code.take_number()))
    return with_values((None,) * area, given)
