"""Every way to move the cursor and to put a value or a note on the board."""

import pygame
import pytest

from game.model.grid import blanks
from game.ui.toolkit.keys import Key, read_key
from tests.deals import deal


@pytest.fixture
def game(ui):
    return ui.play(deal("latin", 6, "medium"))


def test_the_cursor_starts_on_the_first_blank_and_stops_at_the_edge(ui, game):
    assert ui.screen.hand.cursor == blanks(game.grid)[0]
    ui.press(*["left"] * 7, "up", "down", *["right"] * 8)
    assert ui.screen.hand.cursor == 11


def test_typing_enters_a_value_and_the_cursor_stays(ui, game):
    cell = ui.screen.hand.cursor
    ui.press("3")
    assert (game.grid[cell], ui.screen.hand.cursor) == (3, cell)
    ui.press("return", "7")
    assert (game.grid[cell], game.cursor) == (3, 1)
    assert "no 7" in ui.text()
    ui.press("backspace")
    assert (game.grid[cell], ui.screen.hand.refused) == (3, {})
    ui.press("backspace")
    assert game.grid == game.clues


def test_a_cell_and_then_the_tray(ui, game):
    cell = blanks(game.grid)[2]
    ui.click_cell(cell)
    for index in (3, 0, 2):  # the same click does the same thing every time
        ui.click(f"tray.{index}")
        assert (game.grid[cell], ui.screen.hand.held) == (index + 1, None)


def test_the_tray_and_then_any_number_of_cells(ui, game):
    first, *cells = blanks(game.grid)[:4]
    value = min(game.rules.values, key=game.grid.count)
    for key in ("menu", "piece_first", f"tray.{value - 1}"):
        ui.click(key)
    for cell in cells:
        ui.click_cell(cell)
    ui.click(f"tray.{value - 1}")
    ui.click_cell(first)
    assert [game.grid[cell] for cell in (first, *cells)] == [None, value, value, value]


def test_dragging_from_the_tray(ui, game):
    cell, tray = blanks(game.grid)[5], ui.control("tray.4").rect.centre
    ui.drag(tray, (5, 5))
    assert game.grid == game.clues
    ui.drag(tray, ui.screen.hand.geometry.cell(cell).centre)
    assert game.grid[cell] == 5


def test_a_clue_cannot_be_changed(ui, game):
    ui.click_cell(next(cell for cell, clue in enumerate(game.clues) if clue))
    ui.press("1", "2", "delete", "ctrl+3")
    assert not game.moves


def test_every_way_to_make_a_note(ui, game):
    cell = ui.screen.hand.cursor
    ui.press("ctrl+1", "n", "2", "n")
    ui.click("tray.2", button=3)
    ui.click_cell(cell, button=3)
    ui.click("note.4")
    ui.press("escape")
    assert game.cells[cell][:2] == (None, {1, 2, 3, 4})


def test_the_note_picker_leaves_its_cells_row_and_column_in_sight(launch):
    ui = launch((800, 600))
    game = ui.play(deal("magic", 9, "medium"))
    for cell in blanks(game.grid)[::4]:
        rect = ui.screen.hand.geometry.cell(cell)
        ui.click_cell(cell, button=3)
        card = ui.control("card").rect
        assert card.bottom <= rect.y or card.y >= rect.bottom
        assert card.right <= rect.x or card.x >= rect.right
        ui.press("escape")


@pytest.mark.parametrize("tidy", [True, False])
def test_notes_are_tidied_as_a_setting(ui, game, tidy):
    ui.app.change(tidy_notes=tidy)
    ui.press("m")
    first, second = blanks(game.grid)[:2]
    value = min(game.cells[second].notes)
    ui.enter(first, value)
    assert (value in game.cells[second].notes) != tidy


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["1", "2"], 12),
        (["1"], None),
        (["1", "return"], 1),
        (["1", "down"], 1),
        (["3"], 3),
        (["1", "backspace", "2"], 2),
        (["1", "escape"], None),
        (["1", "7"], None),
    ],
)
def test_a_long_number_is_one_move(ui, keys, value):
    game = ui.play(deal("magic", 4, "medium"))
    cell = ui.screen.hand.cursor
    ui.press(*keys)
    assert (game.grid[cell], len(game.moves)) == (value, int(value is not None))


def test_negative_numbers_and_zero(ui):
    game = ui.play(deal("magic", 3, "easy", numbers=tuple(range(-4, 5))))
    cell = ui.screen.hand.cursor
    ui.press("-", "4")
    assert game.grid[cell] == -4
    ui.press("return", "0")
    assert game.grid[cell] == 0


def test_a_long_note_ends_when_ctrl_is_let_go(ui):
    game = ui.play(deal("latin", 12, "easy"))
    ui.press("ctrl+1", "ctrl+2", "ctrl+1")
    ui.send(pygame.KEYUP, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=0)
    assert game.cells[ui.screen.hand.cursor].notes == {1, 12}


@pytest.mark.parametrize(
    ("undo", "redo"), [("ctrl+z", "ctrl+shift+z"), ("u", "r"), ("u", "ctrl+y")]
)
def test_undo_and_redo(ui, game, undo, redo):
    cell = ui.screen.hand.cursor
    ui.press("2", "down", undo)
    assert (game.grid, ui.screen.hand.cursor) == (game.clues, cell)
    ui.press(redo)
    assert game.grid[cell] == 2


def hold(ui, name, text, repeats):
    """The system repeats a held key's text, with no key before it."""
    key = {"key": pygame.key.key_code(name), "scancode": getattr(pygame, f"KSCAN_{name.upper()}")}
    pygame.event.post(pygame.Event(pygame.KEYDOWN, **key, mod=0))
    for _ in range(1 + repeats):
        ui.write(text)
    ui.send(pygame.KEYUP, **key, mod=0)


def test_a_held_key_types_once_in_a_cell_and_repeats_in_a_field(ui):
    ui.press("ctrl+o")
    ui.choose_kind("missing")
    hold(ui, "7", "7", repeats=2)
    assert ui.screen.typing.text == "7"
    ui.click("sum")
    hold(ui, "7", "7", repeats=2)
    assert ui.control("sum").value == "777"


def test_the_key_that_opens_a_field_types_nothing_in_it(ui):
    ui.press("ctrl+o")
    ui.choose_kind("magic")
    ui.app.focus("numbers.list")
    hold(ui, "space", " ", repeats=1)
    assert ui.control("text").value == ""


def test_ctrl_with_alt_types_as_altgr_does_on_windows(ui):
    both = pygame.KMOD_LCTRL | pygame.KMOD_LALT
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_Q, mod=both)
    assert read_key(event, "@") == Key("", text="@")


def test_digits_go_by_the_physical_key_and_letters_by_the_letter(ui):
    def azerty(letter, scancode):
        return read_key(pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=0))

    assert azerty("é", pygame.KSCAN_2).digit == "2"
    assert azerty("-", pygame.KSCAN_6).digit == "6"
    assert azerty("m", pygame.KSCAN_SEMICOLON).chord == "m"
    keypad = pygame.Event(
        pygame.KEYDOWN, key=pygame.K_KP_ENTER, scancode=pygame.KSCAN_KP_ENTER, mod=0
    )
    assert read_key(keypad).chord == "return"


@pytest.mark.parametrize(("is_down", "steps"), [(True, 3), (False, 1)])
def test_an_arrow_repeats_only_while_it_is_down(ui, monkeypatch, is_down, steps):
    ui.play(deal("latin", 6, "easy"))
    ui.screen.hand.cursor = 0
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {pygame.K_RIGHT: is_down})
    for _ in range(3):
        ui.send(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0)
    assert ui.screen.hand.cursor == steps
