"""The engine knows constraints only by their methods, so it copes with one that no kind has."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.latin import LATIN
from game.kinds.registry import KINDS
from game.making.depth import depth_of
from game.making.disguise import disguised
from game.making.generator import Request, generate
from game.making.walkthrough import walkthrough
from game.model.budget import Budget
from game.model.puzzle import Level
from game.solving.colour.techniques.rungs import ALLOWED
from game.solving.search import solutions
from game.text.sentences import step_text
from tests import brute_force
from tests.apart import APART, LADDER, Apart, true_of

EVERY_SQUARE_OF_FOUR = brute_force.latin_solutions([None] * 16, limit=1000)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(KINDS, APART.name, APART)


def by_brute_force(squares, constraints):
    return {s for s in squares if all(s[c.cells[1]] - s[c.cells[0]] >= c.gap for c in constraints)}


_PAIRS = st.lists(st.integers(0, 15), min_size=2, max_size=2, unique=True).map(tuple)


@given(st.lists(st.builds(Apart, _PAIRS, st.integers(1, 2)), max_size=6), st.integers(1, 4))
def test_the_search_finds_just_the_squares_that_meet_them(constraints, first):
    rules, clues = replace(LATIN.rules(4), constraints=tuple(constraints)), (first, *[None] * 15)
    expected = by_brute_force((s for s in EVERY_SQUARE_OF_FOUR if s[0] == first), constraints)
    assert sorted(solutions(rules, clues, Budget())) == sorted(expected)
    for square in EVERY_SQUARE_OF_FOUR[::37]:
        assert rules.is_solved(square) == bool(by_brute_force([square], constraints))


def test_a_broken_one_marks_its_filled_cells():
    rules = replace(LATIN.rules(3), constraints=(Apart((0, 1)), Apart((3, 4))))
    assert rules.clashes((3, None, None, 1, 2, *[None] * 4)) == {0}


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_a_puzzle_is_dug_graded_and_explained_with_them(level):
    deal = generate(Request(APART.name, 5, level), seed=1)
    _, rules, clues = deal.puzzle
    assert 0 < len(rules.constraints) < len(true_of(deal.solution))
    assert clues.count(None) > 22  # which no plain Latin square can spare
    assert list(solutions(rules, clues, Budget())) == [deal.solution]
    assert by_brute_force([deal.solution], rules.constraints)
    steps = list(walkthrough(deal))
    assert max(step.technique.level for step in steps) is level
    assert all(deal.solution[cell] == value for step in steps for cell, value in step.place)
    assert all(deal.solution[cell] != value for step in steps for cell, value in step.remove)
    for step in (step for step in steps if step.technique.name == ALLOWED.name):
        (constraint,) = step.why[-1].marks.constraints
        assert {cell for cell, _ in step.remove} <= set(constraint.cells)
        assert "There is no way to meet" in step_text(step, rules, "en")


def test_it_is_deepened_and_disguised_with_them():
    deal = generate(Request(APART.name, 5, Level.MEDIUM, depth=3), seed=1)
    assert depth_of(deal) >= 3
    for seed in range(8):
        (_, rules, clues), solution, _ = disguised(deal, Random(seed))
        assert list(solutions(rules, clues, Budget())) == [solution]


def test_a_wrong_entry_is_refuted_by_the_constraint_that_it_breaks():
    rules = replace(LATIN.rules(3), constraints=(Apart((0, 4)), Apart((8, 5), gap=2)))
    (page,) = LADDER.refute(rules, (None,) * 9, 0, 3)
    assert page.marks.constraints == rules.constraints[:1]
    # With red in B2, nothing is less for A1.
    assert LADDER.refute(rules, (None,) * 9, 4, 1)[-1].marks.constraints == rules.constraints[:1]
    assert not LADDER.refute(replace(rules, constraints=()), (None,) * 9, 4, 1)


def test_a_refutation_follows_what_a_constraint_forces():
    rules = replace(LATIN.rules(3), constraints=(Apart((0, 1)), Apart((3, 4), gap=2)))
    *_, last = LADDER.refute(rules, (None,) * 9, 0, 2)
    assert last.marks.trials[:2] == ((0, 2), (1, 3))
