"""A line of towers as it is seen from one of its clues."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from game.model.constraint import Masks
from game.model.grid import Cell
from game.model.towers import View
from game.solving.colour.layout import Bits, Layout, State
from game.solving.colour.scene import Elimination

_MOST_REMEMBERED = 128
_NOTHING = Elimination((), (), 0, 0)


class Sight:
    """A line from one of its clues: what each cell can be, and its height, or 0 for a gap."""

    def __init__(self, clue: "Clue", state: State) -> None:
        self.layout, self.view, self.facing = clue.layout, clue.view, clue.facing
        self.size, self.cells, self.leads = clue.layout.size, clue.view.cells, clue.leads
        self.masks = self.layout.masks(state, self.cells)
        self.heights = [
            0 if state & flag else mask.bit_length()
            for flag, mask in zip(clue.flags, self.masks, strict=True)
        ]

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


Find = Callable[[Sight], Iterator[Elimination]]


class Clue:
    """One of them, and what has been found from it. Most moves leave most lines as they were."""

    def __init__(self, layout: Layout, view: View, facing: View | None) -> None:
        self.layout, self.view, self.facing = layout, view, facing
        self.leads = not facing or view.cells[0] < view.cells[1]  # one speaks for both of a line
        self.flags = [layout.flags_of([cell]) for cell in view.cells]
        self.line = sum(self.flags)
        self.about = layout.about(view.cells) | self.line
        self.tallest = sum(layout.bits_in(cell, 1 << layout.size - 1) for cell in view.cells)
        self.sight = lru_cache(_MOST_REMEMBERED)(partial(Sight, self))
        self.found = lru_cache(_MOST_REMEMBERED)(self._found)

    def _found(self, find: Find, state: State) -> list[Elimination]:
        return [each for each in find(self.sight(state)) if each.removes]


@lru_cache(maxsize=512)
def _clue_of(layout: Layout, cells: tuple[Cell, ...], count: int, facing: int | None) -> Clue:
    return Clue(layout, View(cells, count), View(cells[::-1], facing) if facing else None)


@lru_cache(maxsize=16)
def clues_of(layout: Layout) -> list[Clue]:
    counts = {each.cells: each.count for each in layout.rules.constraints if isinstance(each, View)}
    return [_clue_of(layout.lender, c, count, counts.get(c[::-1])) for c, count in counts.items()]
