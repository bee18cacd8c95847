"""A grid with a mistyped clue is never answered as another puzzle."""

from functools import cache
from random import Random

import pytest

from game.formats.grid_text.writing import write_grid
from game.model.grid import with_values
from tests import brute_force
from tests.deals import deal

SLIP = "4 9 3\n. . .\n. . ."


@cache
def slips():
    """Forty easy 3 × 3 magic squares, each with one clue changed so that it has no solution."""
    rng, found = Random(1), []
    while len(found) < 40:
        clues = deal("magic", 3, "easy", seed=rng.randrange(40)).puzzle.clues
        cell = rng.choice([cell for cell, clue in enumerate(clues) if clue])
        mistyped = with_values(clues, [(cell, rng.randint(1, 9))])
        if not brute_force.magic_solutions(mistyped, range(1, 10)):
            found.append((write_grid(mistyped, 3), list(divmod(cell, 3))))
    return found


@pytest.mark.parametrize(("flags", "title"), [("--kind magic", ""), ("", "Magic square (1-9)")])
def test_a_slip_in_a_square_of_1_to_9_is_among_the_suspects(run, flags, title):
    text = "\n\n".join(f"{title}\n{grid}" for grid, _ in slips())
    outcome = run(f"solve - --json {flags}", stdin=text)
    assert outcome.status == 1
    for record, (_, cell) in zip(outcome.records, slips(), strict=True):
        assert (record["kind"], record["status"]) == ("magic", "none")
        assert cell in record["suspects"]


def test_a_slip_with_nothing_stated_is_never_solved(run):
    for grid, _ in slips():
        outcome = run("solve - --json", stdin=grid)
        assert outcome.status == 2 or outcome.records[0]["status"] == "none"


@pytest.mark.parametrize(
    "command", ["solve -", "count -", "open -", "print - -o a.pdf", "picture - -o a.svg"]
)
@pytest.mark.parametrize("above", ["", "Magic square\n", "sum: 15\n"])
def test_every_command_gives_both_readings_and_stops(run, command, above):
    grid = "3 8 .\n. . .\n. . ." if "sum" in above else SLIP
    status, out, err = run(command, stdin=above + grid)
    assert (status, out) == (2, "")
    assert "--kind magic for 1 to 9, or --kind missing for any numbers" in err


def test_each_reading_can_be_chosen(run):
    assert run("count - --kind magic", stdin=SLIP).out == "0\n"
    assert run("count - --kind missing", stdin=SLIP).out == "1\n"


@pytest.mark.parametrize("terminal", [False, True])
def test_the_suspects_are_named_and_marked_on_a_grid_that_reads_back(run, terminal):
    out = run("solve - --kind magic", stdin=SLIP, terminal=terminal).out
    assert "Check C1: changing just that cell would put it right." in out
    first, *rows = out.partition("as it was read:\n")[2].splitlines()[:3]
    assert first.endswith("# <- C1")
    (again,) = run("solve - --kind magic --json", stdin="\n".join([first, *rows])).records
    assert (again["rows"][0], again["suspects"]) == ([4, 9, 3], [[0, 2]])


def test_lines_that_disagree_are_told_by_their_suspects(run):
    (record,) = run("solve - --json", stdin="sum: 24\n6 7 .\n. . 1\n. . 2").records
    assert record["notes"][-1].startswith("Changing one cell is not enough")
    assert record["suspects"] == []
    assert "gaps" not in " ".join(record["notes"])


def test_a_list_of_suspects_that_was_cut_short_is_null(run):
    (record,) = run(
        "solve - --json --timeout 1e-9", stdin="kind: missing\n" + "1 2 3\n" * 3
    ).records
    assert (record["status"], record["suspects"]) == ("none", None)
    assert "not enough time" in record["notes"][-1]


@pytest.mark.parametrize("command", ["print - -o a.pdf", "picture - --solution -o a.svg"])
def test_what_cannot_be_drawn_names_its_suspects(run, command):
    assert "Check C1" in run(f"{command} --kind magic", stdin=SLIP).err
