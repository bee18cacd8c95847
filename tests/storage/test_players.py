import errno
import shutil
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.message import UserError
from game.storage.players import LONGEST_NAME, PICTURES, Players
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.sentences import plain

RELEASE = Path(__file__).parent / "release_4d2358e" / "home"


def names(players):
    return [plain(player.title, "en") for player in players.present()]


def refusal(action, *arguments):
    with pytest.raises(UserError) as caught:
        action(*arguments)
    return plain(caught.value.message, "en")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_one_player_needs_no_file(home):
    players = Players(home)
    players.note_playing(players.last())
    assert names(players) == ["Player 1"]
    assert Store().folder == home
    assert not home.exists()


@pytest.mark.parametrize("failing", range(8))
def test_a_releases_folder_is_the_first_players_whole_wherever_adding_stops(
    home, monkeypatch, failing
):
    shutil.copytree(RELEASE, home)
    games = [game.id for game in Store().summaries()]
    before, replace, turns = contents(home), Path.replace, iter(range(100))

    def until_killed(source, target):
        if next(turns) == failing:
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", until_killed)
    store = Store()
    with pytest.raises(KeyboardInterrupt):
        store.players.change(store.player, "Ana", "cat")
        store.add_player("Luis", "dog", Settings())
        store.add_player("Eva", "moon", Settings())
    assert before.items() <= contents(home).items()
    assert games and [game.id for game in Store().summaries()] == games
    expected = ["Player 1"] if not failing else ["Ana", "Luis", "Eva"][: 1 + (failing + 1) // 4]
    assert names(store.players) == expected
    assert store.take_notices() == []


@pytest.mark.parametrize(
    "name", ["../x", "CON", "a/b\\c", ".", "🦄", "{name}", "-x", "明", "x" * 30]
)
def test_a_name_is_only_text(home, tmp_path, name):
    player = Players(home).add(name, "cat")
    assert Players(home).called(name) == player
    assert player.name == name
    folder = home / "players" / player.id
    assert set(player.id) <= set("0123456789abcdef-")
    assert {path.parent for path in contents(tmp_path)} == {folder}


@given(st.text(max_size=LONGEST_NAME + 5))
def test_any_name_is_refused_or_found_again(tmp_path_factory, typed):
    players = Players(tmp_path_factory.mktemp("names"))
    try:
        player = players.add(typed, "cat")
    except UserError:
        assert len(players.everyone()) == 1
    else:
        assert players.called(typed if player.name else "Player 2") == player


@pytest.mark.parametrize(
    "again", ["INÉS ❤", unicodedata.normalize("NFD", "inés ❤"), " Inés   ❤\ufe0f", "\uff29nés ❤"]
)
def test_another_case_or_form_is_the_same_name(home, again):
    players = Players(home)
    player = players.add("Inés ❤", "cat")
    assert players.called(again) == player
    assert "already a player called “Inés ❤”" in refusal(players.add, again, "dog")
    assert players.change(player, again, "cat").id == player.id
    assert players.add("Ines ❤", "dog").number == 3


def test_bad_names_are_refused_with_their_cause(home):
    players = Players(home)
    assert "30 characters" in refusal(players.add, "a" * 500, "cat")
    assert "cannot be shown" in refusal(players.add, "a\x1b[0m", "cat")
    assert "already" in refusal(players.add, "jugador 1", "cat")
    assert not home.exists()


def test_a_removed_player_comes_back_with_everything(home):
    players = Players(home)
    first, luis = players.last(), players.add("Luis", "dog")
    store = Store(home, luis)
    store.progress.add("latin-try-1")
    store.close()
    players.note_playing(luis)
    assert Store().progress.done() == ["latin-try-1"]
    players.remove(luis)
    assert (Store().player, Store().progress.done()) == (first, [])
    assert "removed" in refusal(players.called, "luis")
    assert "removed" in refusal(players.add, "luis", "cat")
    assert "only player" in refusal(players.remove, first)
    players.bring_back(luis)
    players.remove(first)
    assert names(players) == ["Luis"]
    assert Store().progress.done() == ["latin-try-1"]


def test_two_windows_keep_each_others_changes(home):
    here, there = Players(home), Players(home)
    luis = here.add("Luis", "dog")
    there.add("Eva", "moon")
    here.change(luis, "Luisito", "dog")
    there.change(luis, "Luis", "car")
    assert [(p.name, p.picture) for p in here.present()[1:]] == [
        ("Luisito", "car"),
        ("Eva", "moon"),
    ]


def test_somebody_is_always_left_and_namesakes_are_not_guessed_between(home):
    players = Players(home)
    luis = players.add("Luis", "dog")
    players.remove(players.last())
    folder = players.folder_of(luis.id).root
    shutil.copytree(folder, folder.with_name("copy"))
    assert "More than one" in refusal(players.called, "Luis")
    shutil.rmtree(folder.parent)
    assert names(players) == ["Player 1"]


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[]", b'{"format": "cuadrados-player", "version": 1, "name": 7}']
)
def test_a_damaged_file_loses_no_player(home, damage):
    luis = Players(home).add("Luis", "dog")
    path = home / "players" / luis.id / "player.json"
    path.write_bytes(damage)
    assert Players(home).present()[1] == luis
    path.write_bytes(damage)
    path.with_suffix(".bak").unlink()
    players = Players(home)
    nameless = players.called("Player 2")
    assert (nameless.id, nameless.picture) == (luis.id, PICTURES[1])
    assert "player.json" in plain(*players.take_notices(), "en")
    assert players.change(nameless, "Luis", "dog") == luis


def test_a_newer_file_is_never_changed(home):
    players = Players(home)
    luis = players.add("Luis", "dog")
    path, newer = home / "players" / luis.id / "player.json", b'{"version": 2}'
    path.write_bytes(newer)
    assert "newer version" in refusal(players.remove, luis)
    assert path.read_bytes() == newer


def test_a_read_only_disk_refuses_changes_but_not_play(home, monkeypatch):
    players = Players(home)
    luis = players.add("Luis", "dog")

    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "replace", refuse)
    assert "Read-only file system" in refusal(players.add, "Eva", "moon")
    players.note_playing(luis)
    assert names(players) == ["Player 1", "Luis"]


def test_a_new_player_inherits_the_households_settings_alone(home):
    ours = Settings("es", "dark", paper="letter", sounds=False, window=(900, 700), draft="ABC")
    luis = Store().add_player("Luis", "dog", ours)
    theirs = Settings("es", paper="letter", sounds=False, window=(900, 700))
    assert Store(home, luis).load_settings() == theirs
