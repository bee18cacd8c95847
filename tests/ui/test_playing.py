"""Hints, mistakes, the clock, winning, and coming back."""

import time

import pygame
import pytest

from game.kinds.registry import KINDS
from game.model.grid import blanks
from game.play.clock import Clock
from game.ui.screens.play.screen import PlayScreen
from game.ui.sounds import Sounds
from tests.deals import deal
from tests.ui.scenes_play import enter, stuck_game, won


@pytest.fixture
def game(ui):
    return ui.play(deal("latin", 6, "medium"))


def quiet_mistake(game):
    """A wrong entry that breaks no rule."""
    return next(
        (cell, value)
        for cell in blanks(game.grid)
        for value in game.rules.candidates(game.grid, cell) - {game.deal.solution[cell]}
    )


def test_a_hint_has_three_stages_and_its_answer_is_one_move(ui, game):
    ui.press("h")
    assert "Why?" in ui.text()
    ui.press("h")
    assert ui.screen.view().marks.targets
    assert game.grid == game.clues
    ui.press("h")
    assert (len(game.moves), game.hints, game.wrong_entries()) == (1, 1, [])
    ui.press("u")
    assert game.grid == game.clues


def test_a_hint_opened_twice_counts_once(ui, game):
    ui.press("h", "escape", "h")
    assert game.hints == 1


def test_the_pages_of_a_hard_hint_turn_both_ways(ui):
    ui.play(stuck_game())
    ui.press("h", "h")
    first = ui.screen.view().marks
    ui.click("hint.on")
    assert ui.screen.view().marks != first
    ui.press("pageup")
    assert ui.screen.view().marks == first
    ui.press("space")
    assert ui.screen.hints.page == 1


@pytest.mark.parametrize(("button", "entries_left"), [("hint.on", 1), ("hint.other", 0)])
def test_a_wrong_entry_can_be_cleared_or_gone_back_from(ui, game, button, entries_left):
    ui.enter(*quiet_mistake(game))
    later = blanks(game.grid)[-1]
    ui.enter(later, game.deal.solution[later])
    astray = game.grid
    ui.press("h")
    assert "One of your entries is wrong" in ui.text()
    ui.press("h", *["pagedown"] * 9)
    ui.click(button)
    assert not game.wrong_entries()
    assert game.clues.count(None) - game.grid.count(None) == entries_left
    ui.press("u")
    assert game.grid == astray


def test_showing_the_solution_asks_first_and_is_no_win(ui, game):
    ui.click("menu")
    ui.click("reveal")
    ui.press("return")
    assert game.grid == game.clues
    for key in ("menu", "reveal", "reveal"):
        ui.click(key)
    assert game.outcome == "revealed"
    assert "does not count" in ui.text()


@pytest.mark.parametrize(
    ("setting", "quiet", "loud"), [("off", 0, 0), ("rules", 0, 1), ("solution", 1, 1)]
)
def test_mistakes_are_shown_as_the_setting_says(ui, game, setting, quiet, loud):
    ui.app.change(mistakes=setting)
    cell, value = quiet_mistake(game)
    ui.enter(cell, value)
    assert (cell in ui.screen.view().mistakes) == quiet
    clue = next(peer for peer in game.rules.shut_out(game.deal.solution, cell) if game.clues[peer])
    ui.enter(cell, game.clues[clue])
    view = ui.screen.view()
    assert set(view.mistakes) == ({cell} if loud else set())
    assert any({cell, clue} <= set(unit.cells) for unit in view.broken_units) == loud


def test_a_full_board_that_is_wrong_says_so(ui, game):
    ui.app.change(mistakes="off")
    ui.press("h")
    for cell in blanks(game.grid):
        ui.screen.enter(cell, 1)
    assert "Full, but not right" in ui.text()


def test_the_clock_runs_only_while_the_player_is_there(ui, game):
    now = [0.0]
    game.clock = Clock(now=lambda: now[0])

    def a_second_counts():
        ui.settle()
        before, now[0] = game.clock.seconds, now[0] + 1
        ui.settle()
        return game.clock.seconds > before

    assert a_second_counts()
    for away, back in [("p", "p"), ("f1", "escape"), ("ctrl+,", "escape")]:
        ui.press(away)
        assert not a_second_counts()
        assert not ui.app.input.find("board")
        ui.press(back)
        assert a_second_counts()
    for away, back in [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ]:
        ui.send(away)
        assert not a_second_counts()
        ui.send(back)
        assert a_second_counts()
    assert "0:06" in ui.text()


def test_everything_comes_back_after_closing(launch):
    ui = launch()
    game = ui.play(deal("magic", 5, "hard"))
    game.clock.seconds = 75
    ui.press("m", "h", "h", "h", "h", "h", "h", "u")
    ui = launch()
    ui.press("return")
    resumed = ui.game
    assert resumed is not game
    assert (resumed.cells, resumed.moves, resumed.hints) == (game.cells, game.moves, 2)
    assert resumed.can_redo
    assert resumed.clock.seconds >= 75
    assert ui.screen.hand.cursor == blanks(game.grid)[0]


def test_a_number_half_typed_at_closing_is_kept(launch):
    ui = launch()
    ui.play(deal("magic", 4, "medium"))
    cell = ui.screen.hand.cursor
    ui.press("1")
    assert launch().store.last_unfinished().grid[cell] == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_win_shows_the_record_and_deals_the_next_puzzle(launch, monkeypatch, kind):
    ui = launch(deals_ahead=True)
    puzzle = deal(kind, 4, "easy")
    ui.store.save(won(puzzle, seconds=500))
    game = ui.play(puzzle)
    ui.app.change(animations=True, sounds=True)
    for cell in blanks(game.grid):
        enter(ui, cell, puzzle.solution[cell])
        ui.settle()
    ui.press("return")
    assert "Solved!" in ui.text()
    assert "A new personal best!" in ui.text()
    ui.until(lambda: not ui.app.tasks.busy)
    assert ui.app.next_puzzle.task._worker._process is None  # it has given its memory back
    monkeypatch.setattr(ui.app.next_puzzle, "prepare", lambda _: None)  # the one after next
    ui.press("tab", "return")
    assert isinstance(ui.screen, PlayScreen)
    assert (ui.game.deal.puzzle.kind, ui.game.rules.pieces) == (kind, game.rules.pieces)
    assert (ui.game.rules.size, ui.game.deal.level, ui.game.moves) == (
        game.rules.size,
        puzzle.level,
        [],
    )


def test_an_untouched_screen_is_not_drawn_again(ui, game, monkeypatch):
    ui.until(lambda: not ui.app.tasks.busy)
    painted = []
    monkeypatch.setattr(ui.app, "paint", lambda: painted.append(time.time()))
    game.clock.seconds += 1
    for _ in range(20):
        ui.send(pygame.MOUSEMOTION, pos=(2, 2))
    assert not painted


def test_a_failing_disk_shows_a_warning_and_play_goes_on(ui, home, game, monkeypatch):
    monkeypatch.setattr("game.storage.autosave.RETRY_SECONDS", 0.02)
    ui.store.flush()
    (home / "games").rename(home / "moved")
    (home / "games").write_text("in the way")
    ui.press("1")
    ui.until(lambda: ui.store.trouble)
    assert "Not saved" in ui.text()
    ui.press("2")
    (home / "games").unlink()
    ui.until(lambda: not ui.store.trouble and not ui.store.saving)
    assert "Not saved" not in ui.text()
    assert ui.store.summaries()[0].moves == 2


def test_with_no_sound_device_it_plays_silently_until_there_is_one(ui, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sounds = Sounds()
    sounds.play("win")
    sounds.tick()
    assert not pygame.mixer.get_init()
    assert capfd.readouterr().err == ""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    sounds.tick(stand_by=True)
    assert pygame.mixer.get_init()
    sounds.close()


def test_the_players_own_answer_lands_in_the_cell_that_the_hint_frames(ui, game):
    ui.press(*["down"] * 5, "h", "h")
    (cell,) = ui.screen.view().marks.targets
    ui.click(f"tray.{game.deal.solution[cell] - 1}")
    assert [change.cell for change in game.moves[0]] == [cell]
    assert not game.wrong_entries()
