"""X-wing and swordfish: a colour that k rows can only put in k columns, or the other way round."""

from functools import lru_cache

from game.model.message import Colour, Series, say
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import Elimination, Scene
from game.solving.colour.techniques.matching import Matchings
from game.solving.colour.techniques.wording import conclusion, premise
from game.solving.wording import Pages


def explain(scene: Scene, found: Elimination) -> Pages:
    lines, (colour, *_) = zip(*map(scene.layout.unit_and_colour, found.base), strict=True)
    across = tuple(scene.layout.unit_and_colour(need)[0] for need in found.cover)
    piece = Colour(colour)
    claim = say("colour.fish.premise", colour=piece, lines=Series(lines), across=Series(across))
    result = say("colour.fish.conclusion", colour=piece, across=Series(across))
    look = Marks(units=lines, tray=(colour,))
    blockers = {cell for line in lines for cell in scene.blockers(line, colour).values()}
    return (
        Page((say("colour.fish.look", colour=piece, lines=Series(lines)),), look),
        premise(scene, found, claim, look._replace(witnesses=tuple(sorted(blockers)))),
        conclusion(scene, found, look._replace(units=across), result),
    )


@lru_cache(maxsize=2)
def lines_to_lines(rules: Rules) -> Matchings:
    """For each colour: from the rows to the columns, and back."""
    need, colours = layout_of(rules).need, range(1, rules.size + 1)
    rows, columns = (
        [[need(unit, c) for unit in rules.units if unit.shape == shape] for c in colours]
        for shape in ("row", "column")
    )
    return Matchings(rows + columns, columns + rows)
