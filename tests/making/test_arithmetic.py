"""Arithmetic to order: sums up to a limit, one denominator, gentle fractions and few blanks."""

import re
from fractions import Fraction

import pytest

from game.formats.grid_text.reading import read_puzzles
from game.formats.grid_text.writing import write_puzzle
from game.formats.share_code import decode, encode
from game.kinds.kind import VALUES, Variety
from game.kinds.registry import KINDS
from game.making.generator import Request, another_like, generate, generate_distinct
from game.making.sets import SetRequest, Withheld, generate_set
from game.making.walkthrough import techniques_of
from game.model.budget import Budget
from game.model.message import UserError
from game.model.puzzle import Level
from tests import brute_force
from tests.deals import deal


def missing(size=3, level=Level.EASY, **variety):
    return Request("missing", size, level, variety=Variety(**variety))


def written(made):
    return [made.puzzle.rules.pieces.write(value) for value in made.solution]


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_line_makes_about_the_limit_and_no_more(size, values):
    least = 2 * size if values in ("whole", "negative") else 1
    for most in least, 10, 20, 100, 1000:
        made = generate(missing(size, values=values, up_to=most), most)
        rows = [made.solution[start : start + size] for start in range(0, size**2, size)]
        lines = [*rows, *zip(*rows, strict=True), [row[at] for at, row in enumerate(rows)]]
        (total,) = set(map(sum, lines))
        assert most / 2 < total <= most
        assert (min(made.solution) < 0) == (values == "negative")


@pytest.mark.parametrize("seed", range(5))
def test_a_sheet_under_a_limit_is_not_one_square_turned_round(seed):
    deals = generate_distinct(missing(up_to=20), 4, seed)
    assert len({frozenset(each.solution) for each in deals}) == 4


def test_a_whole_class_gets_different_sums_up_to_ten():
    deals = list(generate_distinct(missing(up_to=10), 30, seed=1))
    assert len({each.puzzle for each in deals}) == 30
    assert all(brute_force.solutions(*each.puzzle) == [each.solution] for each in deals)


@pytest.mark.parametrize(
    ("request_", "key"),
    [
        (missing(4, up_to=7), "new.refusal.sum"),
        (missing(up_to=10**7), "new.refusal.sum"),
        (missing(up_to=20)._replace(kind="magic"), "new.refusal.no_sum"),
        (missing(blanks=2)._replace(depth=2), "new.refusal.blanks"),
    ],
)
def test_what_cannot_be_made_is_refused_before_any_search(request_, key):
    with pytest.raises(UserError) as refusal:
        request_.rules()
    assert refusal.value.message.key == key


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_like_fractions_keep_their_denominator_in_codes_text_and_the_next_puzzle(level):
    for made in generate_distinct(missing(level=level, values="like-fraction"), 5, seed=1):
        assert len({word.split("/")[1] for word in written(made)}) == 1
        assert level > Level.EASY or max(made.solution) < 1
        (reading,) = read_puzzles(write_puzzle(made.puzzle))
        assert reading.puzzle == decode(encode(made.puzzle)) == made.puzzle
        assert another_like(made).variety.values == "like-fraction"


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_ordinary_fractions_are_never_improper_and_are_gentle_at_easy(level):
    for made in generate_distinct(missing(level=level, values="fraction"), 8, seed=1):
        assert all(Fraction(part) < 1 for part in re.findall(r"\d+/\d+", " ".join(written(made))))
        assert level > Level.EASY or all(8 % v.denominator == 0 and v <= 6 for v in made.solution)


@pytest.mark.parametrize("name", KINDS)
def test_few_blanks_are_the_same_puzzle_with_clues_given_back(name):
    whole, few = deal(name, 4, "medium"), deal(name, 4, "medium", blanks=3)
    rules, clues = few.puzzle.rules, few.puzzle.clues
    assert len({cell % rules.size**2 for cell, clue in enumerate(clues) if clue is None}) == 3
    assert (rules, few.solution) == (whole.puzzle.rules, whole.solution)
    assert all(old in (None, new) for old, new in zip(whole.puzzle.clues, clues, strict=True))
    assert few.level == max(technique.level for technique in techniques_of(few))


def test_a_square_that_is_dug_again_without_its_list_has_few_blanks_too():
    request = Request("magic", 4, Level.MEDIUM, variety=Variety(blanks=2))
    wanted = SetRequest(request, (Level.MEDIUM,), 3, seed=1)
    deals = generate_set(wanted, Withheld(numbers=True), Budget())
    assert [(d.puzzle.kind, d.puzzle.clues.count(None)) for d in deals] == [("missing", 2)] * 3
