"""Suspects where the list is of the numbers still to place."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from game.kinds.registry import KINDS
from game.making.rest import SlipError, listed_rules
from game.making.suspects import find_suspects
from game.model.budget import Budget
from game.model.message import UserError
from game.play.draft import Draft
from tests.formats.samples import read, refusal_of

LO_SHU = (8, 1, 6, 3, 5, 7, 4, 9, 2)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def is_mended_by(cell, clues, rest):
    """Whether the other lines can agree, and leave one value for the cell."""
    for order in permutations(rest):
        placed = iter(order)
        square = [next(placed) if clue is None else clue for clue in clues]
        square[cell] = 0
        sums = [{sum(square[c] for c in ln) for ln in LINES if (cell in ln) == on} for on in (0, 1)]
        if list(map(len, sums)) == [1, 1]:
            return True
    return False


@pytest.mark.parametrize("seed", range(30))
def test_the_suspects_are_those_that_trying_everything_finds(seed):
    rng = Random(seed)
    slip, *others = rng.sample(range(9), 4)
    clues = [value if cell in others else None for cell, value in enumerate(LO_SHU)]
    clues[slip] = LO_SHU[slip] + rng.choice([-3, 1, 2, 3, 6])
    rest = tuple(sorted(v for v, clue in zip(LO_SHU, clues, strict=True) if clue is None))
    try:
        rules = listed_rules(KINDS["magic"], rest, tuple(clues), None, None)
        found = find_suspects(rules, tuple(clues), Budget()).cells
    except SlipError as error:
        found = error.cells
    assert list(found) == [c for c in sorted([slip, *others]) if is_mended_by(c, clues, rest)]


def test_the_clue_is_blamed_and_not_the_list():
    text = "numbers: 1, 2, 3, 4, 7, 9\n8 . {}\n. 5 .\n. . ."
    assert "Check C1:" in refusal_of(read, text.format(7))
    assert "Check C1:" in refusal_of(read, "sum: 15\n" + text.format(9))
    draft = Draft(KINDS["magic"], 3, (8, None, 7, None, 5, None, None, None, None))
    draft.choose_list(["1", "2", "3", "4", "7", "9"])
    assert draft.conflict.cells == (2,)
    with pytest.raises(UserError):
        read("sum: 18\n" + text.format(6))


def test_a_half_typed_sum_leaves_the_clues_as_they_were_written():
    draft = Draft(KINDS["magic"], 3)
    for cell, typed in (0, "8/8"), (1, "1/8"), (4, "5/8"):
        draft.enter(cell, Fraction(typed), typed=typed)
    for total, typed in (1, "1"), (15, "15"), (None, "15/"), (Fraction(15, 8), "15/8"):
        draft.choose_sum(total, typed)
        assert draft.rules.pieces.write(1) == "8/8"
    assert str(draft.notation) == "like/8"
