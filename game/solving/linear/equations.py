"""The lines of a square as equations in its gaps, and what elimination makes of them."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from math import gcd, lcm
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value
from game.model.notation import exact
from game.model.rules import Rules
from game.model.units import Adding

# The unknowns for a line sum that is not told, and for a letter. The others are cells.
SUM, LETTER = -1, -2
Line = int  # an index into `rules.adding`
Weights = dict[int, Value]  # how many times each unknown, or each line, is taken; never 0

_WORK_TO_SHORTEN = 80_000  # enough to try every way up to order 5


class Equation(NamedTuple):
    """The `unknowns` add up to `total`. It is what comes of adding up the `lines`."""

    unknowns: Weights
    total: Value
    lines: Weights

    def less(self, times: Value, other: "Equation") -> "Equation":
        return Equation(
            _less(self.unknowns, times, other.unknowns),
            self.total - times * other.total,
            _less(self.lines, times, other.lines),
        )


class Combination(NamedTuple):
    """Whole lines to add, and to take away, each with how many times."""

    added: tuple[tuple[Adding, int], ...]
    taken: tuple[tuple[Adding, int], ...]

    @property
    def units(self) -> tuple[Adding, ...]:
        return tuple(unit for unit, _ in self.added + self.taken)

    def count(self, cell: Cell) -> int:
        """How many times a cell is left."""
        added, taken = (sum(n for unit, n in side if cell in unit.cells) for side in self)
        return added - taken


class System:
    """`line_sum` is None where it is one of the unknowns."""

    def __init__(self, rules: Rules, grid: Grid, line_sum: Value | None) -> None:
        self._units = rules.adding
        self._pivots: dict[int, Equation] = {}  # none has an earlier one's pivot among its unknowns
        self._spare: list[Equation] = []  # in which every unknown has cancelled out
        self._line_sum = line_sum
        self._keeps_formulas = not any(each.is_broken(grid) for each in rules.formulas)
        # Until the letter is known, a formula's cell has its plain part, and the letter the rest.
        letter = rules.unknown_in(grid)
        times = {each.cell: each.expression.times for each in rules.formulas if letter is None}
        grid = rules.with_unknown(grid, letter or 0)
        gaps = [unit.gaps(grid) for unit in self._units]
        # The fullest first, so that a contradiction shows among few lines.
        for line in sorted(range(len(gaps)), key=lambda line: len(gaps[line])):
            unknowns: Weights = dict.fromkeys(gaps[line], 1)
            if line_sum is None:
                unknowns[SUM] = -1
            cells = self._units[line].cells
            if times and (letters := sum(times.get(cell, 0) for cell in cells)):
                unknowns[LETTER] = letters
            total = (line_sum or 0) - sum(grid[cell] or 0 for cell in cells)
            self._add(self._reduced(Equation(unknowns, total, {line: 1})))
        self.gaps = [cell for cell, value in enumerate(grid) if value is None]
        unknown = [*([LETTER] if times else []), *self.gaps, *([SUM] if line_sum is None else [])]
        self.free = [each for each in unknown if each not in self._pivots]

    @property
    def disagreement(self) -> Combination | None:
        """Lines whose gaps cancel out, and whose numbers do not."""
        wrong = (equation.lines for equation in self._spare if equation.total)
        lines = min(wrong, key=len, default=None)
        return self._whole(lines) if lines else None

    @property
    def is_solvable(self) -> bool:
        return self._keeps_formulas and not self.disagreement

    @property
    def line_sum(self) -> Value | None:
        """As it is told, or as the lines settle it."""
        return self.value_of(SUM) if self._line_sum is None else self._line_sum

    def value_of(self, unknown: int) -> Value | None:
        """None unless the lines leave it just one."""
        left = self._reduced(Equation({unknown: 1}, 0, {}))
        return None if left.unknowns else exact(Fraction(-left.total))

    def solved(self, chosen: Mapping[int, Value]) -> dict[int, Value]:
        """Every unknown, given the `free` ones."""
        values = dict(chosen)
        for pivot, (unknowns, total, _) in reversed(self._pivots.items()):
            others = sum(times * values[each] for each, times in unknowns.items() if each != pivot)
            values[pivot] = _divided(total - others, unknowns[pivot])
        return values

    def fewest_lines(self, unknowns: Iterable[int]) -> dict[int, Combination]:
        """For each of those that the lines settle, the fewest lines that leave it alone."""
        found = {cell: self._reduced(Equation({cell: -1}, 0, {})) for cell in unknowns}
        best = {cell: left.lines for cell, left in found.items() if not left.unknowns}
        tries = max(2, _WORK_TO_SHORTEN // (len(self._units) * len(best) or 1))
        for ways in islice(_other_ways(dict(best), [each.lines for each in self._spare]), tries):
            best = {cell: min(best[cell], ways[cell], key=len) for cell in best}
        return {cell: self._whole(lines) for cell, lines in best.items()}

    def _reduced(self, equation: Equation) -> Equation:
        for pivot, other in self._pivots.items():
            if pivot in equation.unknowns:
                times = _divided(equation.unknowns[pivot], other.unknowns[pivot])
                equation = equation.less(times, other)
        return equation

    def _add(self, equation: Equation) -> None:
        if unknowns := equation.unknowns:
            # A weight of 1 keeps whole numbers whole.
            pivot = min(
                unknowns, key=lambda each: (each == LETTER, abs(unknowns[each]), each == SUM, -each)
            )
            self._pivots[pivot] = equation
        else:
            self._spare.append(equation)

    def _whole(self, lines: Weights) -> Combination:
        scale = lcm(*(times.denominator for times in lines.values()))
        whole = {line: int(lines[line] * scale) for line in sorted(lines)}
        common = gcd(*whole.values())
        counts = [(self._units[line], n // common) for line, n in whole.items()]
        added = tuple((unit, n) for unit, n in counts if n > 0)
        taken = tuple((unit, -n) for unit, n in counts if n < 0)
        return Combination(added, taken)


def _other_ways(ways: dict[Cell, Weights], spare: list[Weights]) -> Iterator[dict[Cell, Weights]]:
    """Spare lines add up to nothing, so each such set can stand in for any one line of it."""
    if not spare:
        yield ways
        return
    first, *rest = spare
    for line, weight in first.items():

        def without(lines: Weights, line: Line = line, weight: Value = weight) -> Weights:
            return _less(lines, _divided(lines[line], weight), first) if line in lines else lines

        shorter = {cell: without(lines) for cell, lines in ways.items()}
        yield from _other_ways(shorter, list(map(without, rest)))


def _less(weights: Weights, times: Value, others: Weights) -> Weights:
    result = dict(weights)
    for key, weight in others.items():
        result[key] = result.get(key, 0) - times * weight
        if not result[key]:
            del result[key]
    return result


def _divided(above: Value, below: Value) -> Value:
    return exact(Fraction(above, below))
