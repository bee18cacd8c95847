"""A day's puzzles, how far the player has got with each, and the streak of days won."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from game.making.daily import daily_requests
from game.model.puzzle import Level
from game.play.summary import Summary

State = Literal["new", "revealed", "begun", "won"]
_BEST_LAST: tuple[State, ...] = ("new", "revealed", "begun", "won")
_Puzzle = tuple[str, int, Level | None]  # kind, size and level


class Daily(NamedTuple):
    """With no `game`, it has yet to be dealt, or its game was deleted."""

    day: date
    kind: str
    size: int
    level: Level | None
    game: Summary | None
    state: State


def dailies_won(games: Iterable[Summary]) -> set[str]:
    """The names under which these games' wins are kept, apart from the games."""
    return {
        _name(game.daily, _puzzle(game)) for game in games if game.daily and game.outcome == "won"
    }


class DailyGames:
    """The saved games that are daily puzzles, and the names of all that were `won`.

    Of a puzzle's copies, the best one stands for it.
    """

    def __init__(self, summaries: Iterable[Summary] = (), won: Iterable[str] = ()) -> None:
        self._days: dict[str, dict[_Puzzle, Summary]] = defaultdict(dict)
        for game in sorted(summaries, key=lambda s: (_BEST_LAST.index(_state(s)), s.last_played)):
            if game.daily:
                self._days[game.daily][_puzzle(game)] = game
        self._won = set(won)
        self._days_won: set[int] = set()
        for name in self._won:
            with suppress(ValueError):  # a stray file
                self._days_won.add(date.fromisoformat(name.partition("_")[0]).toordinal())

    def of(self, day: date) -> list[Daily]:
        """The day's own puzzles, then any others that were saved as its dailies."""
        own: dict[_Puzzle, Summary | None] = dict.fromkeys(
            (each.kind, each.size, each.level) for each in daily_requests(day)
        )
        dailies = []
        for puzzle, game in {**own, **self._days.get(day.isoformat(), {})}.items():
            is_won = _name(day.isoformat(), puzzle) in self._won
            dailies.append(Daily(day, *puzzle, game, "won" if is_won else _state(game)))
        return dailies

    def is_won(self, day: date) -> bool:
        return day.toordinal() in self._days_won

    def streak(self, today: date) -> int:
        """The days in a row with a puzzle won, however late, up to today or else yesterday."""
        return self._run_ending(today.toordinal()) or self._run_ending(today.toordinal() - 1)

    @property
    def longest_streak(self) -> int:
        last_days = (day for day in self._days_won if day + 1 not in self._days_won)
        return max(map(self._run_ending, last_days), default=0)

    def _run_ending(self, day: int) -> int:
        length = 0
        while day - length in self._days_won:
            length += 1
        return length


def _puzzle(game: Summary) -> _Puzzle:
    (kind, rules, _), _, level = game.deal
    return kind, rules.size, level


def _name(day: str, puzzle: _Puzzle) -> str:
    kind, size, level = puzzle
    return f"{day}_{kind}_{size}_{level.key if level else 'beyond'}"


def _state(game: Summary | None) -> State:
    if game is None or not game.begun:
        return "new"
    return "begun" if game.outcome == "playing" else game.outcome
