"""The search, digging and refuting with constraints, for which signs are the plainest."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.cages import CAGES
from game.kinds.signs import SIGNS
from game.making.depth import depth_of
from game.making.disguise import disguised
from game.making.generator import Request, generate
from game.model.budget import Budget
from game.model.puzzle import Level
from game.model.regions import inner_sides
from game.model.signs import Sign, true_of
from game.solving.colour.sparing import Sparing
from game.solving.search import solutions
from game.text.sentences import plain
from tests import brute_force
from tests.solving.colour.puzzles import dealt

EVERY_SQUARE_OF_FOUR = brute_force.latin_solutions([None] * 16, limit=1000)
EMPTY = (None,) * 9


def rules_of(size, *pairs):
    return SIGNS.rules(size, signs=tuple(map(Sign, pairs)))


@given(
    st.dictionaries(st.sampled_from(inner_sides(4)), st.sampled_from((1, -1)), max_size=8),
    st.integers(1, 4),
)
def test_the_search_finds_just_the_squares_that_meet_them(ways, first):
    pairs = [side[::way] for side, way in ways.items()]
    rules, clues = rules_of(4, *pairs), (first, *[None] * 15)
    meeting = {s for s in EVERY_SQUARE_OF_FOUR if all(s[a] < s[b] for a, b in pairs)}
    expected = sorted(square for square in meeting if square[0] == first)
    assert sorted(solutions(rules, clues, Budget())) == expected
    assert sorted(brute_force.solutions("signs", rules, clues, 1000)) == expected
    for square in EVERY_SQUARE_OF_FOUR[::37]:
        assert rules.is_solved(square) == (square in meeting)


def test_bare_boards_with_different_gaps_are_different_rules():
    """Or the editor would draw one with the geometry that it kept for the other."""
    assert rules_of(5) != CAGES.rules(5).without_constraints


def test_a_broken_one_marks_its_filled_cells():
    assert rules_of(3, (0, 1), (3, 4)).clashes((3, None, None, 1, 2, *[None] * 4)) == {0}


@pytest.mark.parametrize("seed", range(3))
def test_halving_spares_the_same_clues_as_trying_them_one_by_one(seed):
    *_, square = dealt(Request("latin", 5, Level.EASY), seed)
    grid, rng = (None, *square[1:]), Random(seed)
    cells, signs = rng.sample(range(1, 25), 24), rng.sample(true_of(square), 16)
    left = [*cells, *signs]
    for clue in [*left]:
        others = [each for each in left if each != clue]
        rules = SIGNS.rules(5, signs=tuple(sign for sign in signs if sign in others))
        clues = tuple(value if cell in others else None for cell, value in enumerate(grid))
        if (SIGNS.ladder.grade(rules, clues, Budget()) or Level.EXPERT) <= Level.HARD:
            left = others
    sparing = Sparing(SIGNS.rules(5), grid, SIGNS.ladder.rungs, Level.HARD, Budget())
    assert sparing.needed(cells, signs) == left


def test_it_is_deepened_and_disguised_with_them():
    deal = generate(Request("signs", 5, Level.MEDIUM, depth=3), seed=1)
    assert depth_of(deal) >= 3
    for seed in range(8):
        (_, rules, clues), solution, _ = disguised(deal, Random(seed))
        assert list(solutions(rules, clues, Budget())) == [solution]


def test_a_wrong_entry_is_refuted_by_the_constraint_that_it_breaks():
    rules = rules_of(3, (0, 1), (8, 5))
    (page,) = SIGNS.ladder.refute(rules, EMPTY, 0, 3)
    assert page.marks.constraints == rules.constraints[:1]
    assert "B1 must be greater than the 3 in A1" in plain(page.paragraphs[1], "en")
    (page,) = SIGNS.ladder.refute(rules, EMPTY, 1, 1)
    assert "A1 must be less than the 1 in B1" in plain(page.paragraphs[1], "en")
    assert not SIGNS.ladder.refute(rules_of(3), EMPTY, 1, 1)


def test_a_refutation_follows_what_a_constraint_forces():
    *_, last = SIGNS.ladder.refute(rules_of(3, (0, 1), (2, 5), (8, 5), (4, 7)), EMPTY, 0, 2)
    assert last.marks.trials + last.marks.supposed[:1] == ((0, 2), (1, 3))
