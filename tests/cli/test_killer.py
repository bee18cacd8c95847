"""Killer sudoku on the command line, in each form of text."""

import pytest

from game.formats.grid_text.writing import write_puzzle
from game.formats.share_code import decode, encode
from tests import brute_force
from tests.formats.samples import read

LETTERS = "ABBC\nDDEC\nFGEH\nFIIH\n"
SUMS = dict(zip("ABCDEFGHI", (1, 5, 6, 7, 5, 6, 3, 4, 3), strict=True))
NAMED = LETTERS + "".join(f"{label} {total}\n" for label, total in SUMS.items())
PLAIN = LETTERS + "".join(f"{total}\n" for total in SUMS.values())
ADDED = LETTERS + "".join(f"{label} {total}+\n" for label, total in SUMS.items())
STRING = "2x2::k:" + "".join(f"{SUMS[c] * 256 + ord(c)}:" for c in "".join(LETTERS.split()))
SOLUTION = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 3, 4, 1], [4, 1, 2, 3]]
SQUARE = "".join(" ".join(map(str, row)) + "\n" for row in SOLUTION)
FORMS = [
    NAMED,
    PLAIN,
    "4\n" + PLAIN,
    "Sudoku\n" + NAMED,
    "kind: killer\n" + ADDED,
    "boxes: 2x2\n" + ADDED,
    NAMED.replace("B", "R").replace("D", "X"),
    "Killer sudoku 7\nCages:\n" + NAMED.replace(" ", ": ").replace("\n", "\r\n"),
    "Sudoku killer\n\n" + ADDED + "\n1 . . .\n" + ". . . .\n" * 3,
    "kind: killer\n" + ADDED.replace("ABBC", ".BBC").replace("A 1+\n", ""),
    STRING,
    "Monday " + STRING[:30] + "\n" + STRING[30:-1],
]


@pytest.mark.parametrize("text", FORMS)
def test_each_form_is_read_alone_and_among_others(run, text):
    (alone,) = run("solve - --json", stdin=text).records
    assert (alone["kind"], alone["status"], alone["solution"]) == ("killer", "unique", SOLUTION)
    assert {"cells": [[0, 1], [0, 2]], "operation": "+", "target": 5} in alone["cages"]
    for gap in "\n", "\n\n":
        several = run("solve - --json", stdin=gap.join([text.strip()] * 3)).records
        assert [(e["kind"], e["cages"]) for e in several] == [("killer", alone["cages"])] * 3


@pytest.mark.parametrize(
    "text",
    [
        STRING.replace("::k", ":d:k"),
        *(f"{above}\n{NAMED}" for above in ("diagonals: yes", "Killer X", "Killer sudoku X")),
        *(f"{above}\n{STRING}" for above in ("diagonals: yes", "Killer with diagonals")),
        f"Sudoku X\n{NAMED}",
    ],
)
def test_its_diagonals_are_never_lost(text):
    (puzzle,) = read(text)
    assert (puzzle.kind, puzzle.rules.diagonals) == ("killer", True)


def test_given_cells_and_cells_in_no_cage_are_kept(run):
    text = "diagonals: yes\n.AA.\n....\n.B..\n.B.C\nA 5\nB 4\nC 3\n\n1 . . .\n" + ". . . .\n" * 3
    (puzzle,) = read(text)
    assert [cage.cells for cage in puzzle.rules.constraints] == [(1, 2), (9, 13), (15,)]
    assert read(write_puzzle(puzzle)) == [decode(encode(puzzle))] == [puzzle]
    for each in text, text.replace("yes", "no"), text.replace("yes", "no").replace("1 .", ". ."):
        count = len(brute_force.solutions(*read(each)[0], limit=300))
        assert run("count -", stdin=each).out.strip() == str(count)
    assert count > 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (NAMED.replace("FIIH", "FIIA"), "1 at A1 is not in one piece: D4"),
        (NAMED.replace("G 3\n", ""), "Cage G has no target"),
        (NAMED + "G 8", "Cage G has two targets"),
        (PLAIN.replace("7\n", ""), "9 cages, but 8 lines"),
        (PLAIN + "7\n", "9 cages, but 10 lines"),
        ("kind: killer\n" + ADDED.replace("B 5+", "B 6*"), "only add"),
        ("AAAB\nAABB\nCCDD\nCCDD\nA 13\nB 7\nC 10\nD 10", "has 5 cells"),
        ("AABBC\n" * 5 + "A 9\nB 9\nC 9", "boxes"),
        ("KenKen\n" + NAMED, "has no operation"),
        ("Killer jigsaw\n" + NAMED, "Killer jigsaw"),
        ("Killer thermo sudoku\n" + STRING, "thermo"),
        ("kind: killer\n" + SQUARE, "such as “A 12”"),
        ("Killer Sudoku 12\n" + SQUARE, "killer sudoku needs its cages"),
        ("Numbers may repeat in a cage.\nkind: killer\n" + NAMED, "may repeat"),
        (STRING[:-5], "16 whole numbers"),
        (STRING + "x", "16 whole numbers"),
        (STRING.replace(":1346:", ":1602:", 1), "B1 has two different sums"),
        ("2x2k:p,______aaaaaa_,5_5n", "Solo"),
        ("4jk:p,a,a,a", "a jigsaw’s regions"),
    ],
)
def test_a_bad_one_is_refused_by_name(run, text, words):
    refused = run("solve -", stdin=text)
    assert (refused.status, refused.out) == (2, "")
    assert words in " ".join(refused.err.split())


def test_the_wrong_cage_is_named(run):
    slip = NAMED.replace("G 3", "G 5")
    assert "Check the cage 5 at B3" in run("solve -", stdin=slip).out
    assert run("check -", stdin=NAMED + SQUARE).status == 0
    (record,) = run("check - --json", stdin=slip + SQUARE).records
    assert record["faults"] == ["The cage 5 at B3 is not met."]


def test_a_repeat_in_a_cage_is_a_fault_though_the_sum_is_right(run):
    text = "....\nA...\nAA..\n....\nA 8\n" + SQUARE
    assert run("check -", stdin=text).status == 1
    assert run("solve - --json", stdin=text).records[0]["status"] == "none"
