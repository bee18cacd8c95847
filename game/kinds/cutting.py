"""Cutting a full square into cages at random."""

from bisect import bisect
from collections.abc import Container, Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeVar

from game.kinds.fields.cages import Cages
from game.model.cages import Cage, Operation, result
from game.model.chance import pick, shuffled
from game.model.grid import Cell, WholeSquare
from game.model.regions import neighbours

# What a class may be limited to, with all four first. A new puzzle shows which it is by its cages.
# Each operation has its weight, for where it is possible.
OPERATION_SETS: dict[str, dict[Operation, int]] = {
    "all": {"+": 2, "-": 4, "*": 2, "/": 8},
    "add": {"+": 1},
    "add-subtract": {"+": 2, "-": 1},
    "multiply-divide": {"*": 1, "/": 4},
}

_Item = TypeVar("_Item")


def operations_of(cages: Iterable[Cage]) -> str:
    """The name of the narrowest set that has theirs."""
    used = {cage.operation for cage in cages if len(cage.cells) > 1}
    return next((n for n, own in [*OPERATION_SETS.items()][1:] if used <= set(own)), "all")


class Cutter(NamedTuple):
    """Cuts one square. `weights` are those of cages of one cell, of two, and so on."""

    square: WholeSquare
    size: int
    weights: tuple[int, ...]
    operations: str
    is_distinct: bool
    rng: Random

    def whole(self) -> Cages:
        while True:
            cages = self._cut(set(range(self.size**2)))
            if cages and operations_of(cages) == self.operations:
                return _in_order(cages)

    def again(self, cages: Cages, cell: Cell) -> Cages:
        """With the cage of that cell, and one or two beside it, cut in some other way."""
        owner, beside = owners(cages), neighbours(self.size)
        cells = set(owner[cell].cells)
        for _ in range(pick((1, 1, 2), self.rng)):
            if around := [
                other for c in sorted(cells) for other in beside[c] if other not in cells
            ]:
                cells.update(owner[pick(around, self.rng)].cells)
        fresh = self._cut(cells)
        others = _in_order([*fresh, *(cage for cage in cages if cage.cells[0] not in cells)])
        return others if fresh and operations_of(others) == self.operations else cages

    def _cut(self, cells: set[Cell]) -> list[Cage]:
        """Each cage grows from the most hemmed-in cell. Empty if a cell is left with no cage."""
        beside, groups = neighbours(self.size), list[list[Cell]]()
        order = shuffled(sorted(cells), self.rng)
        room = {cell: len(cells.intersection(beside[cell])) for cell in order}
        while room:
            wanted = _weighed(range(1, len(self.weights) + 1), self.weights, self.rng)
            group = [cell := min(room, key=room.__getitem__)]
            while True:
                del room[cell]
                for other in beside[cell]:
                    if other in room:
                        room[other] -= 1
                if len(group) == wanted or not (choices := self._joining(group, room)):
                    break
                group.append(cell := pick(choices, self.rng))
            if len(group) > 1 or wanted == 1:
                groups.append(group)
            elif hosts := [g for g in groups if self._joining(g, group)]:
                min(hosts, key=len).append(cell)
            else:
                return []
        return [self._cage(group) for group in groups]

    def _joining(self, group: list[Cell], free: Container[Cell]) -> list[Cell]:
        """The free cells that it could take, each once for every side that they share."""
        beside, square = neighbours(self.size), self.square
        held = [square[cell] for cell in group if self.is_distinct]
        around = [o for cell in group for o in beside[cell] if o in free and square[o] not in held]
        return around if len(group) < len(self.weights) else []

    def _cage(self, cells: list[Cell]) -> Cage:
        values = [self.square[cell] for cell in cells]
        allowed = OPERATION_SETS[self.operations if len(cells) > 1 else "add"]
        possible = [o for o in allowed if o in "+*" or (len(cells) == 2 and result(o, values))]
        operation = _weighed(possible, [allowed[each] for each in possible], self.rng)
        target = result(operation, values)
        return Cage(tuple(sorted(cells)), operation, target, self.size, self.is_distinct)


def owners(cages: Cages) -> dict[Cell, Cage]:
    return {cell: cage for cage in cages for cell in cage.cells}


def _in_order(cages: Iterable[Cage]) -> Cages:
    return tuple(sorted(cages, key=lambda cage: cage.cells))


def _weighed(items: Sequence[_Item], weights: Sequence[int], rng: Random) -> _Item:
    ends = list(accumulate(weights))
    return items[bisect(ends, rng.random() * ends[-1])]
