"""A line is read, refused or reported; and a table that fits several grids is not guessed at."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.grid_text.reading import read_puzzles, read_square
from game.formats.share_code import encode
from game.model.message import UserError
from game.text.sentences import plain
from tests.formats.forms import joined, rows_of
from tests.formats.samples import LATIN, MAGIC, SUDOKU, SUDOKU_LINE, read, refusal_of

BIG = "".join(
    "ABCDEFGHIJKLMNOP"[(4 * row + row // 4 + column) % 16] if (row + column) % 3 else "."
    for row in range(16)
    for column in range(16)
)
ONE_LINERS = [
    *(SUDOKU_LINE, SUDOKU_LINE.replace(".", "0"), " ".join(SUDOKU_LINE), encode(SUDOKU)),
    *(joined(rows_of(MAGIC), end=" / ")[:-3], "2x2:2f1_4f4"),
]
DRESSINGS = [
    *("{}", "Monday: {}", "12. {}", "{} (hard)", "{},3.4,Ana", '"{}"', "Nº 7 – {}", "- {}"),
    *("https://example.org/s?bd={}&a=1", '<game data="{}"/>', ":0000:x:{}:::", "See {} today"),
]


@st.composite
def spoilt(draw):
    text = draw(st.sampled_from([*ONE_LINERS, BIG]))
    at, patch = draw(st.integers(0, len(text))), draw(st.sampled_from(["", "", *'l%+ é.7"#']))
    text = text[:at] + patch + text[at + draw(st.integers(0, 1)) :]
    return draw(st.sampled_from(DRESSINGS)).format(text)


@settings(max_examples=300, derandomize=True)
@given(st.lists(spoilt(), min_size=1, max_size=3), st.sampled_from(["\n", "\n\n", "\nNext\n"]))
def test_whatever_is_done_to_a_list_each_puzzle_is_answered_or_reported(lines, between):
    text = between.join([SUDOKU_LINE, *lines, SUDOKU_LINE])
    try:
        readings = list(read_puzzles(text, "sudoku"))
    except UserError:
        return
    answered = {reading.line for reading in readings}
    reported = {line for reading in readings for line in reading.passed_over}
    for number, line in enumerate(text.splitlines(), start=1):
        if line in lines and not line.lstrip('"').startswith(("#", "%")):
            is_solo_id = (
                "_4" in line or "2f" in line
            )  # so short that a slip can leave no sign of data
            assert number in answered or (is_solo_id and line.strip() in reported), line


@pytest.mark.parametrize("dressing", DRESSINGS)
def test_81_cells_anywhere_in_a_line(dressing):
    assert read(dressing.format(SUDOKU_LINE)) == [SUDOKU]
    assert read(dressing.format(SUDOKU_LINE.replace("5", "+5"))) == [SUDOKU]


def test_named_puzzles_of_other_sizes_and_forms():
    text = f"Tiny sudoku: 1..4.....1..4.2.\nBig sudoku: {BIG}\nMonday: 8 . 6 / . 5 . / . . ."
    found = [(each.title, each.puzzle.rules.size) for each in read_puzzles(text)]
    assert found == [("Tiny sudoku", 4), ("Big sudoku", 16), ("Monday", 3)]


@pytest.mark.parametrize(
    ("above", "below", "title", "passed_over"),
    [
        ("# Mine\n\n", "", "Mine", ()),
        ("Mine\n====\nNo twos\n", "By Ana\n# end", "Mine", ("Mine", "No twos", "By Ana")),
        ("3/1/2026\n", "", "3/1/2026", ("3/1/2026",)),
        ("12.\n", "", "", ("12.",)),
        ("*********\n", "*********", "", ()),
        ("* * *\n", "", "", ()),
        ("Numbers, shapes\n", "", "Numbers, shapes", ("Numbers, shapes",)),
        ("<game>\n", "</game>", "", ("<game>", "</game>")),
        ("quizzes,solutions\n", "", "", ("quizzes,solutions",)),
        ("A B C D E\n", "", "", ("A B C D E",)),
    ],
)
def test_the_lines_round_a_grid(above, below, title, passed_over):
    (reading,) = read_puzzles(above + joined(rows_of(LATIN)) + below)
    assert (reading.puzzle, reading.title, reading.passed_over) == (LATIN, title, passed_over)


def sheet(rows, top, left, bottom, right):
    empty = [""] * (left + len(rows) + right)
    padded = [[""] * left + row + [""] * right for row in rows]
    return joined([*[empty] * top, *padded, *[empty] * bottom], ",", "")


@pytest.mark.parametrize("margins", [(1, 1, 0, 0), (0, 0, 2, 2), (2, 1, 1, 3), (0, 0, 0, 20)])
def test_a_grid_anywhere_on_a_sheet(margins):
    for original in (SUDOKU, MAGIC):
        assert read(sheet(rows_of(original), *margins)) == [original]
    square = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]
    assert read_square(sheet([list(map(str, row)) for row in square], *margins)).rows == square


def test_the_choice_of_margins_is_told():
    (chosen,) = read_puzzles(sheet(rows_of(SUDOKU), 1, 1, 0, 0))
    assert [note.key for note in chosen.notes] == ["formats.note.margins"]
    assert "which of the empty" in refusal_of(read, ",,,\n,1,,\n,,,\n,,,", "latin")


def test_totals_beside_the_lines():
    (found,) = read("6 7 . 24\n. . . 24\n. . . 24")
    assert (found.rules.size, found.rules.sum) == (3, 24)
    wrong = read_square("4 9 2 15\n3 5 8 16\n8 1 6 15\n15 15 16 15")
    assert wrong.rows == [[4, 9, 2], [3, 5, 8], [8, 1, 6]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kind: latin\nboxes: 2x2\n" + ". . . .\n" * 4, "contradict"),
        ("1 234 24 3\n34 234 1 24\n2 1 34 4\n34 34 2 1", "pencil marks"),
        (f"Big: {BIG[:30]}#{BIG[31:]}", "a cell is wrong"),
        ("4:_a_3a__a_4a3,a5m12s1d2m6", "Keen"),
        ("7:aBcDeFgHiJkLmNoPqRsTuVwX", "Simon Tatham"),
        ("# a comment\n" * 1_200_000, "not a file of puzzles"),
        (",,,\n" * 3_000_000, "empty rows"),
    ],
    ids=lambda text: text[:12],
)
def test_refusals(text, cause):
    assert cause in refusal_of(read, text)


@pytest.mark.parametrize("unit", ["£{}", "${}", "{}€", "{}%", "{}cm", "{}kg"])
@pytest.mark.parametrize(
    "grid", ["5 2 8\n8 . .\n2 . .", "5 2 8\n. . .\n. . .", "5 . .\n8 . .\n2 . ."]
)
@pytest.mark.parametrize("kind", [None, "missing"])
def test_a_number_with_a_unit_is_refused_by_name(unit, grid, kind):
    text = "".join(unit.format(each) if each.isdigit() else each for each in grid)
    assert f"“{unit.format(5)}”" in refusal_of(read, text, kind)


def test_a_letter_that_is_taken_for_a_blank_is_told_of():
    (reading,) = read_puzzles("sum: 18\n9 . .\n. 6 x\nS . .", "missing")
    assert [plain(note, "en") for note in reading.notes] == [
        "The letter S was taken for a number to find."
    ]


def test_a_slip_among_the_targets_of_cages_is_named_by_its_own_line():
    assert refusal_of(read, "A A B\nC C B\nD D D\nA 3+\nB 2-\nC 3%\nD 6+").startswith("Line 6")


@pytest.mark.parametrize("unit", ["¥{}", "R${}", "{}°", "{}ºC", "{}min", "{}pts"])
def test_a_column_of_numbers_in_any_unit_is_not_dropped_as_labels(unit):
    text = "".join(unit.format(c) if c.isdigit() else c for c in "5 2 8\n8 . .\n2 . .")
    assert f"“{unit.format(8)}”" in refusal_of(read, text, "missing")
