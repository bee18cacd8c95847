"""Searching is quick only in whole numbers, so tenths or eighths are counted as so many."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from game.model.grid import Grid, Notes, Square, Value
from game.model.notation import exact
from game.model.numbers import common_denominator
from game.model.pieces import Numbers
from game.model.rules import Rules
from game.solving.sums.position import Deduction, Failure, Position


class Scale:
    """`rules` are the same rules in whole numbers."""

    def __init__(self, rules: Rules) -> None:
        self._parts, self.rules = common_denominator(rules.values), rules
        if self._parts > 1:
            sums = tuple(replace(unit, total=self.count(unit.total)) for unit in rules.sums)
            pieces = Numbers(tuple(map(self.count, rules.pieces.every)))
            self.rules = Rules(rules.size, pieces, sums)

    def counts(self, grid: Grid) -> Grid:
        return tuple(None if value is None else self.count(value) for value in grid)

    def position(self, grid: Grid, notes: Notes | None = None) -> Position:
        counted = {cell: frozenset(map(self.count, own)) for cell, own in (notes or {}).items()}
        return Position(self.rules, self.counts(grid), counted)

    def values(self, counts: Square) -> Square:
        return tuple(map(self._value, counts))

    def deduction(self, found: Deduction) -> Deduction:
        """In the numbers of the real board."""
        ways, failures = map(self.values, found.ways), map(self.failure, found.failures)
        number = self._value(found.number)
        return found._replace(number=number, ways=tuple(ways), failures=tuple(failures))

    def failure(self, failure: Failure) -> Failure:
        chain = tuple(link._replace(number=self._value(link.number)) for link in failure.chain)
        return failure._replace(number=self._value(failure.number), chain=chain)

    def count(self, value: Value) -> Value:
        """A value that is too fine to count stays a fraction, and so is no piece either."""
        return exact(value * self._parts)

    def _value(self, count: Value) -> Value:
        return count if self._parts == 1 else exact(Fraction(count, self._parts))


scale_of = lru_cache(maxsize=8)(Scale)
