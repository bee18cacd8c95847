import pytest

from game.course.chapters import chapters
from game.play.game import Game
from game.storage.settings import Settings
from game.storage.store import Store
from tests.deals import deal


@pytest.fixture
def ines(home):
    """A second player, who speaks Spanish and has a game and a puzzle of the course."""
    store = Store(home, Store().add_player("Inés", "cat", Settings(language="es")))
    store.save(Game(deal("latin", 4, "easy")))
    store.progress.add(chapters()[0].puzzle_parts[0].name)
    store.close()
    return store


def test_each_command_reads_the_player_that_it_is_given(run, ines):
    assert run("saves --json").records == []
    (game,) = run("--player INÉS saves --json").records
    assert run(f"export {game['id']} game.json").status == 2
    assert run(f"export {game['id']} game.json --player=inés").status == 0
    assert sum(part["done"] for part in run("course --json").records) == 0
    assert sum(part["done"] for part in run("course --json --player Inés").records) == 1


def test_the_default_is_whoever_played_last(run, ines):
    ines.players.note_playing(ines.player)
    assert len(run("saves --json").records) == 1
    assert run("saves --player", "Jugador 1").out.startswith("There are no")
    assert "Estado" in run("saves").out


def test_the_window_opens_as_that_player(run, ines, windows):
    for line in ("", "resume", "play latin"):
        assert run(f"{line} --player inés").status == 0
    assert [player for *_, player in windows] == [ines.player] * 3


@pytest.mark.parametrize("line", ["", "saves", "course", "play latin", "print latin -o a.pdf"])
@pytest.mark.parametrize("name", ["Ines", "../x", "", "a" * 500])
def test_an_unknown_name_lists_those_that_exist(run, ines, windows, line, name):
    status, out, err = run(line, "--player", name)
    assert (status, out, windows) == (2, "", [])
    assert "Player 1 or Inés" in err
    assert len(err) < 200
