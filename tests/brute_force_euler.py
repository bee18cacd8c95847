"""Euler squares by plain means that share nothing with the game.

A grid is its n² colours and then its n² numbers, which are written as hundreds.
"""

from itertools import permutations
from math import isqrt
from operator import add


def is_euler(square):
    size = isqrt(len(square) // 2)
    layers = square[: size * size], [number // 100 for number in square[size * size :]]
    lines = [layer[at * size : (at + 1) * size] for layer in layers for at in range(size)]
    lines += [layer[at::size] for layer in layers for at in range(size)]
    is_latin = all(sorted(line) == list(range(1, size + 1)) for line in lines)
    return is_latin and len(set(zip(*layers, strict=True))) == size * size


def euler_solutions(clues, limit=2):
    """Keep the whole pairs that each cell could hold, strike out what cannot be, and then guess."""
    size = isqrt(len(clues) // 2)
    cells, every = range(size * size), range(1, size + 1)
    lines = [cells[at * size : (at + 1) * size] for at in range(size)]
    lines += [cells[at::size] for at in range(size)]
    pairs = [(colour, 100 * number) for colour in every for number in every]
    # Some cells, and what no two of them may share.
    groups = [(line, lambda pair, half=half: pair[half]) for line in lines for half in (0, 1)]
    groups.append((cells, lambda pair: pair))

    def narrowed(options):
        before = None
        while before != (before := sum(map(len, options))):
            for group, key in groups:
                keys = {cell: set(map(key, options[cell])) for cell in group}
                for wanted in set(map(key, pairs)):
                    able = [cell for cell in group if wanted in keys[cell]]
                    sure = [cell for cell in able if len(keys[cell]) == 1] or able
                    if not able:
                        return None
                    for cell in able if len(sure) == 1 else ():
                        is_home = cell == sure[0]
                        options[cell] = [p for p in options[cell] if (key(p) == wanted) == is_home]
        return options if all(options) else None

    def search(options):
        if narrowed(options) is None:
            return
        if open_cells := [cell for cell in cells if len(options[cell]) > 1]:
            cell = min(open_cells, key=lambda cell: len(options[cell]))
            for pair in options[cell]:
                yield from search([*options[:cell], [pair], *options[cell + 1 :]])
        elif is_euler(square := tuple(each[0][half] for half in (0, 1) for each in options)):
            yield square

    given = zip(clues, clues[size * size :], strict=False)
    start = [[p for p in pairs if c in (None, p[0]) and k in (None, p[1])] for c, k in given]
    return [square for _, square in zip(range(limit), search(start), strict=False)]


def every_euler_square(size):
    """Every Latin square, laid over every other."""
    squares = [()]
    for _ in range(size):
        squares = [
            square + row
            for square in squares
            for row in permutations(range(1, size + 1))
            if all(value not in square[column::size] for column, value in enumerate(row))
        ]
    # A pair is one number, so that a set of them is quick to make.
    hundreds = [tuple(100 * number for number in square) for square in squares]
    return {
        colours + numbers
        for colours in squares
        for numbers in hundreds
        if len(set(map(add, colours, numbers))) == size * size
    }
