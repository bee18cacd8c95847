"""A walk, one number at a time: the step, the way round the edge, and the blocked cell."""

from collections.abc import Iterator
from functools import partial

from game.model.message import Message, say
from game.workshop.constructions.method import Array
from game.workshop.constructions.walks import WALKS, Offset, Walk, walked
from game.workshop.films.frame import (
    Arrow,
    Block,
    Frame,
    Panel,
    Site,
    corners,
    finale,
    shot,
    values_of,
)

_MOVES = {
    (-1, 1): say("workshop.move.up_right"),
    (-1, -1): say("workshop.move.up_left"),
    (-2, 1): say("workshop.move.knight"),
    (1, 0): say("workshop.move.down"),
    (0, 1): say("workshop.move.right"),
    (-2, 0): say("workshop.move.two_up"),
    (0, 2): say("workshop.move.two_right"),
}


def walk_film(name: str, order: int) -> Iterator[Frame]:
    walk = WALKS[name](order)
    start = say(f"workshop.walk.start.{name}")
    steps = list(_steps(walk, order, start))
    square = walked(name, order)
    reached = [arrow.end for _, panel in steps for arrow in panel.arrows]
    view = Block.around(reached + corners(order))
    rule = partial(broken_rule, name, order)
    for caption, panel in steps:
        yield shot(caption, panel._replace(view=view)).asking("write", rule, told=False)
    yield from why_runs_balance(square, view)
    yield finale(square)


def broken_rule(name: str, order: int, number: int, tried: Site) -> Message:
    """Why the walk does not put `number` there."""
    walk, square = WALKS[name](order), walked(name, order)
    if number == 1:
        return say(f"workshop.walk.start.{name}")
    here = next(site for site, value in values_of(square).items() if value == number - 1)
    stepped, jumped = (_route(here, move, order) for move in (walk.step, walk.jump))
    if square[stepped[-1]] < number:
        key = "workshop.rule.blocked_wrap" if len(jumped) > 2 else "workshop.rule.blocked"
    elif tried == jumped[-1]:
        key = "workshop.rule.not_blocked"
    else:
        key = "workshop.rule.wrap" if len(stepped) > 2 else "workshop.rule.step"
    moves = {"step": _MOVES[walk.step], "jump": _MOVES[walk.jump]}
    return say(key, last=number - 1, blocker=int(square[stepped[-1]]), **moves)


def why_runs_balance(square: Array, view: Block | None = None) -> Iterator[Frame]:
    """For the methods that write runs of n numbers along a slant."""
    order = len(square)
    panel = Panel(order, values_of(square), view=view, spotlight=True)
    if order > 1:
        run = frozenset(site for site, number in panel.values.items() if number <= order)
        yield shot(say("workshop.walk.why_runs", order=order), panel._replace(lit=run))
        firsts = frozenset(site for site, number in panel.values.items() if number % order == 1)
        caption = say("workshop.walk.why_places", second=order + 1, third=2 * order + 1)
        yield shot(caption, panel._replace(lit=firsts))


def _steps(walk: Walk, order: int, start: Message) -> Iterator[tuple[Message, Panel]]:
    here = _wrapped(walk.start, order)
    panel = Panel(order, {here: 1}, lit=frozenset([here]))
    yield start, panel
    for number in range(2, order**2 + 1):
        tried = _route(here, walk.step, order)
        blocker = panel.values.get(tried[-1])
        route = _route(here, walk.jump, order) if blocker else tried
        here = route[-1]
        panel = Panel(
            order,
            {**panel.values, here: number},
            lit=frozenset([here]),
            ghosts=dict.fromkeys(route[1:-1], number),
            arrows=_arrows(route),
            journeys=(route,),
        )
        if blocker:
            refused = tuple(arrow._replace(style="refused") for arrow in _arrows(tried))
            panel = panel._replace(crossed=frozenset(tried[-1:]), arrows=refused + panel.arrows)
        yield _caption(walk, number, blocker, wraps=len(route) > 2), panel


def _caption(walk: Walk, number: int, blocker: int | None, wraps: bool) -> Message:
    if blocker:
        key = "workshop.walk.blocked_wrap" if wraps else "workshop.walk.blocked"
        return say(key, blocker=blocker, last=number - 1, move=_MOVES[walk.jump], number=number)
    key = "workshop.walk.wrap" if wraps else "workshop.walk.step"
    return say(key, move=_MOVES[walk.step], number=number)


def _route(start: Site, move: Offset, order: int) -> tuple[Site, ...]:
    """From start to end, by way of a site outside if the move leaves the square."""
    ahead = start[0] + move[0], start[1] + move[1]
    end = _wrapped(ahead, order)
    return (start, end) if end == ahead else (start, ahead, end)


def _arrows(route: tuple[Site, ...]) -> tuple[Arrow, ...]:
    step = Arrow(route[0], route[1])
    return (step, Arrow(route[1], route[2], "wrap")) if len(route) > 2 else (step,)


def _wrapped(site: Site, order: int) -> Site:
    return site[0] % order, site[1] % order
