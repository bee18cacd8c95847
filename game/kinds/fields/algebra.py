"""The field of a square with an unknown: the formula of each cell that has one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.kinds.fields.field import Field, cells_from
from game.model.algebra import ALPHABET, Expression, Formula, formulas, parse_expression
from game.model.grid import Cell
from game.model.message import UserError
from game.model.packing import Digit, Unpacker, natural_digits, text_digits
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
                if type(each) is not dict or not (cells := cells_from([each.get("cell")], size)):
                    return None
                found[cells[0]] = parse_expression(str(each.get("text")))
            return formulas(found) if found and len(found) == len(member) else None
        return None

    def last_digits(self, value: Formulas | None, size: int) -> Iterator[Digit]:
        """Each as its cell from 1, and then its text."""
        for formula in value or ():
            yield from natural_digits(formula.cell + 1)
            yield from text_digits(formula.expression.text, ALPHABET)
        yield from natural_digits(0)

    def take_last(self, code: Unpacker, taken: Formulas | None, size: int) -> Formulas | None:
        found = {}
        while cell := code.take_natural():
            found[(cell - 1) % size**2] = parse_expression(code.take_text(ALPHABET))
        return formulas(found) or None

    def turned(self, value: Formulas, destination: Sequence[Cell]) -> Formulas:
        return formulas({destination[each.cell]: each.expression for each in value})


ALGEBRA = _Algebra()
