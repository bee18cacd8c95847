"""`release_4d2358e/home` is a data folder as a player of that release left it.

`played.json` is what the release had in memory. A cell is its value or a dot, and then its notes.
"""

import json
import shutil
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from game.formats.share_code import decode
from game.play.hints import find_hint, situation
from tests.storage.games import told

RELEASE = Path(__file__).parent / "release_4d2358e"
PLAYED = json.loads((RELEASE / "played.json").read_bytes())


@pytest.fixture(autouse=True)
def _copy(home):
    shutil.copytree(RELEASE / "home", home, copy_function=shutil.copy)


def written(content):
    value = "." if content.value is None else content.value
    return f"{value}" + "".join(f"({note})" for note in sorted(content.notes))


def state(game):
    return {
        "solution": " ".join(map(str, game.deal.solution)),
        "level": game.deal.level and game.deal.level.key,
        "open": game.deal.is_open,
        "board": " ".join(map(written, game.cells)),
        "history": [
            " ".join(f"{cell}:{written(before)}>{written(after)}" for cell, before, after in move)
            for move in game.moves
        ],
        "cursor": game.cursor,
        "outcome": game.outcome,
        "name": game.name,
        "hints": game.hints,
        "daily": game.daily,
        "clock": [game.clock.seconds, game.started, game.last_played],
    }


@pytest.mark.parametrize("name", PLAYED["listed"] + PLAYED["bin"])
def test_each_game_opens_whole_and_stays_so_once_it_is_saved_again(store, window, name):
    wanted = dict(PLAYED[name])
    game = store.open(store.restore(name) if name in PLAYED["bin"] else name)
    assert game.deal.puzzle == decode(wanted.pop("code"))
    assert state(game) == wanted
    store.rename(name, "again")
    assert store.flush()
    again = window().open(name)
    assert (again.deal, state(again)) == (game.deal, wanted | {"name": "again"})
    assert told(store) == []


def test_the_lists_of_games_are_as_they_were(store):
    assert [game.id for game in store.summaries()] == PLAYED["listed"]
    assert [game.id for game in store.deleted()] == PLAYED["bin"]
    assert store.last_unfinished().id == PLAYED["continues"]
    assert told(store) == []


def test_the_settings_the_editors_clues_and_the_course_are_as_they_were(store):
    settings = store.load_settings()
    assert json.loads(json.dumps(asdict(settings))).items() >= PLAYED["settings"].items()
    _, rules, clues = decode(settings.draft)
    assert {"clues": list(clues), "regions": list(rules.regions)} == PLAYED["draft"]
    assert sorted(store.progress.done()) == PLAYED["course"]


def test_a_six_noted_in_its_two_places_is_no_mistake(store):
    game = store.open("sudoku")
    assert find_hint(situation(game, 0)) == find_hint(situation(game, 0, check_notes=False))


def test_a_note_that_was_crossed_out_stays_out_and_the_rest_count_as_full(store):
    game = store.open("latin")
    ((cell, before, after),) = game.moves[2]
    assert situation(game, 0).notes[cell] == game.cells[cell].notes
    game.fill_notes()
    assert game.cells[cell].notes.isdisjoint(before.notes - after.notes)


def test_the_days_won_carry_over_from_the_saves_and_the_bin(store, window, home):
    day = date.fromisoformat(PLAYED["daily"]["daily"])
    with_the_bin = PLAYED["streak"] + 1
    assert store.dailies().streak(day) == with_the_bin
    for place in ("games", "bin"):
        shutil.rmtree(home / place)
    dailies = window().dailies()
    assert dailies.streak(day) == with_the_bin
    assert [daily.state for daily in dailies.of(day)] == ["new", "won"]
