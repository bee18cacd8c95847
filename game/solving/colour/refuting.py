"""Why a wrong colour is wrong: a clash, or a few forced cells and then a dead end."""

from game.model.constraint import Constraint
from game.model.grid import Cell, WholePlacement, with_values
from game.model.message import Argument, At, Colour, Message, Series, say
from game.model.step import Marks, Page
from game.solving.colour.following import DeadEnd, Move, Reason, dead_end
from game.solving.colour.layout import Layout, Need
from game.solving.colour.scene import Scene
from game.solving.colour.techniques.wording import together

_MOST_FORCED = 4
_MOST_NAMED = 3  # constraints in a sentence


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
    return _pages(scene, end) if end else ()


def _pages(scene: Scene, end: DeadEnd) -> tuple[Page, ...]:
    layout, moves = scene.layout, end.moves
    trials = tuple(layout.placement(move.option) for move in moves)
    cell, colour = trials[0]
    words: dict[str, Argument] = {"cell": At(cell, layout.size), "colour": Colour(colour)}
    pages = [_forced(layout, moves[i], trials[: i + 1]) for i in range(1, len(moves))]
    claim, marks = tell_unmet(scene, end)
    pages.append(Page((claim, say("colour.refute.so", **words)), marks._replace(trials=trials)))
    opening = (say("colour.refute.suppose", **words), *pages[0].paragraphs)
    return (Page(opening, pages[0].marks), *pages[1:])


def _forced(layout: Layout, move: Move, trials: tuple[WholePlacement, ...]) -> Page:
    (cell, _), need = trials[-1], move.need
    units = layout.rules.units_of[cell] if need == cell else layout.unit_and_colour(need)[:1]
    marks = Marks(units, targets=(cell,), trials=trials, constraints=in_order(layout, move.reason))
    return Page((heeding(layout, tell_forced(layout, need, trials[-1]), move.reason),), marks)


def tell_forced(layout: Layout, need: Need, move: WholePlacement) -> Message:
    at, colour = At(move[0], layout.size), Colour(move[1])
    if need < layout.cells:
        return say("colour.refute.only_colour", cell=at, colour=colour)
    unit, _ = layout.unit_and_colour(need)
    return say("colour.refute.only_place", unit=unit, cell=at, colour=colour)


def tell_unmet(scene: Scene, end: DeadEnd) -> tuple[Message, Marks]:
    layout, need, marks = (
        scene.layout,
        end.unmet,
        Marks(constraints=in_order(scene.layout, end.reason)),
    )
    if isinstance(need, Constraint):
        trials = (layout.placement(move.option) for move in end.moves)
        claim = need.why_unmet(with_values(scene.grid, trials))
    elif need < layout.cells:
        claim = say("colour.refute.no_colour", cell=At(need, layout.size))
        marks = marks._replace(units=layout.rules.units_of[need], crossed=(need,))
    else:
        unit, colour = layout.unit_and_colour(need)
        claim = say("colour.refute.no_place", unit=unit, colour=Colour(colour))
        marks = marks._replace(broken=(unit,), tray=(colour,))
    others = end.reason._replace(constraints=end.reason.constraints - {need})
    return heeding(layout, claim, others), marks


def heeding(layout: Layout, claim: Message, reason: Reason) -> Message:
    """With the constraints that it rests on, if there are any."""
    if not reason.constraints:
        return claim
    if len(reason.constraints) > _MOST_NAMED:
        return together(claim, say("colour.what_if.heeding_marked"))
    names = Series(tuple(each.name(layout.size) for each in in_order(layout, reason)))
    return together(claim, say("colour.what_if.heeding", rules=names))


def in_order(layout: Layout, reason: Reason) -> tuple[Constraint, ...]:
    return tuple(each for each in layout.rules.constraints if each in reason.constraints)
