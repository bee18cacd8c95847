"""Towers by plain listing, sharing nothing with the game."""

from functools import cache
from itertools import permutations
from math import isqrt


def in_sight(heights):
    return sum(all(h > other for other in heights[:i]) for i, h in enumerate(heights))


def is_met(view, heights):
    return in_sight(heights) == view.count


@cache
def _every_order(size):
    return [(o, in_sight(o), in_sight(o[::-1])) for o in permutations(range(1, size + 1))]


def tower_solutions(clues, views, limit=2):
    """Keep a list of orders for each line, and drop those that a crossing line cannot match."""
    size, counts = isqrt(len(clues)), {view.cells: view.count for view in views}
    cells = tuple(range(len(clues)))
    lines = [cells[i * size :][:size] for i in range(size)] + [cells[i::size] for i in range(size)]
    assert all(line in lines or line[::-1] in lines for line in counts)
    found = []

    def search(orders, heights):
        before = None
        while heights != before:
            before, heights = heights, list(heights)
            for line in lines:
                for i, cell in enumerate(line):
                    if len(heights[cell]) < size:
                        orders[line] = [o for o in orders[line] if o[i] in heights[cell]]
                for i, cell in enumerate(line):
                    heights[cell] = {order[i] for order in orders[line]}
        if all(len(each) == 1 for each in heights):
            found.append(tuple(min(each) for each in heights))
        elif all(heights):
            line = min((c for c in lines if len(orders[c]) > 1), key=lambda c: len(orders[c]))
            for order in orders[line]:
                if len(found) < limit:
                    search(orders | {line: [order]}, heights)

    def orders_of(line):
        wanted = counts.get(line), counts.get(line[::-1])
        every = _every_order(size)
        return [
            o for o, near, far in every if wanted[0] in (None, near) and wanted[1] in (None, far)
        ]

    heights = [{clue} if clue else set(range(1, size + 1)) for clue in clues]
    search({line: orders_of(line) for line in lines}, heights)
    return found
