"""The colour square: each colour once in every row and column."""

from functools import cache

from game.kinds.kind import Engine, Kind
from game.model.puzzle import Level
from game.model.rules import ColourRules


def _easy_clues(size: int) -> int:
    """Half the cells at order 3, rising to seven tenths at 16, where lines tell less."""
    return size * size * (30 + size) // 66


@cache
def _engine() -> Engine:
    from game.solving.colour.ladder import ColourLadder
    from game.solving.colour.techniques.table import LATIN_RUNGS
    from game.squares.draw_latin import draw_latin

    return Engine(draw_latin, ColourLadder(LATIN_RUNGS, _easy_clues))


LATIN = Kind(
    name="latin",
    code=0,
    # Nothing harder exists at orders 3 and 4, and order 5 has too few hard puzzles to deal.
    offers={3: (Level.EASY,), 4: (Level.EASY,), 5: (Level.EASY, Level.MEDIUM)}
    | dict.fromkeys(range(6, 17), tuple(Level)),
    default_size=6,
    daily=(7, Level.MEDIUM),
    emblem=(1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3),
    takes_numbers=False,
    make_rules=lambda size, _numbers: ColourRules(size),
    engine=_engine,
)
