"""Share codes: a whole puzzle as one number in base 27. `docs/share-codes.md` has the format.

    C   7KQ4-…   -9XW2D6
    |   |         six check digits
    |   the fields, packed in mixed radix with the first field lowest
    the version

Players keep codes for ever, so nothing here may change what an existing code means.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import comb
from typing import Any

from game.kinds.registry import KINDS
from game.model.grid import Cell, Grid, Value, with_values
from game.model.message import UserError, say
from game.model.notation import STYLES, Notation, exact, parse_notation
from game.model.numbers import common_denominator, spacing
from game.model.puzzle import Puzzle
from game.model.regions import enclosed_by, inner_sides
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
_KIND_CODES = 8  # the last is no kind's: it is kept to announce a longer number
_SIZES = 32
_SHORT_NOTATIONS = tuple(map(Notation, STYLES[:5]))  # any other is spelt out at the end
_SPELLING = "$0123456789/ -.,;"  # of a notation's exceptions; the first ends them
_LARGEST_DENOMINATOR = 10**40
_USUAL, _EVENLY_SPACED, _LISTED = _SET_FORMS = range(3)

_LOOK_ALIKES = str.maketrans("ZSBU", "258V")
_IGNORED = re.compile(r"[\s\-\u00ad\u200b\u2010-\u2015\u2212\ufeff]+")

_Digit = tuple[int, int]  # a value, and how many values it could have had


def encode(puzzle: Puzzle) -> str:
    packed = 0
    for value, radix in reversed(list(_fields(puzzle))):
        packed = packed * radix + value
    body = _VERSION + _digits(packed)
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
    puzzle = _unpack(_Unpacker(_number(code[1:-_CHECK_DIGITS])))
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


def _fields(puzzle: Puzzle) -> Iterator[_Digit]:
    kind, rules, clues = puzzle
    yield KINDS[kind].code, _KIND_CODES
    yield rules.size - 1, _SIZES
    unusual = KINDS[kind].unusual(rules)
    notation, parts = rules.notation, common_denominator(rules.values)
    if KINDS[kind].takes_numbers:
        yield from _number_fields([int(number * parts) for number in rules.pieces.every])
    elif notation:
        is_short = notation in _SHORT_NOTATIONS
        yield _SHORT_NOTATIONS.index(notation) if is_short else 0, len(_SHORT_NOTATIONS)
        notation = None if is_short else notation
        yield rules.sum is not None, 2
        yield from () if rules.sum is None else _value_digits(rules.sum, rules)
    if regions := rules.regions:
        yield from ((regions[a] != regions[b], 2) for a, b in inner_sides(rules.size))
    given = [(cell, value) for cell, value in enumerate(clues) if value is not None]
    yield len(given), len(clues) + 1
    rank = sum(comb(cell, index) for index, (cell, _) in enumerate(given, start=1))
    yield rank, comb(len(clues), len(given))
    for cell, value in given:
        yield from _value_digits(value, rules, cell)
    yield unusual["box"][0] if "box" in unusual else 0, _SIZES + 1
    yield from _natural_digits(parts - 1)
    yield from _notation_digits(notation) if notation else ()


def _notation_digits(notation: Notation) -> Iterator[_Digit]:
    yield from _natural_digits(STYLES.index(notation.style) + 1)
    yield from _natural_digits(notation.denominator - 1)
    for character in ";".join(notation.exceptions):
        yield _SPELLING.index(character), len(_SPELLING)


def _value_digits(value: Value, rules: Rules, cell: Cell = 0) -> Iterator[_Digit]:
    if not rules.takes(cell, value):
        raise UserError(say("formats.code.foreign_clue", value=str(value)))
    if values := rules.values_at(cell):
        yield values.index(value), len(values)
        return
    yield value < 0, 2
    yield value.denominator > 1, 2
    yield from _natural_digits(abs(value.numerator))
    yield from _natural_digits(value.denominator - 2) if value.denominator > 1 else ()


def _natural_digits(natural: int) -> Iterator[_Digit]:
    while natural >= 8:
        yield 8 + natural % 8, 16
        natural //= 8
    yield natural, 16


def _number_fields(numbers: list[int]) -> Iterator[_Digit]:
    if numbers == list(range(1, len(numbers) + 1)):
        yield _USUAL, len(_SET_FORMS)
        return
    first, step = numbers[0], spacing(numbers)
    gaps = [int(step)] if step else [high - low for low, high in pairwise(numbers)]
    yield _EVENLY_SPACED if step else _LISTED, len(_SET_FORMS)
    yield int(first < 0), 2
    for natural in (abs(first), *gaps):
        yield from _natural_digits(natural)


class _Unpacker:
    def __init__(self, packed: int) -> None:
        self._packed = packed

    def take(self, radix: int) -> int:
        self._packed, value = divmod(self._packed, radix)
        return value

    def take_natural(self) -> int:
        natural, weight = 0, 1
        while (digit := self.take(16)) >= 8:
            natural += (digit - 8) * weight
            weight *= 8
        return natural + digit * weight

    def take_notation(self) -> Notation | None:
        if not (style := self.take_natural()):
            return None
        if style > len(STYLES):
            raise UserError(say("formats.code.newer"))
        denominator, spelling = self.take_natural() + 1, ""
        while index := self.take(len(_SPELLING)):
            spelling += _SPELLING[index]
        exceptions = tuple(spelling.split(";")) if spelling else ()
        is_sound = denominator < _LARGEST_DENOMINATOR
        return (
            parse_notation(str(Notation(STYLES[style - 1], denominator, exceptions)))
            if is_sound
            else None
        )

    def take_value(self, values: Sequence[Value]) -> Value:
        if values:
            return values[self.take(len(values))]
        sign, is_broken = -1 if self.take(2) else 1, self.take(2)
        above = sign * self.take_natural()
        return exact(Fraction(above, self.take_natural() + 2 if is_broken else 1))


def _unpack(fields: _Unpacker) -> Puzzle:
    kind = {kind.code: kind for kind in KINDS.values()}.get(fields.take(_KIND_CODES))
    if kind is None:
        raise UserError(say("formats.code.newer"))
    size = fields.take(_SIZES) + 1
    counts = _unpack_numbers(fields, size**2) if kind.takes_numbers else ()
    rules = kind.rules(size)
    given: dict[str, Any] = {}
    if kind.takes_variety:
        given["notation"] = _SHORT_NOTATIONS[fields.take(len(_SHORT_NOTATIONS))]
        given["sum"] = fields.take_value(rules.values) if fields.take(2) else None
    if kind.takes_regions:
        borders = {side for side in inner_sides(size) if fields.take(2)}
        given["regions"] = enclosed_by(borders, size)
    clues = _unpack_clues(fields, rules, counts)
    height = fields.take(_SIZES + 1)
    if rules.box and height and size % height == 0:
        given["box"] = height, size // height
    parts = fields.take_natural() + 1
    if counts:
        given["numbers"] = tuple(exact(Fraction(count, parts)) for count in counts)
        clues = tuple(clue and exact(Fraction(clue, parts)) for clue in clues)
    given["notation"] = fields.take_notation() or given.get("notation")
    return Puzzle(kind.name, kind.rules(size, **given), clues)


def _unpack_numbers(fields: _Unpacker, count: int) -> tuple[int, ...]:
    form = fields.take(len(_SET_FORMS))
    if form == _USUAL:
        return tuple(range(1, count + 1))
    first = (-1 if fields.take(2) else 1) * fields.take_natural()
    if form == _EVENLY_SPACED:
        gaps = [fields.take_natural()] * (count - 1)
    else:
        gaps = [fields.take_natural() for _ in range(count - 1)]
    return tuple(accumulate(gaps, initial=first))


def _unpack_clues(fields: _Unpacker, rules: Rules, counts: tuple[int, ...]) -> Grid:
    area, listed = rules.cell_count, sorted(set(counts))
    left = fields.take(area + 1)
    rank = fields.take(comb(area, left))
    cells = []
    for cell in reversed(range(area)):
        if left and comb(cell, left) <= rank:
            rank -= comb(cell, left)
            left -= 1
            cells.append(cell)
    given = [(cell, fields.take_value(listed or rules.values_at(cell))) for cell in reversed(cells)]
    return with_values((None,) * area, given)
