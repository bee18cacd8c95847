"""Chains: needs with two options each, where "not this" at one end forces "that" at the other.

A link is a cell with two colours, or a colour with two places in a unit. If its first option is
wrong its second is right, which rules out the first option of the next link, and so on.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from game.solving.colour.layout import Bits, Layout, Need, Option
from game.solving.colour.scene import Elimination, ShortNeeds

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
_Reach = dict[Option, Bits]


def find(short: ShortNeeds, name: str) -> Iterator[Elimination]:
    """The chains of one name, except those that rule out nothing more than shorter ones do."""
    return (_elimination(short, chain) for chain in _web_of(short).named(name))


def find_shortest(short: ShortNeeds) -> Iterator[Elimination]:
    """The shortest chains that rule anything out, however long those are."""
    return (_elimination(short, chain) for chain in _web_of(short).shortest())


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

    def shortest(self) -> Iterator[_Chain]:
        """One from each start. All lengths are reached at once, until that reaches no further."""
        rivals, reach = self._reach[0], self._reach[:1]
        while len(reach) == 1 or reach[-1] != reach[-2]:
            further = self._further(reach[-1])
            reach.append({option: bits | further[option] for option, bits in reach[-1].items()})
            ruled_out: Bits = 0
            for start, links in self._leaving.items():
                victims = rivals[start] & ~ruled_out
                if chain := next(self._extended(reach, (), links, victims), None):
                    ruled_out |= rivals[start] & rivals[chain[-1].then]
                    yield chain
            if ruled_out:
                return

    def _further(self, last: _Reach) -> _Reach:
        return {
            option: reduce(or_, [last[link.then] for link in links], 0)
            for option, links in self._following.items()
        }

    def _lengthen(self) -> None:
        """Find the chains with one more link than those found so far."""
        rivals, new = self._reach[0], ~self._ruled_out
        self._reach.append(self._further(self._reach[-1]))
        for start, links in self._leaving.items():
            for chain in self._extended(self._reach, (), links, rivals[start] & new):
                # Every chain is also met backwards; this takes it once.
                if start < chain[-1].then:
                    self._named[_name(self._layout, chain)][chain] = None
                    self._ruled_out |= rivals[start] & rivals[chain[-1].then]

    def _extended(
        self, reach: list[_Reach], chain: _Chain, links: list[_Link], victims: Bits
    ) -> Iterator[_Chain]:
        to_come = len(reach) - len(chain) - 1
        for link in links:
            if reach[to_come][link.then] & victims and not any(
                link.unless in earlier[1:] or link.then in earlier[1:] for earlier in chain
            ):
                if to_come:
                    onward = self._following[link.then]
                    yield from self._extended(reach, (*chain, link), onward, victims)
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
