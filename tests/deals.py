from functools import cache

from game.kinds.kind import Variety
from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.puzzle import LEVELS

# The kinds that have a tray of pieces, and so have notes.
LISTED = [name for name, kind in KINDS.items() if kind.rules(kind.default_size).values]
ONE_LAYER = [
    name for name in LISTED if KINDS[name].rules(KINDS[name].default_size).pieces.layers == 1
]


def deal(kind, size, level, seed=1, numbers=None, **variety):
    """At the nearest size and level that the kind offers."""
    size = KINDS[kind].nearest_size(size)
    level = KINDS[kind].nearest_level(size, LEVELS[level])
    return made(Request(kind, size, level, numbers, Variety(**variety), depth=1), seed)


# Each puzzle is made once for all the tests.
made = cache(generate)


def keys_for(rules, value):
    """What a player types."""
    return rules.pieces.write(value) if rules.pieces.layers > 1 else str(value)


def flat(rows):
    """The game's grid, from rows of JSON."""
    cells = [cell for row in rows for cell in row]
    if isinstance(cells[0], list):
        return (*(colour for colour, _ in cells), *(number and 100 * number for _, number in cells))
    return tuple(cells)
