"""Whether the square on show can be played, and as which kind of puzzle."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from game.kinds.kind import Kind
from game.kinds.latin import LATIN
from game.kinds.magic import MAGIC
from game.kinds.missing import MISSING
from game.making.generator import dig_square
from game.model.grid import WholeSquare
from game.model.message import Message, say
from game.model.puzzle import Deal, Puzzle
from game.model.rules import Rules
from game.workshop.films.frame import Frame, Panel, sites_of


class Playable(NamedTuple):
    kind: Kind
    rules: Rules
    square: WholeSquare

    def dig(self) -> Deal:
        return dig_square(self.kind.name, self.rules, self.square)


def offer_to_play(frame: Frame, finished: WholeSquare) -> Playable | Message:
    """The square on show if it can be played, or else the finished one, or else the reason."""
    panel, *others = frame.panels
    shown = None if others else panel.square
    playable = _judge(shown) if shown else None
    # A table of digits may have even sums, but it is drawn as colours and only played as such.
    if isinstance(playable, Playable) and playable.kind.takes_numbers == (panel.holds == "numbers"):
        return playable
    return _judge(finished) if finished else say("workshop.play.cube")


def as_puzzle(panel: Panel) -> Puzzle:
    """What a panel shows inside its square, as clues, for whatever takes a board elsewhere."""
    clues = tuple(panel.values.get(site) for site in sites_of(panel.size))
    written = [value for value in clues if value is not None]
    is_usual = len(set(written).intersection(range(1, len(clues) + 1))) == len(written)
    kind = LATIN if panel.holds == "colours" else MISSING
    if panel.holds == "numbers" and is_usual and not panel.highest:
        kind = MAGIC
    return Puzzle(kind.name, kind.rules(panel.size), clues)


@lru_cache(maxsize=8)
def _judge(square: WholeSquare) -> Playable | Message:
    size = isqrt(len(square))
    kind, rules = LATIN, LATIN.rules(size)
    if not rules.is_solved(square) and sum(square) % size == 0:
        kind, rules = MAGIC, MAGIC.rules(size, square)
    if not rules.is_solved(square):
        return say("workshop.play.not_magic")
    if size < min(kind.offers):
        return say("workshop.play.too_small", size=size, smallest=min(kind.offers))
    if size not in kind.offers:
        return say("workshop.play.too_large", size=size, largest=max(kind.offers))
    return Playable(kind, rules, square)
