"""Constraints: the rules that are not units, such as a cage, a sign or a clue at the edge."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from game.model.figures import Figure
from game.model.geometry import BoardGeometry
from game.model.grid import Cell, Grid, order_of
from game.model.message import Message, say

Masks = tuple[int, ...]  # for each cell of a constraint: bit v - 1 is set if it can be v


@dataclass(frozen=True)
class Constraint(ABC):
    """What it asks of its cells, whose values are 1 to n. The engine knows nothing else of it."""

    cells: tuple[Cell, ...]

    @abstractmethod
    def narrow(self, masks: Masks) -> Masks:
        """Without the values that cannot meet it. If none can, some mask is empty.

        It may keep a value that cannot, unless every cell is down to one value.
        """

    @abstractmethod
    def name(self, size: int) -> Message:
        """For hints and screen readers."""

    @abstractmethod
    def figures(self, at: BoardGeometry) -> Iterable[Figure]: ...

    @property
    def unlike(self) -> tuple[Cell, ...]:
        """Its cells, if it forbids a repeat among them as a row does."""
        return ()

    def why_unmet(self, grid: Grid, masks: Masks) -> Message:
        """For a what-if that ends here, with its trials in the grid and what its cells can be."""
        return say("colour.refute.unmet", rule=self.name(order_of(grid)))

    def turned(self, destination: Sequence[Cell]) -> Self:
        """On a board whose cells have each moved to their `destination`."""
        return replace(self, cells=tuple(destination[cell] for cell in self.cells))

    def clashes(self, grid: Grid) -> set[Cell]:
        """Its filled cells, if they leave no way to meet it."""
        filled = {cell for cell in self.cells if grid[cell] is not None}
        return filled if self.is_broken(grid) else set()

    def is_met(self, grid: Grid) -> bool:
        return all(grid[cell] is not None for cell in self.cells) and not self.is_broken(grid)

    def is_broken(self, grid: Grid) -> bool:
        colours = range(1, order_of(grid) + 1)
        masks = (mask_of(c for c in colours if grid[cell] in (None, c)) for cell in self.cells)
        return not all(self.narrow(tuple(masks)))


def mask_of(values: Iterable[int]) -> int:
    return sum(1 << value - 1 for value in set(values))


@lru_cache(maxsize=4096)
def values_in(mask: int) -> tuple[int, ...]:
    return tuple(value for value in range(1, mask.bit_length() + 1) if mask >> value - 1 & 1)
