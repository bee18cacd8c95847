"""The bordered square, ring by ring: raise what is there, share out the small numbers, and put
each one's partner facing it."""

from collections.abc import Iterator
from functools import partial

from game.model.message import Message, Series, say
from game.workshop.constructions.bordered import bordered, rings
from game.workshop.constructions.registry import magic_constant
from game.workshop.films.frame import Arrow, Block, Frame, Panel, Site, finale, shot, values_of

_SIDES = (
    say("workshop.bordered.top"),
    say("workshop.bordered.bottom"),
    say("workshop.bordered.left"),
    say("workshop.bordered.right"),
)


def bordered_film(order: int) -> Iterator[Frame]:
    core, *borders = rings(order)
    key = "workshop.bordered.core_one" if core == 1 else "workshop.bordered.core_four"
    yield shot(say(key), _finished(core, order))
    for ring in borders:
        finished = _finished(ring, order)
        yield from _border(finished)
        if ring < order:
            total = magic_constant(ring)
            yield shot(say("workshop.bordered.ring", order=ring, total=total), finished)
    yield finale(bordered(order))


def _finished(ring: int, order: int) -> Panel:
    margin = (order - ring) // 2
    view = Block(-margin, -margin, order, order)
    return Panel(ring, values_of(bordered(ring)), view=view, line_sum=magic_constant(ring))


def _border(finished: Panel) -> Iterator[Frame]:
    ring, inside = finished.size, Block(1, 1, finished.size - 2, finished.size - 2)
    raised, pair = 2 * ring - 2, ring**2 + 1
    home = {number: site for site, number in finished.values.items()}
    values = {site: number for site, number in finished.values.items() if inside.holds(site)}
    panel = finished._replace(values=values, outlines=(inside,))
    freed = {"raised": raised, "high": pair - raised, "last": ring**2, "pair": pair}
    yield shot(say("workshop.bordered.raise", **freed), panel)
    for numbers, caption, has_rule in _odd_shares(ring) if ring % 2 else _even_shares(ring):
        fresh = {home[number]: number for number in numbers}
        panel = panel._replace(values={**panel.values, **fresh})
        frame = shot(caption, panel._replace(lit=frozenset(fresh)))
        yield frame.asking("write", partial(_belongs, ring, home)) if has_rule else frame
    yield from _balances(panel)
    for small in range(1, raised + 1):
        sites, large = (home[small], home[pair - small]), pair - small
        panel = panel._replace(values={**panel.values, sites[1]: large})
        numbers_said = {"small": small, "large": large, "pair": pair}
        is_corner = sum(_sides_of(sites[0], ring)) == 2
        key = "workshop.bordered.corner" if is_corner else "workshop.bordered.facing"
        shown = panel._replace(lit=frozenset(sites), arrows=(Arrow(*sites, "swap"),))
        caption = say(key, inner=magic_constant(ring) - pair, **numbers_said)
        rule = say("workshop.rule.partner", **numbers_said)
        yield shot(caption, shown).asking("write", rule, told=False)


def _odd_shares(n: int) -> Iterator[tuple[range, Message, bool]]:
    """The small numbers, a few at a time, and whether a rule says exactly where each goes."""
    yield range(1, n - 1), say("workshop.bordered.zigzag", count=n - 2), True
    yield range(n - 1, n + 2), say("workshop.bordered.turn", low=n - 1, middle=n, high=n + 1), True
    if n > 3:
        rest = say("workshop.bordered.zigzag_on", first=n + 2, last=2 * n - 2)
        yield range(n + 2, 2 * n - 1), rest, True


def _even_shares(n: int) -> Iterator[tuple[range, Message, bool]]:
    fixed = 10 if n % 4 else 6
    yield range(1, fixed + 1), say("workshop.bordered.pattern", last=fixed), False
    for first in range(fixed + 1, 2 * n - 2, 4):
        key = (
            "workshop.bordered.four_down" if (first - fixed) // 4 % 2 else "workshop.bordered.four"
        )
        four = dict(zip(("first", "second", "third", "last"), range(first, first + 4), strict=True))
        yield range(first, first + 4), say(key, **four), True


def _balances(panel: Panel) -> Iterator[Frame]:
    """Why the small numbers lie where they do: each side is weighed against the one it faces."""
    ring = panel.size
    sides = [
        {site: n for site, n in sorted(panel.values.items()) if _sides_of(site, ring)[side]}
        for side in range(4)
    ]
    for near, far in (0, 1), (2, 3):
        first, second = (tuple(sides[side].values()) for side in (near, far))
        caption = say(
            "workshop.bordered.why_odd" if ring % 2 else "workshop.bordered.why_even",
            near=_SIDES[near],
            far=_SIDES[far],
            first=_added(first),
            second=_added(second),
            gap=sum(first) - sum(second),
            pairs=ring // 2,
            pair=ring**2 + 1,
            total=magic_constant(ring),
        )
        yield shot(caption, panel._replace(lit=frozenset(sides[near] | sides[far]), spotlight=True))


def _added(terms: tuple[int, ...]) -> Message | int:
    """In full while it is short enough to follow."""
    if not 1 < len(terms) < 5:
        return sum(terms)
    return say("workshop.bordered.added", terms=Series(terms, "plus"), total=sum(terms))


def _sides_of(site: Site, ring: int) -> list[bool]:
    return [line == edge for line in site for edge in (0, ring - 1)]


def _belongs(ring: int, home: dict[int, Site], number: int, tried: Site) -> Message:
    wanted, chosen = (_sides_of(site, ring) for site in (home[number], tried))
    sides = Series(tuple(side for side, on in zip(_SIDES, wanted, strict=True) if on))
    if wanted == chosen:
        return say("workshop.rule.along_side", number=number)
    return say("workshop.rule.side", count=sum(wanted), number=number, sides=sides)
