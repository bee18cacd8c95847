"""Jigsaw: the colour square cut into regions of any shape, each of which holds every colour.

Its regions start as blocks, and neighbours trade cells for as long as both stay in one piece.
"""

from math import isqrt
from random import Random

from game.kinds.fields.units import DIAGONALS, REGIONS
from game.kinds.kind import Kind, Solver, Variety
from game.model.budget import Budget
from game.model.chance import pick, shuffled
from game.model.grid import Cell, Square, with_values
from game.model.message import UserError
from game.model.pieces import Colours
from game.model.puzzle import Level
from game.model.regions import (
    ROOM_FOR_OUTLINES,
    Regions,
    cut_off,
    faults,
    neighbours,
    numbered,
    units_from,
)
from game.model.rules import Rules
from game.model.units import all_different, diagonals, rows_and_columns
from game.solving.search import Verdict, solve

_TRADES_A_CELL = 25
_KEEPS_A_RAGGED_TRADE = 0.6  # the chance, for each side by which it lengthens the borders
_NODES_TO_FILL = 400  # some regions fit no square, and that can take long to prove

# What the editor and the pictures start from. A puzzle always states its own.
_EXAMPLES = {
    5: "AAABB AACCB DDCCB DDCEB DEEEE",
    6: "AAABCC ADABBC ADDBBC DDDBEC FFFEEC FFFEEE",
    7: "AAABBBC DDABBCC DDAABCC DEEABFC DEEEEFC DEGGFFF GGGGGFF",
    8: "AAAABBBC AAABBCCC ADDDBBCC DDDDEBCC FDEEEGGG FFEEGGGG FFFEEHHG FFHHHHHH",
    9: "AAABBBCCC AAABBBDCC AAABEEDCC FFBBEEDCC FFFFEGDDD FFHFEGGDD HHHEEEGGD HHIIGGGGI HHHIIIIII",
}


def _rules(size: int, regions: Regions | None, has_diagonals: bool | None = None) -> Rules:
    labels = regions or numbered(_EXAMPLES.get(size, "").replace(" ", "")) or _blocks(size)
    if fault := next(faults(labels), None):
        raise UserError(fault[0])
    units = all_different(rows_and_columns(size) + units_from(labels))
    if has_diagonals:
        units += all_different(diagonals(size))
    return Rules(size, Colours(size), units, insets=ROOM_FOR_OUTLINES)


def _blocks(size: int) -> Regions:
    """So many cells at a time, along bands of rows that run to the right and back again."""

    def place(cell: Cell) -> tuple[int, int]:
        band = cell // size // isqrt(size)
        return band, cell % size * (-1) ** band

    order = sorted(range(size**2), key=place)
    return numbered([order.index(cell) // size for cell in range(size**2)])


def _easy_clues(size: int) -> int:
    """Half the cells, a little more than a sudoku, whose boxes are easier to scan."""
    return size * size // 2


def _sample(usual: Rules, _: Variety, rng: Random, budget: Budget) -> tuple[Rules, Square]:
    while True:
        budget.spend()
        rules = _rules(usual.size, _grown(usual.size, rng))
        is_dull = len({unit.cells for unit in rules.units}) < len(rules.units)  # a region is a line
        if not is_dull and (
            square := filled(rules, shuffled(map(int, rules.values), rng)).solution
        ):
            return rules, square


def filled(rules: Rules, first_row: list[int], nodes: int = _NODES_TO_FILL) -> Verdict:
    """Renaming the colours turns any first row into any other, so one will do."""
    grid = with_values((None,) * rules.size**2, enumerate(first_row))
    return solve(rules, grid, Budget(nodes=nodes))


def _grown(size: int, rng: Random) -> Regions:
    region_of, beside = list(_blocks(size)), neighbours(size)
    members = {unit.position + 1: set(unit.cells) for unit in units_from(region_of)}

    def touching(cell: Cell, cells: set[Cell]) -> int:
        return len(cells.intersection(beside[cell]))

    for _ in range(_TRADES_A_CELL * size**2):
        given = pick(range(size**2), rng)
        one, other = region_of[given], region_of[pick(beside[given], rng)]
        if one == other:
            continue
        kept = members[one] - {given}
        taken = pick([c for c in sorted(members[other]) if touching(c, members[one])], rng)
        left = members[other] - {taken}
        lost = touching(given, kept) + touching(taken, left)
        gained = touching(taken, kept) + touching(given, left)
        after = kept | {taken}, left | {given}
        is_wanted = rng.random() < _KEEPS_A_RAGGED_TRADE ** (lost - gained)
        if is_wanted and not any(cut_off(cells, size) for cells in after):
            members[one], members[other] = after
            region_of[given], region_of[taken] = other, one
    return tuple(region_of)


def _solver() -> Solver:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.rungs import JIGSAW_RUNGS

    return Solver(ColourLadder(JIGSAW_RUNGS, _easy_clues))


JIGSAW = Kind(
    name="jigsaw",
    code=4,
    family="colours",
    offers=dict.fromkeys(range(5, 10), tuple(Level)),
    default_size=7,
    daily_sizes={Level.EASY: 6, Level.MEDIUM: 7, Level.HARD: 7, Level.EXPERT: 7},
    emblem=(1, 2, 3, 4, 5, 4, 5, 1, 3, 2, 3, 4, 2, 5, 1, 5, 1, 4, 2, 3, 2, 3, 5, 1, 4),
    make_rules=_rules,
    fields=(REGIONS, DIAGONALS),
    sample=_sample,
    load_solver=_solver,
    depths={Level.HARD: {6: 2, 7: 3}, Level.EXPERT: {7: 2}},
)
