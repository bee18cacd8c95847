"""A board as the techniques see it, and what they conclude from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from game.model.grid import Cell, Notes, WholeGrid, WholePlacement
from game.model.message import At, Series, name_cells
from game.model.step import Marks
from game.model.units import Unit
from game.solving.colour.layout import Bits, Layout, Need, State

_CELLS_REMEMBERED = 10_000  # over all states


class Elimination(NamedTuple):
    """While the `base` needs have no option outside `allowed`, the options in `removes` are wrong.

    `cover` holds the needs that the base uses up; for a chain, the options that follow in turn.
    """

    base: tuple[Need, ...]
    cover: tuple[int, ...]
    allowed: Bits
    removes: Bits
    fills: WholePlacement | None = None  # a cell that it leaves one colour: it is told as placing

    @staticmethod
    def of(removes: Bits) -> "Elimination":
        """For a sweep, which is never explained."""
        return Elimination((), (), 0, removes)


class ShortNeeds:
    """A state with no single left in it, and the short fields that several techniques read."""

    def __init__(self, layout: Layout, state: State) -> None:
        self.layout = layout
        self.state = state
        self._found: dict[Find, list[Elimination]] = {}

    def found(self, find: "Find") -> list[Elimination]:
        """Worked out only once."""
        if find not in self._found:
            self._found[find] = list(find(self))
        return self._found[find]

    @cached_property
    def twos(self) -> dict[Need, int]:
        """The field of each need that has two options."""
        return self._fields_with(2)

    @cached_property
    def short_fields(self) -> dict[Need, int]:
        """The same for two or three."""
        return self.twos | self._fields_with(3)

    def use_up(self, base: tuple[Need, ...], cover: tuple[Need, ...]) -> Elimination:
        """k separate needs whose options all lie in k others use those up: their rest can go."""
        allowed = self.layout.meeting_any(cover)
        return Elimination(base, cover, allowed, allowed ^ allowed & self.layout.meeting_any(base))

    def _fields_with(self, count: int) -> dict[Need, int]:
        layout, state = self.layout, self.state
        needs = layout.at_most(count, state) ^ layout.at_most(count - 1, state)
        return {need: layout.field(state, need) for need in layout.needs_in(needs)}


Find = Callable[[ShortNeeds], Iterator[Elimination]]


def needs_at(layout: Layout, state: State) -> ShortNeeds:
    """Deepening sticks at the same states again and again, unless it changes constraints."""
    return ShortNeeds(layout, state) if layout.rules.constraints else _recent(layout)(state)


@lru_cache(maxsize=1)
def _recent(layout: Layout) -> Callable[[State], ShortNeeds]:
    return lru_cache(_CELLS_REMEMBERED // layout.cells)(partial(ShortNeeds, layout))


class Scene(NamedTuple):
    """What a step may speak of: the filled cells, and what notes or steps have crossed out."""

    layout: Layout
    grid: WholeGrid
    start: State  # from the filled cells alone
    state: State

    def within(self, notes: Notes) -> "Scene":
        """The scene without the options that the notes leave out."""
        layout, state = self.layout, self.state
        for cell, colours in notes.items():
            for option in layout.options(state, cell):
                if layout.placement(option)[1] not in colours:
                    state ^= layout.bits_of(option)
        return self._replace(state=state)

    def placements(self, bits: Bits) -> tuple[WholePlacement, ...]:
        return tuple(map(self.layout.placement, self.layout.options_in(bits)))

    def options(self, needs: Iterable[Need]) -> tuple[WholePlacement, ...]:
        return self.placements(self.state & self.layout.meeting_any(needs))

    def crossed_out(self, needs: Iterable[Need]) -> tuple[WholePlacement, ...]:
        """The options of these needs that the filled cells alone do not rule out."""
        return self.placements((self.start ^ self.state) & self.layout.meeting_any(needs))

    def struck(self, found: Elimination) -> tuple[WholePlacement, ...]:
        return self.placements(self.state & found.removes)

    def showing(self, needs: Sequence[Need], marks: Marks) -> Marks:
        """With the options that those needs have, and those that they have lost."""
        return marks._replace(options=self.options(needs), earlier=self.crossed_out(needs))

    def striking(self, found: Elimination, marks: Marks) -> Marks:
        struck = self.struck(found)
        options = tuple(option for option in marks.options if option not in struck)
        return marks._replace(options=options, struck=struck)

    def at(self, cell: Cell) -> At:
        return At(cell, self.layout.size)

    def named(self, cells: Iterable[Cell], joint: str = "and") -> Series:
        return name_cells(cells, self.layout.size, joint)

    def holder(self, unit: Unit, colour: int) -> Cell | None:
        return next((cell for cell in unit.cells if self.grid[cell] == colour), None)

    def clash(self, cell: Cell, colour: int) -> tuple[Unit, Cell] | None:
        """A unit through the cell that has the colour already, and where."""
        each = ((unit, self.holder(unit, colour)) for unit in self.layout.rules.units_of[cell])
        return next(((unit, holder) for unit, holder in each if holder is not None), None)

    def blockers(self, unit: Unit, colour: int) -> dict[Unit, Cell]:
        """A few other units, and the piece in each, that keep a colour from blanks of `unit`."""
        units_of = self.layout.rules.units_of
        gaps = {cell for cell in unit.cells if self.grid[cell] is None}
        holders = {
            other: holder
            for cell in sorted(gaps)
            for other in units_of[cell]
            if (holder := self.holder(other, colour)) is not None
        }
        chosen = {}
        while holders:
            widest = max(holders, key=lambda other: len(gaps.intersection(other.cells)))
            if gaps.isdisjoint(widest.cells):
                break
            chosen[widest] = holders.pop(widest)
            gaps.difference_update(widest.cells)
        return chosen
