"""A board that holds a game: notes, warnings, sounds and motion, for play and the course."""

from collections.abc import Collection
from functools import partial

from game.model.constraint import Constraint
from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Value, blanks
from game.model.message import Message, say
from game.model.puzzle import Level
from game.model.units import Unit
from game.play.game import Game
from game.play.moves import Jotting
from game.ui import projector
from game.ui.app import App
from game.ui.board import spoken
from game.ui.board.endings import ending_of
from game.ui.board.hand import BOARD
from game.ui.board.motion import Confetti, Motion
from game.ui.board.note_picker import NotePicker
from game.ui.board.screen import SIDE_WIDTH, BoardScreen
from game.ui.board.view import Badges, BoardView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control, Pointer
from game.ui.toolkit.widgets import GAP, Button


class GameScreen(BoardScreen):
    can_be_projected = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.game = game
        self.hand.cursor = next(iter(blanks(game.grid)), 0)
        self.motion = Motion(game.rules.size)
        self.ending = ending_of(app, game.deal)
        self.confetti: Confetti | None = None
        self.dead_lines: set[Unit] = set()
        self._broken_units: set[Unit] = set()
        self._met: list[Constraint] = []
        self._broken: list[Constraint] = []
        self._grid = game.grid

    @property
    def kind(self) -> str:
        return self.game.deal.puzzle.kind

    # Moves

    @property
    def picks_up(self) -> bool:
        return False

    def note(self, cells: Collection[Cell], value: Value) -> None:
        if self.game.rules.values:
            self.jot("notes", cells, value)
        else:  # it has no notes
            super().note(cells, value)

    def jot(self, jotting: Jotting, cells: Collection[Cell], value: Value) -> None:
        if self.game.toggle_notes(cells, value, jotting):
            self.moved(self.hand.cursor)
        elif not self.game.is_over:
            self.app.toast(say("play.notes_need_a_blank"))

    def apply(self, change: Action) -> None:
        """A checkpoint comes and goes with no change in any cell."""
        self.finish_typing()
        cells, turn = self.contents(), self.game.cursor
        super().apply(change)
        if cells == self.game.cells and turn != self.game.cursor:
            self.moved(self.hand.cursor)

    def apply_and_tell(self, change: Action, done: Message) -> None:
        self.apply(change)
        self.app.toast(done)

    def is_movable(self, cell: Cell) -> bool:
        """Not half of a pair, since a drag could not say which."""
        is_whole = len(self.game.rules.halves(cell)) == 1
        return is_whole and self.is_open(cell) and self._grid[cell] is not None

    def swap(self, start: Cell, end: Cell) -> None:
        if self.game.swap(start, end, self.app.settings.tidy_notes):
            self.moved(end)

    def moved(self, cell: Cell) -> None:
        super().moved(cell)
        before, self._grid = self._grid, self.game.grid
        self.check()
        value = self._grid[cell]
        if before == self._grid:
            self.app.sound("note")
        elif value is None or value == before[cell]:
            self.app.sound("erase")
        else:
            self._celebrate(cell)
        if self.app.reader.listening and not self.game.is_over:
            self._announce(cell, before)

    def _announce(self, cell: Cell, before: Grid) -> None:
        """A reader says the cell by itself, if that is where the focus is."""
        reader, view = self.app.reader, GameScreen.view(self)
        if self.app.screen is self and self.app.input.attention.focused != BOARD:
            reader.announce(spoken.about_cell(view, self.hand.cursor))
        if any(before[half] != view.grid[half] for half in view.rules.halves(cell)):
            reader.announce(*spoken.after_a_move(view, cell))

    def check(self) -> None:
        """Flag what the setting asks for, but never a clue. A sum or a cage has its own mark."""
        game, setting, grid = self.game, self.app.settings.mistakes, self.game.grid
        self.mistakes, self.dead_lines, self._broken_units = set(), set(), set()
        self._met = [each for each in game.rules.constraints if each.is_met(grid)]
        self._broken = []
        if setting != "off":
            self.mistakes = game.rules.without_constraints.clashes(grid)
            self._broken = [each for each in game.rules.constraints if each.is_broken(grid)]
            self._broken_units = {unit for unit in game.rules.units if unit.clashes(grid)}
            self.dead_lines = set(game.rules.wrong_lines(grid))
        if self.dead_lines and self.badges() != "none":
            self.mistakes = game.rules.pieces.clashes(grid)
        if setting == "solution":
            self.mistakes = {*self.mistakes, *game.wrong_entries()}
            self.dead_lines = game.rules.dead_lines(grid)
        self.mistakes = {cell for cell in self.mistakes if game.clues[cell] is None}

    def _celebrate(self, cell: Cell) -> None:
        app, rules, grid = self.app, self.game.rules, self._grid
        wrong = cell in self.mistakes or not self.dead_lines.isdisjoint(rules.units_of[cell])
        wrong = wrong or any(cell in each.cells for each in self._broken)
        lines = [unit for unit in rules.units_of[cell] if not wrong and unit.is_complete(grid)]
        won = self.game.outcome == "won"
        app.sound("win" if won else "clash" if wrong else "line" if lines else "place")
        if won:
            self.ending.begin()
        if not app.settings.animations:
            return
        app.animate(self.motion.pop(cell))
        if waving := range(len(grid)) if won else [other for unit in lines for other in unit.cells]:
            app.animate(self.motion.wave(cell, waving))
        if won:
            self.confetti = Confetti()
            app.animate(Confetti.SECONDS)

    def choose_notes(self, cell: Cell) -> None:
        if all(self._grid[half] is not None for half in self.game.rules.halves(cell)):
            self.app.toast(say("play.notes_need_a_blank"))
        elif self.hand.geometry and self.game.rules.values:
            anchor = self.app.window.for_a_card(self.hand.geometry.cell(cell))
            jotting = self.hand.jotting
            toggle = partial(self.note if jotting == "notes" else self.corner, [cell])
            self.app.push(NotePicker(self.app, self.game, cell, anchor, toggle, jotting))

    # Input

    @property
    def takes_moves(self) -> bool:
        return not self.game.is_over

    def on_show(self) -> None:
        self.check()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.game.is_over:
            super().on_pointer(pointer)
        elif pointer.phase == "press" and self.hand.geometry:
            x, y = self.hand.geometry.frame.centre
            self.ending.on_click((pointer.point[0] - x, pointer.point[1] - y))

    # Drawing

    def badges(self) -> Badges:
        """What an easy line needs would be its answer, so by default the player works that out."""
        setting = self.app.settings.line_sums
        if setting == "auto":
            return "total" if self.game.deal.level == Level.EASY else "needs"
        return setting

    def view(self) -> BoardView:
        game, hand = self.game, self.hand
        view = BoardView(
            game.rules,
            game.clues,
            self._grid,
            badges=self.badges(),
            states_sum=True,
            growth=self.motion.growth(),
        )
        if game.is_over:
            return self.ending.applied_to(view)
        singled = hand.held, hand.lit, self._grid[hand.cursor]
        return view._replace(
            notes=[content.notes for content in game.cells],
            cursor=hand.cursor,
            typed=self.typing.text,
            contents=game.cells,
            kindred=next((value for value in singled if value is not None), None),
            mistakes=self.mistakes,
            dead_lines=self.dead_lines,
            broken_units=self._broken_units,
            met=self._met,
            broken=self._broken,
        )

    def frame(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """No wider than a square board and its column need."""
        if self.is_projected:
            return projector.lay_out(canvas.bounds).bar, canvas.bounds
        header, body = super().frame(canvas)
        widest = body.height + 130 + SIDE_WIDTH
        return header.at_most(widest), body.at_most(widest)

    def split(self, body: Rect) -> tuple[Rect, Rect]:
        """The board's card, and the column beside it."""
        if self.is_projected:
            board, _, side = projector.lay_out(body)
            return board.inset(-14), side
        side_width = min(SIDE_WIDTH, body.width * (0.37 if self.game.rules.size < 9 else 0.355))
        side, board = body.cut_right(side_width, GAP + 4)
        return board, side

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        self.draw_body(canvas, *self.split(body), self.view())
        if self.is_projected:
            projector.draw_bar(canvas, header, self, self.projected_tools())
        else:
            self.draw_header(canvas, header)
        self.dragging.draw_carried(canvas)

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        raise NotImplementedError

    def draw_header(self, canvas: Canvas, header: Rect) -> None:
        raise NotImplementedError

    def projected_tools(self) -> list[Button]:
        """For the bar that takes the header's place."""
        return []

    def draw_game(self, canvas: Canvas, card: Rect, view: BoardView) -> None:
        geometry = self.draw_board(canvas, card, view)
        if self.game.is_over:
            # It keeps the focus, or the Enter that followed a last number would skip the win.
            finished = Control(BOARD, "grid", say("play.board"), geometry.frame.inset(-2))
            finished.on_key, finished.on_pointer = self.ending.on_key, self.on_pointer
            canvas.add(finished)
        if self.confetti:
            with canvas.clipped(card):
                self.confetti.draw(canvas, card)
