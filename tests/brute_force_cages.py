"""Cages by plain listing, sharing nothing with the game."""

from itertools import combinations, product
from math import isqrt, prod
from types import SimpleNamespace


def makes(operation, target, values):
    if operation in "+*":
        return target == (sum(values) if operation == "+" else prod(values))
    a, b = values
    return target in (a - b, b - a) if operation == "-" else a == b * target or b == a * target


def is_met(cage, values):
    has_repeats = cage.is_distinct and len(set(values)) < len(values)
    return makes(cage.operation, cage.target, values) and not has_repeats


def fillings(cage, choices, units):
    """Each way to fill it from each cell's choices, with no number twice in one of the units."""
    together = [
        (i, j)
        for i, j in combinations(range(len(cage.cells)), 2)
        if any(cage.cells[i] in unit and cage.cells[j] in unit for unit in units)
    ]
    every = product(*(choices[cell] for cell in cage.cells))
    return [v for v in every if is_met(cage, v) and all(v[i] != v[j] for i, j in together)]


def killer_solutions(clues, cages, units, limit=2):
    """Whatever its cages say of themselves, they add up and never repeat."""
    sums = [
        SimpleNamespace(cells=c.cells, operation="+", target=c.target, is_distinct=True)
        for c in cages
    ]
    return cage_solutions(clues, sums, units, limit)


def cage_solutions(clues, cages, units, limit=2):
    """Choose fillings so that each cage, and each number of each unit, is used just once."""
    caged = [cell for cage in cages for cell in cage.cells]
    assert len(set(caged)) == len(caged)
    loose = [cell for cell in range(len(clues)) if cell not in caged]
    numbers = range(1, isqrt(len(clues)) + 1)
    choices = [[clue] if clue else numbers for clue in clues]
    through = [[i for i, unit in enumerate(units) if cell in unit] for cell in range(len(clues))]
    ways = [(c.cells, values) for c in cages for values in fillings(c, choices, units)]
    ways += [((cell,), (number,)) for cell in loose for number in choices[cell]]
    uses = [
        {cells[0], *((i, n) for cell, n in zip(cells, values, strict=True) for i in through[cell])}
        for cells, values in ways
    ]
    items = [*(cage.cells[0] for cage in cages), *loose, *product(range(len(units)), numbers)]
    found = []

    def search(chosen, users):
        if not users:
            filled = sorted(pair for way in chosen for pair in zip(*ways[way], strict=True))
            found.append(tuple(value for _, value in filled))
        for way in min(users.values(), key=len, default=()):
            if len(found) < limit:
                rivals = set().union(*(users[item] for item in uses[way]))
                rest = {item: own - rivals for item, own in users.items() if item not in uses[way]}
                search([*chosen, way], rest)

    search([], {item: {way for way, own in enumerate(uses) if item in own} for item in items})
    return found
