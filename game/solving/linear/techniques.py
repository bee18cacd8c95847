"""What a person can see in a square with missing numbers: its sum, and then a cell at a time."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import NamedTuple

from game.model.grid import Cell, Grid, Value, blanks
from game.model.puzzle import Level
from game.model.rules import Rules
from game.model.step import Technique
from game.model.units import Adding
from game.solving.linear.equations import Combination
from game.solving.linear.products import system_of
from game.solving.sums.position import CENTRE, FOURS

OPPOSITES = ((1, 7), (3, 5), (0, 8), (2, 6))
FAR_EDGES = {0: (5, 7), 2: (3, 7), 6: (1, 5), 8: (1, 3)}
_FEW_LINES = 3

FULL_LINE = Technique("missing", "full_line", Level.EASY)
LAST_GAP = Technique("missing", "last_cell", Level.EASY)
THE_CENTRE = Technique("missing", "centre", Level.MEDIUM)
CROSSING = Technique("missing", "crossing_lines", Level.MEDIUM)
FOUR_CELLS = Technique("missing", "four_cells", Level.MEDIUM)
CORNER = Technique("missing", "corner", Level.HARD)
FEW_LINES = Technique("missing", "few_lines", Level.HARD)
MANY_LINES = Technique("missing", "many_lines", Level.EXPERT)
TECHNIQUES = LAST_GAP, FULL_LINE, THE_CENTRE, CROSSING, FOUR_CELLS, CORNER, FEW_LINES, MANY_LINES


class Deduction(NamedTuple):
    """`value` belongs in `cell`, or with no cell it is the line sum. The rest is the evidence."""

    technique: Technique
    cell: Cell | None
    value: Value
    uses_sum: bool = False
    cells: tuple[Cell, ...] = ()  # a group of four; or one cell, and two that it is midway between
    units: tuple[Adding, ...] = ()
    combination: Combination = Combination((), ())


def sum_in_sight(rules: Rules, grid: Grid, level: Level) -> Deduction | None:
    """The simplest way to a sum that is not told."""
    if rules.sum is not None:
        return None
    for unit in rules.adding:
        if not unit.gaps(grid):
            return Deduction(FULL_LINE, None, unit.so_far(grid), units=(unit,))
    if level < Level.MEDIUM:
        return None
    if rules.size == 3 and (centre := grid[CENTRE]) is not None:
        return Deduction(THE_CENTRE, None, rules.arithmetic.total([centre] * 3))
    if rules.size == 4 and (full := [cells for cells in FOURS if not _gaps(cells, grid)]):
        return Deduction(FOUR_CELLS, None, _total(rules, full[0], grid), cells=full[0])
    return None


def cells_in_sight(rules: Rules, grid: Grid, level: Level) -> list[Deduction]:
    """All that the simplest technique with anything to say finds, up to a level."""
    found = sum_in_sight(rules, grid, level)
    line_sum = found.value if found else rules.sum
    for least, find in _FINDERS:
        if least <= level:
            every = find(rules, grid, line_sum)
            if usable := [each for each in every if (each.technique.level or 0) <= level]:
                return usable
    return []


def _last_gaps(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    for unit in rules.adding:
        if line_sum is not None and len(gaps := unit.gaps(grid)) == 1:
            value = rules.arithmetic.rest(line_sum, unit.so_far(grid))
            yield Deduction(LAST_GAP, gaps[0], value, uses_sum=True, units=(unit,))


def _centre(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    if rules.size != 3 or grid[CENTRE] is not None:
        return
    if line_sum is None:
        for ends in OPPOSITES:
            yield from _midway(rules, THE_CENTRE, (CENTRE, *ends), grid)
    elif (value := rules.arithmetic.share(line_sum, 3)) is not None:
        yield Deduction(THE_CENTRE, CENTRE, value, uses_sum=True)


def _crossings(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    """One line's only gap is one of another's two."""
    gaps = {unit: unit.gaps(grid) for unit in rules.adding}
    for fuller, other in permutations([unit for unit in gaps if 0 < len(gaps[unit]) < 3], 2):
        if len(gaps[fuller]) == 1 and len(gaps[other]) == 2 and gaps[fuller][0] in gaps[other]:
            (cell,) = set(gaps[other]) - set(gaps[fuller])
            value = rules.arithmetic.rest(fuller.so_far(grid), other.so_far(grid))
            yield Deduction(CROSSING, cell, value, cells=(gaps[fuller][0],), units=(fuller, other))


def _fours(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    if rules.size != 4 or line_sum is None:
        return
    for cells in FOURS:
        if len(gaps := _gaps(cells, grid)) == 1:
            value = rules.arithmetic.rest(line_sum, _total(rules, cells, grid))
            yield Deduction(FOUR_CELLS, gaps[0], value, uses_sum=True, cells=cells)


def _corners(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    if rules.size == 3:
        for corner, edges in FAR_EDGES.items():
            yield from _midway(rules, CORNER, (corner, *edges), grid)


def _combinations(rules: Rules, grid: Grid, line_sum: Value | None) -> Iterator[Deduction]:
    system = system_of(rules.without_constraints, grid, line_sum)
    for cell, lines in system.fewest_lines(blanks(grid)).items():
        technique = FEW_LINES if len(lines.units) <= _FEW_LINES else MANY_LINES
        value = system.value_of(cell) or 0
        yield Deduction(technique, cell, value, uses_sum=line_sum is not None, combination=lines)


def _midway(
    rules: Rules, technique: Technique, cells: tuple[Cell, ...], grid: Grid
) -> Iterator[Deduction]:
    """Two of the first cell make as much as the other two."""
    if len(gaps := _gaps(cells, grid)) == 1:
        by, middle, known = rules.arithmetic, grid[cells[0]], _total(rules, cells[1:], grid)
        value = by.share(known, 2) if middle is None else by.rest(by.total([middle] * 2), known)
        if value is not None:
            yield Deduction(technique, gaps[0], value, cells=cells)


def _gaps(cells: tuple[Cell, ...], grid: Grid) -> list[Cell]:
    return [cell for cell in cells if grid[cell] is None]


def _total(rules: Rules, cells: tuple[Cell, ...], grid: Grid) -> Value:
    return rules.arithmetic.total(value for cell in cells if (value := grid[cell]) is not None)


_FINDERS: tuple[tuple[Level, Callable[[Rules, Grid, Value | None], Iterator[Deduction]]], ...] = (
    (Level.EASY, _last_gaps),
    (Level.MEDIUM, _centre),
    (Level.MEDIUM, _crossings),
    (Level.MEDIUM, _fours),
    (Level.HARD, _corners),
    (Level.HARD, _combinations),
)
