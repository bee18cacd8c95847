import re
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest

from game.kinds.missing import MISSING
from game.making.appraisal import appraise
from game.making.suspects import find_suspects
from game.model.budget import Budget
from game.model.grid import with_values
from game.model.puzzle import Puzzle
from game.solving.search import solve
from game.text.sentences import plain, step_text
from tests import brute_force
from tests.deals import deal
from tests.solving.linear.steps import check_steps

OFFERS = [(size, level) for size, levels in MISSING.offers.items() for level in levels]
OF_SUMS = r"\b(sum|add|take away|halfway|third|log|expon|power|resta|tercio|potencia)| [+−] "


def products_of(square):
    lines = brute_force.lines(int(len(square) ** 0.5), diagonals=True)
    return {prod(square[cell] for cell in line) for line in lines}


@cache
def powers_of_one_prime():
    """Every magic 3 × 3 in a range that is wide enough for clues from -1 to 2."""
    found = []
    for a, b, centre in product(range(-10, 12), repeat=3):
        total = 3 * centre
        c = total - a - b
        last = [total - centre - each for each in (c, b, a)]
        found.append((a, b, c, total - a - last[0], centre, total - c - last[2], *last))
    return [each for each in found if sum(each[3:6]) == sum(each[6:]) == 3 * each[4]]


def count_of(powers, total):
    fitting = powers_of_one_prime()
    for cell, power in powers.items():
        fitting = [each for each in fitting if each[cell] == power]
    return sum(total in (None, sum(each[:3])) for each in fitting)


def test_verdicts_agree_with_trying_every_square():
    rng, seen, primes = Random(1), set(), (2, 1_000_003)
    for _ in range(60):
        cells, is_told = rng.sample(range(9), rng.randint(1, 3)), rng.random() < 0.5
        powers = [{cell: rng.randint(-1, 2) for cell in cells} for _ in primes]
        totals = [rng.choice((0, 3, 3, 2)) if is_told else None for _ in primes]

        def number(exponents):
            return prod(Fraction(p) ** e for p, e in zip(primes, exponents, strict=True))

        clues = with_values([None] * 9, [(c, number(each[c] for each in powers)) for c in cells])
        rules = MISSING.rules(3, products=True, product=number(totals) if is_told else None)
        verdict = solve(rules, clues, Budget())
        count = prod(map(count_of, powers, totals))
        assert verdict.status == ("none", "unique", "multiple")[min(count, 2)], clues
        seen.add(verdict.status)
        for square in filter(None, verdict[1:3]):
            assert products_of(square) == {rules.sum or prod(square[:3])}
            assert all(square[cell] == clues[cell] for cell in cells)
    assert len(seen) == 3


@pytest.mark.parametrize("size", [4, 5])
def test_any_part_of_a_square_can_be_finished_and_explained(size):
    rng, square = Random(size), deal("missing", size, "easy", products=True).solution
    for _ in range(12):
        kept = rng.sample(range(size**2), rng.randrange(size**2))
        clues = tuple(square[cell] if cell in kept else None for cell in range(size**2))
        rules = MISSING.rules(size, products=True, product=rng.choice([None, prod(square[:size])]))
        appraisal = appraise(Puzzle("missing", rules, clues), Budget())
        _, first, second, *_ = appraisal.verdict
        assert first != second
        for each in filter(None, (first, second)):
            assert len(products_of(each)) == 1
            assert all(each[cell] == square[cell] for cell in kept)
            assert all(map(rules.pieces.takes, each))
        if appraisal.deal:
            assert appraisal.deal.solution == square
            check_steps(appraisal.deal)


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_a_new_square_needs_its_level_and_is_explained_with_no_word_of_sums(size, level):
    values = ("whole", "fraction", "decimal", "like-fraction")[(size + level) % 4]
    made = deal("missing", size, level.key, products=True, values=values, hide_sum=level % 2 == 0)
    assert len(products_of(made.solution)) == 1
    assert len(set(made.solution)) == size**2
    steps = check_steps(made)
    assert max(step.technique.level for step in steps) == level
    for step, language in product(steps, ("en", "es")):
        look = (plain(each, language) for each in (step.technique.title, *step.look.paragraphs))
        text = " ".join([*look, step_text(step, made.puzzle.rules, language)])
        assert not re.search(OF_SUMS, text, re.IGNORECASE), text


@pytest.mark.parametrize(("size", "most"), [(3, 8), (3, 100), (3, 1000), (4, 10), (5, 1000)])
def test_a_limit_holds(size, most):
    (made,) = products_of(deal("missing", size, "easy", products=True, up_to=most).solution)
    assert most / 5 < made <= most


def test_an_easy_3_by_3_has_a_small_product():
    squares = (deal("missing", 3, "easy", seed, products=True).solution for seed in range(20))
    assert set().union(*map(products_of, squares)) == {6**3, 10**3, 12**3}


def test_a_root_that_is_no_fraction_is_named_and_so_are_its_suspects():
    rules, clues = MISSING.rules(3, products=True), (None, 2, None, 3, *[None] * 5)
    verdict = solve(rules, clues, Budget())
    assert verdict.status == "none"
    assert "only if C3 is a root" in plain(verdict.remarks[0], "en")
    assert find_suspects(rules, clues, Budget()).cells == (1, 3)
    assert find_suspects(MISSING.rules(3, product=100), clues, Budget()).cells == ()
