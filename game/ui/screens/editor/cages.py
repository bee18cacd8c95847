"""Typing cages: choose the cells, and type 12+."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.kinds.fields.cages import TYPED_SIGNS
from game.kinds.fields.field import Field
from game.model.cages import SIGNS
from game.model.constraint import Constraint
from game.model.geometry import Rect
from game.model.grid import Cell
from game.model.message import Argument, At, UserError, say
from game.play.draft import Draft
from game.ui.board.hand import Hand, Mode
from game.ui.board.keypad import DIGIT_KEYS, ENTER_KEY, draw_keys
from game.ui.screens.editor.typing import Apply, ClueTyping
from game.ui.screens.editor.verdict import Words
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keys import Key

_NAMES = {
    "+": say("clues.cages.plus"),
    "-": say("play.keypad.minus"),
    "*": say("clues.cages.times"),
    "/": say("clues.cages.divided"),
}


class CageTyping(ClueTyping):
    """A sign or Enter ends a cage, and the cursor goes on to the first cell that has none."""

    def __init__(self, hand: Hand, draft: Draft, apply: Apply, field: Field[Any]) -> None:
        super().__init__(hand, draft, apply)
        self._field = field
        self.types_givens = False
        self._tried: dict[Cell, Sequence[Cell]] = {}  # the cells of each target that was refused

    @property
    def takes_cells(self) -> bool:
        return self.types_givens

    @property
    def takes_letters(self) -> bool:
        return bool(self.text)

    @property
    def _has_signs(self) -> bool:
        return not self._draft.rules.box

    @property
    def _touched(self) -> list[Constraint]:
        return [cage for cage in self._draft.rules.constraints if self.hand.chosen & {*cage.cells}]

    @property
    def free(self) -> list[Cell]:
        rules = self._draft.rules
        return [cell for cell in range(rules.cell_count) if not rules.constraints_of(cell)]

    def toggle_givens(self) -> None:
        self.finish()
        self.types_givens, self.hand.held = not self.types_givens, None

    def typed_by(self, key: Key) -> str:
        """A digit's key stands for it unless it types a sign, as a French 6 does after a number."""
        if self.types_givens or key.ctrl:
            return super().typed_by(key)
        is_sign = self._has_signs and key.text in TYPED_SIGNS and (self.text or key.shift)
        return key.text if is_sign else key.digit or super().typed_by(key)

    def on_key(self, key: Key) -> bool:
        if self.text and key.name in ("return", "space") and not self.types_givens:
            self._finish_and_go_on()
            return True
        return super().on_key(key)

    def type(self, character: str, mode: Mode) -> None:
        if self.types_givens:
            super().type(character, mode)
            return
        refused = self.hand.refused.get(self.hand.cursor)
        if refused and refused.text.isdigit() and character in TYPED_SIGNS and not self.text:
            self.text = refused.text  # which lacked only its sign
        self.text += character
        if character in TYPED_SIGNS and len(self.text) > 1:
            self._finish_and_go_on()

    def _finish_and_go_on(self) -> None:
        self.finish()
        if not self.hand.chosen & self.hand.refused.keys():
            self.hand.move_to(next(iter(self.free), self.hand.cursor))

    def finish(self) -> None:
        """With one cell chosen, the cage that it is in gets the new target."""
        if self.types_givens or not self.text:
            super().finish()
            return
        hand, text, old, self.text = self.hand, self.text, self._touched, ""
        cells = old[0].cells if old and not hand.has_several else sorted(hand.chosen)
        try:
            cage = self._field.from_typed(cells, text, self._draft.rules)
        except UserError as error:
            self._tried[hand.cursor] = cells
            hand.keep_refused(text, error.message)
            hand.target.refuse(error.message)
            return
        for cell in [*hand.refused]:
            if {*cells} & {cell, *self._tried.get(cell, ())}:
                del hand.refused[cell]
        self._apply(partial(self._draft.constrain, old, [cage]))

    def erase(self) -> bool:
        has_givens = any(self._draft.grid[cell] is not None for cell in self.hand.chosen)
        if not self._touched or (self.types_givens and has_givens):
            return False
        self._apply(partial(self._draft.constrain, self._touched))
        return True

    def next_step(self) -> Words:
        rules, free = self._draft.rules, self.free
        texts: list[Argument] = [say("clues.cages.how" if self._has_signs else "clues.cages.sum")]
        if self.types_givens:
            texts = [say("clues.cages.how_givens")]
        if rules.constraints and free:
            texts.append(say("clues.cages.left", count=len(free), cell=At(free[0], rules.size)))
        return Words("square-pen", say("clues.cages.title"), texts)

    def draw_keypad(self, canvas: Canvas, room: Rect) -> None:
        signs = [(Key(sign, text=face), _NAMES[sign], face) for sign, face in SIGNS.items()]
        keys = [*DIGIT_KEYS, *(signs if self._has_signs else ()), ENTER_KEY]
        draw_keys(canvas, room, keys, self.on_key, self.text)
