import time

import pytest

from game.model.grid import blanks
from game.model.pieces import Pairs
from game.ui.board import endings
from tests import brute_force
from tests.deals import deal


@pytest.fixture
def game(ui):
    return ui.play(deal("euler", 4, "medium"))


def spot_with(game, colour, number):
    """One where each half is, or is not, a clue."""
    has = [clue is not None for clue in game.clues]
    return next(spot for spot in range(16) if (has[spot], has[16 + spot]) == (colour, number))


def held(game, spot):
    return game.grid[spot], game.grid[16 + spot]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_either_half_goes_in_alone_and_is_erased_alone(ui, game, by_mouse):
    spot, seen = spot_with(game, False, False), []
    ui.click_cell(spot)
    for half in "3b":
        ui.click(f"tray.{half}") if by_mouse else ui.press(half)
        seen.append(held(game, spot))
    for _ in range(2):
        ui.click("erase") if by_mouse else ui.press("backspace")
        seen.append(held(game, spot))
    assert seen == [(None, 300), (2, 300), (2, None), (None, None)]


@pytest.mark.parametrize("way", ["keys", "tray", "picker"])
def test_either_half_is_noted_alone_and_keeps_its_notes_when_the_other_is_filled(ui, game, way):
    spot = spot_with(game, False, False)
    ui.click_cell(spot, button=3 if way == "picker" else 1)
    if way == "keys":
        ui.press("shift+c", "ctrl+2")
    for key in {"tray": ("tray.c", "tray.2"), "picker": ("note.3", "note.200")}.get(way, ()):
        ui.click(key, button=3 if way == "tray" else 1)
    assert (game.cells[spot].notes, game.cells[16 + spot].notes) == ({3}, {200})
    ui.press(*["escape"] * (way == "picker"), "a")
    assert (held(game, spot), game.cells[16 + spot].notes) == ((1, None), {200})


def test_a_pair_from_the_tray_fills_both_halves_but_changes_no_clue(ui, game):
    spot = spot_with(game, False, False)
    ui.drag(ui.control("tray.d2").rect.centre, ui.screen.hand.geometry.cell(spot).centre)
    assert (held(game, spot), len(game.moves)) == ((4, 200), 1)
    assert (204, 0) in game.rules.pieces.tray(game.clues, game.grid)
    spot = spot_with(game, True, False)
    colour, write = game.clues[spot], Pairs(4).write
    ui.click_cell(spot)
    ui.click(f"tray.{write(colour % 4 + 1)}1")
    assert held(game, spot) == (colour, None)
    ui.click(f"tray.{write(colour)}1")
    assert held(game, spot) == (colour, 100)


def test_the_win_turns_the_board_into_its_magic_square_and_a_click_turns_it_back(
    ui, game, monkeypatch
):
    *others, last = blanks(game.grid)
    for cell in others:
        ui.screen.enter(cell, game.deal.solution[cell])
    ui.app.change(animations=True)
    ui.enter(last, game.deal.solution[last])
    assert "every line makes 34" in ui.text()
    now, shown = time.perf_counter(), []
    for tenths in range(0, 40, 3):
        clock = type("Clock", (), {"perf_counter": lambda later=tenths / 10: now + later})
        monkeypatch.setattr(endings, "time", clock)
        ui.app.paint()
        shown.append(ui.screen.view().grid)
    assert shown[0] == game.deal.solution
    assert brute_force.is_magic(shown[-1], range(1, 17))
    ui.app.change(animations=False)
    ui.click("board")
    assert ui.screen.view().grid == game.deal.solution


def test_the_editor_takes_halves_and_pairs_and_sets_numbers_aside_for_another_kind(ui):
    ui.press("ctrl+o")
    ui.choose_kind("euler")
    ui.click_cell(0)
    ui.click("tray.b3")
    ui.press("right", "1")
    written = ui.screen.puzzle
    assert written.rules.pieces.joined(written.clues)[:3] == (302, 100, None)
    ui.choose_kind("latin")
    assert ui.screen.puzzle.clues == (2, *[None] * 15)
    ui.choose_kind("euler")
    assert ui.screen.puzzle == written


def test_order_six_tells_its_story_and_is_not_chosen(ui):
    ui.click("kind.euler")
    ui.click("size.6")
    assert "The 36 officers" in ui.text()
    ui.press("return")
    assert ui.screen.form.size == 4
