"""A board with one step to find, and the card that asks for it: what chapters and drills share."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from game.course.exercise import Exercise
from game.model.geometry import Rect
from game.model.grid import Cell, Value, spots, with_values
from game.model.message import Message, say
from game.model.step import Marks, Page
from game.play.hints import Card
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.explanation import Pager, draw_card, draw_page
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.board.view import BoardView
from game.ui.keymap import Shortcuts
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button

_Stage = Literal["idea", "question", "wrong", "reasons", "right"]
onward = partial(Button, "onward", tone="primary", icon="arrow-right")


class ExerciseScreen(GameScreen):
    def __init__(self, app: App, exercise: Exercise) -> None:
        super().__init__(app, exercise.game)
        self.exercise = exercise

    @property
    def card(self) -> Card:
        return self._cards[self._page]

    # What a chapter or a drill decides

    def _on_found(self) -> None:
        raise NotImplementedError

    def _way_on(self) -> Button:
        """To whatever follows this exercise."""
        raise NotImplementedError

    # What is said

    def _tell(self, stage: _Stage, cards: list[Card]) -> None:
        self._stage, self._cards, self._page = stage, cards, 0
        self.first_focus = BOARD if stage in ("question", "wrong") else "onward"
        if self.app.screen is self:
            self.app.focus(self.first_focus)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, len(self._cards) - 1))
        # Where a page leaves no doubt which cell is meant, that is where an answer should land.
        marks, cell = self.card.page.marks, self.exercise.wanted[0][0]
        gaps = {gap for unit in marks.units for gap in unit.gaps(self.game.grid)}
        if self._stage not in ("wrong", "right") and (
            self._stage == "idea" or {cell} in (gaps, set(marks.targets))
        ):
            self.hand.move_to(cell)

    def _ask(self) -> None:
        paragraphs, marks = self.exercise.look
        question = Page((*paragraphs, self._how_to_answer), marks)
        self._tell("question", [Card(say("course.your_turn"), question)])

    def _object(self, stage: _Stage, objection: list[Page]) -> None:
        self.app.sound("clash")
        self._tell(stage, [Card(say("course.not_yet"), page) for page in objection])

    def _praise(self, *more: Message) -> None:
        page = Page((self.exercise.answer, *more), self.exercise.why[-1].marks)
        self._tell("right", [Card(say("course.right"), page), *self._reasons])

    @property
    def _reasons(self) -> list[Card]:
        return [Card(self.exercise.technique.title, page) for page in self.exercise.why]

    @property
    def _how_to_answer(self) -> Message:
        pieces = self.game.rules.pieces
        return say("course.how.cross_out") if self.exercise.crosses_out else pieces.how_to_answer

    @property
    def _on_last_page(self) -> bool:
        return self._page == len(self._cards) - 1

    # Moves

    @property
    def takes_moves(self) -> bool:
        return not self.exercise.is_solved

    def enter(self, cell: Cell, value: Value) -> None:
        if self.game.grid[cell] is not None or not self.takes_moves:
            self.refuse(say("course.go_on" if self.exercise.is_solved else "play.clue_stays"))
        elif objection := self.exercise.attempt(cell, value):
            self._object("wrong", objection)
        else:
            self.moved(self.exercise.wanted[0][0])
            self._on_found()

    def note(self, cells: Collection[Cell], value: Value) -> None:
        if self.exercise.crosses_out and not self.exercise.is_solved:
            self.enter(self.hand.cursor, value)
        else:
            super().note(cells, value)

    def clear(self, cells: Collection[Cell]) -> None:
        """The notes that the game has filled in are the exercise, so they stay."""
        if not self.exercise.crosses_out:
            super().clear(cells)

    def choose_notes(self, cell: Cell) -> None:
        if not self.exercise.crosses_out:
            super().choose_notes(cell)

    def undo(self) -> None:
        self.typing.text = ""
        self.hand.drop_refused()

    def take_back(self) -> None:
        """An answer has been judged by then."""

    def shortcuts(self) -> Shortcuts:
        reading_on = keymap.READ_ON if self.app.input.attention.focused == BOARD else ()
        return {
            keymap.NEXT_PAGE + reading_on: partial(self._turn, 1),
            keymap.PREVIOUS_PAGE: partial(self._turn, -1),
            keymap.HINT: self._give_reasons,
        }

    def usual_shortcuts(self) -> Shortcuts:
        entry = self.app.link(routes.Help(self.kind, self.exercise.technique.name))
        return {**super().usual_shortcuts(), keymap.HELP: entry}

    def _give_reasons(self) -> None:
        if self._stage in ("question", "wrong"):
            self._tell("reasons", self._reasons)

    # Drawing

    def view(self) -> BoardView:
        view, marks = super().view(), self.card.page.marks
        if marks == Marks():
            return view
        tried = marks.trials[:1] if self._stage == "wrong" else ()
        if view.has_badges and view.badges == "total" and marks.trials == tried:
            # The totals should count the number that is being spoken of.
            view = view._replace(grid=with_values(view.grid, tried))
            marks = marks._replace(trials=())
        wanted = spots(dict(self.exercise.wanted), view.rules.size)
        is_read = self._stage in ("idea", "right") and self.hand.cursor in wanted
        cursor = None if is_read else view.cursor
        return view._replace(marks=marks, cursor=cursor, mistakes=dict(tried))

    def draw_body(self, canvas: Canvas, board: Rect, side: Rect, view: BoardView) -> None:
        self.draw_game(canvas, board, view)
        is_tall = len(view.rules.pieces.tray(view.clues, view.grid)) not in range(1, 10)
        tray, side = side.cut_top(min(side.height * (0.4 if is_tall else 0.33), 230), 12)
        self._draw_tray(canvas, tray, view)
        self._draw_card(canvas, side)

    def _draw_tray(self, canvas: Canvas, card: Rect, view: BoardView) -> None:
        self.draw_tray(canvas, card, view, view.rules.pieces.title)

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        draw_page(canvas, self._draw_bare_card(canvas, card), self.card.page)

    def _draw_bare_card(self, canvas: Canvas, card: Rect) -> Rect:
        """Returns the room for its words."""
        buttons = self._buttons()
        pager = Pager(self._page, len(self._cards) if len(buttons) == 1 else 1, self._turn)
        return draw_card(canvas, card, self.card.title, buttons, pager)

    def _buttons(self) -> list[Button]:
        if self._stage == "right" and not self._page:
            why = Button("why", say("play.hint.why"), partial(self._turn, 1), "quiet")
            return [self._way_on(), why] if len(self._cards) > 1 else [self._way_on()]
        if not self._on_last_page:
            return [onward(say("play.hint.next"), partial(self._turn, 1))]
        if self._stage == "question":
            return [Button("show", say("course.show_me"), self._give_reasons, chords=keymap.HINT)]
        if self._stage == "reasons":
            return [onward(say("course.your_turn"), self._ask)]
        if self._stage == "wrong":
            return [onward(say("course.try_again"), self._ask, icon="rotate-ccw")]
        return [self._way_on()]
