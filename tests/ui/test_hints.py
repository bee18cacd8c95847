"""Hints that work with the player's notes, and the offer to finish."""

import threading

import pytest

from game.play.hints import CrossOut
from game.ui.screens.play import hint_state
from tests.ui.scenes_play import nearly_done, stuck_game


def test_an_elimination_is_crossed_out_as_one_move_and_the_next_hint_is_another(ui):
    game = stuck_game()
    game.fill_notes()
    ui.play(game)
    before, moves = list(game.cells), len(game.moves)
    ui.press("h", "h")
    hint = ui.screen.hints.hint
    while not ui.screen.hints.on_last_page:
        ui.click("hint.on")
    assert "out for me" in ui.text()
    ui.click("hint.on")
    lost = {(c, v) for c, old in enumerate(before) for v in old.notes - game.cells[c].notes}
    assert (lost, len(game.moves)) == (set(hint.options), moves + 1)
    ui.press("h")
    assert ui.screen.hints.hint != hint
    assert game.hints == 2
    ui.press("ctrl+z")
    assert game.cells == before


def test_a_player_with_no_notes_is_led_to_a_placement(ui):
    game = ui.play(stuck_game())
    left = game.grid.count(None)
    ui.press("h", "h", "h")
    assert game.grid.count(None) == left - 1
    assert not any(content.notes for content in game.cells)


def test_a_long_hint_offers_notes_and_then_comes_a_deduction_at_a_time(ui):
    game = ui.play(stuck_game(4))
    ui.press("h")
    assert "deductions to fill a cell" in ui.text()
    ui.click("hint.other")
    assert isinstance(ui.screen.hints.hint, CrossOut)
    assert game.hints == 1


@pytest.mark.parametrize("kind", ["sudoku", "magic"])
def test_the_last_gaps_are_filled_on_request_as_a_win_without_hints(ui, kind):
    game = ui.play(nearly_done(kind))
    assert "Only last gaps remain" in ui.text()
    ui.click("hint.finish")
    assert (game.outcome, game.hints, game.grid) == ("won", 0, game.deal.solution)


def test_the_offer_once_declined_comes_back_only_with_a_hint(ui):
    game = ui.play(nearly_done())
    ui.click("hint.other")
    assert "Only last gaps remain" not in ui.text()
    ui.press("h", "h", "h")
    ui.click("hint.finish")
    assert game.outcome == "won"


def test_a_slow_hint_shows_that_it_is_at_work_and_once_cancelled_never_comes(ui, monkeypatch):
    may_end, find_hint = threading.Event(), hint_state.find_hint
    monkeypatch.setattr(hint_state, "find_hint", lambda now: may_end.wait() and find_hint(now))
    monkeypatch.setattr(hint_state, "_PATIENCE", 0)
    game = ui.play(nearly_done())
    ui.tap("h")
    ui.until(lambda: "Looking for a step" in ui.text())
    ui.click("hint.cancel")
    may_end.set()
    ui.until(lambda: "Looking for a step" not in ui.text())
    assert (ui.screen.hints.hint, game.hints) == (None, 0)
