"""What a cage and a unit that it lies along say of each other."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import product
from operator import and_

from game.model.constraint import mask_of, values_in
from game.model.grid import Cell
from game.model.message import At, name_cells, say
from game.model.step import Marks, Page
from game.model.tuples import Values
from game.model.units import Unit
from game.solving.colour.cages.rests import FEW, SEVERAL, Rest, rest_at, rests
from game.solving.colour.cages.wording import (
    listing,
    marks_of,
    name_numbers,
    name_sets,
    numbers_struck,
    options_of,
    tell_misfits,
)
from game.solving.colour.layout import Layout, Need
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import cells_of
from game.solving.wording import Pages, name_units


@lru_cache(maxsize=1024)
def _along(layout: Layout, gaps: tuple[Cell, ...]) -> list[tuple[Need, Unit]]:
    """The units that have two or more of them, each after its first need."""
    through = [unit for cell in gaps for unit in layout.rules.units_of[cell]]
    return [
        (layout.need(unit, 1), unit)
        for index, unit in enumerate(through)
        if sum(other is unit for other in through[index:]) == 2
    ]


def _places(rest: Rest, number: int) -> list[Cell]:
    return [c for c, mask in zip(rest.gaps, rest.masks, strict=True) if mask >> number - 1 & 1]


def one_set(rest: Rest) -> Iterator[Elimination]:
    if rest.has_at_most(FEW) and len(rest.fitting) == 1:
        yield from _claims(rest)


def every_set(rest: Rest) -> Iterator[Elimination]:
    if rest.has_at_most(SEVERAL) and not (rest.has_at_most(FEW) and len(rest.fitting) == 1):
        yield from _claims(rest)


def _claims(rest: Rest) -> Iterator[Elimination]:
    """The numbers that it needs more often than its gaps outside a unit could hold them."""
    certain = reduce(and_, [rest.sets[values] for values in rest.fitting] or [0])
    if not certain or len(rest.gaps) < 2:
        return
    places = {number: _places(rest, number) for number in values_in(certain)}
    for need, unit in _along(rest.layout, rest.gaps):
        claimed = []
        for number, cells in places.items():
            outside = len([cell for cell in cells if cell not in unit.cells])
            copies = min([values.count(number) for values in rest.fitting]) if outside else 1
            if outside < copies and len(cells) - outside > 1:
                claimed.append(need + number - 1)
        if claimed:
            yield rest.ruling_out(rest.layout.meeting_any(claimed) & rest.outside, need)


def explain_claims(scene: Scene, found: Elimination) -> Pages:
    rest, (unit, _) = rest_at(scene, found.cover[0]), scene.layout.unit_and_colour(found.cover[1])
    name, pages = rest.name, listing(scene, rest)
    marks = marks_of(scene, rest)._replace(units=(unit,))
    claimed = numbers_struck(scene, found)
    kept = marks._replace(options=options_of(scene, rest, mask_of(claimed)))
    ending = scene.striking(found, kept)
    numbers, text = name_numbers(mask_of(claimed)), tell_misfits(rest, rest.listed or ())
    if len(rest.fitting) > 1:
        text.append(say("cages.every_set.each", numbers=numbers))
    if text:
        pages.append(Page(tuple(text), marks._replace(units=(), tray=claimed)))
    for number in claimed:
        pages += _not_outside(scene, rest, unit, number)
        if not set(_places(rest, number)) <= set(unit.cells):
            twice = say("cages.cage_claims.repeats", number=number, unit=unit)
            pages.append(Page((twice,), marks))
    so = say("cages.cage_claims.so", numbers=numbers, count=len(claimed), unit=unit)
    look = say("cages.cage_claims.look", cage=name, unit=unit)
    return Page((look,), Marks((unit,), constraints=(rest.cage,))), *pages, Page((so,), ending)


def _not_outside(scene: Scene, rest: Rest, unit: Unit, number: int) -> list[Page]:
    """Why gaps that lie outside the unit cannot take the number, if there are any such."""
    cells = [cell for cell in rest.gaps if cell not in (*unit.cells, *_places(rest, number))]
    if not cells:
        return []
    holders = dict(filter(None, (scene.clash(cell, number) for cell in cells)))
    earlier = [cell for cell in cells if not scene.clash(cell, number)]
    piece, why = name_numbers(1 << number - 1), []
    if holders:
        units = name_units(holders)
        why.append(say("cages.cage_claims.taken", units=units, count=len(holders), number=number))
    if earlier:
        why.append(say("cages.earlier", numbers=piece, cell=scene.named(earlier)))
    outside = scene.named(cells)
    so = say("cages.cage_claims.outside", cells=outside, count=len(cells), unit=unit, number=number)
    marks = marks_of(scene, rest)._replace(
        units=(unit,), witnesses=tuple(holders.values()), tray=(number,)
    )
    return [Page((*why, so), marks)]


def line_needs(short: ShortNeeds) -> Iterator[Elimination]:
    """A unit has no place for a number but in one cage, so that cage's other sets can go."""
    layout, state = short.layout, short.state
    units = (layout.line_needs | layout.region_needs) & ~layout.at_most(1, state)
    for rest in rests(short):
        if len(rest.fitting) > 1 and rest.has_at_most(SEVERAL):
            for need in layout.needs_in(units & layout.at_most(0, state & rest.outside)):
                _, number = layout.unit_and_colour(need)
                sets = [values for values in rest.fitting if number in values]
                if sets and rest.numbers_in(sets) != rest.numbers_in(rest.fitting):
                    found = rest.ruling_out(rest.lost_without(sets), need)
                    yield found._replace(base=(*rest.gaps, need))


def explain_line_needs(scene: Scene, found: Elimination) -> Pages:
    rest, need = rest_at(scene, found.cover[0]), found.cover[1]
    unit, number = scene.layout.unit_and_colour(need)
    cells = scene.named(cells_of(scene.options([need])), "or")
    look = Marks(units=(unit,), tray=(number,))
    blockers = tuple(scene.blockers(unit, number).values())
    where = scene.showing([need], look._replace(constraints=(rest.cage,), witnesses=blockers))
    premise = say("cages.line_needs.premise", unit=unit, number=number, cells=cells)
    holding = [values for values in rest.listed or () if number in values]
    sets = [values for values in holding if values in rest.fitting]
    so = say("cages.line_needs.so", number=number, sets=name_sets(rest, sets, "or"))
    marks = marks_of(scene, rest)
    return (
        Page((say("cages.line_needs.look", unit=unit, number=number),), look),
        Page((premise, say("cages.line_needs.inside", cage=rest.name)), where),
        *listing(scene, rest),
        *(Page((text,), marks) for text in tell_misfits(rest, holding)),
        Page((so,), scene.striking(found, marks)),
    )


def spoilers(short: ShortNeeds) -> Iterator[Elimination]:
    """The `cover` ends with the neighbour's cell, and 1 if its whole cage is meant."""
    layout, state = short.layout, short.state
    within: dict[tuple[int, Unit], list[Rest]] = {}
    for rest in rests(short):
        for need, unit in _along(rest.layout, rest.gaps):
            if rest.has_at_most(SEVERAL) and set(rest.gaps) <= set(unit.cells):
                within.setdefault((need, unit), []).append(rest)
    for (need, unit), inside in within.items():
        cells = [(cell, mask) for cell in unit.cells if (mask := layout.field(state, cell))]
        for rest, (cell, mask) in product(inside, cells):
            if cell not in rest.gaps and mask.bit_count() <= len(rest.gaps):
                choices = [1 << number - 1 for number in values_in(mask)]
                yield from _spoiling(rest, choices, (cell,), state, need, cell, 0)
        for rest, other in product(inside, inside):
            if other is not rest:
                choices = [other.sets[values] for values in other.fitting]
                yield from _spoiling(rest, choices, other.gaps, state, need, other.gaps[0], 1)


def _spoilt(rest: Rest, choices: list[int]) -> list[Values]:
    """Its sets that take a number from each of a neighbour's choices."""
    return [values for values in rest.fitting if all(rest.sets[values] & c for c in choices)]


def _spoiling(
    rest: Rest, choices: list[int], cells: tuple[Cell, ...], state: int, *details: int
) -> Iterator[Elimination]:
    if spoilt := _spoilt(rest, choices):
        others = rest.numbers_in(values for values in rest.fitting if values not in spoilt)
        if wrong := rest.numbers_in(spoilt) & ~others:
            found = rest.ruling_out(rest.bits(mask & wrong for mask in rest.masks), *details)
            yield found._replace(base=rest.gaps + cells, allowed=found.allowed | state)


def explain_spoiler(scene: Scene, found: Elimination) -> Pages:
    first, need, cell, is_cage = found.cover
    rest, (unit, _) = rest_at(scene, first), scene.layout.unit_and_colour(need)
    name, cells = rest.name, found.base[len(rest.gaps) :]
    marks = scene.showing(found.base, Marks((unit,), constraints=(rest.cage,), witnesses=cells))
    if is_cage:
        other = rest_at(scene, cell)
        choices = [other.sets[values] for values in other.fitting]
        sets, at = name_sets(other, other.fitting, "or"), name_cells(cells, rest.cage.size)
        needs = say("cages.spoiler.cage", cage=other.name, cells=at, sets=sets)
        marks = marks._replace(constraints=(rest.cage, other.cage), witnesses=())
    else:
        mask = scene.layout.field(scene.state, cell)
        choices = [1 << number - 1 for number in values_in(mask)]
        numbers = name_numbers(mask, "or")
        needs = say("cages.spoiler.cell", cell=At(cell, rest.cage.size), numbers=numbers)
    spoilt, ending = _spoilt(rest, choices), scene.striking(found, marks)
    wrong = mask_of(numbers_struck(scene, found))
    related = [values for values in rest.listed or () if rest.sets[values] & wrong]
    clash = say("cages.spoiler.clash", unit=unit, sets=name_sets(rest, spoilt, "or"))
    so = say("cages.spoiler.so", cage=name, numbers=name_numbers(wrong), count=wrong.bit_count())
    look = say("cages.spoiler.look", cage=name, unit=unit)
    return (
        Page((look,), Marks((unit,), constraints=(rest.cage,))),
        *listing(scene, rest),
        *(Page((text,), marks_of(scene, rest)) for text in tell_misfits(rest, related)),
        Page((needs, clash), marks),
        Page((so,), ending),
    )
