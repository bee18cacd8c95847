from random import Random

import pytest

from game.course.drill import Drill
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.making.walkthrough import next_steps
from tests.brute_force import solutions


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_technique_has_a_drill_whose_step_is_that_technique_and_is_true(kind):
    for technique in kind.ladder.techniques:
        position = Drill(kind.name, technique.name, [], Random(1)).next_position()
        assert position.puzzle.kind == kind.name
        assert technique in [s.technique for s in next_steps(position, position.puzzle.clues, 0)]
        exercise = Exercise(position, technique.name)
        for cell, value in exercise.wanted:
            assert (position.solution[cell] == value) != exercise.crosses_out
            assert not exercise.crosses_out or value in exercise.game.cells[cell].notes
        assert exercise.attempt(*exercise.wanted[0]) == []


@pytest.mark.parametrize(("kind", "technique"), [("magic", "one_pair"), ("latin", "last_piece")])
def test_positions_do_not_repeat_even_after_a_break_and_each_has_one_solution(kind, technique):
    found, positions = ["another-0123abcd-1"], []
    for _ in range(2):
        drill = Drill(kind, technique, found, Random(1))
        assert drill.count == len(positions)
        for _ in range(20):
            positions.append(drill.next_position())
            found.append(drill.count_in(positions[-1]))
    assert len({position.puzzle for position in positions}) == 40
    for position in positions[::8]:
        assert list(solutions(*position.puzzle)) == [position.solution]


def test_a_position_from_a_new_puzzle_takes_the_place_of_a_models():
    drill = Drill("sudoku", "place_in_box", [], Random(1))
    disguised, new = drill.upcoming(0.5)
    for position in disguised, new:
        drill.offer(position)
    assert drill.next_position() == new != drill.next_position()
    assert Exercise(new, "place_in_box").wanted
