"""Against a separate elimination, in tests/brute_force.py."""

from fractions import Fraction
from itertools import combinations
from math import isqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.missing import MISSING
from game.making.appraisal import appraise
from game.model.budget import Budget
from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.solving.search import count_solutions, solve
from game.text.sentences import plain
from tests import brute_force
from tests.solving.linear.steps import check_steps

THREE = (Fraction(-5, 2), 12, 1, 7, Fraction(7, 2), 0, 6, -5, Fraction(19, 2))
FOUR = (1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15)
FIVE = tuple(3 * ((r + 2 * c) % 5) ** 2 - 7 * ((2 * r + c) % 5) for r in range(5) for c in range(5))


def grid(text):
    words = text.replace(" / ", " ").split()
    return tuple(None if w == "." else Fraction(w) if "/" in w else int(w) for w in words)


def verdict_on(clues, total=None):
    return solve(MISSING.rules(isqrt(len(clues)), sum=total), clues, Budget())


def totals(square):
    return {
        sum(square[c] for c in line) for line in brute_force.lines(isqrt(len(square)), None, True)
    }


def check(clues, total):
    """The verdict, and for one solution every step of the way there."""
    solution, free = brute_force.eliminate(clues, total)
    rules = MISSING.rules(isqrt(len(clues)), sum=total)
    appraisal = appraise(Puzzle("missing", rules, clues), Budget())
    status, first, second, remarks, lines = appraisal.verdict
    assert status == ("none" if solution is None else "multiple" if free else "unique")
    if status == "none":
        assert bool(lines) == bool(remarks)
        assert not any(line.gaps(clues) for line in lines)
    elif status == "multiple":
        assert remarks[0].arguments["count"] == free
        assert first != second
        for square in first, second:
            assert len(totals(square) | ({total} - {None})) == 1
            assert all(clue in (None, value) for clue, value in zip(clues, square, strict=True))
    else:
        assert first == solution
        check_steps(appraisal.deal)
    return status


@pytest.mark.parametrize("total", [None, Fraction(21, 2)])
def test_every_pattern_of_clues_at_order_three(total):
    patterns = [cells for count in range(10) for cells in combinations(range(9), count)]
    statuses = [
        check(tuple(v if c in p else None for c, v in enumerate(THREE)), total) for p in patterns
    ]
    assert (len(statuses), set(statuses)) == (512, {"unique", "multiple"})


@pytest.mark.parametrize("square", [THREE, FOUR, FIVE], ids=["3", "4", "5"])
def test_a_sample_of_patterns_some_with_a_wrong_clue(square):
    rng, size, statuses = Random(1), isqrt(len(square)), set()
    for _ in range(40):
        cells = rng.sample(range(size**2), size * (size - 2) + rng.randint(-1, 3))
        clues = [value if cell in cells else None for cell, value in enumerate(square)]
        clues[cells[0]] += rng.random() < 0.3
        statuses.add(check(tuple(clues), rng.choice([None, sum(square[:size])])))
    assert statuses == {"unique", "multiple", "none"}


@pytest.mark.parametrize(
    ("text", "total", "words"),
    [
        ("6 7 8 / . . . / . . .", 24, "Row 1 makes 6 + 7 + 8 = 21, but it should make 24."),
        (
            "6 7 -8 / . . . / 1 2 3",
            None,
            "Row 3 makes 1 + 2 + 3 = 6, but row 1 makes 6 + 7 + (-8) = 5.",
        ),
    ],
)
def test_no_solution_names_the_lines_that_disagree_and_what_they_make(text, total, words):
    assert words in plain(verdict_on(grid(text), total).remarks[0], "en")


@pytest.mark.parametrize(
    ("total", "words"),
    [(24, "one side needs 21, and the other 11"), (None, "one side makes 3, and the other 13")],
)
def test_lines_with_the_same_gaps_refute_a_wrong_entry(total, words):
    rules = MISSING.rules(3, sum=total)
    (page,) = MISSING.ladder.refute(rules, grid("6 7 . / . . 1 / . . ."), 8, 2)
    assert words in plain(page.paragraphs[-1], "en")


@pytest.mark.parametrize(
    ("text", "total", "numbers"),
    [
        (". . . / . . . / . . .", None, range(1, 10)),
        (". . . / . . . / . . .", 45, range(11, 20)),
        (". . . / . -3 . / . . .", None, range(-7, 2)),
        ("12 . . . / . . . . / . . . . / . . . 20", 74, range(11, 27)),
        (" ".join("." * 49), 224, range(8, 57)),
    ],
)
def test_of_many_solutions_a_consecutive_one_is_shown(text, total, numbers):
    assert sorted(verdict_on(grid(text), total).solution) == list(numbers)


@given(st.integers(1, 31), st.integers(1, 12), st.integers(32, 99))
def test_a_birthday_in_the_top_row_gets_different_whole_numbers(day, month, year):
    top = day, month, 20, year
    square = verdict_on((*top, *[None] * 12)).solution
    assert {type(value) for value in square} == {int}
    assert len(set(square)) == 12 + len(set(top))


@pytest.mark.parametrize("size", [1, 2, 12, 32])
def test_any_order_is_judged(size):
    square = verdict_on((None,) * size**2, 20_000 * size).solution
    assert totals(square) == {20_000 * size}
    assert size == 2 or len(set(square)) == size**2
    dug = tuple(None if cell < size or cell % size == 1 else v for cell, v in enumerate(square))
    assert verdict_on(dug, 20_000 * size)[:2] == ("unique", square)


def test_endless_counts_and_unwritable_answers_are_refused():
    with pytest.raises(UserError, match="endless"):
        count_solutions(MISSING.rules(3), (None,) * 9, Budget())
    with pytest.raises(UserError, match="too_fine"):
        verdict_on((*(Fraction(1, 999_999_990 + i) for i in (1, 2, 3)), *[None] * 6))
