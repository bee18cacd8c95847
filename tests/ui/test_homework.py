"""Tonight's homework, typed as the book prints it."""

import re
from fractions import Fraction

import pytest

from game.formats.share_code import decode, encode
from game.model.grid import blanks
from game.storage.store import Store
from game.ui.screens.printing.screen import PrintScreen
from tests import brute_force
from tests.deals import deal
from tests.ui.test_editor import edit, given_clues, refused, verdict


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
    assert re.search("One solution [^.]*, so it uses any numbers", words)
    ui.click("next")
    game = ui.game
    assert " ".join(map(game.rules.pieces.write, game.deal.solution)) == answer
    assert decode(encode(game.deal.puzzle)) == game.deal.puzzle
    for cell in blanks(game.grid):
        ui.enter(cell, game.rules.pieces.write(game.deal.solution[cell]))
    assert game.outcome == "won"


def test_the_usual_numbers_are_assumed_for_as_long_as_they_fit(ui):
    assert "It uses the numbers 1 to 9" in write_up(ui, [("2", "7", ""), ("",) * 3, ("",) * 3])
    ui.enter(1, 12)
    assert "12 is not among 1 to 9, so it uses any numbers. It needs 1 more clue" in verdict(ui)
    assert (given_clues(ui), ui.screen.hand.cursor) == ({0: 2, 1: 12}, 2)
    ui.press("ctrl+z")
    assert "One solution It uses the numbers 1 to 9" in verdict(ui)


@pytest.mark.parametrize(
    ("kind", "size", "typed", "clues"),
    [
        (
            "magic",
            3,
            "8 return 1 return return 1 2 return space 7 return",
            {0: 8, 1: 1, 3: 12, 5: 7},
        ),
        ("missing", 3, "2 x return 1 space 1 / 2 return - 3 return", {1: 1.5, 2: -3}),
        ("devil", 4, "1 6 return return 3 return", {0: 16, 2: 3}),
        (
            "latin",
            12,
            "1 return 1 2 return 5 return return 1 space 2",
            {0: 1, 1: 12, 2: 5, 4: 1, 5: 2},
        ),
        ("euler", 3, "a 1 return return b return", {0: 1, 9: 100, 2: 2}),
    ],
)
def test_enter_goes_on_so_that_a_square_is_typed_straight_through(ui, kind, size, typed, clues):
    edit(ui, kind, size)
    ui.press(*typed.split())
    assert (given_clues(ui), refused(ui)) == (clues, {})


def test_the_keypad_goes_on_too_but_what_is_refused_keeps_the_cursor(ui):
    edit(ui, "missing", 3)
    for key in ["8", "return", "-", "return"]:
        ui.click(f"keypad.{key}")
    assert (given_clues(ui), refused(ui), ui.screen.hand.cursor) == ({0: 8}, {1: "-"}, 1)
    ui.app.focus("undo")
    ui.press("return")
    assert (refused(ui), ui.screen.hand.cursor) == ({}, 1)


def in_use(ui):
    (name,) = (name for name in ("usual", "any", "list") if ui.control(f"numbers.{name}").on)
    return name


def give_list(ui, text):
    ui.click("numbers.list")
    ui.write(text)
    ui.press("return")
    return verdict(ui)


def solution(ui):
    deal = ui.screen.diagnosis.deal
    return " ".join(map(deal.puzzle.rules.pieces.write, deal.solution))


def test_a_slip_is_not_solved_in_thirds_unless_the_writer_says_so(ui):
    words = write_up(ui, [("8", "1", "7"), *[("",) * 3] * 2])
    assert "No solution Check C1: changing just that cell" in words
    assert (in_use(ui), set(ui.screen._drawn.mistakes)) == ("usual", {2})
    ui.click("next")
    assert "One solution Any numbers may be used." in verdict(ui)
    assert (in_use(ui), ui.screen.diagnosis.deal.solution[4]) == ("any", Fraction(16, 3))
    ui.click("numbers.usual")
    ui.enter(2, 6)
    assert "One solution It uses the numbers 1 to 9." in verdict(ui)


def test_a_slip_among_any_numbers_is_named_and_marked(ui):
    words = write_up(ui, [("12", "17", "16"), ("19", "15", "10"), ("", "", "18")])
    assert "No solution Check C2: changing just that cell" in words
    assert "12 is not among 1 to 9" in words
    assert set(ui.screen._drawn.mistakes) == {5}


def test_clear_all_leaves_nothing_of_the_last_exercise(ui):
    write_up(ui, [("0,2", "", ""), *[("",) * 3] * 2], "1,5")
    give_list(ui, "0,1; 0,2; … 0,9")
    written = ui.screen.puzzle
    ui.enter(4, "1/x")
    ui.click("clear")
    assert (ui.control("sum").value, in_use(ui), refused(ui)) == ("", "usual", {})
    assert (ui.app.settings.draft, ui.control("clear").action) == ("", None)
    ui.press("ctrl+z")
    assert (ui.screen.puzzle, ui.control("sum").value) == (written, "1,5")
    ui.click("clear")
    for cell, clue in (0, 2), (1, 7):
        ui.enter(cell, clue)
    assert "One solution" in verdict(ui)
    assert solution(ui) == "2 7 6 9 5 1 4 3 8"


@pytest.mark.parametrize("list_first", [True, False])
@pytest.mark.parametrize(
    ("listed", "solved"),
    [
        ("0,1; 0,2; … 0,9", "0,2 0,7 0,6 0,9 0,5 0,1 0,4 0,3 0,8"),
        ("1/8, 2/8 … 9/8", "2/8 7/8 6/8 9/8 5/8 1/8 4/8 3/8 8/8"),
        ("11, 13, 14, 15, 16, 18 y 19", "12 17 16 19 15 11 14 13 18"),
    ],
)
def test_a_list_may_come_before_the_clues_or_after(launch, listed, solved, list_first):
    ui = launch()
    edit(ui, "magic", 3)
    if list_first:
        give_list(ui, listed)
    for cell, clue in enumerate(solved.split()[:2]):
        ui.enter(cell, clue)
    if not list_first:
        give_list(ui, listed)
    assert "One solution" in verdict(ui)
    assert (in_use(ui), solution(ui)) == ("list", solved)
    written, ui = ui.screen.puzzle, launch()
    ui.press("ctrl+o")
    assert (ui.screen.puzzle, in_use(ui)) == (written, "list")


def test_the_numbers_still_to_place_wait_for_the_clues_and_outlive_a_slip(ui):
    edit(ui, "magic", 3, {0: 12})
    assert "1 clue is lacking" in give_list(ui, "11, 13, 14, 15, 16, 18, 19")
    ui.enter(1, 20)
    assert "No solution" in verdict(ui) and "at least two" not in ui.text()
    ui.enter(1, 17)
    assert "One solution" in verdict(ui)


def test_yesterdays_numbers_do_not_pass_todays_slip(launch):
    write_up(launch(), [("12", "17", "16"), *[("",) * 3] * 2])
    ui = launch()
    ui.press("ctrl+o")
    assert in_use(ui) == "any"
    ui.click("clear")
    ui.press("8", "right", "1", "right", "7", "return")
    assert "No solution Check C1" in verdict(ui)


def test_a_fraction_keeps_its_denominator_unless_a_list_has_another(ui):
    write_up(ui, [("2/8", "6/8", ""), *[("",) * 3] * 2], "15/8")
    assert solution(ui) == "2/8 6/8 7/8 10/8 5/8 0 3/8 4/8 8/8"
    give_list(ui, "1/8, 2/8 … 9/8")
    ui.enter(4, "1/2")
    assert "1/2 is the same as 4/8" in ui.text()


def test_a_sum_and_a_list_that_disagree_stop_the_verdict(ui):
    write_up(ui, [("2", "7", ""), *[("",) * 3] * 2], "18")
    ui.click("numbers.usual")
    assert "make 15 in every line, not the 18" in verdict(ui)
    editor = ui.screen
    ui.press("ctrl+return")
    assert ui.screen is editor


@pytest.mark.parametrize("leave", ["return", "right", "click"])
def test_what_is_no_number_stays_on_show_and_stops_the_verdict(ui, leave):
    edit(ui, "magic", 3, {0: 2, 1: 7})
    editor = ui.screen
    for typed, why in [
        ("x*x", "not linear"),
        ("r/r", "not linear"),
        ("1/2 + 1", "not a number"),
        ("8 1 7", "not a number"),
        ("-", "not a number"),
        ("9" * 50, "not a number"),
    ]:
        ui.click_cell(4)
        ui.write(typed)
        ui.click_cell(8) if leave == "click" else ui.press(leave)
        assert (given_clues(ui), refused(ui)) == ({0: 2, 1: 7}, {4: typed})
        assert re.search(f"Check B2 “.*” is {why}", verdict(ui))
    ui.press("ctrl+return", "ctrl+p", "ctrl+e")
    assert ui.screen is editor
    ui.enter(4, 5)
    assert "One solution" in verdict(ui)


def test_letters_are_typed_in_a_number_though_they_are_shortcuts(ui):
    edit(ui, "magic", 3, {0: 2})
    ui.enter(1, "u-1")
    assert (given_clues(ui), ui.screen.puzzle.rules.letter) == ({0: 2}, "u")
    game = ui.play(deal("missing", 3, "easy"))
    ui.enter(cell := blanks(game.grid)[0], "2h-1")
    assert (game.grid, game.hints, refused(ui)) == (game.clues, 0, {cell: "2h-1"})


@pytest.mark.parametrize(("size", "typed"), [(3, "2x-1"), (3, "2,5"), (4, "25"), (4, "175")])
def test_a_game_with_a_list_makes_no_other_number_of_what_is_typed(ui, monkeypatch, size, typed):
    monkeypatch.setattr("game.ui.board.typing._SECONDS_BETWEEN_KEYS", 60)
    game = ui.play(deal("magic", size, "medium"))
    ui.enter(cell := blanks(game.grid)[0], typed)
    assert (game.grid, refused(ui)) == (game.clues, {cell: typed})


def test_a_click_that_ends_a_number_still_chooses_its_cell(ui):
    edit(ui, "magic", 3)
    ui.press("1", "2")
    ui.click_cell(4)
    ui.press("2", ",", "5", "right", "7", "return")
    assert given_clues(ui) == {0: 12, 4: 2.5, 5: 7}


def test_beside_a_list_a_clue_that_is_not_in_it_is_kept_and_named(ui):
    edit(ui, "magic", 3, {1: 7})
    ui.click("numbers.usual")
    for typed in "12", "2,5", "1/4":
        ui.enter(0, typed)
        assert "The clue in A1 is not among the square’s numbers." in verdict(ui)
        assert (in_use(ui), ui.screen.puzzle.rules.pieces.write(given_clues(ui)[0])) == (
            "usual",
            typed,
        )
    ui.click("numbers.any")
    assert "Several solutions" in verdict(ui)


def test_a_sum_that_is_no_number_is_not_ignored(ui):
    words = write_up(ui, [("2", "7", ""), ("",) * 3, ("",) * 3], "2x")
    assert "Check the sum “2x” is algebra" in words
    editor = ui.screen
    ui.press("return", "ctrl+return")
    assert ui.screen is editor


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("276 951 483", "should make 15, but column B makes 20, column C makes 10 and diagonal"),
        ("276 951 439", "should make 15, but row 3 makes 16, column C makes 16 and diagonal"),
        ("276 951 439", "The number 9 is used too often."),
        ("276 951 439", "Not magic yet Check C3: changing just that cell"),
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
    for key in "kind.missing", "details", "values.decimal", "hide_sum.True", "ok", "start":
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
    (task,) = ui.screen.pack[0].own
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


def test_what_may_be_thousands_is_a_decimal_only_beside_others_like_it(ui):
    words = write_up(ui, [("2,5", "1.250", "1,125"), *[("",) * 3] * 2])
    assert (given_clues(ui), refused(ui)) == ({0: 2.5, 2: 1.125}, {1: "1.250"})
    assert "“1.250” could be a decimal or a number of thousands." in words


def test_an_open_task_that_is_won_with_repeats_asks_for_more(ui):
    write_up(ui, [("15", "15", ""), *[("",) * 3] * 2])
    ui.press("ctrl+return")
    for cell in range(2, 9):
        ui.enter(cell, 15)
    assert ui.game.outcome == "won"
    assert "no number twice?" in ui.text()
