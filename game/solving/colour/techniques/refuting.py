"""Why a wrong colour is wrong: a clash, or a few forced cells and then a dead end."""

from itertools import pairwise

from game.model.constraint import Constraint
from game.model.grid import Cell, WholePlacement, with_values
from game.model.message import At, Colour, Message, Series, say
from game.model.step import Link, Marks, Page
from game.solving.colour.following import DeadEnd, Reason, dead_end
from game.solving.colour.layout import Layout, Need
from game.solving.colour.scene import Scene
from game.solving.wording import paged, together

_MOST_FORCED = 4
_MOST_NAMED = 3  # constraints in a sentence


def refute(scene: Scene, cell: Cell, colour: int) -> tuple[Page, ...]:
    at, piece = scene.at(cell), Colour(colour)
    if clash := scene.clash(cell, colour):
        unit, holder = clash
        claim = say("colour.refute.clash", unit=unit, colour=piece, other=scene.at(holder), cell=at)
        marks = Marks((unit,), targets=(cell,), witnesses=(holder,), trials=((cell, colour),))
        return (Page((claim,), marks),)
    end = dead_end(scene.layout, scene.start, scene.layout.option(cell, colour), _MOST_FORCED)
    if not end:
        return ()
    *pages, (told, marks) = supposing(scene, end)
    ending = together(told[-1], say("colour.refute.so", cell=at, colour=piece))
    return *pages, Page((*told[:-1], ending), marks)


def claims_of(end: DeadEnd) -> list[tuple[Need | Constraint, Reason]]:
    """What forces each move, and last what is left unmet."""
    return [*((move.need, move.reason) for move in end.moves[1:]), (end.unmet, end.reason)]


def supposing(scene: Scene, end: DeadEnd) -> list[Page]:
    """From the trial to the dead end. Each page names the trial, and draws every move so far."""
    count = len(end.moves) + 1
    spans = paged(count)
    if any(reason.constraints for _, reason in claims_of(end)):  # one such claim fills a page
        spans = [slice(*ends) for ends in pairwise([0, *range(2, count + 1)])]
    pages = [_page(scene, end, span) for span in spans]
    planned = tuple(dict.fromkeys(note for page in pages for note in page.marks.options))
    return [Page(told, marks._replace(planned=planned)) for told, marks in pages]


def _page(scene: Scene, end: DeadEnd, span: slice) -> Page:
    """`span` counts through the trial, the forced moves and the dead end."""
    layout = scene.layout
    notes = {move.turn: layout.placement(move.option) for move in end.moves[: span.stop]}
    trial, *forced = notes.values()
    moves = [move for move in end.moves[span] if move.turn]
    told = [
        _heeding(layout, _tell_forced(layout, need, notes[turn]), reason)
        for turn, _, need, reason in moves
    ]
    claims, unmet = claims_of(end)[max(0, span.start - 1) : span.stop - 1], Marks()
    if span.stop > len(end.moves):
        claim, unmet = _tell_unmet(scene, end)
        told.append(claim)
    at, colour = At(trial[0], layout.size), Colour(trial[1])
    if span.start:
        told[0] = together(say("colour.refute.still", cell=at, colour=colour), told[0])
    else:
        told.insert(0, say("colour.refute.suppose", cell=at, colour=colour))
    links = tuple(
        Link(notes[cause], notes[move.turn], "forces")
        for move in end.moves[: span.stop]
        for cause in sorted(move.reason.direct)
    )
    needs = [need for need, _ in claims if not isinstance(need, Constraint)]
    heeded = _in_order(layout, Reason().joined(*(reason for _, reason in claims)))
    denied = tuple(
        note for note in scene.options(needs) if note not in forced and note[0] != trial[0]
    )
    places = (layout.unit_and_colour(move.need)[0] for move in moves if move.need >= layout.cells)
    marks = Marks(
        units=tuple(dict.fromkeys((*places, *unmet.units))),
        broken=unmet.broken,
        targets=unmet.targets,
        options=(*forced, *denied),
        earlier=scene.crossed_out([*needs, *(cell for each in heeded for cell in each.cells)]),
        supposed=tuple(forced),
        denied=denied,
        trials=(trial,),
        links=links,
        links_told=len(links) - sum(len(move.reason.direct) for move in moves),
        constraints=heeded,
    )
    return Page(tuple(told), marks)


def _tell_forced(layout: Layout, need: Need, move: WholePlacement) -> Message:
    at, colour = At(move[0], layout.size), Colour(move[1])
    if need < layout.cells:
        return say("colour.refute.only_colour", cell=at, colour=colour)
    unit, _ = layout.unit_and_colour(need)
    return say("colour.refute.only_place", unit=unit, cell=at, colour=colour)


def _tell_unmet(scene: Scene, end: DeadEnd) -> tuple[Message, Marks]:
    layout, need, marks = scene.layout, end.unmet, Marks()
    if isinstance(need, Constraint):
        trials = (layout.placement(move.option) for move in end.moves)
        claim = need.why_unmet(with_values(scene.grid, trials), end.masks)
    elif need < layout.cells:
        claim = say("colour.refute.no_colour", cell=At(need, layout.size))
        marks = Marks(layout.rules.units_of[need], targets=(need,))
    else:
        unit, colour = layout.unit_and_colour(need)
        claim = say("colour.refute.no_place", unit=unit, colour=Colour(colour))
        marks = Marks(broken=(unit,))
    others = end.reason._replace(constraints=end.reason.constraints - {need})
    return _heeding(layout, claim, others), marks


def _heeding(layout: Layout, claim: Message, reason: Reason) -> Message:
    """With the constraints that it rests on, if there are any."""
    if not reason.constraints:
        return claim
    if len(reason.constraints) > _MOST_NAMED:
        return together(claim, say("colour.what_if.heeding_marked"))
    names = Series(tuple(each.name(layout.size) for each in _in_order(layout, reason)))
    return together(claim, say("colour.what_if.heeding", rules=names))


def _in_order(layout: Layout, reason: Reason) -> tuple[Constraint, ...]:
    return tuple(each for each in layout.rules.constraints if each in reason.constraints)
