"""The wait, which can be cancelled, while a worked solution is worked out."""

from functools import partial

from game.making.depth import with_sticking_points
from game.model.grid import Grid
from game.model.message import say
from game.model.puzzle import Deal
from game.model.step import Step
from game.play.replay import Replay
from game.ui.app import App
from game.ui.screens.replay.screen import ReplayScreen
from game.ui.screens.waiting import Waiting


class Solving(Waiting):
    def __init__(self, app: App, deal: Deal, square: Grid) -> None:
        """A task with many answers is solved towards the player's own `square`."""
        super().__init__(app, say("replay.working"))
        self._deal = deal._replace(solution=tuple(value for value in square if value is not None))
        self._blanks = deal.puzzle.clues.count(None)

    def on_show(self) -> None:
        self._steps: list[tuple[Step, bool]] = []
        self._filled = self.progress = 0
        self.task.stream(partial(with_sticking_points, self._deal), self._receive, self.fail)

    def _receive(self, found: tuple[Step, bool]) -> None:
        self._steps.append(found)
        self._filled += len(found[0].place)
        self.progress = self._filled / self._blanks
        if self._filled == self._blanks:
            self.app.pop()
            replay = Replay(self._deal.puzzle, self._steps)
            self.app.push(ReplayScreen(self.app, self._deal, replay))
