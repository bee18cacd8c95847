"""A killer sudoku's ladder: a sudoku's and the cages', and the total that leaves one cell."""

from functools import partial

from game.solving.colour.cages import totals
from game.solving.colour.cages.rungs import CAGE_RUNGS
from game.solving.colour.techniques.rungs import EASY, MEDIUM, SUDOKU_RUNGS, Eliminating

_LEFT_OVER = Eliminating(
    "left_over", MEDIUM, partial(totals.find, most_cells=1), totals.explain, "killer"
)
# A cage leaves a cell few numbers, so its only one is easier to spot than in a sudoku.
_PLACING = (
    rung._replace(level=EASY) if rung.name == "only_colour" else rung
    for rung in SUDOKU_RUNGS.placing
)
KILLER_RUNGS = SUDOKU_RUNGS._replace(
    placing=tuple(sorted(_PLACING, key=lambda rung: rung.level))
).plus(*CAGE_RUNGS, _LEFT_OVER)
