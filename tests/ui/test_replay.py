"""Stepping through the worked solution of a finished game."""

from game.model.puzzle import OpenTask
from game.play.game import Game
from game.ui import routes
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.replay.screen import ReplayScreen
from tests.deals import deal
from tests.ui.listener import Listener
from tests.ui.scenes_play import game_with, won
from tests.ui.scenes_replay import show


def wait_for_it(ui):
    ui.until(lambda: isinstance(ui.screen, ReplayScreen))
    return ui.screen.replay


def test_a_revealed_game_is_stepped_through_and_stays_as_it_was(ui):
    game = Game(deal("magic", 4, "medium"))
    game.reveal()
    ui.play(game)
    before = list(game.cells), len(game.moves), ui.store.summaries()
    ui.click("steps")
    replay = wait_for_it(ui)
    ui.click("tray.0")
    ui.press("1", "backspace", "ctrl+z")
    assert (ui.screen.view().grid, ui.screen.hand.held) == (game.clues, None)
    while replay.moment:
        ui.click("onward")
    assert ui.screen.view().grid == game.grid
    ui.press("escape")
    assert isinstance(ui.screen, PlayScreen)
    assert (game.cells, len(game.moves), ui.store.summaries()) == before


def test_a_saved_task_with_many_answers_leads_to_the_players_own(ui):
    puzzle, solution, _ = deal("latin", 3, "easy")
    task = OpenTask(puzzle._replace(clues=(None,) * 9), solution, None)
    other = tuple(value % 3 + 1 for value in solution)
    ui.store.save(game_with(task, enumerate(other)))
    ui.app.go(routes.Saves())
    ui.settle()
    ui.click("tab.finished")
    ui.click("game.0.steps")
    assert wait_for_it(ui).solution == other


def test_the_wait_can_be_cancelled(ui):
    game = ui.play(won(deal("latin", 4, "easy")))
    ui.app.go(routes.StepThrough(game.deal, game.grid))
    assert ui.works_apart
    ui.screen.back()
    assert isinstance(ui.screen, PlayScreen)
    assert not ui.works_apart


def test_keys_and_the_mouse_reach_the_same_places(ui):
    replay = show(ui, deal("magic", 5, "hard", 7))
    first, second, *_ = [index for index in replay.sticking_points if index]
    moves = [
        ("ctrl+right", "sticking.on", first),
        ("ctrl+right", "sticking.on", second),
        ("down", "step.on", second + 1),
        ("ctrl+left", "sticking.back", second),
        ("up", "step.back", second - 1),
    ]
    for key, _, index in moves:
        ui.press(key)
        assert replay.index == index
    ui.press("home")
    for _, button, index in moves:
        ui.click(button)
        assert replay.index == index
    strip = ui.control("strip").rect
    ui.drag(strip.centre, (strip.right + 40, strip.y))
    assert replay.index == replay.end
    ui.drag((strip.x + 8 + (strip.width - 16) * (first + 0.5) / replay.end, strip.y + 5), None)
    assert "Sticking point" in ui.text()
    assert replay.index == first


def test_a_reader_hears_each_step_and_can_explore_its_board(ui):
    listener = Listener(ui)
    replay = show(ui, deal("latin", 4, "easy"))
    ui.press("down")
    ((cell, _),) = replay.moment.step.place
    name = f"{'ABCD'[cell % 4]}{cell // 4 + 1}"
    assert f"So {name} is" in listener.heard[-1]
    assert f"Step 2 of {replay.end}" in listener.heard[-1]
    listener.do("focus", "A1")
    ui.press("right")
    assert (listener.focus.name[:2], replay.index) == ("B1", 1)
