"""Cages and their tables, against plain listing."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.cages import Cage
from game.model.constraint import mask_of, values_in
from game.model.tuples import table_of
from tests import brute_force
from tests.brute_force_cages import fillings, is_met

SHAPES = [(0,), (0, 1), (0, 5), (0, 1, 2), (0, 1, 5), (0, 1, 5, 6), (0, 1, 2, 6), (0, 1, 6, 7)]
LINES = brute_force.lines(5)


@st.composite
def cages(draw):
    cells = draw(st.sampled_from(SHAPES))
    operation = draw(st.sampled_from("+-*/" if len(cells) == 2 else "+*"))
    target = draw(st.integers(1, 4 if operation in "-/" else 24))
    return Cage(cells, operation, target, 5, operation == "+" and draw(st.booleans()))


@given(cages(), st.lists(st.integers(1, 31), min_size=4, max_size=4))
def test_it_keeps_just_the_numbers_that_some_filling_has(cage, masks):
    masks = tuple(masks[: len(cage.cells)])
    ways = fillings(cage, dict(zip(cage.cells, map(values_in, masks), strict=True)), LINES)
    expected = tuple(mask_of(way[i] for way in ways) for i in range(len(masks)))
    assert cage.narrow(masks) == expected


@given(cages(), st.sampled_from([None, 1, 2, 4]))
def test_it_lists_the_sets_that_include_its_filled_cells(cage, first):
    ways = fillings(cage, dict.fromkeys(cage.cells, range(1, 6)), LINES)
    expected = {tuple(sorted(way)) for way in ways if first in (None, *way)}
    assert cage.sets((first, *[None] * 24)) == sorted(expected)


@pytest.mark.parametrize(("operation", "target"), [("+", 40), ("+", 61), ("*", 40320), ("*", 11)])
@given(data=st.data())
def test_one_with_no_table_drops_no_filling_and_judges_a_full_one(operation, target, data):
    cage = Cage((0, 1, 2, 3, 9, 10, 11, 12, 18, 19), operation, target, 9)
    assert cage.ways is None
    choices = [data.draw(st.sets(st.integers(1, 9), min_size=1, max_size=2)) for _ in cage.cells]
    kept = cage.narrow(tuple(map(mask_of, choices)))
    for values in fillings(cage, dict(zip(cage.cells, choices, strict=True)), brute_force.lines(9)):
        assert all(value in values_in(mask) for value, mask in zip(values, kept, strict=True))
    for values in list(product(*choices))[:20]:
        assert all(cage.narrow(tuple(mask_of([v]) for v in values))) == is_met(cage, values)


def test_a_large_one_with_no_repeats_keeps_a_filled_number_from_its_gaps():
    cage = Cage((0, 1, 2, 3, 9, 10, 11, 12, 18), "+", 45, 9, is_distinct=True)
    assert cage.narrow((1, *[511] * 8)) == (1, *[510] * 8)
    assert not all(cage.narrow((1, *[511] * 7, 1)))


def test_like_cages_share_a_table_and_the_tables_kept_are_limited():
    across, down, bent = (Cage(cells, "+", 9, 6) for cells in ((0, 1, 2), (9, 15, 21), (0, 1, 6)))
    assert across.ways.table is down.ways.table is not bent.ways.table
    assert table_of.cache_info().maxsize


def test_a_full_one_is_not_blamed_for_a_repeat_in_its_row():
    assert not Cage((0, 1), "+", 4, 3).is_broken((2, 2, *[None] * 7))
    assert Cage((0, 1), "+", 4, 3).is_broken((2, *[None] * 8))
