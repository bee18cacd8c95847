"""Notes that were crossed out stay out, and those that an entry displaced come back with it."""

import gc
from random import Random

import pytest

from game.model.grid import blanks
from game.play.game import Game
from game.play.hints import situation
from game.play.lost_notes import LostNotes
from game.play.moves import Content
from game.storage.store import Store
from tests.deals import deal
from tests.storage.games import act


@pytest.fixture(params=["latin", "sudoku", "magic"])
def game(request):
    game = Game(deal(request.param, 6, "medium"))
    game.fill_notes()
    return game


def most_noted(game):
    return max(blanks(game.grid), key=lambda cell: len(game.cells[cell].notes))


def resumed(game, home):
    store = Store(home)
    store.save(game)
    store.close()
    store = Store(home)
    again = store.open(game.id)
    store.close()
    assert again is not game
    return again


def test_both_hold_after_a_save(game, home):
    cell = most_noted(game)
    crossed, mistyped, *_ = sorted(game.cells[cell].notes)
    game.toggle_notes([cell], crossed)
    before = list(game.cells)
    game.enter(cell, mistyped, tidy=True)
    assert len(game.moves[-1]) > 1
    game = resumed(game, home)
    game.clear([cell])
    assert game.cells == before
    assert not resumed(game, home).fill_notes()


def test_wiping_a_cell_forgets_nothing_and_crosses_nothing_out(game):
    cell = most_noted(game)
    game.toggle_notes([cell], min(game.cells[cell].notes))
    before = list(game.cells)
    game.clear([cell])
    assert game.cells[cell] == Content()
    game.fill_notes()
    assert game.cells == before


@pytest.mark.parametrize("way_back", ["undo", "by hand", "refill", "restart"])
def test_the_ways_to_get_a_crossed_out_note_back(game, way_back):
    full, cell = list(game.cells), most_noted(game)
    value = min(game.cells[cell].notes)
    game.toggle_notes([cell], value)
    {
        "undo": game.undo,
        "by hand": lambda: game.toggle_notes([cell], value),
        "refill": lambda: game.fill_notes([cell]),
        "restart": game.restart,
    }[way_back]()
    game.clear([cell])
    game.fill_notes()
    assert game.cells == full


@pytest.mark.parametrize("tidy", [True, False])
def test_filling_notes_round_a_wrong_entry_crosses_nothing_out(game, tidy):
    full, cell = list(game.cells), most_noted(game)
    game.enter(cell, min(game.cells[cell].notes - {game.deal.solution[cell]}), tidy)
    game.fill_notes()
    game.clear([cell])
    game.fill_notes()
    assert game.cells == full


def test_a_note_jotted_and_taken_away_is_not_crossed_out(game):
    full, cell = list(game.cells), most_noted(game)
    game.clear([cell])
    for _ in range(2):
        game.toggle_notes([cell], game.deal.solution[cell])
    game.fill_notes()
    assert game.cells == full


@pytest.mark.parametrize("at_once", [True, False])
def test_the_right_value_jotted_beside_another_and_taken_away_is_not_crossed_out(game, at_once):
    full, cell = list(game.cells), most_noted(game)
    right = game.deal.solution[cell]
    other, *rest = sorted(game.cells[cell].notes - {right})
    game.clear([cell])
    # A last note that completes the list says as little, if it is taken straight back.
    for value in [other, *rest, right] if at_once else [right, other]:
        game.toggle_notes([cell], value)
    game.toggle_notes([cell], right)
    assert rest and not situation(game, 0).wrong_notes
    game.fill_notes()
    assert game.cells == full


def test_a_note_is_crossed_out_of_full_notes_that_were_written_by_hand(game):
    cell = most_noted(game)
    first, *rest = sorted(game.cells[cell].notes)
    game.clear([cell])
    for value in (first, *rest, first):
        game.toggle_notes([cell], value)
    game.fill_notes()
    assert game.cells[cell].notes == set(rest)


@pytest.mark.parametrize("seed", range(4))
def test_going_back_to_a_checkpoint_leaves_no_trace(game, seed):
    cell, rng = most_noted(game), Random(seed)
    game.toggle_notes([cell], min(game.cells[cell].notes))
    before = list(game.cells)
    game.set_checkpoint()
    game.fill_notes([cell])
    for _ in range(12):
        blank = rng.choice(blanks(game.grid))
        value = rng.choice(game.rules.values)
        game.enter(blank, value, True) if rng.random() < 0.3 else game.toggle_notes([blank], value)
    game.go_back_to_checkpoint()
    assert game.cells == before
    assert not game.fill_notes()


@pytest.mark.parametrize("kind", ["latin", "sudoku"])
@pytest.mark.parametrize("seed", range(6))
def test_the_notes_are_always_what_the_pieces_allow_less_what_was_crossed_out(kind, seed):
    game, rng, crossed = Game(deal(kind, 6, "medium")), Random(seed), set()
    game.fill_notes()
    cells = blanks(game.clues)

    peers = {
        cell: {other for unit in game.rules.units if cell in unit.cells for other in unit.cells}
        for cell in cells
    }

    def allowed(cell):
        seen = {game.cells[other].value for other in peers[cell]}
        return {
            value for value in range(1, 7) if value not in seen and (cell, value) not in crossed
        }

    for _ in range(120):
        cell, other = rng.sample(cells, 2)
        notes = sorted(game.cells[cell].notes)
        match rng.choice("eeccxsf"):
            case "e" if game.grid.count(None) > 5:
                game.enter(cell, rng.randint(1, 6), tidy=True)
            case "c" if game.grid[cell]:
                game.clear([cell])
            case "x" if len(notes) > 1:
                crossed.add((cell, value := rng.choice(notes)))
                game.toggle_notes([cell], value)
            case "s":
                game.swap(cell, other, tidy=True)
            case "f":
                assert not game.fill_notes()
        assert all(game.cells[blank].notes == allowed(blank) for blank in blanks(game.grid))


@pytest.mark.parametrize("kind", ["sudoku", "magic"])
def test_taking_moves_back_leaves_what_reading_from_the_start_gives(kind, monkeypatch):
    monkeypatch.setattr("game.play.lost_notes._KEPT_EVERY", 7)
    game, rng = Game(deal(kind, 4, "easy")), Random(kind)
    kept = LostNotes(game.rules, game.clues, "notes")
    for turn in range(150):
        act(game, rng) if turn % 40 else game.restart()
        both = kept, LostNotes(game.rules, game.clues, "notes")
        first, second = (
            (
                lost.after(game.moves[: game.cursor]).returning(game.clues),
                [lost.not_crossed_out(cell, game.rules.values) for cell in blanks(game.clues)],
            )
            for lost in both
        )
        assert first == second


def test_a_long_history_leaves_little_for_the_collector_to_walk(game):
    cell, lost = most_noted(game), LostNotes(game.rules, game.clues, "notes")
    for _ in range(300):
        game.enter(cell, min(game.cells[cell].notes), tidy=True)
        game.clear([cell])
    before = len(gc.get_objects())
    lost.after(game.moves)
    assert len(gc.get_objects()) - before < len(game.moves) / 2


def test_a_resumed_history_is_studied_a_little_at_a_time(game, home, monkeypatch):
    cell = most_noted(game)
    for _ in range(150):
        game.enter(cell, min(game.cells[cell].notes), tidy=True)
        game.clear([cell])
    game.enter(cell, min(game.cells[cell].notes), tidy=True)
    again, followed, follow = resumed(game, home), [], LostNotes._following
    monkeypatch.setattr(LostNotes, "_following", lambda *all: followed.append(1) or follow(*all))
    counts = []
    for _ in range(5):
        again.study_history()
        counts.append(len(followed))
    assert counts == [200, 400, 600, 604, 604]
    assert again.clear([cell]) and len(followed) == 604
    assert game.clear([cell]) and again.cells == game.cells
