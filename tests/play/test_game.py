from random import Random

import pytest

from game.model.grid import blanks
from game.play.clock import Clock
from game.play.game import Game
from tests.deals import LISTED, deal


@pytest.fixture(params=LISTED)
def game(request):
    return Game(deal(request.param, 6, "medium"))


def wrong_value(game, cell):
    return next(value for value in game.rules.values_at(cell) if value != game.deal.solution[cell])


@pytest.mark.parametrize("seed", range(5))
def test_undo_and_redo_pass_through_every_position(game, seed):
    rng, positions = Random(seed), [list(game.cells)]
    for _ in range(80):
        cell, value = rng.randrange(36), rng.choice(game.rules.values)
        move, *arguments = rng.choice(
            [(game.enter, cell, value, True)] * 6
            + [(game.toggle_notes, [cell], value), (game.clear, [cell]), (game.fill_notes,)]
            + [(game.go_back_to_correct,), (game.restart,)]
        )
        assert move(*arguments) == (game.cells != positions[-1])
        if game.cells != positions[-1]:
            positions.append(list(game.cells))
        assert all(clue in (None, now) for clue, now in zip(game.clues, game.grid, strict=True))
    for position in reversed(positions[:-1]):
        assert game.undo()
        assert game.cells == position
    assert not game.undo()
    for position in positions[1:]:
        assert game.redo()
        assert game.cells == position


def test_one_undo_restores_a_value_with_the_notes_that_it_removed(game):
    game.fill_notes()
    noted = list(game.cells)
    for cell in blanks(game.grid):
        game.enter(cell, game.deal.solution[cell], tidy=True)
        if len(game.moves[-1]) > 1:
            break
        game.undo()
    assert len(game.moves[-1]) > 1
    assert all(game.deal.solution[c] in game.cells[c].notes for c in blanks(game.grid))
    game.undo()
    assert game.cells == noted


def test_going_back_returns_to_the_last_correct_position_and_can_be_undone(game):
    first, second, third, fourth = blanks(game.grid)[:4]
    game.enter(first, wrong_value(game, first))
    game.enter(first, game.deal.solution[first])
    game.toggle_notes([fourth], 1)
    correct = list(game.cells)
    game.enter(second, wrong_value(game, second))
    game.enter(third, game.deal.solution[third])
    astray = list(game.cells)
    game.go_back_to_correct()
    assert game.cells == correct
    game.undo()
    assert game.cells == astray


def test_the_last_right_entry_wins_and_ends_the_game(game):
    *others, last = blanks(game.grid)
    for cell in others:
        game.enter(cell, game.deal.solution[cell])
    game.enter(last, wrong_value(game, last))
    assert game.outcome == "playing"
    game.enter(last, game.deal.solution[last])
    assert game.outcome == "won"
    assert not game.undo()
    assert not game.clear([last])


def test_a_shown_solution_is_no_win(game):
    game.reveal()
    assert (game.grid, game.outcome) == (game.deal.solution, "revealed")


def test_the_clock_counts_neither_pauses_nor_sleep():
    moments = iter([100, 101, 101.5, 500, 501, 4000, 4001])
    clock = Clock(10, now=lambda: next(moments))
    for running in (True, True, False, True, True, True, True):
        clock.tick(running)
    assert clock.seconds == 10 + 1.5 + 1 + 1
