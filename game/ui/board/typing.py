"""The keyboard on a board. What is typed in a cell is read whole, or refused whole."""

import time
from typing import NamedTuple

from game.model.algebra import is_algebra
from game.model.grid import Value, with_values
from game.model.message import Message, UserError, say
from game.model.notation import THOUSAND
from game.model.pieces import Pieces
from game.play.moves import Content
from game.ui import keymap
from game.ui.board.hand import LIGHTING, Hand, Mode
from game.ui.toolkit.keys import Key

_SECONDS_BETWEEN_KEYS = 0.8


class _Early(NamedTuple):
    """What went in without waiting for Enter, with the board before and after."""

    text: str
    at: float
    before: list[Content]
    after: list[Content]


class Typing:
    """Another use of the keys overrides `pieces`, `read` or `type`."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.text = ""  # so far, in the cursor's cell
        self.last = ""  # the text of the value that is going in
        self._mode: Mode = "place"  # of the text
        self._early: _Early | None = None

    @property
    def pieces(self) -> Pieces:
        """Those that may be typed."""
        return self.hand.rules.pieces

    @property
    def is_one_key_each(self) -> bool:
        values = self.pieces.values
        return bool(values) and all(len(self.pieces.write(value)) == 1 for value in values)

    @property
    def takes_letters(self) -> bool:
        """Whether a letter is part of what is being typed, rather than a shortcut."""
        return bool(self.text) and (not self.pieces.values or self.pieces.read(self.text) is None)

    def on_key(self, key: Key) -> bool:
        """True if it typed something, or changed what is being typed."""
        if typed := self.typed_by(key):
            for character in typed:
                self.type(character, self._mode_of(key, typed))
        elif not self.text:
            self._early = None
            return False
        elif key.name in keymap.ERASE + keymap.BACK:
            self.text = self.text[:-1] if key.name == "backspace" else ""
        elif key.name == "space" and not self._is_complete(self.text + " "):
            self.text += " "  # as in a mixed number
        elif key.name in ("return", "space"):
            self.finish()
        else:
            return False
        return True

    def _mode_of(self, key: Key, typed: str) -> Mode:
        """Ctrl, or Shift with a colour's letter, stands for a mode while it is held."""
        if self.hand.mode in LIGHTING:
            return "light"
        if key.ctrl:
            return "corner" if key.shift else "note"
        is_a_letter_noted = key.shift and typed.isalpha() and typed in self._written_values()
        return "note" if is_a_letter_noted else self.hand.mode

    def on_modifier_release(self) -> None:
        self.hand.passing = None
        if self._mode != self.hand.mode:
            self.finish()

    def type(self, character: str, mode: Mode) -> None:
        hand = self.hand
        if mode != "light" and not hand.is_on_open_cells:
            hand.target.refuse(say("play.clue_stays"))
            return
        if mode != self._mode:
            self.finish()
        self._take_back_if_it_goes_on(character)
        self.text, self._mode = self.text + character, mode
        if self._is_complete(self.text) or (mode != "light" and self._has_nothing_longer_left()):
            text, before = self.text, hand.target.contents()
            self.finish()
            if mode == "place" and not hand.has_several:
                self._early = _Early(text, time.monotonic(), before, hand.target.contents())

    def finish(self) -> None:
        hand, text = self.hand, self.text.strip()
        self.text, self.last, self._early = "", text, None
        if not text:
            return
        try:
            value = self.read(text)
        except UserError as error:
            if self._mode == "place":
                hand.keep_refused(text, error.message)
            hand.target.refuse(error.message)
        else:
            hand.put(value, self._mode)

    def read(self, text: str) -> Value:
        """Raises UserError, which names the text."""
        value = self.pieces.read(text)
        if value is None:
            raise UserError(self._why_not(text))
        if THOUSAND.fullmatch(text) and not self._has_parts(text[-4]):
            raise UserError(say("formats.value.thousand", word=text))
        return value

    def _has_parts(self, mark: str) -> bool:
        """Whether other numbers are fractions, or have that mark for their decimals."""
        rules = self.hand.rules
        others = (*rules.values, *(each.value for each in self.hand.target.contents()))
        return any({mark, "/"} & {*rules.pieces.write(other)} for other in others if other)

    def _why_not(self, text: str) -> Message:
        if not self.pieces.are_stacked and is_algebra(text):
            return say("play.algebra", typed=text)
        return self.pieces.refusal(text)

    def _written_values(self) -> list[str]:
        return [self.pieces.write(value) for value in self.pieces.values]

    def typed_by(self, key: Key) -> str:
        written, hand = self._written_values(), self.hand
        if key.ctrl:
            return key.digit or ("-" if key.name == "-" else "")
        # Where no value has a sign, a French keyboard needs no Shift for its digits; and Shift
        # may still be down from choosing the cells.
        has_no_signs = written and all(text.isalnum() for text in written)
        is_jotting = hand.has_several or hand.mode != "place"
        if key.digit and has_no_signs and (not key.shift or is_jotting):
            return key.digit
        if key.name.isalpha() and key.name in written:  # a colour, in any alphabet or case
            return key.name
        if key.text:
            return key.text.strip()
        # An accent that does not go with the next key swallows its text.
        return key.name if len(key.name) == 1 and not key.shift else ""

    def _is_complete(self, text: str) -> bool:
        """Whether it need not wait. Other signs than digits do, or x+1 would end as 1."""
        pieces, so_far = self.pieces, text.strip()
        if not pieces.values or pieces.could_go_on(text):
            return False
        return so_far.isdecimal() or pieces.read(so_far) is not None

    def _has_nothing_longer_left(self) -> bool:
        """Whether each longer value is used, and is not a note that could be typed away."""
        pieces, hand = self.pieces, self.hand
        if not pieces.values or pieces.read(self.text) is None:
            return False
        if pieces.could_go_on(f"{self.text}/"):  # 1 may become 1/2, though the tray says 2/4
            return False
        contents = hand.target.contents()
        grid = with_values([content.value for content in contents], [(hand.cursor, None)])
        jotted = (contents[cell].notes | contents[cell].corners for cell in hand.chosen)
        values = set(pieces.unused(grid)).union(*jotted)
        longer = {pieces.write(value) for value in values} - {self.text}
        return not any(text.startswith(self.text) for text in longer)

    def _take_back_if_it_goes_on(self, character: str) -> None:
        """Someone who types 12 or 1,5 in one go must not be left with a 2 or a 5."""
        early, self._early = self._early, None
        target = self.hand.target
        is_next_value = character.isdecimal() or self.pieces.read(character) is not None
        if (
            early
            and time.monotonic() - early.at < _SECONDS_BETWEEN_KEYS
            and early.after == target.contents()
            and not (self.is_one_key_each and is_next_value)
        ):
            if early.before != early.after:
                target.take_back()
            self.text = early.text
