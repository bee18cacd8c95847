"""`killed_release/home` is a data folder of ed0055b, which was killed while its disk stalled.

Its journals hold five steps of the game `behind` that the save lacks, and all of `unwritten`.
`played.json` is what that process had in memory.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.storage.settings import Settings
from tests.storage.games import note, saved, told

RELEASE = Path(__file__).parent / "killed_release"
GAMES, STEPS = json.loads((RELEASE / "played.json").read_bytes()).values()


def state(game):
    return {
        "grid": list(game.grid),
        "notes": [sorted(content.notes) for content in game.cells],
        "cursor": game.cursor,
        "moves": len(game.moves),
        "outcome": game.outcome,
        "name": game.name,
    }


def states(store):
    return {summary.id: state(store.open(summary.id)) for summary in store.summaries()}


@pytest.fixture
def journal(home):
    """That of `behind`, in a copy of the folder."""
    shutil.copytree(RELEASE / "home", home, copy_function=shutil.copy)
    return next(path for path in home.glob("journal/*") if b'"behind"' in path.read_bytes())


@pytest.fixture
def lines(journal):
    """That journal, taken out of the folder."""
    data = journal.read_bytes()
    journal.unlink()
    return data


def test_the_folder_opens_whole(store, window, home, journal):
    assert store.last_unfinished().id == "unwritten"
    assert store.load_settings() == Settings(
        language="es", theme="dark", window=(900, 700), last_choice=(("sudoku", 6, "easy"),)
    )
    assert [store.restore(summary.id) for summary in store.deleted()] == ["deleted"]
    assert states(store) == states(window()) == GAMES
    assert (told(store), list(home.glob("journal/*"))) == ([], [])
    assert {path.stem for path in home.glob("backups/*")} == set(GAMES)


def test_the_backup_serves_a_journal_whose_save_is_damaged(store, home, journal):
    (home / "games" / "behind.json").write_bytes(b"")
    assert state(store.open("behind")) == GAMES["behind"]


def test_recovery_does_not_overwrite_another_window(store, window, journal, lines):
    theirs = store.open("behind")
    note(theirs, 3)
    saved(store, theirs)
    journal.write_bytes(lines)
    later = window()
    found = states(later)
    assert (found["behind"], told(later)) == (state(theirs), ["forked"])
    assert [found[key] for key in found if key not in GAMES] == [GAMES["behind"]]


def test_a_journal_cut_anywhere_gives_the_last_whole_line(window, home, journal, lines):
    path = home / "games" / "behind.json"
    before = path.read_bytes()
    ends = [index for index, byte in enumerate(lines + b"\n") if index and byte == ord("\n")]
    for length in [*range(0, len(lines), 23), *ends]:
        path.write_bytes(before)
        journal.write_bytes(lines[:length])
        later = window()
        assert state(later.open("behind")) == STEPS[sum(end <= length for end in ends)]
        later.close()


@pytest.mark.parametrize("junk", [b"\0" * 99, b"[" * 9999, b"7", b'{"id": "../x"}', b'{"id": 1}'])
def test_a_journal_of_nonsense_is_dropped(store, home, journal, junk):
    journal.write_bytes(junk)
    assert state(store.open("behind")) == STEPS[0]
    assert list(home.glob("journal/*")) == []


def test_a_journal_that_the_save_has_overtaken_makes_no_second_game(store, window, journal):
    lines = journal.read_bytes()
    game = store.open("behind")
    note(game, 1)
    saved(store, game)
    journal.write_bytes(lines)
    found = states(window())
    assert (set(found), found["behind"]) == (set(GAMES) - {"deleted"}, state(game))
