import pytest

from game.model.grid import blanks
from game.ui.screens.home import HomeScreen
from tests.deals import deal
from tests.ui.scenes_play import stuck_game

FULL_HD = 1920, 1080


def project(ui):
    ui.press("f5", "f11")  # with no display, the whole screen is smaller than this window
    assert ui.app.window.surface.size == FULL_HD


def board_and_words(ui):
    """In pixels: the board's height, and that of the first line of the hint's text."""
    canvas = ui.lay_out()
    first_word = canvas.say(ui.screen.hints.card.page.paragraphs[0]).split()[0]
    line = next(each for each in canvas.inscriptions if each.text.startswith(f"{first_word} "))
    return canvas.to_pixels(ui.screen.hand.geometry.frame).height, line.pixels.height


@pytest.mark.parametrize("is_long", [False, True])
def test_the_board_fills_the_height_and_hints_are_large(launch, is_long):
    ui = launch(FULL_HD)
    ui.play(stuck_game() if is_long else deal("latin", 4, "easy"))
    ui.press("m", "h", "h")
    _, usual = board_and_words(ui)
    project(ui)
    board, words = board_and_words(ui)
    assert board > 0.88 * FULL_HD[1]
    assert words > 1.6 * usual
    assert bool(ui.app.input.find("tray.0")) != is_long


def test_the_mouse_plays_and_cards_open_beside_what_was_clicked(launch):
    ui = launch(FULL_HD)
    game = ui.play(deal("latin", 4, "easy"))
    project(ui)
    cell, other = blanks(game.grid)[-2:]
    ui.click_cell(cell)
    ui.click(f"tray.{game.deal.solution[cell] - 1}")
    assert game.grid[cell] == game.deal.solution[cell]
    clicked = ui.lay_out().to_pixels(ui.screen.hand.geometry.cell(other))
    ui.click_cell(other, button=3)
    card = ui.lay_out().to_pixels(ui.control("card").rect)
    assert card.inflate(40, 40).colliderect(clicked)
    assert not card.colliderect(clicked)


@pytest.mark.parametrize("was_full", [False, True])
@pytest.mark.parametrize("key", ["f5", "escape"])
def test_it_fills_the_screen_until_it_is_left(ui, key, was_full):
    game = ui.play(deal("latin", 4, "easy"))
    if was_full:
        ui.press("f11")
    ui.click("menu")
    ui.click("project")
    assert (ui.screen.is_projected, ui.app.window.full_screen) == (True, True)
    ui.press(key)
    assert (ui.screen.is_projected, ui.app.window.full_screen) == (False, was_full)
    assert ui.game is game


def test_it_lasts_from_puzzle_to_puzzle_and_ends_at_home(ui):
    ui.play(deal("latin", 4, "easy"))
    ui.press("f5")
    game = ui.play(deal("latin", 3, "easy"))
    ui.lay_out()
    for cell in blanks(game.grid):
        ui.enter(cell, game.deal.solution[cell])
    assert ui.screen.is_projected
    ui.click("home")
    assert isinstance(ui.screen, HomeScreen)
    assert not (ui.app.projecting or ui.app.window.full_screen)


def test_a_clicker_goes_through_a_hint_to_its_answer(ui):
    game = ui.play(deal("latin", 4, "easy"))
    gaps = len(blanks(game.grid))
    ui.press("pagedown", "f5", "pagedown", "pagedown")
    assert len(blanks(game.grid)) == gaps
    ui.press("pagedown")
    assert len(blanks(game.grid)) == gaps - 1
