"""A worked solution, a page at a time."""

import pytest

from game.kinds.registry import KINDS
from game.making.depth import depth_of, with_sticking_points
from game.play.replay import Replay
from tests.deals import deal


def replay_of(puzzle):
    return Replay(puzzle.puzzle, with_sticking_points(puzzle))


@pytest.mark.parametrize("kind", KINDS)
def test_the_pages_lead_from_the_clues_to_the_solution_and_back_the_same_way(kind):
    puzzle = deal(kind, 4, "medium")
    replay, seen = replay_of(puzzle), []
    assert replay.grid == puzzle.puzzle.clues
    while replay.moment:
        seen.append((replay.grid, replay.pages[replay.page]))
        replay.turn(1)
    replay.turn(1)
    assert replay.grid == puzzle.solution
    for place in reversed(seen):
        replay.turn(-1)
        assert (replay.grid, replay.pages[replay.page]) == place
    replay.turn(-1)
    assert (replay.index, replay.page) == (0, 0)


def test_notes_hold_the_solution_and_what_is_about_to_go_but_nothing_that_went():
    puzzle = deal("sudoku", 9, "expert", 2)
    replay, gone = replay_of(puzzle), set()
    assert replay.notes == ()
    for index, (step, _, grid, _) in enumerate(replay.moments):
        replay.go_to(index)
        noted = {(cell, value) for cell, notes in enumerate(replay.notes) for value in notes}
        assert noted >= set(step.remove)
        assert noted.isdisjoint(gone)
        if noted:
            assert noted >= {each for each in enumerate(puzzle.solution) if not grid[each[0]]}
        gone.update(step.remove)
    assert gone


def test_jumps_visit_each_sticking_point_in_turn():
    puzzle = deal("magic", 5, "hard", 7)
    replay, visited = replay_of(puzzle), []
    replay.go_to(replay.end)
    while (index := replay.sticking_point(-1)) is not None:
        replay.go_to(index)
        visited.append(index)
    assert len(visited) == depth_of(puzzle) > 1
    assert replay.sticking_point(1) == visited[-2]
