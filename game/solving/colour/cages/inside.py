"""What a cage says of its own cells."""

from collections.abc import Iterable, Iterator

from game.model.cages import result
from game.model.constraint import mask_of, values_in
from game.model.grid import WholePlacement
from game.model.message import Argument, At, Message, Series, name_cells, say
from game.model.step import Marks, Page
from game.model.tuples import Values
from game.solving.colour.cages.rests import FEW, SEVERAL, Rest, rest_at, union
from game.solving.colour.cages.wording import (
    listing,
    marks_of,
    name_numbers,
    name_sets,
    numbers_struck,
    what_is_left,
)
from game.solving.colour.scene import Elimination, Scene
from game.solving.wording import Pages


def last_gap(rest: Rest) -> Iterator[Elimination]:
    if len(rest.gaps) == 1:
        yield rest.ruling_out(rest.lost(rest.narrowed), fills=rest.move)


def in_no_set(rest: Rest, most: int = FEW) -> Iterator[Elimination]:
    if len(rest.gaps) > 1 and rest.has_at_most(most) and rest.numbers != rest.usable:
        left = zip(rest.gaps, [mask & rest.usable for mask in rest.masks], strict=True)
        moves = ((cell, mask.bit_length()) for cell, mask in left if mask.bit_count() == 1)
        yield rest.ruling_out(rest.lost_without(rest.listed or ()), fills=next(moves, None))
    elif len(rest.gaps) > 1 and (repeats := rest.numbers & rest.absent) and most == FEW:
        removes = rest.bits(mask & repeats for mask in rest.masks)
        yield Elimination((), rest.cage.cells[:1], 0, removes)  # which needs no list


def misfits(rest: Rest, most: int = FEW) -> Iterator[Elimination]:
    """In one gap at a time, the numbers whose sets the other gaps cannot finish."""
    if len(rest.gaps) > 1 and rest.has_at_most(most):
        for cell, mask, kept in zip(rest.gaps, rest.masks, rest.narrowed, strict=True):
            if wrong := mask & rest.usable & ~kept:
                yield rest.ruling_out(rest.layout.bits_in(cell, wrong), cell)


def sifted(rest: Rest) -> Iterator[Elimination]:
    """Both of those, for a longer list."""
    if not rest.has_at_most(FEW):
        yield from in_no_set(rest, SEVERAL)
        yield from misfits(rest, SEVERAL)


def out_of_reach(rest: Rest) -> Iterator[Elimination]:
    if rest.has_at_most(FEW) or not all(rest.masks):
        return
    kept = rest.part.within_reach(rest.masks)
    if strangers := rest.numbers & _not_factors(rest):
        yield rest.ruling_out(rest.bits(mask & strangers for mask in rest.masks))
    for cell, mask, left in zip(rest.gaps, rest.masks, kept, strict=True):
        if wrong := mask & ~left & ~strangers:
            found = rest.ruling_out(rest.layout.bits_in(cell, wrong), cell)
            yield found._replace(allowed=rest.bits(rest.masks))


def _not_factors(rest: Rest) -> int:
    numbers = range(1, rest.cage.size + 1) if rest.cage.operation == "*" else ()
    return mask_of(number for number in numbers if rest.part.target % number)


def explain_last_gap(scene: Scene, found: Elimination) -> Pages:
    rest = rest_at(scene, found.cover[0])
    cage, name, at = rest.cage, rest.name, At(rest.gaps[0], rest.cage.size)
    look = Marks(constraints=(cage,))
    filled = tuple(cell for cell in cage.cells if cell not in rest.gaps)
    marks = look._replace(targets=rest.gaps, witnesses=filled)
    if not filled:
        why = say("cages.cage_gap.alone", cell=at, number=cage.target)
        return Page((say("cages.cage_gap.look_alone", cell=at),), look), Page((why,), marks)
    sums = [cage.write((*rest.held, *values)) for values in rest.sets]
    ways = Series(tuple(f"{each} = {cage.target}" for each in sums), "or")
    text = what_is_left(rest) if cage.operation in "+*" else []
    text = text or [say("cages.cage_gap.ways", cage=name, number=rest.held[0], ways=ways)]
    if found.fills:
        others, marks = _all_but(scene, found.fills, union(rest.sets.values()), marks)
        text += others
    else:
        text.append(say("cages.can_be", cells=at, numbers=name_numbers(rest.usable, "or")))
        marks = scene.striking(found, marks._replace(options=scene.options(rest.gaps)))
    return Page((say("cages.cage_gap.look", cage=name),), look), Page(tuple(text), marks)


def _all_but(
    scene: Scene, move: WholePlacement, numbers: int, marks: Marks
) -> tuple[list[Message], Marks]:
    """Why a cell is none of those numbers but the one that it is given."""
    (cell, number), text = move, []
    others = numbers & ~mask_of([number])
    for unit in scene.layout.rules.units_of[cell]:
        holders = {n: at for n in values_in(others) if (at := scene.holder(unit, n)) is not None}
        if holders:
            text.append(say("cages.taken", unit=unit, numbers=name_numbers(mask_of(holders))))
            witnesses = (*marks.witnesses, *holders.values())
            marks = marks._replace(units=(*marks.units, unit), witnesses=witnesses)
            others ^= mask_of(holders)
    if others:
        text.append(say("cages.earlier", cell=scene.at(cell), numbers=name_numbers(others)))
    earlier = tuple((cell, number) for number in values_in(others))
    return text, marks._replace(targets=(cell,), earlier=earlier)


def explain_sets(scene: Scene, found: Elimination) -> Pages:
    """Of `in_no_set` or of `misfits`."""
    rest = rest_at(scene, found.cover[0])
    if len(found.cover) > 1:
        return _explain_misfits(scene, found, rest)
    size, cage = rest.cage.size, Marks(constraints=(rest.cage,))
    look = Page((say("cages.cage_sets.look", cage=rest.name),), cage)
    if not found.base:
        return look, _no_repeats(scene, found, rest)
    *pages, last = listing(scene, rest)
    kept, wrong = name_numbers(rest.usable, "or"), numbers_struck(scene, found)
    if found.fills:
        text, marks = _all_but(scene, found.fills, rest.usable, cage)
        either = say("cages.can_be", cells=At(found.fills[0], size), numbers=kept)
        return look, *pages, last, Page((either, *text), marks)
    cells = name_cells(rest.gaps, size)
    so = say("cages.can_be", cells=cells, numbers=kept)
    if len(kept.items) > max(len(wrong), FEW):
        so = say("cages.cannot_be", cells=cells, numbers=name_numbers(mask_of(wrong)))
    ending = scene.striking(found, last.marks)
    if len(last.paragraphs) == 1 and len(rest.listed or ()) == 1:
        return look, *pages, Page((*last.paragraphs, so), ending)
    return look, *pages, last, Page((so,), ending)


def _no_repeats(scene: Scene, found: Elimination, rest: Rest) -> Page:
    numbers = numbers_struck(scene, found)
    holders = tuple(cell for cell in rest.cage.cells if scene.grid[cell] in numbers)
    marks = scene.striking(found, Marks(constraints=(rest.cage,), witnesses=holders))
    named, cells = name_numbers(mask_of(numbers)), name_cells(rest.gaps, rest.cage.size)
    has = say("killer.no_repeat", cage=rest.name, numbers=named)
    return Page((has, say("cages.cannot_be", cells=cells, numbers=named)), marks)


def _explain_misfits(scene: Scene, found: Elimination, rest: Rest) -> Pages:
    cell, size, name = found.cover[1], rest.cage.size, rest.name
    at, others = At(cell, size), name_cells([gap for gap in rest.gaps if gap != cell], size)
    marks = marks_of(scene, rest)._replace(targets=(cell,))
    ending = scene.striking(found, marks)
    wrong = numbers_struck(scene, found)
    numbers = name_numbers(mask_of(wrong), "or")
    where = Marks(constraints=(rest.cage,), targets=(cell,))
    look = Page((say("cages.cage_fit.look", cage=name, cell=at),), where)
    so = say("cages.cannot_be", cells=at, numbers=name_numbers(mask_of(wrong)))
    if len(rest.gaps) == 2:
        partners = (n for number in wrong for (n,) in _beside(number, rest.sets))
        needed = Series(tuple(say("cages.number", number=n) for n in dict.fromkeys(partners)), "or")
        words: dict[str, Argument] = {"cell": at, "numbers": numbers, "other": others}
        claim = say("cages.cage_fit.partner", cage=name, needed=needed, **words)
        opening = [Page(tuple(what_is_left(rest)), marks)] if rest.held else []
        return look, *opening, Page((claim, so), ending)
    pages = listing(scene, rest)
    for number in wrong:
        if sets := _beside(number, rest.listed or ()):
            needs = name_sets(rest, sets, "or")
            claim = say("cages.cage_fit.others", cell=at, number=number, cells=others, sets=needs)
            pages.append(Page((claim,), marks._replace(supposed=((cell, number),))))
    return look, *pages[:-1], Page((*pages[-1].paragraphs, so), ending)


def _beside(number: int, among: Iterable[Values]) -> list[Values]:
    """What else each set with that number holds."""
    sets = [values for values in among if number in values]
    return [values[: values.index(number)] + values[values.index(number) + 1 :] for values in sets]


def explain_reach(scene: Scene, found: Elimination) -> Pages:
    rest = rest_at(scene, found.cover[0])
    part, name = rest.part, rest.name
    marks = scene.showing(rest.gaps, Marks(constraints=(rest.cage,)))
    ending = scene.striking(found, marks)
    wrong = numbers_struck(scene, found)
    numbers = name_numbers(mask_of(wrong))
    look = Page((say("cages.cage_reach.look", cage=name),), Marks(constraints=(rest.cage,)))
    pages = [Page(tuple(what_is_left(rest)), marks)] if rest.held else []
    if len(found.cover) == 1:
        target, count = part.target, len(wrong)
        claim = say(
            "cages.cage_reach.factor", cage=name, target=target, numbers=numbers, count=count
        )
        return look, *pages, Page((claim,), ending)
    cell, claims = found.cover[1], list[Message]()
    at = At(cell, part.size)
    others = [values_in(m) for gap, m in zip(rest.gaps, rest.masks, strict=True) if gap != cell]
    for key, end, sign in ("cages.cage_reach.big", 0, 1), ("cages.cage_reach.small", -1, -1):
        values = [each[end] for each in others]
        made = result(part.operation, values)
        beyond = [n for n in wrong if sign * (result(part.operation, (made, n)) - part.target) > 0]
        if beyond:
            working, named = f"{part.write(values)} = {made}", name_numbers(mask_of(beyond), "or")
            claims.append(
                say(key, numbers=named, cage=name, cell=at, working=working, target=part.target)
            )
    marks, ending = (each._replace(targets=(cell,)) for each in (marks, ending))
    pages += [Page((claim,), marks) for claim in claims]
    return look, *pages, Page((say("cages.cannot_be", cells=at, numbers=numbers),), ending)
