"""Games with no move: they do not take over Continue, and dealt ones do not pile up."""

import pytest

from game.play.game import Game
from tests.storage.games import deal_of, note, played, saved, told


def dealt(store):
    game = Game(deal_of())
    store.save(game)
    store.note_dealt(game)
    return game


def ids(store):
    assert store.flush()
    return {game.id for game in store.summaries()}


def test_continue_passes_over_a_game_with_no_move(store, window):
    earlier, later = played(), Game(deal_of())
    saved(store, earlier)
    store.save(later)
    assert store.last_unfinished().id == earlier.id
    saved(store, later)
    assert window().last_unfinished().id == earlier.id
    note(later)
    later.undo()
    saved(store, later)
    assert window().last_unfinished().id == later.id


def test_only_the_last_untouched_game_stays_and_the_others_leave_no_files(window, home):
    for _ in range(3):
        store = window()
        last = [dealt(store) for _ in range(3)][-1]
        store.close()
    assert ids(window()) == {last.id}
    assert [path.stem for path in home.glob("*/*")] == [last.id] * 2  # its save and its backup


TOUCHES = {
    "a move": note,
    "a move that was undone": lambda game: (note(game), game.undo()),
    "a name": lambda game: setattr(game, "name", "For later"),
    "a hint": lambda game: setattr(game, "hints", 1),
}


@pytest.mark.parametrize("touch", TOUCHES)
@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_game_that_was_touched_stays(store, window, touch, elsewhere):
    first = dealt(store)
    assert store.flush()
    player = window() if elsewhere else store
    game = player.open(first.id)
    TOUCHES[touch](game)
    player.save(game)
    assert not elsewhere or player.flush()
    second = dealt(store)
    assert store.flush()
    assert ids(window()) == {first.id, second.id}


def test_a_game_that_was_not_dealt_stays_though_it_has_no_move(store):
    own = Game(deal_of())
    store.save(own)
    last = [dealt(store) for _ in range(2)][-1]
    assert ids(store) == {own.id, last.id}


@pytest.mark.parametrize("record", [b"", b"../settings", b"\xff\x00", b"gone"])
def test_a_spoilt_record_removes_nothing_and_is_mended(store, home, record):
    first = dealt(store)
    assert store.flush()
    (home / "last-dealt").write_bytes(record)
    last = [dealt(store) for _ in range(2)][-1]
    assert (ids(store), store.trouble, told(store)) == ({first.id, last.id}, None, [])
