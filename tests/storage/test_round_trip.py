import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.grid import blanks
from game.model.notation import Notation
from game.model.puzzle import Deal, Level, Puzzle
from game.model.signs import true_of
from game.play.game import Game
from game.play.summary import summarise
from game.storage import moves
from tests.storage.games import deal_of, everything, note, played, reopened, saved, told, win


@pytest.mark.parametrize("kind", KINDS)
@given(
    steps=st.integers(0, 40),
    seed=st.integers(),
    name=st.text(st.characters(), max_size=100),
    seconds=st.floats(0, 1e7),
    hints=st.integers(0, 99),
    daily=st.none() | st.dates().map(str),
    level=st.none() | st.sampled_from(Level),
    ending=st.sampled_from([None, None, win, Game.reveal, Game.restart]),
)
def test_everything_comes_back(
    store, kind, steps, seed, name, seconds, hints, daily, level, ending
):
    game = played(steps, seed, deal_of(kind)._replace(level=level))
    game.name, game.clock.seconds, game.hints, game.daily = name, seconds, hints, daily
    if ending:
        ending(game)
    path = saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)
    assert summarise(game, path) in store.summaries()


def test_the_save_with_the_most_brackets(store):
    size = max(KINDS["signs"].sizes)
    square = tuple((row + column) % size + 1 for row in range(size) for column in range(size))
    rules = KINDS["signs"].rules(size, signs=tuple(true_of(square)))
    game = Game(Deal(Puzzle("signs", rules, (None,) * size**2), square, None))
    game.name = "[" * 100
    game.fill_notes()
    saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("pick", [min, max])
def test_the_smallest_and_largest_boards(store, kind, pick):
    game = played(30, deal=deal_of(kind, pick(KINDS[kind].offers)))
    game.fill_notes()
    saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)


def test_a_list_of_eighths_comes_back_with_its_entries_and_notes(store):
    numbers = tuple(Fraction(count, 8) for count in range(1, 17))
    request = Request("magic", 4, Level.EASY, numbers, notation=Notation("like", 8))
    game = played(40, deal=generate(request, 1))
    saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)


@pytest.mark.parametrize("numbers", [range(-4, 5), range(999_999_991, 1_000_000_000)])
def test_other_numbers(store, numbers):
    game = played(40, deal=deal_of("magic", 3, tuple(numbers)))
    saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)


def test_boxes_that_are_taller_than_wide(store):
    (kind, _, clues), solution, level = deal_of("sudoku", 6)
    order = [column * 6 + row for row in range(6) for column in range(6)]
    puzzle = Puzzle(kind, KINDS[kind].rules(6, box=(3, 2)), tuple(clues[cell] for cell in order))
    game = Game(Deal(puzzle, tuple(solution[cell] for cell in order), level))
    saved(store, game)
    assert reopened(store, game.id).deal == game.deal


def test_a_game_goes_on_being_saved_after_each_reopening(window):
    game = played(deal=deal_of(size=6))
    for turn in range(5):
        store = window()
        if turn:
            game = store.open(game.id)
        game.undo(), game.undo(), note(game, turn)
        saved(store, game)
        assert everything(reopened(store, game.id)) == everything(game)
    assert len(store.summaries()) == 1


def test_a_long_history(store):
    game = played(1000, deal=deal_of(size=9))
    saved(store, game)
    assert everything(reopened(store, game.id)) == everything(game)


@pytest.mark.parametrize(("limit", "most"), [("MOST_MOVES", 20), ("_MOST_CHARACTERS", 150)])
@pytest.mark.parametrize("undone", [0, 3, 1000])
def test_a_history_past_the_limits_is_shortened_not_refused(
    store, monkeypatch, limit, most, undone
):
    monkeypatch.setattr(moves, limit, most)
    game = played(200)
    for _ in range(undone):
        game.undo()
    saved(store, game)
    back = reopened(store, game.id)
    assert back.cells == game.cells
    assert 1 < len(back.moves) < len(game.moves)
    assert told(store) == ["shortened"]
    assert limit != "MOST_MOVES" or len(back.moves) <= most
    assert (back.undo(), back.cells) == (game.undo(), game.cells)
    while back.undo():
        pass
    assert back.cells == Game(game.deal).cells


@pytest.mark.parametrize("seconds", [float("nan"), float("inf"), -1.0])
def test_the_game_never_writes_what_it_would_refuse(store, seconds):
    game = played()
    game.name, game.hints = "[{" * 900, 10**12
    game.clock.seconds = game.started = game.last_played = seconds
    saved(store, game)
    assert reopened(store, game.id).moves == game.moves
    assert told(store) == []


def test_a_name_cannot_pass_for_part_of_the_format(store):
    game = played()
    game.name = '", "version": 9,\n"moves": [ ../../x \ud800'
    path = saved(store, game)
    assert json.loads(path.read_bytes())["name"] == game.name
    assert [summary.name for summary in store.summaries()] == [game.name]


def test_progress_is_the_share_of_blanks_filled(tmp_path):
    game = Game(deal_of())
    empty = blanks(game.clues)
    assert summarise(game, tmp_path).progress == 0
    game.enter(empty[0], 1)
    assert summarise(game, tmp_path).progress == pytest.approx(1 / len(empty))
    assert summarise(win(game), tmp_path).progress == 1
