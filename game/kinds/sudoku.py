"""Colour sudoku: the colour square with boxes."""

from functools import cache
from math import isqrt

from game.kinds.kind import Engine, Kind
from game.model.message import UserError, say
from game.model.puzzle import Level
from game.model.rules import ColourRules


def _rules(size: int, _numbers: tuple[int, ...] | None) -> ColourRules:
    """The boxes are as nearly square as the order allows, and never taller than wide."""
    height = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    if height == 1:
        raise UserError(say("colour.no_boxes", size=size))
    return ColourRules(size, (height, size // height))


def _easy_clues(size: int) -> int:
    """38 of 81, and a little over half at order 16."""
    return size * size * (38 + size) // 100


@cache
def _engine() -> Engine:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.table import SUDOKU_RUNGS
    from game.squares.draw_sudoku import draw_sudoku

    return Engine(draw_sudoku, ColourLadder(SUDOKU_RUNGS, _easy_clues))


SUDOKU = Kind(
    name="sudoku",
    code=2,
    offers={4: (Level.EASY,)} | dict.fromkeys((6, 9, 12, 16), tuple(Level)),
    default_size=9,
    daily=(9, Level.MEDIUM),
    emblem=(4, 3, 2, 1, 2, 1, 4, 3, 1, 4, 3, 2, 3, 2, 1, 4),
    takes_numbers=False,
    make_rules=_rules,
    engine=_engine,
)
