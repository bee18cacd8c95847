"""Generated puzzles of the colour kinds."""

from game.kinds.registry import KINDS
from game.making.generator import Request
from game.model.pieces import Colours
from game.model.puzzle import Level
from tests.deals import made

_EVERY = [kind for kind in KINDS.values() if isinstance(kind.emblem_rules.pieces, Colours)]
CLUE_KINDS = [kind for kind in _EVERY if kind.solver.digger]  # whose clues are constraints
COLOUR_KINDS = [kind for kind in _EVERY if not kind.solver.digger]  # which have only units
OFFERS = [
    Request(kind.name, size, level)
    for kind in COLOUR_KINDS
    for size, levels in kind.offers.items()
    for level in levels
    if size not in (11, 13, 14, 15) or level < Level.HARD  # slow, and between sizes that are tried
]

# The brute force takes many seconds on most of the largest puzzles, and under one on these.
QUICK_SEEDS = {
    "latin-16-hard": 1,
    "latin-16-expert": 2,
    "sudoku-16-hard": 5,
    "sudoku-16-expert": 5,
}


def label(request):
    return f"{request.kind}-{request.size}-{request.level.key}"


def dealt(request, seed=None):
    """The ladder, rules, clues and solution."""
    seed = QUICK_SEEDS.get(label(request), 1) if seed is None else seed
    (kind, rules, clues), solution, _ = made(request._replace(depth=1), seed)
    return KINDS[kind].ladder, rules, clues, solution
