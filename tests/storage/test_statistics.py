from datetime import date
from itertools import count
from pathlib import Path

import pytest

from game.model.puzzle import Level
from game.play.dailies import DailyGames, dailies_won
from game.play.game import Game
from game.play.statistics import groups, personal_best
from game.play.summary import summarise
from tests.storage.games import deal_of, played, saved, win

_moments = count()


def result(seconds=1, kind="latin", level=Level.EASY, outcome="won", **rest):
    summary = summarise(Game(deal_of(kind)._replace(level=level)), Path())
    return summary._replace(seconds=seconds, outcome=outcome, last_played=next(_moments), **rest)


def test_times_are_grouped_and_hints_told_apart():
    games = [
        result(7, level=None),
        result(90),
        result(10, hints=2),
        result(30),
        result(1, outcome="revealed"),
        result(2, outcome="playing"),
        result(5, "magic", hints=1),
    ]
    easy, beyond, magic = groups(reversed(games))
    assert [group[:3] for group in (easy, beyond, magic)] == [
        ("latin", 4, Level.EASY),
        ("latin", 4, None),
        ("magic", 4, Level.EASY),
    ]
    assert [won.seconds for won in easy.wins] == [90, 10, 30]
    assert (easy.overall, easy.without_hints) == ((3, 10, 30), (2, 30, 60))
    assert (easy.with_hints, magic.without_hints) == ((1, 10, 10), (0, None, None))
    assert personal_best(games, "latin", 4, Level.EASY) == 30
    assert personal_best(games, "magic", 4, Level.EASY) is None
    assert personal_best(games, "latin", 5, Level.EASY) is None


@pytest.mark.parametrize(("today", "days"), [("01-01", 3), ("01-02", 3), ("01-03", 0)])
def test_one_streak_runs_across_the_kinds(today, days):
    won = ["2025-06-01", "2025-06-02", "2025-06-03", "2025-06-04", "2025-12-30", "2026-01-01"]
    games = [result(daily=day) for day in won * 2]
    games += [result(kind="magic", daily="2025-12-31"), result()]
    games += [result(daily="2026-01-02", outcome="revealed")]
    dailies = DailyGames(games, {*dailies_won(games), "a stray file"})
    assert dailies.streak(date.fromisoformat(f"2026-{today}")) == days
    assert (dailies.longest_streak, DailyGames().longest_streak) == (4, 0)


def test_an_imported_copy_of_a_win_counts_once(store):
    store.import_copy(saved(store, win(played())).read_text())
    assert store.flush()
    assert len(store.summaries()) == 2
    assert groups(store.summaries())[0].overall.games == 1
