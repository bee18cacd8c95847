"""The words and marks of each step in an Euler square, and of what is wrong with an entry."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model.grid import Cell, WholePlacement, blanks, with_values
from game.model.message import Argument, At, Message, Series, name_cells, say
from game.model.pieces import NUMBER
from game.model.step import Marks, Page
from game.model.units import Unit
from game.solving.pairs.position import PairPosition
from game.solving.wording import Pages, name_units


class Filling(NamedTuple):
    """What a technique places, and the line that it looked at, if it was one."""

    place: tuple[WholePlacement, ...]
    unit: Unit | None = None


def last_gap(position: PairPosition, found: Filling) -> Pages:
    ((cell, value),), unit = found
    assert unit
    half, at = _half(value), _at(position, cell)
    why = say("pairs.last_cell.why", unit=unit, half=half, value=_the(position, value), cell=at)
    return (
        Page((say("pairs.last_cell.look", unit=unit, half=half),), Marks(units=(unit,))),
        Page((why,), Marks(units=(unit,), targets=(cell,), tray=(value,))),
    )


def only_value(position: PairPosition, found: Filling) -> Pages:
    """By the cell's lines, and then by the pairs that are used."""
    ((cell, value),), _ = found
    half, at = _half(value), _at(position, cell)
    seen: dict[Unit, dict[int, Cell]] = {}
    twins: dict[int, Cell] = {}
    for other in position.layers[cell >= position.area]:
        if holder := position.holder(cell, other):
            seen.setdefault(holder[0], {})[other] = holder[1]
        elif (twin := position.twin(cell, other)) is not None:
            twins[other] = twin
    lines = [
        say("pairs.has", unit=unit, values=_all(position, values)) for unit, values in seen.items()
    ]
    holders = tuple(holder for values in seen.values() for holder in values.values())
    marks = Marks(tuple(seen), targets=(cell,), witnesses=holders)
    left = say("pairs.only_half.left", cell=at, value=_the(position, value))
    if not twins:
        look = say("pairs.only_half.look", cell=at, half=half)
        return (
            Page((look,), Marks(position.rules.units_of[cell], targets=(cell,))),
            Page((*lines, left), marks._replace(tray=(value,))),
        )
    mate = position.grid[position.mate(cell)] or 0
    look = say("pairs.pair_used.look", cell=at, mate=_the(position, mate), half=half)
    values, cells = _all(position, twins), name_cells(twins.values(), position.rules.size)
    used = say(
        "pairs.pair_used.used", mate=_the(position, mate), cell=at, values=values, cells=cells
    )
    pages = [Page((look,), Marks(targets=(cell,), tray=(mate,)))]
    if seen:
        open_to = _all(position, sorted([value, *twins]), "or")
        pages.append(Page((*lines, say("pairs.pair_used.leaves", cell=at, values=open_to)), marks))
    pairs = tuple(mate + other for other in twins)
    last = Marks(targets=(cell,), witnesses=tuple(twins.values()), tray=pairs)
    return *pages, Page((used, left), last)


def only_place(position: PairPosition, found: Filling) -> Pages:
    ((cell, value),), unit = found
    assert unit
    name, crossed = _the(position, value), [c for c in unit.gaps(position.grid) if c != cell]
    why, witnesses = _kept_out(position, [(other, value) for other in crossed])
    needs = say("pairs.place_in_line.needs", unit=unit, value=name)
    look = Marks(units=(unit,), tray=(value,))
    marks = look._replace(targets=(cell,), witnesses=witnesses, crossed=tuple(crossed))
    return (
        Page((say("pairs.place_in_line.look", unit=unit, value=name),), look),
        Page((needs, *why, say("pairs.left", cell=_at(position, cell))), marks),
    )


def only_place_for_pair(position: PairPosition, found: Filling) -> Pages:
    """First where one half is or could be, and then what keeps the other out of those cells."""
    grid, halves = position.grid, position.rules.halves(found.place[0][0])
    colour, number = (with_values(grid, found.place)[half] or 0 for half in halves)

    def open_to(first: int, second: int) -> list[Cell]:
        cells = position.cells(position.held[first] | position.fits[first], second)
        return [cell for cell in cells if grid[cell] in (None, second)]

    first, second = min((colour, number), (number, colour), key=lambda pair: len(open_to(*pair)))
    free, pair = open_to(first, second), position.rules.pieces.name(colour + number)
    could = say(
        "pairs.place_for_pair.could",
        pair=pair,
        first=_the(position, first),
        half=_half(second),
        second=_the(position, second),
        cells=name_cells(free, position.rules.size, "or"),
    )
    look = Page((say("pairs.place_for_pair.look", pair=pair),), Marks(tray=(colour + number,)))
    last = look.marks._replace(targets=tuple(half for half, _ in found.place))
    if not (others := tuple(cell for cell in free if cell not in halves)):
        return look, Page((could,), last)
    why, witnesses = _kept_out(position, [(other, second) for other in others])
    then = say("pairs.place_for_pair.then", value=_the(position, second))
    left = say("pairs.left", cell=_at(position, halves[0]))
    return (
        look,
        Page((could,), look.marks._replace(witnesses=tuple(free))),
        Page((then, *why, left), last._replace(witnesses=witnesses, crossed=others)),
    )


def refute(position: PairPosition, cell: Cell, value: int) -> Pages:
    """A rule that the value breaks at once, or something that it leaves with nowhere to go."""
    at, name = _at(position, cell), _the(position, value)
    trial = Marks(trials=((cell, value),))
    if not position.has(position.fits[value], cell):
        why, witnesses = _kept_out(position, [(cell, value)])
        return (Page(tuple(why), trial._replace(targets=(cell,), witnesses=witnesses)),)
    dead_end = _dead_end(PairPosition(position.rules, with_values(position.grid, [(cell, value)])))
    if dead_end is None:
        return ()
    suppose = say("pairs.refute.suppose", cell=at, value=name)
    claims = (suppose, dead_end[0], say("pairs.refute.so", cell=at, value=name))
    return (Page(claims, dead_end[1]._replace(trials=trial.trials)),)


def _dead_end(position: PairPosition) -> tuple[Message, Marks] | None:
    rules = position.rules
    for cell in blanks(position.grid):
        values = position.layers[cell >= position.area]
        if not any(position.has(position.fits[value], cell) for value in values):
            claim = say("pairs.refute.no_half", half=_half(values[0]), cell=_at(position, cell))
            return claim, Marks(rules.units_of[cell], crossed=(cell,))
    for unit, value, spots in position.lacking():
        if not spots:
            claim = say("pairs.refute.no_place", unit=unit, value=_the(position, value))
            return claim, Marks(broken=(unit,), tray=(value,))
    for pair, spots in position.unused_pairs():
        if not spots:
            claim = say("pairs.refute.no_pair", pair=rules.pieces.name(sum(pair)))
            return claim, Marks(tray=(sum(pair),))
    return None


def _kept_out(
    position: PairPosition, trials: list[WholePlacement]
) -> tuple[list[Message], tuple[Cell, ...]]:
    """Why one value fits none of some blanks, and the cells that show it."""
    holders: dict[Cell, tuple[Unit, Cell]] = {}
    twins: dict[Cell, Cell] = {}
    for cell, value in trials:
        if holder := position.holder(cell, value):
            holders[cell] = holder
        else:
            twins[cell] = position.twin(cell, value) or 0
    size, why = position.rules.size, []
    if holders:
        lines = list(dict.fromkeys(unit for unit, _ in holders.values()))
        words = {"value": _the(position, trials[0][1]), "cells": name_cells(holders, size, "nor")}
        why.append(say("pairs.out.by_lines", units=name_units(lines), count=len(lines), **words))
    if twins:
        cells, used = name_cells(twins, size, "or"), name_cells(twins.values(), size)
        why.append(say("pairs.out.by_pairs", cells=cells, used=used, count=len(twins)))
    return why, (*(holder for _, holder in holders.values()), *twins.values())


def _half(value: int) -> Message:
    return say("pairs.number" if value >= NUMBER else "pairs.colour")


def _the(position: PairPosition, value: int) -> Argument:
    """With its article, in a language that wants one."""
    return say("colour.piece", colour=position.rules.pieces.name(value))


def _all(position: PairPosition, values: Iterable[int], joint: str = "and") -> Series:
    return Series(tuple(_the(position, value) for value in values), joint)


def _at(position: PairPosition, cell: Cell) -> At:
    return At(cell, position.rules.size)
