"""What if: try an option, place the singles that follow, and come to a dead end."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.model.constraint import Constraint
from game.model.message import At, Colour, say
from game.model.step import Link, Marks, Page
from game.solving.colour.following import DeadEnd, Reason, dead_end
from game.solving.colour.layout import Bits, Layout, Need, Option, State
from game.solving.colour.narrowing import ruled_out
from game.solving.colour.refuting import heeding, in_order, tell_forced, tell_unmet
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import Pages, paged, together

_MOST_FORCED = 10
_MOST_TRACED = 16  # tracing is the slow part, so it is kept for the trials that fail soonest
_SLACK = 1  # moves, by which a what-if may be longer than the shortest


def find(short: ShortNeeds) -> Iterator[Elimination]:
    """The shortest few. The `cover` of each is its trial."""
    layout, state = short.layout, short.state
    traced = (
        dead_end(layout, state, trial, _MOST_FORCED)
        for trial in islice(_failing(layout, state), _MOST_TRACED)
    )
    ends = sorted(filter(None, traced), key=lambda end: len(end.moves))
    gone: Bits = 0
    for end in ends:
        trial, needs = end.moves[0].option, _needs(end)
        # One that speaks of an option which another has ruled out could not be told after it.
        if len(end.moves) <= len(ends[0].moves) + _SLACK and not gone & layout.meeting_any(needs):
            gone |= layout.bits_of(trial)
            yield Elimination(needs, (trial,), state, layout.bits_of(trial))


def _failing(layout: Layout, state: State) -> Iterator[Option]:
    """The trials that fail, soonest first. Each round places all the singles of every trial."""
    trials: Iterable[tuple[Option, State]] = (
        (option, state & layout.after(option)) for option in layout.options_in(state)
    )
    for _ in range(_MOST_FORCED + 1):
        going_on = []
        for option, tried in trials:
            narrowed = _narrowed(layout, tried, state)
            if narrowed is None or layout.at_most(0, narrowed):
                yield option
            elif singles := layout.at_most(1, narrowed):
                going_on.append((option, layout.meet(narrowed, singles)))
        trials = going_on


def _narrowed(layout: Layout, state: State, start: State) -> State | None:
    """By each constraint whose cells have changed; None if one cannot be met."""
    changed = start ^ state
    for constraint in layout.rules.constraints:
        if changed & layout.about(constraint.cells):
            wrong = ruled_out(layout, state, constraint)
            if wrong is None:
                return None
            state ^= wrong
    return state


def _claims(end: DeadEnd) -> list[tuple[Need | Constraint, Reason]]:
    """What forces each move, and last what is left unmet."""
    return [*((move.need, move.reason) for move in end.moves[1:]), (end.unmet, end.reason)]


def _needs(end: DeadEnd) -> tuple[Need, ...]:
    """Those whose options the argument counts."""
    needs = {need for need, _ in _claims(end) if not isinstance(need, Constraint)}
    needs.update(
        cell for _, reason in _claims(end) for each in reason.constraints for cell in each.cells
    )
    return tuple(sorted(needs))


def explain(scene: Scene, found: Elimination) -> Pages:
    """A page shows every move so far, and the arrows to its own."""
    layout = scene.layout
    end = dead_end(layout, found.allowed, found.cover[0], _MOST_FORCED)
    assert end
    trial = layout.placement(found.cover[0])
    at, colour = At(trial[0], layout.size), Colour(trial[1])
    count = len(end.moves) + 1
    is_wordy = any(reason.constraints for _, reason in _claims(end))
    pages = [_page(scene, end, span) for span in (paged(count, 2) if is_wordy else paged(count))]
    told, marks = pages[-1]
    ending = say("colour.refute.so", cell=at, colour=colour)
    pages[-1] = Page(
        (*told[:-1], together(told[-1], ending)),
        marks._replace(supposed=marks.supposed[1:], struck=(trial,)),
    )
    look = Marks(witnesses=(trial[0],), tray=(trial[1],))
    return Page((say("colour.what_if.look", cell=at, colour=colour),), look), *pages


def _page(scene: Scene, end: DeadEnd, span: slice) -> Page:
    """`span` counts through the trial, the forced moves and the dead end."""
    layout, moves = scene.layout, end.moves[span]
    notes = {move.turn: layout.placement(move.option) for move in end.moves[: span.stop]}
    supposed, told, links = tuple(notes.values()), [], []
    claims: list[tuple[Need | Constraint, Reason]] = []
    for turn, _, need, reason in moves:
        if turn:
            told.append(heeding(layout, tell_forced(layout, need, notes[turn]), reason))
            links += [Link(notes[cause], notes[turn], "forces") for cause in sorted(reason.direct)]
            claims.append((need, reason))
        else:
            cell, colour = notes[turn]
            at = At(cell, layout.size)
            told.append(say("colour.refute.suppose", cell=at, colour=Colour(colour)))
    marks = Marks()
    if span.stop > len(end.moves):
        claim, unmet = tell_unmet(scene, end)
        told.append(claim)
        claims.append((end.unmet, end.reason))
        marks = Marks(broken=unmet.broken, targets=unmet.crossed)
    needs = [need for need, _ in claims if not isinstance(need, Constraint)]
    heeded = in_order(layout, Reason().joined(*(reason for _, reason in claims)))
    denied = tuple(note for note in scene.options(needs) if note not in supposed)
    places = (layout.unit_and_colour(move.need)[0] for move in moves if move.need >= layout.cells)
    marks = marks._replace(
        units=tuple(dict.fromkeys(places)),
        options=supposed + denied,
        earlier=scene.crossed_out([*needs, *(cell for each in heeded for cell in each.cells)]),
        supposed=supposed,
        denied=denied,
        links=tuple(links),
        constraints=heeded,
    )
    return Page(tuple(told), marks)
