"""A pupil builds a known square by every method, in the real window."""

import re

import pygame
import pytest

from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from tests.ui.listener import Listener
from tests.ui.test_workshop import visit
from tests.workshop.checker import cube_sums
from tests.workshop.pupil import PICKS, known
from tests.workshop.test_films import rows

SQUARES = {
    "siamese": "Siamese 5",
    "siamese-nw": "Siamese north-west 5",
    "siamese-side": "Siamese sideways 5",
    "two-up": "Two-up 5",
    "knight": "Knight 5",
    "terraces": "Lo Shu",
    "exchange": "Exchange 4",
    "exchange-keep": "Exchange keeping diagonals 4",
    "chequered": "Exchange 4",
    "strachey": "Strachey 6",
    "strachey-centre-run": "Strachey 6",
    "de-la-hire": "De la Hire 6",
    "bordered": "Bordered 6 (YinMagic)",
    "pandiagonal-odd": "Pandiagonal 5",
    "most-perfect": "Devil's square 4",
    "latin-by-colour": "Latin 3, solution 1",
}


def read_on(ui):
    while ui.app.input.find("go_on"):
        ui.press("return")


def click(ui, row, column, panel=0):
    ui.drag(ui.screen.pupil.views[panel].centre((row, column)), None)


def press(ui, row, column, panel=0):
    """A cell is chosen as the button goes down. Leaving out the release saves half the drawing."""
    centre = ui.screen.pupil.views[panel].centre((row, column))
    ui.send(pygame.MOUSEBUTTONDOWN, pos=ui.pixel(centre), button=1)


def steer(ui, row, column, panel=0):
    while (cursor := ui.screen.pupil.cursor) != (panel, (row, column)):
        ui.press("down" if cursor.site[0] != row else "right")
    ui.press("return")


@pytest.mark.parametrize("name", [*METHODS, *CUBE_METHODS, "latin-by-colour"])
def test_every_method_can_be_carried_out(launch, name):
    if name in CUBE_METHODS:
        cube = CUBE_METHODS[name]
        goal = cube.build(cube.orders.up_to(4)[-1]).tolist()
        assert len(cube_sums(goal)) == 1
    else:
        goal = known(SQUARES[name])
    ui, picks = launch((800, 600)), PICKS[name](goal)
    visit(ui, name, len(goal))
    ui.click("turn")
    if len(picks) > 20 and name != "siamese":
        ui.press("f5", "f11")  # where there is less to draw
    for count, pick in enumerate(picks):
        read_on(ui)
        by_keyboard = count == len(picks) - 1 or (name == "terraces" and count < 3)
        (steer if by_keyboard else press)(ui, *pick)
    read_on(ui)
    assert f"Found by you: {len(picks)}. Shown to you: 0. Wrong tries: 0." in ui.text()
    built = [rows(panel) for panel in ui.screen.shown.panels]
    assert built == (goal if name in CUBE_METHODS else [goal])


def test_a_pupil_errs_asks_peeks_and_carries_on(ui):
    visit(ui, "siamese", 3)
    ui.press("t", "return")
    assert "Where does 1 go? Write 1 in the middle of the top row." in ui.text()
    ui.press("right", "space", "h")
    click(ui, 0, 1)
    assert "Where does 3 go? That cell already holds 1. The rule: from 2, go one up" in ui.text()
    ui.press("w", "end", "t", "f5", "f11")
    assert rows(ui.screen.shown.panels[0]) == [[None, 1, None], [None] * 3, [None, None, 2]]
    click(ui, 1, 0)
    assert re.search(r"Right! .* write 3\. Where does 4 go\?", ui.text())
    ui.press("end", "escape")
    assert "Found by you: 2. Shown to you: 1. Wrong tries: 2." in ui.text()
    for key in "order.4", "order.5":
        ui.click(key)
    ui.press("h")
    assert "Where does 2 go?" in ui.text() and "Right!" not in ui.text()


def test_a_screen_reader_follows_the_cursor_and_the_square(launch):
    ui = launch((800, 600))
    reader = Listener(ui)
    visit(ui, "terraces", 3)
    ui.press("t")
    read_on(ui)
    ui.press("right", "up")
    assert reader.focus.name == "1 up from B1, empty"
    ui.press("return")
    assert reader.focus.name == "1 up from B1, 1, ringed"
    reader.do("click", "C1")
    reader.do("focus", "1 down and 1 left from A3")
    assert ui.screen.pupil.cursor.site == (3, -1)
    assert reader.find("C1").name == "C1, 2, ringed"
    ui.press("w", "end")
    assert [cell.name.split(", ")[1] for cell in reader.items("cell")] == list("492357816")
    assert "Column B has 15" in [line.name for line in reader.items("line")]
    visit(ui, next(iter(CUBE_METHODS)), 3)
    ui.press("t", "end", "left")
    assert reader.focus.name.startswith("Layer 3, C1, ")
