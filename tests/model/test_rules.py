from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.magic import MAGIC
from game.model.budget import Budget, OutOfBudgetError
from game.model.grid import blanks, cell_name, with_values
from game.model.message import UserError
from game.model.numbers import parse_numbers, write_numbers
from game.model.palette import COLOURS, contrast, ink_on, ramp
from tests import brute_force
from tests.rules import colour_rules

SAGRADA = (1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15)
LO_SHU = (4, 9, 2, 3, 5, 7, 8, 1, 6)
NORMAL_3 = MAGIC.rules(3, tuple(range(1, 10)))


@given(
    st.lists(st.none() | st.integers(1, 6), min_size=36, max_size=36),
    st.sampled_from([None, (2, 3)]),
)
def test_a_clash_is_every_cell_that_repeats_a_colour_in_a_unit(grid, box):
    expected = {
        cell
        for line in brute_force.lines(6, box)
        for pair in combinations(line, 2)
        if grid[pair[0]] is not None and grid[pair[0]] == grid[pair[1]]
        for cell in pair
    }
    assert colour_rules(6, box).clashes(tuple(grid)) == expected


@given(st.permutations(range(1, 10)) | st.just(LO_SHU))
def test_a_magic_square_is_solved_when_the_checker_says_so(square):
    assert NORMAL_3.is_solved(tuple(square)) == brute_force.is_magic(square, range(1, 10))


def test_right_sums_with_the_wrong_numbers_are_not_a_solution():
    assert not NORMAL_3.is_solved((5,) * 9)


def test_a_repeated_number_clashes_only_past_its_copies():
    rules = MAGIC.rules(4, tuple(sorted(SAGRADA)))
    assert rules.is_solved(SAGRADA)
    assert rules.clashes((14, 14, *[None] * 14)) == set()
    assert rules.clashes((14, 14, 14, *[None] * 13)) == {0, 1, 2}


@given(st.permutations(range(-4, 5)), st.sets(st.integers(0, 8)))
def test_a_line_is_dead_when_no_unused_numbers_finish_it(square, gaps):
    rules = MAGIC.rules(3, tuple(range(-4, 5)))
    grid = with_values(tuple(square), [(cell, None) for cell in gaps])
    unused = [square[cell] for cell in gaps]
    for unit in rules.units:
        filled = [grid[cell] for cell in unit.cells if grid[cell] is not None]
        alive = any(sum(filled) + sum(rest) == 0 for rest in combinations(unused, 3 - len(filled)))
        assert (unit not in rules.dead_lines(grid)) == alive


@given(st.sets(st.integers(0, 15), min_size=1))
def test_candidates_keep_the_right_number(gaps):
    rules = MAGIC.rules(4, tuple(sorted(SAGRADA)))
    grid = with_values(SAGRADA, [(cell, None) for cell in gaps])
    assert all(SAGRADA[cell] in rules.candidates(grid, cell) for cell in blanks(grid))


def test_candidates_leave_out_what_would_end_a_line():
    assert NORMAL_3.candidates((4, 9, *[None] * 7), 2) == {2}
    assert NORMAL_3.candidates((9, *[None] * 8), 1) == {1, 2, 4, 5}


def test_cells_are_named_as_in_a_spreadsheet():
    assert [cell_name(cell, 32) for cell in (0, 25, 26, 33)] == ["A1", "Z1", "AA1", "B2"]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("−1..1", (-1, 0, 1)), ("4..12/4", (4, 8, 12)), ("3, 1, 1", (1, 1, 3)), ("1..2,2", (1, 2, 2))],
)
def test_sets_of_numbers_are_read(text, numbers):
    assert parse_numbers(text) == numbers


@pytest.mark.parametrize(
    "text", ["", "a", "1.5.2", "1..9/3", "1..9/0", "1..99999999", "9" * 5000, "5-"]
)
def test_other_text_is_refused(text):
    with pytest.raises(UserError):
        parse_numbers(text)


@given(st.lists(st.integers(-99, 99), min_size=1, max_size=20))
def test_written_numbers_read_back(numbers):
    assert parse_numbers(write_numbers(tuple(sorted(numbers)))) == tuple(sorted(numbers))


def test_contrast_matches_published_values():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76,) * 3, (255,) * 3) == pytest.approx(4.54, abs=0.01)


def test_digits_can_be_read_on_every_piece():
    for fill in [*COLOURS.values(), *(ramp(share / 200) for share in range(201))]:
        assert contrast(ink_on(fill), fill) >= 4.5


def test_black_digits_never_sit_on_a_dark_magenta():
    for fill in [COLOURS["magenta"], *(ramp(share / 200) for share in range(201))]:
        assert ink_on(fill) == (255, 255, 255) or contrast((0, 0, 0), fill) > 7


@pytest.mark.parametrize("limit", [{"nodes": 10}, {"seconds": 0}, {"cancelled": lambda: True}])
def test_a_budget_runs_out(limit):
    budget = Budget(**limit)
    with pytest.raises(OutOfBudgetError):
        for _ in range(10**8):
            budget.spend()
