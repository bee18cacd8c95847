"""The field of a square with an unknown: the formula of each cell that has one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.kinds.fields.field import Field, integers
from game.model.algebra import ALPHABET, Expression, Formula, formulas, parse_expression
from game.model.grid import Cell
from game.model.message import UserError
from game.model.packing import Digit, Unpacker, natural_digits
from game.model.rules import Rules

Formulas = tuple[Formula, ...]


class _Algebra(Field[Formulas]):
    name = "algebra"
    headings = ()  # grid text has them in their cells

    def of(self, rules: Rules) -> Formulas | None:
        return rules.formulas or None

    def to_json(self, value: Formulas, rules: Rules) -> object:
        return [
            {"cell": divmod(each.cell, rules.size), "text": each.expression.text} for each in value
        ]

    def from_json(self, member: Any, size: int) -> Formulas | None:
        found: dict[Cell, Expression] = {}
        with suppress(UserError):
            for each in member if type(member) is list else ():
                place = integers(each.get("cell"), 2) if type(each) is dict else None
                if not place or not all(index in range(size) for index in place):
                    return None
                found[place[0] * size + place[1]] = parse_expression(str(each.get("text")))
            return formulas(found) if found and len(found) == len(member) else None
        return None

    def last_digits(self, value: Formulas | None, size: int) -> Iterator[Digit]:
        """Each as its cell from 1, and then its characters from 1 and a 0."""
        for formula in value or ():
            yield from natural_digits(formula.cell + 1)
            for character in formula.expression.text:
                yield ALPHABET.index(character) + 1, len(ALPHABET) + 1
            yield 0, len(ALPHABET) + 1
        yield from natural_digits(0)

    def take_last(self, code: Unpacker, taken: Formulas | None, size: int) -> Formulas | None:
        found = {}
        while cell := code.take_natural():
            text = ""
            while index := code.take(len(ALPHABET) + 1):
                text += ALPHABET[index - 1]
            found[(cell - 1) % size**2] = parse_expression(text)
        return formulas(found) or None

    def turned(self, value: Formulas, destination: Sequence[Cell]) -> Formulas:
        return formulas({destination[each.cell]: each.expression for each in value})


ALGEBRA = _Algebra()
