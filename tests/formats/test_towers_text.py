"""Towers as people write them."""

import pytest

from game.formats.grid_text.writing import write_puzzle
from game.formats.rule_fields import fields_of
from tests.formats.samples import read, refusal_of

FRAMED = """\
    1 . 3 2
  +---------+
1 | . . . . | .
2 | . 4 . . | 2
. | . . . . | 1
3 | . . . . | 2
  +---------+
    3 . . 2"""
PLAIN = "1 . 3 2\n1 . . . . .\n2 . 4 . . 2\n. . . . . 1\n3 . . . . 2\n3 . . 2"
SHEET = ",1,,3,2,\n1,,,,,\n2,,4,,,2\n,,,,,1\n3,,,,,2\n,3,,,2,"
GAPPY = "    1   3 2\n1 | . . . . |\n2 | . 4 . . | 2\n  | . . . . | 1\n3 | . . . . | 2\n    3     2"
MARKDOWN = [f"| {row.replace(',', ' | ')} |" for row in SHEET.split("\n")]
FORMS = {
    "framed": FRAMED,
    "box drawing": FRAMED.translate(str.maketrans("+-|", "┼─│")),
    "dashes": FRAMED.replace(".", "-"),
    "zeros": FRAMED.replace(".", "0"),
    "run together": FRAMED.replace(" ", ""),
    "titled": f"Rascacielos 12\r\n{FRAMED}\r\n# by Ana",
    "clues left out": GAPPY,
    "clues left out and no frame": GAPPY.replace("|", " "),
    "no frame": PLAIN,
    "dots for corners": f". {PLAIN[:7]} .{PLAIN[7:-7]}. {PLAIN[-7:]} .",
    "spreadsheet": SHEET,
    "away from its corner": "\n".join(f"\t{row}".replace(",", "\t") for row in SHEET.split("\n")),
    "markdown": "\n".join([MARKDOWN[0], "|---" * 6 + "|", *MARKDOWN[1:]]),
    "id": "4:1//3/2/3///2/1/2//3//2/1/2,e4j",
    "link": "https://example.org/towers.html#4de:1//3/2/3///2/1/2//3//2/1/2,e4j",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_puzzle(form):
    first, second = read(f"{FORMS[form]}\n\n{FORMS[form]}\n")
    assert first == second
    assert write_puzzle(first) == f"kind: towers\n{FRAMED}"
    assert fields_of(first.rules)["towers"] == {
        "top": [1, None, 3, 2],
        "bottom": [3, None, None, 2],
        "left": [1, 2, None, 3],
        "right": [None, 2, 1, 2],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FRAMED.replace("| 1", "| 5"), "right of row 3 is “5”"),
        (FRAMED.replace("1 . 3", "l . 3"), "above column A is “l”"),
        (PLAIN.replace("3 . . 2", "3 . . 7", 1).replace("3 . . 2", "3 . . 7"), "is “7”"),
        (FRAMED.replace(". 4 . .", ". 4 ."), "“2 | . 4 . | 2” does not fit"),
        (FRAMED.replace(". 4 . . |", ". 4 . ."), "does not fit"),
        (FRAMED.replace(". | . . . . | 1\n", ""), "must make a square"),
        (FRAMED.replace("    1 . 3 2", "1 3 2"), "which columns"),
        (FRAMED.replace(". 4", ". 5"), "5"),
        (f"Sudoku X\n{FRAMED}", "mixture"),
        ("Skyscrapers\n1 . .\n. . .\n. . 2", "needs its clues"),
        ("4:1//3/2/3///2/1/2//3//2/1", "both ends"),
        ("4:1//3/2/3///2/1/2//3//2/1/2,e4", "16 cells"),
        ("10:" + "/" * 39, "order 2 to 9"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_slip_is_named(text, cause):
    assert cause in refusal_of(read, text)


@pytest.mark.parametrize(
    "text",
    [
        "    1 2 3\n  +-------+\n1 | 1 . . |\n2 | . 3 . |\n3 | . . . |\n  +-------+",
        ". 1 . 2 .\n2 . . . .\n. . 1 . 3\n. . . . .\n. 3 . . .",
    ],
)
def test_numbered_rows_and_empty_corners_leave_a_latin_square_as_it_is(text):
    assert [puzzle.kind for puzzle in read(text)] == ["latin"]


@pytest.mark.parametrize("middle", ["2 3/5", "13/5", "2,6", "260"])
def test_bars_between_three_columns_are_no_frame(middle):
    (puzzle,) = read(f"kind: missing\n. |   .   | .\n3 |   .   | .\n. | {middle} | 4")
    assert puzzle.clues.count(None) == 6
