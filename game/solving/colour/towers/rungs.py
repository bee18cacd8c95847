"""The techniques of towers in order, and which clues each of them looks at."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial, reduce
from itertools import chain
from operator import or_

from game.solving.colour.layout import Bits, Layout, State
from game.solving.colour.scene import Elimination, ShortNeeds
from game.solving.colour.techniques.rungs import (
    EASY,
    EXPERT,
    HARD,
    MEDIUM,
    Eliminating,
    past_expert,
)
from game.solving.colour.towers.finding import (
    find_before,
    find_ends,
    find_facing,
    find_gaps,
    find_orders,
    find_too_near,
)
from game.solving.colour.towers.sight import Clue, Find, clues_of
from game.solving.colour.towers.wording import (
    explain_before,
    explain_ends,
    explain_facing,
    explain_gaps,
    explain_orders,
    explain_too_near,
)

_FEW, _SEVERAL, _MANY = range(1, 5), range(5, 9), range(9, 25)  # orders

_Search = Callable[[ShortNeeds], Iterator[Elimination]]


def _from_clues_alone(find: Find) -> _Search:
    """What holds whatever is filled in."""

    @lru_cache(maxsize=512)
    def from_one(clue: Clue) -> list[Elimination]:
        return clue.found(find, clue.layout.empty_board)

    @lru_cache(maxsize=16)
    def every(layout: Layout) -> list[Elimination]:
        return list(chain.from_iterable(map(from_one, clues_of(layout))))

    return lambda short: iter([each for each in every(short.layout) if each.removes & short.state])


def _from_lines(find: Find, is_ripe: Callable[[Clue, State], object]) -> _Search:
    """`is_ripe` is a quick test that spares most of them a look."""

    def search(short: ShortNeeds) -> Iterator[Elimination]:
        state = short.state
        for clue in clues_of(short.layout):
            if state & clue.line and is_ripe(clue, state):
                yield from clue.found(find, state & clue.about)

    return search


def _with_gaps(count: int) -> _Search:
    return _from_lines(
        find_gaps, lambda clue, state: clue.leads and (state & clue.line).bit_count() == count
    )


def _has_tallest(clue: Clue, state: State) -> bool:
    """Or else some gap could still take it."""
    return not state & clue.tallest


def _with_orders(counts: range) -> _Search:
    return _from_lines(
        partial(find_orders, counts=counts),
        lambda clue, state: clue.leads or _has_tallest(clue, state),
    )


@lru_cache(maxsize=512)
def _whatever_is_filled(clue: Clue) -> Bits:
    sight = clue.sight(clue.layout.empty_board)
    found = chain(find_ends(sight), find_facing(sight), find_too_near(sight))
    return reduce(or_, [each.removes for each in found], 0)


def _up_to_medium(short: ShortNeeds) -> Iterator[Elimination]:
    """One pass over the clues for all those rungs. What needs no look at a line goes first."""
    state, clues = short.state, clues_of(short.layout)
    if wrong := state & reduce(or_, map(_whatever_is_filled, clues), 0):
        yield Elimination((), (), 0, wrong)
        return
    for clue in clues:
        gaps = (state & clue.line).bit_count()
        if clue.leads and gaps in (2, 3):
            yield from clue.found(find_gaps, state & clue.about)
        if gaps and _has_tallest(clue, state):
            yield from clue.found(find_before, state & clue.about)


_rung = partial(Eliminating, area="towers")

TOWER_RUNGS = (
    _rung("tower_ends", EASY, _from_clues_alone(find_ends), explain_ends),
    _rung("tower_facing", EASY, _from_clues_alone(find_facing), explain_facing),
    _rung("two_gaps", EASY, _with_gaps(2), explain_gaps),
    _rung("tower_near", EASY, _from_clues_alone(find_too_near), explain_too_near),
    _rung("tower_front", MEDIUM, _from_lines(find_before, _has_tallest), explain_before),
    _rung("three_gaps", MEDIUM, _with_gaps(3), explain_gaps, sweep=_up_to_medium),
    _rung("few_orders", HARD, _with_orders(_FEW), explain_orders),
    _rung("many_orders", EXPERT, _with_orders(_SEVERAL), explain_orders),
)
LONG_LIST = past_expert(
    "long_list", find=_with_orders(_MANY), explain=explain_orders, area="towers"
)
