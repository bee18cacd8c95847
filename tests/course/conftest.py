from functools import cache

import pytest

from game.making.walkthrough import next_steps


@cache
def _steps(deal, grid, near, notes):
    return next_steps(deal, grid, near, None if notes is None else dict(notes))


@pytest.fixture(autouse=True)
def each_position_solved_once(monkeypatch):
    """Chapters, drills, practice and Help all walk through the same puzzles."""

    def remembered(deal, grid, near, notes=None):
        return _steps(deal, grid, near, None if notes is None else tuple(notes.items()))

    for module in "game.making.walkthrough", "game.course.exercise":
        monkeypatch.setattr(f"{module}.next_steps", remembered)
