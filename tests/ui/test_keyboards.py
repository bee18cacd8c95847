"""Real key codes in a real window, on US, Spanish, German and French keyboards."""

import subprocess
from fractions import Fraction

import pygame
import pytest

from game.kinds.registry import KINDS
from game.making.diagnosis import at_a_glance
from game.model.grid import blanks
from game.model.puzzle import Puzzle
from game.play.moves import Content
from game.ui import routes
from game.ui.screens.prompts import Prompt
from tests.deals import deal
from tests.ui.driver import Driver
from tests.ui.test_editor import refused
from tests.ui.test_real_window import display  # noqa: F401

# X11's codes, which name a key by its place. With 50 it is shifted, and with 108 it has AltGr.
COMMON = (
    {digit: str(code) for code, digit in enumerate("1234567890", 10)}
    | {
        "x": "53",
        "h": "43",
        "u": "30",
        "e": "26",
        "b": "56",
        "a": "38",
        "z": "52",
        "w": "25",
        ",": "59",
    }
    | {"space": "65", "enter": "36", "right": "114", "down": "116", "ctrl": "37", "shift": "50"}
    | {"caps": "66", "numlock": "77", "pad2": "88", "pad5": "84", "pad.": "91", "pad/": "106"}
)
LAYOUTS = {
    "us": COMMON | {"/": "61", "-": "20", "+": "50+21"},
    "es": COMMON | {"/": "50+16", "-": "61", "+": "35", "^": "50+34", "@": "108+11"},
    "de": COMMON | {"/": "50+16", "-": "61", "+": "35", "^": "49", "@": "108+24", "z": "29"},
    "fr": COMMON
    | {digit: f"50+{COMMON[digit]}" for digit in "1234567890"}
    | {"/": "50+60", "-": "15", "+": "50+21", "^": "34", "@": "108+19"}
    | {",": "58", "a": "24", "z": "25", "w": "52"},
}


@pytest.fixture
def ui(display, monkeypatch):  # noqa: F811
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setattr("game.ui.app._bridge_for", lambda window: None)
    pygame.display.quit()
    ui = Driver((800, 600))
    run("xdotool", "search", "--sync", "--onlyvisible", "--class", "cuadrados", "windowfocus")
    ui.until(pygame.key.get_focused)
    yield ui
    ui.close()
    pygame.display.quit()


def run(*command):
    # With no pipe to watch, a timeout makes Python poll for the end, ever more slowly.
    subprocess.run(command, check=True, timeout=60, stdout=subprocess.PIPE)


def strike(ui, layout, keys):
    """They all reach the game in one frame, as they do when it is busy. F12 marks their end."""
    ui.settle()
    chords = [key.split("+") if len(key) > 1 else [key] for key in keys.split()]
    codes = ["+".join(LAYOUTS[layout].get(part, part) for part in chord) for chord in chords]
    run("xdotool", "key", "--delay", "2", *codes, "96")
    ui.until(lambda: pygame.key.get_just_released()[pygame.K_F12])


def formulas(ui):
    return {each.cell: each.expression.text for each in ui.screen.puzzle.rules.formulas}


def homework(ui, layout):
    empty = Puzzle("missing", KINDS["missing"].rules(5), (None,) * 25)
    ui.app.go(routes.Editor(at_a_glance(empty)))
    strike(ui, layout, "3 / 4 right 7 / 7 0 right - 1 , 5 right 2 x + 1 right 1 space 1 / 2 down")
    assert ui.screen.puzzle.clues[:5] == (Fraction(3, 4), Fraction(1, 10), -1.5, None, 1.5)
    assert (refused(ui), formulas(ui)) == ({}, {3: "2x+1"})
    strike(ui, layout, "numlock pad2 pad. pad5 down pad5 pad/ pad2 down numlock pad2 6 0 enter")
    assert ui.screen.puzzle.clues[9::5] == (2.5, 2.5, None, 60)
    strike(ui, layout, "ctrl+z caps x enter caps")
    assert (ui.screen.puzzle.clues[24], formulas(ui)[24]) == (None, "x")
    if "^" in LAYOUTS[layout]:
        strike(ui, layout, "3 ^ 2 @ enter")
        assert refused(ui)[24] == "3²@"


def accents(ui, layout):
    """Keys 48 and 34 are a Spanish keyboard's acute and grave."""
    ui.app.go(routes.Editor(at_a_glance(Puzzle("missing", KINDS["missing"].rules(3), (None,) * 9))))
    strike(ui, layout, "2 48 5 right 2 34 5 right 7 48 enter")
    assert ui.screen.puzzle.clues[:3] == (2.5, None, None)
    assert refused(ui) == {1: "2`5", 2: "7\N{ACUTE ACCENT}"}
    ui.click("sum")
    strike(ui, layout, "1 48 5")
    assert ui.screen.draft.rules.written_sum == "1,5"


def game_of_colours(ui, layout):
    """Keys 11 and 12 are the 2 and the 3 with no Shift, even in France."""
    game = ui.play(deal("latin", 6, "medium"))
    cell = ui.screen.hand.cursor
    strike(ui, layout, "ctrl+11 ctrl+12")
    assert game.cells[cell][:2] == (None, {2, 3})
    strike(ui, layout, "4 12 caps u caps")
    assert (game.grid[cell], refused(ui)) == (4, {})
    strike(ui, layout, "ctrl+z shift+down shift+right shift+14")
    noted = [other for other in ui.screen.hand.chosen if game.grid[other] is None]
    assert noted and all(5 in game.cells[other].notes for other in noted)


def game_of_pairs(ui, layout):
    game = ui.play(deal("euler", 4, "easy"))
    spot = ui.screen.hand.cursor = blanks(game.grid)[0]
    strike(ui, layout, "shift+b")
    assert game.cells[spot][:2] == (None, {2})
    strike(ui, layout, "caps a caps")
    assert game.grid[spot] == 1


def game_with_marks(ui, layout):
    """Keys 54, 28 and 55 are C, T and V, and 45 and 44 are K and J, on all four."""
    game = ui.play(deal("sudoku", 9, "hard"))
    hand, cell = ui.screen.hand, ui.screen.hand.cursor
    strike(ui, layout, "ctrl+shift+11 54 3 13 54 ctrl+14 28 1 ctrl+14 11 28")
    marked = Content(None, {5}, {2, 3, 4}, 1, {(5, 2)})
    assert (game.cells[cell], hand.mode) == (marked, "place")
    strike(ui, layout, "55 7 w 55 45 8")
    assert (hand.lit, game.grid[cell], ui.screen.modes.lights_two_notes) == (7, 8, True)
    strike(ui, layout, "44 ctrl+28")
    assert game.cells[cell] == Content(None, {5}, {2, 3, 4})


def text_field(ui, layout):
    names, accents = [], "^ e @" if "^" in LAYOUTS[layout] else ""
    ui.app.push(Prompt(ui.app, "Title", "Label", "", names.append))
    strike(ui, layout, f"h u ctrl+12 space caps z caps 3 / 4 {accents} enter")
    assert names == ["hu Z3/4ê@" if accents else "hu Z3/4"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_key_types_what_is_printed_on_it(ui, layout):
    run("setxkbmap", layout)
    for use in homework, game_of_colours, game_of_pairs, game_with_marks, text_field:
        use(ui, layout)
        ui.app.go_home()
    if layout == "es":
        accents(ui, layout)
