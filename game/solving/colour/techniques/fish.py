"""X-wing and swordfish: a colour that k rows can only put in k columns, or the other way round."""

from collections.abc import Iterator
from functools import lru_cache

from game.model.message import Colour, Series, say
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.solving.colour.layout import layout_of
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.matching import Matchings
from game.solving.colour.techniques.wording import Pages, conclusion, premise


def find(short: ShortNeeds, count: int) -> Iterator[Elimination]:
    return _matchings(short.layout.rules.without_constraints).closed_groups(short, count)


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
        conclusion(scene, found, result, look._replace(units=across)),
    )


@lru_cache(maxsize=2)
def _matchings(rules: Rules) -> Matchings:
    """For each colour: from the rows to the columns, and back."""
    need = layout_of(rules).need
    rows, columns = (
        [
            [need(unit, c) for unit in rules.units if unit.shape == shape]
            for c in map(int, rules.values)
        ]
        for shape in ("row", "column")
    )
    return Matchings(rows + columns, columns + rows)
