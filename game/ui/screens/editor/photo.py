"""The editor beside a picture. What was read from it is no puzzle until the player confirms it."""

from collections.abc import Collection, Hashable

from game.model.geometry import Rect
from game.model.grid import Cell, Value
from game.model.message import Argument, At, quoted, say
from game.model.puzzle import Puzzle
from game.ui import keymap, routes
from game.ui.app import App
from game.ui.board.hand import BOARD
from game.ui.keymap import Shortcuts
from game.ui.screens.dialogs import Confirm
from game.ui.screens.editor.screen import STRIP, EditorScreen, Places
from game.ui.screens.editor.stored import last_draft
from game.ui.screens.editor.verdict import Words, draw_words
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.controls import Control, Pointer
from game.ui.toolkit.keys import Key
from game.ui.toolkit.pictures import draw_photo
from game.ui.toolkit.widgets import BUTTON_HEIGHT, GAP, Button

_BELOW = 224  # the height of the card, and of the tray with its tools
_COMPARE = say("confirming.compare.title")


class PhotoEditor(EditorScreen):
    """Undo leads back to the last draft, which stays the stored one until this is confirmed."""

    def __init__(self, app: App, route: routes.CheckPhoto) -> None:
        self._photo, self.is_confirmed = route.grid, False
        draft = last_draft(app.settings)
        draft.clear_all()
        draft.put(route.puzzle)
        draft.known_size = route.grid.size
        if route.kind:
            draft.choose_kind(route.kind)
        self.doubts = list(route.grid.doubtful)
        self._doubts_in = {_entered(draft.puzzle): self.doubts}
        self._as_read = draft.puzzle
        super().__init__(app, draft)
        self._go_to_a_doubt()

    def styled(self, look: Look) -> Look:
        """Shapes or plain colours could not be compared with the picture."""
        return super().styled(look if self.is_confirmed else look._replace(pieces="digits"))

    @property
    def _lines_up(self) -> bool:
        return self.draft.rules.size == self._photo.size

    @property
    def _is_asking(self) -> bool:
        return bool(self.doubts) and self._lines_up

    @property
    def cells_to_check(self) -> Collection[Cell]:
        return self.doubts if self._is_asking else super().cells_to_check

    def remember(self, puzzle: Puzzle) -> None:
        """Clues that come back, by Undo or with their size, bring their doubts with them."""
        self.doubts = self._doubts_in.setdefault(_entered(puzzle), self.doubts)
        if self.doubts:
            self.is_confirmed = False
        if self.is_confirmed:
            super().remember(puzzle)

    def objection(self) -> Words | None:
        if self.is_confirmed or self.hand.refused:
            return super().objection()
        return Words("camera", _COMPARE, [say("confirming.compare.first")])

    def moved(self, cell: Cell) -> None:
        super().moved(cell)
        self._settle([formula.cell for formula in self.draft.rules.formulas])

    def enter(self, cell: Cell, value: Value) -> None:
        super().enter(cell, value)
        if self.typing.takes_cells:
            self._settle([cell])

    def clear(self, cells: Collection[Cell]) -> None:
        super().clear(cells)
        self._settle(cells)

    def clear_all(self) -> None:
        super().clear_all()
        self._settle(self.doubts)

    def _settle(self, cells: Collection[Cell]) -> None:
        if set(cells) & set(self.doubts):
            self.doubts = [cell for cell in self.doubts if cell not in cells]
            self._doubts_in[_entered(self.puzzle)] = self.doubts
            self._go_to_a_doubt()

    def _go_to_a_doubt(self) -> None:
        if self._is_asking:
            self.hand.cursor = self.doubts[0]

    def _accept(self) -> None:
        """The doubt under the cursor; or, once there are none, the whole reading."""
        if self.typing.text:
            self.finish_typing()
        elif not self._is_asking:
            self._settle(self.doubts)
            self.is_confirmed = True
            self.remember(self.puzzle)
        elif self.hand.cursor in self.doubts:
            self._settle([self.hand.cursor])
        else:
            self.hand.move_to(self.doubts[0])

    def on_key(self, key: Key) -> bool:
        """Enter answers a doubt. It also skips a cell, so it must never confirm the whole."""
        is_asked = self._is_asking and self.app.input.attention.focused == BOARD
        if key.name == "return" and is_asked and not (self.hand.refused or self.typing.text):
            self._accept()
            return True
        doubts = len(self.doubts)
        is_taken = super().on_key(key)
        if len(self.doubts) < doubts:  # after the typing has moved the cursor on
            self._go_to_a_doubt()
        return is_taken

    def back(self) -> None:
        if self.is_confirmed or self.puzzle == self._as_read:
            super().back()
            return
        leave = Button("leave", say("confirming.leave.yes"), self.app.pop)
        title, text = say("confirming.leave.title"), say("confirming.leave.text")
        self.app.push(Confirm(self.app, title, text, [leave]))

    def shortcuts(self) -> Shortcuts:
        usual = super().shortcuts()
        return usual if self.is_confirmed else {**usual, keymap.START: self._accept}

    # Drawing

    def places(self, canvas: Canvas) -> Places:
        header, body = self.frame(canvas)
        strips, body = body.cut_top(STRIP, 12)
        kinds, shape = strips.columns(2, GAP)
        below, middle = body.cut_bottom(_BELOW, 12)
        picture, board = middle.columns(2, GAP)
        options, picture = (
            picture.cut_top(STRIP, 12) if self.choices.has_options else (picture, picture)
        )
        card, side = below.columns(2, GAP)
        tools, tray = side.cut_bottom(64, 12)
        self._draw_picture(canvas, widgets.card(canvas, picture, 14))
        return Places(header, kinds, shape, options, board, tray, tools, card)

    def _draw_picture(self, canvas: Canvas, room: Rect) -> None:
        photo, theme = self._photo, canvas.theme
        frame = draw_photo(canvas, room, photo.picture, photo.picture_size)
        if not self._lines_up:
            return
        cells = frame.divided(photo.size, photo.size)

        def choose(pointer: Pointer) -> None:
            under = [cell for cell, rect in enumerate(cells) if rect.contains(pointer.point)]
            if under:
                self.hand.move_to(under[0])
                self.app.focus(BOARD)

        label = say("confirming.picture")
        canvas.add(Control("picture", "region", label, frame, on_pointer=choose))
        rings = dict.fromkeys(self.doubts, theme.warning_line) | {self.hand.cursor: theme.accent}
        for cell, colour in rings.items():
            canvas.rounded(cells[cell].inset(-4.5), theme.card, 7.5, 6)  # on paper of any shade
            canvas.rounded(cells[cell].inset(-3), colour, 6, 3)

    def draw_card(self, canvas: Canvas, room: Rect) -> None:
        if self.is_confirmed or self.hand.refused:
            super().draw_card(canvas, room)
            return
        photo, cursor = self._photo, self.hand.cursor
        label, compare = say("confirming.compare.done"), say("confirming.compare.text")
        words = Words("camera", _COMPARE, [compare, say("confirming.compare.by_hand")])
        if self._is_asking:
            is_doubted = cursor in self.doubts
            label = say("confirming.doubt.right" if is_doubted else "confirming.doubt.next")
            title = say("confirming.doubt.title", count=len(self.doubts))
            words = Words("triangle-alert", title, [self._question() if is_doubted else compare])
            close_up, room = room.cut_right(room.height * 0.7, 14)
            part = Rect(0, 0, 1, 1).divided(photo.size, photo.size)[cursor]
            draw_photo(canvas, close_up, photo.picture, photo.picture_size, part)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, 6)
        draw_words(canvas, room, words)
        keys = ("return",) if self._is_asking else keymap.START
        accept = Button("next", label, self._accept, "primary", "check", keys)
        widgets.button_row(canvas, buttons, [accept])

    def _question(self) -> Argument:
        rules, cursor = self.draft.rules, self.hand.cursor
        at, value = At(cursor, rules.size), self.draft.grid[cursor]
        if value is None and (text := self._photo.rows[cursor // rules.size][cursor % rules.size]):
            return say("confirming.doubt.unusable", cell=at, text=quoted(text))
        if value is None:
            return say("confirming.doubt.blank", cell=at)
        return say("confirming.doubt.value", cell=at, value=rules.pieces.name(value))


def _entered(puzzle: Puzzle) -> Hashable:
    return puzzle.clues, puzzle.rules.formulas
