"""Solutions to show. Of endlessly many, the best have different whole numbers, or consecutive."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import count
from math import lcm
from random import Random

from game.model.budget import Budget, OutOfBudgetError
from game.model.chance import shuffled
from game.model.grid import Grid, Square, Value
from game.model.message import UserError, say
from game.model.notation import exact
from game.model.numbers import common_denominator
from game.model.pieces import Numbers
from game.model.rules import Rules
from game.model.units import adding_up_to
from game.solving.linear.equations import LETTER, SUM, System
from game.solving.linear.products import ProductSystem, system_of
from game.solving.sums import backtracker

_FINEST_DIGITS = 18  # of a common denominator: an answer still has to be written down
_TRIES = 60
_TRIES_AT_A_SPREAD = 4
_MOST_RANGES = 9
_CELLS_TO_SEARCH = 150_000  # nodes times cells, since a node takes longer in a larger square


def solutions(rules: Rules, grid: Grid, budget: Budget) -> Iterator[Square]:
    """None, one or endlessly many. Raises OutOfBudgetError only after the second."""
    given = [value for value in (*grid, rules.sum) if value is not None]
    finest = common_denominator(given)
    in_formulas = [n for f in rules.formulas for n in (f.expression.times, f.expression.plus)]
    if lcm(finest, common_denominator(in_formulas)) > 10**_FINEST_DIGITS:
        raise UserError(say("missing.too_fine", digits=_FINEST_DIGITS))
    system = system_of(rules, grid, rules.sum)
    if not system.is_solvable:
        return
    if not system.free:
        yield _only(rules, grid, system, budget)
        return
    if isinstance(system, ProductSystem):
        yield from system.solutions(budget)
        return
    first = _consecutive(rules, grid, system.line_sum) or _different(rules, grid, system, finest)
    yield first
    others = {SUM: rules.adding[0].so_far(first), LETTER: rules.unknown_in(first) or 0}
    chosen = {each: others[each] if each in others else first[each] for each in system.free}
    moved, stride = system.free[-1], Fraction(1, finest)

    def nudged(by: Value) -> Square:
        return _filled(rules, grid, system.solved(chosen | {moved: exact(chosen[moved] + by)}))

    # The stride that keeps every cell as round as it is.
    shifts = (Fraction(a - b) * finest for a, b in zip(nudged(stride), first, strict=True))
    stride *= lcm(*(shift.denominator for shift in shifts))
    for step in count(1):
        yield nudged(step * stride)
        budget.spend()


def _only(rules: Rules, grid: Grid, system: System | ProductSystem, budget: Budget) -> Square:
    """It may be played, so its numbers must be such as can be typed and saved."""
    if isinstance(system, ProductSystem):
        square = next(system.solutions(budget))
    else:
        square = _filled(rules, grid, system.solved({}))
    if not all(map(rules.pieces.takes, square)):
        raise UserError(say("missing.too_long"))
    return square


def _filled(rules: Rules, grid: Grid, values: dict[int, Value]) -> Square:
    grid = rules.with_unknown(grid, values.get(LETTER, rules.unknown_in(grid) or 0))
    return tuple(values[cell] if clue is None else clue for cell, clue in enumerate(grid))


def _consecutive(rules: Rules, grid: Grid, line_sum: Value | None) -> Square | None:
    """With the magic square's own search, for as long as a person would not notice."""
    size, cells = rules.size, len(grid)
    clues = [clue for clue in grid if clue is not None]
    are_whole = all(isinstance(clue, int) for clue in clues)
    if rules.formulas or not are_whole or len(set(clues)) < len(clues):
        return None
    lowest, highest = int(max(clues, default=cells)) - cells + 1, int(min(clues, default=1))
    firsts = sorted(range(lowest, highest + 1), key=lambda first: (first < 1, abs(first)))
    if line_sum is not None:
        first = exact(Fraction(line_sum, size) - Fraction(cells - 1, 2))
        firsts = [first] if isinstance(first, int) else []
    for first in firsts[:_MOST_RANGES]:
        numbers = tuple(range(first, first + cells))
        listed = Rules(size, Numbers(numbers), adding_up_to(sum(numbers) // size, rules.adding))
        budget = Budget(nodes=_CELLS_TO_SEARCH // cells // min(len(firsts), _MOST_RANGES))
        with suppress(OutOfBudgetError, StopIteration):
            return next(backtracker.solutions(listed, grid, budget))
    return None


def _different(rules: Rules, grid: Grid, system: System, finest: int) -> Square:
    """Try ever more widely spread numbers in the free cells, and keep the best square."""
    rng, clues = Random(0), [clue for clue in grid if clue is not None]
    mean = Fraction(sum(clues), len(clues) or 1)
    if (line_sum := system.line_sum) is not None:
        mean = Fraction(line_sum, rules.size)
    middle, taken = round(mean * finest), {clue * finest for clue in clues}

    def flaws(square: Square) -> tuple[int, int, int]:
        odd = sum(finest % value.denominator != 0 for value in square)
        return odd, len(square) - len(set(square)), any(v <= 0 < mean for v in square)

    squares = []
    for attempt in range(_TRIES):
        spread = len(grid) // 2 * 2 ** (attempt // _TRIES_AT_A_SPREAD) + len(taken) // 2 + 1
        chosen: dict[int, Value] = {}
        used = set(taken)
        for each in shuffled(system.free, rng):
            while (number := middle + int((2 * rng.random() - 1) * (spread + 2))) in used:
                pass
            used.add(number)
            chosen[each] = exact(Fraction(number * (rules.size if each == SUM else 1), finest))
        squares.append(_filled(rules, grid, system.solved(chosen)))
        odd, repeats, below_zero = flaws(squares[-1])
        if not (odd or repeats or (below_zero and attempt < 2 * _TRIES_AT_A_SPREAD)):
            break
    return min(squares, key=flaws)
