"""Tonight's homework, typed as the book prints it."""

from fractions import Fraction

import pytest

from game.formats.share_code import decode, encode
from game.model.grid import blanks
from game.storage.store import Store
from game.ui.screens.printing.screen import PrintScreen
from tests import brute_force
from tests.deals import deal
from tests.ui.test_editor import edit, given_clues, verdict


def write_up(ui, rows, total=None, kind="magic"):
    words = [word for row in rows for word in row]
    edit(ui, kind, len(rows), {cell: word for cell, word in enumerate(words) if word})
    if total:
        ui.click("sum")
        ui.write(total)
    return verdict(ui)


@pytest.mark.parametrize(
    ("top", "centre", "total", "answer"),
    [
        (("6", "7", ""), "", "24", "6 7 11 13 8 3 5 9 10"),
        (("-3", "12", "-6"), "1", None, "-3 12 -6 -2 1 4 8 -10 5"),
        (("1,2", "2,7", ""), "", "4,5", "1,2 2,7 0,6 0,9 1,5 2,1 2,4 0,3 1,8"),
        (("2/7", "9/7", "4/7"), "5/7", None, "2/7 9/7 4/7 7/7 5/7 3/7 6/7 1/7 8/7"),
        (("1 1/2", "1/4", ""), "", "3 3/4", "1 1/2 1/4 2 1 3/4 1 1/4 3/4 1/2 2 1/4 1"),
    ],
)
def test_each_sort_is_typed_solved_and_answered_as_it_was_written(ui, top, centre, total, answer):
    words = write_up(ui, [top, ("", centre, ""), ("", "", "")], total)
    assert "One solution Any numbers may be used." in words
    ui.click("next")
    game = ui.game
    assert " ".join(map(game.rules.pieces.write, game.deal.solution)) == answer
    assert decode(encode(game.deal.puzzle)) == game.deal.puzzle
    for cell in blanks(game.grid):
        ui.enter(cell, game.rules.pieces.write(game.deal.solution[cell]))
    assert game.outcome == "won"


def test_the_usual_numbers_are_assumed_for_as_long_as_they_fit(ui):
    assert "It uses the numbers 1..9" in write_up(ui, [("2", "7", ""), ("",) * 3, ("",) * 3])
    ui.enter(1, 12)
    assert "Any numbers may be used. It needs 1 more clue" in verdict(ui)
    assert (given_clues(ui), ui.screen.hand.cursor) == ({0: 2, 1: 12}, 1)
    ui.press("ctrl+z")
    assert "One solution It uses the numbers 1..9" in verdict(ui)


def test_a_click_that_ends_a_number_still_chooses_its_cell(ui):
    edit(ui, "magic", 3)
    ui.press("1", "2")
    ui.click_cell(4)
    ui.press("2", ",", "5", "right", "7", "return")
    assert given_clues(ui) == {0: 12, 4: 2.5, 5: 7}


def test_beside_a_list_a_number_that_is_not_in_it_is_refused_whole(ui):
    edit(ui, "magic", 3)
    ui.click("numbers")
    ui.write("1..9")
    ui.press("return")
    for typed in "12", "2,5", "1/4":
        ui.enter(0, typed)
        assert f"has no {typed}" in ui.text()
    assert given_clues(ui) == {}


def test_a_sum_that_is_no_number_is_not_ignored(ui):
    words = write_up(ui, [("2", "7", ""), ("",) * 3, ("",) * 3], "2x")
    assert "“2x” is not a number" in words
    editor = ui.screen
    ui.press("return", "ctrl+return")
    assert ui.screen is editor


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("276 951 483", "should make 15, but column B makes 20, column C makes 10 and diagonal"),
        ("276 951 439", "should make 15, but row 3 makes 16, column C makes 16 and diagonal"),
        ("276 951 439", "The number 9 is used too often."),
        ("165 840 328", "should make 12, but row 3 makes 13, column C makes 13 and diagonal"),
        ("165 840 327", "It is magic: every line makes 12."),
    ],
)
def test_a_finished_square_is_marked_line_by_line(ui, rows, words):
    assert words in write_up(ui, rows.split())


def test_the_keypad_types_what_the_keyboard_can(ui):
    game = ui.play(deal("missing", 3, "easy", values="fraction"))
    cell = blanks(game.grid)[0]
    for keys, value in ("- 1 space 3 / 4 return", Fraction(-7, 4)), ("0 point 5 return", 0.5):
        ui.click_cell(cell)
        for key in keys.split():
            ui.click(f"keypad.{key}")
        assert game.grid[cell] == value
    ui.enter(cell, "1/0")
    assert (game.grid[cell], "is not a number" in ui.text()) == (0.5, True)


def test_the_form_asks_for_each_sort_and_can_hide_the_sum(launch):
    ui = launch(language="es")
    for key in "kind.missing", "values.decimal", "hide_sum", "start":
        ui.click(key)
    ui.until(lambda: hasattr(ui.screen, "game"))
    assert (str(ui.game.rules.notation), ui.game.rules.sum) == ("comma", None)


@pytest.mark.parametrize(
    ("top", "total", "answers"),
    [
        ("", None, [(2, 7, 6, 9, 5, 1, 4, 3, 8), (8, 1, 6, 3, 5, 7, 4, 9, 2)]),
        ("", "45", [(12, 17, 16, 19, 15, 11, 14, 13, 18), (5, 30, 10, 20, 15, 10, 20, 0, 25)]),
    ],
)
def test_any_right_answer_wins_an_open_task(ui, home, top, total, answers):
    write_up(ui, [("",) * 3] * 3, total)
    ui.press("return", "ctrl+p")
    assert isinstance(ui.screen, PrintScreen)
    (task,) = ui.screen.sheet.puzzles
    for answer in answers:
        game = ui.play(task)
        assert "Open task" in ui.text()
        for cell, value in enumerate(answer):
            ui.enter(cell, value)
        assert game.outcome == "won"
    ui.store.flush()
    assert Store(home).open(game.id).deal.is_open
    assert ui.store.read_copy((home / "games" / f"{game.id}.json").read_text()).grid == game.grid


@pytest.mark.parametrize("top", [(), ("25", "12", "20", "16")])
def test_hints_in_an_open_task_build_on_the_players_own_entries(ui, top):
    write_up(ui, [top or ("",) * 4, *[("",) * 4] * 3])
    ui.press("ctrl+return")
    game = ui.game
    own = next(value for value in (3, 4) if value != game.deal.solution[5])
    ui.enter(5, own)
    for _ in range(3 * 16):
        ui.press("h")
    assert (game.outcome, game.grid[5]) == ("won", own)
    assert brute_force.solutions(*game.deal.puzzle._replace(clues=game.grid)) == [game.grid]


def test_an_entry_that_no_answer_has_is_pointed_out(ui):
    write_up(ui, [("",) * 3] * 3)
    ui.press("ctrl+return")
    ui.enter(1, 9)
    ui.enter(0, 7)
    ui.press("h", "h")
    assert "A1 cannot be 7" in ui.text()


def test_a_point_keeps_the_commas_and_is_not_taken_for_thousands_in_silence(ui):
    write_up(ui, [("2,5", "1.250", ""), *[("",) * 3] * 2])
    assert str(ui.screen.puzzle.rules.notation) == "comma"
    assert "1.250 was read as the decimal 1,25." in ui.text()


def test_an_open_task_that_is_won_with_repeats_asks_for_more(ui):
    write_up(ui, [("15", "15", ""), *[("",) * 3] * 2])
    ui.press("ctrl+return")
    for cell in range(2, 9):
        ui.enter(cell, 15)
    assert ui.game.outcome == "won"
    assert "no number twice?" in ui.text()
