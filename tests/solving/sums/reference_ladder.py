"""The magic ladder as its definition reads: slow, and sharing nothing with the game."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import isqrt

from tests.brute_force import lines

EASY, MEDIUM, HARD, SHORT_WHAT_IF, EXPERT = range(1, 6)


@lru_cache(maxsize=4096)
def _ways(numbers, count, total):
    return frozenset(way for way in combinations(numbers, count) if sum(way) == total)


class Board:
    def __init__(self, grid, numbers, left=None):
        self.grid, self.numbers, self.size = list(grid), numbers, isqrt(len(grid))
        self.lines = lines(self.size, diagonals=True)
        self.left = left or sorted((Counter(numbers) - Counter(grid)).elements())

    def put(self, cell, number):
        left = list(self.left) if self.grid[cell] is None else []
        if number in left:
            left.remove(number)
        return Board([*self.grid[:cell], number, *self.grid[cell + 1 :]], self.numbers, left)

    def gaps(self, line):
        return [cell for cell in line if self.grid[cell] is None]

    def need(self, line):
        return sum(self.numbers) // self.size - sum(self.grid[cell] or 0 for cell in line)

    def ways(self, line):
        return _ways(tuple(self.left), len(self.gaps(line)), self.need(line))

    def is_dead(self, line, exact_up_to):
        count = len(self.gaps(line))
        if count <= exact_up_to:
            return not self.ways(line)
        return not sum(self.left[:count]) <= self.need(line) <= sum(self.left[-count:])

    def crossings(self, cell, line):
        return [other for other in self.lines if cell in other and other != line]

    def last_cells(self):
        return [(gaps[0], self.need(ln)) for ln in self.lines if len(gaps := self.gaps(ln)) == 1]

    def breaks_within(self, forced):
        return any(self.is_dead(line, 2) for line in self.lines) or (
            forced > 0
            and any(self.put(*link).breaks_within(forced - 1) for link in self.last_cells())
        )


def finishes(grid, numbers, level):
    board = Board(grid, numbers)
    while placement := next((p for rung in range(1, level + 1) for p in finds(board, rung)), None):
        board = board.put(*placement)
    return None not in board.grid


def finds(board, rung):
    if rung == EASY:
        yield from board.last_cells()
        return
    if board.size == 3 and board.grid[4] is None:
        yield 4, sum(board.numbers) // 9
    most_ways = {2: 3} if rung == MEDIUM else {2: 4, 3: 3}
    for line in board.lines:
        gaps = board.gaps(line)
        if len(gaps) in most_ways and len(ways := board.ways(line)) <= most_ways[len(gaps)]:
            for cell in gaps:
                tries = {number: board.put(cell, number) for way in ways for number in way}
                for standing in _survivors(tries, line, board.crossings(cell, line), rung):
                    yield from [(cell, *standing)] if len(standing) == 1 else []


def _survivors(tries, line, crossings, rung):
    fits = [{n for n, tried in tries.items() if not tried.is_dead(c, 1)} for c in crossings]
    if rung == MEDIUM:
        return fits
    standing = set.intersection(*fits)
    if len(standing) > 4:
        return []
    standing = {n for n in standing if not _fails_for_one_reason(tries[n], line)}
    what_ifs, forced = {HARD: (0, 0), SHORT_WHAT_IF: (1, 2), EXPERT: (2, 4)}[rung]
    if 1 < len(standing) <= what_ifs + 1:
        standing = {n for n in standing if not tries[n].breaks_within(forced)}
    return [standing]


def _fails_for_one_reason(tried, line):
    if any(len(tried.gaps(other)) == 2 and not tried.ways(other) for other in tried.lines):
        return True
    gaps = tried.gaps(line)
    return len(gaps) == 1 and any(
        tried.put(gaps[0], tried.need(line)).is_dead(other, 2)
        for other in tried.crossings(gaps[0], line)
    )
