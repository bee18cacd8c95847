import shutil
from pathlib import Path

import pytest

from game.model.message import UserError
from game.play.game import Game
from game.storage import disk
from game.storage.folders import data_folder
from game.storage.library import Library, looks_like_save
from tests.storage.games import (
    deal_of,
    edited,
    everything,
    note,
    played,
    position,
    reopened,
    saved,
    told,
    win,
)


def shelve(library, count, unfinished):
    games = [played(2, seed) for seed in range(count)]
    for number, game in enumerate(games):
        if number not in unfinished:
            win(game)
        game.last_played = 1000.0 + number
        library.save(game)
    library.close()
    return games


def test_the_folder_is_the_players_own(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.delenv("CUADRADOS_HOME")
    assert data_folder().name == "cuadrados"
    assert not data_folder().is_relative_to(Path(__file__).parents[2])


def test_looking_creates_nothing(library, home):
    assert (library.last_unfinished(), library.summaries(), library.deleted()) == (None, [], [])
    library.load_settings()
    library.close()
    assert not home.exists()


def test_a_folder_removed_during_play_comes_back(library, home):
    game = played()
    saved(library, game)
    shutil.rmtree(home)
    saved(library, game)
    assert position(reopened(library, game.id)) == position(game)


def test_games_are_listed_last_played_first(library, window):
    games = shelve(library, 5, unfinished={1, 2})
    assert [summary.id for summary in window().summaries()] == [g.id for g in reversed(games)]
    assert window().last_unfinished().id == games[2].id


def test_launching_opens_only_the_game_to_continue(library, window, monkeypatch):
    games = shelve(library, 30, unfinished={0, 3})
    opened, read = [], disk.read
    monkeypatch.setattr(disk, "read", lambda path, n: opened.append(path.stem) or read(path, n))
    assert window().last_unfinished().id == games[3].id
    assert opened == ["index", games[3].id]


@pytest.mark.parametrize("harm", ["missing", "cut", "edited", "stale"])
def test_the_index_is_never_trusted(library, window, home, harm):
    games = shelve(library, 4, unfinished={0, 1, 2})
    index = home / "index.cache"
    old = index.read_bytes()
    note(games[0])
    library.save(games[0])
    library.close()
    harmed = {
        "cut": old[:99],
        "edited": index.read_bytes().replace(b"1001.0", b"9e99"),
        "stale": old,
    }
    index.unlink()
    if harm in harmed:
        index.write_bytes(harmed[harm])
    assert window().last_unfinished().id == games[0].id


def test_the_game_to_continue_follows_wins_and_deletions(library):
    games = shelve(library, 3, unfinished={0, 1, 2})
    library.save(win(games[2]))
    assert library.last_unfinished().id == games[1].id
    library.delete(games[1].id)
    assert library.last_unfinished().id == games[0].id
    library.restore(games[1].id)
    assert library.last_unfinished().id == games[1].id


@pytest.mark.parametrize(
    "game_id", ["", "nope", "../secret", "..\\secret", "a\0", "x" * 999, "CON"]
)
def test_an_id_is_never_a_path(library, home, game_id):
    shutil.copy(saved(library, played()), home / "secret.json")
    for use in (library.open, library.delete, library.restore, lambda i: library.rename(i, "x")):
        with pytest.raises(UserError) as refusal:
            use(game_id)
        assert refusal.value.message.key == "storage.refusal.unknown"


def test_a_file_copied_in_is_a_game_of_its_own(library):
    game = played()
    path = saved(library, game)
    shutil.copy(path, path.with_name("Sunday (2).json"))
    assert {summary.id for summary in library.summaries()} == {game.id, "Sunday (2)"}
    assert position(library.open("Sunday (2)")) == position(game)


def test_renaming_reaches_the_file_and_the_open_game(library):
    game = played()
    saved(library, game)
    library.rename(game.id, "  ../Abuela\n y yo ")
    assert game.name == library.summaries()[0].name == "../Abuela y yo"
    note(game)
    saved(library, game)
    assert everything(reopened(library, game.id)) == everything(game)
    assert (len(library.summaries()), told(library)) == (1, [])


def test_the_way_back_from_deleting_survives_a_restart(library, window):
    game = played()
    library.save(game)
    library.delete(game.id)
    game.clock.seconds += 5
    saved(library, game)
    later = window()
    assert (later.summaries(), [summary.id for summary in later.deleted()]) == ([], [game.id])
    assert later.restore(game.id) == game.id
    assert position(later.open(game.id)) == position(game)
    assert later.deleted() == []


def test_restoring_never_replaces_a_game(library, home):
    game = played()
    path = saved(library, game)
    library.delete(game.id)
    shutil.copy(home / "bin" / path.name, path)
    assert library.restore(game.id) != game.id
    assert len(library.summaries()) == 2


def test_an_export_is_played_as_a_copy(library, tmp_path):
    game, target = played(), tmp_path / "out" / "game.json"
    saved(library, game)
    library.export(game.id, target)
    text = target.read_text()
    assert list(target.parent.iterdir()) == [target]
    assert looks_like_save(text)
    copy = library.import_copy("\ufeff" + text.replace("\n", "\r\n"))
    assert library.last_unfinished().id == copy.id != game.id
    assert everything(copy) == everything(game) | {"last_played": copy.last_played}
    note(copy)
    saved(library, copy)
    assert position(reopened(library, copy.id)) == position(copy)
    assert position(reopened(library, game.id)) == position(game)


def test_an_export_overwrites_only_when_asked(library, tmp_path):
    game, target = played(), tmp_path / "game.json"
    saved(library, game)
    target.write_text("mine")
    for path, overwrite in ((target, False), (target / "x", True), (library.folder, True)):
        with pytest.raises(UserError):
            library.export(game.id, path, overwrite)
    assert target.read_text() == "mine"
    library.export(game.id, target, overwrite=True)
    assert looks_like_save(target.read_text())


def test_an_import_must_have_one_solution(library):
    path = saved(library, Game(deal_of()))
    empty = [[None] * 4] * 4
    with pytest.raises(UserError) as refusal:
        library.import_copy(edited(path, clues=empty, rows=empty))
    assert refusal.value.message.arguments["reason"].key == "storage.reason.several"
    assert len(Library(library.folder).summaries()) == 1


@pytest.mark.parametrize("text", ["", "1 2\n2 .", "[[1, 2], [2, 1]]", '{"kind": "latin"}'])
def test_grids_do_not_look_like_saves(text):
    assert not looks_like_save(text)
