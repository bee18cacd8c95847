"""Cards, buttons, options and switches. Each call draws one and makes it live for the frame.

A widget whose action is None is disabled.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.palette import BLACK, RGB, mix
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import SHARE_OF_SLACK, Align, Canvas
from game.ui.toolkit.contents import Section
from game.ui.toolkit.controls import Action, Control, Role, nothing
from game.ui.toolkit.keys import Chords, chord_names
from game.ui.toolkit.theme import BODY, BUTTON, CAPTION, HEADING, LABEL, Style

_Value = TypeVar("_Value")
Tone = Literal["primary", "secondary", "quiet"]

MARGIN = 24
GAP = 16
CARD_RADIUS = 20
BUTTON_HEIGHT = 42
_ICON_ROOM = 26


class Button(NamedTuple):
    """`chords` are the keys that do the same, for its tooltip."""

    key: str
    label: Argument
    action: Action | None
    tone: Tone = "secondary"
    icon: str | None = None
    chords: Chords = ()
    about: Argument | None = None  # a longer tooltip, where the label is terse
    on: bool | None = None  # of a tool that is switched on and off
    value: Argument | None = None  # what a screen reader says after its label

    @property
    def tooltip(self) -> Argument | None:
        if not self.chords:
            return self.about
        return say("ui.tooltip", label=self.label, keys=chord_names(*self.chords))

    def control(self, rect: Rect, radius: float = 12, role: Role = "button") -> Control:
        control = Control(self.key, role, self.label, rect, self.action, radius, self.tooltip)
        control.on, control.value = self.on, self.value
        return control


def card(canvas: Canvas, rect: Rect, padding: float = 20) -> Rect:
    """Returns the room inside it."""
    canvas.rounded(rect, canvas.theme.card, CARD_RADIUS)
    canvas.tell(Section(rect))
    return rect.inset(padding)


def shade(canvas: Canvas, key: str, fill: RGB, live: bool = True) -> RGB:
    """A control's fill, a little stronger under the mouse and again when pressed."""
    if not live or canvas.attention.hovered != key:
        return fill
    towards = canvas.theme.card if fill == canvas.theme.accent else canvas.theme.accent
    return mix(fill, towards, 0.14 if canvas.attention.pressed == key else 0.08)


def panel(
    canvas: Canvas,
    rect: Rect,
    spec: Button,
    radius: float = CARD_RADIUS,
    fill: RGB | None = None,
    role: Role = "button",
    focusable: bool = True,
) -> None:
    """A card, or a box of another `fill`, that is one button. The caller draws what is on it."""
    control = spec.control(rect, radius, role)
    control.focusable = focusable
    canvas.add(control)
    canvas.rounded(rect, shade(canvas, spec.key, fill or canvas.theme.card), radius)


def drop_down(canvas: Canvas, rect: Rect, spec: Button) -> Rect:
    """A button that opens a choice. Returns the room beside its arrow."""
    panel(canvas, rect, spec, 12, canvas.theme.cell)
    arrow, rest = rect.cut_right(44)
    canvas.icon("chevron-down", arrow.centre, 20)
    return rest


def button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    theme, live = canvas.theme, spec.action is not None
    hovered = canvas.add(spec.control(rect, rect.height / 2))
    primary, quiet = live and spec.tone == "primary", spec.tone == "quiet"
    if not quiet or (hovered and live):
        fill = shade(canvas, spec.key, theme.accent if primary else theme.cell, live)
        canvas.rounded(rect, fill, rect.height / 2)
    ink = theme.on_accent if primary else theme.text if live and not quiet else theme.quiet
    style = BUTTON if primary else LABEL
    icon_room = _ICON_ROOM if spec.icon else 0
    content = rect.inset(10, 0).at_most(canvas.measure(spec.label, style) + icon_room)
    icon_rect, text_rect = content.cut_left(icon_room)
    if spec.icon:
        canvas.icon(spec.icon, (icon_rect.x + 9, icon_rect.centre[1]), 18, ink)
    canvas.text(spec.label, text_rect, style, ink, "centre")


def button_width(canvas: Canvas, spec: Button) -> float:
    padding = 28 if spec.tone == "quiet" else 46
    return canvas.measure(spec.label, BUTTON) + padding + (_ICON_ROOM - 6 if spec.icon else 0)


def button_row(canvas: Canvas, rect: Rect, specs: Sequence[Button], align: Align = "left") -> None:
    """Side by side at their own widths, squeezed alike if the box is too narrow."""
    gap = 8
    widths = [button_width(canvas, spec) for spec in specs]
    room = rect.width - gap * (len(specs) - 1)
    squeeze = min(1.0, room / sum(widths))
    x = rect.x + (room - sum(widths) * squeeze) * SHARE_OF_SLACK[align]
    for spec, width in zip(specs, widths, strict=True):
        button(canvas, Rect(x, rect.y, width * squeeze, rect.height), spec)
        x += width * squeeze + gap


def icon_button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    """An icon alone; its label is its tooltip."""
    theme, live = canvas.theme, spec.action not in (None, nothing)
    rect = rect.centred(min(rect.width, rect.height, 40))
    control = spec.control(rect, 20)
    control.tooltip = control.tooltip or spec.label
    primary = live and (spec.on or spec.tone == "primary")
    if (canvas.add(control) and live) or primary:
        canvas.disc(rect, shade(canvas, spec.key, theme.accent if primary else theme.cell))
    ink = theme.on_accent if primary else theme.text if live else mix(theme.quiet, theme.card, 0.55)
    canvas.icon(spec.icon or "", rect.centre, 21, ink)


def tool(canvas: Canvas, rect: Rect, spec: Button, style: Style = CAPTION) -> None:
    """A small card with an icon over its label. The primary tone shows that it is on."""
    theme, live = canvas.theme, spec.action is not None
    canvas.add(spec.control(rect, 14))
    on = spec.on or spec.tone == "primary"
    canvas.rounded(rect, shade(canvas, spec.key, theme.accent if on else theme.card, live), 14)
    ink = theme.on_accent if on else theme.text if live else theme.quiet
    x, y = rect.centre
    canvas.icon(spec.icon or "", (x, y - 10), 22, ink if live else mix(ink, theme.card, 0.55))
    canvas.text(spec.label, Rect.around((x, y + 17), rect.width - 6, 20), style, ink, "centre")


def tool_row(
    canvas: Canvas, row: Rect, specs: Sequence[Button], style: Style = CAPTION, gap: float = 8
) -> None:
    """Tools side by side. Their labels all take one size, the largest at which they fit."""
    widths = [canvas.measure(spec.label, style) for spec in specs]
    padding = 10
    share = min(1, (row.width - (gap + padding) * len(specs) + gap) / sum(widths))
    rects = shared(row, [width * share + padding for width in widths], gap)
    for spec, rect in zip(specs, rects, strict=True):
        tool(canvas, rect, spec, style._replace(size=style.size * share))


def shared(row: Rect, needs: Sequence[float], gap: float) -> list[Rect]:
    """Parts of a row, as nearly equal as their needs allow; all squeezed alike if they must be."""
    room = row.width - gap * (len(needs) - 1)
    largest = sorted(needs, reverse=True)
    # What the others get, once the neediest few have had their fill.
    usual = min((room - sum(largest[:few])) / (len(needs) - few) for few in range(len(needs)))
    squeeze = min(1, room / sum(needs))
    parts = []
    for need in needs:
        part, row = row.cut_left(max(need, usual) * squeeze, gap)
        parts.append(part)
    return parts


def option(canvas: Canvas, rect: Rect, spec: Button, chosen: bool) -> None:
    """One of several, of which the chosen one is filled."""
    ink = blank_option(canvas, rect, spec, chosen)
    canvas.text(spec.label, rect.inset(5, 0), BUTTON if chosen else LABEL, ink, "centre")


def blank_option(canvas: Canvas, rect: Rect, spec: Button, chosen: bool) -> RGB:
    """The caller draws what is on it, in the ink that this returns."""
    theme, live = canvas.theme, spec.action is not None
    control = Control(spec.key, "option", spec.about or spec.label, rect, spec.action)
    control.tooltip, control.on, control.value = spec.about, (chosen and live) or None, spec.value
    canvas.add(control)
    if live:
        canvas.rounded(rect, shade(canvas, spec.key, theme.accent if chosen else theme.cell), 12)
    else:
        canvas.rounded(rect, theme.cell, 12, 1.5)
    return theme.on_accent if chosen else theme.text if live else theme.quiet


def option_row(canvas: Canvas, row: Rect, specs: Sequence[tuple[Button, bool]]) -> None:
    """Each with whether it is chosen, as any number may be. Long labels get more of the row."""
    needs = [canvas.measure(spec.label, BUTTON) + 16 for spec, _ in specs]
    for (spec, chosen), rect in zip(specs, shared(row, needs, 6), strict=True):
        option(canvas, rect, spec, chosen)


def options(
    canvas: Canvas,
    rect: Rect,
    key: str,
    choices: Mapping[_Value, Argument],
    chosen: _Value,
    choose: Callable[[_Value], object],
) -> None:
    """A row of which one is chosen, each with the key `<key>.<value>`."""
    specs = [
        (Button(f"{key}.{value}", label, partial(choose, value)), value == chosen)
        for value, label in choices.items()
    ]
    option_row(canvas, rect, specs)


def switch(canvas: Canvas, rect: Rect, spec: Button, on: bool) -> None:
    """A label, with the switch at the right. The whole row can be clicked."""
    theme = canvas.theme
    canvas.add(Control(spec.key, "switch", spec.label, rect.inset(-6, 0), spec.action, on=on))
    track, label = rect.cut_right(48, 12)
    track = track.centred(48, 28)
    canvas.text(spec.label, label, BODY)
    canvas.disc(track, shade(canvas, spec.key, theme.accent if on else theme.cell))
    knob = Rect.around((track.right - 14 if on else track.x + 14, track.centre[1]), 20)
    canvas.disc(knob, theme.on_accent if on else theme.quiet)
    if on:
        canvas.icon("check", knob.centre, 14, theme.accent)


def nothing_here(
    canvas: Canvas, rect: Rect, icon: str, message: Argument, specs: Sequence[Button]
) -> None:
    """A card in place of an empty list, with a way onward."""
    picture, room = card(canvas, rect).at_most(480, 220).cut_top(64, 14)
    canvas.icon(icon, picture.centre, 52, canvas.theme.accent)
    height = paragraphs.write(canvas, [message], room, BODY, canvas.theme.quiet, "centre")
    if specs:
        button_row(canvas, room.moved(0, height + 20).cut_top(BUTTON_HEIGHT)[0], specs, "centre")


def tick(canvas: Canvas, rect: Rect) -> None:
    """The sign of what is done, or right."""
    canvas.disc(rect, canvas.theme.good)
    canvas.icon("check", rect.centre, rect.width * 0.68, BLACK)


def progress_bar(canvas: Canvas, rect: Rect, start: float, end: float) -> None:
    """Filled between two shares of its width."""
    canvas.disc(rect, canvas.theme.cell)
    if end > start:
        width = max(rect.height, rect.width * (end - start))
        x = min(rect.x + rect.width * start, rect.right - width)
        canvas.disc(Rect(x, rect.y, width, rect.height), canvas.theme.accent)


def stepper(
    canvas: Canvas,
    rect: Rect,
    key: str,
    labels: tuple[Argument, Argument, Argument],
    values: Sequence[int],
    value: int,
    choose: Callable[[int], object],
) -> None:
    """`labels` are for the minus, the value and the plus: `<key>.less` and `<key>.more`."""
    less, shown, more = labels
    left, rest = rect.cut_left(40)
    right, middle = rest.cut_right(40)
    with canvas.untold():
        canvas.text(shown, middle, HEADING, align="centre")
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    for end, name, label, icon, other in (
        (left, "less", less, "minus", lower),
        (right, "more", more, "plus", higher),
    ):
        # At the end of the range it keeps the focus, so one press too many does nothing.
        action = nothing if other is None else partial(choose, other)
        icon_button(canvas, end, Button(f"{key}.{name}", label, action, icon=icon, value=shown))
