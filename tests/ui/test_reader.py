"""What a screen reader is told, and what it can do, with a stand-in for the system's side."""

import sys

import pygame
import pytest

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.model.geometry import Rect
from game.model.grid import blanks
from game.model.message import say
from game.model.puzzle import Level
from game.ui import routes
from game.ui.screen import Screen
from game.ui.toolkit import paragraphs, widgets
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.widgets import Button
from tests.ui.listener import Listener

COLOURS = {1: "red (1)", 2: "blue (2)", 3: "yellow (3)", 4: "green (4)", 5: "pink (5)"}


@pytest.fixture
def reader(ui):
    return Listener(ui)


def play(ui, kind):
    return ui.play(generate(Request(kind, KINDS[kind].nearest_size(4), Level.EASY), "7"))


def place(cell, size):
    return f"{'ABCDE'[cell % size]}{cell // size % size + 1}"


@pytest.mark.parametrize("kind", ["latin", "sudoku", "jigsaw", "magic", "devil", "missing"])
def test_each_cell_says_its_place_and_value(ui, reader, kind):
    game = play(ui, kind)
    size, name = game.rules.size, str if game.rules.adding else COLOURS.get
    assert [cell.name for cell in reader.items("cell")] == [
        f"{place(cell, size)}, " + ("empty" if clue is None else f"{name(clue)}, clue")
        for cell, clue in enumerate(game.clues)
    ]


@pytest.mark.parametrize(("kind", "name"), [("sudoku", COLOURS.get), ("missing", str)])
def test_a_reader_wins_with_the_tray_or_the_keypad(ui, reader, kind, name):
    game, size = play(ui, kind), 4
    for cell in blanks(game.clues):
        reader.do("focus", f"{place(cell, size)}, empty")
        assert reader.focus.name == f"{place(cell, size)}, empty"
        answer = name(game.deal.solution[cell])
        for key in [answer] if game.rules.values else [*answer, "Put it in"]:
            reader.do("click", key)
    assert game.outcome == "won"
    assert any(text.endswith("is complete") for text in reader.heard)
    assert reader.heard[-1].startswith("Solved!") and "Hints: 0" in reader.heard[-1]


def test_a_jigsaws_cell_says_its_region_by_the_first_cell_of_it(ui, reader):
    rules = play(ui, "jigsaw").rules
    assert [cell.about for cell in reader.items("cell")] == [
        f"the region of {place(rules.regions.index(region), rules.size)}"
        for region in rules.regions
    ]


def test_an_euler_cell_says_both_halves_in_either_language(ui, reader):
    game = play(ui, "euler")
    spot = next(spot for spot in range(16) if game.clues[spot] is game.clues[spot + 16] is None)
    at = place(spot, 4)
    reader.do("click", at)
    assert reader.focus.name == f"{at}, no colour, no number"
    ui.app.change(mistakes="off")
    ui.press("b", "ctrl+1", "ctrl+3")
    assert reader.focus.name == f"{at}, blue (b), no number, notes: 1 and 3"
    ui.app.change(language="es")
    ui.press("3")
    assert reader.focus.name == f"{at}, azul (b), 3"


@pytest.mark.parametrize("mistakes", ["rules", "off"])
def test_a_clash_is_told_only_if_the_board_shows_it(ui, reader, mistakes):
    ui.app.change(mistakes=mistakes)
    clues = play(ui, "latin").clues
    cell, other = next(
        (cell, other)
        for cell in blanks(clues)
        for other in range(cell - cell % 4, cell - cell % 4 + 4)
        if clues[other] and clues[other] not in clues[cell % 4 :: 4]
    )
    ui.enter(cell, clues[other])
    told = f"It clashes with {place(other, 4)}" in reader.heard, "wrong" in reader.focus.name
    assert told == (mistakes == "rules",) * 2


@pytest.mark.parametrize("setting", ["needs", "total", "none"])
def test_a_move_is_followed_by_the_sums_that_the_badges_show(ui, reader, setting):
    ui.app.change(line_sums=setting)
    game = play(ui, "magic")
    cell = next(cell for cell in blanks(game.clues) if game.clues[cell % 4 :: 4].count(None) > 1)
    ui.enter(cell, game.deal.solution[cell])
    column, total = "ABCD"[cell % 4], sum(filter(None, game.grid[cell % 4 :: 4]))
    told = {s for text in reader.heard for s in text.split(". ") if s.startswith("Column")}
    expected = {
        "needs": f"Column {column} needs {34 - total}",
        "total": f"Column {column} has {total}",
    }
    assert told == ({expected[setting]} if setting in expected else set())


def test_keys_read_out_the_lines_the_tray_and_the_screen_but_not_a_paused_board(ui, reader):
    clues = play(ui, "latin").clues
    reader.do("focus", "A1")
    ui.press("f3", "f3", "f4", "f2")
    row, column, tray, screen = (text.split(". ") for text in reader.heard[-4:])
    assert row == ["Row 1", *(COLOURS.get(value, "empty") for value in clues[:4])]
    assert column == ["Column A", *(COLOURS.get(value, "empty") for value in clues[::4])]
    lacking = {value: 4 - clues.count(value) for value in range(1, 5)}
    assert tray[1:] == [f"{COLOURS[value]}, {left} left" for value, left in lacking.items() if left]
    assert screen[:2] == ["Colour square", "4 × 4 · Easy"]
    ui.press("p", "f3", "f4")
    assert reader.heard[-1].startswith("Paused") and not reader.items("cell")


def test_a_hint_is_announced_once_and_marks_its_cell_and_a_toast_every_time(ui, reader):
    clues = play(ui, "latin").clues
    reader.heard.clear()
    ui.press("h", "h", "tab", "shift+tab")
    look, why = reader.heard
    assert look.endswith("Which colour is missing?") and why.split(". ")[-1] in ui.text()
    assert [cell.cell for cell in reader.items("cell") if "hint’s cell" in cell.about] == [
        ui.screen.hints.hint.cell
    ]
    reader.do("focus", place(clues.index(max(filter(None, clues))), 4))
    ui.press("1", "1")
    assert reader.heard[-2:] == ["That cell is a clue, so it stays as it is."] * 2


def test_a_screen_that_only_draws_is_accessible(ui, reader):
    class Plain(Screen):
        size, on = 1, False

        def draw(self, canvas):
            rows = widgets.card(canvas, self.page(canvas, "Title")).cut_top(200)[0].rows(5)
            flip = Button("flip", "Flip", lambda: setattr(self, "on", not self.on))
            widgets.switch(canvas, rows[3], flip, self.on)
            canvas.text("Size", rows[0])
            sizes = {1: "Small", 2: "Large"}
            widgets.options(canvas, rows[1], "size", sizes, self.size, self.choose)
            paragraphs.write(canvas, [f"It is size {self.size}."], rows[2])
            widgets.button(canvas, rows[4], Button("go", say("ui.ok"), None))

        def choose(self, size):
            self.size = size

    ui.app.push(Plain(ui.app))
    ui.settle()
    for name in ("Large", "Flip", "OK"):
        reader.do("click", name)
    assert [(i.role, i.name, i.on, i.enabled) for i in reader.view.page.walk() if i.name] == [
        ("page", "Title", None, True),
        ("button", "Back", None, True),
        ("heading", "Title", None, True),
        ("choice", "Size", None, True),
        ("option", "Small", False, True),
        ("option", "Large", True, True),
        ("paragraph", "It is size 2.", None, True),
        ("switch", "Flip", True, True),
        ("button", "OK", None, False),
    ]
    assert reader.heard[-2:] == ["It is size 1.", "It is size 2."]


def test_what_is_scrolled_out_of_view_stays_on_its_card_and_hides_no_text(ui, reader):
    class Long(Screen):
        def draw(self, canvas):
            view = widgets.card(canvas, Rect(0, 0, 300, 100))
            with Scroll().region(canvas, view, 300) as room:
                for name, row in zip("abc", room.rows(3), strict=True):
                    widgets.button(canvas, row, Button(name, name, self.back))
            canvas.text("Under the list", Rect(0, 150, 300, 20))

    ui.app.push(Long(ui.app))
    ui.settle()
    card, text = reader.view.page.children
    assert ([item.name for item in card.children], text.name) == ([*"abc"], "Under the list")


def test_a_dialog_hides_the_page_and_a_late_click_on_that_page_does_nothing(ui, reader):
    game = play(ui, "latin")
    hint = reader.find("Hint")
    reader.do("click", "Menu")
    reader.do("click", "Show solution")
    assert (reader.view.page.role, reader.view.page.name) == ("dialog", "Show the solution?")
    assert [item.name for item in reader.items("button")] == ["Cancel", "Show solution"]
    reader.ask("click", hint.key)
    assert (game.hints, reader.focus.name) == (0, "Cancel")


def test_a_field_gives_its_whole_text_and_its_caret(ui, reader):
    ui.press("ctrl+o", "ctrl+k")
    ui.write("W" * 60)
    ui.press("left")
    assert (reader.focus.text, reader.focus.selection) == ("W" * 60, (59, 59))


def test_nothing_is_noted_while_no_reader_listens(ui, reader):
    ui.app.go(routes.ChangeSettings())
    assert ui.app.paint().contents
    reader.ask("leave")
    ui.app.toast("unheard")
    assert not ui.app.paint().contents
    reader.ask("listen")
    ui.press("escape")
    assert reader.view.page.name == "Cuadrados"


def test_the_game_runs_without_accesskit(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "game.ui.reader.system", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    ui = launch()
    ui.press("f2", "f1")
    assert ui.app.reader.bridge is None and "Help" in ui.text()


def test_only_a_change_of_state_has_the_frame_read_again(ui, reader):
    play(ui, "latin")
    ui.app.animate(60)
    assert [ui.lay_out().is_read for _ in range(3)] == [True, False, False]
    ui.app.moving_until = 0
    assert [ui.lay_out().is_read for _ in range(2)] == [True, False]
    before = reader.view
    ui.send(pygame.MOUSEMOTION, pos=ui.pixel(ui.control("back").rect.centre))
    assert reader.view is before
    ui.press("right")
    assert reader.view.focus != before.focus
