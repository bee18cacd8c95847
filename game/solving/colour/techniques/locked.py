"""Locked colours: where a box and a line cross, a colour that one needs there serves both."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.model.grid import Unit
from game.model.message import Colour, say
from game.model.rules import ColourRules
from game.model.step import Marks, Page
from game.solving.colour.layout import Bits, Flags, layout_of
from game.solving.colour.position import Deduction, Position, Scene
from game.solving.colour.techniques.wording import Pages, cells_of, conclusion, name_cells, premise


class _Crossings(NamedTuple):
    """The units that another unit crosses at the same positions, so that one mask tests them."""

    needs: Flags
    hide: Bits  # everything but those positions
    crossed_by: dict[Unit, Unit]


def find(position: Position, in_box: bool) -> Iterator[Deduction]:
    """Colours of a box that lie in one line or, without `in_box`, of a line that lie in one box."""
    layout = position.layout
    for needs, hide, crossed_by in _crossings(layout.rules, in_box):
        for need in layout.needs_in(needs & layout.at_most(0, position.state & hide)):
            unit, colour = layout.unit_and_colour(need)
            found = position.use_up((need,), (layout.need(crossed_by[unit], colour),))
            if found.removes:
                yield found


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


@lru_cache(maxsize=4)
def _crossings(rules: ColourRules, in_box: bool) -> list[_Crossings]:
    layout = layout_of(rules)
    lines, boxes = rules.units[: 2 * rules.size], rules.units[2 * rules.size :]
    by_field: dict[int, dict[Unit, Unit]] = {}
    for unit in boxes if in_box else lines:
        for other in lines if in_box else boxes:
            if field := sum(1 << i for i, cell in enumerate(unit.cells) if cell in other.cells):
                by_field.setdefault(field, {})[unit] = other
    crossings = []
    for field, crossed_by in by_field.items():
        needs = layout.flags_of(layout.need(u, c) for u in crossed_by for c in rules.values)
        hide = layout.empty_board ^ layout.spread(needs, field)
        crossings.append(_Crossings(needs, hide, crossed_by))
    return crossings
