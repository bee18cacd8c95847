from game.kinds.registry import KINDS
from game.making.diagnosis import diagnose
from game.model.grid import blanks
from game.model.puzzle import Puzzle
from game.ui import routes
from game.ui.board import line_sums
from tests.deals import deal

BOOK = Puzzle("magic", KINDS["magic"].rules(3), (2, 7, None, None, 5, *[None] * 4))


def start(ui, puzzle=BOOK):
    ui.app.go(routes.Editor(diagnose(puzzle)))
    ui.settle()
    ui.click("mark")


def type_in(ui, *answers):
    for answer in answers:
        ui.press(*answer, "return") if answer else ui.press("space")


def test_answers_are_typed_gap_by_gap_and_marked(ui):
    start(ui)
    type_in(ui, "6", "19", "", "4", "3", "9")
    assert ui.screen.answers.grid == (2, 7, 6, 19, 5, None, 4, 3, 9)
    text = ui.text()
    assert "3 of 6 right" in text
    assert "A2 is wrong. 19 is not one" in text and "C3 is wrong. Row 3 makes 16, not 15." in text
    ui.click("fault")
    assert ui.screen.hand.cursor == 3
    assert not ui.store.summaries()


def test_neither_the_editor_nor_marking_says_what_a_line_needs(ui):
    start(ui)
    for _ in range(2):
        assert "so far" in ui.text().lower() and "needs" not in ui.text().lower()
        ui.press("escape")


def test_a_right_sheet_can_still_be_changed_and_the_next_pupil_starts_afresh(ui):
    start(ui)
    type_in(ui, *"691438")
    assert "Every answer is right" in ui.text()
    ui.press("backspace")
    assert "5 of 6 right" in ui.text()
    ui.click("again")
    assert (ui.screen.answers.grid, ui.screen.hand.cursor) == (BOOK.clues, 2)
    ui.press("ctrl+z")
    assert "5 of 6 right" in ui.text()


def test_the_answers_outlive_a_visit_to_the_clues(ui):
    start(ui)
    type_in(ui, "6", "8")
    ui.press("escape", "ctrl+m")
    assert list(ui.screen.faults) == [3]


def test_what_is_no_value_counts_as_wrong(ui):
    task = deal("latin", 4, "easy")
    start(ui, task.puzzle)
    ui.press("7")
    assert list(ui.screen.faults) == blanks(task.puzzle.clues)[:1]


def test_a_line_is_ticked_for_the_true_sum_and_not_for_the_commonest(ui, monkeypatch):
    views = []
    monkeypatch.setattr(line_sums, "on_show", lambda view: views.append(view) or ())
    start(ui, Puzzle("missing", KINDS["missing"].rules(3), (8, 1, 6, None, None, 7, *[None] * 3)))
    type_in(ui, "3", "6", "4", "9", "")
    ui.lay_out()
    view = views[-1]
    ticked = {line.cells for line in view.rules.adding if view.is_done(line)}
    assert ticked == {(0, 1, 2), (0, 3, 6)}


def test_enter_skips_a_gap_only_where_each_answer_needs_it(ui):
    start(ui)
    ui.press("6", "return", "return", "1", "return")
    assert ui.screen.answers.grid[2:6] == (6, None, 5, 1)
    task = deal("latin", 4, "easy")
    start(ui, task.puzzle)
    for cell in blanks(task.puzzle.clues):
        ui.press(str(task.solution[cell]), "return")
    assert ui.screen.answers.grid == task.solution


def test_an_answer_that_cannot_go_in_does_not_shift_the_rest(ui):
    rules = KINDS["missing"].rules(3, products=True)
    start(ui, Puzzle("missing", rules, (12, 1, 18, None, 6, *[None] * 4)))
    type_in(ui, "9", "4", "2", "0", "3")
    assert list(ui.screen.faults) == [7] and "4 of 5 right" in ui.text()


def test_the_key_for_the_next_pupil_empties_the_gaps(ui):
    start(ui)
    type_in(ui, "6", "9")
    ui.press("ctrl+return")
    assert ui.screen.answers.grid == BOOK.clues


def test_thousands_are_not_marked_as_decimals(ui):
    clues = 1600, None, 1200, None, 1000, None, 800, None, None
    start(ui, Puzzle("missing", KINDS["missing"].rules(3), clues))
    type_in(ui, "200", "600", "1,400")
    assert ui.screen.answers.grid[5] is None and "number of thousands" in ui.text()


def test_a_stray_key_spoils_only_its_own_gap(ui):
    task = deal("cages", 4, "medium")
    start(ui, task.puzzle)
    ui.press(str(task.solution[0]), "x", *map(str, task.solution[2:]))
    assert list(ui.screen.faults) == [1] and "15 of 16 right" in ui.text()


def test_a_stray_key_on_a_clue_is_no_fault_of_the_pupil(ui):
    task = deal("latin", 4, "easy")
    start(ui, task.puzzle)
    ui.screen.hand.move_to(next(cell for cell, clue in enumerate(task.puzzle.clues) if clue))
    ui.press("9")
    assert not ui.screen.faults
