"""Entering the constraints that stand between the cells or round them."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor

from game.kinds.fields.field import Slot
from game.model.constraint import Constraint
from game.model.geometry import BoardGeometry, Rect
from game.model.grid import Cell
from game.model.message import Argument, At, Series, say
from game.play.draft import Draft
from game.ui.app import App
from game.ui.board.constraints import middle_of
from game.ui.board.hand import BOARD, Hand, Mode
from game.ui.screens.editor.typing import BLANKS, Apply, ClueTyping
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.keys import ARROWS, Key


class SlotTyping(ClueTyping):
    """The cursor stops at slots too. One with two choices is turned, and any other is typed in."""

    def __init__(
        self, app: App, hand: Hand, draft: Draft, apply: Apply, slots: Sequence[Slot]
    ) -> None:
        super().__init__(hand, draft, apply)
        self._app, self._slots = app, slots
        self._slot: Slot | None = None
        self._just_typed: Cell | None = None  # so that the < of 3<4 comes after the 3

    @property
    def slot(self) -> Slot | None:
        """The one with the cursor, for as long as the hand stays on the cell beside it."""
        if self._slot and self.hand.chosen != {self._beside(self._slot)}:
            self._slot = None
        return self._slot

    @property
    def takes_cells(self) -> bool:
        return self.slot is None

    def leave(self) -> None:
        self._slot = self._just_typed = None

    def _beside(self, slot: Slot) -> Cell:
        size = self._draft.rules.size
        row, column = (min(max(floor(index), 0), size - 1) for index in (slot.row, slot.column))
        return row * size + column

    def _held(self, slot: Slot) -> list[Constraint]:
        return [each for each in slot.choices.values() if each in self._draft.rules.constraints]

    def _about(self, slot: Slot) -> Argument:
        names = (each.name(self._draft.rules.size) for each in self._held(slot))
        return say("ui.capital", text=next(names, say("clues.slot.empty", place=slot.name)))

    def _go_to(self, slot: Slot) -> None:
        self.hand.move_to(self._beside(slot))
        self._slot, self._just_typed = slot, None
        self._app.focus(BOARD)
        self._app.reader.announce(self._about(slot))

    def _fill(self, slot: Slot, constraint: Constraint | None) -> None:
        new = [constraint] if constraint else []
        self._apply(partial(self._draft.constrain, self._held(slot), new))
        self._app.reader.announce(self._about(slot))

    def _turn(self, slot: Slot) -> None:
        """To its next choice, and after the last to none."""
        choices, held = [*slot.choices.values(), None], self._held(slot)
        self._fill(slot, choices[choices.index(held[0]) + 1 if held else 0])

    def _go_on(self, slot: Slot, by: int = 1) -> None:
        self._go_to(self._slots[(self._slots.index(slot) + by) % len(self._slots)])

    def click(self, slot: Slot) -> None:
        self._go_to(slot)
        if _is_turned(slot):
            self._turn(slot)
        elif self.hand.held is not None:
            self.type(self.pieces.write(self.hand.held), "place")

    def on_arrow(self, key: Key) -> bool:
        """To the nearest cell or slot straight ahead."""
        if key.name not in ARROWS or key.shift or key.ctrl:
            return self.hand.on_arrow(key)
        size, (across, down) = self._draft.rules.size, ARROWS[key.name]
        stops: dict[tuple[float, float], Slot | Cell] = {divmod(c, size): c for c in range(size**2)}
        stops |= {(slot.row, slot.column): slot for slot in self._slots}
        row, column = self.slot[:2] if self.slot else divmod(self.hand.cursor, size)
        ahead = ((row + down * far, column + across * far) for far in (0.5, 1))
        match next((stops[place] for place in ahead if place in stops), None):
            case Slot() as slot:
                self._go_to(slot)
            case int(cell):
                was_beside = self.slot and cell == self.hand.cursor
                self.leave()
                self.hand.move_to(cell)
                if was_beside:
                    self._app.reader.announce(At(cell, size))
        return True

    def typed_by(self, key: Key) -> str:
        """On many layouts ^ is an accent, which types nothing by itself and may have no name."""
        is_accent = key.name in ("", "^", "`") and not (key.text or key.ctrl)
        if is_accent and any("^" in slot.choices for slot in self._slots):
            return "^"
        return super().typed_by(key).lower()

    def on_key(self, key: Key) -> bool:
        slot = self.slot
        if not slot or self._app.input.attention.focused != BOARD or self.typed_by(key):
            return super().on_key(key)
        if key.name in ("return", "space"):
            (self._turn if _is_turned(slot) else self._go_on)(slot)
            return True
        if key.name == "backspace" and not _is_turned(slot) and not self._held(slot):
            self._go_on(slot, -1)
        return False

    def type(self, character: str, mode: Mode) -> None:
        slot = self.slot
        if slot is None:
            self._type_in_a_cell(character, mode)
        elif character in slot.choices or character in BLANKS:
            self._fill(slot, slot.choices.get(character))
            if not _is_turned(slot):
                self._go_on(slot)
        else:
            keys = Series(tuple(slot.choices), "or")
            self.hand.target.refuse(say("clues.slot.takes", typed=character, keys=keys))

    def _type_in_a_cell(self, character: str, mode: Mode) -> None:
        """A slot's own key goes to the slot at the right of the cell, or under it."""
        cursor = self.hand.cursor
        cell = cursor - 1 if self._just_typed == cursor - 1 else cursor
        turned = (slot for slot in self._slots if _is_turned(slot) and character in slot.choices)
        if slot := next((slot for slot in turned if self._beside(slot) == cell), None):
            self._fill(slot, slot.choices[character])
        else:
            super().type(character, mode)

    def step(self, by: int) -> None:
        self._just_typed = self.hand.cursor
        super().step(by)

    def erase(self) -> bool:
        if self.slot:
            self._fill(self.slot, None)
        return self.slot is not None

    def draw(self, canvas: Canvas, geometry: BoardGeometry) -> None:
        """A dot shows each empty slot. The arrows reach them, so Tab does not."""
        theme = canvas.theme
        for index, slot in enumerate(self._slots):
            rect, click = _rect_of(slot, geometry), partial(self.click, slot)
            about = self._about(slot) if canvas.is_read else slot.name
            control = Control(f"slot.{index}", "button", about, rect, click, focusable=False)
            control.tooltip = say("ui.capital", text=slot.name)
            middle = middle_of(next(iter(slot.choices.values())).figures(geometry))
            is_hovered, ring = canvas.add(control), Rect.around(middle, min(rect[2:]) + 4)
            if slot == self.slot:
                canvas.rounded(ring, theme.accent, ring.width / 3, 3)
            elif is_hovered:
                canvas.rounded(ring, theme.quiet, ring.width / 3, 1.5)
            if not self._held(slot):
                canvas.disc(ring.centred(4), theme.quiet)


def _is_turned(slot: Slot) -> bool:
    return len(slot.choices) <= 2


def _rect_of(slot: Slot, at: BoardGeometry) -> Rect:
    def span(index: float, starts: list[float], low: float, high: float) -> tuple[float, float]:
        if index < 0:
            return low, starts[0]
        if index >= at.size:
            return starts[-1] + at.side, high
        before, after = starts[floor(index)], starts[ceil(index)]
        return (before, before + at.side) if before == after else (before + at.side, after)

    left, right = span(slot.column, at.lefts, at.outer.x, at.outer.right)
    top, bottom = span(slot.row, at.tops, at.outer.y, at.outer.bottom)
    return Rect(left, top, right - left, bottom - top)
