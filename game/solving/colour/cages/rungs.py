"""The order and the level of the techniques of cages. They join those of a kind's units."""

from collections.abc import Iterator
from functools import partial

from game.solving.colour.cages import inside, lines, totals
from game.solving.colour.cages.rests import FEW, Rest, in_each_cage
from game.solving.colour.scene import Elimination
from game.solving.colour.techniques.rungs import EASY, EXPERT, HARD, MEDIUM, Eliminating


def _up_to_easy(rest: Rest) -> Iterator[Elimination]:
    """The numbers that are in none of a few sets, or that would repeat."""
    if wrong := rest.numbers & (~rest.usable if rest.has_at_most(FEW) else rest.absent):
        yield Elimination.of(rest.bits([mask & wrong for mask in rest.masks]))


def _up_to_medium(rest: Rest) -> Iterator[Elimination]:
    if not rest.has_at_most(FEW):
        yield from _up_to_easy(rest)
        return
    if rest.narrowed != rest.masks:
        yield Elimination.of(rest.lost(rest.narrowed))
    yield from lines.one_set(rest)


_rung = partial(Eliminating, area="cages")
_EASY, _MEDIUM = in_each_cage(_up_to_easy), in_each_cage(_up_to_medium)

CAGE_RUNGS = (
    _rung("cage_gap", EASY, in_each_cage(inside.last_gap), inside.explain_last_gap),
    _rung("cage_sets", EASY, in_each_cage(inside.in_no_set), inside.explain_sets, sweep=_EASY),
    _rung("cage_fit", MEDIUM, in_each_cage(inside.misfits), inside.explain_sets),
    _rung("cage_claims", MEDIUM, in_each_cage(lines.one_set), lines.explain_claims, sweep=_MEDIUM),
    _rung("cage_reach", HARD, in_each_cage(inside.out_of_reach), inside.explain_reach),
    _rung("cage_sift", HARD, in_each_cage(inside.sifted), inside.explain_sets),
    _rung("every_set", HARD, in_each_cage(lines.every_set), lines.explain_claims),
    _rung("line_needs", HARD, lines.line_needs, lines.explain_line_needs),
    _rung("line_total", HARD, partial(totals.find, most_cells=2), totals.explain),
    _rung("spoiler", EXPERT, lines.spoilers, lines.explain_spoiler),
    _rung("many_totals", EXPERT, partial(totals.find, most_cells=3, many=True), totals.explain),
)
