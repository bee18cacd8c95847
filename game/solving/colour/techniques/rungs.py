"""The order and the level of every technique, simplest first."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.model.puzzle import Level
from game.solving.colour.layout import Flags, Layout, Need, State
from game.solving.colour.scene import Elimination, Find, Scene
from game.solving.colour.techniques import (
    chain_pages,
    chains,
    fish,
    locked,
    singles,
    subsets,
    what_if,
)
from game.solving.colour.techniques.matching import finder
from game.solving.rung import Rung
from game.solving.wording import Pages

# A technique that fills a cell picks its own kind out of the singles.
Placing = Rung[Callable[[Layout, State, Flags], Flags], Callable[[Scene, Need], Pages]]
# One that crosses options out is tried only when no cell can be filled.
Eliminating = Rung[Find, Callable[[Scene, Elimination], Pages]]

past_expert = partial(Eliminating, level=Level.EXPERT, is_past_expert=True)
PAST_EXPERT = (
    past_expert("longer_chain", find=chains.find_shortest, explain=chain_pages.explain),
    past_expert("what_if", find=what_if.find, explain=what_if.explain),
)


class Rungs(NamedTuple):
    placing: tuple[Placing, ...]
    eliminating: tuple[Eliminating, ...]
    # A hint turns to the first of these that works, where the expert's rungs have no more to say.
    beyond: tuple[Eliminating, ...] = PAST_EXPERT

    def up_to(self, level: Level) -> "Rungs":
        return Rungs(
            tuple(rung for rung in self.placing if rung.level <= level),
            tuple(rung for rung in self.eliminating if rung.level <= level),
            self.beyond,
        )

    def below(self, level: Level) -> "Rungs":
        """Those of the easier levels. Easy has none, and keeps its own."""
        return self.up_to(Level(max(level - 1, Level.EASY)))

    def plus(self, *more: Eliminating) -> "Rungs":
        """With a kind's own techniques, each ahead of the others of its level."""
        eliminating = sorted((*more, *self.eliminating), key=lambda rung: rung.level)
        return self._replace(eliminating=tuple(eliminating))

    def deferring(self, *names: str) -> "Rungs":
        """With those past expert, for a kind that needs them too seldom to offer practice."""
        rare = (r._replace(is_past_expert=True) for r in self.eliminating if r.name in names)
        others = tuple(rung for rung in self.eliminating if rung.name not in names)
        return Rungs(self.placing, others, (*rare, *self.beyond))

    def from_last_sweep(self) -> "Rungs":
        """Without the rungs that a later one's sweep stands for."""
        for first in reversed(range(len(self.eliminating))):
            if self.eliminating[first].sweep:
                return Rungs(self.placing, self.eliminating[first:])
        return self

    def singles(self, layout: Layout, state: State) -> Flags:
        """The needs that these techniques can meet at once."""
        singles, picked = layout.at_most(1, state), 0
        # Backwards, since last cells take the longest to pick and are often picked already.
        for rung in reversed(self.placing):
            if picked == singles:
                break
            picked |= rung.find(layout, state, singles)
        return picked


EASY, MEDIUM, HARD, EXPERT = Level

_LAST_CELL = Placing("last_cell", EASY, singles.last_cells, singles.explain_last_cell)
# In no table: hints use it to shorten what a level could do anyway, so it changes no grade.
LAST_PIECE = Placing("last_piece", EASY, singles.last_pieces, singles.explain_last_piece)
_ONLY_COLOUR = Placing("only_colour", EASY, singles.only_colours, singles.explain_only_colour)
_IN_BOX = Placing("place_in_box", EASY, singles.only_places_in_regions, singles.explain_only_place)
_IN_LINE = Placing(
    "place_in_line", MEDIUM, singles.only_places_in_lines, singles.explain_only_place
)
_LOCKED = Eliminating("locked", HARD, locked.find, locked.explain)
_PATTERNS = (
    Eliminating("naked_pair", HARD, finder(subsets.cells_to_colours, 2), subsets.explain),
    Eliminating("hidden_pair", HARD, finder(subsets.colours_to_cells, 2), subsets.explain),
    Eliminating("naked_triple", HARD, finder(subsets.cells_to_colours, 3), subsets.explain),
    Eliminating("hidden_triple", HARD, finder(subsets.colours_to_cells, 3), subsets.explain),
    Eliminating("x_wing", EXPERT, finder(fish.lines_to_lines, 2), fish.explain),
    Eliminating("swordfish", EXPERT, finder(fish.lines_to_lines, 3), fish.explain),
)
_CHAINS = tuple(
    Eliminating(
        name,
        EXPERT,
        partial(chains.find, name=name),
        chain_pages.explain_xy_wing if name == "xy_wing" else chain_pages.explain,
    )
    for name in chains.LINKS
)
# Without regions, two links rule out nothing that a pair or an X-wing does not. An XY-wing's
# middle cell could then take the third colour too, unless a chain has ruled that out: so no puzzle
# needs one before it needs chains, and it is told as a short chain.
_LONGER_CHAINS = tuple(r for r in _CHAINS if chains.LINKS[r.name] > 2 and r.name != "xy_wing")

LATIN_RUNGS = Rungs((_LAST_CELL, _ONLY_COLOUR, _IN_LINE), _PATTERNS + _LONGER_CHAINS)
# With three units to read, a cell's only colour is the hardest single to spot.
SUDOKU_RUNGS = Rungs(
    (_LAST_CELL, _IN_BOX, _IN_LINE, _ONLY_COLOUR._replace(level=MEDIUM)),
    (_LOCKED, *_PATTERNS, *_CHAINS),
)
_TWO_PLACES = Eliminating("two_places", HARD, chains.find_single_links, chain_pages.explain)
# Where units other than boxes cross the lines, a colour's two places can both see a third cell.
CROSSING_RUNGS = Rungs(SUDOKU_RUNGS.placing, (_LOCKED, _TWO_PLACES, *_PATTERNS, *_CHAINS))
JIGSAW_RUNGS = CROSSING_RUNGS._replace(
    placing=(_LAST_CELL, _IN_BOX._replace(name="place_in_region"), *SUDOKU_RUNGS.placing[2:])
)
