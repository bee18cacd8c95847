"""Corner marks, paint and checkpoints."""

import pytest

from game.model.grid import blanks
from game.play.game import Game
from game.play.hints import find_hint, situation
from game.play.moves import Content
from tests.deals import deal


@pytest.fixture
def game():
    return Game(deal("sudoku", 9, "hard"))


def cornered(game, value):
    return {cell for cell, content in enumerate(game.cells) if value in content.corners}


def test_no_hint_heeds_corner_marks_or_paint(game):
    game.fill_notes()
    plain = find_hint(situation(game, 0))
    for cell in blanks(game.grid):
        right = game.deal.solution[cell]
        for value in (right, right % 9 + 1, right):
            game.toggle_notes([cell], value, "corners")
        game.paint([cell], 2, right)
    assert find_hint(situation(game, 0)) == plain
    assert not game.fill_notes()


def test_an_entry_tidies_corner_marks_and_erasing_it_gives_them_back_with_the_paint(game):
    game.fill_notes()
    cell, *others = blanks(game.grid)
    value = game.deal.solution[cell]
    game.toggle_notes(range(81), value, "corners")
    game.paint(range(81), 1, value)
    game.paint([cell], 3)
    before = list(game.cells)
    game.enter(cell, value, tidy=True)
    houses = [(at // 9, at % 9, (at // 27, at % 9 // 3)) for at in range(81)]
    unseen = {
        at for at in others if all(a != b for a, b in zip(houses[at], houses[cell], strict=True))
    }
    assert cornered(game, value) == unseen != set(others)
    assert (game.cells[cell].paint, game.cells[cell].painted_notes) == (3, {})
    game.clear([cell])
    assert game.cells == before


def test_paint_goes_on_clues_too_and_the_same_paint_takes_it_off(game):
    game.paint([0], 2)
    game.paint(range(81), 2)
    assert ({each.paint for each in game.cells}, game.grid) == ({2}, game.clues)
    game.paint(range(81), 2)
    assert game.cells == Game(game.deal).cells


def test_a_note_that_is_taken_away_loses_its_paint(game):
    cell = blanks(game.grid)[0]
    assert not game.paint([cell], 1, 5)
    for value in (5, 6):
        game.toggle_notes([cell], value)
        game.paint([cell], 1, value)
    game.paint([cell], 4, 6)
    game.toggle_notes([cell], 5)
    game.toggle_notes([cell], 5)
    assert game.cells[cell].painted_notes == {6: 4}
    game.clear_paint()
    assert game.cells[cell] == Content(None, {5, 6})


def test_checkpoints_nest_and_each_step_can_be_undone(game):
    first, second, third = blanks(game.grid)[:3]
    assert not (game.go_back_to_checkpoint() or game.drop_checkpoint())
    steps = [
        (lambda: game.enter(first, 1), 0, [1, None, None]),
        (game.set_checkpoint, 1, [1, None, None]),
        (lambda: game.enter(second, 2), 1, [1, 2, None]),
        (game.set_checkpoint, 2, [1, 2, None]),
        (lambda: game.enter(third, 3), 2, [1, 2, 3]),
        (game.drop_checkpoint, 1, [1, 2, 3]),
        (game.go_back_to_checkpoint, 0, [1, None, None]),
        (game.set_checkpoint, 1, [1, None, None]),
        (game.set_checkpoint, 2, [1, None, None]),
        (game.restart, 0, [None, None, None]),
    ]
    for step, *state in steps:
        assert step()
        assert [game.checkpoints, [game.grid[at] for at in (first, second, third)]] == state
    for _, *state in steps[-2::-1]:
        game.undo()
        assert [game.checkpoints, [game.grid[at] for at in (first, second, third)]] == state
