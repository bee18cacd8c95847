"""What the techniques of signs rule out, for all the signs of a board at once.

These work on the cells' fields of a state, which a shift moves on to a neighbour's.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.solving.colour.layout import Bits, Layout
from game.solving.colour.scene import Elimination, ShortNeeds


def without_notes(short: ShortNeeds) -> Iterator[Elimination]:
    """Each blank is taken to be open to every number."""
    layout = short.layout
    blanks = layout.spread(short.state & layout.cell_needs, (1 << layout.size) - 1)
    yield _elimination(short, _board(layout).breaking(layout.all_masks(short.state) | blanks))


def along_runs(short: ShortNeeds) -> Iterator[Elimination]:
    board = _board(short.layout)
    masks = before = short.layout.all_masks(short.state)
    while wrong := masks & board.breaking(masks):
        masks ^= wrong
    yield _elimination(short, before ^ masks)


def _elimination(short: ShortNeeds, wrong: Bits) -> Elimination:
    return Elimination.of(short.layout.in_all_needs(wrong & short.state))


@lru_cache(maxsize=4)
def _steps_down(ones: Bits, size: int) -> list[tuple[int, Bits]]:
    """Shifts that together carry a field's top bit to its foot, each with the bits that stay in."""
    steps = (1 << power for power in range((size - 1).bit_length()))
    return [(step, ones * ((1 << size) - 1 >> step)) for step in steps]


class _Board:
    def __init__(self, layout: Layout) -> None:
        size, width, field = layout.size, layout.size + 1, (1 << layout.size) - 1
        self._flags, self._ones = layout.cell_needs, layout.cell_needs >> size
        self._fields, self._steps = self._flags - self._ones, _steps_down(self._ones, size)
        # The fields of the lesser cells, by how far on the greater lies.
        lessers = dict.fromkeys((1, -1, size, -size), 0)
        for sign in layout.rules.constraints:
            lesser, greater = sign.cells
            lessers[greater - lesser] |= field << lesser * width
        self._ways = [
            (apart * width, lessers[apart], lessers[-apart] >> apart * width) for apart in (1, size)
        ]

    def breaking(self, masks: Bits) -> Bits:
        """The numbers of each cell that nothing across one of its signs would suit."""
        flagged = masks | self._flags
        up_to_least = flagged - self._ones ^ flagged
        below_most = masks >> 1 & self._fields
        for step, inside in self._steps:
            below_most |= below_most >> step & inside
        from_most, wrong = self._fields ^ below_most, 0
        for shift, rising, falling in self._ways:
            wrong |= (up_to_least & rising | from_most & falling) << shift
            wrong |= from_most >> shift & rising | up_to_least >> shift & falling
        return wrong


_board = lru_cache(maxsize=8)(_Board)
