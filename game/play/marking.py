"""Marking a pupil's answers: which are wrong and why, and never what they should have been."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.making.open_tasks import keeping
from game.model.constraint import Constraint
from game.model.grid import Cell, Grid, blanks, with_values
from game.model.message import At, Message, name_cells, say
from game.model.notation import WHOLE
from game.model.puzzle import Deal
from game.model.rules import Rules
from game.model.units import Different, Unit
from game.play.game import Game


class Answers(Game):
    """What a pupil wrote. Any number may stand in it, and being right does not end it."""

    is_over = False

    def __init__(self, deal: Deal) -> None:
        rules = deal.puzzle.rules
        any_number = replace(rules, pieces=rules.pieces.as_written(rules.notation or WHOLE))
        super().__init__(deal._replace(puzzle=deal.puzzle._replace(rules=any_number)))

    @property
    def entries(self) -> Grid:
        """Without the clues."""
        pairs = zip(self.grid, self.clues, strict=True)
        return tuple(value if clue is None else None for value, clue in pairs)


class Fault(NamedTuple):
    why: tuple[Message, ...]
    units: tuple[Unit, ...] = ()
    constraints: tuple[Constraint, ...] = ()


def mark(deal: Deal, grid: Grid) -> dict[Cell, Fault]:
    """The wrong answers, in reading order. The halves of a spot are one answer."""
    rules, is_certain = deal.puzzle.rules, True
    answers = [(cell, v) for cell in blanks(deal.puzzle.clues) if (v := grid[cell]) is not None]
    if deal.is_open:  # any solution will do, so the one nearest to the answers is the key
        broken = rules.wrong_lines(grid)
        usable = [(cell, value) for cell, value in answers if rules.takes(cell, value)]
        usable.sort(key=lambda answer: sum(answer[0] in line.cells for line in broken))
        deal, is_certain = keeping(deal, usable)
    wrong = [cell for cell, value in answers if value != deal.solution[cell]]
    right = with_values(grid, [(cell, None) for cell in wrong])
    unfinishable = Fault((say("marking.why.stuck" if is_certain else "marking.why.doubtful"),))
    faults = {}
    for cell in wrong:
        alone = with_values(right, [(cell, grid[cell])])
        found = (*_breaches(deal, alone, cell), *_breaches(deal, grid, cell))
        fault = next(iter(found or _dead_ends(rules, alone, cell)), unfinishable)
        why = *fault.why, *_carried_over(deal, grid, cell, wrong)
        faults[cell % rules.size**2] = fault._replace(why=why)
    return dict(sorted(faults.items()))


def _breaches(deal: Deal, grid: Grid, cell: Cell) -> Iterator[Fault]:
    """The rules that the cell is seen to break, the plainest first."""
    rules, value = deal.puzzle.rules, grid[cell] or 0
    name = rules.pieces.name(value)
    if not rules.takes(cell, value):
        yield Fault((say("marking.why.not_listed", value=name),))
    goal = rules.constant(deal.solution) or 0
    for line in rules.adding:
        if cell in line.cells and not line.gaps(grid) and line.so_far(grid) != goal:
            made, wanted = map(rules.pieces.name, (line.so_far(grid), goal))
            why = say("marking.why.sum", line=line, made=made, goal=wanted)
            yield Fault((rules.pieces.worded(why),), (line,))
    for unit in rules.units_of[cell]:
        if isinstance(unit, Different) and cell in unit.clashes(grid):
            yield Fault((say("marking.why.repeated", value=name, unit=unit),), (unit,))
    if cell in rules.pieces.clashes(grid):
        joined, spot = rules.pieces.joined(grid), cell % rules.size**2
        twins = [at for at, each in enumerate(joined) if each == joined[spot] and at != spot]
        value_name, cells = rules.pieces.name(joined[spot] or 0), name_cells(twins, rules.size)
        yield Fault((say("marking.why.used", value=value_name, cells=cells),))
    for each in rules.constraints_of(cell):
        if each.is_broken(grid):
            yield Fault((say("marking.why.broken", rule=each.name(rules.size)),), (), (each,))


def _dead_ends(rules: Rules, grid: Grid, cell: Cell) -> Iterator[Fault]:
    """What it spoils for the cells that are still blank."""
    dead = rules.dead_lines(grid)
    for line in rules.units_of[cell]:
        if line in dead:
            yield Fault((say("marking.why.dead_line", line=line, goal=rules.written_sum),), (line,))
    for blank in blanks(grid) if rules.values else ():
        if not rules.candidates(grid, blank):
            yield Fault((say("marking.why.dead_cell", cell=At(blank, rules.size)),))


def _carried_over(deal: Deal, grid: Grid, cell: Cell, wrong: list[Cell]) -> list[Message]:
    """A pupil who builds on a slip keeps to a wrong unknown, or makes a wrong line add up."""
    rules = deal.puzzle.rules
    unknowns = {each.cell: each.unknown_in(grid) for each in rules.formulas if each.cell in wrong}
    if others := [c for c in unknowns if c != cell and unknowns[c] == unknowns.get(cell)]:
        cells, value = name_cells(others, rules.size), rules.pieces.name(unknowns[cell] or 0)
        return [say("marking.why.same_unknown", cells=cells, letter=rules.letter, value=value)]
    for line in rules.adding:
        adds_up = not line.gaps(grid) and line.so_far(grid) == rules.constant(deal.solution)
        others = [other for other in wrong if other in line.cells and other != cell]
        if cell in line.cells and adds_up and others:
            cells = name_cells(others, rules.size)
            return [say("marking.why.carried", line=line, cells=cells, count=len(others))]
    return []
