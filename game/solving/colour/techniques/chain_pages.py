"""A chain in words: a sentence for each link, and then what clashes with both of its ends."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.model.grid import Cell, WholePlacement
from game.model.message import Argument, At, Colour, Message, Series, name_cells, say
from game.model.step import Link, Marks, Page
from game.model.units import Unit
from game.solving.colour.layout import Layout, Need
from game.solving.colour.scene import Elimination, Scene
from game.solving.colour.techniques.wording import cells_of
from game.solving.wording import Pages, name_units, paged, together


class _Strong(NamedTuple):
    """If `denied` is wrong, `supposed` is right. They are the places of `unit`, or in one cell."""

    need: Need
    unit: Unit | None
    denied: WholePlacement
    supposed: WholePlacement


def explain(scene: Scene, found: Elimination) -> Pages:
    """Each page draws the chain as far as it has been told."""
    layout, chain = scene.layout, _strong_links(scene, found)
    struck = scene.struck(found)
    colours = {colour for link in chain for _, colour in (link.denied, link.supposed)}
    start = _words(layout, chain[0].denied)
    ending = _either_way(layout, chain[0].denied, chain[-1].supposed, struck)
    look = Marks(witnesses=(chain[0].denied[0],), tray=(chain[0].denied[1],))
    opening = Page((say("colour.chain.look", **start),), look)
    if len(chain) <= 2 and len(colours) == 1:
        marks = _marks(scene, chain)._replace(struck=struck, tray=look.tray)
        return opening, Page((*_in_brief(layout, chain), ending), marks)

    story = [_first_link(layout, chain[0])]
    story += [_next_link(layout, before.supposed, link) for before, link in pairwise(chain)]
    story.append(ending)
    planned = _marks(scene, chain).options + struck
    *pages, last = (
        Page(tuple(story[span]), _marks(scene, chain[: span.stop])._replace(planned=planned))
        for span in paged(len(story))
    )
    return opening, *pages, last._replace(marks=last.marks._replace(struck=struck))


def explain_xy_wing(scene: Scene, found: Elimination) -> Pages:
    """From its middle cell outwards, as people see it."""
    layout, (first, middle, last) = scene.layout, _strong_links(scene, found)
    struck = scene.struck(found)
    # Each: the pivot's note, the same colour in a wing, and the wing's other note.
    cases = (middle.denied, first.supposed, first.denied), (middle.supposed, *last[2:])
    pivot, wings = At(middle.need, layout.size), name_cells((first.need, last.need), layout.size)
    colours = Series(
        tuple(say("colour.piece", colour=Colour(case[0][1])) for case in cases), joint="or"
    )
    forced = (
        say("colour.xy_wing.case", choice=Colour(choice), **_words(layout, wing))
        for (_, choice), _, wing in cases
    )
    told = (
        say("colour.xy_wing.premise", pivot=pivot, colours=colours, wings=wings),
        together(*forced),
        _either_way(layout, first.denied, last.supposed, struck),
    )
    marks = _marks(scene, (first, middle, last))._replace(
        witnesses=(middle.need,),
        struck=struck,
        supposed=tuple(note for choice, _, wing in cases for note in (choice, wing)),
        denied=tuple(lost for _, lost, _ in cases),
        links=tuple(
            link
            for choice, lost, wing in cases
            for link in (Link(choice, lost, "weak"), Link(lost, wing, "strong"))
        ),
    )
    look = Page((say("colour.xy_wing.look", pivot=pivot),), Marks(witnesses=(middle.need,)))
    return look, Page(told, marks)


def _strong_links(scene: Scene, found: Elimination) -> list[_Strong]:
    layout, chain = scene.layout, []
    for need, supposed in zip(found.base, map(layout.placement, found.cover), strict=True):
        denied = next(option for option in scene.options([need]) if option != supposed)
        unit = layout.unit_and_colour(need)[0] if need >= layout.cells else None
        chain.append(_Strong(need, unit, denied, supposed))
    return chain


def _marks(scene: Scene, chain: Sequence[_Strong]) -> Marks:
    path = tuple(note for link in chain for note in (link.denied, link.supposed))
    return Marks(
        units=tuple(dict.fromkeys(link.unit for link in chain if link.unit)),
        options=path,
        earlier=scene.crossed_out(link.need for link in chain),
        supposed=path[1::2],
        denied=path[::2],
        links=tuple(
            Link(start, end, "weak" if index % 2 else "strong")
            for index, (start, end) in enumerate(pairwise(path))
        ),
    )


def _in_brief(layout: Layout, chain: list[_Strong]) -> tuple[Message, Message]:
    """With one colour and one or two units, neither needs naming twice."""
    first, size = chain[0], layout.size
    units, colour = name_units(link.unit for link in chain if link.unit), Colour(first.denied[1])
    story = say(
        "colour.chain.brief.first", **_words(layout, first.denied), end=At(first.supposed[0], size)
    )
    for _, _, (cell, _), (end, _) in chain[1:]:
        shape = _shared(layout, first.supposed[0], cell)
        onward = say("colour.chain.brief.next", cell=At(cell, size), shape=shape, end=At(end, size))
        story = together(story, onward)
    return say("colour.chain.brief.premise", units=units, count=len(chain), colour=colour), story


def _first_link(layout: Layout, link: _Strong) -> Message:
    return say("colour.chain.suppose", **_words(layout, link.denied), so=_forced(layout, link))


def _next_link(layout: Layout, before: WholePlacement, link: _Strong) -> Message:
    words = _words(layout, link.denied) | {"so": _forced(layout, link)}
    if before[0] == link.denied[0]:
        return say("colour.chain.same_cell", **words)
    shape, last = _shared(layout, before[0], link.denied[0]), At(before[0], layout.size)
    return say("colour.chain.same_unit", shape=shape, last=last, **words)


def _forced(layout: Layout, link: _Strong) -> Message:
    cell, colour = link.supposed
    if link.unit:
        return say("colour.chain.other_place", unit=link.unit, cell=At(cell, layout.size))
    return say("colour.chain.other_colour", colour=Colour(colour))


def _either_way(
    layout: Layout, start: WholePlacement, end: WholePlacement, struck: Sequence[WholePlacement]
) -> Message:
    words = _words(layout, start)
    words.update(end=At(end[0], layout.size), other=Colour(end[1]))
    if start[1] == end[1]:
        cells = name_cells(cells_of(struck), layout.size)
        return say("colour.chain.one_colour", **words, cells=cells, count=len(struck))
    if start[0] == end[0]:
        return say("colour.chain.one_cell", **words)
    wrong = tuple(say("colour.chain.choice", **_words(layout, note)) for note in struck)
    return say("colour.chain.mixed", **words, wrong=Series(wrong))


def _shared(layout: Layout, one: Cell, other: Cell) -> Message:
    """The sort of unit that holds both."""
    unit = next(unit for unit in layout.rules.units_of[one] if other in unit.cells)
    shape = "diagonal" if unit.is_slanting else unit.shape
    return say(f"terms.any_unit.{shape}")


def _words(layout: Layout, note: WholePlacement) -> dict[str, Argument]:
    return {"cell": At(note[0], layout.size), "colour": Colour(note[1])}
