"""The one thing to do after a game: practise what was hard, go up a level, or go on learning."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.course.chapters import Part, next_in_course
from game.kinds.registry import KINDS
from game.making.generator import Request, another_like
from game.model.puzzle import Level
from game.model.step import Technique
from game.play.game import Game

_FEW_HINTS = 2  # so few, on steps below the hard level, were only an oversight


class NeedsPractice(NamedTuple):
    technique: Technique


class LevelUp(NamedTuple):
    request: Request


Suggestion = NeedsPractice | LevelUp | Part


def suggest(
    game: Game, needed: Sequence[Technique], hinted: Collection[Technique], done: Sequence[str]
) -> Suggestion | None:
    """`hinted` is not stored, so after a break the hardest that was `needed` stands in for it."""
    if game.hints or game.outcome != "won":
        ladder = KINDS[game.deal.puzzle.kind].ladder.techniques
        was_stuck = game.hints > _FEW_HINTS or game.outcome != "won"
        least = Level.EASY if was_stuck else Level.HARD
        worth = [t for t in ladder if t in (hinted or needed) and t.level and t.level >= least]
        if worth:
            return NeedsPractice(worth[-1])
    elif game.deal.level and (harder := _one_level_up(another_like(game.deal, **game.limits))):
        return LevelUp(harder)
    # Whoever has just finished a puzzle is not sent to the first chapter.
    return next_in_course(done) if done else None


def _one_level_up(request: Request) -> Request | None:
    """At the same size if it has that level, or else at the next size that has."""
    if request.variety.blanks:  # which would bring it down again
        return None
    kind = KINDS[request.kind]
    offers = {size: kind.levels(size, request.variety) for size in kind.offers}
    for level in (level for level in Level if level > request.level):
        for size in (size for size in offers if size >= request.size and level in offers[size]):
            numbers = request.numbers if size == request.size else None
            return request._replace(size=size, level=level, numbers=numbers)
    return None
