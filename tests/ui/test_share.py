from game.formats.grid_text.reading import read_puzzles
from game.ui.toolkit import clipboard
from tests.deals import deal
from tests.formats.test_picture import labels_of


def test_a_position_or_its_clues_go_out_as_a_picture_and_as_text(ui, tmp_path):
    ui.app.navigate.last_folder.path = tmp_path
    game = ui.play(deal("magic", 3, "easy"))
    clues = game.deal.puzzle.clues
    ui.enter(clues.index(None), game.deal.solution[clues.index(None)])
    for key in ("menu", "share", "svg", "ok"):
        ui.click(key)
    drawn = labels_of((tmp_path / "magic-square-3x3.svg").read_bytes())
    assert drawn[6:-2] == [str(value) for value in game.grid if value]
    ui.press("ctrl+e", "ctrl+c")
    assert next(read_puzzles(clipboard.paste())).puzzle.clues == game.grid != clues
    for key in ("menu", "share", "has_entries.False", "text"):
        ui.click(key)
    assert next(read_puzzles(clipboard.paste())).puzzle == game.deal.puzzle
