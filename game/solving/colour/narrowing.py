"""What the constraints rule out of a state."""

from functools import lru_cache
from operator import xor

from game.model.constraint import Constraint
from game.solving.colour.layout import Bits, Flags, Layout, State


def ruled_out(layout: Layout, state: State, constraint: Constraint) -> Bits | None:
    """The options that it leaves no room for; None where nothing can meet it."""
    return _ruled_out(
        layout.lender, layout.all_masks(state) & layout.about(constraint.cells), constraint
    )


@lru_cache(maxsize=4096)
def _ruled_out(layout: Layout, own: Bits, constraint: Constraint) -> Bits | None:
    """Most moves leave most constraints as they were, so the same questions come again."""
    masks = layout.fields(own, constraint.cells)
    narrowed = constraint.narrow(masks)
    if not all(narrowed):
        return None
    if narrowed == masks:
        return 0
    return sum(map(layout.bits_in, constraint.cells, map(xor, masks, narrowed)))


class Narrower:
    """Serves one search, in which most moves leave most constraints as they were."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._about = [layout.about(each.cells) for each in layout.rules.constraints]
        self._at_rest: list[Bits | None] = [None] * len(self._about)  # when each last had its say

    def settle(self, state: State, colours: list[int]) -> tuple[State, Flags]:
        """As `Layout.settle`, and it heeds the constraints. A broken one is blamed on its cells."""
        layout, at_rest = self._layout, self._at_rest
        while True:
            state, impossible = layout.settle(state, colours)
            if impossible:
                return state, impossible
            settled, masks = state, layout.all_masks(state)
            for index, about in enumerate(self._about):
                if (own := masks & about) != at_rest[index]:
                    constraint = layout.rules.constraints[index]
                    wrong = _ruled_out(layout.lender, own, constraint)
                    if wrong is None:
                        return state, layout.flags_of(constraint.cells)
                    if wrong:
                        state, masks = state ^ wrong, masks ^ masks & wrong
                    else:
                        at_rest[index] = own
            if state == settled:
                return state, 0
