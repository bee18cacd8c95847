import pytest

from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.photo import choosing
from game.photo.choosing import choose
from game.photo.guesses import Guess, Guesses

LATIN = KINDS["latin"].rules(3)


def chosen(texts, unsure, rules=LATIN):
    cells = [[Guess(None if text == "." else text, 1)] for text in texts.split()]
    for cell, options in unsure.items():
        cells[cell] = [Guess(*option) for option in options.items()]
    return choose(Guesses(cells, ("1", "2", "3") if rules else ()), rules, Budget())


def test_a_cell_that_the_rules_change_is_doubtful_however_sure_it_looked():
    texts, doubtful = chosen("1 1 . 2 . . . . .", {1: {"1": 0.995, "2": 0.005}})
    assert (texts[:2], doubtful) == (["1", "2"], {1})


def test_a_doubt_stays_although_the_rules_bear_the_reading_out():
    texts, doubtful = chosen("1 2 . 2 . . . . .", {1: {"2": 0.8, "1": 0.2}})
    assert (texts[1], doubtful) == ("2", {1})


def test_a_faint_clue_is_restored_if_it_leaves_one_solution():
    texts, doubtful = chosen("1 2 . . . . . . .", {3: {None: 0.9, "2": 0.1}})
    assert (texts[3], doubtful) == ("2", {3})


def test_an_unfinished_count_changes_nothing(monkeypatch):
    monkeypatch.setattr(choosing, "_NODES", 0)
    assert chosen("1 2 . . . . . . .", {3: {None: 0.9, "2": 0.1}}).texts[3] is None


@pytest.mark.parametrize(("row", "doubtful"), [("1 1 .", {0, 1}), ("1 17 .", {1})])
def test_what_breaks_the_rules_is_kept_and_doubted(row, doubtful):
    assert chosen(f"{row} . . . . . .", {}) == ([*row.split()[:2], *[None] * 7], doubtful)


def test_a_number_that_may_have_lost_its_point_is_doubtful():
    assert chosen("17 4 25 .", {}, None).doubtful == set()
    assert chosen("17 4 2.5 -30", {}, None).doubtful == {0, 3}
    assert chosen("17 4 25 .", {0: {"17": 0.995, "1.7": 0.005}}, None).doubtful == {0}


def test_a_point_that_may_mark_thousands_is_doubtful():
    assert chosen("1.200 0.125 2.5 .", {}, None).doubtful == {0}
