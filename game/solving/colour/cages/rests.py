"""What is left of each cage: its gaps, and the sets that a person would list for them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import compress
from operator import not_, or_
from typing import Any, TypeVar

from game.model.cages import Cage
from game.model.constraint import Masks, mask_of
from game.model.grid import Cell, WholePlacement
from game.model.message import Message
from game.model.tuples import Values
from game.solving.colour.layout import Bits, Board, Layout, State
from game.solving.colour.scene import Elimination, Scene, ShortNeeds

FEW, SEVERAL = 3, 6  # sets that are weighed at a glance, and with a pencil

_MOST_REMEMBERED = 64  # rests of one cage

_Finding = TypeVar("_Finding")


class Rest:
    """`part` is what the cage asks of its gaps, and `masks` what each of them can be.

    `listed` are its sets whose every number can go in some gap, or None if they are too many.
    Of the `numbers` that can, they hold the `usable`.
    `fitting` are those that can be shared out among the gaps, which leaves each its `narrowed`.
    No technique tries that with more than `SEVERAL`.
    """

    def __init__(self, layout: Layout, board: Board, cage: Cage) -> None:
        self.layout, self.cage, self.part = layout, cage, cage
        values = layout.values(board, cage.cells)
        self.gaps, self.held = cage.cells, tuple(filter(None, values))
        if self.held:
            self.gaps = tuple(compress(cage.cells, map(not_, values)))
            self.part = cage.rest(values) if cage.operation in "+*" else cage
        self.masks = layout.fields(board, self.gaps)
        self.numbers = self.usable = union(self.masks)
        # The numbers that no gap can take, or that the cage may not have again.
        self.absent = ~self.numbers | (mask_of(self.held) if self.held and cage.is_distinct else 0)
        self._findings: dict[object, Any] = {}
        self.sets: dict[Values, int] = {}
        self.listed: list[Values] | None = None
        self.fitting: list[Values] = []
        self.narrowed = self.masks
        if self.gaps:
            self._list()

    def _list(self) -> None:
        cage, table = self.cage, None
        if len(self.gaps) == 1:
            numbers: Sequence[int] = range(1, cage.size + 1)
            if cage.operation in "+*":
                numbers = [self.part.target] if self.part.target in numbers else []
            self.sets = {(n,): 1 << n - 1 for n in numbers if cage.makes((*self.held, n))}
        elif ways := self.part.ways:
            self.sets, table = ways
        else:
            return
        self.listed = self.fitting = [s for s, mask in self.sets.items() if not mask & self.absent]
        self.usable = self.numbers_in(self.listed)
        self.narrowed = tuple([mask & self.usable for mask in self.masks])
        if table and self.has_at_most(SEVERAL):
            picked = table.fitting(self.narrowed)
            self.fitting = [values for values in self.listed if table.by_set[values] & picked]
            self.narrowed = table.within(picked, self.narrowed)

    @property
    def name(self) -> Message:
        return self.cage.name(self.cage.size)

    @property
    def outside(self) -> Bits:
        """Every bit but its gaps' options."""
        return ~self.layout.meeting_any(self.gaps)

    def has_at_most(self, count: int) -> bool:
        """So many sets. The pairs for two gaps are easy to run through, however many they are."""
        return self.listed is not None and (len(self.gaps) <= 2 or len(self.listed) <= count)

    def numbers_in(self, sets: Iterable[Values]) -> int:
        return union([self.sets[values] for values in sets])

    def found(self, find: Callable[["Rest"], Iterable[_Finding]]) -> tuple[_Finding, ...]:
        """Worked out only once."""
        findings: tuple[_Finding, ...] | None = self._findings.get(find)
        if findings is None:
            findings = self._findings[find] = tuple(find(self))
        return findings

    def bits(self, masks: Iterable[int]) -> Bits:
        """Of those numbers in each gap."""
        return sum(map(self.layout.bits_in, self.gaps, masks))

    def ruling_out(
        self, removes: Bits, *details: int, fills: WholePlacement | None = None
    ) -> Elimination:
        """Its `cover` starts with the cage's first cell. A number in no set cannot spoil it."""
        idle = (1 << self.cage.size) - 1 ^ union(self.sets.values()) if self.listed else 0
        allowed = self.bits([mask | idle for mask in self.masks])
        return Elimination(self.gaps, (self.cage.cells[0], *details), allowed, removes, fills)

    @property
    def move(self) -> WholePlacement | None:
        """Where it has one gap, and one number for that."""
        is_settled = len(self.gaps) == len(self.fitting) == 1
        return (self.gaps[0], self.fitting[0][0]) if is_settled else None

    def lost(self, kept: Masks) -> Bits:
        """The options that those masks leave out."""
        return self.bits([mask & ~left for mask, left in zip(self.masks, kept, strict=True)])

    def lost_without(self, sets: Iterable[Values]) -> Bits:
        """The options of the numbers that are in none of those sets."""
        return self.lost((self.numbers_in(sets),) * len(self.gaps))


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


class _Rests(dict[Board, Rest]):
    """Of one cage, by the bits of its cells. Most moves leave most cages as they were."""

    def __init__(self, layout: Layout, cage: Cage) -> None:
        self._layout, self._cage = layout, cage
        self.flags = layout.flags_of(cage.cells)
        self.about = layout.about(cage.cells) | self.flags

    def __missing__(self, board: Board) -> Rest:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        rest = self[board] = Rest(self._layout, board, self._cage)
        return rest


_rests_of = lru_cache(maxsize=256)(_Rests)


@lru_cache(maxsize=2)
def _of_each_cage(layout: Layout) -> list[_Rests]:
    cages = (each for each in layout.rules.constraints if isinstance(each, Cage))
    return [_rests_of(layout.lender, cage) for cage in cages]


def rest_of(layout: Layout, state: State, cage: Cage) -> Rest:
    known = _rests_of(layout.lender, cage)
    return known[layout.board(state) & known.about]


def rest_at(scene: Scene, cell: Cell) -> Rest:
    (cage,) = (each for each in scene.layout.rules.constraints_of(cell) if isinstance(each, Cage))
    return rest_of(scene.layout, scene.state, cage)


@lru_cache(maxsize=1)
def rests(short: ShortNeeds) -> list[Rest]:
    """Of the cages that have gaps."""
    board = short.layout.board(short.state)
    return [each[board & each.about] for each in _of_each_cage(short.layout) if board & each.flags]


def in_each_cage(
    find: Callable[[Rest], Iterable[Elimination]],
) -> Callable[[ShortNeeds], Iterator[Elimination]]:
    """A technique that needs to see only one cage."""

    def in_all(short: ShortNeeds) -> Iterator[Elimination]:
        for rest in rests(short):
            for found in rest.found(find):
                if found.removes & short.state or found.fills:
                    yield found

    return in_all
