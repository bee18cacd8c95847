"""Making a puzzle of cages: cut a full square up at random, and then mend the cut.

A random cut is seldom of the level wanted. So wherever the solving sticks, a few cages are cut
again; and once it no longer sticks, they are cut again anywhere until it is hard enough.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import prod
from random import Random
from typing import NamedTuple

from game.kinds.cutting import Cutter, operations_of, owners
from game.kinds.fields.cages import CAGES
from game.model.budget import Budget
from game.model.chance import pick
from game.model.grid import Cell, WholeSquare, distance
from game.model.puzzle import Deal, Level, Puzzle
from game.model.rules import Rules
from game.model.tuples import MOST_TUPLES
from game.model.units import rows_and_columns
from game.solving.colour.climbing import climb
from game.solving.colour.effort import Effort, effort_of
from game.solving.colour.ladder import ColourLadder
from game.solving.colour.layout import State, layout_of
from game.solving.colour.planning import starts_clearly

_TRIES_ON_A_SQUARE = 60
_TRIES_TO_MEND = 20
_TRIES_TO_OPEN = 4  # each leaves less to tighten, so a new square is soon the quicker way
_TRIES_WITHOUT_GAIN = 40
_CUTS_COMPARED = 3
_LARGEST_SWAP = 8  # cells


@lru_cache(maxsize=1)
def _swaps(square: WholeSquare, rules: Rules) -> list[dict[Cell, int]]:
    """The fewest cells of two rows, or of two columns, that can trade their numbers."""
    swaps, size = [], rules.size
    lines = rows_and_columns(size)
    for first, second in (*combinations(lines[:size], 2), *combinations(lines[size:], 2)):
        across = {square[a]: (a, b) for a, b in zip(first.cells, second.cells, strict=True)}
        while across:
            swap, number = {}, next(iter(across))
            while number in across:
                a, b = across.pop(number)
                swap[a], swap[b], number = square[b], square[a], square[b]
            if len(swap) <= _LARGEST_SWAP and _keeps_regions(square, swap, rules):
                swaps.append(swap)
    return swaps


def _keeps_regions(square: WholeSquare, swap: dict[Cell, int], rules: Rules) -> bool:
    """Each region must get back every number that it gives."""
    for cell, number in swap.items():
        for unit in rules.units_of[cell]:
            if unit.is_region and number not in [square[c] for c in swap if c in unit.cells]:
                return False
    return True


def _freedom(rules: Rules) -> int:
    """In how many ways its cages could be filled, if no line joined one to another."""
    ways = (cage.ways for cage in CAGES.of(rules) or ())
    return prod(each.table.count if each and each.table else MOST_TUPLES for each in ways)


class Recutting(NamedTuple):
    """A kind's digger and deepener. `weights` are a `Cutter`'s for each level, and to deepen."""

    weights: Mapping[Level, tuple[int, ...]]
    deep_weights: tuple[int, ...]

    def dig(
        self, ladder: ColourLadder, deal: Deal, cells: Sequence[Cell], rng: Random, budget: Budget
    ) -> Puzzle | None:
        """Mends the cut of a sampled square, with the operations that it has. No cell is given."""
        weights = self.weights[deal.level or Level.EXPERT]
        found = _Mender(ladder, deal, weights, rng, budget).mended(deal.puzzle.rules)
        return Puzzle(deal.puzzle.kind, found, (None,) * len(deal.solution)) if found else None

    def deepen(
        self, ladder: ColourLadder, deal: Deal, depth: int, rng: Random, budget: Budget
    ) -> Iterator[Puzzle]:
        mender = _Mender(ladder, deal, self.deep_weights, rng, budget)
        return (deal.puzzle._replace(rules=each) for each in mender.deep(deal.puzzle.rules, depth))


class _Mender:
    def __init__(
        self,
        ladder: ColourLadder,
        deal: Deal,
        weights: tuple[int, ...],
        rng: Random,
        budget: Budget,
    ) -> None:
        rules, square = deal.puzzle.rules, tuple(map(int, deal.solution))
        cages = CAGES.of(rules) or ()
        operations, is_distinct = operations_of(cages), cages[0].is_distinct
        self._cutter = Cutter(square, rules.size, weights, operations, is_distinct, rng)
        self._level, self._budget = deal.level or Level.EXPERT, budget
        self._rungs = ladder.rungs.up_to(self._level)
        self._below = ladder.rungs.up_to(Level(max(self._level - 1, Level.EASY)))

    def mended(self, rules: Rules) -> Rules | None:
        openings = 0
        for _ in range(_TRIES_ON_A_SQUARE):
            layout = layout_of(rules := self._without_swaps(rules))
            below = climb(layout, layout.empty_board, self._below, layout.cell_needs, self._budget)
            end = climb(layout, below, self._rungs, layout.cell_needs, self._budget)
            if layout.unmet(end):
                rules = self._unstuck(rules, end)
            elif not layout.unmet(below) and self._level > Level.EASY:
                rules = self._looser(rules)
            elif self._starts_clearly(rules):
                return rules
            elif (openings := openings + 1) <= _TRIES_TO_OPEN:
                rules = self._opened(rules)
            else:
                break
        return None

    def deep(self, rules: Rules, depth: int) -> Iterator[Rules]:
        """Cages are hardest at the start, and a late sticking point seldom comes by chance.

        So a looser cut is kept if it leaves the late cells no less work, until that is enough to
        stick. Only the early cells are cut after that, which spares it.
        """

        def promise(effort: Effort) -> tuple[bool, int]:
            sticks = min(effort.sticks, depth)
            return effort.is_late, sticks if effort.is_late else effort.late_waves

        best, idle = self._effort(rules), 0
        while (idle := idle + 1) <= _TRIES_WITHOUT_GAIN:
            early = [cell for cell in range(rules.cell_count) if cell not in best.late_cells]
            other = self._looser(rules, early if best.is_late else best.late_cells)
            effort = self._effort(other := self._without_swaps(other))
            is_as_good = effort.is_solved and promise(effort) >= promise(best)
            if is_as_good and self._starts_clearly(other):
                idle = 0 if promise(effort) > promise(best) else idle
                rules, best = other, effort
                if promise(best) == (True, depth):
                    yield rules

    def _again(self, rules: Rules, among: Sequence[Cell] = ()) -> Rules:
        """At one of those cells, or else anywhere."""
        cell = pick(among or range(rules.cell_count), self._cutter.rng)
        return rules.with_constraints(self._cutter.again(CAGES.of(rules) or (), cell))

    def _looser(self, rules: Rules, among: Sequence[Cell] = ()) -> Rules:
        """Cut again twice, each time in the one of a few ways that tells least."""
        for _ in range(2):
            rules = max([self._again(rules, among) for _ in range(_CUTS_COMPARED)], key=_freedom)
        return rules

    def _without_swaps(self, rules: Rules) -> Rules:
        """Most second solutions are a swap that no cage notices, and that is seen at a glance."""
        square, owner = self._cutter.square, owners(CAGES.of(rules) or ())
        for swap in _swaps(square, rules.without_constraints):
            for _ in range(_TRIES_TO_MEND):
                cages = map(owner.__getitem__, swap)
                if not all(c.makes([swap.get(at, square[at]) for at in c.cells]) for c in cages):
                    break
                rules = self._again(rules, list(swap))
                owner = owners(CAGES.of(rules) or ())
        return rules

    def _unstuck(self, rules: Rules, state: State) -> Rules:
        """Cut again until the solving can go on from where it stuck.

        That is far quicker than starting over, though what it knew may have come from an old cage.
        """
        for _ in range(_TRIES_TO_MEND):
            layout = layout_of(rules)
            if not (unsolved := layout.needs_in(state & layout.cell_needs)):
                break
            other = self._again(rules, unsolved)
            if other != rules:
                layout = layout_of(other)
                further = climb(layout, state, self._rungs, layout.cell_needs, self._budget)
                if further != state:
                    rules, state = other, further
        return rules

    def _opened(self, rules: Rules) -> Rules:
        """Make the cages round one cell tell more and more, until a solver can start there."""
        centre, size = pick(range(rules.cell_count), self._cutter.rng), rules.size
        near = [cell for cell in range(rules.cell_count) if distance(cell, centre, size) <= 2]
        for _ in range(_TRIES_TO_MEND):
            others = [self._again(rules, near) for _ in range(_CUTS_COMPARED)]
            tighter = min(rules, *others, key=_freedom)
            if tighter is not rules and self._starts_clearly(rules := tighter):
                break
        return rules

    def _effort(self, rules: Rules) -> Effort:
        return effort_of(layout_of(rules), self._rungs, self._level, self._budget)

    def _starts_clearly(self, rules: Rules) -> bool:
        self._budget.spend()
        layout = layout_of(rules)
        return starts_clearly(layout, layout.empty_board, self._rungs, self._level)
