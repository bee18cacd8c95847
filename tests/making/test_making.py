from random import Random

import pytest

from game.kinds.registry import KINDS
from game.making.appraisal import add_clues, appraise
from game.making.generator import (
    Request,
    another_like,
    dig_square,
    generate,
    generate_distinct,
)
from game.making.walkthrough import SEARCH, walkthrough
from game.model.budget import Budget
from game.model.cages import Cage
from game.model.grid import from_rows, order_of, with_values
from game.model.message import UserError
from game.model.puzzle import Deal, Level, Puzzle
from game.text.sentences import plain
from tests import brute_force

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def refusal(action):
    with pytest.raises(UserError) as caught:
        action()
    return plain(caught.value.message, "en")


@each_kind
def test_the_emblem_is_a_right_square(kind):
    rules = kind.rules(order_of(kind.emblem))
    assert brute_force.solutions(kind.name, rules, kind.emblem) == [kind.emblem]


@each_kind
def test_a_seed_rests_only_on_the_one_method_that_python_keeps_fixed(kind, monkeypatch):
    monkeypatch.setattr(Random, "_randbelow", None)  # which shuffle, choice and randrange call
    monkeypatch.setattr(Random, "getrandbits", None)
    for size in list(kind.offers)[:3]:
        deal = generate(Request(kind.name, size, kind.offers[size][-1], depth=1), seed=1)
        assert brute_force.solutions(*deal.puzzle) == [deal.solution]


@pytest.mark.parametrize(("size", "nearest"), [(8, 9), (10, 12), (15, 16)])
def test_a_sudoku_of_a_size_that_is_not_on_offer_is_followed_by_the_nearest(size, nearest):
    rules = KINDS["sudoku"].rules(size)
    brought = Deal(Puzzle("sudoku", rules, ()), (), Level.HARD)
    assert another_like(brought) == Request("sudoku", nearest, Level.HARD)


def test_a_pair_that_does_not_exist_is_refused_with_those_that_do():
    assert "easy and medium" in refusal(lambda: generate(Request("magic", 3, Level.HARD)))
    assert "4, 6, 9, 12 and 16" in refusal(lambda: generate(Request("sudoku", 5, Level.EASY)))


def test_new_puzzles_need_evenly_spaced_numbers():
    primes = (5, 17, 29, 47, 59, 71, 89, 101, 113)
    assert "evenly spaced" in refusal(lambda: generate(Request("magic", 3, Level.EASY, primes)))


@each_kind
def test_a_class_set_has_thirty_different_puzzles(kind):
    deals = list(generate_distinct(Request(kind.name, min(kind.offers), Level.EASY), 30, seed=1))
    assert len({deal.puzzle for deal in deals}) == 30


def test_more_puzzles_than_exist_are_refused():
    request = Request("magic", 3, Level.MEDIUM)
    assert "could be found" in refusal(lambda: list(generate_distinct(request, 10_000, seed=1)))


def test_a_square_with_repeated_numbers_can_be_dug():
    square = from_rows([[1, 14, 14, 4], [11, 7, 6, 9], [8, 10, 10, 5], [13, 2, 3, 15]])
    deal = dig_square("magic", KINDS["magic"].rules(4, square), square, seed=1)
    assert deal.puzzle.clues.count(None) > 5
    assert brute_force.magic_solutions(deal.puzzle.clues, square) == [square]


ROWS_AS_CAGES = tuple(Cage(tuple(range(first, first + 4)), "+", 10, 4) for first in (0, 4, 8, 12))


@pytest.mark.parametrize(
    ("kind", "cages"),
    [
        *((kind, None) for kind in KINDS.values() if not kind.solver.digger),
        (KINDS["cages"], ROWS_AS_CAGES),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_adding_clues_leaves_one_solution(kind, cages):
    """The usual clues of a kind that has constraints may leave only one already."""
    rules = kind.rules(4, cages=cages)
    open_question = appraise(
        Puzzle(kind.name, rules, (1, *[None] * (rules.cell_count - 1))), Budget()
    )
    assert open_question.deal is None
    assert open_question.differences
    deal = add_clues(open_question, Budget()).deal
    assert deal.puzzle.clues[0] == 1
    assert brute_force.solutions(kind.name, rules, deal.puzzle.clues) == [deal.solution]


def test_beyond_the_ladder_the_walkthrough_admits_to_search(beyond_the_ladder):
    steps = list(walkthrough(beyond_the_ladder))
    placed = [placement for step in steps for placement in step.place]
    assert with_values(beyond_the_ladder.puzzle.clues, placed) == beyond_the_ladder.solution
    assert SEARCH in {step.technique for step in steps}


def test_a_technique_that_a_size_never_needs_is_refused(monkeypatch):
    monkeypatch.setattr("game.making.generator._MOST_WITHOUT_A_TECHNIQUE", 3)
    request = Request("magic", 4, Level.MEDIUM, needs="centre")
    assert "that needs centre" in refusal(lambda: generate(request))
