import json
from contextlib import suppress
from pathlib import Path

import pytest

from game.formats.reading import AmbiguousKindError
from tests.formats.forms import joined, rows_of
from tests.formats.samples import SUDOKU, SUDOKU_LINE, read, refusal_of

CYCLIC = [[str((row + column) % 9 + 1) for column in range(9)] for row in range(9)]
FOUR = "1 . . .\n. . 1 .\n. 2 . .\n. . . 3"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("8 . .\n. 5 .\n. . .", "magic"),
        ("8 . .\n. 8 .\n. . .", "magic"),
        ("numbers: 1..9\n1 . .\n. . .\n. . .", "magic"),
        ("1 . .\n. 1 .\n. . .", "latin"),
        ("1 1 .\n. . .\n. . .", "latin"),
        (". 2 .\n1 . .\n. . .", "latin"),
        ("1 . . .\n. 1 . .\n. . . .\n. . . .", "latin"),
        (joined(CYCLIC), "latin"),
        (joined(CYCLIC, ""), "latin"),
        (joined(rows_of(SUDOKU)), "sudoku"),
        ("1" + "." * 80, "sudoku"),
        ("99" + SUDOKU_LINE[2:], "sudoku"),
        ("1 . | . .\n. 1 | . .\n. . | . .\n. . | . .", "sudoku"),
        ("1 . . .\n. . 1 .\n-------\n. 2 . .\n. . . 3", "sudoku"),
        ("║1│ ║ │ ║\n║ │ ║1│ ║\n║ │2║ │ ║\n║ │ ║ │3║", "sudoku"),
        (f"Sudoku for Tuesday\n{FOUR}", "sudoku"),
        (f"# Cuadrado latino\n{FOUR}", "latin"),
    ],
    ids=lambda value: value[:20],
)
def test_the_kind_that_the_grid_shows(text, kind):
    assert [puzzle.kind for puzzle in read(text)] == [kind]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (FOUR, ("latin", "sudoku")),
        ("1 . .\n. . .\n. . .", ("latin", "magic")),
        (". . . .\n" * 4, ("latin", "magic", "sudoku")),
        ("1........" + ".1......." + "." * 63, ("latin", "sudoku")),
    ],
)
def test_it_asks_where_two_readings_make_sense(text, kinds):
    with pytest.raises(AmbiguousKindError) as caught:
        read(text)
    assert caught.value.kinds == kinds
    assert "--kind" in refusal_of(read, text)
    assert [read(text, kind)[0].kind for kind in kinds] == list(kinds)


@pytest.mark.parametrize("kind", ["latin", "magic"])
def test_no_known_case_is_taken_for_another_kind(kind):
    cases = json.loads((Path(__file__).parent.parent / "cases" / f"{kind}.json").read_text("utf-8"))
    inferred = []
    for case in cases:
        with suppress(AmbiguousKindError):
            inferred += read(json.dumps(case["rows"]), None, case.get("numbers"))
    assert {puzzle.kind for puzzle in inferred} == {kind}
    assert len(inferred) > 0.7 * len(cases)


def test_boxes_that_lie_the_other_way_are_refused():
    text = "1 . | . . | . .\n" + ". . | . . | . .\n" * 5
    assert "3 tall and 2 wide" in refusal_of(read, text)
    assert "3 tall and 2 wide" in refusal_of(read, text, "sudoku")
    assert read(text, "latin")[0].rules.size == 6
