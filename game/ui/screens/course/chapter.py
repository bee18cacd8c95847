"""A chapter's idea, or one of its tries, on a real board. Its puzzles are ordinary games."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from game.course.chapters import Part, deal_of
from game.course.exercise import Exercise
from game.kinds.registry import KINDS
from game.model.geometry import Rect
from game.model.grid import Cell, Value, spots, with_values
from game.model.message import say
from game.model.step import Marks
from game.model.units import Adding, Unit
from game.play.hints import Card
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.explanation import draw_page
from game.ui.board.game_screen import GameScreen
from game.ui.board.hand import BOARD
from game.ui.board.pager import draw_pager
from game.ui.board.view import Badges, BoardView
from game.ui.keymap import Shortcuts
from game.ui.screens.course import pages
from game.ui.screens.course.finger import Finger
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import HEADING, TITLE
from game.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_Stage = Literal["idea", "question", "wrong", "reasons", "right"]
_ICONS = {"idea": "lightbulb", "try": "search", "puzzle": "puzzle"}
_SECONDS_FOR_A_UNIT = 1.7


class ChapterScreen(GameScreen):
    def __init__(self, app: App, part: Part) -> None:
        self.part, self.chapter = part, part.chapter
        self.exercise = exercise = Exercise(deal_of(part.code), part.chapter.technique.name)
        super().__init__(app, exercise.game)
        self.hand.noting = exercise.crosses_out
        self._done = set(app.store.progress.done())
        self._finger = Finger(app)
        self._has_erred = False
        self._rule: Card | None = None
        if part.place:
            self._ask()
        else:
            self._rule = pages.rule(self.chapter, self.game.rules)
            rule = [self._rule] * self.chapter.brings_a_kind
            self._tell("idea", [*rule, *pages.idea(self.chapter, exercise)])

    @property
    def kind(self) -> str:
        return self.game.deal.puzzle.kind

    @property
    def card(self) -> Card:
        return self._cards[self._page]

    # What is said

    def _tell(self, stage: _Stage, cards: list[Card]) -> None:
        self._stage, self._cards, self._page = stage, cards, 0
        self.first_focus = BOARD if stage in ("question", "wrong") else "onward"
        if self.app.screen is self:
            self.app.focus(self.first_focus)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, len(self._cards) - 1))
        if self._shows_the_move or self.card is self._rule or self.chapter.is_for_children:
            self._finger.start()
        # Where a page leaves no doubt which cell is meant, that is where an answer should land.
        marks, cell = self.card.page.marks, self.exercise.wanted[0][0]
        gaps = {gap for unit in marks.units for gap in unit.gaps(self.game.grid)}
        if self._stage != "wrong" and (
            self._stage == "idea" or {cell} in (gaps, set(marks.targets))
        ):
            self.hand.move_to(cell)
            self.hand.aimed = True

    def _ask(self) -> None:
        self._tell("question", pages.question(self.exercise))

    @property
    def _on_last_page(self) -> bool:
        return self._page == len(self._cards) - 1

    @property
    def _shows_the_move(self) -> bool:
        """At the end of an idea; and to a child in the first try, or after a wrong one."""
        if self._stage == "idea":
            return self._on_last_page and not self.exercise.crosses_out
        needs_help = self.part.place == 1 or self._has_erred
        return self.chapter.is_for_children and needs_help and self._stage != "right"

    # Moves

    @property
    def takes_moves(self) -> bool:
        return not self.exercise.is_solved and self.card is not self._rule

    def enter(self, cell: Cell, value: Value) -> None:
        if not self.takes_moves or self.game.grid[cell] is not None:
            return
        if objection := self.exercise.attempt(cell, value):
            self._has_erred, self.hand.aimed = True, True
            self.app.sound("clash")
            self._tell("wrong", pages.objection(objection))
            return
        self.hand.held = None
        self.moved(self.exercise.wanted[0][0])
        self._tell("right", pages.praise(self.chapter, self.exercise))
        if self.part.place:
            self.app.store.progress.add(self.part.name)
            self._done.add(self.part.name)

    def note(self, cells: Collection[Cell], value: Value) -> None:
        if self.exercise.crosses_out:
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

    def tick(self) -> None:
        if self.hand.held is not None and not self.takes_moves:  # there is nowhere to put it
            self.hand.held = None
            self.app.redraw()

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

    def _give_reasons(self) -> None:
        if self._stage in ("question", "wrong"):
            self._tell("reasons", pages.reasons(self.chapter, self.exercise))

    # Drawing

    def badges(self) -> Badges:
        return "total" if self.card is self._rule else super().badges()

    @property
    def _lit(self) -> Unit:
        """The rule is shown on the finished square, by lighting up one unit after another."""
        units = self.card.page.marks.units
        return units[int((self._finger.seconds or 0) / _SECONDS_FOR_A_UNIT) % len(units)]

    def view(self) -> BoardView:
        view, marks = super().view(), self.card.page.marks
        if self.card is self._rule:
            share = (self._finger.seconds or -0.01) / _SECONDS_FOR_A_UNIT % 1
            counted = self._lit.cells[: int(share * (view.rules.size + 1)) + 1]
            lit = Marks((self._lit,), targets=counted)
            return view._replace(grid=self.game.deal.solution, cursor=None, marks=lit)
        if marks == Marks():
            return view
        tried = marks.trials[:1] if self._stage == "wrong" else ()
        if view.has_badges and view.badges == "total" and marks.trials == tried:
            # The totals should count the number that is being spoken of.
            view, marks = (
                view._replace(grid=with_values(view.grid, tried)),
                marks._replace(trials=()),
            )
        is_read = self._stage in ("idea", "right") and self.hand.cursor in spots(
            dict(self.exercise.wanted), view.rules.size
        )
        cursor = None if is_read else view.cursor
        return view._replace(marks=marks, cursor=cursor, mistakes=dict(tried))

    def draw(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas)
        board, side = self.split(body)
        view = self.view()
        self.draw_game(canvas, board, view)
        if self.card is not self._rule:
            is_tall = len(view.rules.pieces.tray(view.clues, view.grid)) not in range(1, 10)
            tray, side = side.cut_top(min(side.height * (0.4 if is_tall else 0.33), 230), 12)
            self.draw_tray(canvas, tray, view, view.rules.pieces.title)
        self._draw_card(canvas, widgets.card(canvas, side, 18))
        subtitle = self.part.title
        if len(self.chapter.kinds) > 1:
            subtitle = say("ui.pair", first=subtitle, second=KINDS[self.kind].short_title)
        if self.game.rules.line_sum is not None:
            total = say("play.line_sum", total=self.game.rules.written_sum)
            subtitle = say("ui.pair", first=subtitle, second=total)
        self.heading(
            canvas, self._draw_parts(canvas, header), self.chapter.numbered_title, subtitle
        )
        self._draw_finger(canvas)
        self.dragging.draw_carried(canvas)

    def _draw_parts(self, canvas: Canvas, header: Rect) -> Rect:
        """A button for each part of the chapter, and one to practise. Returns the room left."""
        practise = self.app.link(routes.Practise(self.kind, self.chapter.technique.name))
        specs = [
            *map(self._part_button, self.chapter.parts),
            Button("practise", say("course.practise"), practise, icon="dumbbell"),
        ]
        strip, rest = header.cut_right(min(40, header.width / 21) * len(specs), 8)
        for spec, rect in zip(specs, strip.columns(len(specs)), strict=True):
            widgets.icon_button(canvas, rect, spec)
        for part, rect in zip(self.chapter.parts, strip.columns(len(specs)), strict=False):
            if part.name in self._done:
                widgets.tick(canvas, rect.moved(11, 12).centred(15))
        return rest

    def _part_button(self, part: Part) -> Button:
        label = say("course.part.done", part=part.title) if part.name in self._done else part.title
        visit = self.app.link(routes.CoursePart(part))
        return Button(
            f"part.{part.place}", label, visit, icon=_ICONS[part.sort], on=part == self.part
        )

    def _draw_card(self, canvas: Canvas, room: Rect) -> None:
        heading, room = room.moved(0, -2).cut_top(28, 6)
        footer, room = room.moved(0, 3).cut_bottom(BUTTON_HEIGHT, 6)
        canvas.text(self.card.title, heading, HEADING._replace(grows=False))
        height = draw_page(canvas, room, self.card.page)
        if self.card is self._rule and isinstance(self._lit, Adding):
            added = pages.addition(self.game.deal, self._lit)
            canvas.text(added, room.cut_top(height)[1].cut_top(56)[0], TITLE, canvas.theme.accent)
        buttons = self._buttons()
        if len(buttons) == 1 and len(self._cards) > 1:
            needed = widgets.button_width(canvas, buttons[0])
            footer = draw_pager(canvas, footer, needed, self._page, len(self._cards), self._turn)
        widgets.button_row(canvas, footer, buttons)

    def _buttons(self) -> list[Button]:
        onward = partial(Button, "onward", tone="primary", icon="arrow-right")
        show_me = Button("show", say("course.show_me"), self._give_reasons, chords=keymap.HINT)
        following = self.chapter.parts[self.part.place + 1]
        label = say("course.to_puzzle" if following.is_puzzle else "play.hint.next")
        if self._stage == "idea":
            label = say("course.your_turn")
        leave = onward(label, self.app.link(routes.CoursePart(following)))
        if self._stage == "right" and not self._page:
            return [leave, Button("why", say("play.hint.why"), partial(self._turn, 1), "quiet")]
        if not self._on_last_page:
            return [onward(say("play.hint.next"), partial(self._turn, 1))]
        if self._stage == "question":
            return [show_me]
        if self._stage == "reasons":
            return [onward(say("course.your_turn"), self._ask)]
        if self._stage == "wrong":
            return [onward(say("course.try_again"), self._ask, icon="rotate-ccw")]
        return [leave]

    def _draw_finger(self, canvas: Canvas) -> None:
        """A child is shown the way on, once there is nothing more to watch."""
        is_watching = self._shows_the_move or self.card is self._rule
        can_go_on = self.chapter.is_for_children and self._stage in ("idea", "right")
        if can_go_on and (not is_watching or self._finger.has_shown_it):
            self._finger.draw_pointing(canvas, "onward")
        elif self._shows_the_move:
            self._finger.draw_move(canvas, self, *self.exercise.move)
