"""Takes the mouse and the keyboard to the controls of the last frame."""

import time

from game.model.geometry import Point
from game.ui.toolkit.controls import Attention, Control, Pointer, next_in_order, next_towards
from game.ui.toolkit.keys import ARROWS, Key

_TOOLTIP_DELAY = 0.45
_TYPED_IN = ("field", "grid")


class Input:
    def __init__(self) -> None:
        self.attention = Attention()
        self.controls: list[Control] = []
        self._held: Control | None = None
        self._secondary = False
        self._attended_since = 0.0

    @property
    def focused(self) -> Control | None:
        return self.find(self.attention.focused)

    @property
    def explained(self) -> Control | None:
        """The control whose tooltip is due."""
        attention = self.attention
        control = self.find(attention.focused if attention.by_keyboard else attention.hovered)
        waited = time.monotonic() - self._attended_since > _TOOLTIP_DELAY
        return control if control and control.tooltip and waited else None

    def find(self, key: str | None) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def reset(self, focus: str | None) -> None:
        """Another screen has come to the top."""
        self.controls, self._held = [], None
        self.attention.focused, self.attention.hovered, self.attention.pressed = focus, None, None

    def move(self, point: Point) -> bool:
        """Returns whether anything could look different."""
        under = self._under(point)
        before, self.attention.point = self.attention.hovered, point
        self.attention.hovered = under.key if under else None
        if self.attention.hovered != before:
            self._attended_since = time.monotonic()
        if self._held and self._held.on_pointer:
            self._held.on_pointer(Pointer("drag", point, self._secondary))
            return True
        return self.attention.carrying or self.attention.hovered != before

    def press(self, point: Point, secondary: bool, ctrl: bool = False) -> None:
        self.attention.by_keyboard = False
        self._held, self._secondary = None, secondary
        self.move(point)
        self._attended_since = float("inf")
        control = self._held = self._under(point)
        if control:
            self.attention.pressed = control.key
            # Only what takes typing takes the focus, so a click never strands the keyboard.
            if control.role in _TYPED_IN:
                self.attention.focused = control.key
            if control.on_pointer:
                control.on_pointer(Pointer("press", point, secondary, ctrl))

    def release(self, point: Point) -> None:
        held, self._held, self.attention.pressed = self._held, None, None
        control = self.find(held.key) if held else None
        if control and control.on_pointer:
            control.on_pointer(Pointer("release", point, self._secondary))
        elif control and control.action and control.is_at(point) and not self._secondary:
            control.action()

    def wheel(self, notches: float) -> None:
        wheels = [(control, control.on_wheel) for control in self.controls if control.on_wheel]
        under = [(control, turn) for control, turn in wheels if control.is_at(self.attention.point)]
        if wheels:
            _, turn = (under or wheels)[-1]
            turn(notches)

    def navigate(self, key: Key) -> bool:
        """Tab and the arrows move the focus, Enter and Space press, and the page keys scroll."""
        if any(control.on_page_key and control.on_page_key(key) for control in self.controls):
            return True
        current = self.focused
        if key.name in ("return", "space") and current and current.action:
            self.attention.by_keyboard = True
            current.action()
            return True
        if key.name in ARROWS and current:
            target = next_towards(self.controls, current, ARROWS[key.name])
        elif key.name == "tab" or key.name in ARROWS:
            target = next_in_order(self.controls, current, -1 if key.shift else 1)
        else:
            return False
        self.attention.by_keyboard, self._attended_since = True, time.monotonic()
        if target:
            self.give_focus(target)
        return True

    def give_focus(self, control: Control) -> None:
        self.attention.focused, self.attention.by_keyboard = control.key, True
        if control.reveal:
            control.reveal(control.rect)

    def click(self, control: Control, point: Point) -> None:
        """A screen reader's click, which reaches a control even if it is scrolled out of sight."""
        if control.role in _TYPED_IN:
            self.give_focus(control)
        if control.action:
            control.action()
        elif control.on_pointer:
            control.on_pointer(Pointer("press", point))
            control.on_pointer(Pointer("release", point))

    def _under(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.is_at(point)), None)
