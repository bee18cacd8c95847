"""Locked colours: where a region and a line cross, a colour that one needs there serves both."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.model.message import Colour, say
from game.model.rules import Rules
from game.model.step import Marks, Page
from game.solving.colour.layout import Bits, Flags, Need, layout_of
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import cells_of, conclusion, premise
from game.solving.wording import Pages


class _Crossings(NamedTuple):
    """The needs whose unit another crosses at the same positions, so that one mask tests them."""

    needs: Flags
    hide: Bits  # everything but those positions
    crossed_by: dict[Need, Need]


def find(short: ShortNeeds) -> Iterator[Elimination]:
    """Colours of a region that lie in one line, and colours of a line that lie in one region."""
    layout = short.layout
    locked = {
        need: crossed_by[need]
        for needs, hide, crossed_by in _crossings(layout.rules.without_constraints)
        for need in layout.needs_in(needs & layout.at_most(0, short.state & hide))
    }
    for need, other in locked.items():
        # Locked both ways, neither has anything outside the crossing.
        if locked.get(other) != need:
            yield short.use_up((need,), (other,))


def explain(scene: Scene, found: Elimination) -> Pages:
    unit, colour = scene.layout.unit_and_colour(found.base[0])
    other, _ = scene.layout.unit_and_colour(found.cover[0])
    cells = scene.named(cells_of(scene.options(found.base)), "or")
    piece = Colour(colour)
    claim = say("colour.locked.premise", unit=unit, colour=piece, cells=cells)
    result = say("colour.locked.conclusion", other=other, colour=piece)
    look, blockers = Marks(units=(unit,), tray=(colour,)), scene.blockers(unit, colour)
    return (
        Page((say("colour.locked.look", unit=unit, colour=piece),), look),
        premise(scene, found, claim, look._replace(witnesses=tuple(blockers.values()))),
        conclusion(scene, found, look._replace(units=(unit, other)), result),
    )


@lru_cache(maxsize=2)
def _crossings(rules: Rules) -> list[_Crossings]:
    layout = layout_of(rules)
    lines = [unit for unit in rules.units if not unit.is_region]
    by_field: dict[int, dict[Need, Need]] = {}
    for unit, other in (*product(rules.region_units, lines), *product(lines, rules.region_units)):
        shared = set(unit.cells).intersection(other.cells)
        if field := sum(1 << unit.cells.index(cell) for cell in shared):
            crossed_by = by_field.setdefault(field, {})
            crossed_by.update(
                (layout.need(unit, c), layout.need(other, c)) for c in map(int, rules.values)
            )
    crossings = []
    for field, crossed_by in by_field.items():
        needs = layout.flags_of(crossed_by)
        hide = layout.empty_board ^ layout.spread(needs, field)
        crossings.append(_Crossings(needs, hide, crossed_by))
    return crossings
