"""The parts of a frame that answer to the mouse or the keyboard.

A screen lists its controls anew each time it draws, so what can be used is always what is seen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.model.geometry import Point, Rect
from game.model.message import Argument
from game.ui.toolkit.keys import Key

Action = Callable[[], object]
Role = Literal["button", "option", "switch", "field", "grid", "piece", "slider", "region"]


def nothing() -> None:
    """The action of a control that keeps the focus while it is disabled."""


class Pointer(NamedTuple):
    """A press, and then the drags and the release that follow it, wherever they go."""

    phase: Literal["press", "drag", "release"]
    point: Point
    secondary: bool = False
    ctrl: bool = False  # was down at the press; on macOS, Cmd


@dataclass(eq=False, repr=False)
class Control:
    """A place in the frame, what it is, and what it answers to."""

    key: str  # the same from frame to frame, and unique on its screen
    role: Role
    label: Argument
    rect: Rect
    action: Action | None = None  # on a click, Enter or Space
    radius: float | None = 12  # of its focus ring; None if it shows the focus itself
    tooltip: Argument | None = None
    focusable: bool = True
    on_pointer: Callable[[Pointer], object] | None = None
    on_key: Callable[[Key], bool] | None = None  # while it has the focus; True if it took the key
    on_text: Callable[[str], object] | None = None
    on_composition: Callable[[str], object] | None = None  # from an input method
    on_wheel: Callable[[float], object] | None = None
    on_page_key: Callable[[Key], bool] | None = None  # wherever the focus is
    clip: Rect | None = None  # the scrolling region that it lies in
    reveal: Callable[[Rect], object] | None = None  # scrolls that region to show a box
    # For screen readers
    on: bool | None = None  # whether it is chosen or switched on, if it can be
    value: Argument | None = None  # a field's text, or what else is said after its label
    selection: tuple[int, int] = 0, 0  # of that text; it ends at the caret
    on_cell: Callable[[int], object] | None = None  # moves a grid's cursor

    @property
    def is_enabled(self) -> bool:
        return self.action not in (None, nothing) or bool(self.on_pointer or self.on_key)

    @property
    def takes_focus(self) -> bool:
        return self.focusable and bool(self.action or self.on_key)

    def is_at(self, point: Point) -> bool:
        return self.rect.contains(point) and (self.clip is None or self.clip.contains(point))


class Attention:
    """Which controls the player is on, by key."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    by_keyboard: bool = False  # the focus ring shows only once the keyboard is in use
    point: Point = (-1, -1)
    carrying: bool = False  # something in the last frame follows the pointer


def next_in_order(controls: list[Control], current: Control | None, step: int) -> Control | None:
    """Where Tab (step 1) or Shift+Tab (step -1) leads."""
    stops = [control for control in controls if control.takes_focus or control is current]
    if not stops:
        return None
    return stops[(stops.index(current) + step) % len(stops) if current else 0]


def next_towards(controls: list[Control], current: Control, way: Point) -> Control | None:
    """Where an arrow key leads: to the nearest control on that side, straight ahead if it can."""

    def gaps(other: Rect) -> Point:
        """How far ahead the other box starts, and how far it lies to one side."""
        here = current.rect
        across = max(other.x - here.right, here.x - other.right)
        down = max(other.y - here.bottom, here.y - other.bottom)
        return (across, down) if way[0] else (down, across)

    def offset(other: Rect) -> Point:
        return other.centre[0] - current.rect.centre[0], other.centre[1] - current.rect.centre[1]

    def cost(control: Control) -> float:
        ahead, aside = gaps(control.rect)
        return ahead + 4 * max(0, aside) + sum(map(abs, offset(control.rect))) / 50

    beyond = [
        control
        for control in controls
        if control.takes_focus
        and gaps(control.rect)[0] > -1
        and offset(control.rect)[0] * way[0] + offset(control.rect)[1] * way[1] > 0
    ]
    # A scrolling list keeps the focus for as long as it has more to show.
    same_region = [c for c in beyond if current.clip and c.clip == current.clip]
    return min(same_region or beyond, key=cost, default=None)
