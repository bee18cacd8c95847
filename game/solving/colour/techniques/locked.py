"""Locked colours: where a box and a line cross, a colour that one needs there serves both."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.model.message import Colour, say
from game.model.rules import ColourRules
from game.model.step import Marks, Page
from game.solving.colour.layout import Bits, Flags, Need, layout_of
from game.solving.colour.position import Deduction, Position, Scene
from game.solving.colour.techniques.wording import Pages, cells_of, conclusion, name_cells, premise


class _Crossings(NamedTuple):
    """The needs whose unit another crosses at the same positions, so that one mask tests them."""

    needs: Flags
    hide: Bits  # everything but those positions
    crossed_by: dict[Need, Need]


def find(position: Position) -> Iterator[Deduction]:
    """Colours of a box that lie in one line, and colours of a line that lie in one box."""
    layout = position.layout
    locked = {
        need: crossed_by[need]
        for needs, hide, crossed_by in _crossings(layout.rules)
        for need in layout.needs_in(needs & layout.at_most(0, position.state & hide))
    }
    for need, other in locked.items():
        # Locked both ways, neither has anything outside the crossing.
        if locked.get(other) != need:
            yield position.use_up((need,), (other,))


def explain(scene: Scene, found: Deduction) -> Pages:
    unit, colour = scene.layout.unit_and_colour(found.base[0])
    other, _ = scene.layout.unit_and_colour(found.cover[0])
    cells = name_cells(scene, cells_of(scene.options(found.base)), "or")
    piece = Colour(colour)
    look = Marks(units=(unit,), tray=(colour,))
    return (
        Page((say("colour.locked.look", unit=unit, colour=piece),), look),
        premise(
            scene,
            found,
            say("colour.locked.premise", unit=unit, colour=piece, cells=cells),
            look._replace(witnesses=tuple(scene.blockers(unit, colour).values())),
        ),
        conclusion(
            scene,
            found,
            say("colour.locked.conclusion", other=other, colour=piece),
            look._replace(units=(unit, other)),
        ),
    )


@lru_cache(maxsize=2)
def _crossings(rules: ColourRules) -> list[_Crossings]:
    layout = layout_of(rules)
    lines, boxes = rules.units[: 2 * rules.size], rules.units[2 * rules.size :]
    by_field: dict[int, dict[Need, Need]] = {}
    for unit, other in (*product(boxes, lines), *product(lines, boxes)):
        shared = set(unit.cells).intersection(other.cells)
        if field := sum(1 << unit.cells.index(cell) for cell in shared):
            crossed_by = by_field.setdefault(field, {})
            crossed_by.update((layout.need(unit, c), layout.need(other, c)) for c in rules.values)
    crossings = []
    for field, crossed_by in by_field.items():
        needs = layout.flags_of(crossed_by)
        hide = layout.empty_board ^ layout.spread(needs, field)
        crossings.append(_Crossings(needs, hide, crossed_by))
    return crossings
