"""Typing clues as the book prints them."""

from collections.abc import Callable
from functools import partial

from game.model.algebra import is_algebra, parse_expression
from game.model.message import UserError
from game.model.notation import WHOLE
from game.model.pieces import Pieces
from game.play.draft import Draft
from game.ui.board.hand import Hand, Mode
from game.ui.board.typing import Typing
from game.ui.toolkit.controls import Action
from game.ui.toolkit.keys import Key

BLANKS = ("0", ".")
Apply = Callable[[Action], object]  # makes a change to the draft, and shows it


class ClueTyping(Typing):
    """Enter goes to the next cell. So does a value of one key, and 530070000 fills a row."""

    def __init__(self, hand: Hand, draft: Draft, apply: Apply) -> None:
        super().__init__(hand)
        self._draft, self._apply = draft, apply

    @property
    def takes_cells(self) -> bool:
        """Whether a value goes in the chosen cell, rather than into a constraint."""
        return True

    def erase(self) -> bool:
        """Take a constraint away. False if that leaves the eraser its usual work."""
        return False

    @property
    def pieces(self) -> Pieces:
        """A number waits for Enter even beside a list, or 12 could pass for a 1 and then a 2."""
        return self.hand.rules.pieces.as_written(WHOLE)

    @property
    def takes_letters(self) -> bool:
        """Or r+1 would redo, and then enter 1."""
        return not self.pieces.values or super().takes_letters

    @property
    def is_in_one_cell(self) -> bool:
        return self.takes_cells and not self.hand.has_several

    @property
    def moves_on(self) -> bool:
        """Whether each key fills a cell."""
        has_halves = len(self.hand.rules.halves(self.hand.cursor)) > 1
        return self.is_in_one_cell and self.is_one_key_each and not has_halves

    def on_key(self, key: Key) -> bool:
        """The cursor stays on the last cell, on what is refused, and wherever an entry sends it."""
        hand, cell = self.hand, self.hand.cursor
        may_end = self.text and key.name in ("return", "space") and self.is_in_one_cell
        is_taken = super().on_key(key)
        has_gone_in = may_end and not self.text and cell not in hand.refused
        if has_gone_in and hand.cursor == cell and cell + 1 < hand.rules.size**2:
            self.step(1)
        return is_taken

    def type(self, character: str, mode: Mode) -> None:
        if not self.moves_on:
            super().type(character, mode)
            return
        if character in BLANKS:
            self.hand.drop_refused()
            self.hand.erase()
        else:
            self.text = character
        self.step(1)

    def step(self, by: int) -> None:
        """In reading order, and round from the last cell to the first."""
        self.hand.move_to(self.hand.cursor + by)


class FormulaTyping(ClueTyping):
    """In a square of sums, a cell may hold a formula such as 2x + 1."""

    def finish(self) -> None:
        hand, text = self.hand, self.text.strip()
        if not (is_algebra(text) or (len(text) == 1 and text.isalpha())):
            super().finish()
            return
        self.text = ""
        try:
            self._apply(partial(self._draft.enter_formula, hand.cursor, parse_expression(text)))
            hand.drop_refused()
        except UserError as error:
            hand.keep_refused(text, error.message)
            hand.target.refuse(error.message)
