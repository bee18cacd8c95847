"""Every pencil mark of a board in one integer, so that one subtraction looks at them all.

option  a colour in a cell, numbered `cell * n + colour - 1`
need    something that exactly one option must meet: a cell needs a colour (the first n² needs,
        numbered as the cells), and a unit needs a place for each colour (n more for each unit)
state   an integer with a field for each need: n option bits under a flag, set while it is unmet

          ... |1|0 1 1 0| ... |0|0 0 0 0|1|1 0 0 1|    order 4, lowest bit on the right
              row 1, red      cell B1   cell A1
              in B1 or C1     filled    red or green

An option has a bit in each of its needs: its cell, and each unit through it. Taking 1 from every
unmet field at once borrows from the flags of just the empty ones, and an AND with that difference
drops the lowest option of each. Doing so k + 1 times finds the needs with at most k options.

A filled cell's field is empty, whatever its colour. Constraints need to know it, so for rules that
have any, a state has one more bit for each option, above all the fields and laid out as the
cells' are: set until it is placed.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache, lru_cache, partial, reduce
from operator import or_
from weakref import proxy

from game.model.constraint import Masks, values_in
from game.model.grid import Cell, WholeGrid, WholePlacement
from game.model.rules import Rules
from game.model.units import Unit

Option = int
Need = int
State = int
Bits = int  # some of the bits of a state
Flags = int  # some of its flags: a set of needs
Board = int  # just the cells' fields, as `all_masks` has them, and the flags of the gaps

_CACHE_BITS = 200_000_000  # every mask up to order 16, and the latest ones beyond it


class Layout:
    """Where everything lies in the states of one set of rules. Get one from `layout_of`."""

    def __init__(self, rules: Rules, keeps_colours: bool = False) -> None:
        self.rules = rules
        self.lender: Layout | None = None
        self.size = size = rules.size
        self.cells = size * size
        self._width = width = size + 1
        self._field = (1 << size) - 1
        self._needs = self.cells + len(rules.units) * size
        self._first_need = {unit: self.cells + i * size for i, unit in enumerate(rules.units)}
        self._unit_span = size * width - 1
        self._each_colour = _comb(size, width)

        # The masks of the other colours are those of the first, shifted. So little is built here,
        # and a single puzzle is solved in not much more time than one of many.
        self._in_units: list[list[int]] = [[] for _ in range(self.cells)]
        self._marks = marks = [0] * self.cells
        for unit, need in self._first_need.items():
            for position, cell in enumerate(unit.cells, need * width):
                self._in_units[cell].append(position)
                marks[cell] |= 1 << position
        # For the first need of each unit: its options' bits in cells, and in units, with its flag.
        starts = [1 << cell * width for cell in range(self.cells)]
        self._first_colour = {
            need: (
                reduce(or_, [starts[cell] for cell in unit.cells]),
                reduce(or_, [marks[cell] for cell in unit.cells], 1 << need * width + size),
            )
            for unit, need in self._first_need.items()
        }

        self._fields_end = self._needs * width
        self._first_unplaced = 1 << self._fields_end if keeps_colours else 0
        length = self._fields_end + (self.cells * width if keeps_colours else 0)
        self.empty_board: State = (1 << length) - 1
        self._flags = _comb(self._needs, width) << size
        self._unit_starts = _comb(len(rules.units), size * width) << self.cells * width
        self.cell_needs = _comb(self.cells, width) << size
        self._cell_fields = self.spread(self.cell_needs, self._field)
        self.region_needs = self._each_colour * self.flags_of(
            self._first_need[unit] for unit in rules.region_units
        )
        self.first_colour_in_rows = self.flags_of(
            need for unit, need in self._first_need.items() if unit.shape == "row"
        )
        self.line_needs = self._flags ^ self.cell_needs ^ self.region_needs

        remember = lru_cache(_CACHE_BITS // (self._needs * width))
        # Through a weak reference, so that the masks are freed as soon as the layout is dropped.
        self.meeting = remember(partial(Layout._meeting, proxy(self)))
        self.after = remember(partial(Layout._after, proxy(self)))
        self.about = remember(partial(Layout._about, proxy(self)))
        self.bits_in = remember(partial(Layout._bits_in, proxy(self)))
        self._move_at = remember(partial(Layout._find_move, proxy(self)))
        self._option_at = cache(partial(Layout._find_option, proxy(self)))

    def lent_to(self, rules: Rules) -> "Layout":
        """For rules with the same units, which can share its masks."""
        other = copy(self)
        other.rules, other.lender = rules, self  # the masks last only as long as their owner
        return other

    # Names

    def option(self, cell: Cell, colour: int) -> Option:
        return cell * self.size + colour - 1

    def placement(self, option: Option) -> WholePlacement:
        return option // self.size, option % self.size + 1

    def need(self, unit: Unit, colour: int) -> Need:
        return self._first_need[unit] + colour - 1

    def unit_and_colour(self, need: Need) -> tuple[Unit, int]:
        """The meaning of a need that is not a cell's."""
        index, colour = divmod(need - self.cells, self.size)
        return self.rules.units[index], colour + 1

    def needs_met_by(self, option: Option) -> list[Need]:
        cell, colour = divmod(option, self.size)
        return [cell] + [position // self._width + colour for position in self._in_units[cell]]

    def _find_option(self, position: int) -> Option:
        size, (need, index) = self.size, divmod(position, self._width)
        if need < size * size:
            return need * size + index
        unit, colour = divmod(need, size)
        return self.rules.units[unit - size].cells[index] * size + colour

    def _find_move(self, length: int) -> tuple[Cell, int, Bits]:
        """The cell, the colour and the `after` of the option at the top of so many bits."""
        option = self._option_at(length - 1)
        return *self.placement(option), self.after(option)

    # Masks

    def flag_of(self, need: Need) -> Flags:
        return 1 << need * self._width + self.size

    def flags_of(self, needs: Iterable[Need]) -> Flags:
        return sum(1 << need * self._width + self.size for need in set(needs))

    def bits_of(self, option: Option) -> Bits:
        cell, colour = divmod(option, self.size)
        return 1 << cell * self._width + colour | self._marks[cell] << colour * self._width

    def spread(self, needs: Flags, field: int) -> Bits:
        """The same option bits in the field of each need."""
        return (needs >> self.size) * field

    def _about(self, cells: tuple[Cell, ...]) -> Bits:
        """Their fields."""
        return sum([self._field << cell * self._width for cell in cells])

    def in_all_needs(self, in_cells: Bits) -> Bits:
        """Every bit of some options, from the ones in their cells' fields."""
        bits, width = 0, self._width
        while in_cells:
            cell = in_cells.bit_length() // width
            colours = in_cells >> cell * width
            in_cells ^= colours << cell * width
            bits |= self.bits_in(cell, colours)
        return bits

    def _bits_in(self, cell: Cell, colours: int) -> Bits:
        """Of the options of a cell, given as a mask."""
        needs = sum([1 << (colour - 1) * self._width for colour in values_in(colours)])
        return colours << cell * self._width | self._marks[cell] * needs

    def meeting_any(self, needs: Iterable[Need]) -> Bits:
        bits = 0
        for need in needs:
            bits |= self.meeting(need)
        return bits

    def _meeting(self, need: Need) -> Bits:
        """Every bit of every option that would meet the need."""
        if need < self.cells:
            bits = self._field << need * self._width
            for position in self._in_units[need]:
                bits |= self._each_colour << position
            return bits
        colour = need % self.size
        in_cells, in_units = self._first_colour[need - colour]
        return in_cells << colour | in_units << colour * self._width ^ self.flag_of(need)

    def _after(self, option: Option) -> Bits:
        """What placing the option leaves: AND a state with it to make the move."""
        width, (cell, colour) = self._width, divmod(option, self.size)
        in_cells = in_units = 0
        gone = self._first_unplaced << option + cell
        for position in self._in_units[cell]:
            more_in_cells, more_in_units = self._first_colour[position // width]
            in_cells |= more_in_cells
            in_units |= more_in_units
            gone |= self._each_colour << position
        in_cells = in_cells << colour | (1 << width) - 1 << cell * width
        return self.empty_board ^ (gone | in_cells | in_units << colour * width)

    # Reading a state

    def state_of(self, grid: WholeGrid) -> State | None:
        """None where two values clash, or one is not a colour of this board."""
        state, size, met = self.empty_board, self.size, 0
        for cell, colour in enumerate(grid):
            if colour is not None:
                if not 1 <= colour <= size:
                    return None
                state &= self.after(cell * size + colour - 1)
                met += 1 + len(self._in_units[cell])
        # Values that clash meet the same need twice, which leaves too many unmet.
        unmet = (state & self._flags).bit_count()
        return state if unmet == self._needs - met else None

    def field(self, state: State, need: Need) -> int:
        """The option bits of one need: colours for a cell, positions for a unit."""
        return (state >> need * self._width) & self._field

    def fields(self, bits: Bits, cells: Iterable[Cell]) -> Masks:
        width, field = self._width, self._field
        return tuple([bits >> cell * width & field for cell in cells])

    def values(self, board: Board, cells: Iterable[Cell]) -> list[int]:
        """The colour in each, or 0 for a gap."""
        width, field, flag = self._width, self._field, 1 << self.size
        fields = [board >> cell * width for cell in cells]
        return [0 if each & flag else (each & field).bit_length() for each in fields]

    def masks(self, state: State, cells: Iterable[Cell]) -> Masks:
        """What each cell can be, filled or not. Only for rules with constraints."""
        return self.fields(self.all_masks(state), cells)

    def all_masks(self, state: State) -> Bits:
        """The same for every cell, in its field."""
        return (state | self._cell_fields ^ state >> self._fields_end) & self._cell_fields

    def board(self, state: State) -> Board:
        return self.all_masks(state) | state & self.cell_needs

    def options(self, state: State, need: Need) -> list[Option]:
        before = need * self._width - 1
        return [self._option_at(before + place) for place in values_in(self.field(state, need))]

    def only_option(self, state: State, single: Need) -> Option:
        return self._option_at(single * self._width + self.field(state, single).bit_length() - 1)

    def options_in(self, bits: Bits) -> Iterator[Option]:
        """The options that have a bit in a cell's field, in rising order."""
        return (self._option_at(position) for position in set_bits(self.in_cells(bits)))

    def in_cells(self, bits: Bits) -> Bits:
        """One bit for each option: the one in its cell's field."""
        return bits & self._cell_fields

    def rivals(self, in_cells: Bits, option: Option) -> Bits:
        """Those of some options, `option` among them, that clash with it."""
        own = 1 << option + option // self.size
        return in_cells ^ in_cells & self.after(option) ^ own

    def needs_in(self, flags: Flags) -> list[Need]:
        return [position // self._width for position in set_bits(flags)]

    def last_need(self, flags: Flags) -> Need:
        return flags.bit_length() // self._width - 1

    def unmet(self, state: State) -> Flags:
        return state & self._flags

    def at_most(self, count: int, state: State) -> Flags:
        """The unmet needs that have no more than `count` options."""
        unmet = state & self._flags
        ones = unmet >> self.size
        for _ in range(count):
            state = state & (state - ones) | unmet
        return unmet ^ (state - ones) & unmet

    def tightest(self, state: State) -> Flags:
        """The needs with the fewest options, where every unmet need has at least two."""
        unmet = state & self._flags
        ones = unmet >> self.size
        state &= state - ones
        while True:
            state &= state - ones
            if fewest := unmet ^ (state - ones) & unmet:
                return fewest

    def last_of_their_unit(self, state: State) -> Flags:
        """The needs of units that lack one colour: the same trick, with a unit as the field."""
        starts = self._unit_starts
        ends = starts << self._unit_span
        ones = (state & (self.line_needs | self.region_needs)) >> self.size
        others = ones & ((ones | ends) - starts)
        alone = ends ^ ((others | ends) - starts) & ends
        return (ones & (alone - (alone >> self._unit_span))) << self.size

    # Making moves

    def meet(self, state: State, singles: Flags) -> State:
        """Place the one option of each of these needs, unless an earlier one rules it out."""
        forced = state & (singles - (singles >> self.size))
        while forced:
            _, _, after = self._move_at(forced.bit_length())
            state &= after
            forced &= after
        return state

    def settle(self, state: State, colours: list[int]) -> tuple[State, Flags]:
        """Place singles, writing them into `colours`, until none is left or a need has no option.

        Returns the state and any such needs. This is `at_most` and `meet` in one loop, because
        the backtracker spends its time here.
        """
        size, flags, move_at = self.size, self._flags, self._move_at
        while state:
            unmet = state & flags
            ones = unmet >> size
            less = state - ones
            if less & unmet != unmet:
                return state, unmet ^ less & unmet
            singles = unmet ^ ((state & less) - ones) & unmet
            if not singles:
                break
            forced = state & (singles - (singles >> size))
            while forced:
                cell, colours[cell], after = move_at(forced.bit_length())
                state &= after
                forced &= after
        return state, 0


@lru_cache(maxsize=2)
def layout_of(rules: Rules) -> Layout:
    """Only the latest are kept, since the masks of order 16 take 10 MB."""
    if rules.constraints:
        return layout_for_constraints(rules.without_constraints).lent_to(rules)
    return Layout(rules)


@lru_cache(maxsize=1)
def layout_for_constraints(rules: Rules) -> Layout:
    """A generator tries many sets of constraints on the same units."""
    return Layout(rules, keeps_colours=True)


def _comb(count: int, stride: int) -> int:
    """So many set bits, each `stride` above the last."""
    return ((1 << count * stride) - 1) // ((1 << stride) - 1)


def set_bits(bits: int) -> list[int]:
    """The positions of the set bits, in rising order."""
    positions = []
    while bits:
        positions.append(position := bits.bit_length() - 1)
        bits ^= 1 << position
    return positions[::-1]
