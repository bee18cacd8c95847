"""The fields of a square of sums: its numbers, its sum, and how they are written."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from game.kinds.fields.field import Field, Flag
from game.model.grid import Square, Value
from game.model.message import UserError, quoted, say
from game.model.notation import (
    STYLES,
    THOUSAND,
    Notation,
    exact,
    number_from_json,
    parse_notation,
    parse_number,
    unlike_thousands,
)
from game.model.numbers import common_denominator, parse_numbers, spacing, write_numbers
from game.model.packing import Digit, Unpacker, natural_digits, number_digits, text_digits
from game.model.rules import Rules

_USUAL, _EVENLY_SPACED, _LISTED = _SET_FORMS = range(3)
_SHORT_NOTATIONS = tuple(map(Notation, STYLES[:5]))
_SPELLING = "0123456789/ -.,;"  # of a notation's exceptions
_LARGEST_DENOMINATOR = 10**40


class _Numbers(Field[Square]):
    name = "numbers"
    headings = "numbers", "números"

    def to_json(self, value: Square, rules: Rules) -> object:
        return tuple(map(rules.pieces.to_json, value))

    def from_json(self, member: Any, size: int) -> Square | None:
        members = member if type(member) in (list, tuple) else ()
        values = tuple(value for each in members if (value := number_from_json(each)) is not None)
        return values if len(values) == len(members) == size**2 else None

    def write(self, value: Square, rules: Rules) -> str:
        return write_numbers(value, rules.notation)

    def read(self, text: str) -> Square:
        return parse_numbers(text)

    def digits(self, value: Square | None, size: int) -> Iterator[Digit]:
        """Minus zero announces the denominator of numbers that are not whole."""
        if value is None:
            yield _USUAL, len(_SET_FORMS)
            return
        parts, is_even = common_denominator(value), spacing(value) is not None
        counts = [int(number * parts) for number in value]
        yield _EVENLY_SPACED if is_even else _LISTED, len(_SET_FORMS)
        if parts > 1:
            yield from ((1, 2), *natural_digits(0), *natural_digits(parts - 2))
        yield counts[0] < 0, 2
        gaps = [high - low for low, high in pairwise(counts)]
        for natural in (abs(counts[0]), *((gaps or [1])[:1] if is_even else gaps)):
            yield from natural_digits(natural)

    def take(self, code: Unpacker, size: int) -> Square | None:
        form, parts = code.take(len(_SET_FORMS)), 1
        if form == _USUAL:
            return None
        is_negative, first = code.take(2), code.take_natural()
        if is_negative and not first:
            parts, is_negative, first = code.take_natural() + 2, code.take(2), code.take_natural()
        if form == _EVENLY_SPACED:
            gaps = [code.take_natural()] * (size**2 - 1)
        else:
            gaps = [code.take_natural() for _ in range(size**2 - 1)]
        counts = accumulate(gaps, initial=-first if is_negative else first)
        return tuple(exact(Fraction(count, parts)) for count in counts)


class _Sum(Field[Value]):
    name = "sum"
    headings = "sum", "suma"

    def of(self, rules: Rules) -> Value | None:
        return None if rules.products else rules.sum

    def to_json(self, value: Value, rules: Rules) -> object:
        return rules.pieces.to_json(value)

    def from_json(self, member: Any, size: int) -> Value | None:
        return number_from_json(member)

    def write(self, value: Value, rules: Rules) -> str:
        return unlike_thousands(rules.pieces.write(value))

    def read(self, text: str) -> Value:
        if THOUSAND.fullmatch(text):
            raise UserError(say("formats.value.thousand", word=text))
        if (total := parse_number(text)) is None:
            raise UserError(say("formats.sum.unreadable", word=quoted(text)))
        return total

    def digits(self, value: Value | None, size: int) -> Iterator[Digit]:
        yield value is not None, 2
        if value is not None:
            yield from number_digits(value)

    def take(self, code: Unpacker, size: int) -> Value | None:
        return code.take_number() if code.take(2) else None


class _Product(_Sum):
    name = "product"
    headings = "product", "producto"

    def of(self, rules: Rules) -> Value | None:
        return rules.sum if rules.products else None

    def read(self, text: str) -> Value:
        if parse_number(text) is None:
            raise UserError(say("missing.products.unreadable", word=quoted(text)))
        return super().read(text)

    def digits(self, value: Value | None, size: int) -> Iterator[Digit]:
        yield from ()

    def take(self, code: Unpacker, size: int) -> None:
        return None

    def last_digits(self, value: Value | None, size: int) -> Iterator[Digit]:
        return super().digits(value, size)

    def take_last(self, code: Unpacker, taken: Value | None, size: int) -> Value | None:
        return super().take(code, size)


class _Products(Flag):
    """That the lines multiply. In grid text it is `product: ?`, unless the product is told."""

    name = "products"
    headings = _Product.headings

    def write(self, value: bool, rules: Rules) -> str:
        return "?"

    def read(self, text: str) -> bool:
        return True


class _Notation(Field[Notation]):
    name = "notation"
    headings = "notation", "notación"

    def to_json(self, value: Notation, rules: Rules) -> object:
        return str(value)

    def from_json(self, member: Any, size: int) -> Notation | None:
        return parse_notation(member) if type(member) is str else None

    def write(self, value: Notation, rules: Rules) -> str:
        return str(value)

    def read(self, text: str) -> Notation:
        if (notation := parse_notation(text)) is None:
            raise UserError(say("sums.list.notation", word=quoted(text)))
        return notation

    def last_digits(self, value: Notation | None, size: int) -> Iterator[Digit]:
        yield from natural_digits(STYLES.index(value.style) + 1 if value else 0)
        if value:
            yield from natural_digits(value.denominator - 1)
            yield from text_digits(";".join(value.exceptions), _SPELLING)

    def take_last(self, code: Unpacker, taken: Notation | None, size: int) -> Notation | None:
        if not (style := code.take_natural()):
            return taken
        if style > len(STYLES):
            raise UserError(say("formats.code.newer"))
        denominator, spelling = code.take_natural() + 1, code.take_text(_SPELLING)
        if denominator >= _LARGEST_DENOMINATOR:
            return None
        exceptions = tuple(spelling.split(";")) if spelling else ()
        return parse_notation(str(Notation(STYLES[style - 1], denominator, exceptions)))


class _FreeNotation(_Notation):
    """Where any number may stand, the commonest notations take one digit before the clues."""

    def digits(self, value: Notation | None, size: int) -> Iterator[Digit]:
        place = _SHORT_NOTATIONS.index(value) if value in _SHORT_NOTATIONS else 0
        yield place, len(_SHORT_NOTATIONS)

    def take(self, code: Unpacker, size: int) -> Notation:
        return _SHORT_NOTATIONS[code.take(len(_SHORT_NOTATIONS))]

    def last_digits(self, value: Notation | None, size: int) -> Iterator[Digit]:
        return super().last_digits(None if value in _SHORT_NOTATIONS else value, size)


NUMBERS, SUM, NOTATION, FREE_NOTATION = _Numbers(), _Sum(), _Notation(), _FreeNotation()
PRODUCT, PRODUCTS = _Product(), _Products()
