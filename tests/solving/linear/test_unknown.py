import re
from fractions import Fraction
from random import Random

import pytest

from game.kinds.missing import MISSING
from game.making.appraisal import appraise
from game.model.algebra import formulas, parse_expression
from game.model.budget import Budget
from game.model.grid import with_values
from game.model.puzzle import Puzzle
from game.text.sentences import plain, step_text
from tests import brute_force
from tests.deals import deal
from tests.formats.samples import read
from tests.solving.linear.steps import check_steps, worked_out

FORMS = {"x": 1, "2x": 2, "-x": -1, "x/2": Fraction(1, 2), "3(x": 3}


def formula_for(value, x, rng):
    """Its text, and its value at any x."""
    form, times = rng.choice(list(FORMS.items()))
    if form == "3(x":
        text = f"3(x+1){int(value - 3 * x - 3):+}"
    else:
        text = f"{form}{int(value - times * x):+}"
    return text.removesuffix("+0"), lambda other: value + times * (other - x)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_verdicts_agree_with_trying_the_letter_and_every_equation_is_true(size):
    rng, seen, square = Random(size), set(), deal("missing", size, "easy").solution
    for _ in range(400 // size**2):
        x, total = 2 * rng.randint(-3, 6), rng.choice([None, sum(square[:size])])
        cells = rng.sample(range(size**2), size * (size - 2) + rng.randint(0, 2))
        count = rng.randint(1, 3)
        held = {cell: formula_for(square[cell], x, rng) for cell in cells[:count]}
        clues = with_values([None] * size**2, [(cell, square[cell]) for cell in cells[count:]])
        algebra = formulas({cell: parse_expression(text) for cell, (text, _) in held.items()})
        rules = MISSING.rules(size, sum=total, algebra=algebra)
        appraisal = appraise(Puzzle("missing", rules, clues), Budget())
        grids = (
            with_values(clues, [(c, at(v)) for c, (_, at) in held.items()]) for v in (x, x + 1)
        )
        found = sum(len(brute_force.missing_solutions(grid, total)) for grid in grids)
        assert appraisal.verdict.status == ("unique" if found == 1 else "multiple")
        seen.add(appraisal.verdict.status)
        assert all(map(rules.is_solved, filter(None, appraisal.verdict[1:3])))
        if appraisal.deal:
            assert appraisal.deal.solution == square
            first, *_ = check_steps(appraisal.deal)
            assert first.technique.name == "unknown"
            text = step_text(first, rules, "en")
            equations = re.findall(r"(?:So|:) ([-−+×÷/()x\d. ]+ = [-−+×÷/()x\d.= ]+)\. ", text)
            assert equations, text
            for equation in equations:
                sides = re.sub(r"(?<=[\d)])(?=[x(])", " × ", equation).replace("x/", "x ÷ ")
                sides = sides.replace("x", f"({x})").split(" = ")
                assert len(set(map(worked_out, sides))) == 1, text
    assert len(seen) == 2


@pytest.mark.parametrize(
    ("text", "english", "spanish"),
    [
        (
            "2x 1 6\n. 5 .\nx . .",
            "So 2x + 1 + 6 = 6 + 5 + x. Tidy each side: 2x + 7 = x + 11.",
            "Deja la x en un lado y los números en el otro: x = 11 − 7.",
        ),
        (
            "sum: 15\n8 . .\n. 2n+1 7\n. . .",
            "three times its centre. So 3 × (2n + 1) = 15.",
            "Sale n = 2. En B2 pone 2n + 1, que es 2 × 2 + 1.",
        ),
    ],
)
def test_the_unknown_is_found_first(text, english, spanish):
    (puzzle,) = read(text)
    first, *_ = check_steps(appraise(puzzle, Budget()).deal)
    assert english in step_text(first, puzzle.rules, "en")
    assert spanish in step_text(first, puzzle.rules, "es")


def test_entries_that_give_two_values_to_the_letter_clash():
    ((_, rules, clues),) = read("2x 1 6\n. 5 .\nx . .")
    right = with_values(clues, [(6, 4)])
    assert all(each.is_broken(with_values(right, [(0, 10)])) for each in rules.formulas)
    assert not rules.clashes(with_values(right, [(0, 8)]))
    (page,) = MISSING.ladder.refute(rules, right, 0, 10)
    assert plain(page.paragraphs[1], "en") == "Then x = 5, but A3 shows that x = 4."
