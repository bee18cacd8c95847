"""A puzzle of the first chapter. The cursor goes from gap to gap, so one click is always a move."""

from game.course.chapters import Part
from game.making.generator import Request
from game.making.walkthrough import next_steps
from game.model.grid import Cell, Value
from game.play.game import Game
from game.ui.app import App
from game.ui.screens.course.finger import Finger
from game.ui.screens.play.screen import PlayScreen
from game.ui.toolkit.canvas import Canvas


class GuidedScreen(PlayScreen):
    def __init__(self, app: App, game: Game, again: Request | None, part: Part | None) -> None:
        super().__init__(app, game, again, part)
        self._finger = Finger(app)
        self._lead_on()

    def enter(self, cell: Cell, value: Value) -> None:
        super().enter(cell, value)
        self._lead_on()

    def _lead_on(self) -> None:
        game, hand = self.game, self.hand
        if wrong := game.wrong_entries():
            hand.cursor = wrong[0]
        elif not game.is_over:
            hand.cursor = next_steps(game.deal, game.grid, hand.cursor)[-1].place[0][0]
        if wrong or game.is_over or not game.moves:
            self._finger.start()

    def draw(self, canvas: Canvas) -> None:
        """The finger shows the first move, mends a wrong one, and points the way on."""
        super().draw(canvas)
        game, cell = self.game, self.hand.cursor
        is_first = not game.moves and game.grid[cell] is None
        if game.is_over:
            self._finger.draw_pointing(canvas, "next")
        elif self.takes_moves and (is_first or cell in game.wrong_entries()):
            self._finger.draw_move(canvas, self, cell, game.deal.solution[cell])
