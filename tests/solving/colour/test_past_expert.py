"""Puzzles that the expert's techniques do not finish, of every colour kind."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.formats.grid_text.reading import read_puzzles
from game.kinds.signs import SIGNS
from game.kinds.sudoku import SUDOKU
from game.making.appraisal import appraise
from game.making.depth import with_sticking_points
from game.making.generator import Request
from game.making.walkthrough import SEARCH, next_steps, techniques_of, walkthrough
from game.model.budget import Budget
from game.model.grid import with_values
from game.model.puzzle import Level, Puzzle
from game.model.signs import true_of
from game.solving.colour.techniques.rungs import PAST_EXPERT
from game.solving.search import solve
from game.text.catalogue import LANGUAGES, template
from tests.solving.colour.evidence import check_step, earlier_in
from tests.solving.colour.pencil import Pencil
from tests.solving.colour.puzzles import dealt

# Arto Inkala's puzzle of 2012, whose first step no short argument reaches.
INKALA = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
SEEDS = [("sudoku", 9, 50), ("latin", 9, 25), ("jigsaw", 7, 56), ("diagonal", 9, 5)]


@cache
def dug_to_the_end(kind, size, seed):
    """A puzzle with no clue to spare, whatever that takes to solve."""
    ladder, rules, _, solution = dealt(Request(kind, size, Level.EASY), seed)
    grid = solution
    for cell in Random(seed).sample(range(len(grid)), len(grid)):
        fewer = with_values(grid, [(cell, None)])
        if solve(rules, fewer, Budget()).status == "unique":
            grid = fewer
    return ladder, rules, grid, solution


@cache
def with_few_signs(seed):
    *_, solution = dealt(Request("latin", 5, Level.EASY), seed)
    signs, grid = true_of(solution), (None,) * 25
    rules = SIGNS.rules(5, signs=tuple(signs))
    for sign in Random(seed).sample(signs, len(signs)):
        fewer = replace(rules, constraints=tuple(c for c in rules.constraints if c != sign))
        if solve(fewer, grid, Budget()).status == "unique":
            rules = fewer
    return SIGNS.ladder, rules, grid, solution


def follow(ladder, rules, grid, solution):
    """Checks each step past expert that the hints take, and returns them."""
    checked = []
    while steps := ladder.next_steps(rules, grid, 0):
        pencil, crossed_out = Pencil(grid, rules), set()
        for index, step in enumerate(steps[:-1]):
            assert all(solution[cell] != colour for cell, colour in step.remove)
            if step.technique.level is None:
                check_step(step, pencil, crossed_out)
                assert any(earlier_in(later) & set(step.remove) for later in steps[index + 1 :])
                checked.append(step)
            crossed_out.update(pencil.cross_out(step.remove))
        grid = with_values(grid, steps[-1].place)
    assert grid == solution
    return checked


@pytest.mark.parametrize(("kind", "size", "seed"), SEEDS)
def test_hints_finish_it_and_its_grade_stays_beyond(kind, size, seed):
    ladder, rules, grid, _ = puzzle = dug_to_the_end(kind, size, seed)
    assert ladder.grade(rules, grid, Budget()) is None
    assert {step.technique for step in follow(*puzzle)} == {rung.technique for rung in PAST_EXPERT}


@pytest.mark.parametrize("seed", [2, 7, 8, 28])
def test_a_what_if_names_the_constraints_that_it_rests_on(seed):
    steps = follow(*with_few_signs(seed))
    assert any(page.marks.constraints for step in steps for page in step.why)


@pytest.mark.parametrize(
    ("game_id", "names"),
    [
        ("5:/2/2/2////3/////3////3///4", {"long_list"}),
        (
            "6:_aa_a_3a_13b_a3__a__a4_bcb,a7d2d2m12m6a6m90s3a10s1s1m60d2a13s3",
            {"long_chain", "what_if"},
        ),
    ],
)
def test_hints_finish_towers_and_cages_from_elsewhere(game_id, names):
    (reading,) = read_puzzles(game_id)
    deal = appraise(reading.puzzle, Budget()).deal
    assert deal.level is None
    assert {each.name for each in techniques_of(deal) if each.level is None} == names
    for step in walkthrough(deal):
        assert all(deal.solution[cell] == value for cell, value in step.place)
        assert all(deal.solution[cell] != value for cell, value in step.remove)


def test_its_sticking_points_are_the_steps_from_expert_up():
    _, rules, grid, _ = dug_to_the_end(*SEEDS[0])
    deal = appraise(Puzzle(SEEDS[0][0], rules, grid), Budget()).deal
    sticking = [step.technique for step, sticks in with_sticking_points(deal) if sticks]
    assert sticking
    assert {each.level for each in sticking} == {Level.EXPERT, None}
    assert techniques_of(deal)[-1].level is None


def test_what_no_short_what_if_reaches_is_left_to_search():
    clues = tuple(int(digit) or None for digit in INKALA)
    deal = appraise(Puzzle("sudoku", SUDOKU.rules(9), clues), Budget()).deal
    assert [step.technique for step in next_steps(deal, clues, 0)] == [SEARCH]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_a_title_of_its_own_and_a_lesson(language):
    titles = {template(language, f"{each.key}.title") for each in SUDOKU.ladder.techniques}
    for each in (rung.technique for rung in PAST_EXPERT):
        assert template(language, f"{each.key}.title") not in titles
        assert template(language, f"{each.key}.lesson").endswith(".")
