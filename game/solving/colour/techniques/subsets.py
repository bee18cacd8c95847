"""Pairs and triples: in one unit, k cells with k colours (naked), or k colours with k cells."""

from functools import lru_cache

from game.model.message import say
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.solving.colour.layout import Need, layout_of
from game.solving.colour.scene import Elimination, Scene
from game.solving.colour.techniques.matching import Matchings
from game.solving.colour.techniques.wording import conclusion, name_colours, premise
from game.solving.wording import Pages

_NUMBERS = {2: say("colour.two"), 3: say("colour.three")}


@lru_cache(maxsize=2)
def cells_to_colours(rules: Rules) -> Matchings:
    return Matchings([unit.cells for unit in rules.units], _colours_by_unit(rules))


@lru_cache(maxsize=2)
def colours_to_cells(rules: Rules) -> Matchings:
    return Matchings(_colours_by_unit(rules), [unit.cells for unit in rules.units])


def _colours_by_unit(rules: Rules) -> list[list[Need]]:
    need = layout_of(rules).need
    return [[need(unit, colour) for colour in map(int, rules.values)] for unit in rules.units]


def explain(scene: Scene, found: Elimination) -> Pages:
    is_naked = found.base[0] < scene.layout.cells
    places, needs = (found.base, found.cover) if is_naked else (found.cover, found.base)
    (unit, *_), colours = zip(*map(scene.layout.unit_and_colour, needs), strict=True)
    cells, named, number = scene.named(places), name_colours(colours), _NUMBERS[len(colours)]
    if is_naked:
        look = say("colour.naked.look", unit=unit, number=number)
        claim = say("colour.naked.premise", cells=cells, colours=name_colours(colours, "or"))
        result = say("colour.naked.conclusion", cells=cells, unit=unit, colours=named)
    else:
        look = say("colour.hidden.look", unit=unit, number=number)
        claim = say("colour.hidden.premise", unit=unit, colours=named, cells=cells)
        result = say("colour.hidden.conclusion", cells=cells, number=number)
    marks = Marks(units=(unit,), witnesses=places, tray=colours)
    return (
        Page((look,), Marks(units=(unit,))),
        premise(scene, found, claim, marks),
        conclusion(scene, found, marks, result),
    )
