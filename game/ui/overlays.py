"""What the window draws round any screen: warnings, toasts, tooltips and the focus ring."""

from typing import NamedTuple

import pygame

from game.model.geometry import Rect
from game.model.message import Argument, say
from game.model.palette import BLACK
from game.ui.toolkit import paragraphs
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control
from game.ui.toolkit.theme import BUTTON, CAPTION, LABEL
from game.ui.toolkit.widgets import MARGIN, Button

_BANNER_TEXT = LABEL._replace(size=14, grows=False)
_TOAST_ROOM = 64


class Toast(NamedTuple):
    message: Argument
    until: float
    button: Button | None = None


def banner_height(canvas: Canvas, message: Argument) -> float:
    width = canvas.bounds.width - 2 * MARGIN - 70
    return paragraphs.height_of(canvas, [message], width, _BANNER_TEXT) + 14


def draw_banner(canvas: Canvas, rect: Rect, message: Argument, dismiss: Action | None) -> None:
    """A warning that stays until it is dismissed, or until its cause has gone."""
    canvas.fill(rect, canvas.theme.warning)
    icon, rest = rect.inset(MARGIN, 7).cut_left(22, 10)
    close, text = rest.cut_right(30, 8)
    canvas.icon("triangle-alert", icon.centre, 19, BLACK)
    paragraphs.write(canvas, [message], text, _BANNER_TEXT, BLACK)
    if dismiss:
        label = say("ui.close")
        canvas.add(Control("banner.close", "button", label, close.centred(30), dismiss, 15, label))
        canvas.icon("x", close.centre, 19, BLACK)


def draw_toast(canvas: Canvas, toast: Toast, dismiss: Action) -> None:
    theme, button = canvas.theme, toast.button
    button_width = canvas.measure(button.label, BUTTON) + 32 if button else 0
    left, right = _between_buttons(canvas, toast.message, button_width + 40)
    widest = min(right - left - 40, 900) - button_width
    width = min(canvas.measure(toast.message, LABEL) + 8, widest)
    height = paragraphs.height_of(canvas, [toast.message], width, LABEL)
    # It covers only the header, never the board or the tabs above it.
    padding = max(4, min(12, (_TOAST_ROOM - height) / 2))
    rect = Rect.around(canvas.bounds.centre, width + button_width + 40, height + 2 * padding)
    rect = rect._replace(x=max(left, min(rect.x, right - rect.width)))
    rect = rect._replace(y=canvas.bounds.y + max(2, (_TOAST_ROOM + 8 - rect.height) / 2))
    for words in (inscription.pixels for inscription in canvas.inscriptions):
        if words.colliderect(canvas.to_pixels(rect)) and words.bottom < canvas.px(rect.y + 54):
            _rub_out(canvas, words.inflate(4, words.height // 2))
    canvas.cover(rect)
    canvas.add(Control("toast", "region", toast.message, rect, dismiss, focusable=False))
    canvas.rounded(rect, theme.text, 22)
    action, text = rect.inset(20, padding).cut_right(button_width)
    paragraphs.write(canvas, [toast.message], text, LABEL, theme.page)
    if button:
        action = action.moved(12, 0).centred(button_width - 4, 32)
        canvas.add(Control(button.key, "button", button.label, action, button.action, 16))
        canvas.disc(action, theme.page)
        canvas.text(button.label, action, BUTTON, theme.accent, "centre")


def _between_buttons(canvas: Canvas, message: Argument, extra: float) -> tuple[float, float]:
    """The header's widest free stretch; or all of it, if the message needs more than that."""
    whole = canvas.bounds.inset(MARGIN, 0)
    taken = sorted(c.rect for c in canvas.controls if c.rect.bottom <= whole.y + _TOAST_ROOM + 8)
    lefts = [whole.x, *(rect.right + 4 for rect in taken)]
    rights = [*(rect.x - 4 for rect in taken), whole.right]
    left, right = max(zip(lefts, rights, strict=True), key=lambda ends: ends[1] - ends[0])
    width = right - left - extra
    fits = width > 100 and paragraphs.height_of(canvas, [message], width, LABEL) <= _TOAST_ROOM
    return (left, right) if fits else (whole.x, whole.right)


def _rub_out(canvas: Canvas, words: pygame.Rect) -> None:
    """A heading under a toast goes whole, rather than poke out on either side of it."""
    words = words.clip(canvas.surface.get_rect())
    canvas.surface.fill(canvas.surface.get_at(words.topleft), words)


def draw_tooltip(canvas: Canvas, control: Control) -> None:
    tooltip, bounds = control.tooltip or "", canvas.bounds
    width, height = canvas.measure(tooltip, CAPTION) + 22, canvas.grown(28)
    x = max(6, min(control.rect.centre[0] - width / 2, bounds.right - width - 6))
    below = control.rect.bottom + 8
    rect = Rect(
        x, below if below + height < bounds.bottom else control.rect.y - height - 8, width, height
    )
    canvas.cover(rect)
    canvas.rounded(rect, canvas.theme.text, 8)
    canvas.text(tooltip, rect, CAPTION, canvas.theme.page, "centre")


def draw_focus_ring(canvas: Canvas, control: Control) -> None:
    if control.radius is not None:
        with canvas.clipped(control.clip or control.rect.inset(-6)):
            canvas.rounded(control.rect.inset(-4.5), canvas.theme.text, control.radius + 4.5, 2.5)
