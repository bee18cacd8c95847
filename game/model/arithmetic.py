"""How the numbers of a line make its total: by adding, or by multiplying."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from game.model.grid import Value
from game.model.notation import exact


@dataclass(frozen=True)
class Addition:
    sign, undoing_sign = "+", "−"

    def total(self, values: Iterable[Value]) -> Value:
        return exact(sum(values))

    def rest(self, total: Value, part: Value) -> Value:
        """What makes the total, together with that part."""
        return exact(total - part)

    def share(self, total: Value, count: int) -> Value | None:
        """The number of which so many make the total."""
        return exact(Fraction(total, count))

    def write_repeated(self, term: str, count: int) -> str:
        return f"{count} × {term}" if count > 1 else term


@dataclass(frozen=True)
class Multiplication:
    """Of numbers above 0."""

    sign, undoing_sign = "×", "÷"

    def total(self, values: Iterable[Value]) -> Value:
        return exact(prod(values))

    def rest(self, total: Value, part: Value) -> Value:
        return exact(Fraction(total, part))

    def share(self, total: Value, count: int) -> Value | None:
        """None if it is neither whole nor a fraction."""
        above, below = root(total.numerator, count), root(total.denominator, count)
        return exact(Fraction(above, below)) if above and below else None

    def write_repeated(self, term: str, count: int) -> str:
        return " × ".join([term] * count)


Arithmetic = Addition | Multiplication
ADDITION, MULTIPLICATION = Addition(), Multiplication()


def root(number: int, degree: int) -> int | None:
    """By Newton's method, since a float would round. None unless it is whole."""
    guess = 1 << -(-number.bit_length() // degree)
    while guess**degree > number:
        guess = ((degree - 1) * guess + number // guess ** (degree - 1)) // degree
    return guess if guess**degree == number else None
