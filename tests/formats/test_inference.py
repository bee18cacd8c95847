import json
from contextlib import suppress
from pathlib import Path

import pytest

from game.formats.errors import AmbiguousKindError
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
        ("1 . . .\n. 1 . .\n. . 1 .\n. . . 1", "latin"),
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
        ("1 . . .\n. 1 . .\n. . . .\n. . . .", ("latin", "sudoku")),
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


def test_boxes_have_the_shape_that_is_drawn_or_stated():
    drawn = "1 . | . . | . .\n" + ". . | . . | . .\n" * 5
    plain = drawn.replace("| ", "")
    for text in (drawn, f"boxes: 3x2\n{plain}", f"Tipo: sudoku\nCajas: 3 × 2\n{plain}"):
        for kind in (None, "sudoku"):
            assert [each.rules.box for each in read(text, kind)] == [(3, 2)]
        assert read(text, "latin")[0].rules.box is None
    saved = {"kind": "sudoku", "box": [3, 2], "clues": plain.splitlines()}
    assert read(json.dumps(saved)) == read(drawn)
    assert "do not fit a grid of order 6" in refusal_of(read, f"boxes: 3x3\n{plain}")
    assert "not a shape of box" in refusal_of(read, f"boxes: 1x6\n{plain}")


def test_bars_and_rules_that_disagree_are_not_boxes():
    half = ". . . | . . .\n" * 3
    assert "--kind" in refusal_of(read, f"{half}------+------\n{half}")
