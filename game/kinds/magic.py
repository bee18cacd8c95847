"""Magic squares: every row, column and diagonal makes the same sum.

They are sampled evenly from all of them at orders 3 and 4, and by balancing above that.
The work is done on the ranks 0 to n² - 1, which any evenly spaced numbers can then replace.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from random import Random

from game.kinds.fields.numbers import NOTATION, NUMBERS
from game.kinds.kind import Kind, Solver, keeping_rules
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Square, WholeSquare, to_rows, turns_and_mirrors
from game.model.message import UserError, say
from game.model.notation import WHOLE, Notation, exact
from game.model.numbers import common_denominator, require_within_limits
from game.model.pieces import Numbers
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.units import adding_up_to, diagonals, rows_and_columns


def magic_rules(
    size: int, numbers: Square | None, notation: Notation | None, wrapped: bool = False
) -> Rules:
    cells = size * size
    if numbers is None:
        numbers = tuple(range(1, cells + 1))
    if len(numbers) != cells:
        raise UserError(say("sums.refusal.count", size=size, count=cells, given=len(numbers)))
    require_within_limits(numbers)
    pieces, total = Numbers(tuple(map(exact, numbers)), notation or WHOLE), sum(numbers)
    if total * common_denominator(numbers) % size:
        raise UserError(say("sums.refusal.total", size=size, total=pieces.name(total)))
    lines = rows_and_columns(size) + diagonals(size, wrapped)
    return Rules(size, pieces, adding_up_to(exact(Fraction(total, size)), lines))


_Rows = list[list[int]]

_RANDOM_SWAPS = 0.08  # the share of swaps that ignore the sums, to get out of dead ends
_SWAPS_PER_CELL = 12  # after so many the balancing has stalled, and starts again
_SHUFFLES_PER_CELL = 8  # likewise for a diagonal


def _sample(rules: Rules, rng: Random, budget: Budget) -> Square:
    """A magic square of order 3 or more. The numbers must be evenly spaced."""
    if rules.size <= 4:
        ranks = pick(turns_and_mirrors(pick(_essential(rules.size), rng), rules.size), rng)
    else:
        ranks = _balanced(rules.size, rng, budget)
    return tuple(rules.pieces.every[rank] for rank in ranks)


@cache
def _essential(size: int) -> tuple[WholeSquare, ...]:
    """One square from each set of eight that are turns and mirrors of each other."""
    return tuple(_order_three() if size == 3 else _order_four())


def _order_three() -> Iterator[WholeSquare]:
    """The centre is 4, and the top corners decide the rest."""
    for a, c in permutations(range(4), 2):
        square = (a, 12 - a - c, c, 4 - a + c, 4, 4 + a - c, 8 - c, a + c - 4, 8 - a)
        if a < c and sorted(square) == list(range(9)):
            yield square


def _order_four() -> Iterator[WholeSquare]:
    """Those whose least corner is a, with d < m. Every line makes 30.

    a b c d     The corners make 30 too, so a + p = g + j and d + m = f + k.
    e f g h     With the diagonals chosen, b decides c, n and o,
    i j k l     and e decides i, h and l.
    m n o p
    """
    ranks = frozenset(range(16))
    pairs = [
        [(x, y) for x, y in permutations(range(16), 2) if x + y == total] for total in range(31)
    ]
    for a, p, d, m in _corners(pairs):
        for (f, k), (g, j) in product(pairs[d + m], pairs[a + p]):
            sides = ranks - {a, p, d, m, f, k, g, j}
            if len(sides) > 8:
                continue
            for b, c in pairs[30 - a - d]:
                n, o = 30 - b - f - j, 30 - c - g - k
                if b in sides and c in sides and n in sides and o in sides:
                    for e, i in pairs[30 - a - m]:
                        h, l = 30 - e - f - g, 30 - i - j - k  # noqa: E741
                        if e in sides and sides == {b, c, n, o, e, i, h, l}:
                            yield a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p


def _corners(pairs: list[list[tuple[int, int]]]) -> Iterator[tuple[int, int, int, int]]:
    for total in range(31):
        for (a, p), (d, m) in product(pairs[total], pairs[30 - total]):
            if a < p and a < d < m and p not in (d, m):
                yield a, p, d, m


def _balanced(size: int, rng: Random, budget: Budget) -> WholeSquare:
    """Balance the rows, then the columns, then fit each diagonal without upsetting the rest."""
    goal = size * (size * size - 1) // 2
    while True:
        budget.spend()
        rows = to_rows(shuffled(range(size * size), rng), size)
        if not _balance(rows, list(product(range(size), range(size))), goal, rng):
            continue
        columns = _transposed(rows)
        if not _balance(columns, [(row, row) for row in range(size)], goal, rng):
            continue
        for _ in range(size):
            if square := _fit_diagonals(columns, goal, rng):
                return square


def _balance(lines: _Rows, swaps: Sequence[tuple[int, int]], goal: int, rng: Random) -> bool:
    """Even out the lines. `swaps` says which places in a heavy and a light line may trade."""
    excess = [sum(line) - goal for line in lines]
    for _ in range(_SWAPS_PER_CELL * len(lines) ** 2):
        if not any(excess):
            return True
        giver = pick([index for index, extra in enumerate(excess) if extra > 0], rng)
        taker = pick([index for index, extra in enumerate(excess) if extra < 0], rng)
        if rng.random() < _RANDOM_SWAPS:
            taker = pick(range(len(lines)), rng)
            i, j = pick(swaps, rng)
        else:
            ideal = min(excess[giver], -excess[taker])
            i, j = min(swaps, key=lambda at: abs(lines[giver][at[0]] - lines[taker][at[1]] - ideal))
        moved = lines[giver][i] - lines[taker][j]
        lines[giver][i], lines[taker][j] = lines[taker][j], lines[giver][i]
        excess[giver] -= moved
        excess[taker] += moved
    return False


def _fit_diagonals(lines: _Rows, goal: int, rng: Random) -> WholeSquare | None:
    """Reorder the lines for one diagonal; then rows and columns alike, which keeps it."""
    order = list(range(len(lines)))
    tries = range(_SHUFFLES_PER_CELL * len(lines) ** 2)
    for _ in tries:
        _swap_two(lines, rng)
        if sum([line[index] for index, line in enumerate(lines)]) == goal:
            break
    else:
        return None
    for _ in tries:
        _swap_two(order, rng)
        if sum([lines[i][j] for i, j in zip(order, order[::-1], strict=True)]) == goal:
            return tuple(lines[i][j] for i in order for j in order)
    return None


def _swap_two(items: _Rows | list[int], rng: Random) -> None:
    first, second = divmod(pick(range(len(items) ** 2), rng), len(items))
    items[first], items[second] = items[second], items[first]  # type: ignore[assignment]


def _transposed(rows: _Rows) -> _Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _solver() -> Solver:
    from game.solving.sums.ladder import SumsLadder

    return Solver(SumsLadder())


MAGIC = Kind(
    name="magic",
    code=1,
    family="sums",
    offers={3: (Level.EASY, Level.MEDIUM), **dict.fromkeys(range(4, 10), tuple(Level))},
    default_size=4,
    daily_sizes={Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 5, Level.EXPERT: 4},
    emblem=(4, 9, 2, 3, 5, 7, 8, 1, 6),
    make_rules=magic_rules,
    fields=(NUMBERS, NOTATION),
    sample=keeping_rules(_sample),
    load_solver=_solver,
    depths={Level.HARD: {4: 2, 5: 3}, Level.EXPERT: {5: 2}},
)
