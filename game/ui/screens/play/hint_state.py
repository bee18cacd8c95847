"""A hint on its way to the player: being worked out, then shown stage by stage."""

from functools import partial

from game.model.grid import Grid
from game.model.message import say
from game.model.step import Marks, Page, Technique, answer
from game.play.hints import (
    Card,
    CrossOut,
    Hint,
    NextStep,
    WrongEntry,
    WrongNotes,
    find_hint,
    is_all_but_finished,
    situation,
)
from game.ui.board.game_screen import GameScreen
from game.ui.screens.waiting import Pulse
from game.ui.tasks import fail

LOOK, WHY, ANSWER = 1, 2, 3
_PATIENCE = 0.5  # seconds, within which nearly every hint comes
_LARGEST_IN_A_THREAD = 9  # past expert, a larger board's search needs a process, to be stopped
_SLOW = Card(say("hint.slow.title"), Page((say("hint.slow.about"),)))
_OFFER = Card(say("hint.finish.title"), Page((say("hint.finish.offer"),)))


class HintState:
    def __init__(self, screen: GameScreen) -> None:
        self.hint: Hint | None = None
        self.stage = LOOK
        self.page = 0
        self.techniques: set[Technique] = set()  # of all the hints so far
        self._screen, self._hand = screen, screen.hand
        self._task, self._game = screen.task, screen.game
        self._pulse = Pulse()
        self._presses_owed = 0
        self._counted_for: Grid | None = None
        self._notes_excused = False
        self._offer_declined = False

    @property
    def _is_searching(self) -> bool:
        return self._task.busy and not self._game.is_over

    @property
    def wait(self) -> Pulse | None:
        """Once the search has gone on for long enough to be noticed."""
        return self._pulse if self._is_searching and self._pulse.is_noticeable else None

    def tick(self, animated: bool) -> bool:
        """True if the card has to be drawn again."""
        return self._is_searching and self._pulse.tick(animated)

    @property
    def card(self) -> Card | None:
        hint = self.hint
        if self.wait:
            return _SLOW
        if hint is None:
            is_offered = self.can_finish and not self._offer_declined
            return _OFFER if is_offered else None
        if self.stage == ANSWER and isinstance(hint, CrossOut):
            done = say("hint.crossed_out", count=len(hint.options))
            cells = tuple(dict(hint.options))
            return Card(hint.look.title, Page((done,), Marks(witnesses=cells)))
        if self.stage == ANSWER and isinstance(hint, NextStep):
            paragraphs = (answer(self._game.rules, hint.cell, hint.value), say("play.hint.placed"))
            return Card(hint.why[-1].title, Page(paragraphs, Marks(targets=(hint.cell,))))
        return hint.look if self.stage == LOOK else hint.why[self.page]

    @property
    def can_finish(self) -> bool:
        return is_all_but_finished(self._game)

    @property
    def can_go_back(self) -> bool:
        return bool(self._game.wrong_entries())

    @property
    def on_last_page(self) -> bool:
        return self.hint is not None and self.page == len(self.hint.why) - 1

    def advance(self) -> None:
        """The next stage; after the last, the next hint."""
        if self._game.is_over:
            return
        if self._task.busy:
            self._presses_owed += 1
        elif self.hint is None or self.stage == ANSWER:
            self._ask()
        elif self.stage == LOOK:
            self.stage = WHY
            self._point()
        else:
            self._act_on(self.hint)

    def read_on(self) -> None:
        """The next page, if there is one; or else the next stage."""
        if self.hint and self.stage == WHY and not self.on_last_page:
            self.turn(1)
        else:
            self.advance()

    def turn(self, pages: int) -> None:
        if self.hint and self.stage == WHY:
            self.page = max(0, min(self.page + pages, len(self.hint.why) - 1))
            self._point()

    def close(self) -> None:
        self.hint = None
        self._task.cancel()

    def dismiss(self) -> None:
        """Close the card. The offer to finish is then not made again, except with a hint."""
        self._offer_declined |= self.can_finish
        self.close()

    def finish(self) -> None:
        cell = self._game.grid.index(None)
        self._game.finish()
        self._screen.moved(cell)

    def take_notes(self) -> None:
        """Fill in the notes, so that a long hint comes one deduction at a time."""
        self._notes_excused = False
        self._game.fill_notes()
        self._screen.moved(self._hand.cursor)
        self._ask()

    def go_back(self) -> None:
        self._game.go_back_to_correct()
        self._screen.moved(self._hand.cursor)

    def excuse_notes(self) -> None:
        """Hints go on as if there were no notes."""
        self._notes_excused = True
        self._ask()

    def _ask(self) -> None:
        self.hint, self._presses_owed, self._pulse = None, 0, Pulse(_PATIENCE)
        now = situation(self._game, self._hand.cursor, check_notes=not self._notes_excused)
        if now.deal.level or self._game.rules.size <= _LARGEST_IN_A_THREAD:
            self._task.run(partial(find_hint, now), self._receive)
        else:
            self._task.run_apart(partial(find_hint, now), self._receive, fail)

    def _receive(self, hint: Hint) -> None:
        self.hint, self.stage, self.page = hint, LOOK, 0
        if isinstance(hint, NextStep | CrossOut):
            self.techniques |= hint.techniques
        # Closing a hint and opening it again is still one hint.
        if self._counted_for != self._game.grid:
            self._counted_for = self._game.grid
            self._game.hints += 1
        self._point()
        owed, self._presses_owed = self._presses_owed, 0
        for _ in range(owed):
            self.advance()

    def _point(self) -> None:
        """When the hint frames its own cell, that is where the player's answer should land."""
        hint, card = self.hint, self.card
        framed = card.page.marks.targets if card and not self._screen.typing.text else ()
        if isinstance(hint, NextStep | WrongEntry) and framed == (hint.cell,):
            self._hand.cursor = hint.cell

    def _act_on(self, hint: Hint) -> None:
        match hint:
            case NextStep():
                self._screen.enter(hint.cell, hint.value)
                self.hint, self.stage = hint, ANSWER
            case CrossOut():
                self._game.cross_out(hint.options)
                self._screen.moved(self._hand.cursor)
                self.hint, self.stage, self._counted_for = hint, ANSWER, None
            case WrongEntry():
                self._game.clear([hint.cell])
                self._screen.moved(hint.cell)
            case WrongNotes():
                self._game.fill_notes(hint.cells)
                self._screen.moved(self._hand.cursor)
