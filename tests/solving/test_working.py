from fractions import Fraction

import pytest

from game.kinds.missing import MISSING
from game.making.appraisal import appraise
from game.making.walkthrough import next_steps
from game.model.budget import Budget
from game.model.notation import flat, parse_notation
from game.model.step import Marks
from game.solving.working import Working
from game.text.sentences import plain
from game.ui.board.view import BoardView
from tests.formats.samples import read


@pytest.mark.parametrize(
    ("notation", "values", "worked"),
    [
        ("fraction", "1/2 1/3", "1/2 + 1/3 = 3/6 + 2/6 = 5/6"),
        ("fraction", "1/2 1/6", "1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3"),
        ("fraction", "2 -1/3", "2 + (-1/3) = 6/3 + (-1/3) = 5/3"),
        ("mixed", "7/4 23/8", "1 3/4 + 2 7/8 = 1 6/8 + 2 7/8 = 4 5/8"),
        ("like/8", "1/4 1/2", "2/8 + 4/8 = 6/8"),
        ("comma", "1/2 1/4", "0,5 + 0,25 = 0,75"),
    ],
)
def test_unlike_fractions_are_made_alike(notation, values, worked):
    write = Working(MISSING.rules(3, notation=parse_notation(notation)))
    assert flat(write.worked(list(map(Fraction, values.split())))) == worked


def test_mixed_numbers_are_not_left_with_too_little_to_take_from():
    write = Working(MISSING.rules(3, notation=parse_notation("mixed")))
    assert flat(write.worked([Fraction(5, 4)], [Fraction(11, 12)])) == (
        "1 1/4 − 11/12 = 15/12 − 11/12 = 4/12 = 1/3"
    )
    assert "1 9/12 − 5/12" in flat(write.worked([Fraction(7, 4)], [Fraction(5, 12)]))


def pages_of(text, kind="missing"):
    (puzzle,) = read(text, kind)
    steps = next_steps(appraise(puzzle, Budget()).deal, puzzle.clues, 0)
    return [" ".join(plain(p, "en") for p in page.paragraphs) for s in steps for page in s.why]


def test_why_leaves_the_adding_and_the_last_subtraction_to_the_player():
    assert pages_of("16 2 12\n6 . .\n. . .") == [
        "Row 1 is full. Add it up: 16 + 2 + 12.",
        "So every line must make 30.",
        "Column A must add up to 30. So far it has 16 + 6 = 22. "
        "The gap takes what is missing: 30 − 22.",
    ]


def test_the_last_subtraction_shows_its_common_denominator():
    assert pages_of("sum: 5/2\n4/3 1/6 .\n. . .\n. . .")[0].endswith("5/2 − 3/2.")
    assert pages_of("sum: 5/2\n2/3 1/2 .\n. . .\n. . .")[1] == (
        "The gap takes what is missing: 5/2 − 7/6. "
        "With the common denominator 6, that is 15/6 − 7/6."
    )


def test_a_square_with_a_list_makes_its_fractions_alike_too():
    listed = "1/12; 1/6; 1/4; 1/3; 5/12; 1/2; 7/12; 2/3; 3/4"
    assert pages_of(f"numbers: {listed}\n1/6 7/12 .\n. . .\n. . .", "magic") == [
        "Row 1 must add up to 5/4. So far it has 1/6 + 7/12 = 2/12 + 7/12 = 9/12 = 3/4. "
        "The gap takes what is missing: 5/4 − 3/4."
    ]


def test_a_badge_does_not_give_away_a_hint():
    ((_, rules, clues),) = read("sum: 30\n16 2 .\n. . .\n. . .")
    view, row = BoardView(rules, clues, clues), rules.adding[0]
    assert not view.withholds(row)
    assert view._replace(marks=Marks(units=(row,))).withholds(row)
