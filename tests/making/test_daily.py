import re
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from game.kinds.registry import KINDS
from game.making.daily import daily_requests, daily_seed
from game.making.generator import Request, generate
from game.model.puzzle import Level
from tests import brute_force

WEEKS = [date(2027, 1, 4) + timedelta(days) for days in range(70)]  # from a Monday


def test_each_day_has_one_puzzle_of_sums_and_one_other_at_a_level_that_rises_through_the_week():
    levels = ["easy", "medium", "medium", "hard", "hard", "expert", "expert"] * 10
    for day, level in zip(WEEKS, levels, strict=True):
        found = [(KINDS[each.kind].has_line_sums, each.level.key) for each in daily_requests(day)]
        assert found == [(False, level), (True, level)]


def test_in_ten_weeks_every_kind_comes_at_every_level_that_it_has():
    requests = {request for day in WEEKS for request in daily_requests(day)}
    assert all(level in KINDS[kind].offers[size] for kind, size, level, *_ in requests)
    assert {(request.kind, request.level) for request in requests} == {
        (kind.name, level)
        for kind in KINDS.values()
        for levels in kind.offers.values()
        for level in levels
    }


def test_no_kind_comes_two_days_running():
    days = (WEEKS[0] + timedelta(days) for days in range(120))
    kinds = [{request.kind for request in daily_requests(day)} for day in days]
    assert not any(today & tomorrow for today, tomorrow in pairwise(kinds))


@pytest.mark.parametrize("kind", KINDS)
def test_a_day_has_one_puzzle_and_its_next_turn_another(kind):
    request = Request(kind, KINDS[kind].daily_sizes[Level.MEDIUM], Level.MEDIUM)
    first, again, second = (
        generate(request, daily_seed(kind, date(2027, 1, day))) for day in (1, 1, 2)
    )
    assert first == again
    assert first.puzzle != second.puzzle
    assert brute_force.solutions(*first.puzzle) == [first.solution]


@pytest.mark.parametrize(
    ("kind", "clues"),
    [
        ("latin", ".17.3.6 .....4. 2...6.7 .36.5.. ...37.. ...2... 67..1.."),
        ("magic", ".,.,10,12,14 24,4,11,.,. .,3,17,.,. .,.,.,16,. .,.,.,2,."),
        (
            "sudoku",
            "9.2...... 8.32..6.7 ..41..... 3....7..8 .......7. ....314.5 ...7...2. ..5.2.9.. "
            "...9.4..6",
        ),
    ],
)
def test_the_daily_puzzle_is_the_same_everywhere(kind, clues):
    words = re.findall(r"\d+|\." if "," in clues else r"\S", clues)
    request = Request(kind, KINDS[kind].daily_sizes[Level.MEDIUM], Level.MEDIUM)
    dealt = generate(request, daily_seed(kind, date(2030, 1, 1))).puzzle.clues
    assert [str(value or ".") for value in dealt] == words


@pytest.mark.parametrize(
    ("kind", "level", "day", "digest"),  # as release 4d2358e had them
    [
        ("latin", Level.HARD, 3, "f0f1ee27"),
        ("latin", Level.EXPERT, 2, "75b4cb1c"),
        ("sudoku", Level.HARD, 1, "c98d03a6"),
        ("sudoku", Level.EXPERT, 1, "85358860"),
        ("jigsaw", Level.HARD, 2, "e10d0291"),
        ("jigsaw", Level.EXPERT, 1, "25e738ea"),
    ],
)
def test_a_deep_daily_puzzle_is_what_it_was(kind, level, day, digest):
    request = Request(kind, KINDS[kind].daily_sizes[level], level)
    clues = generate(request, daily_seed(kind, date(2026, 12, day))).puzzle.clues
    assert sha256(repr(clues).encode()).hexdigest()[:8] == digest


def test_no_later_kind_has_changed_the_kinds_of_a_past_day():
    days = (date(2025, 1, 1) + timedelta(days) for days in range(733))  # up to 3 January 2027
    kinds = " ".join(request.kind for day in days for request in daily_requests(day))
    assert (
        sha256(kinds.encode()).hexdigest()[:16] == "ebc9e13f41db4cb0"
    )  # as release 4d2358e had them
