"""Painting a jigsaw's regions in the editor."""

import pytest

from game.model.regions import numbered
from game.ui.screens.editor.stored import last_draft
from tests import brute_force
from tests.ui.test_editor import edit

# The editor starts from AAABB AACCB DDCCB DDCEB DEEEE.
WANTED = numbered("AAABBCAABBCCDEBCDDEECDDEE")
UNFILLABLE = numbered("AAABCAABBCDDBCCDDBCEDEEEE")


@pytest.fixture
def painting(ui):
    edit(ui, "jigsaw", 5, {0: 3})
    ui.click("regions")
    return ui


def stroke(ui, start, end):
    cell = ui.screen.hand.geometry.cell
    ui.drag(cell(start).centre, cell(end).centre)


def test_a_drag_grows_a_region_and_the_puzzle_takes_the_new_ones(painting):
    ui = painting
    before = numbered(ui.screen.board.grid)
    stroke(ui, 4, 24)
    assert "The region of D1 has 6 cells, and needs 5." in ui.text()
    assert ui.control("done").action is None
    ui.press("ctrl+z")
    assert numbered(ui.screen.board.grid) == before
    stroke(ui, 6, 7)
    stroke(ui, 3, 2)
    stroke(ui, 8, 9)
    assert "The region of C1 is not in one piece: E3 is cut off from it." in ui.text()
    ui.click("clear")
    for region in range(1, 6):
        ui.click(f"tray.{region - 1}")
        for cell in (cell for cell in range(25) if WANTED[cell] == region):
            ui.click_cell(cell)
    assert "The regions are right" in ui.text()
    ui.click("done")
    assert (ui.screen.puzzle.rules.regions, ui.screen.puzzle.clues[0]) == (WANTED, 3)
    assert last_draft(ui.app.settings).puzzle == ui.screen.puzzle
    ui.press("ctrl+z")
    assert ui.screen.puzzle.rules.regions == before


def test_keys_paint_and_unfinished_regions_wait(painting):
    ui = painting
    before = ui.screen.board.grid
    ui.press("shift+right", "shift+down", "delete")
    assert "3 cells are in no region yet." in ui.text()
    ui.press("escape", "escape")
    assert ui.screen.puzzle.rules.regions == before
    assert "the puzzle keeps its own" in ui.text()
    ui.click("regions")
    assert "3 cells are in no region yet." in ui.text()
    ui.press("shift+right", "shift+down", "1")
    assert ui.screen.board.grid == before


def test_regions_that_no_square_fits_are_not_taken(painting):
    ui = painting
    assert brute_force.jigsaw_solutions((1, 2, 3, 4, 5) + (None,) * 20, UNFILLABLE) == []
    for cell, region in enumerate(UNFILLABLE):
        ui.screen.note([cell], region)
    assert "no square has every colour in all of them" in ui.text()
    assert ui.control("done").action is None
