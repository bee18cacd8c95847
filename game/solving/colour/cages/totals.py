"""Totals: every unit adds up to the same, so the cages in some units tell what is left over.

What is left over is a passing + cage: the gaps that those cages do not cover, or else the cells
by which the cages that cover them all stick out.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from game.model.cages import Cage
from game.model.constraint import mask_of, values_in
from game.model.grid import Cell, WholePlacement
from game.model.message import Argument, name_cells, say
from game.model.regions import neighbours
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.model.units import Unit
from game.solving.colour.cages.rests import SEVERAL, Rest, rest_at, rest_of, rests, union
from game.solving.colour.cages.wording import listing, name_numbers, name_options, name_sets
from game.solving.colour.layout import Flags, Layout, State, set_bits
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.wording import Pages, name_units

Cells = int  # a bit for each
_MOST_LINES = 4
_MOST_LEFT = 3  # cells
_MOST_TERMS = 7  # in a sum that is written out


class _Span(NamedTuple):
    units: tuple[Unit, ...]
    cells: Cells

    @property
    def total(self) -> int:
        return len(self.units) * sum(range(len(self.units[0].cells) + 1))


class _Known(NamedTuple):
    """The gaps of a cage whose sum is settled. Its `Rest` keeps it, so it holds no way back."""

    cage: Cage
    gaps: tuple[Cell, ...]
    cells: Cells
    total: int


def find(short: ShortNeeds, most_cells: int, many: bool = False) -> Iterator[Elimination]:
    """The `cover` is the span's place, 1 if the cells lie outside, and a cell of each cage used."""
    layout, state, rules = short.layout, short.state, short.layout.rules.without_constraints
    known = [each for rest in rests(short) for each in rest.found(_known)]
    gaps, groups = _gaps(layout, state & layout.cell_needs), tuple([each.cells for each in known])
    for index, is_outside, covered, left in _nearly_covered(rules, gaps, groups, many):
        if left.bit_count() <= most_cells:
            used = [each for each in known if each.cells & covered]
            rest = _passing(layout, state, _spans(rules)[index], used, left)
            if rest.has_at_most(SEVERAL) and rest.narrowed != rest.masks:
                weighed = [each.gaps for each in used if each.cage.operation != "+"]
                base = tuple(dict.fromkeys(sum(weighed, rest.gaps)))
                cover = index, is_outside, *(each.gaps[0] for each in used)
                yield Elimination(base, cover, state, rest.lost(rest.narrowed), rest.move)


def implied(rules: Rules) -> tuple[Cage, ...]:
    """The passing cages of an empty killer sudoku, which spare its search many dead ends."""
    cages = (each for each in rules.constraints if isinstance(each, Cage) and each.is_distinct)
    sums = {_bits(cage.cells): cage.target for cage in cages}
    if not sums:
        return ()
    bare, every, found = rules.without_constraints, (1 << rules.cell_count) - 1, {}
    for index, _, covered, left in _nearly_covered(bare, every, tuple(sums), True):
        caged = sum(total for cells, total in sums.items() if cells & covered)
        found[left] = _left_over(rules, _spans(bare)[index], left, caged)
    return tuple(found.values())


@lru_cache(maxsize=8)
def _nearly_covered(
    rules: Rules, gaps: Cells, groups: tuple[Cells, ...], many: bool
) -> list[tuple[int, int, Cells, Cells]]:
    """A span's place, 1 if the groups stick out of it, what they cover, and the few cells left."""
    group_of = {cell: cells for cells in groups for cell in _cells(cells)}
    spans = _spans(rules) if many else _spans(rules)[: len(rules.units)]
    return [
        (index, is_outside, covered, left)
        for index, span in enumerate(spans)
        for is_outside, covered in enumerate(_covers(gaps & span.cells, group_of))
        if covered and 0 < (left := covered ^ gaps & span.cells).bit_count() <= _MOST_LEFT
    ]


def _covers(empty: Cells, group_of: dict[Cell, Cells]) -> tuple[Cells, Cells]:
    """The groups that lie within those gaps; and all that touch them, if they leave none out."""
    inside, touching, unseen = 0, 0, empty
    while unseen:
        cell = unseen.bit_length() - 1
        cells = group_of.get(cell, 0)
        unseen &= ~(cells or 1 << cell)
        touching |= cells
        if cells & empty == cells:
            inside |= cells
    return inside, 0 if empty & ~touching else touching


@lru_cache(maxsize=1)
def _gaps(layout: Layout, blanks: Flags) -> Cells:
    return _bits(layout.needs_in(blanks))


def _known(rest: Rest) -> Iterator[_Known]:
    if rest.cage.operation == "+":
        yield _Known(rest.cage, rest.gaps, _bits(rest.gaps), rest.part.target)
    elif rest.has_at_most(SEVERAL) and len(sums := set(map(sum, rest.fitting))) == 1:
        yield _Known(rest.cage, rest.gaps, _bits(rest.gaps), sums.pop())


def _passing(layout: Layout, state: State, span: _Span, used: list[_Known], left: Cells) -> Rest:
    held = sum(layout.values(layout.board(state), _cells(span.cells)))
    made = held + sum(each.total for each in used)
    return rest_of(layout, state, _left_over(layout.rules, span, left, made))


def _left_over(rules: Rules, span: _Span, left: Cells, made: int) -> Cage:
    cells, target = _cells(left), span.total - made
    units = rules.units_of[cells[0]]
    in_one_unit = any(set(cells) <= set(unit.cells) for unit in units)
    return Cage(cells, "+", target if left & span.cells else -target, rules.size, in_one_unit)


def _bits(cells: list[Cell] | tuple[Cell, ...]) -> Cells:
    return sum([1 << cell for cell in cells])


@lru_cache(maxsize=1024)
def _cells(cells: Cells) -> tuple[Cell, ...]:
    return tuple(set_bits(cells))


@lru_cache(maxsize=2)
def _spans(rules: Rules) -> list[_Span]:
    """Each unit; then lines that lie side by side, and two regions that touch. Fewest first."""
    groups = [(unit,) for unit in rules.units]
    runs: list[tuple[Unit, ...]] = []
    for shape in "row", "column":
        lines = tuple(unit for unit in rules.units if unit.shape == shape)
        for count in range(2, min(_MOST_LINES + 1, rules.size)):
            runs += [lines[first : first + count] for first in range(rules.size - count + 1)]
    beside = neighbours(rules.size)
    for first, second in combinations(rules.region_units, 2):
        if any(other in second.cells for cell in first.cells for other in beside[cell]):
            runs.append((first, second))
    every = groups + sorted(runs, key=len)
    return [_Span(units, _bits([cell for unit in units for cell in unit.cells])) for units in every]


def explain(scene: Scene, found: Elimination) -> Pages:
    layout, (index, is_outside, *firsts) = scene.layout, found.cover
    span = _spans(layout.rules.without_constraints)[index]
    used = [each for cell in firsts for each in rest_at(scene, cell).found(_known)]
    covered = union(each.cells for each in used)
    empty = _bits([cell for cell in _cells(span.cells) if scene.grid[cell] is None])
    rest = _passing(layout, scene.state, span, used, covered ^ empty)
    units, cells = name_units(span.units), name_cells(rest.gaps, layout.size)
    count, cages = len(span.units), tuple(each.cage for each in used)
    marks = Marks(span.units, constraints=cages, targets=rest.gaps)
    pages = [page for each in used for page in _its_sum(scene, each, span.units)]
    filled = [value for cell in _cells(span.cells) if (value := scene.grid[cell])]
    caged, target = sum(each.total for each in used), rest.cage.target
    makes = say("cages.totals.makes", units=units, count=count, total=span.total)
    needs = span.total - sum(filled)
    if filled:
        wanted = f"{span.total} − {sum(filled)} = {needs}"
        text = makes, say("cages.totals.filled", total=sum(filled), working=wanted)
        pages.append(Page(text, Marks(span.units, witnesses=_cells(span.cells ^ empty))))
    terms = " + ".join(str(each.total) for each in used)
    working = f"{terms} = {caged}" if 1 < len(used) <= _MOST_TERMS else str(caged)
    words: dict[str, Argument] = {"cells": cells, "count": len(rest.gaps)}
    if is_outside:
        key = "cages.totals.covering"
        so = say("cages.totals.outside", working=f"{caged} − {needs} = {target}", **words)
    else:
        key = "cages.totals.within"
        so = say("cages.totals.inside", working=f"{needs} − {caged} = {target}", **words)
    if any(each.gaps != each.cage.cells for each in used):  # or it would belie their corners
        key = "cages.totals.covering_gaps" if is_outside else "cages.totals.within_gaps"
    claim = say(key, working=working, count=len(used))
    pages.append(Page((claim, so) if filled else (makes, claim, so), marks))
    if not found.fills:
        pages += _narrowing(scene, found, rest, marks)
    look = Page((say("cages.totals.look", units=units, count=count),), Marks(span.units))
    return look, *pages


def _its_sum(scene: Scene, known: _Known, units: tuple[Unit, ...]) -> Iterator[Page]:
    """Where that is not written in its corner."""
    rest = rest_at(scene, known.gaps[0])
    marks = Marks(units, constraints=(rest.cage,))
    cells = name_cells(rest.gaps, rest.cage.size)
    words: dict[str, Argument] = {"cage": rest.name, "cells": cells, "total": known.total}
    if rest.cage.operation != "+":
        claim = say("cages.totals.sets", sets=name_sets(rest, rest.fitting, "or"), **words)
        yield Page((claim,), scene.showing(rest.gaps, marks))
    elif rest.held:
        yield Page((say("cages.totals.rest", count=len(rest.gaps), **words),), marks)


def _narrowing(scene: Scene, found: Elimination, rest: Rest, marks: Marks) -> list[Page]:
    (page,) = listing(scene, rest, is_named=True)
    shown = page.marks._replace(units=marks.units, constraints=(), targets=rest.gaps)
    kept = scene.placements(rest.bits(rest.narrowed))
    ending = scene.striking(found, shown._replace(options=kept))
    misfits = [(cell, n) for cell, n in scene.struck(found) if n in values_in(rest.usable)]
    if len(rest.gaps) == 2:
        last = _without_partners(scene, rest, misfits, ending)
    elif misfits and len(rest.gaps) > 2:
        choices = name_options(misfits, rest.cage.size)
        last = Page((say("cages.totals.misfits", choices=choices),), ending)
    else:
        last = Page((say("cages.totals.no_others"),), ending)
    return [page._replace(marks=shown), last]


def _without_partners(
    scene: Scene, rest: Rest, misfits: list[WholePlacement], marks: Marks
) -> Page:
    """Of two gaps: each misfit needs a number that the other cannot take."""
    so = [say("cages.totals.no_others")]
    for cell, other in permutations(rest.gaps):
        if own := [(at, n) for at, n in misfits if at == cell]:
            needed, at = [rest.cage.target - n for _, n in own], scene.at(other)
            choice, numbers = name_options(own, rest.cage.size), name_numbers(mask_of(needed), "or")
            so.append(say("cages.totals.partner", choice=choice, other=at, needed=numbers))
            holders = tuple(clash[1] for n in needed if (clash := scene.clash(other, n)))
            marks = marks._replace(witnesses=marks.witnesses + holders)
    return Page(tuple(so), marks)
