"""Squares of products, and squares with an unknown, from the editor to the end of a game."""

from game.formats.share_code import decode, encode
from game.model.grid import blanks
from game.storage.store import Store
from game.ui.screens.editor.stored import last_draft
from tests.ui.test_editor import edit, refused, verdict


def type_in(ui, cell, text):
    ui.click_cell(cell)
    ui.write(text)
    ui.press("return")


def survives(game, folder):
    store = Store(folder)
    store.save(game)
    store.export(game.id, folder / "game.json")
    copy = store.import_copy((folder / "game.json").read_text("utf-8"))
    store.close()
    return copy.deal == game.deal and decode(encode(game.deal.puzzle)) == game.deal.puzzle


def test_a_square_of_products_is_typed_saved_and_played(ui, tmp_path):
    edit(ui, "magic", 3, {0: 2, 1: 9, 2: -1})
    ui.click("numbers.products")
    assert "only numbers above 0, so it cannot have" in verdict(ui)
    ui.press("ctrl+z", "ctrl+z")
    ui.click("numbers.products")
    ui.click("sum")
    ui.write("216")
    assert "One solution Its lines multiply" in verdict(ui)
    ui.click("next")
    game = ui.game
    assert game.deal.solution == (2, 9, 12, 36, 6, 1, 3, 4, 18)
    assert survives(game, tmp_path / "other")
    ui.enter(2, 0)
    assert (game.grid, refused(ui)) == (game.clues, {2: "0"})
    for cell in blanks(game.grid):
        ui.enter(cell, game.deal.solution[cell])
    assert game.outcome == "won"


def test_clues_that_only_multiply_are_offered_products(ui):
    edit(ui, "magic", 3, {0: 12, 1: 1, 2: 18, 4: 6})
    assert "No solution" in verdict(ui) and "if its lines multiply" in ui.text()
    ui.click("next")
    verdict(ui)
    assert ui.screen.diagnosis.deal.solution == (12, 1, 18, 9, 6, 4, 2, 36, 3)


def test_formulas_are_typed_erased_saved_and_explained(ui, tmp_path):
    edit(ui, "magic", 3, {1: 1, 2: 6, 4: 5})
    type_in(ui, 0, "2(x + 1)")
    type_in(ui, 6, "y+1")
    assert "more than one unknown: x and y" in verdict(ui)
    type_in(ui, 6, "x + 1")
    assert "Find x first" in verdict(ui)
    ui.press("left", "delete")
    assert [each.cell for each in ui.screen.puzzle.rules.formulas] == [0]
    ui.press("ctrl+z")
    ui.click("next")
    game = ui.game
    assert survives(game, tmp_path / "other")
    ui.press("h")
    assert "First find x" in ui.text()
    while game.outcome == "playing":
        ui.press("h")
    assert game.grid == (8, 1, 6, 3, 5, 7, 4, 9, 2)


def test_the_new_game_form_deals_products(ui):
    ui.press("ctrl+n")
    ui.choose_kind("missing")
    for key in "details", "values.negative", "products.True", "up_to.1000", "ok", "start":
        ui.click(key)
    ui.until(lambda: hasattr(ui.screen, "game"))
    assert ui.game.rules.products
    assert ui.game.rules.sum <= 1000


def test_formulas_that_are_set_aside_outlast_closing_the_game(ui):
    edit(ui, "magic", 4)
    type_in(ui, 15, "2x")
    puzzle = ui.screen.puzzle
    ui.click("size.less")
    assert last_draft(ui.app.settings).puzzle == puzzle
    ui.choose_kind("latin")
    assert last_draft(ui.app.settings).puzzle == puzzle
    ui.enter(0, 1)
    assert last_draft(ui.app.settings).puzzle == ui.screen.puzzle
