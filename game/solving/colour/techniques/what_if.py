"""What if: try an option, place the singles that follow, and come to a dead end."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.model.constraint import Constraint
from game.model.message import At, Colour, say
from game.model.step import Marks, Page
from game.solving.colour.following import DeadEnd, dead_end
from game.solving.colour.layout import Bits, Layout, Need, Option, State
from game.solving.colour.narrowing import ruled_out
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.refuting import claims_of, supposing
from game.solving.wording import Pages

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


def _needs(end: DeadEnd) -> tuple[Need, ...]:
    """Those whose options the argument counts."""
    needs = {need for need, _ in claims_of(end) if not isinstance(need, Constraint)}
    needs.update(
        cell for _, reason in claims_of(end) for each in reason.constraints for cell in each.cells
    )
    return tuple(sorted(needs))


def explain(scene: Scene, found: Elimination) -> Pages:
    """The trial is struck out on a page of its own, once no arrow starts from it."""
    layout = scene.layout
    end = dead_end(layout, found.allowed, found.cover[0], _MOST_FORCED)
    assert end
    cell, value = trial = layout.placement(found.cover[0])
    at, colour = At(cell, layout.size), Colour(value)
    look = Marks(witnesses=(cell,), tray=(value,))
    return (
        Page((say("colour.what_if.look", cell=at, colour=colour),), look),
        *supposing(scene, end),
        Page((say("colour.refute.so", cell=at, colour=colour),), look._replace(struck=(trial,))),
    )
