from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.kinds.kind import Variety
from game.kinds.latin import LATIN
from game.kinds.sudoku import SUDOKU
from game.making.generator import Request
from game.model.budget import Budget, OutOfBudgetError
from game.model.chance import shuffled
from game.model.grid import with_values
from game.model.puzzle import Deal, Level, Puzzle
from game.solving.colour.climbing import climb
from game.solving.colour.digging import Digging
from game.solving.colour.layout import layout_of
from tests.brute_force import solutions
from tests.solving.colour.pencil import Pencil
from tests.solving.colour.puzzles import COLOUR_KINDS, OFFERS, dealt, label


@pytest.mark.parametrize("offer", OFFERS, ids=label)
def test_a_puzzle_is_unique_and_of_its_level(offer):
    ladder, rules, clues, solution = dealt(offer)
    assert solutions(offer.kind, rules, clues) == [solution]
    pencil = Pencil(clues, rules)
    if offer.level > Level.EASY:
        assert None in pencil.solve(offer.level - 1)
    else:
        assert len(clues) - clues.count(None) >= ladder.easy_clues(rules.size)
    assert pencil.solve(offer.level) == solution
    assert ladder.grade(rules, clues, Budget()) is offer.level


@given(st.sampled_from(COLOUR_KINDS), st.sampled_from(Level), st.integers(0, 10**6))
def test_the_fast_path_stops_where_the_steps_and_a_pencil_do(kind, level, seed):
    ladder, rules, clues, _ = dealt(Request(kind.name, 9, Level.EXPERT), seed % 4)
    grid = with_values(clues, [(cell, None) for cell in Random(seed).sample(range(81), 2)])
    layout, rungs = layout_of(rules), ladder.rungs.up_to(level)
    state = climb(layout, layout.state_of(grid), rungs, layout.cell_needs, Budget())

    pencil = Pencil(grid, rules)
    reached = pencil.solve(level)
    left = {layout.placement(option) for option in layout.options_in(state)}
    assert left == {(cell, colour) for cell, notes in pencil.notes.items() for colour in notes}

    while steps := ladder.next_steps(rules, grid, 0):
        if any(step.technique.level is None or step.technique.level > level for step in steps):
            break
        grid = with_values(grid, steps[-1].place)
    assert grid == reached


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("kind", COLOUR_KINDS, ids=lambda kind: kind.name)
def test_the_shortcuts_of_digging_change_nothing(kind, level):
    rules, solution = kind.sample(kind.rules(9), Variety(), Random(level), Budget())
    ladder, rng, grid = kind.ladder, Random(0), solution
    digging = Digging(layout_of(rules), solution, ladder.rungs.up_to(level))
    for _ in range(3):  # as deepening does, with what the earlier times found
        order, expected = shuffled([cell for cell in range(81) if grid[cell]], rng), grid
        for cell in order:
            fewer = with_values(expected, [(cell, None)])
            if (grade := ladder.grade(rules, fewer, Budget())) and grade <= level:
                expected = fewer
        assert digging.dig(grid, 0, order, Budget()) == expected
        grid = with_values(expected, [(cell, solution[cell]) for cell in order[:6]])


@pytest.mark.parametrize(
    "grid",
    [(None,) * 4, (1, 1, None, None), (1, None, None, 2), (3, None, None, None)],
    ids=["two solutions", "clash", "dead end", "no such colour"],
)
def test_an_improper_puzzle_has_no_level_and_no_steps(grid):
    assert LATIN.ladder.grade(LATIN.rules(2), grid, Budget()) is None
    assert LATIN.ladder.next_steps(LATIN.rules(2), grid, 0) == ()


def test_digging_can_be_stopped():
    ladder, rules, _, solution = dealt(Request(SUDOKU.name, 9, Level.EASY))
    with pytest.raises(OutOfBudgetError):
        ladder.dig(
            Deal(Puzzle("", rules, solution), solution, Level.EXPERT), range(81), Budget(nodes=10)
        )
