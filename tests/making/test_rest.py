"""Suspects where the list is of the numbers still to place."""

from fractions import Fraction

import pytest

from game.kinds.registry import KINDS
from game.model.message import UserError
from game.play.draft import Draft
from tests.formats.samples import read, refusal_of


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
