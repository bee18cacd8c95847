"""The magic ladder, simplest first: each group's finder, and the techniques that it names."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.model.puzzle import Level
from game.model.step import Technique
from game.solving.sums.position import Deduction, Position
from game.solving.sums.techniques.arithmetic import centre, crossed_pairs, last_cells
from game.solving.sums.techniques.shortlist import single_reasons
from game.solving.sums.techniques.what_if import what_ifs


class Finder(NamedTuple):
    """`find` may take it that the groups before it find nothing."""

    level: Level
    find: Callable[[Position], Iterator[Deduction]]
    names: tuple[str, ...]


RUNGS = (
    Finder(Level.EASY, last_cells, ("last_cell",)),
    Finder(Level.MEDIUM, centre, ("centre",)),
    Finder(Level.MEDIUM, crossed_pairs, ("one_pair", "few_pairs")),
    Finder(Level.HARD, single_reasons, ("sieve", "no_pair", "partner", "reserved")),
    Finder(Level.EXPERT, what_ifs, ("what_if", "long_what_if")),
)
TECHNIQUES = {name: Technique("sums", name, rung.level) for rung in RUNGS for name in rung.names}
RANK = {name: rank for rank, name in enumerate(TECHNIQUES)}
