"""Tenths and eighths make the same puzzles as whole numbers do, written as the book writes them."""

import re
from fractions import Fraction

import pytest

from game.kinds.registry import KINDS
from game.making.generator import Request, generate
from game.making.walkthrough import walkthrough
from game.model.budget import Budget
from game.model.grid import blanks
from game.model.notation import Notation, exact
from game.model.puzzle import Level
from game.solving.search import count_solutions, solve
from game.text.sentences import plain, step_text
from tests.deals import made

EIGHTHS, TENTHS = Notation("like", 8), Notation("comma")
OFFERS = [("magic", 3, Level.MEDIUM), ("magic", 4, Level.EXPERT), ("devil", 5, Level.HARD)]


def divided(grid, below):
    return tuple(None if value is None else exact(Fraction(value, below)) for value in grid)


def twins(kind, size, level, below, notation, first=1):
    numbers = tuple(range(first, first + size**2))
    whole = Request(kind, size, level, numbers)
    fine = whole._replace(numbers=divided(numbers, below), notation=notation)
    return made(whole, 3), made(fine, 3)


@pytest.mark.parametrize("offer", OFFERS)
@pytest.mark.parametrize(("below", "notation"), [(8, EIGHTHS), (10, TENTHS)])
def test_a_scaled_list_has_the_same_puzzle_and_steps(offer, below, notation):
    whole, fine = twins(*offer, below, notation, first=-2)
    assert fine.puzzle.clues == divided(whole.puzzle.clues, below)
    assert fine.solution == divided(whole.solution, below)
    for one, other in zip(walkthrough(whole), walkthrough(fine), strict=True):
        ((cell, value),) = one.place
        assert (other.technique, other.place) == (one.technique, ((cell, Fraction(value, below)),))
        for page, twin in zip(one.why, other.why, strict=True):
            assert twin.marks.tray == divided(page.marks.tray, below)
            for name in "options", "struck", "trials":
                scaled = [(c, Fraction(v, below)) for c, v in getattr(page.marks, name)]
                assert list(getattr(twin.marks, name)) == scaled
            assert {*twin.marks.units, *twin.marks.broken} <= set(fine.puzzle.rules.units)


def sentences(deal, below):
    kind, rules, clues = deal.puzzle
    yield from (step_text(step, rules, "en") for step in walkthrough(deal))
    for cell in blanks(clues)[:3]:
        for value in divided(range(1, len(clues) + 2), below):
            for page in KINDS[kind].ladder.refute(rules, clues, cell, value):
                yield from (plain(paragraph, "en") for paragraph in page.paragraphs)


@pytest.mark.parametrize("offer", OFFERS)
def test_every_number_of_a_hint_is_in_eighths(offer):
    whole, fine = twins(*offer, 8, EIGHTHS)
    for one, other in zip(sentences(whole, 1), sentences(fine, 8), strict=True):
        assert other.replace("/8", "") == one
        counted = re.sub(r"(?i)rows? \d(, \d)*( and \d)?|4 ×|÷ 3", "", other)
        assert set(re.findall(r"(?<![\w/])\d+\b(?!/8)", counted)) <= {"0"}


def test_every_hint_of_missing_numbers_keeps_the_denominator():
    deal = generate(Request("missing", 3, Level.HARD), 1)
    total = Fraction(deal.puzzle.rules.sum, 8)
    rules = KINDS["missing"].rules(3, sum=total, notation=EIGHTHS)
    puzzle = deal.puzzle._replace(rules=rules, clues=divided(deal.puzzle.clues, 8))
    fine = deal._replace(puzzle=puzzle, solution=divided(deal.solution, 8))
    text = " ".join(step_text(step, rules, "en") for step in walkthrough(fine))
    assert set(re.findall(r"/(\d+)", text)) == {"8"}


def test_tenths_are_counted_and_a_finer_clue_is_none_of_them():
    rules = KINDS["magic"].rules(3, divided(range(1, 10), 10))
    assert count_solutions(rules, (None,) * 9, Budget()) == 8
    assert solve(rules, (Fraction(21, 100), *[None] * 8), Budget()).status == "none"
