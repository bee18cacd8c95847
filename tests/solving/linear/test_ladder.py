from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from game.kinds.kind import VALUES, Variety
from game.kinds.missing import MISSING
from game.making.generator import Request, generate_distinct
from game.model.grid import blanks, with_values
from game.model.puzzle import Level
from game.solving.linear.equations import System
from game.solving.sums.position import FOURS
from game.text.sentences import plain, step_text
from tests import brute_force
from tests.deals import deal
from tests.solving.linear.steps import check_steps

OFFERS = [(size, level) for size, levels in MISSING.offers.items() for level in levels]


@pytest.mark.parametrize("hide_sum", [False, True])
@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_a_new_puzzle_has_one_solution_and_needs_its_level(size, level, hide_sum):
    values = VALUES[(size + level + hide_sum) % len(VALUES)]
    made = deal("missing", size, level.key, values=values, hide_sum=hide_sum)
    assert brute_force.solutions(*made.puzzle) == [made.solution]
    assert (made.puzzle.rules.sum is None) == hide_sum
    steps = check_steps(made)
    assert max(step.technique.level for step in steps) == level
    assert sum(not step.place for step in steps) <= hide_sum
    assert all(
        step_text(s, made.puzzle.rules, "es") != step_text(s, made.puzzle.rules, "en")
        for s in steps
    )


@pytest.mark.parametrize("values", VALUES)
def test_a_set_has_friendly_numbers_of_its_sort_and_different_sums_and_answers(values):
    request = Request("missing", 3, Level.EASY, variety=Variety(values))
    deals = list(generate_distinct(request, 8, seed=1))
    assert (
        len({each.solution for each in deals})
        == len({each.puzzle.rules.sum for each in deals})
        == 8
    )
    for (_, rules, clues), square, *_ in deals:
        written = [rules.pieces.write(clue) for clue in clues if clue is not None]
        assert len(set(square)) == 9
        assert (min(square) < 0) == (values == "negative")
        assert any("." in word for word in written) == (values == "decimal")
        assert any("/" in word for word in written) == values.endswith("fraction")
        finest = 100 if values == "decimal" else 240 if values.endswith("fraction") else 1
        assert all(finest % value.denominator == 0 and abs(value) < 100 for value in square)


def test_a_hidden_sum_is_found_first_and_only_once():
    made = deal("missing", 4, "easy", hide_sum=True)
    first, *others = check_steps(made)
    assert first.technique.name == "full_line"
    assert all(step.place for step in others)


def leaves_alone(lines, gaps, cell):
    """Whether the lines' gaps, added and taken away, can come to just this cell."""
    rows = [[Fraction(gap in line) for gap in gaps] for line in lines]
    wanted = [Fraction(gap == cell) for gap in gaps]
    while rows:
        row = rows.pop()
        if (pivot := next((i for i, entry in enumerate(row) if entry), None)) is not None:
            for other in (*rows, wanted):
                factor = other[pivot] / row[pivot]
                other[:] = [a - factor * b for a, b in zip(other, row, strict=True)]
    return not any(wanted)


def test_the_lines_that_a_step_adds_up_are_the_fewest():
    (_, rules, clues), *_ = deal("missing", 4, "hard")
    lines, gaps = brute_force.lines(4, diagonals=True), blanks(clues)
    for cell, found in System(rules, clues, rules.sum).fewest_lines(gaps).items():
        assert [gap for gap in gaps if found.count(gap)] == [cell]
        fewer = combinations(lines, len(found.units) - 1)
        assert not any(leaves_alone(some, gaps, cell) for some in fewer)


@pytest.mark.parametrize(
    ("group", "added", "taken"),
    [
        (0, (8, 9, 0, 3), (5, 6)),
        (1, (8, 9, 1, 2), (4, 7)),
        (2, (0, 3, 5, 6), (8, 9)),
        (3, (1, 2, 4, 7), (8, 9)),
    ],
    ids=["corners", "centre", "top_and_bottom", "sides"],
)
def test_the_proofs_about_four_cells_add_up(group, added, taken):
    lines = brute_force.lines(4, diagonals=True)
    left = [
        sum(c in lines[i] for i in added) - sum(c in lines[i] for i in taken) for c in range(16)
    ]
    assert left == [2 * (cell in FOURS[group]) for cell in range(16)]


def test_a_wrong_entry_is_refuted_by_lines_that_disagree():
    (_, rules, clues), solution, *_ = deal("missing", 4, "easy")
    rng, cell = Random(1), blanks(clues)[0]
    grid = with_values(
        clues, [(other, solution[other]) for other in rng.sample(blanks(clues)[1:], 5)]
    )
    (page,) = MISSING.ladder.refute(rules, grid, cell, solution[cell] + 1)
    assert any(cell in unit.cells for unit in page.marks.broken)
    assert f"What if {solution[cell] + 1} goes in" in plain(page.paragraphs[0], "en")
