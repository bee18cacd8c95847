"""What the constraints rule out of a state."""

from functools import lru_cache

from game.model.constraint import Constraint, values_in
from game.solving.colour.layout import Bits, Flags, Layout, State


def ruled_out(layout: Layout, state: State, constraint: Constraint) -> Bits | None:
    """The options that it leaves no room for; None where nothing can meet it."""
    return _ruled_out(layout.lender, state & layout.about(constraint.cells), constraint)


@lru_cache(maxsize=4096)
def _ruled_out(layout: Layout, state: State, constraint: Constraint) -> Bits | None:
    """Most moves leave most constraints as they were, so the same questions come again."""
    masks = layout.masks(state, constraint.cells)
    narrowed = constraint.narrow(masks)
    if not all(narrowed):
        return None
    return sum(
        layout.bits_of(layout.option(cell, colour))
        for cell, before, after in zip(constraint.cells, masks, narrowed, strict=True)
        for colour in values_in(before ^ after)
    )


def settle(layout: Layout, state: State, colours: list[int]) -> tuple[State, Flags]:
    """As `Layout.settle`, and it heeds the constraints. A broken one is blamed on its cells."""
    while True:
        state, impossible = layout.settle(state, colours)
        if impossible:
            return state, impossible
        settled = state
        for constraint in layout.rules.constraints:
            wrong = ruled_out(layout, state, constraint)
            if wrong is None:
                return state, layout.flags_of(constraint.cells)
            state ^= wrong
        if state == settled:
            return state, 0
