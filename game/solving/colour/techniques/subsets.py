"""Pairs and triples: in one unit, k cells with k colours (naked), or k colours with k cells."""

from collections.abc import Iterator
from functools import lru_cache

from game.model.message import name_cells, say
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.matching import Matchings
from game.solving.colour.techniques.wording import (
    Pages,
    conclusion,
    name_colours,
    premise,
)

_NUMBERS = {2: say("colour.two"), 3: say("colour.three")}


def find_naked(short: ShortNeeds, count: int) -> Iterator[Elimination]:
    return _matchings(short.layout.rules.without_constraints)[0].closed_groups(short, count)


def find_hidden(short: ShortNeeds, count: int) -> Iterator[Elimination]:
    return _matchings(short.layout.rules.without_constraints)[1].closed_groups(short, count)


def explain_naked(scene: Scene, found: Elimination) -> Pages:
    units, colours = zip(*map(scene.layout.unit_and_colour, found.cover), strict=True)
    unit, cells = units[0], name_cells(found.base, scene.layout.size)
    marks = Marks(units=(unit,), witnesses=found.base, tray=colours)
    claim = say("colour.naked.premise", cells=cells, colours=name_colours(colours, "or"))
    result = say("colour.naked.conclusion", cells=cells, unit=unit, colours=name_colours(colours))
    return (
        Page(
            (say("colour.naked.look", unit=unit, number=_NUMBERS[len(colours)]),),
            Marks(units=(unit,)),
        ),
        premise(scene, found, claim, marks),
        conclusion(scene, found, result, marks),
    )


def explain_hidden(scene: Scene, found: Elimination) -> Pages:
    units, colours = zip(*map(scene.layout.unit_and_colour, found.base), strict=True)
    unit, cells = units[0], name_cells(found.cover, scene.layout.size)
    marks = Marks(units=(unit,), witnesses=found.cover, tray=colours)
    claim = say("colour.hidden.premise", unit=unit, colours=name_colours(colours), cells=cells)
    result = say("colour.hidden.conclusion", cells=cells, number=_NUMBERS[len(colours)])
    return (
        Page(
            (say("colour.hidden.look", unit=unit, number=_NUMBERS[len(colours)]),),
            Marks(units=(unit,)),
        ),
        premise(scene, found, claim, marks),
        conclusion(scene, found, result, marks),
    )


@lru_cache(maxsize=2)
def _matchings(rules: Rules) -> tuple[Matchings, Matchings]:
    """In each unit: from its cells to its colours, and back."""
    need = layout_of(rules).need
    cells = [unit.cells for unit in rules.units]
    colours = [[need(unit, colour) for colour in map(int, rules.values)] for unit in rules.units]
    return Matchings(cells, colours), Matchings(colours, cells)
