"""Puzzles from QQWing and from Simon Tatham's Solo read right."""

import os
import shutil
import subprocess

import pytest

from game.model.budget import Budget
from game.solving.search import solve
from tests.formats.samples import puzzle, read, refusal_of


def run(program, *arguments, given=None):
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        reason = f"{program} is missing: install Debian's qqwing and sgt-puzzles"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    done = subprocess.run(
        [path, *arguments], input=given, capture_output=True, text=True, check=True, timeout=60
    )
    return done.stdout


def verdict(found):
    return solve(found.rules, found.clues, Budget())


def line_of(grid):
    return "".join(str(value or ".") for value in grid)


@pytest.mark.parametrize("form", ["--one-line", "--compact", "--readable", "--csv"])
@pytest.mark.parametrize("extras", [(), ("--stats",)])
def test_qqwing_agrees(form, extras):
    output = run("qqwing", "--generate", "3", form, *extras)
    found = read(output)
    assert [each.kind for each in found] == ["sudoku"] * 3, output
    lines = "".join(f"{line_of(each.clues)}\n" for each in found)
    assert read(run("qqwing", "--solve", "--puzzle", "--nosolution", form, given=lines)) == found
    theirs = run("qqwing", "--solve", "--one-line", given=lines).split()
    assert [line_of(verdict(each).solution) for each in found] == theirs, output


def test_the_solution_column_of_qqwing_is_not_a_second_puzzle():
    output = run("qqwing", "--generate", "2", "--csv", "--solution")
    theirs = [line.split(",")[1] for line in output.splitlines()[1:]]
    assert [line_of(verdict(each).solution) for each in read(output)] == theirs


@pytest.mark.parametrize(
    ("height", "width"), [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)]
)
def test_solo_puzzles_have_one_solution_with_their_boxes(height, width):
    output = run("sgt-solo", "--generate", "2", f"{height}x{width}#1")
    found = read(output)
    assert [each.rules.box for each in found] == [(height, width)] * 2, output
    assert [verdict(each).status for each in found] == ["unique"] * 2, output


@pytest.mark.parametrize("size", [5, 7, 9])
def test_solo_jigsaws_have_one_solution_with_their_regions(size):
    output = run("sgt-solo", "--generate", "2", f"{size}j#1")
    assert [(p.kind, verdict(p).status) for p in read(output)] == [("jigsaw", "unique")] * 2, output


@pytest.mark.parametrize(("options", "kind"), [("5jx", "jigsaw"), ("2x3x", "diagonal")])
def test_solo_puzzles_with_diagonals_have_one_solution(options, kind):
    (found,) = read(run("sgt-solo", "--generate", "1", f"{options}#1"))
    assert (found.kind, found.rules.diagonals, verdict(found).status) == (kind, True, "unique")


@pytest.mark.parametrize("options", ["3de", "6dh", "6dnm", "9dh"])
def test_keen_puzzles_have_one_solution(options):
    output = run("sgt-keen", "--generate", "3", f"{options}#1")
    assert [(p.kind, verdict(p).status) for p in read(output)] == [("cages", "unique")] * 3, output


@pytest.mark.parametrize(
    ("options", "box"), [("3x3k", (3, 3)), ("3x2k", (3, 2)), ("2x3kx", (2, 3))]
)
def test_solo_killers_have_one_solution(options, box):
    (found,) = read(run("sgt-solo", "--generate", "1", f"{options}#1"))
    assert (found.kind, found.rules.box, verdict(found).status) == ("killer", box, "unique")
    assert bool(found.rules.diagonals) == options.endswith("x")


def test_an_unequal_id_has_one_solution():
    (found,) = read(run("sgt-unequal", "--generate", "1", "5#1"))
    assert (found.kind, found.rules.size, verdict(found).status) == ("signs", 5, "unique")


def test_tathams_adjacent_is_refused_by_name():
    assert "Adjacent" in refusal_of(read, run("sgt-unequal", "--generate", "1", "5a#1"))


def test_solo_ids():
    expected = puzzle("sudoku", "2 . . . / . . . 1 / 4 . . . / . . . 4")
    for text in ("2x2:2f1_4f4", "2x2adb:2f1_4f4", "https://example.org/solo.html#2x2%3A2f1_4f4"):
        assert read(text) == [expected]
    assert read("3x3:zzzb7")[0].clues == (None,) * 80 + (7,)
    assert "16 cells" in refusal_of(read, "2x2:2f1_4f")
    assert "“14”" in refusal_of(read, "2x2:2f14f4")
    assert "random seeds" in refusal_of(read, "3x3db#12345")
    assert "order 32" in refusal_of(read, "99x99:a")
