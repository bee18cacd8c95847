"""Your turn takes the right cell and no other, and says which rule any other breaks."""

import pytest

from game.text.sentences import plain
from game.workshop.constructions.registry import CUBE_METHODS, METHODS
from game.workshop.films.registry import FILMS
from game.workshop.films.search import Search
from game.workshop.turn import Place, Turn
from tests.workshop.checker import CASES
from tests.workshop.pupil import PICKS, cells
from tests.workshop.test_films import check_sums, rows

KNOWN = [case for case in CASES if case.get("method") in METHODS]


def place(row, column, panel=0):
    return Place(panel, (row, column))


def asking(turn):
    while not turn.question and turn.index < turn.last:
        turn.toggle()
    return turn


def after(name, order, picks):
    """A turn, so many right picks in."""
    turn = Turn(Search(order).film() if name == "search" else FILMS[name](order))
    for _ in range(picks):
        asking(turn).reveal()
    return asking(turn)


@pytest.mark.parametrize("case", KNOWN, ids=lambda case: case["name"])
def test_the_picks_that_make_a_known_square_are_taken(case):
    turn, picks = after(case["method"], case["order"], 0), PICKS[case["method"]](case["rows"])
    assert {asking(turn).choose(place(*pick)) for pick in picks} == {"right"}
    assert not asking(turn).question and rows(turn.board.panels[0]) == case["rows"]


@pytest.mark.parametrize("name", [*METHODS, *CUBE_METHODS, "search"])
def test_a_cell_that_the_step_leaves_alone_is_refused_in_words_and_changes_nothing(name):
    order = 3 if name == "search" else (METHODS | CUBE_METHODS)[name].orders.up_to(6)[-1]
    turn, said = after(name, 3 if name == "cube-odd" else order, 0), {}
    while asking(turn).question:
        board, goal = turn.board, turn.frame
        for index, (panel, end) in enumerate(zip(board.panels, goal.panels, strict=True)):
            for site in cells(panel.size)[turn.tally["shown"] % 3 :: 3]:
                stays = panel.values.get(site) == end.values.get(site)
                if stays and site not in panel.lit | end.marked:
                    assert turn.choose(Place(index, site)) == "wrong"
                    said[turn.objections[-1].key] = turn.objections[-1]
        assert turn.board == board != goal
        turn.reveal()
    assert said
    for rule in said.values():
        check_sums(rule)


@pytest.mark.parametrize(
    ("name", "order", "picks", "tried", "rule"),
    [
        ("siamese", 5, 0, (2, 2), "in the middle of the top row"),
        ("siamese", 5, 1, (-1, 3), "outside the square. The rule: from 1, go one up and one to"),
        ("siamese", 5, 2, (0, 3), "You go one down only when the way is blocked"),
        ("siamese", 5, 5, (0, 2), "already holds 1. The way is blocked by 1"),
        ("two-up", 5, 5, (3, 1), "from 5, go two up"),
        ("terraces", 3, 3, (2, 2), "one down and one to the left of 1"),
        ("terraces", 3, 9, (0, 1), "exactly 3 cells"),
        ("exchange", 4, 0, (0, 1), "on neither diagonal"),
        ("exchange", 4, 8, (0, 3), "They add up to 17"),
        ("strachey", 6, 3, (0, 2), "blocked by 1"),
        ("strachey", 6, 9, (0, 4), "10 takes the place in the bottom right quarter that 1 has"),
        ("strachey", 6, 36, (1, 0), "This is a middle row"),
        ("strachey", 6, 42, (5, 0), "exactly 3 rows down"),
        ("de-la-hire", 4, 0, (0, 3), "The diagonals already make the sum"),
        ("bordered", 3, 0, (1, 0), "1 belongs in the right column"),
        ("bordered", 3, 1, (0, 0), "corner between the bottom row and the left column"),
        ("bordered", 3, 4, (2, 2), "9 is the partner of 1, since they make 10"),
        ("pandiagonal-odd", 5, 5, (2, 1), "one to the right and two up"),
        ("most-perfect", 4, 4, (2, 0), "0 goes just above the 3"),
        ("most-perfect", 4, 32, (0, 0), "4 × 3 + 2 + 1 = 15. For 1, look for high digit 0 and low"),
        ("search", 3, 1, (0, 1), "Row 1 already has red"),
        ("search", 3, 1, (1, 0), "Column A already has red"),
        ("search", 3, 1, (2, 1), "row 2 is next"),
        ("search", 3, 1, (1, 2), "from the left"),
        ("search", 3, 5, (0, 1), "the piece that went in last"),
        ("search", 3, 6, (1, 0), "tried already"),
    ],
)
def test_a_wrong_try_gets_the_rule_that_it_broke(name, order, picks, tried, rule):
    turn = after(name, order, picks)
    assert turn.choose(place(*tried)) == "wrong"
    assert rule in " ".join(" ".join(plain(each, "en") for each in turn.objections).split())
