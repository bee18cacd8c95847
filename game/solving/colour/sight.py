"""A line of towers as it is seen from a clue, and what follows from that.

The `cover` of each elimination is the first two cells of a clue that it rests on, and then
whatever else its explanation needs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import compress, permutations
from operator import or_
from typing import NamedTuple

from game.model.constraint import Masks, mask_of, values_in
from game.model.grid import Cell
from game.model.towers import LARGEST_WITH_TABLES, View, orders_showing, seen
from game.model.tuples import Tuples, Values
from game.solving.colour.layout import Bits, Board, Layout
from game.solving.colour.scene import Elimination

_NOTHING = Elimination.of(0)


class Sight:
    """A line from one of its clues: what each cell can be, and its height, or 0 for a gap."""

    def __init__(self, clue: "Clue", board: Board) -> None:
        self.layout, self.view, self.facing = clue.layout, clue.view, clue.facing
        self.size, self.cells, self.leads = clue.layout.size, clue.view.cells, clue.leads
        self.masks = self.layout.fields(board, self.cells)
        self.heights = self.layout.values(board, self.cells)

    @property
    def gaps(self) -> list[int]:
        return [index for index, height in enumerate(self.heights) if not height]

    def bits(self, masks: Iterable[int]) -> Bits:
        """Of some heights in each of its first cells."""
        return sum(map(self.layout.bits_in, self.cells, masks))

    def keeping(self, kept: Sequence[int], *details: int, absent: Masks = ()) -> Elimination:
        """Only these heights are left in its first cells, given that the `absent` are gone."""
        wrong = self.bits([mask & ~keep for mask, keep in zip(self.masks, kept, strict=False)])
        if not wrong:
            return _NOTHING
        base = tuple(compress(self.cells, absent))
        return Elimination(base, (*self.cells[:2], *details), ~self.bits(absent), wrong)

    def placing(self, index: int, height: int) -> Elimination:
        found = self.keeping([*self.masks[:index], 1 << height - 1])
        return found._replace(fills=(self.cells[index], height))

    def front(self) -> "_Front":
        length, shown = self.size, list[Cell]()
        for height in range(self.size, 0, -1):
            if height not in self.heights:
                break
            if (index := self.heights.index(height)) < length:
                length = index
                shown.append(self.cells[index])
        possible = reduce(or_, self.masks[:length], 0)
        return _Front(length, self.view.count - len(shown), shown[::-1], possible)


class _Front(NamedTuple):
    """The cells before the towers that are sure to be seen, since no taller one is missing."""

    length: int
    wanted: int  # how many must be seen in them
    shown: list[Cell]
    possible: int  # the mask of the heights that can stand in them


FindInLine = Callable[[Sight], Iterator[Elimination]]


class Clue:
    """A view as it lies in a layout, with the one that faces it."""

    def __init__(self, layout: Layout, cells: tuple[Cell, ...], count: int, facing: int) -> None:
        self.layout, self.view = layout, View(cells, count)
        self.facing = View(cells[::-1], facing) if facing else None
        self.leads = not facing or cells[0] < cells[1]  # one speaks for both of a line
        self.line = layout.flags_of(cells)
        self.about = layout.about(cells) | self.line
        self._tallest = layout.spread(self.line, 1 << layout.size - 1)
        self._near = layout.about(cells[:2])

    def has_front(self, board: Board) -> bool:
        """Whether the tallest is placed, behind two cells or more."""
        tallest = board & self._tallest  # its bit lies just under its cell's flag
        return not tallest & self._near and not board & tallest << 1


_clue_of, _sight_of = lru_cache(maxsize=2048)(Clue), lru_cache(maxsize=1024)(Sight)


@lru_cache(maxsize=16)
def clues_of(layout: Layout) -> list[Clue]:
    counts = {each.cells: each.count for each in layout.rules.constraints if isinstance(each, View)}
    return [_clue_of(layout.lender, c, n, counts.get(c[::-1], 0)) for c, n in counts.items()]


@lru_cache(maxsize=16384)
def found_from(clue: Clue, find: FindInLine, board: Board) -> list[Elimination]:
    """Most moves leave most lines as they were, so the same questions come again."""
    return [each for each in find(_sight_of(clue, board)) if each.removes]


def find_ends(sight: Sight) -> Iterator[Elimination]:
    if sight.view.count == 1:
        yield sight.placing(0, sight.size)
    elif sight.view.count == sight.size:
        yield from (sight.placing(index, index + 1) for index in range(sight.size))


def find_facing(sight: Sight) -> Iterator[Elimination]:
    count, facing = sight.view.count, sight.facing
    if facing and sight.leads and count + facing.count == sight.size + 1 and 1 < count < sight.size:
        yield sight.placing(count - 1, sight.size)


def find_too_near(sight: Sight) -> Iterator[Elimination]:
    yield sight.keeping(_low_enough(range(1, sight.size + 1), sight.view.count))


def _low_enough(heights: Sequence[int], count: int) -> list[int]:
    """For each of the first cells, what leaves enough of these rising heights to see after it."""
    return [(1 << height - 1) - 1 for height in heights[1 - count :]] if count > 1 else []


def find_before(sight: Sight) -> Iterator[Elimination]:
    length, wanted, _, possible = sight.front()
    if length < 2:
        return
    masks, every = sight.masks[:length], (1 << sight.size) - 1
    if wanted > 1:
        kept = _low_enough(values_in(possible), wanted)
        yield sight.keeping(kept, absent=(every & ~possible,) * length)
        return
    top = masks[0].bit_length()
    if max(masks[1:]).bit_length() >= top:
        shorter = [every, *[(1 << top - 1) - 1] * (length - 1)]
        yield sight.keeping(shorter, 0, absent=(every >> top << top,))
    lows = list(map(lowest, masks))
    if (least := max(lows[1:])) >= lows[0]:
        index = lows.index(least, 1)
        absent = (*[0] * index, (1 << least - 1) - 1)
        yield sight.keeping([every >> least << least], index, absent=absent)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length()


def fillings(sight: Sight) -> list[Values]:
    """Every order of its line that fits the notes, whatever is seen."""
    missing = [height for height in range(1, sight.size + 1) if height not in sight.heights]
    gaps, orders = sight.gaps, []
    for heights in permutations(missing):
        order = sight.heights.copy()
        for index, height in zip(gaps, heights, strict=True):
            if not sight.masks[index] >> height - 1 & 1:
                break
            order[index] = height
        else:
            orders.append(tuple(order))
    return orders


_seen = lru_cache(maxsize=4096)(seen)


def objector(sight: Sight, order: Values) -> tuple[View, int] | None:
    """A clue that the order does not meet, and what is seen from there."""
    for view, heights in (sight.view, order), (sight.facing, order[::-1]):
        if view and (count := _seen(heights)) != view.count:
            return view, count
    return None


def find_gaps(sight: Sight) -> Iterator[Elimination]:
    every = fillings(sight)
    orders = [order for order in every if not objector(sight, order)]
    if 0 < len(orders) < len(every):
        absent = tuple((1 << sight.size) - 1 & ~mask for mask in sight.masks)
        yield from _leaving(sight, tuple(map(mask_of, zip(*orders, strict=True))), absent)


def _leaving(sight: Sight, kept: Masks, absent: Masks, *details: int) -> Iterator[Elimination]:
    """Where that leaves a gap one height, it is told as placing it."""
    if changed := [index for index, keep in enumerate(kept) if keep != sight.masks[index]]:
        sure = (index for index in changed if kept[index].bit_count() == 1)
        fills = next(((sight.cells[index], kept[index].bit_length()) for index in sure), None)
        yield sight.keeping(kept, *details, absent=absent)._replace(fills=fills)


def views_over(sight: Sight, length: int) -> list[View]:
    """Those that speak of so many of its cells."""
    return [sight.view, sight.facing] if sight.facing and length == sight.size else [sight.view]


def table_over(sight: Sight, length: int) -> Tuples:
    return orders_showing(length, sight.size, *(view.count for view in views_over(sight, length)))


def find_orders(sight: Sight, counts: range) -> Iterator[Elimination]:
    """Of the cells as far as the tallest, and of the whole line."""
    if (size := sight.size) > LARGEST_WITH_TABLES:
        return
    lengths = [sight.heights.index(size) + 1] if size in sight.heights[2:-1] else []
    if sight.leads:
        lengths.append(size)
    for length in lengths:
        table, masks = table_over(sight, length), sight.masks[:length]
        fitting = table.fitting(masks)
        if fitting.bit_count() in counts and (kept := table.within(fitting, masks)) != masks:
            yield from _leaving(sight, kept, table.needed_absent(masks), length)
