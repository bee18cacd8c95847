"""Cages on the command line, in each form of text."""

import json

import pytest

LETTERS = "AABB\nCDEE\nCDFF\nGGGH\n"
CLUES = ["4+", "2-", "2/", "1-", "4/", "3/", "7+", "3"]
PLAIN = LETTERS + "\n".join(CLUES)
NAMED = LETTERS + "".join(f"{label} {c}\n" for label, c in zip("ABCDEFGH", CLUES, strict=True))
SOLUTION = [[3, 1, 4, 2], [2, 3, 1, 4], [4, 2, 3, 1], [1, 4, 2, 3]]
SQUARE = "".join(" ".join(map(str, row)) + "\n" for row in SOLUTION)
SPACED = "".join(" ".join(row) + "\n" for row in LETTERS.split())
FORMS = [
    PLAIN,
    "4\n" + PLAIN,
    "Easy\n" + PLAIN,
    "KenKen of the day\n4x4\n\n" + NAMED.replace("H\nA", "H\n\nA"),
    "Jaulas:\n" + NAMED.replace("/", "÷").replace("-", "−").replace("\n", "\r\n"),
    SPACED + "H: 3\nG: +7\nF=3 /\nE 4: # halves\n# and so on\nD 1-\nC 2/\nB 2-\nA 4+",
    SPACED.replace(" ", ",") + NAMED[len(LETTERS) :].replace(" ", ",").replace("\n", ",,\n"),
    "1 1 2 2\n3 4 5 5\n3 4 6 6\n7 7 7 8\n" + "\n".join(f"{i} {c}" for i, c in enumerate(CLUES, 1)),
    NAMED + "\n3 . . .\n" + ". . . .\n" * 3,
    "4:aa_a_c_a_a_7,a4s2d2s1d4d3a7a3",
]


@pytest.mark.parametrize("text", FORMS)
def test_each_form_is_read_alone_and_among_others(run, text):
    (alone,) = run("solve - --json", stdin=text).records
    assert (alone["kind"], alone["status"], alone["solution"]) == ("cages", "unique", SOLUTION)
    assert alone["cages"][0] == {"cells": [[0, 0], [0, 1]], "operation": "+", "target": 4}
    for gap in "\n", "\n\n":
        several = run("solve - --json", stdin=gap.join([text.strip()] * 3)).records
        assert [each["cages"] for each in several] == [alone["cages"]] * 3


def as_json(*cages):
    members = [{"cells": cells, "operation": sign, "target": 3} for sign, *cells in cages]
    return json.dumps({"rows": [[None] * 2] * 2, "cages": members})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (NAMED.replace("GGGH", "GGAH"), "4+ at A1 is not in one piece: C4"),
        (NAMED.replace("GGGH", "GG.H"), "C4 is in no cage"),
        (NAMED.replace("G 7+", "G 7-"), "has 3 cells, but a cage with − must have two"),
        (NAMED.replace("G 7+", "G 7"), "A4 has no operation"),
        (NAMED.replace("G 7+", "G 0+"), "must lie between 1 and"),
        (NAMED.replace("G 7+", "G seven"), "“G seven” is not a cage’s target"),
        (NAMED.replace("G 7+\n", ""), "Cage G has no target"),
        (NAMED + "G 8+", "Cage G has two targets"),
        (NAMED + "Z 8+", "“Z 8+” does not begin with the letter of a cage"),
        (NAMED.replace("CDFF", "CDF"), "“CDF” does not fit"),
        (PLAIN.replace("7+\n", ""), "8 cages, but 7 lines"),
        (PLAIN.replace("AABB", "BBAA"), "not lettered in reading order"),
        ("5\n" + PLAIN, "order 4, but this one is of order 5"),
        ("Killer sudoku\n" + PLAIN, "killer"),
        ("Sudoku\n" + PLAIN, "killer"),
        ("kind: latin\n" + PLAIN, "cages"),
        ("kind: cages\n" + SQUARE, "needs its cages"),
        ("4:aa_a_c_a_a_7,a4s2", "This Keen ID"),
        (as_json(("+", [0, 0], [0, 1]), ("+", [0, 1], [1, 1], [1, 0])), "overlap at B1"),
        (as_json(("+", [0, 0], [0, 1])), "A2 is in no cage"),
        (as_json(("+", [0, 0], [0, 2])), "cages"),
    ],
)
def test_bad_cages_are_refused_by_name(run, text, words):
    refused = run("solve -", stdin=text)
    assert (refused.status, refused.out) == (2, "")
    assert words in " ".join(refused.err.split())


def test_what_is_generated_is_read_back(run):
    line = "generate cages --size 4 --seed 3 --count 2 --operations add"
    made = run(line + " --json")
    assert {cage["operation"] for each in made.records for cage in each["cages"]} == {"+"}
    for text in made.out, run(line).out, run(line, terminal=True).out:
        solved = run("solve - --json", stdin=text).records
        assert [each["solution"] for each in solved] == [each["solution"] for each in made.records]


def test_the_wrong_cage_is_named(run):
    slip = NAMED.replace("G 7+", "G 12+")
    (record,) = run("solve - --json", stdin=slip).records
    assert (record["status"], record["suspect_clues"]) == ("none", [[[3, 0], [3, 1], [3, 2]]])
    said = run("solve -", stdin=slip).out
    assert "G 12+" in said
    assert "Check the cage 12+ at A4" in said
    said = run("solve -", stdin=slip.replace("A 4+", "A 9+")).out
    assert "one clue is not enough. Start with the cage 12+ at A4" in said


def test_check_holds_a_square_to_its_cages(run):
    assert run("check -", stdin=NAMED + SQUARE).status == 0
    (record,) = run("check - --json", stdin=NAMED.replace("A 4+", "A 5+") + SQUARE).records
    assert record["faults"] == ["The cage 5+ at A1 is not met."]
    assert (record["suspects"], record["suspect_clues"]) == ([], [[[0, 0], [0, 1]]])


def test_count_heeds_the_cages_and_takes_no_order_alone(run):
    assert run("count -", stdin=PLAIN).out.strip() == "1"
    assert run("count -", stdin="AAA\nBBB\nCCC\n6+\n6*\n6+").out.strip() == "12"
    assert "no empty grid to count" in run("count cages 4").err
