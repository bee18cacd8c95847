"""Why a wrong colour is wrong: a clash, or a few forced cells and then a dead end."""

from game.model.constraint import Constraint
from game.model.grid import Cell, WholePlacement
from game.model.message import Argument, At, Colour, Message, say
from game.model.step import Marks, Page
from game.solving.colour.following import DeadEnd, dead_end
from game.solving.colour.layout import Layout, Need
from game.solving.colour.scene import Scene

_MOST_FORCED = 4


def refute(scene: Scene, cell: Cell, colour: int) -> tuple[Page, ...]:
    at, piece = At(cell, scene.layout.size), Colour(colour)
    for unit in scene.layout.rules.units_of[cell]:
        holder = scene.holder(unit, colour)
        if holder is not None:
            other = At(holder, scene.layout.size)
            clash = say("colour.refute.clash", unit=unit, colour=piece, other=other, cell=at)
            marks = Marks((unit,), targets=(cell,), witnesses=(holder,), trials=((cell, colour),))
            return (Page((clash,), marks),)
    end = dead_end(scene.layout, scene.start, scene.layout.option(cell, colour), _MOST_FORCED)
    return _pages(scene.layout, end) if end else ()


def _pages(layout: Layout, end: DeadEnd) -> tuple[Page, ...]:
    moves = end.moves
    trials = tuple(layout.placement(move.option) for move in moves)
    cell, colour = trials[0]
    words: dict[str, Argument] = {"cell": At(cell, layout.size), "colour": Colour(colour)}
    pages = [_forced(layout, moves[i].need, trials[: i + 1]) for i in range(1, len(moves))]
    claim, marks = tell_unmet(layout, end.unmet)
    pages.append(Page((claim, say("colour.refute.so", **words)), marks._replace(trials=trials)))
    opening = (say("colour.refute.suppose", **words), *pages[0].paragraphs)
    return (Page(opening, pages[0].marks), *pages[1:])


def _forced(layout: Layout, need: Need, trials: tuple[WholePlacement, ...]) -> Page:
    cell, _ = trials[-1]
    units = layout.rules.units_of[cell] if need == cell else layout.unit_and_colour(need)[:1]
    heeded = layout.rules.constraints_of(cell)
    marks = Marks(units, targets=(cell,), trials=trials, constraints=heeded)
    return Page((tell_forced(layout, need, trials[-1]),), marks)


def tell_forced(layout: Layout, need: Need, move: WholePlacement) -> Message:
    at, colour = At(move[0], layout.size), Colour(move[1])
    if need < layout.cells:
        return say("colour.refute.only_colour", cell=at, colour=colour)
    unit, _ = layout.unit_and_colour(need)
    return say("colour.refute.only_place", unit=unit, cell=at, colour=colour)


def tell_unmet(layout: Layout, need: Need | Constraint) -> tuple[Message, Marks]:
    if isinstance(need, Constraint):
        return say("colour.refute.unmet", rule=need.name(layout.size)), Marks(constraints=(need,))
    if need < layout.cells:
        claim = say("colour.refute.no_colour", cell=At(need, layout.size))
        return claim, Marks(units=layout.rules.units_of[need], crossed=(need,))
    unit, colour = layout.unit_and_colour(need)
    claim = say("colour.refute.no_place", unit=unit, colour=Colour(colour))
    return claim, Marks(broken=(unit,), tray=(colour,))
