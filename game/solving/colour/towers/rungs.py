"""The techniques of towers in order, and which clues each of them looks at."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain

from game.solving.colour.layout import Layout, State
from game.solving.colour.scene import Elimination, ShortNeeds
from game.solving.colour.techniques.rungs import EASY, EXPERT, HARD, MEDIUM, Eliminating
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

_FEW, _SEVERAL = range(1, 5), range(5, 9)  # orders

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


_rung = partial(Eliminating, area="towers")

TOWER_RUNGS = (
    _rung("tower_ends", EASY, _from_clues_alone(find_ends), explain_ends),
    _rung("tower_facing", EASY, _from_clues_alone(find_facing), explain_facing),
    _rung("two_gaps", EASY, _with_gaps(2), explain_gaps),
    _rung("tower_near", EASY, _from_clues_alone(find_too_near), explain_too_near),
    _rung("tower_front", MEDIUM, _from_lines(find_before, _has_tallest), explain_before),
    _rung("three_gaps", MEDIUM, _with_gaps(3), explain_gaps),
    _rung("few_orders", HARD, _with_orders(_FEW), explain_orders),
    _rung("many_orders", EXPERT, _with_orders(_SEVERAL), explain_orders),
)
