"""Marking: type what a pupil wrote, and see what is wrong without seeing what is right."""

from bisect import bisect_left
from functools import partial

from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Value, blanks, spots
from game.model.message import Argument, At, Message, say
from game.model.puzzle import Deal
from game.play.marking import Answers, Fault, mark
from game.text.phrases import as_read, brief
from game.ui import keymap
from game.ui.app import App
from game.ui.board import evidence
from game.ui.board.hand import BOARD, Mode
from game.ui.board.screen import BoardScreen
from game.ui.board.typing import Typing
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.editor.verdict import Words, draw_words
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Key
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_MOST_NAMED = 5
_MOST_EXPLAINED = 2


class _Copying(Typing):
    def type(self, character: str, mode: Mode) -> None:
        """Where each value is one key, so is each slip, or it would swallow the next answers."""
        if self.is_one_key_each and self.hand.is_on_open_cells:
            self.text = character
            self.finish()
        else:
            super().type(character, mode)


class MarkingScreen(BoardScreen):
    """It begins with the `earlier` answers, so that mending a clue does not lose them."""

    def __init__(self, app: App, deal: Deal, earlier: Grid = ()) -> None:
        self.answers = Answers(deal)
        for cell, value in enumerate(earlier if len(earlier) == len(deal.solution) else ()):
            if value is not None:
                self.answers.enter(cell, value)
        super().__init__(app, self.answers)
        self.typing, self._deal = _Copying(self.hand), deal
        self._asked = spots(blanks(deal.puzzle.clues), deal.puzzle.rules.size)
        self._marked = deal.puzzle.clues  # the grid that the faults are of
        self._faults: dict[Cell, Fault] = {}
        self.hand.cursor = self._asked[0]

    @property
    def kind(self) -> str:
        return self._deal.puzzle.kind

    @property
    def faults(self) -> dict[Cell, Fault]:
        """With whatever was typed and could not go in."""
        refused = {cell: Fault((each.why,)) for cell, each in self.hand.refused.items()}
        return dict(sorted((self._faults | refused).items()))

    def on_show(self) -> None:
        grid = self.answers.grid

        def receive(faults: dict[Cell, Fault]) -> None:
            self._marked, self._faults = grid, faults

        self.task.run(partial(mark, self._deal, grid), receive)

    def moved(self, cell: Cell) -> None:
        super().moved(cell)
        self.on_show()

    def enter(self, cell: Cell, value: Value) -> None:
        super().enter(cell, value)
        if all(self.answers.grid[half] is not None for half in self.answers.rules.halves(cell)):
            self.hand.cursor = self._after_cursor(self._asked)

    def refuse(self, why: Message) -> None:
        """It is still the pupil's answer, and the next one belongs in the next gap."""
        super().refuse(why)
        if self.hand.cursor in self.hand.refused:
            self.hand.cursor = self._after_cursor(self._asked)

    @property
    def _needs_enter(self) -> bool:
        """Where answers go in by themselves, an Enter out of habit must skip nothing."""
        return not self.typing.pieces.values

    def on_key(self, key: Key) -> bool:
        skips = key.name == "space" or (key.name == "return" and self._needs_enter)
        has_the_board = self.app.input.attention.focused == BOARD
        if skips and has_the_board and not (self.typing.text or key.ctrl):
            self.hand.move_to(self._after_cursor(self._asked))
            return True
        if key.name == "backspace" and not self.typing.text and self._is_empty(self.hand.cursor):
            self.hand.move_to(self._asked[bisect_left(self._asked, self.hand.cursor) - 1])
        return super().on_key(key)

    def _is_empty(self, spot: Cell) -> bool:
        grid, halves = self.answers.grid, self.answers.rules.halves(spot)
        are_empty = all(grid[half] == self.answers.clues[half] for half in halves)
        return are_empty and spot not in self.hand.refused

    def _after_cursor(self, cells: list[Cell]) -> Cell:
        return next((cell for cell in cells if cell > self.hand.cursor), cells[0])

    def _next_fault(self) -> None:
        self.hand.move_to(self._after_cursor(list(self.faults)))

    def _next_pupil(self) -> None:
        self.apply(self.answers.restart)
        self.hand.refused.clear()
        self.hand.move_to(self._asked[0])
        self.app.focus(BOARD)

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), keymap.START: self._next_pupil}

    def draw(self, canvas: Canvas) -> None:
        header, board, side = self.beside_the_board(canvas)
        tray, side = side.cut_top(side.height * 0.34, 12)
        tools, card = side.cut_top(64, 12)
        answers, faults, cursor = self.answers, self.faults, self.hand.cursor
        told = cursor if cursor in faults else min(faults, default=None)
        fault = Fault(()) if told is None else faults[told]
        view = BoardView(answers.rules, answers.clues, answers.grid, cursor=cursor, badges="total")
        view = view._replace(typed=self.typing.text, mistakes=faults.keys())
        view = view._replace(broken_units=fault.units, broken=fault.constraints)
        view = view._replace(goal=answers.rules.constant(self._deal.solution))
        geometry = self.draw_board(canvas, board, view)
        right = [cell for cell in self._asked if self._is_right(cell) and cell not in faults]
        for cell in right:
            evidence.draw_tick(canvas, geometry, cell)
        # A count of the pieces that the pupil left over would tell the answers.
        uncounted = view._replace(grid=answers.clues, mistakes=())
        self.draw_tray(canvas, tray, uncounted, say("marking.tray"))
        widgets.tool_row(canvas, tools, self.editing_tools())
        self._draw_result(canvas, widgets.card(canvas, card, 16), len(right), told)
        header = self.tools(canvas, header, self.usual_tools())
        self.heading(canvas, header, say("marking.title"), as_read(self._deal.puzzle))
        self.dragging.draw_carried(canvas)

    def _is_right(self, spot: Cell) -> bool:
        """Unless it has a fault. One that has only just been typed has not been marked yet."""
        grid, halves = self.answers.grid, self.answers.rules.halves(spot)
        return all(grid[half] is not None and grid[half] == self._marked[half] for half in halves)

    def _draw_result(self, canvas: Canvas, room: Rect, right: int, told: Cell | None) -> None:
        faults, size = self.faults, self.answers.rules.size
        title = say("marking.score", right=right, asked=len(self._asked))
        if told is not None:
            words = Words("triangle-alert", title, _about(faults, told, size))
        elif right == len(self._asked):
            words = Words("check", title, [say("marking.all_right")])
        else:
            heading = title if right else say("marking.empty")
            how = say("marking.how_with_enter" if self._needs_enter else "marking.how")
            words = Words("clipboard-check", heading, [how])
        is_begun = faults or self.answers.grid != self.answers.clues
        again = self._next_pupil if is_begun else None
        buttons = [Button("again", say("marking.again"), again, chords=keymap.START)]
        if len(faults) > 1:
            buttons.insert(0, Button("fault", say("marking.next"), self._next_fault, "primary"))
        row, room = room.cut_bottom(BUTTON_HEIGHT, 6)
        draw_words(canvas, room, words)
        widgets.button_row(canvas, row, buttons)


def _about(faults: dict[Cell, Fault], told: Cell, size: int) -> list[Argument]:
    """That cell's fault in full, and then the others: with their reasons, if they are few."""

    def sentence(cell: Cell) -> Argument:
        return say("marking.fault", cell=At(cell, size), why=faults[cell].why[0])

    texts, others = [sentence(told), *faults[told].why[1:]], [c for c in faults if c != told]
    if len(texts) + len(others) <= _MOST_EXPLAINED:
        return texts + [sentence(cell) for cell in others]
    named = brief([At(cell, size) for cell in others], _MOST_NAMED)
    return [*texts, say("marking.others", cells=named)] if others else texts
