"""From a picture to a game. What the network reads is tested in tests/photo."""

import pygame
import pytest
from PIL import Image

from game.cli.main import main
from game.formats.share_code import encode
from game.model.grid import to_rows
from game.model.message import UserError
from game.model.palette import contrast
from game.photo.grid import PhotoGrid
from game.ui import routes
from game.ui.navigation import prepare
from game.ui.screens.editor.photo import PhotoEditor
from game.ui.screens.home import HomeScreen
from game.ui.screens.opening import pictures
from game.ui.screens.play.screen import PlayScreen
from tests.deals import deal
from tests.ui.test_opening import arrive, drop

SUDOKU = deal("sudoku", 6, "easy").puzzle


def photo(cells, size, doubtful=(), box=None):
    rows = to_rows([None if cell is None else str(cell) for cell in cells], size)
    return PhotoGrid(tuple(map(tuple, rows)), doubtful, box, (90, 90), bytes(3 * 90 * 90))


@pytest.fixture
def bring(ui, monkeypatch):
    def as_read(*grids, kind=None):
        monkeypatch.setattr(pictures, "read_picture", lambda *_: list(grids))
        prepare(routes.OpenPicture(b"", kind), ui.store)(ui.app)
        ui.settle()

    return as_read


@pytest.fixture
def file(tmp_path):
    assert main(["picture", encode(SUDOKU), "-o", str(tmp_path / "sudoku.png")]) == 0
    return tmp_path / "sudoku.png"


def confirm(ui):
    while not ui.screen.is_confirmed:
        ui.press("ctrl+return")
    ui.until(lambda: not ui.screen.check.wait)


def test_a_dropped_picture_is_confirmed_and_played_and_is_not_stored(ui, file, home):
    assert "Compare with the picture" in drop(ui, file) or "to check" in ui.text()
    assert ui.screen.puzzle == SUDOKU
    confirm(ui)
    ui.click("next")
    assert ui.game.deal.puzzle == SUDOKU
    ui.store.flush(5)
    assert max(path.stat().st_size for path in home.rglob("*") if path.is_file()) < 2000


def test_a_grid_that_is_left_out_is_told_of_before_the_reading(ui, bring):
    bring(photo(SUDOKU.clues, 6, box=(2, 3))._replace(left_out=1))
    assert "Another grid in that picture could not be read" in ui.text()
    ui.press("escape")
    assert ui.screen.puzzle == SUDOKU


def test_a_reading_is_in_digits_until_it_is_confirmed(ui, bring):
    ui.app.change(pieces="shapes")
    bring(photo(SUDOKU.clues, 6, box=(2, 3)))
    assert ui.app.look.pieces == "digits"
    confirm(ui)
    assert ui.app.look.pieces == "shapes"


def test_a_pasted_picture_is_read_and_the_work_can_be_cancelled(ui, file, monkeypatch):
    monkeypatch.setattr("game.ui.toolkit.clipboard.paste", lambda: "")
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: Image.open(file))
    ui.tap("ctrl+v")
    ui.until(lambda: ui.works_apart)
    ui.press("escape")
    assert isinstance(ui.screen, HomeScreen) and not ui.works_apart
    ui.press("ctrl+v")
    ui.until(lambda: isinstance(ui.screen, PhotoEditor))
    assert ui.screen.puzzle == SUDOKU


def test_a_file_that_cannot_be_read_leaves_the_game_on_the_board(ui, tmp_path):
    game = ui.play(deal("latin", 4, "easy"))
    (tmp_path / "sheet.pdf").write_bytes(b"%PDF-1.4")
    ui.send(pygame.DROPFILE, file=str(tmp_path / "sheet.pdf"))
    ui.until(lambda: ui.app.input.find("ok"))
    assert "screenshot" in arrive(ui)
    ui.press("return")
    assert ui.game is game


def test_nothing_is_played_or_remembered_until_every_doubt_is_answered(ui, bring):
    blank, clue = SUDOKU.clues.index(None), next(c for c in range(20, 36) if SUDOKU.clues[c])
    misread = list(SUDOKU.clues)
    misread[blank], misread[clue] = 1, SUDOKU.clues[clue] % 6 + 1
    bring(photo(misread, 6, (blank, clue, 35), (2, 3)))
    assert ("3 cells to check" in ui.text(), ui.screen.hand.cursor) == (True, blank)
    ui.press("ctrl+p", "ctrl+m", "ctrl+e")
    assert isinstance(ui.screen, PhotoEditor)
    ui.press("delete")
    assert ui.screen.hand.cursor == clue
    ui.press(str(SUDOKU.clues[clue]))
    assert ("1 cell to check" in ui.text(), ui.screen.hand.cursor) == (True, 35)
    ui.press("return")
    assert "add them by hand" in ui.text() and not ui.app.settings.draft
    confirm(ui)
    assert ui.app.settings.draft == encode(SUDOKU)
    ui.press("ctrl+return")
    assert isinstance(ui.screen, PlayScreen)


def test_doubts_come_back_with_the_clues_that_they_are_about(ui, bring):
    blank = SUDOKU.clues.index(None)
    bring(photo(SUDOKU.clues, 6, (blank, 35), (2, 3)))
    ui.press("1", "ctrl+z")
    assert ui.screen.doubts == [blank, 35]
    ui.click("clear")
    assert ui.screen.doubts == []
    ui.press("ctrl+z")
    assert ui.screen.doubts == [blank, 35]
    ui.screen.apply(lambda: ui.screen.draft.choose_size(9))
    ui.press("ctrl+return")
    assert ui.screen.is_confirmed
    ui.press("ctrl+z", "ctrl+p")
    assert "2 cells to check" in ui.text() and not ui.screen.is_confirmed


def test_a_formula_answers_a_doubt_as_a_number_does(ui, bring):
    bring(photo([None, 1, 6, None, 15, None, 4, None, None], 3, (0, 6, 8)))
    ui.press("2", "x", "return")
    assert (ui.screen.doubts, ui.screen.hand.cursor) == ([6, 8], 6)
    ui.press("1", "4", "return")
    assert (ui.screen.doubts, ui.screen.hand.cursor) == ([8], 8)
    ui.press("ctrl+z", "ctrl+z")
    assert ui.screen.doubts == [0, 6, 8]


def test_cages_are_typed_at_the_size_of_the_picture_and_not_lost_to_a_slip(ui, bring):
    bring(photo([None] * 16, 4))
    ui.screen.apply(lambda: ui.screen.draft.choose_kind("cages"))
    ui.press("3", "return", "4", "return", "escape")
    assert "without confirming" in ui.text()
    ui.press("escape")
    rules = ui.screen.puzzle.rules
    assert (rules.size, [cage.cells for cage in rules.constraints]) == (4, [(0,), (1,)])
    ui.press("escape")
    ui.click("leave")
    assert isinstance(ui.screen, HomeScreen)


def test_a_reading_that_is_left_unconfirmed_leaves_the_last_draft(ui, bring):
    ui.app.change(draft=encode(SUDOKU))
    bring(photo([8, 1, 6, *[None] * 6], 3))
    ui.press("escape", "ctrl+o")
    assert ui.screen.puzzle == SUDOKU


def test_one_of_several_grids_is_picked_and_back_leads_to_the_others(ui, bring):
    bring(photo(SUDOKU.clues, 6), photo(["2.5", "7", None, None, "-1", *[None] * 4], 3))
    ui.click("grid.1")
    confirm(ui)
    ui.click("sum")
    ui.write("-3")
    ui.until(lambda: not ui.screen.check.wait)
    assert ui.screen.diagnosis.deal.solution[:3] == (2.5, 7, -12.5)
    ui.press("escape")
    ui.click("grid.0")
    assert ui.screen.puzzle.clues == SUDOKU.clues
    ui.press("escape", "escape")
    assert isinstance(ui.screen, HomeScreen)


def test_a_doubtful_reading_that_spoils_the_grid_is_asked_about_as_a_blank(ui, bring):
    bring(photo([17, *SUDOKU.clues[1:]], 6, (0,), (2, 3)))
    assert "A1 was read as “17”, and is left blank" in ui.text()


@pytest.mark.parametrize("other", [None, 900])
def test_what_may_be_thousands_is_asked_about_and_the_rest_is_kept(ui, bring, other):
    bring(photo(["1.200", None, other, *[None] * 6], 3, (0, 2)))
    assert "A1 was read as 1200" in ui.text()
    assert ui.screen.puzzle.clues[:3] == (1200, None, other)


def test_no_reading_is_a_dead_end(ui, bring):
    bring(photo(["9" * 30, None, 900, *[None] * 6], 3))
    assert (ui.screen.doubts, ui.screen.puzzle.clues) == ([0, 2], (None,) * 9)


def test_enter_skips_a_cell_and_confirms_nothing(ui, bring):
    bring(photo([None, 1, 16, *[None] * 6], 3))
    ui.press("2", "x", "return", "return", "return", "5", "return")
    assert ui.screen.puzzle.clues[:4] == (None, 1, 16, 5) and not ui.screen.is_confirmed


@pytest.mark.parametrize(("language", "written"), [("en", "1.6"), ("es", "1,6")])
def test_decimals_take_the_mark_of_the_language(ui, bring, language, written):
    ui.app.change(language=language)
    bring(photo(["1.6", None, "1.2", None, 1, None, "0.8", "1.5", "2.5"], 3))
    _, rules, clues = ui.screen.puzzle
    assert (rules.pieces.write(clues[0]), clues[7:]) == (written, (1.5, 2.5))


def test_a_kind_whose_markings_are_added_by_hand_starts_without_them(ui, bring):
    bring(photo([None] * 16, 4), kind="cages")
    confirm(ui)
    assert ui.screen.kind == "cages" and "Enter the cages" in ui.text()
    assert ui.screen.puzzle.rules.size == 4
    with pytest.raises(UserError):
        bring(photo([None] * 144, 12), kind="cages")


@pytest.mark.parametrize(("theme", "paper"), [("dark", 255), ("light", 40)])
def test_the_cursor_shows_on_paper_of_any_shade(ui, bring, theme, paper):
    ui.app.change(theme=theme)
    bring(photo(SUDOKU.clues, 6, (14,), (2, 3))._replace(picture=bytes([paper]) * 3 * 90 * 90))
    cell, surface = ui.control("picture").rect.divided(6, 6)[14], ui.app.paint().surface
    x, y = ui.pixel((cell.x, cell.centre[1]))
    across = [surface.get_at((x + step, y))[:3] for step in range(-6, 6)]
    assert max(contrast(colour, (paper,) * 3) for colour in across) > 4.5
