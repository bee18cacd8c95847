"""One line of text to type in."""

from game.model.geometry import Rect
from game.model.message import Argument, UserError, say
from game.text.sentences import printable
from game.ui.toolkit import clipboard, fonts
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control, Pointer
from game.ui.toolkit.keys import Key
from game.ui.toolkit.theme import BODY


class TextField:
    """Text that it starts with is selected, so typing replaces it."""

    def __init__(
        self,
        key: str,
        text: str = "",
        limit: int = 80,
        on_enter: Action | None = None,
        on_change: Action | None = None,
    ) -> None:
        self.key = key
        self.text = text
        self._limit = limit
        self._on_enter = on_enter
        self._on_change = on_change
        self._caret = len(text)
        self._selected = bool(text)
        self._composition = ""  # what an input method has yet to turn into text
        self._first_shown = 0
        self._edges: list[float] = []

    def draw(self, canvas: Canvas, rect: Rect, label: Argument, placeholder: str = "") -> None:
        """The `placeholder`, or else the label, shows quietly while the field is empty."""
        theme, focused = canvas.theme, canvas.has_focus(self.key)
        control = Control(self.key, "field", label, rect, radius=None, on_pointer=self._click)
        control.on_key, control.on_text = self._on_key, self._type
        control.on_composition = self._compose
        control.value = self.text
        control.selection = (0 if self._selected else self._caret), self._caret
        canvas.add(control)
        canvas.rounded(rect, theme.page, 12)
        canvas.rounded(rect, theme.accent if focused else theme.cell, 12, 2)
        inside = rect.inset(14, 0)
        shown = self._part_in_view(canvas, inside)
        caret_x = self._edges[self._caret - self._first_shown] - 1
        caret = Rect(caret_x, rect.y + 9, 2, rect.height - 18)
        if not focused:
            self._composition = ""
        elif self._composition:
            self._draw_composition(canvas, inside, shown, caret)
            return
        elif self._selected:
            canvas.fill(caret._replace(x=inside.x, width=self._edges[-1] - inside.x), theme.band)
        else:
            canvas.fill(caret if shown else caret.moved(-3, 0), theme.accent)  # off the label
        ink = theme.text if shown else theme.quiet
        canvas.text(shown or placeholder or label, inside, BODY, ink, elide=bool(shown))

    def _draw_composition(self, canvas: Canvas, inside: Rect, shown: str, caret: Rect) -> None:
        """Underlined, at the caret. The text before it gives way if there is no room."""
        before = "" if self._selected else shown[: self._caret - self._first_shown]
        after = "" if self._selected else shown[len(before) :]
        while before and canvas.measure(before + self._composition, BODY) > inside.width:
            before = before[1:]
        left = inside.x + canvas.measure(before, BODY)
        width = min(canvas.measure(self._composition, BODY), inside.right - left)
        canvas.fill(Rect(left, caret.bottom - 2, width, 2), canvas.theme.accent)
        canvas.text(before + self._composition + after, inside, BODY, elide=True)

    def _compose(self, composition: str) -> None:
        self._composition = printable(composition)

    def _type(self, typed: str) -> None:
        self._composition = ""
        for character in printable(typed):
            if not fonts.can_draw(character):
                raise UserError(say("ui.no_font", point=f"U+{ord(character):04X}"))
        self.insert(typed)

    def insert(self, typed: str) -> None:
        start, end = (0, len(self.text)) if self._selected else (self._caret, self._caret)
        self._replace(start, end, printable(typed[: self._limit - len(self.text) + end - start]))

    def _part_in_view(self, canvas: Canvas, inside: Rect) -> str:
        self._caret = min(self._caret, len(self.text))
        first = self._caret
        while first and canvas.measure(self.text[first - 1 : self._caret], BODY) <= inside.width:
            first -= 1
        self._first_shown = min(max(first, self._first_shown if first else 0), self._caret)
        rest = self.text[self._first_shown :]
        self._edges = [inside.x]
        for length in range(1, len(rest) + 1):
            if (width := canvas.measure(rest[:length], BODY)) > inside.width:
                break
            self._edges.append(inside.x + width)
        self._caret = min(self._caret, self._first_shown + len(self._edges) - 1)
        return rest[: len(self._edges) - 1]

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._selected = start + len(text), False
        if self._on_change:
            self._on_change()

    def _click(self, pointer: Pointer) -> None:
        self._composition = ""
        nearest = min(self._edges, key=lambda edge: abs(edge - pointer.point[0]))
        self._caret, self._selected = self._first_shown + self._edges.index(nearest), False

    def _on_key(self, key: Key) -> bool:
        if self._composition:
            return True  # the key is the input method's
        caret, length = self._caret, len(self.text)
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": length}
        if key.name in places:
            self._caret, self._selected = max(0, min(places[key.name], length)), False
        elif key.name in ("backspace", "delete") and self._selected:
            self._replace(0, length, "")
        elif key.name == "backspace":
            self._replace(max(0, caret - 1), caret, "")
        elif key.name == "delete":
            self._replace(caret, caret + 1, "")
        elif key.chord == "ctrl+a":
            self._caret, self._selected = length, bool(length)
        elif key.chord == "ctrl+c":
            clipboard.copy(self.text)
        elif key.chord == "ctrl+v":
            self.insert(clipboard.paste().strip())
        elif key.name == "return" and self._on_enter:
            self._on_enter()
        else:
            # A plain character arrives as text, and must not also act as a shortcut.
            return not key.ctrl and (bool(key.text) or len(key.name) == 1 or key.name == "space")
        return True
