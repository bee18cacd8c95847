"""A board with its tray and tools: all that a game and a lesson have in common."""

from functools import partial
from typing import TYPE_CHECKING

from game.model.grid import Cell, Unit, blanks
from game.model.message import say
from game.model.rules import SumRules
from game.play.game import Game, Move
from game.ui.board.hand import BOARD, Hand, Table
from game.ui.board.motion import Motion
from game.ui.board.position import Position
from game.ui.board.tray import draw_tray, slots_for
from game.ui.board.view import draw_board
from game.ui.screen import Screen
from game.ui.screens.play.confetti import Confetti
from game.ui.screens.play.note_picker import NotePicker
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import SMALL
from game.ui.toolkit.widgets import GAP

if TYPE_CHECKING:
    from game.ui.app import App

SIDE_WIDTH = 372


class TableScreen(Screen):
    first_focus = BOARD

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        table = Table(
            is_open=lambda cell: game.clues[cell] is None,
            value_at=lambda cell: game.cells[cell].value,
            enter=self.enter,
            clear=self.clear,
            refuse=app.toast,
            note=self.note,
            choose_notes=self._choose_notes,
        )
        self.hand = Hand(game.rules, table, next(iter(blanks(game.grid)), 0))
        self.motion = Motion(game.rules.size)
        self.confetti: Confetti | None = None
        self.mistakes: set[Cell] = set()
        self.dead_lines: set[Unit] = set()
        self._grid = game.grid

    # Moves

    def enter(self, cell: Cell, value: int) -> None:
        if self.game.enter(cell, value, self.app.settings.tidy_notes):
            self.moved(cell)
            # A flagged entry is about to be corrected, so the tray still aims at its cell.
            self.hand.aimed = cell in self.mistakes

    def note(self, cell: Cell, value: int) -> None:
        if self.game.toggle_note(cell, value):
            self.moved(cell)
        elif not self.game.is_over:
            self.app.toast(say("play.notes_need_a_blank"))

    def clear(self, cell: Cell) -> None:
        if self.game.clear([cell]):
            self.moved(cell)
            self.hand.aimed = True

    def undo(self) -> None:
        if self.hand.typed:
            self.hand.typed = ""
        else:
            self._follow(self.game.undo())

    def redo(self) -> None:
        self.hand.typed = ""
        self._follow(self.game.redo())

    def moved(self, cell: Cell) -> None:
        """The game has changed, at `cell` above all: check it, and show and sound the change."""
        game, before = self.game, self._grid
        self._grid, self.hand.cursor = game.grid, cell
        self.check()
        value = self._grid[cell]
        self.hand.let_go_if_used_up(self._grid)
        if before == self._grid:
            self.app.sound("note")
        elif value is None or value == before[cell]:
            self.app.sound("erase")
        else:
            self._celebrate(cell)

    def check(self) -> None:
        """Flag what the setting asks for."""
        game, setting, grid = self.game, self.app.settings.mistakes, self.game.grid
        self.mistakes, self.dead_lines = set(), set()
        if setting != "off":
            self.mistakes = game.rules.clashes(grid)
            if isinstance(game.rules, SumRules):
                self.dead_lines = game.rules.dead_lines(grid)
        if setting == "solution":
            self.mistakes.update(game.wrong_entries())

    def _follow(self, move: Move | None) -> None:
        """Undo and redo take the cursor to the cell that they change."""
        if move:
            entries = [change for change in move if change.before.value != change.after.value]
            changed = entries or move
            self.moved(changed[0].cell if len(changed) == 1 else self.hand.cursor)

    def _celebrate(self, cell: Cell) -> None:
        app, rules, grid = self.app, self.game.rules, self._grid
        wrong = cell in self.mistakes or not self.dead_lines.isdisjoint(rules.units_of[cell])
        lines = [
            unit for unit in rules.units_of[cell] if not wrong and rules.is_complete(unit, grid)
        ]
        won = self.game.outcome == "won"
        app.sound("win" if won else "clash" if wrong else "line" if lines else "place")
        if not app.settings.animations:
            return
        app.animate(self.motion.pop(cell))
        if waving := range(len(grid)) if won else [other for unit in lines for other in unit.cells]:
            app.animate(self.motion.wave(cell, waving))
        if won:
            self.confetti = Confetti()
            app.animate(Confetti.SECONDS)

    def _choose_notes(self, cell: Cell) -> None:
        if self.game.cells[cell].value is not None:
            self.app.toast(say("play.notes_need_a_blank"))
        elif self.hand.layout:
            anchor = self.hand.layout.cell(cell)
            self.app.push(NotePicker(self.app, self.game, cell, anchor, partial(self.note, cell)))

    # Input

    @property
    def takes_moves(self) -> bool:
        return not self.game.is_over

    def on_show(self) -> None:
        self.check()

    def on_hide(self) -> None:
        self.hand.finish_typing()

    def on_key(self, key: Key) -> bool:
        if self.takes_moves and key.symbol:
            self.app.focus(BOARD)
        return (self.takes_moves and self.hand.on_key(key)) or super().on_key(key)

    def on_modifier_release(self) -> None:
        self.hand.on_modifier_release()

    def shortcuts(self) -> dict[str, Action]:
        if not self.takes_moves:
            return {}
        undoing = dict.fromkeys(("ctrl+z", "u"), self.undo)
        return {**undoing, **dict.fromkeys(("ctrl+shift+z", "ctrl+y", "r"), self.redo)}

    # Drawing

    def position(self) -> Position:
        game, hand = self.game, self.hand
        position = Position(game.rules, game.clues, self._grid, growth=self.motion.growth())
        if game.is_over:
            return position
        return position._replace(
            notes=[content.notes for content in game.cells],
            cursor=hand.cursor,
            typed=hand.typed,
            kindred=self._grid[hand.cursor] if hand.held is None else hand.held,
            mistakes=self.mistakes,
            dead_lines=self.dead_lines,
        )

    def frame(self, canvas: Canvas) -> tuple[Box, Box]:
        """No wider than a square board and its column need."""
        header, body = super().frame(canvas)
        widest = body.height + 130 + SIDE_WIDTH
        return header.at_most(widest), body.at_most(widest)

    def split(self, body: Box) -> tuple[Box, Box]:
        """The board's card, and the column beside it."""
        side_width = min(SIDE_WIDTH, body.width * (0.37 if self.game.rules.size < 9 else 0.355))
        side, board = body.cut_right(side_width, GAP + 4)
        return board, side

    def draw_board(self, canvas: Canvas, card: Box, position: Position) -> None:
        layout = draw_board(canvas, widgets.card(canvas, card, 14), position)
        if self.takes_moves:
            self.hand.attach(canvas, layout)
        elif self.game.is_over:
            # It keeps the focus, or the Enter that followed a last number would skip the win.
            finished = Control(BOARD, "grid", say("play.board"), layout.frame.inset(-2))
            finished.on_key = lambda key: False
            canvas.add(finished)

    def draw_tray(self, canvas: Canvas, card: Box, position: Position) -> None:
        game, hand = self.game, self.hand
        title, room = widgets.card(canvas, card, 14).cut_top(22, 2)
        label = say(
            "play.tray.numbers" if isinstance(game.rules, SumRules) else "play.tray.colours"
        )
        canvas.text(label, title.inset(6, 0), SMALL, canvas.theme.quiet)
        ringed = position.marks.tray if position.marks else game.cells[hand.cursor].notes
        slots = slots_for(game.rules, game.clues, position.grid)
        doubted = {position.grid[cell] for cell in position.mistakes}
        draw_tray(canvas, room, game.rules, slots, hand.on_tray, ringed, hand.held, doubted)

    def draw_floating(self, canvas: Canvas) -> None:
        self.hand.draw_carried(canvas)
        if self.confetti:
            self.confetti.draw(canvas)
