"""The pieces that every group builds its pages from."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import get_args

from game.model.grid import Cell, WholePlacement
from game.model.message import Colour, Message, Series, name_cells, say
from game.model.step import Marks, Page
from game.model.units import Shape, Unit
from game.solving.colour.scene import Elimination, Scene

Pages = tuple[Page, ...]  # where to look, and then why
_MOST_NAMED = 6  # notes, in a reminder


def paged(count: int, most: int = 3) -> list[slice]:
    """So many paragraphs, shared evenly among the fewest pages. Three fill the smallest card."""
    pages = ceil(count / most)
    return [slice(*ends) for ends in pairwise(ceil(count * i / pages) for i in range(pages + 1))]


def together(first: Message, second: Message) -> Message:
    """Two sentences as one paragraph."""
    return say("colour.both", first=first, second=second)


def name_colours(colours: Iterable[int], joint: str = "and") -> Series:
    """Each with its article, in a language that wants one."""
    return Series(tuple(say("colour.piece", colour=Colour(value)) for value in colours), joint)


def name_units(units: Iterable[Unit]) -> Series:
    """Grouped by shape: "rows 1 and 2 and column C"."""
    by_shape: dict[str, list[Unit]] = {shape: [] for shape in get_args(Shape)}
    for unit in units:
        by_shape[unit.shape].append(unit)
    return Series(tuple(Series(tuple(group)) for group in by_shape.values() if group))


def cells_of(options: Iterable[WholePlacement]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for cell, _ in options}))


def colours_of(options: Iterable[WholePlacement]) -> tuple[int, ...]:
    return tuple(sorted({colour for _, colour in options}))


def premise(scene: Scene, found: Elimination, claim: Message, marks: Marks) -> Page:
    """The pattern itself, with a reminder of any earlier elimination that it needs."""
    earlier = scene.crossed_out(found.base)
    reminder = (_reminder(scene, earlier),) if earlier else ()
    options = scene.options(found.base)
    return Page((claim, *reminder), marks._replace(options=options, earlier=earlier))


def _reminder(scene: Scene, earlier: tuple[WholePlacement, ...]) -> Message:
    if len(earlier) > _MOST_NAMED:
        return say("colour.reminder.many")
    notes = tuple(
        say(
            "colour.reminder.note",
            colour=Colour(colour),
            cells=name_cells((at for at, each in earlier if each == colour), scene.layout.size),
        )
        for colour in colours_of(earlier)
    )
    return say("colour.reminder.named", notes=Series(notes, "comma"))


def conclusion(scene: Scene, found: Elimination, claim: Message, marks: Marks) -> Page:
    """The pattern again, with what it rules out."""
    struck = scene.placements(scene.state & found.removes)
    options = tuple(option for option in scene.options(found.base) if option not in struck)
    return Page((claim,), marks._replace(options=options, struck=struck))
