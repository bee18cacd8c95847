"""Signs on the command line, in each form of text."""

import json

import pytest

DRAWN = ". < . < .\n\n.   .   .\n        ^\n.   1   .\n"
SIGNS = [[[0, 0], [0, 1]], [[0, 1], [0, 2]], [[1, 2], [2, 2]]]
SOLUTION = [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
FULL = "1 < 2 < 3\n\n2   3   1\n        ^\n3   1   2\n"
FORMS = [
    DRAWN,
    ".<.<.\n. . .\n    ^\n. 1 .",
    "Futoshiki\n" + DRAWN.replace(".", "_").replace("^", "∧").replace("\n", "\r\n"),
    "tipo: signos\n" + DRAWN.replace(".", "0").replace("\n\n", "  # the top\n\n"),
    "[ ]<[ ]<[ ]\n\n[ ] [ ] [ ]\n         ^\n[ ] [1] [ ]",
    ".,<,.,<,.\n,,,,\n.,,.,,.\n,,,,^\n.,,1,,.",
    ".\t<\t.\t<\t.\n\n.\t\t.\t\t.\n\t\t\t\t^\n.\t\t1\t\t.",
    "".join(f"   {line}\n" for line in DRAWN.replace("  ^", " ^").splitlines()),
    "3:0,0L,0L,0,0,0,0,1,0U,",
    "3de:0,0L,0L,0,0,0,0,1,0U,",
]


@pytest.mark.parametrize("text", FORMS)
def test_each_form_is_read_alone_and_among_others(run, text):
    (alone,) = run("solve - --json", stdin=text).records
    assert (alone["kind"], alone["signs"], alone["solution"]) == ("signs", SIGNS, SOLUTION)
    for gap in "\n", "\n\n":
        several = run("solve - --json", stdin=gap.join([text.rstrip()] * 3)).records
        assert [each["signs"] for each in several] == [SIGNS] * 3


def test_a_plain_grid_beside_one_with_signs_keeps_its_own_rows(run):
    plain = "1 2 3\n2 3 1\n3 1 .\n"
    records = run("solve - --json", stdin=f"{plain}\n{DRAWN}\nkind: latin\n{plain}").records
    assert [each["signs"] for each in records] == [None, SIGNS, None]


def test_a_puzzle_may_have_no_sign(run):
    spaced = "1   2   .\n\n2   .   .\n\n.   .   .\n"
    for line, text in ("", "3:1,2,0,2,0,0,0,0,0,"), ("--kind signs", spaced):
        (record,) = run(f"solve - --json {line}", stdin=text).records
        assert (record["kind"], record["signs"], record["solution"]) == ("signs", [], SOLUTION)
        assert run("solve - --json", stdin=json.dumps(record)).records[0]["signs"] == []


def as_json(*signs):
    return json.dumps({"rows": [[None] * 3] * 3, "signs": signs})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DRAWN.replace("    ^", "  ^"), "which column the “^” between rows 2 and 3"),
        (DRAWN.replace(".   1   .", ". 1 ."), "which column"),
        (DRAWN.replace("< .\n", "< . <\n"), "a sign is not alone between two cells"),
        (DRAWN.replace(". < . <", ". <> . <"), "a sign is not alone between two cells"),
        (DRAWN.replace(".   1   .", ".   1"), "Line 5: This row has 2 cells"),
        (DRAWN.replace(".   1   .\n", ""), "only 2 of them"),
        (DRAWN.replace("    ^", "A   ^"), "“A ^” is neither"),
        (DRAWN + "v", "do not stand between two rows"),
        ("v\n" + DRAWN, "do not stand between two rows"),
        (DRAWN.replace("1", "7"), "7"),
        ("Greater than sudoku\n" + DRAWN, "greater-than sudoku"),
        ("Sudoku\n" + DRAWN, "greater-than sudoku"),
        ("kind: latin\n" + DRAWN, "signs"),
        ("Futoshiki\n1 . .\n. . .\n. . .", "needs its signs"),
        ("3:0L,0,0,0,0,0,0,0,0,", "This Unequal ID"),
        ("4:0,0,0,0,0,0,0,0,0,", "This Unequal ID"),
        ("3:0R,0L,0,0,0,0,0,0,0,", "two signs between A1 and B1"),
        ("3a:0R,0L,0,0,0D,0,0,0U,0,", "Adjacent"),
        (as_json([[0, 0], [1, 1]]), "A1 and B2, which are not neighbours"),
        (as_json([[0, 0], [0, 0]]), "not neighbours"),
        (as_json([[0, 2], [0, 3]]), "signs"),
    ],
)
def test_bad_signs_are_refused_by_name(run, text, words):
    refused = run("solve -", stdin=text)
    assert (refused.status, refused.out) == (2, "")
    assert words in " ".join(refused.err.split())


def test_what_is_generated_is_read_back(run):
    line = "generate signs --size 4 --seed 3 --count 2"
    made = run(line + " --json")
    for text in made.out, run(line).out, run(line, terminal=True).out:
        solved = run("solve - --json", stdin=text).records
        assert [each["signs"] for each in solved] == [each["signs"] for each in made.records]


def test_the_wrong_sign_is_named(run):
    slip = FULL.replace("^", "v")
    assert run("check -", stdin=FULL).status == 0
    (record,) = run("check - --json", stdin=slip).records
    assert record["faults"] == ["The sign C3 < C2 is not met."]
    assert record["suspect_clues"] == [[[2, 2], [1, 2]]]
    said = run("solve -", stdin=slip.replace("3   1   2", "3   1   ."), terminal=True).out
    assert "1 < 2 < 3" in said
    assert "the sign C3 < C2" in " ".join(said.split())


def test_count_heeds_the_signs(run):
    assert run("count -", stdin=". < . < .\n. . .\n. . .").out.strip() == "2"
