import json

import pytest

FULL = "a1 b2 c3 d4\nc4 d3 a2 b1\nd2 c1 b4 a3\nb3 a4 d1 c2\n"
ROWS = [
    [[1, 1], [2, None], [None, 3]],
    [[2, 3], [None, None], [None, None]],
    [[None] * 2] * 3,
]


@pytest.mark.parametrize(
    "text",
    [
        "a1 b. .3\nb3 . .\n. . .",
        "kind: euler\nA1, B, 3\nB3, _, _\n_, _, _",
        "tipo: cuadrado de Euler\n\n| a1 | b? | ?3 |\n| b3 | ? | ? |\n| ? | ? | ? |\n",
        json.dumps(ROWS),
        json.dumps({"kind": "euler", "rows": ROWS}),
        str(ROWS),
    ],
)
def test_half_clues_are_read_in_each_form(run, text):
    (record,) = run("solve - --json", stdin=text).records
    assert (record["kind"], record["rows"], record["status"]) == ("euler", ROWS, "unique")
    assert record["solution"][0] == [[1, 1], [2, 2], [3, 3]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kind: euler\na1 d2 .\n. . .\n. . .", "“d2” is no cell"),
        ("kind: euler\na1 .4 .\n. . .\n. . .", "“.4” is no cell"),
        ("kind: euler\n1.5 . .\n. . .\n. . .", "“1.5” is no cell"),
        ("kind: euler\na1 b2 .\n. . .", "2 rows"),
        ("kind: euler\nsum: 15\na1 b2 .\n. . .\n. . .", "no sum"),
        ("a1 b2\nb2 a1", "order 2"),
        ("a1 . . . . .\n" * 6, "36 officers"),
        ("1 2 3\n2 a1 1\n. . .", "“a1”"),
    ],
)
def test_what_is_no_euler_square_is_refused_with_its_cause(run, text, cause):
    status, out, err = run("solve -", stdin=text)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    "line", ["generate euler --size 6", "play euler --size 6", "count euler 6"]
)
def test_order_six_gets_the_story_of_the_officers(run, line):
    assert "36 officers" in run(line).err
    assert "36 oficiales" in run(f"{line} --lang es").err


def test_check_finds_the_magic_square_inside(run):
    status, out, _ = run("check -", stdin=FULL)
    assert status == 0
    assert "Euler square 4 × 4: it keeps every rule." in out
    assert out.endswith(" 1  6 11 16\n12 15  2  5\n14  9  8  3\n 7  4 13 10\n")
    (record,) = run("check - --json", stdin=FULL).records
    assert (record["euler"], record["magic"], record["constant"]) == (True, True, 34)


def test_check_names_what_repeats(run):
    status, out, _ = run("check -", stdin="a1 b2 c3\nb2 c3 a1\nc3 a1 b1")
    assert status == 1
    assert all(words in out for words in ("it breaks the rules", "Row 3", "Pairs repeat in A1, B1"))
    assert run("check -", stdin=FULL.replace("c2", "c.")).status == 2
