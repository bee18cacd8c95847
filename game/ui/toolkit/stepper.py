"""A value between a minus and a plus."""

from collections.abc import Callable, Sequence
from functools import partial

from game.model.message import Argument
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import HEADING
from game.ui.toolkit.widgets import Button


def stepper(
    canvas: Canvas,
    box: Box,
    key: str,
    labels: tuple[Argument, Argument, Argument],
    values: Sequence[int],
    value: int,
    choose: Callable[[int], object],
) -> None:
    """`labels` are for the minus, the value and the plus: `<key>.less` and `<key>.more`."""
    less, shown, more = labels
    left, rest = box.cut_left(40)
    right, middle = rest.cut_right(40)
    canvas.text(shown, middle, HEADING, align="centre")
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    for end, name, label, icon, other in (
        (left, "less", less, "minus", lower),
        (right, "more", more, "plus", higher),
    ):
        action = None if other is None else partial(choose, other)
        widgets.icon_button(canvas, end, Button(f"{key}.{name}", label, action, icon=icon))
        # At the end of the range it keeps the focus, so one press too many does nothing.
        canvas.controls[-1].action = action or (lambda: None)
