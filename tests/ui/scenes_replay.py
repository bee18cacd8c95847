"""Worked solutions, for the layout test."""

from game.making.depth import with_sticking_points
from game.play.replay import Replay
from game.ui.screens.replay.screen import ReplayScreen
from tests.deals import deal


def show(ui, puzzle):
    """Without the process that works it out."""
    replay = Replay(puzzle.puzzle, with_sticking_points(puzzle))
    ui.app.visit(ReplayScreen(ui.app, puzzle, replay))
    ui.settle()
    return replay


def scenes(ui):
    show(ui, deal("sudoku", 9, "expert", 2))
    ui.press("ctrl+right")
    yield "a chain"
    ui.press("down", "left")
    yield "what it rules out"
    ui.press("end")
    yield "the end"
    for kind, size in ("magic", 5), ("euler", 5), ("missing", 3):
        show(ui, deal(kind, size, "hard", 7))
        ui.press("ctrl+right", "right")
        yield kind
