"""Arithmetic written out: with numbers as the clues have them, and as a teacher would."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm

from game.model.grid import Value
from game.model.message import Message, say
from game.model.notation import BAR, Notation, stacked
from game.model.rules import Rules

Write = Callable[[Value], str]


class Working:
    """A `worked` sum ends in its result. An `asked` one leaves that to the player."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._by = rules, rules.arithmetic

    def number(self, value: Value, write: Write | None = None) -> str:
        return stacked((write or self._rules.pieces.write)(value))

    def term(self, value: Value, write: Write | None = None) -> str:
        """After a sign, a negative number goes in brackets."""
        return f"({self.number(value, write)})" if value < 0 else self.number(value, write)

    def terms(
        self, values: Sequence[Value], taken: Sequence[Value] = (), write: Write | None = None
    ) -> str:
        first, *others = values or [self._by.total(())]
        put = [self.number(first, write), *(self.term(value, write) for value in others)]
        parts = [f" {self._by.sign} ".join(put), *(self.term(value, write) for value in taken)]
        return f" {self._by.undoing_sign} ".join(parts)

    def worked(self, values: Sequence[Value], taken: Sequence[Value] = ()) -> str:
        """As in 1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3."""
        result = self._by.rest(self._by.total(values), self._by.total(taken))
        stages = [self.terms(values, taken)]
        if alike := self._alike(values, taken):
            stages += [self.terms(values, taken, alike.write), self.number(result, alike.write)]
        return " = ".join(dict.fromkeys([*stages, self.number(result)]))

    def asked(self, values: Sequence[Value], taken: Sequence[Value] = ()) -> list[Message]:
        """What follows a sum that is asked: the step that makes its fractions alike, if any."""
        alike, as_they_are = self._alike(values, taken), self.terms(values, taken)
        if not alike or (terms := self.terms(values, taken, alike.write)) == as_they_are:
            return []
        return [say("missing.alike", denominator=alike.denominator, working=terms)]

    def _alike(self, put: Sequence[Value], taken: Sequence[Value]) -> Notation | None:
        """With the least denominator that all those fractions, as they are written, can take."""
        values = [*put, *taken]
        below = [int(self.number(value).partition(BAR)[2] or 1) for value in values]
        if self._rules.products or len(values) < 2 or max(below) == 1:
            return None
        # 1 3/12 − 11/12 cannot be done as it stands, and 15/12 − 11/12 can.
        borrows = sum(map(_past_whole, put)) < sum(map(_past_whole, taken))
        is_mixed = self._rules.pieces.notation.style == "mixed" and not borrows
        common = lcm(*below, *(value.denominator for value in values))
        return Notation("mixed" if is_mixed else "like", common)


def _past_whole(value: Value) -> Fraction:
    return abs(Fraction(value)) % 1
