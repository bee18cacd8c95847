"""A plain checker and solver that shares nothing with the game. Grids are flat lists."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt

from tests import brute_force_cages, brute_force_signs, brute_force_towers
from tests.brute_force_euler import euler_solutions


@cache
def lines(size, box=None, diagonals=False, wrapped=False, regions=()):
    found = [[r * size + c for c in range(size)] for r in range(size)]
    found += [[r * size + c for r in range(size)] for c in range(size)]
    if box:
        height, width = box
        groups = {}
        for cell in range(size * size):
            groups.setdefault((cell // size // height, cell % size // width), []).append(cell)
        found += groups.values()
    found += [[c for c, own in enumerate(regions) if own == name] for name in set(regions)]
    if diagonals:
        found.append([r * size + r for r in range(size)])
        found.append([r * size + size - 1 - r for r in range(size)])
    for way, rest in product((1, -1), range(size) if wrapped else ()):
        found.append([c for c in range(size * size) if (c // size + way * c) % size == rest])
    return tuple(map(tuple, found))


def is_latin(square, box=None):
    size = isqrt(len(square))
    colours = list(range(1, size + 1))
    return all(sorted(square[cell] for cell in line) == colours for line in lines(size, box))


def is_magic(square, numbers):
    sums = {sum(square[c] for c in line) for line in lines(isqrt(len(square)), diagonals=True)}
    return len(sums) == 1 and sorted(square) == sorted(numbers)


def latin_solutions(clues, box=None, limit=2, regions=(), diagonals=False):
    """Branch on the cell, or the colour in a line, that has the fewest choices."""
    size = isqrt(len(clues))
    units = lines(size, box, diagonals, regions=tuple(regions))
    peers = [{p for u in units if cell in u for p in u} - {cell} for cell in range(len(clues))]
    if any(v is not None and v == clues[p] for cell, v in enumerate(clues) for p in peers[cell]):
        return []
    grid, found, colours = list(clues), [], set(range(1, size + 1))

    def choices(free):
        yield from ([(cell, v) for v in values] for cell, values in free.items())
        for unit in units:
            places = {v: [] for v in colours - {grid[cell] for cell in unit}}
            for cell in unit:
                for v in free.get(cell, ()):
                    places[v].append((cell, v))
            yield from places.values()

    def fewest(free):
        best = None
        for each in choices(free):
            if best is None or len(each) < len(best):
                best = each
                if len(best) <= 1:
                    break
        return best

    def search(free):
        if not free:
            found.append(tuple(grid))
            return
        for cell, value in fewest(free):
            if len(found) < limit:
                grid[cell] = value
                rest = free | {p: free[p] - {value} for p in peers[cell] & free.keys()}
                del rest[cell]
                search(rest)
                grid[cell] = None

    blanks = [cell for cell, value in enumerate(grid) if value is None]
    search({cell: colours - {grid[p] for p in peers[cell]} for cell in blanks})
    return found


def is_jigsaw(regions):
    """Whether there are n regions, each of n cells that hang together by their sides."""
    size = isqrt(len(regions))
    for name in set(regions):
        cells = {divmod(cell, size) for cell, own in enumerate(regions) if own == name}
        joined = {min(cells)}
        for _ in cells:
            joined |= {(r, c) for r, c in cells for y, x in joined if abs(r - y) + abs(c - x) == 1}
        if len(cells) != size or joined != cells:
            return False
    return True


def jigsaw_solutions(clues, regions, limit=2, diagonals=False):
    assert is_jigsaw(regions)
    return latin_solutions(clues, None, limit, regions, diagonals)


def magic_solutions(clues, numbers, limit=2, wrapped=False):
    """Fill the fullest line first, giving up where a line's sum is out of reach."""
    size = isqrt(len(clues))
    units = lines(size, diagonals=not wrapped, wrapped=wrapped)
    grid, found = list(clues), []
    left = Counter(numbers)
    left.subtract(value for value in clues if value is not None)
    if min(left.values()) < 0:
        return []

    def search():
        pool, open_lines = sorted(left.elements()), []
        for unit in units:
            gaps = [cell for cell in unit if grid[cell] is None]
            need = sum(numbers) / size - sum(grid[cell] or 0 for cell in unit)
            if not sum(pool[: len(gaps)]) <= need <= sum(pool[len(pool) - len(gaps) :]):
                return
            if gaps:
                open_lines.append((len(gaps), gaps[0], need))
        if not open_lines:
            found.append(tuple(grid))
            return
        count, cell, need = min(open_lines)
        for value in sorted(set(pool)):
            fits = count > 2 or (value == need if count == 1 else left[need - value] > 0)
            if fits and len(found) < limit:
                grid[cell] = value
                left[value] -= 1
                search()
                left[value] += 1
                grid[cell] = None

    search()
    return found


def missing_solutions(clues, total=None, limit=2):
    """By Gauss-Jordan on a dense matrix. Of endlessly many it gives `limit`."""
    solution, free = eliminate(clues, total)
    if solution is None:
        return []
    return [eliminate(clues, total, guess)[0] for guess in range(limit if free else 1)]


def eliminate(clues, total=None, guess=0):
    """A solution or None, and how many values are free. Those are all set to `guess`."""
    gaps = [cell for cell, clue in enumerate(clues) if clue is None]
    rows = [
        [*(int(gap in line) for gap in gaps), -1, -sum(clues[cell] or 0 for cell in line)]
        for line in lines(isqrt(len(clues)), diagonals=True)
    ]
    if total is not None:
        rows.append([0] * len(gaps) + [1, total])
    pivots = {}
    for column in range(len(gaps) + 1):
        if pivot := next((row for row in rows if row[column]), None):
            rows.remove(pivot)
            for row in (*rows, *pivots.values()):
                if factor := row[column]:  # with no division, since fractions are slow
                    pairs = zip(row, pivot, strict=True)
                    row[:] = [a * pivot[column] - factor * b for a, b in pairs]
            pivots[column] = pivot
    free = [column for column in range(len(gaps) + 1) if column not in pivots]
    if any(row[-1] for row in rows):
        return None, 0
    found = {
        column: Fraction(row[-1] - guess * sum(row[each] for each in free), row[column])
        for column, row in pivots.items()
    }
    values = {gap: found.get(column, guess) for column, gap in enumerate(gaps)}
    return tuple(values.get(cell, clue) for cell, clue in enumerate(clues)), len(free)


# A kind that is missing here fails its tests, rather than pass by the rules of another.
_SOLVERS = {
    "latin": lambda rules, clues, limit: latin_solutions(clues, None, limit),
    "sudoku": lambda rules, clues, limit: latin_solutions(clues, rules.box, limit),
    "jigsaw": lambda rules, clues, limit: jigsaw_solutions(
        clues, rules.regions, limit, rules.diagonals
    ),
    "diagonal": lambda rules, clues, limit: latin_solutions(clues, rules.box, limit, (), True),
    "magic": lambda rules, clues, limit: magic_solutions(clues, rules.numbers, limit),
    "devil": lambda rules, clues, limit: magic_solutions(clues, rules.numbers, limit, True),
    "euler": lambda rules, clues, limit: euler_solutions(clues, limit),
    "missing": lambda rules, clues, limit: missing_solutions(clues, rules.sum, limit),
    "cages": lambda rules, clues, limit: brute_force_cages.cage_solutions(
        clues, rules.constraints, lines(rules.size), limit
    ),
    "killer": lambda rules, clues, limit: brute_force_cages.killer_solutions(
        clues, rules.constraints, lines(rules.size, rules.box, rules.diagonals), limit
    ),
    "signs": lambda rules, clues, limit: brute_force_signs.sign_solutions(
        clues, [sign.cells for sign in rules.constraints], lines(rules.size), limit
    ),
    "towers": lambda rules, clues, limit: brute_force_towers.tower_solutions(
        clues, rules.constraints, limit
    ),
}
_CONSTRAINTS = {
    "Cage": brute_force_cages.is_met,
    "Sign": brute_force_signs.is_met,
    "View": brute_force_towers.is_met,
}


def meets(constraint, values):
    """Reads only what it is made of, never its methods."""
    return _CONSTRAINTS[type(constraint).__name__](constraint, values)


def solutions(kind, rules, clues, limit=2):
    """Reads only the fields of the game's rules, never their units."""
    return _SOLVERS[kind](rules, clues, limit)
