"""The order and the level of the techniques of signs. They join those of a Latin square."""

from game.solving.colour.signs import runs, single, sweeping
from game.solving.colour.techniques.rungs import EASY, MEDIUM, Eliminating

SIGN_RUNGS = (
    Eliminating("sign_beside", EASY, single.beside, single.explain_beside, "signs"),
    Eliminating(
        "sign_ends", EASY, single.ends, single.explain_ends, "signs", sweeping.without_notes
    ),
    Eliminating("sign_run", MEDIUM, runs.find, runs.explain, "signs", sweeping.along_runs),
)
