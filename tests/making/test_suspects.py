from itertools import combinations, product
from random import Random

import pytest

from game.kinds.registry import KINDS
from game.making.diagnosis import at_a_glance, diagnose
from game.making.suspects import Suspects, find_suspects
from game.model.budget import Budget
from game.model.grid import with_values
from game.model.puzzle import Puzzle
from game.model.towers import View, edges_of
from game.text.sentences import plain
from game.text.slips import about_suspects
from tests import brute_force
from tests.deals import deal

_ = None


def is_solvable(puzzle, grid):
    return bool(brute_force.solutions(puzzle.kind, puzzle.rules, grid, 1))


def by_trying_every_change(puzzle):
    """Any numbers cannot all be tried, so there the cell is left to the equations."""
    _, rules, clues = puzzle
    for spot in range(rules.size**2):
        halves = [half for half in rules.halves(spot) if clues[half] is not None]
        changes = product(*(rules.values_at(half) or [None] for half in halves))
        changed = (with_values(clues, zip(halves, values, strict=True)) for values in changes)
        if halves and any(is_solvable(puzzle, grid) for grid in changed):
            yield spot


def mistyped(dealt, rng):
    """With one slip or two, and with anything from the clues alone to the whole square."""
    _, rules, clues = dealt.puzzle
    share = rng.choice((0, 0.3, 1))
    grid = [
        v if c or rng.random() < share else c for c, v in zip(clues, dealt.solution, strict=True)
    ]
    filled = [cell for cell, value in enumerate(grid) if value is not None]
    for cell in rng.sample(filled, min(len(filled), rng.choice((1, 1, 2)))):
        grid[cell] = rng.choice(rules.values_at(cell) or range(30))
    return dealt.puzzle._replace(clues=tuple(grid))


@pytest.mark.parametrize(
    ("kind", "size", "variety"),
    [(kind, 4, {}) for kind in KINDS]
    + [("magic", 3, {}), ("missing", 3, {"hide_sum": True, "values": "fraction"})],
)
def test_the_suspects_are_the_cells_that_mend_it_when_changed_alone(kind, size, variety):
    rng, counts = Random(1), set()
    for _ in range(14):
        puzzle = mistyped(deal(kind, size, "easy", **variety), rng)
        if not is_solvable(puzzle, puzzle.clues):
            expected = tuple(by_trying_every_change(puzzle))
            found = diagnose(puzzle).suspects
            assert found._replace(clashing=()) == Suspects(expected, is_whole=True)
            if found.clashing:
                few = puzzle._replace(rules=puzzle.rules.with_constraints(found.clashing))
                assert not is_solvable(few, puzzle.clues)
            counts.add(len(expected))
    assert len(counts) > 1


def test_a_list_that_is_cut_short_is_true_and_says_that_it_is_not_whole():
    rules, clues = KINDS["latin"].rules(3), (1, _, _, _, 2, 3, _, _, _)
    found = {find_suspects(rules, clues, Budget(nodes=nodes)) for nodes in range(40)}
    cut_short = {Suspects((0, 4, 5)[:count], is_whole=False) for count in range(3)}
    assert found == {*cut_short, Suspects((0, 4, 5), is_whole=True)}


def test_a_glance_at_a_clash_leaves_the_suspects_to_be_found():
    puzzle = Puzzle("latin", KINDS["latin"].rules(2), (1, 1, 2, _))
    assert not at_a_glance(puzzle).is_settled
    assert diagnose(puzzle).is_settled
    assert diagnose(puzzle).suspects.cells == (1,)


@pytest.mark.parametrize(
    ("kind", "fields", "clues", "said"),
    [
        ("magic", {}, (8, 1, 7, _, _, _, _, _, _), "Check C1: changing just that cell"),
        ("latin", {}, (1, _, _, _, 2, 3, _, _, _), "Check A1, B2 and C2: changing just one"),
        ("latin", {}, (1, 1, 1, _, _, _, _, _, _), "at least two are wrong."),
        ("magic", {}, (1, _, 3, _, _, _, _, _, _), "or it uses other numbers."),
        ("missing", {"sum": 16}, (8, 1, 6, 3, 5, 7, _, _, _), "or the sum is not 16."),
        ("devil", {}, (8, _, _, _, _, _, _, _, _), "No square can keep these rules"),
    ],
)
def test_what_is_said(kind, fields, clues, said):
    puzzle = Puzzle(kind, KINDS[kind].rules(3, **fields), clues)
    assert said in plain(about_suspects(puzzle, diagnose(puzzle).suspects), "en")


@pytest.mark.parametrize("cells", [(), (0,), (0, 4)])
def test_a_search_that_ran_out_of_time_says_so(cells):
    puzzle = Puzzle("latin", KINDS["latin"].rules(3), (1, _, _, _, 2, 3, _, _, _))
    assert "not enough time" in plain(about_suspects(puzzle, Suspects(cells, False)), "en")


def test_after_two_slips_a_few_clues_are_named_that_cannot_be_met_together():
    edges = zip(edges_of(4), map(int, "4221122213221222"), strict=True)
    rules = KINDS["towers"].rules(4, towers=tuple(View(*each) for each in edges))
    grid = (None,) * 16
    suspects = find_suspects(rules, grid, Budget())

    def is_solvable(constraints):
        return bool(brute_force.solutions("towers", rules.with_constraints(constraints), grid))

    assert not suspects.constraints and not is_solvable(clashing := suspects.clashing)
    assert all(map(is_solvable, combinations(clashing, len(clashing) - 1)))
    said = plain(about_suspects(Puzzle("towers", rules, grid), suspects), "en")
    assert "cannot be met together" in said
