"""The order and the level of the techniques of cages. They join those of a kind's units."""

from functools import partial

from game.solving.colour.cages import inside, lines, totals
from game.solving.colour.cages.rests import in_each_cage
from game.solving.colour.techniques.rungs import EASY, EXPERT, HARD, MEDIUM, Eliminating

_rung = partial(Eliminating, area="cages")

CAGE_RUNGS = (
    _rung("cage_gap", EASY, in_each_cage(inside.last_gap), inside.explain_last_gap),
    _rung("cage_sets", EASY, in_each_cage(inside.in_no_set), inside.explain_sets),
    _rung("cage_fit", MEDIUM, in_each_cage(inside.misfits), inside.explain_sets),
    _rung("cage_claims", MEDIUM, in_each_cage(lines.one_set), lines.explain_claims),
    _rung("cage_reach", HARD, in_each_cage(inside.out_of_reach), inside.explain_reach),
    _rung("cage_sift", HARD, in_each_cage(inside.sifted), inside.explain_sets),
    _rung("every_set", HARD, in_each_cage(lines.every_set), lines.explain_claims),
    _rung("line_needs", HARD, lines.line_needs, lines.explain_line_needs),
    _rung("line_total", HARD, partial(totals.find, most_cells=2), totals.explain),
    _rung("spoiler", EXPERT, lines.spoilers, lines.explain_spoiler),
    _rung("many_totals", EXPERT, partial(totals.find, most_cells=3, many=True), totals.explain),
)
