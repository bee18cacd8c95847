"""A square of products as squares of sums: one for how often each factor goes into its numbers."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count
from math import floor, gcd, prod
from random import Random

from game.model.arithmetic import root
from game.model.budget import Budget
from game.model.chance import pick
from game.model.grid import Cell, Grid, Square, Value
from game.model.notation import exact
from game.model.rules import Rules
from game.solving.linear.equations import SUM, Combination, System

_SMALLEST_PRIMES = 2, 3  # to vary an answer with, where the clues leave room
_TRIES = 60

_Values = dict[int, Value]
_Remainders = tuple[Value, ...]  # of each unknown, past a whole number


class ProductSystem:
    """It answers as a `System` does. Its numbers are above 0, and whole or fractions."""

    def __init__(self, rules: Rules, grid: Grid, product: Value | None) -> None:
        self._rules, self._grid = rules, grid
        given = [value for value in (*grid, product) if value is not None]
        parts = [part for value in given for part in value.as_integer_ratio()]
        self._systems = {
            factor: System(
                rules,
                tuple(None if value is None else _power(factor, value) for value in grid),
                None if product is None else _power(factor, product),
            )
            for factor in _factors([*parts, *_SMALLEST_PRIMES])
        }
        self._first = self._systems[2]  # they differ only in their totals
        self.free = self._first.free

    @property
    def disagreement(self) -> Combination | None:
        found = filter(None, (system.disagreement for system in self._systems.values()))
        return min(found, key=lambda lines: len(lines.units), default=None)

    @property
    def is_solvable(self) -> bool:
        """Lines that agree may still ask for a root that no fraction is."""
        zeros = dict.fromkeys(self.free, 0)
        systems = self._systems.values()
        return not self.disagreement and all(
            self._whole(each, zeros) is not None for each in systems
        )

    def value_of(self, unknown: int) -> Value | None:
        powers = {factor: system.value_of(unknown) for factor, system in self._systems.items()}
        whole = {factor: power for factor, power in powers.items() if isinstance(power, int)}
        return _number(whole) if len(whole) == len(powers) else None

    def fewest_lines(self, unknowns: Iterable[int]) -> dict[Cell, Combination]:
        return self._first.fewest_lines(unknowns)

    @property
    def roots(self) -> list[Cell]:
        """The gaps that the lines settle, but at no fraction."""
        settled = (cell for cell in self._first.gaps if self._first.value_of(cell) is not None)
        return [cell for cell in settled if self.value_of(cell) is None]

    def solutions(self, budget: Budget) -> Iterator[Square]:
        """Of a solvable one. Of endlessly many, the first has whole and different numbers."""
        rng, takes = Random(0), self._rules.pieces.takes

        def flaws(square: Square) -> tuple[int, int, int, Value]:
            broken = sum(value.denominator > 1 for value in square)
            return not all(map(takes, square)), broken, -len(set(square)), max(square)

        choices = {factor: self._choices(factor, rng) for factor in self._systems}
        tries = (self._square(choices, rng) for _ in range(_TRIES if self.free else 1))
        yield (first := min(tries, key=flaws))
        if not self.free:
            return
        shifts = self._shifts[self.free[-1]]
        stride = next(n for n in count(1) if not any(n * each % 1 for each in shifts.values()))
        for step in count(stride, stride):
            doubled = (_number({2: int(step * shifts.get(cell, 0))}) for cell in range(len(first)))
            yield tuple(exact(value * times) for value, times in zip(first, doubled, strict=True))
            budget.spend()

    def _choices(self, factor: int, rng: Random) -> list[_Values]:
        """Some solutions for one factor, near its mean power, that go least below 0."""
        system, size = self._systems[factor], self._rules.size
        clues = [_power(factor, clue) for clue in self._grid if clue is not None]
        mean = Fraction(sum(clues), len(clues) or 1) + (factor in _SMALLEST_PRIMES)
        mean = mean if system.line_sum is None else Fraction(system.line_sum, size)
        found = []
        for attempt in range(_TRIES if self.free else 1):
            reach = range(-(attempt % 2), attempt % 2 + 1)
            chosen = {each: floor(mean + rng.random()) + pick(reach, rng) for each in self.free}
            chosen |= {SUM: round(size * mean)} if SUM in chosen else {}
            found.append(self._whole(system, chosen) or {})
        debts = [sum(power < 0 for power in each.values()) for each in found]
        return [each for each, debt in zip(found, debts, strict=True) if debt == min(debts)]

    def _square(self, choices: Mapping[int, list[_Values]], rng: Random) -> Square:
        powers = {factor: pick(some, rng) for factor, some in choices.items()}
        return tuple(
            clue or _number({factor: int(each[cell]) for factor, each in powers.items()})
            for cell, clue in enumerate(self._grid)
        )

    def _whole(self, system: System, chosen: Mapping[int, Value]) -> _Values | None:
        """A solution in whole powers, near those that are chosen for the free unknowns."""
        steps = self._steps.get(tuple(-each % 1 for each in system.solved(chosen).values()))
        if steps is None:
            return None
        return system.solved({each: chosen[each] + steps.count(each) for each in chosen})

    @cached_property
    def _shifts(self) -> dict[int, _Values]:
        """For each free unknown, how all of them move when it goes up by 1."""
        zeros = dict.fromkeys(self.free, 0)
        start = self._first.solved(zeros)
        moved = {each: self._first.solved(zeros | {each: 1}) for each in self.free}
        return {each: {key: to[key] - start[key] for key in to} for each, to in moved.items()}

    @cached_property
    def _steps(self) -> dict[_Remainders, tuple[int, ...]]:
        """All the remainders that such moves can add, each with the free unknowns to put up."""
        start: _Remainders = (0,) * len(self._first.solved(dict.fromkeys(self.free, 0)))
        moves = {tuple(v % 1 for v in shift.values()): each for each, shift in self._shifts.items()}
        steps: dict[_Remainders, tuple[int, ...]] = {start: ()}
        reached = [start]
        for here in reached:
            for move, each in moves.items():
                there = tuple((a + b) % 1 for a, b in zip(here, move, strict=True))
                if there not in steps:
                    steps[there] = *steps[here], each
                    reached.append(there)
        return steps


def system_of(rules: Rules, grid: Grid, total: Value | None) -> System | ProductSystem:
    return (ProductSystem if rules.products else System)(rules, grid, total)


def _factors(numbers: Iterable[int]) -> list[int]:
    """They serve as primes, with no need to factorise: none shares a divisor or has a root."""
    found: list[int] = []
    left = sorted(set(numbers), reverse=True)
    while left:
        number = left.pop()
        if other := next((each for each in found if gcd(each, number) > 1), None):
            common = gcd(other, number)
            found.remove(other)
            left += [number // common, other // common, common]
        elif number > 1:
            found.append(number)
    return sorted(map(_least_root, found))


@lru_cache(maxsize=256)
def _least_root(number: int) -> int:
    return next(filter(None, (root(number, n) for n in range(number.bit_length(), 0, -1))))


def _power(factor: int, value: Value) -> int:
    above, below = (
        next(n for n in count() if part % factor ** (n + 1)) for part in value.as_integer_ratio()
    )
    return above - below


def _number(powers: Mapping[int, int]) -> Value:
    return exact(prod(Fraction(factor) ** power for factor, power in powers.items()))
