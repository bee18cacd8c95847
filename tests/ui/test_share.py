from pypdf import PdfReader

from game.formats.grid_text.reading import read_puzzles
from game.formats.share_code import decode
from game.ui import routes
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


def test_the_editor_shares_its_clues_and_if_asked_their_answer(ui, tmp_path):
    ui.app.navigate.last_folder.path = tmp_path
    ui.app.go(routes.Editor())
    ui.screen.apply(lambda: ui.screen.draft.put(decode("C33K-MDH5-C6J9-W")))
    ui.until(lambda: ui.screen.diagnosis.playable)
    ui.press("ctrl+e")
    assert not ui.app.input.find("pdf")
    for key in ("has_entries.True", "svg", "ok", "share", "has_entries.True", "pdf", "ok"):
        ui.click(key)
    drawn = labels_of((tmp_path / "magic-square-3x3-answer.svg").read_bytes())
    (page,) = PdfReader(tmp_path / "magic-square-3x3-answer.pdf").pages
    assert "".join(drawn[6:]) == "276951438" in "".join(page.extract_text().split())
