"""Many small numbers as one large one, in mixed radix with the first lowest. For share codes."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.model.grid import Value
from game.model.message import UserError, say
from game.model.notation import exact

Digit = tuple[int, int]  # a value, and how many values it could have had

_TOO_LONG = 10**40  # no text or save holds such a number


def pack(digits: Iterable[Digit]) -> int:
    packed = 0
    for value, radix in reversed(list(digits)):
        packed = packed * radix + value
    return packed


def natural_digits(natural: int) -> Iterator[Digit]:
    """Its octal digits, each saying whether another follows."""
    while natural >= 8:
        yield 8 + natural % 8, 16
        natural //= 8
    yield natural, 16


def number_digits(value: Value) -> Iterator[Digit]:
    yield value < 0, 2
    yield value.denominator > 1, 2
    yield from natural_digits(abs(value.numerator))
    if value.denominator > 1:
        yield from natural_digits(value.denominator - 2)


def text_digits(text: str, alphabet: str) -> Iterator[Digit]:
    """Its characters from 1, and then a 0."""
    yield from ((alphabet.index(character) + 1, len(alphabet) + 1) for character in text)
    yield 0, len(alphabet) + 1


class Unpacker:
    """Past the end, every digit is 0."""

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
        if (natural := natural + digit * weight) >= _TOO_LONG:
            raise UserError(say("formats.code.mistyped"))
        return natural

    def take_text(self, alphabet: str) -> str:
        text = ""
        while index := self.take(len(alphabet) + 1):
            text += alphabet[index - 1]
        return text

    def take_number(self) -> Value:
        sign, is_broken = -1 if self.take(2) else 1, self.take(2)
        above = sign * self.take_natural()
        return exact(Fraction(above, self.take_natural() + 2 if is_broken else 1))
