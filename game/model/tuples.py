"""Any rule as a table of the tuples that it allows, such as a cage or a clue at the edge.

For each position and value, one integer has a bit for each tuple with that value there. So the
tuples that still fit are an AND, over the cells, of an OR over what each cell can be.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from game.model.constraint import Masks, mask_of, values_in

Values = tuple[int, ...]
Picked = int  # some of a table's tuples, a bit for each

MOST_TUPLES = 20_000  # a rule that may have more must narrow in some other way


class Tuples:
    """Get one from `table_of`."""

    def __init__(self, tuples: Iterable[Values], length: int, size: int) -> None:
        self._every, self._size = list(tuples), size
        self._having = [[0] * (size + 1) for _ in range(length)]
        self.by_set: dict[Values, Picked] = {}  # by their values in rising order
        for index, values in enumerate(self._every):
            bit, rising = 1 << index, tuple(sorted(values))
            self.by_set[rising] = self.by_set.get(rising, 0) | bit
            for having, value in zip(self._having, values, strict=True):
                having[value] |= bit
        self.count = sum(self.by_set.values()).bit_count()

    def fitting(self, masks: Masks) -> Picked:
        picked = -1
        for having, mask in zip(self._having, masks, strict=True):
            here = 0
            for value in values_in(mask):
                here |= having[value]
            picked &= here
        return picked

    def within(self, picked: Picked, masks: Masks) -> Masks:
        """Without the values that none of those tuples has at that position."""
        narrowed = []
        for having, mask in zip(self._having, masks, strict=True):
            for value in values_in(mask):
                if not having[value] & picked:
                    mask ^= 1 << value - 1
            narrowed.append(mask)
        return tuple(narrowed)

    def narrow(self, masks: Masks) -> Masks:
        return self.within(self.fitting(masks), masks)

    def listed(self, masks: Masks) -> list[Values]:
        """Those that fit, where they are few."""
        picked, fitting = self.fitting(masks), []
        while picked:
            fitting.append(self._every[index := picked.bit_length() - 1])
            picked ^= 1 << index
        return fitting[::-1]

    def needed_absent(self, masks: Masks) -> Masks:
        """Enough of the values that the masks lack to keep every other tuple from fitting."""
        every, wide = (1 << self._size) - 1, list(masks)
        for index, (having, mask) in enumerate(zip(self._having, masks, strict=True)):
            wide[index] = every
            picked = self.fitting(tuple(wide))
            wide[index] ^= mask_of(v for v in values_in(every ^ mask) if having[v] & picked)
        return tuple(every ^ mask for mask in wide)


@lru_cache(maxsize=1024)
def table_of(
    tuples: Callable[..., Iterable[Values]], length: int, size: int, *details: Hashable
) -> Tuples:
    """Of `tuples(length, size, *details)`. Like rules share one, and only the latest are kept."""
    return Tuples(tuples(length, size, *details), length, size)
