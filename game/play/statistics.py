"""Times, worked out from the games that were won. Nothing is stored for them."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from game.model.puzzle import Level
from game.play.summary import Summary


class Times(NamedTuple):
    """`best` and `median` are in seconds, and None where there is no game."""

    games: int
    best: float | None
    median: float | None


class Group(NamedTuple):
    """The won games of one kind, size and level, in the order that they were won."""

    kind: str
    size: int
    level: Level | None
    wins: tuple[Summary, ...]

    @property
    def overall(self) -> Times:
        return _times(self.wins)

    @property
    def without_hints(self) -> Times:
        return _times(win for win in self.wins if not win.hints)

    @property
    def with_hints(self) -> Times:
        return _times(win for win in self.wins if win.hints)


def wins(summaries: Iterable[Summary]) -> list[Summary]:
    """The won games, oldest first. Copies of a game share its puzzle and dates, and count once."""
    distinct = {
        (summary.deal.puzzle.clues, summary.started, summary.last_played): summary
        for summary in summaries
        if summary.outcome == "won"
    }
    return sorted(distinct.values(), key=lambda win: win.last_played)


def groups(summaries: Iterable[Summary]) -> list[Group]:
    """Each kind, size and level that has a win, in that order; beyond the ladder comes last.

    Open tasks are left out, since their times do not compare.
    """
    grouped: dict[tuple[str, int, Level | None], list[Summary]] = defaultdict(list)
    for win in (win for win in wins(summaries) if not win.deal.is_open):
        grouped[win.deal.puzzle.kind, win.deal.puzzle.rules.size, win.deal.level].append(win)
    return sorted(
        (Group(*key, tuple(won)) for key, won in grouped.items()),
        key=lambda group: (group.kind, group.size, group.level or len(Level) + 1),
    )


def personal_best(
    summaries: Iterable[Summary], kind: str, size: int, level: Level | None
) -> float | None:
    """The shortest win without hints."""
    matching = (group for group in groups(summaries) if group[:3] == (kind, size, level))
    return next((group.without_hints.best for group in matching), None)


def _times(won: Iterable[Summary]) -> Times:
    seconds = [win.seconds for win in won]
    return Times(len(seconds), min(seconds), median(seconds)) if seconds else Times(0, None, None)
