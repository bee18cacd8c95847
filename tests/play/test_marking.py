import re
from random import Random

import pytest

from game.kinds.registry import KINDS
from game.making.diagnosis import diagnose
from game.model.algebra import formulas, parse_expression
from game.model.grid import blanks, with_values
from game.model.puzzle import Puzzle
from game.play.marking import mark
from game.text.sentences import plain
from tests import brute_force
from tests.deals import deal

_ = None


def homework(kind, clues, **fields):
    return diagnose(Puzzle(kind, KINDS[kind].rules(3, **fields), clues)).playable


def said(task, grid):
    faults = mark(task, grid).items()
    return {cell: " ".join(plain(why, "en") for why in fault.why) for cell, fault in faults}


@pytest.mark.parametrize("kind", KINDS)
def test_exactly_the_answers_that_differ_are_wrong_and_none_is_given_away(kind):
    task, rng = deal(kind, 4, "easy"), Random(kind)
    rules, clues = task.puzzle.rules, task.puzzle.clues
    (key,) = brute_force.solutions(kind, rules, clues)
    assert mark(task, key) == {}
    for _trial in range(15):
        slips = rng.sample(blanks(clues), rng.randint(1, 3))
        others = (set(rules.values_at(cell) or range(200, 210)) - {key[cell]} for cell in slips)
        wrong = [(cell, rng.choice(sorted(each))) for cell, each in zip(slips, others, strict=True)]
        skipped = [(cell, None) for cell in rng.sample(blanks(clues), 2) if cell not in slips]
        grid = with_values(key, wrong + skipped)
        faults = mark(task, grid)
        assert list(faults) == sorted({cell % rules.size**2 for cell in slips})
        for cell, value in wrong if rules.pieces.layers == 1 else ():
            named = faults[cell].why[0].arguments.get("value")
            assert named in (None, rules.pieces.name(value))


def test_each_sort_of_slip_has_its_reason():
    task = homework("magic", (2, 7, _, _, 5, _, _, _, _))
    assert said(task, (2, 7, 6, 9, 5, 1, 4, 3, 9)) == {8: "Row 3 makes 16, not 15."}
    assert said(task, (2, 7, 12, *[_] * 6)) == {2: "12 is not one of this square’s numbers."}
    assert said(task, (2, 7, _, 7, 5, *[_] * 4)) == {3: "7 is already used in B1."}
    assert re.match("With it, column A", said(task, (2, 7, _, 1, 5, *[_] * 4))[3])


def test_a_slip_that_was_built_on_is_told_as_one():
    task = homework("missing", (20, 70, _, _, 50, _, _, _, _), sum=150)
    faults = said(task, (20, 70, 50, 90, 50, 10, 40, 30, 90))
    assert faults[2] == (
        "Row 1 makes 140, not 150. Column C comes out right only because C3 is wrong too."
    )
    assert list(faults) == [2, 8]


def test_a_wrong_unknown_that_was_kept_to_is_told_as_one_slip():
    algebra = formulas(dict(zip((0, 4, 6), map(parse_expression, ("2x", "x+1", "x")), strict=True)))
    task = homework("missing", (_, 1, 6, *[_] * 6), algebra=algebra)
    assert "agrees with B2 and A3 on x = 3" in said(task, (6, 1, 6, 3, 4, 7, 3, 9, 2))[0]
    assert "agrees" not in said(task, (6, 1, 6, 3, 5, 7, 2, 9, 2))[0]


@pytest.mark.parametrize("slip", range(9))
def test_where_any_solution_will_do_the_slip_alone_is_blamed(slip):
    task = homework("magic", (_,) * 9)
    for square in brute_force.magic_solutions((_,) * 9, range(1, 10), limit=8):
        assert mark(task, square) == {}
        assert list(mark(task, with_values(square, [(slip, square[slip] % 9 + 1)]))) == [slip]
