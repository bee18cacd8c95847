"""Chains: needs with two options each, where "not this" at one end forces "that" at the other.

A link is a cell with two colours, or a colour with two places in a unit. If its first option is
wrong its second is right, which rules out the first option of the next link, and so on.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache, partial, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from game.model.grid import WholePlacement
from game.model.message import At, Colour, Message, Series, name_cells, say
from game.model.step import Link, Marks, Page
from game.model.units import Unit
from game.solving.colour.layout import Bits, Layout, Need, Option
from game.solving.colour.scene import Elimination, Scene, ShortNeeds
from game.solving.colour.techniques.wording import (
    Pages,
    cells_of,
    conclusion,
    name_units,
    premise,
)

# The most links in a chain of each name.
LINKS = {
    "skyscraper": 2,
    "kite": 2,
    "turbot_fish": 2,
    "xy_wing": 3,
    "w_wing": 3,
    "short_chain": 3,
    "xy_chain": 4,
    "long_chain": 4,
}


class _Link(NamedTuple):
    need: Need
    unless: Option
    then: Option


_Chain = tuple[_Link, ...]


def find(short: ShortNeeds, name: str) -> Iterator[Elimination]:
    """The chains of one name, except those that rule out nothing more than shorter ones do."""
    return (_elimination(short, chain) for chain in _web_of(short).named(name))


def find_single_links(short: ShortNeeds) -> Iterator[Elimination]:
    """Only where regions are irregular do these rule out more than a locked colour does."""
    layout = short.layout
    rivals = cache(partial(layout.rivals, layout.in_cells(short.state)))
    for need in short.twos:
        if need >= layout.cells:
            first, second = layout.options(short.state, need)
            if rivals(first) & rivals(second):
                yield _elimination(short, (_Link(need, first, second),))


def _elimination(short: ShortNeeds, chain: _Chain) -> Elimination:
    layout, start, end = short.layout, chain[0].unless, chain[-1].then
    spared = layout.after(start) | layout.after(end) | layout.unmet(layout.empty_board)
    spared |= layout.bits_of(start) | layout.bits_of(end)
    base, cover = tuple(link.need for link in chain), tuple(link.then for link in chain)
    return Elimination(base, cover, short.state, layout.empty_board ^ spared)


class _Web:
    """The links of a position. Masks say where each can lead, so no idle chain is followed."""

    def __init__(self, short: ShortNeeds) -> None:
        layout = self._layout = short.layout
        self._leaving: defaultdict[Option, list[_Link]] = defaultdict(list)
        pairs: dict[tuple[Option, ...], Need] = {}
        for need in short.twos:  # two cells may be the two places of both a line and a region
            pairs.setdefault(tuple(layout.options(short.state, need)), need)
        for (first, second), need in pairs.items():
            self._leaving[first].append(_Link(need, first, second))
            self._leaving[second].append(_Link(need, second, first))

        sharing: defaultdict[Need, list[Option]] = defaultdict(list)
        for option in self._leaving:
            for need in layout.needs_met_by(option):
                sharing[need].append(option)
        self._following: dict[Option, list[_Link]] = {option: [] for option in self._leaving}
        for options in sharing.values():
            for option in options:
                self._following[option] += [
                    link
                    for rival in options
                    if rival != option
                    for link in self._leaving[rival]
                    if link.then != option
                ]

        # Entry k: for each option, what it can rule out at the end of k more links.
        in_cells = layout.in_cells(short.state)
        self._reach = [{option: layout.rivals(in_cells, option) for option in self._leaving}]
        self._ruled_out: Bits = 0
        self._named: defaultdict[str, dict[_Chain, None]] = defaultdict(dict)

    def named(self, name: str) -> list[_Chain]:
        while len(self._reach) < LINKS[name]:
            self._lengthen()
        return list(self._named[name])

    def _lengthen(self) -> None:
        """Find the chains with one more link than those found so far."""
        rivals, last = self._reach[0], self._reach[-1]
        self._reach.append(
            {
                option: reduce(or_, [last[link.then] for link in links], 0)
                for option, links in self._following.items()
            }
        )
        new = ~self._ruled_out
        for start, links in self._leaving.items():
            for chain in self._extended((), links, rivals[start] & new):
                # Every chain is also met backwards; this takes it once.
                if start < chain[-1].then:
                    self._named[_name(self._layout, chain)][chain] = None
                    self._ruled_out |= rivals[start] & rivals[chain[-1].then]

    def _extended(self, chain: _Chain, links: list[_Link], victims: Bits) -> Iterator[_Chain]:
        to_come = len(self._reach) - len(chain) - 1
        for link in links:
            if self._reach[to_come][link.then] & victims and not any(
                link.unless in earlier[1:] or link.then in earlier[1:] for earlier in chain
            ):
                if to_come:
                    yield from self._extended((*chain, link), self._following[link.then], victims)
                else:
                    yield (*chain, link)


_web_of = lru_cache(maxsize=1)(_Web)


def _name(layout: Layout, chain: _Chain) -> str:
    shapes = [
        "cell" if link.need < layout.cells else layout.unit_and_colour(link.need)[0].shape
        for link in chain
    ]
    colours = [option % layout.size for link in chain for option in link[1:]]
    cells = {option // layout.size for link in chain for option in link[1:]}
    is_pincer = colours[0] == colours[-1]
    match shapes:
        case [_, _] if len(set(colours)) == 1 and layout.rules.region_units:
            return _name_of_two(layout, chain, shapes)
        case ["cell", "cell", "cell"] if is_pincer and layout.rules.region_units:
            return "xy_wing"
        case ["cell", _, "cell"] if is_pincer and len(cells) == 4:
            return "w_wing"
        case ["cell", "cell", "cell", "cell"] if is_pincer:
            return "xy_chain"
    return "short_chain" if len(chain) < 4 else "long_chain"


def _name_of_two(layout: Layout, chain: _Chain, shapes: list[str]) -> str:
    """Of two links in one colour: by their units, and the unit in which they meet."""
    one, other = chain[0].then // layout.size, chain[1].unless // layout.size
    joints = {unit.shape for unit in layout.rules.units_of[one] if other in unit.cells}
    if set(shapes) == {"row", "column"}:
        return "kite"
    if shapes[0] == shapes[1] and joints | {shapes[0]} >= {"row", "column"}:
        return "skyscraper"
    return "turbot_fish"


def explain(scene: Scene, found: Elimination) -> Pages:
    """Where it starts; its links; what follows along them; and what clashes with both ends."""
    layout = scene.layout
    trials = tuple(map(layout.placement, found.cover))
    denied = tuple(
        next(option for option in scene.options([need]) if option != trial)
        for need, trial in zip(found.base, trials, strict=True)
    )
    path = [note for link in zip(denied, trials, strict=True) for note in link]
    places = [layout.unit_and_colour(need) for need in found.base if need >= layout.cells]
    marks = Marks(
        units=tuple(dict.fromkeys(unit for unit, _ in places)),
        supposed=trials,
        denied=denied,
        links=tuple(
            Link(one, other, "strong" if one in denied else "weak") for one, other in pairwise(path)
        ),
    )
    story = [
        _follow(layout, *link, is_first=not index)
        for index, link in enumerate(zip(found.base, denied, trials, strict=True))
    ]
    options = scene.options(found.base)
    what_if = [
        Page(
            tuple(story[start : start + 2]),
            marks._replace(options=options),
        )
        for start in range(0, len(story), 2)
    ]
    first, colour = denied[0]
    look = say("colour.chain.look", start=At(first, layout.size), colour=Colour(colour))
    return (
        Page((look,), Marks(witnesses=(first,), tray=(colour,))),
        premise(scene, found, _links(scene, found.base, places), marks),
        *what_if,
        conclusion(scene, found, _either_way(scene, found, denied[0], trials[-1]), marks),
    )


def _links(scene: Scene, needs: tuple[Need, ...], places: list[tuple[Unit, int]]) -> Message:
    claims = []
    if cells := [need for need in needs if need < scene.layout.cells]:
        names = name_cells(cells, scene.layout.size)
        claims.append(say("colour.chain.two_colours", cells=names, count=len(cells)))
    if places:
        where = tuple(
            say(
                "colour.chain.in_units",
                colour=Colour(colour),
                units=name_units(unit for unit, own in places if own == colour),
            )
            for colour in dict.fromkeys(colour for _, colour in places)
        )
        claims.append(say("colour.chain.two_places", where=Series(where)))
    return say("colour.chain.both", first=claims[0], second=claims[1]) if claims[1:] else claims[0]


def _follow(
    layout: Layout, need: Need, denied: WholePlacement, trial: WholePlacement, is_first: bool
) -> Message:
    if need < layout.cells:
        so = say("colour.chain.other_colour", colour=Colour(trial[1]))
    else:
        unit, _ = layout.unit_and_colour(need)
        so = say("colour.chain.other_place", unit=unit, cell=At(trial[0], layout.size))
    key = "colour.chain.suppose" if is_first else "colour.chain.then"
    return say(key, cell=At(denied[0], layout.size), colour=Colour(denied[1]), so=so)


def _either_way(
    scene: Scene, found: Elimination, start: WholePlacement, end: WholePlacement
) -> Message:
    size, victims = scene.layout.size, scene.placements(scene.state & found.removes)
    ends = {"start": At(start[0], size), "end": At(end[0], size)}
    cells, colour, other = (
        name_cells(cells_of(victims), scene.layout.size),
        Colour(start[1]),
        Colour(end[1]),
    )
    if colour == other:
        return say("colour.chain.one_colour", **ends, colour=colour, cells=cells)
    if start[0] == end[0]:
        return say("colour.chain.one_cell", cell=ends["start"], colour=colour, other=other)
    wrong = (say("colour.chain.choice", cell=At(c, size), colour=Colour(v)) for c, v in victims)
    return say("colour.chain.mixed", **ends, colour=colour, other=other, wrong=Series(tuple(wrong)))
