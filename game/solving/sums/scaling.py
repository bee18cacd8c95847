"""The engine adds whole numbers, which is quick. Tenths or eighths are counted as so many."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from game.model.grid import Grid, Notes, Placement, Square, Value, WholeGrid, WholeNotes
from game.model.message import Argument
from game.model.notation import WHOLE, exact
from game.model.numbers import common_denominator
from game.model.pieces import Numbers
from game.model.rules import Rules
from game.model.step import Link, Page, Step
from game.model.units import Unit


@dataclass(frozen=True)
class _Counts(Numbers):
    """Each is so many tenths or eighths, and is named as the number that they make."""

    per_unit: int = 1

    def name(self, value: Value) -> Argument:
        return super().name(Fraction(value, self.per_unit))


class Scale:
    """`rules` are the same rules in whole numbers."""

    def __init__(self, rules: Rules) -> None:
        self._parts, self.rules = common_denominator(rules.values), rules
        if self._parts > 1:
            counts = tuple(map(self.count, rules.pieces.every))
            pieces = _Counts(counts, rules.notation or WHOLE, self._parts)
            sums = tuple(replace(unit, total=self.count(unit.total)) for unit in rules.sums)
            self.rules = Rules(rules.size, pieces, sums)
        self._units: dict[Unit, Unit] = dict(zip(self.rules.sums, rules.sums, strict=True))

    def count(self, value: Value) -> int:
        """A value that is too fine to count is given one that is no piece either."""
        count = value * self._parts
        return count.numerator if count.denominator == 1 else int(self.rules.values[-1]) + 1

    def counts(self, grid: Grid) -> WholeGrid:
        return tuple(None if value is None else self.count(value) for value in grid)

    def notes(self, notes: Notes) -> WholeNotes:
        return {cell: frozenset(map(self.count, values)) for cell, values in notes.items()}

    def value(self, count: Value) -> Value:
        return count if self._parts == 1 else exact(Fraction(count, self._parts))

    def values(self, counts: Iterable[Value]) -> Square:
        return tuple(map(self.value, counts))

    def page(self, page: Page) -> Page:
        """With the marks that belong on the real board."""
        if self._parts == 1:
            return page
        marks = page.marks._replace(
            units=tuple(self._units[unit] for unit in page.marks.units),
            broken=tuple(self._units[unit] for unit in page.marks.broken),
            options=self._placements(page.marks.options),
            struck=self._placements(page.marks.struck),
            trials=self._placements(page.marks.trials),
            links=tuple(map(self._link, page.marks.links)),
            tray=self.values(page.marks.tray),
        )
        return page._replace(marks=marks)

    def step(self, step: Step) -> Step:
        look, *why = map(self.page, (step.look, *step.why))
        return Step(step.technique, look, tuple(why), self._placements(step.place))

    def _link(self, link: Link) -> Link:
        start, end = self._placements((link.start, link.end))
        return Link(start, end, link.sort)

    def _placements(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        return tuple((cell, self.value(count)) for cell, count in placements)


def real_values(rules: Rules, counts: Iterable[int]) -> list[Value]:
    """What those stand for, under rules that may have been scaled."""
    per_unit = rules.pieces.per_unit if isinstance(rules.pieces, _Counts) else 1
    return [exact(Fraction(count, per_unit)) for count in counts]


@lru_cache(maxsize=8)
def scale_of(rules: Rules) -> Scale:
    return Scale(rules)
