"""What only a killer sudoku has, on a 6 × 6 board whose boxes are two rows high."""

from dataclasses import replace

import pytest

from game.kinds.killer import KILLER
from game.model.cages import Cage
from game.model.grid import with_values
from game.text.sentences import step_text
from tests.solving.colour.test_cage_techniques import at, outcome, position

BENT = "10+ A2 A3 B3"
CASES = [
    (
        "cage_sets",
        BENT,
        "A2=4",
        "A3-236 B3-2346",
        "Since 4 cannot go there, only 1 + 5",
        "A2=4 A3:15 B3:15",
    ),
    ("left_over", "7+ A1 B1; 10+ A2 B2 C2", "", "C1=4", "21 − 17 = 4 for C1", "C1=4"),
    (
        "left_over",
        "7+ A1 B1; 8+ A2 B2 C2; 9+ C1 D1",
        "",
        "C1=6 D1=3",
        "24 − 21 = 3 too much",
        "A1=2 B1=5 C1=6 D1=3",
    ),
    (
        "many_totals",
        "12+ A1 B1 C1; 11+ A2 A3 B3; 10+ B2 C2 C3; 3+ A4 B4",
        "",
        "C4=6",
        "make 42 together",
        "A4=1 B4=2 C4=6",
    ),
]


@pytest.mark.parametrize(("name", "cages", "cells", "follows", "words", "near_miss"), CASES)
def test_it_fires_and_says_why_and_its_near_miss_does_not(
    name, cages, cells, follows, words, near_miss
):
    found, text = outcome(name, cages, cells, KILLER)
    assert found == follows
    assert words in text
    assert outcome(name, cages, near_miss, KILLER) == ("", "")


def test_only_the_numbers_of_the_listed_sets_are_marked():
    rules, grid, _ = position("7+ A2 B2 A3", "B2=2 A6=3", KILLER)  # no line keeps 2 from A3
    ((step,),) = KILLER.ladder.uses(rules, grid, "cage_claims")
    marked = {option for page in step.why for option in page.marks.options}
    assert marked == {(at(cell), number) for cell in ("A2", "A3") for number in (1, 4)}


def test_a_cage_with_too_many_sets_to_list_still_repeats_nothing():
    rules = replace(KILLER.rules(9), constraints=(Cage((20, 21, 30, 31), "+", 22, 9, True),))
    grid = with_values((None,) * 81, [(20, 7)])
    ((step,),) = KILLER.ladder.uses(rules, grid, "cage_sets")
    assert step.remove == ((30, 7), (31, 7))
    assert "already has 7, and no number repeats" in step_text(step, rules, "en")
