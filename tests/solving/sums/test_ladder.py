from random import Random

import pytest

from game.model.budget import Budget, OutOfBudgetError
from game.model.chance import shuffled
from game.model.grid import blanks, distance, with_values
from game.model.puzzle import Deal, Level, Puzzle
from tests.brute_force import magic_solutions
from tests.solving.sums import reference_ladder as reference
from tests.solving.sums.audit import check_refutation, check_step
from tests.solving.sums.puzzles import (
    LADDER,
    ODD_SQUARES,
    OFFERS,
    dealt,
    follow_hints,
    normal_rules,
    read,
    rules_of,
)

RUNG = {
    Level.EASY: reference.EASY,
    Level.MEDIUM: reference.MEDIUM,
    Level.HARD: reference.HARD,
    Level.EXPERT: reference.EXPERT,
}


def check_hints_finish(rules, grid, solution, level, rng):
    """Returns the hardest level that they used."""
    levels = []
    for position, step in follow_hints(rules, grid, rng):
        assert all(solution[cell] == number for cell, number in step.place)
        check_step(rules, position, step)
        levels.append(step.technique.level)
    assert len(levels) == grid.count(None)
    assert max(levels, default=level) <= level
    return max(levels, default=None)


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_puzzles_are_unique_and_need_just_their_level(size, level):
    (_, rules, clues), solution, _ = dealt(size, level)
    assert magic_solutions(clues, rules.numbers) == [solution]
    assert reference.finishes(clues, rules.numbers, RUNG[level])
    assert not reference.finishes(clues, rules.numbers, RUNG[level] - 1)
    assert LADDER.grade(rules, clues, Budget()) is level


@pytest.mark.parametrize(("size", "level"), OFFERS)
def test_hints_finish_a_puzzle_at_its_level_whatever_was_entered(size, level):
    (_, rules, clues), solution, _ = dealt(size, level)
    rng = Random(size)
    assert check_hints_finish(rules, clues, solution, level, rng) is level
    for count in (1, 1, 2, 4):
        entries = [(cell, solution[cell]) for cell in rng.sample(blanks(clues), count)]
        check_hints_finish(rules, with_values(clues, entries), solution, level, rng)


@pytest.mark.parametrize(("size", "level"), [o for o in OFFERS if o[0] < 7 and o[1] > Level.EASY])
def test_hints_from_sound_notes_are_sound_new_and_no_harder(size, level):
    (_, rules, clues), solution, _ = dealt(size, level)
    rng = Random(size)
    for kept in (0.1, 0.3, 0.5, 0.7, 0.9):
        grid = clues
        while None in grid:
            notes = {
                cell: frozenset({solution[cell], *(n for n in rules.values if rng.random() < kept)})
                for cell in blanks(grid)
                if rng.random() < 0.7
            }
            (step,) = LADDER.next_steps(rules, grid, rng.randrange(len(grid)), notes)
            assert all(solution[cell] == number for cell, number in step.place)
            assert step.technique.level <= level
            check_step(rules, grid, step, notes)
            grid = with_values(grid, step.place)


@pytest.mark.parametrize("size", range(3, 10))
def test_an_easy_puzzle_opens_with_a_choice(size):
    _, rules, clues = dealt(size, Level.EASY).puzzle
    assert len(set(reference.Board(clues, rules.numbers).last_cells())) > 1


@pytest.mark.parametrize("name", ODD_SQUARES)
def test_any_magic_square_can_be_dug(name):
    square, rng = ODD_SQUARES[name], Random(name)
    rules = rules_of(square)
    full, cells = Puzzle("magic", rules, square), range(len(square))
    dug = [
        (level, clues)
        for level in 3 * list(Level)
        if (clues := LADDER.dig(Deal(full, square, level), shuffled(cells, rng), Budget()))
    ]
    assert {Level.EASY, Level.MEDIUM} <= {level for level, _ in dug}
    for level, clues in dug:
        assert magic_solutions(clues, square) == [square]
        assert check_hints_finish(rules, clues, square, level, rng) is level


@pytest.mark.parametrize("name", [*ODD_SQUARES, 4, 5])
def test_any_grid_is_graded_as_the_reference_grades_it(name):
    """Many of these grids have several solutions, and no step may pick among them."""
    square = ODD_SQUARES.get(name) or dealt(name, Level.EASY).solution
    rules, rng = rules_of(square), Random(name)
    for _ in range(8):
        cells = rng.sample(range(len(square)), 3 * rules.size - rng.randint(1, 2))
        grid = with_values(square, [(cell, None) for cell in cells])
        level = next((lv for lv in Level if reference.finishes(grid, square, RUNG[lv])), None)
        assert LADDER.grade(rules, grid, Budget()) is level
        every = magic_solutions(grid, square, limit=20)
        for _, step in follow_hints(rules, grid, rng):
            assert all(other[cell] == number for cell, number in step.place for other in every)


@pytest.mark.parametrize(
    "text", ["1 5 9 / 8 3 4 / 6 7 2", "1 . . / . . . / . . .", "2 2 . / . . . / . . .", "99 . . ."]
)
def test_a_grid_with_no_solution_has_no_grade(text):
    grid = read(text)
    assert LADDER.grade(normal_rules(grid), grid, Budget()) is None


def test_a_single_blank_cell_is_explained():
    rules = rules_of((-7,))
    assert check_hints_finish(rules, (None,), (-7,), Level.EASY, Random(0)) is Level.EASY


def test_grading_stops_at_its_budget():
    _, rules, clues = dealt(6, Level.HARD).puzzle
    with pytest.raises(OutOfBudgetError):
        LADDER.grade(rules, clues, Budget(nodes=3))


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_hint_is_the_nearest_of_the_simplest(size):
    _, rules, clues = dealt(size, Level.MEDIUM).puzzle
    for grid, _ in list(follow_hints(rules, clues, Random(0)))[::3]:
        board = reference.Board(grid, rules.numbers)
        steps = {near: LADDER.next_steps(rules, grid, near)[0] for near in blanks(grid)}
        assert len({step.technique for step in steps.values()}) == 1
        offered = {cell for cell, _ in board.last_cells()} or {
            step.place[0][0] for step in steps.values()
        }
        for near, step in steps.items():
            nearest = min(distance(cell, near, size) for cell in offered)
            assert distance(step.place[0][0], near, size) == nearest


@pytest.mark.parametrize("name", [*ODD_SQUARES, 4, 6])
def test_refutations_hold_and_spare_the_right_number(name):
    square = ODD_SQUARES.get(name) or dealt(name, Level.EASY).solution
    rules, rng = rules_of(square), Random(name)
    for count in (rules.size, 2 * rules.size, 3 * rules.size - 2):
        cells = rng.sample(range(len(square)), count)
        grid = with_values(square, [(cell, None) for cell in cells])
        board = reference.Board(grid, square)
        for cell in cells[:3]:
            assert LADDER.refute(rules, grid, cell, square[cell]) == ()
            for wrong in {*rules.values, 1000} - {square[cell]}:
                if pages := LADDER.refute(rules, grid, cell, wrong):
                    check_refutation(rules, grid, cell, wrong, pages)
                else:
                    assert wrong in board.left and not board.put(cell, wrong).breaks_within(2)
