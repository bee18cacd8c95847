"""`check` holds a square to the rules that it is played by."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.formats.grid_text.writing import write_puzzle
from game.kinds.registry import KINDS
from game.model.grid import with_values
from game.model.signs import Sign
from game.text.faults import broken_rules
from game.text.sentences import plain
from tests import brute_force
from tests.deals import deal

CYCLIC = "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3"
SAGRADA = "1 14 14 4\n11 7 6 9\n8 10 10 5\n13 2 3 15"


def checked(run, text, flags=""):
    outcome = run(f"check - --json {flags}", stdin=text)
    assert outcome.status != 2, outcome.err
    return outcome.status, outcome.records[0]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_judged_as_the_plain_checker_judges_it(run, kind):
    (_, rules, _), solution, _ = dealt = deal(kind, 4, "easy")
    rng, size = Random(1), rules.size
    cells = range(rules.cell_count)
    squares = [solution]
    for cell in rng.sample(cells, 3):
        others = set(rules.values_at(cell) or range(50)) - {solution[cell]}
        squares.append(with_values(solution, [(cell, rng.choice(sorted(others)))]))
    for first, second in (0, 1), (1, 2), (0, size - 1):  # whole rows change places
        rows = {first: second, second: first}
        moved = (c + (rows.get(r := c // size % size, r) - r) * size for c in cells)
        squares.append(tuple(solution[cell] for cell in moved))

    def is_solvable(grid, *blank):
        grid = with_values(grid, [(cell, None) for cell in blank])
        return bool(brute_force.solutions(kind, rules, grid, 1))

    for square in squares:
        text = write_puzzle(dealt.puzzle._replace(clues=square))
        status, record = checked(run, text)
        is_wrong = not is_solvable(square)
        assert (status, bool(record["faults"]), record["kind"]) == (is_wrong, is_wrong, kind), text
        suspects = [s for s in range(size**2) if is_wrong and is_solvable(square, *rules.halves(s))]
        assert record["suspects"] == [list(divmod(spot, size)) for spot in suspects]
        assert run("check - --lang es", stdin=text, terminal=True).status == status


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        (f"kind: sudoku\n{CYCLIC}", ""),
        (f"Sudoku 12\n{CYCLIC}", ""),
        (f"boxes: 2x2\n{CYCLIC}", ""),
        (CYCLIC, "--kind sudoku"),
        ("1 2 | 3 4\n2 3 | 4 1\n----+----\n3 4 | 1 2\n4 1 | 2 3", ""),
    ],
)
def test_boxes_bind_however_they_are_told(run, text, flags):
    status, record = checked(run, text, flags)
    assert (status, record["latin"]) == (1, True)
    assert record["faults"][0] == "Box 1 has 2 more than once."
    assert "it breaks the rules" in run(f"check - {flags}", stdin=text).out


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (CYCLIC, 0),
        ("0 1 2\n1 2 0\n2 0 1", 0),
        ("kind: latin\n10 20\n20 10", 0),
        ("Magic colours\nA B\nB A", 0),
        ("2 2 2\n2 2 2\n2 2 2", 0),
        ("kind: magic\n6 19 14\n21 13 5\n12 7 20", 0),
        ("kind: magic\n3 8 1\n2 4 6\n7 0 5", 0),
        ("kind: latin\n4 9 2\n3 5 7\n8 1 6", 1),
        ("kind: magic\n1 2 3\n2 3 1\n3 1 2", 1),
        ("Magic square\n1 2 3\n2 3 1\n3 1 2", 1),
        ("kind: magic\n3 5 7\n4 9 2\n8 1 6", 1),
        ("Magic square (1-9)\n5 10 3\n4 6 8\n9 2 7", 1),
        (f"kind: magic\n{SAGRADA}", 1),
        (f"kind: missing\n{SAGRADA}", 0),
    ],
)
def test_what_is_stated_binds_and_nothing_else_does(run, text, status):
    assert checked(run, text)[0] == run("check -", stdin=text, terminal=True).status == status


def test_a_magic_square_that_repeats_numbers_is_given_both_readings(run):
    status, record = checked(run, SAGRADA)
    assert (status, record["kind"], record["normal"]) == (0, "missing", False)
    assert "wrong if it should hold 1 to 16" in record["notes"][0]


@pytest.mark.parametrize(
    ("text", "fault", "suspect"),
    [
        ("4 9 2\n3 18 7\n8 1 6", "Row 2 makes 28, not 15.", [1, 1]),
        ("kind: latin\n1 2 3\n2 3 1\n3 1 7", "The value 7 does not belong in this square.", [2, 2]),
        ("A B C\nB C A\nC A A", "Row 3 has A more than once.", [2, 2]),
        ("0 1 2\n1 1 0\n2 0 1", "Row 2 has 1 more than once.", [1, 1]),
    ],
)
def test_one_slip_is_found(run, text, fault, suspect):
    status, record = checked(run, text)
    assert (status, record["faults"][0], record["suspects"]) == (1, fault, [suspect])
    assert "# <- " in run("check -", stdin=text, terminal=True).out


@pytest.mark.parametrize("kind", ["latin", "magic"])
def test_a_slip_is_found_past_the_orders_that_are_solved(run, kind):
    cyclic = [[(row + column) % 36 + 1 for column in range(36)] for row in range(36)]
    rows = cyclic if kind == "latin" else run("construct 36 --json").records[0]["rows"]
    assert checked(run, json.dumps(rows), f"--kind {kind}")[0] == 0
    status, record = checked(run, json.dumps(rows), "--kind sudoku")
    assert (status, record["suspects"]) == (1, [])
    assert checked(run, json.dumps(rows), "--kind devil --timeout 0.2")[0] == 1
    rows[20][7] = rows[20][8]
    status, record = checked(run, json.dumps(rows))
    assert (status, record["kind"], record["suspects"]) == (1, kind, [[20, 7]])


def test_a_constraint_that_is_not_met_is_told_by_its_name():
    rules = replace(KINDS["latin"].rules(2), constraints=(Sign((0, 1)), Sign((2, 3))))
    (fault,) = broken_rules(rules, (2, 1, 1, 2), [], "2112")
    assert plain(fault, "en") == "The sign A1 < B1 is not met."


@pytest.mark.parametrize("slip", ["1½", "0", "-3", "7"])
def test_a_value_that_is_no_height_is_the_suspect_among_towers(run, slip):
    text = f"kind: towers\n    3 2 1\n  +-------+\n3 | 1 2 3 | 1\n2 | 2 3 {slip} | 2\n1 | 3 1 2 | 2"
    status, _, _ = outcome = run("check - --json", stdin=f"{text}\n  +-------+\n    1 2 2")
    (record,) = outcome.records
    assert (status, record["suspects"], record["suspect_clues"]) == (1, [[1, 2]], [])
