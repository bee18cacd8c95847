"""Starting games, settings, saved games and statistics."""

import json

import pygame
import pytest

from game.kinds.kind import Variety
from game.making.generator import Request
from game.model.grid import blanks
from game.model.puzzle import Level
from game.ui.routes import NewGame, Resume
from game.ui.screens.home import HomeScreen
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.request_form import RequestForm
from tests.deals import deal
from tests.ui.scenes_play import won


def wait_for_the_board(ui):
    ui.until(lambda: isinstance(ui.screen, PlayScreen))
    return ui.game


def test_a_new_game_is_what_was_chosen_and_discards_no_other(launch):
    ui = launch()
    earlier = ui.play(deal("latin", 5, "easy"))
    ui.press("ctrl+n")
    for key in (
        "kind",
        "kind.magic",
        "size.5",
        "details",
        "numbers.negative",
        "ok",
        "level.hard",
        "start",
    ):
        ui.click(key)
    game = wait_for_the_board(ui)
    assert (game.rules.numbers, game.deal.level) == (tuple(range(-12, 13)), Level.HARD)
    assert {summary.id for summary in ui.store.summaries()} == {earlier.id, game.id}


def test_the_next_puzzle_keeps_the_arithmetic_even_after_a_restart(launch):
    ui = launch()
    for key in ("kind.missing", "details", "up_to.10", "blanks.2", "ok"):
        ui.click(key)
    assert "Whole · Up to 10 · 2 blanks" in ui.text()
    ui.click("start")
    first = wait_for_the_board(ui)
    ui.close()
    ui = launch()
    ui.app.go(Resume(first.id))
    ui.settle()
    assert ui.game is not first
    for cell in blanks(first.clues):
        ui.enter(cell, first.deal.solution[cell])
    ui.click("next")
    ui.until(lambda: getattr(ui.screen, "game", first).id != first.id)
    assert (ui.game.clues.count(None), ui.game.rules.sum <= 10) == (2, True)


def test_a_kind_with_no_arithmetic_can_have_few_blanks_too(ui):
    for key in ("kind.sudoku", "level.hard", "details", "blanks.5", "ok"):
        ui.click(key)
    assert ui.screen.form.request.variety.blanks == 5
    assert "5 blanks" in ui.text() and "easier" in ui.text()


def test_only_levels_that_exist_can_be_chosen(ui):
    for key in ("kind.latin", "level.expert", "size.5", "level.hard"):
        ui.click(key)
    assert ui.screen.form.request == Request("latin", 5, Level.MEDIUM)


def test_waiting_for_a_puzzle_can_be_cancelled(ui):
    ui.app.go(NewGame(Request("sudoku", 16, Level.EXPERT), seed=1))
    ui.until(lambda: ui.app.input.find("cancel"))
    ui.click("cancel")
    assert isinstance(ui.screen, HomeScreen)
    assert not ui.app.next_puzzle.task.busy


def test_the_language_switches_in_play_and_settings_are_remembered(launch):
    ui = launch((900, 640))
    ui.play(deal("latin", 5, "easy"))
    for key in (
        "menu",
        "settings",
        "language.es",
        "theme.dark",
        "pieces.shapes",
        "large_text",
        "back",
    ):
        ui.click(key)
    assert "Deshacer" in ui.text()
    settings = launch().app.settings
    assert (settings.language, settings.theme, settings.pieces) == ("es", "dark", "shapes")
    assert (settings.large_text, settings.window) == (True, (900, 640))


@pytest.fixture
def listed(ui):
    game = ui.play(deal("sudoku", 6, "easy"))
    ui.press("h", "h", "h", "escape", "escape")
    ui.click("saves")
    return game


def test_a_name_is_only_ever_text(ui, listed):
    ui.click("game.0.rename")
    ui.write("../{x} <b>")
    ui.press("return")
    assert "../{x} <b>" in ui.text()
    ui.click("game.0.resume")
    assert (ui.game.name, ui.game.id, ui.game.grid) == ("../{x} <b>", listed.id, listed.grid)


def test_restarting_can_be_undone(ui, listed):
    before = listed.grid
    ui.click("game.0.restart")
    ui.click("restart")
    assert ui.game.grid == listed.clues
    ui.press("u")
    assert ui.game.grid == before


@pytest.mark.parametrize("way_back", [["toast.undo"], ["tab.deleted", "game.0.restore"]])
def test_deleting_has_a_way_back(ui, listed, way_back):
    ui.click("game.0.delete")
    assert not ui.store.summaries()
    for key in way_back:
        ui.click(key)
    assert [summary.grid for summary in ui.store.summaries()] == [listed.grid]


def test_exporting_never_overwrites_unasked(ui, listed, tmp_path):
    target = tmp_path / "mine.json"
    target.write_text("precious")
    ui.click("game.0.export")
    ui.write(str(tmp_path / "mine"))
    ui.press("return", "return")
    assert target.read_text() == "precious"
    ui.press("return")
    ui.click("replace")
    assert json.loads(target.read_text())["version"] == 2
    assert ui.store.import_copy(target.read_text()).grid == listed.grid


def test_the_keyboard_reaches_the_end_of_a_long_list(ui):
    for seed in range(12):
        ui.store.save(won(deal("latin", 4, "easy", seed), days_ago=seed))
    ui.click("saves")
    ui.press("right", "return", *["down"] * 12, "return")
    assert ui.game.deal == deal("latin", 4, "easy", 11)


def test_statistics_tell_games_with_hints_apart(ui):
    for days, (seconds, hints) in enumerate([(100, 0), (300, 0), (30, 2)]):
        ui.store.save(won(deal("magic", 4, "easy"), seconds, hints, days))
    ui.store.save(won(deal("latin", 5, "easy"), 45, hints=1))
    ui.click("statistics")
    assert "Colour square 5 × 5 1 win With hints" in ui.text()
    assert "Sums Magic square 4 × 4 3 wins Best 1:40" in ui.text()
    ui.click("magic.4.easy")
    assert "Without hints 2 1:40 3:20 With hints 1 0:30 0:30" in ui.text()
    ui.press("escape")
    assert not ui.app.input.find("latin.5.hard")  # there is no such puzzle
    ui.click("latin.5.medium")
    assert (wait_for_the_board(ui).rules.size, ui.game.deal.level) == (5, Level.MEDIUM)


def test_a_shortcut_acts_once_though_ctrl_is_let_go_before_its_letter(ui):
    letter = {
        "key": pygame.K_o,
        "scancode": pygame.KSCAN_O,
        "mod": pygame.KMOD_CTRL | pygame.KMOD_GUI,
    }
    ui.send(pygame.KEYDOWN, **letter)
    opened = ui.screen
    ui.send(pygame.KEYUP, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=0)
    ui.send(pygame.KEYDOWN, **letter)  # pygame's repeat is a copy of the press
    assert ui.screen is opened


def test_a_new_game_remembers_each_kinds_arithmetic(launch):
    ui = launch()
    for key in "kind.missing", "details", "values.decimal", "up_to.20", "blanks.3", "ok", "start":
        ui.click(key)
    settings = launch().app.settings
    assert RequestForm(settings).request.variety == Variety("decimal", up_to=20, blanks=3)
    assert RequestForm(settings, "sudoku").request.variety == Variety()
