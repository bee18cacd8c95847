"""Lists that stay short, however much there is to tell."""

from collections.abc import Sequence

from game.model.message import Argument, Series, say

MOST_NAMED = 12


def brief(items: Sequence[Argument]) -> Series:
    """As "a, b and c", or as "a, b and 40 more"."""
    if len(items) <= MOST_NAMED + 1:
        return Series(tuple(items))
    return Series((*items[:MOST_NAMED], say("cli.more", number=len(items) - MOST_NAMED)))
