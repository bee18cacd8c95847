"""One frame: shapes and single lines of text, placed in window units and drawn in pixels.

A window unit is one pixel in a window of 1120 × 760.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, Surface

from game.model.geometry import Point, Rect
from game.model.message import Argument
from game.model.palette import RGB, BoardStyle
from game.text.sentences import for_drawing, plain
from game.text.stacking import FRACTION_HEIGHT, has_fraction
from game.ui.toolkit import sprites
from game.ui.toolkit.contents import Content, Form, Passage
from game.ui.toolkit.controls import Attention, Control
from game.ui.toolkit.theme import BODY, HEADING, Style, Theme, Weight

Align = Literal["left", "centre", "right"]
SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}
# Text that does not fit is set smaller, down to this share of its usual size, before it is cut.
SMALLEST_SHARE = 0.78
_LARGEST_SPRITE = 160 * 160


class Look(NamedTuple):
    """The player's choices that change how a frame is drawn."""

    theme: Theme
    language: str = "en"
    text_scale: float = 1.0
    pieces: str = "digits"
    in_digits: bool = False  # sentences say "7" and "number", and name no colour
    chosen_board: BoardStyle | None = None  # None leaves it to the puzzle
    board: BoardStyle = "tiles"  # the style of the puzzle on show
    is_projected: bool = False

    @property
    def faces(self) -> str:
        """What the colours show. Soft colour and ink need their digits."""
        return self.pieces if self.board == "tiles" else "digits"


class Inscription(NamedTuple):
    """Text that a frame shows, in pixels; `cut` if it did not fit."""

    text: str
    pixels: pygame.Rect
    colour: RGB
    cut: bool


class Canvas:
    def __init__(
        self, surface: Surface, scale: float, look: Look, attention: Attention | None = None
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.look = look
        self.theme = look.theme
        self.attention = attention or Attention()
        self.bounds = Rect(0, 0, surface.width / scale, surface.height / scale)
        self.controls: list[Control] = []
        self.inscriptions: list[Inscription] = []
        self.is_read = False  # a screen reader listens, and wants the `contents`
        self.contents: list[Content] = []
        self.has_pictures = True  # icons and thumbnails

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def snap(self, length: float) -> float:
        """The longest length, up to this one, that is a whole number of pixels."""
        return max(1, int(length * self.scale)) / self.scale

    def to_pixels(self, rect: Rect) -> pygame.Rect:
        scale = self.scale
        x, y, width, height = rect
        return pygame.Rect(
            round(x * scale), round(y * scale), round(width * scale), round(height * scale)
        )

    def grown(self, length: float) -> float:
        """A length that makes room for text, and so follows the larger-text setting."""
        return length * self.look.text_scale

    def add(self, control: Control) -> bool:
        """Make a control live for this frame. True if the mouse is over it."""
        self.controls.append(control)
        self.tell(control)
        return self.attention.hovered == control.key

    def tell(self, content: Content) -> None:
        """For a screen reader. Text and controls tell of themselves; a picture may need to."""
        if self.is_read:
            self.contents.append(content)

    @contextmanager
    def untold(self) -> Iterator[None]:
        """For text that makes sense only to the eye, such as the labels along a board."""
        was_read, self.is_read = self.is_read, False
        try:
            yield
        finally:
            self.is_read = was_read

    def has_focus(self, key: str) -> bool:
        return self.attention.focused == key

    def cover(self, rect: Rect) -> None:
        """Forget the text under `rect`."""
        hidden = self.to_pixels(rect)
        self.inscriptions = [i for i in self.inscriptions if not i.pixels.colliderect(hidden)]

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.to_pixels(rect).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def fill(self, rect: Rect, colour: RGB) -> None:
        self.fill_pixels(self.to_pixels(rect), colour)

    def dim(self) -> None:
        """Darken everything drawn so far, for a dialog to stand out on."""
        self.surface.fill((135, 135, 145), special_flags=BLEND_RGB_MULT)

    def rounded(self, rect: Rect, colour: RGB, radius: float, stroke: float = 0) -> None:
        """A filled box, or with `stroke` an outline just inside it."""
        pixels = self.to_pixels(rect)
        if pixels.width <= 0 or pixels.height <= 0:
            return
        corner = min(self.px(radius), min(pixels.size) // 2 + 1)
        line = max(1, self.px(stroke)) if stroke else 0
        if pixels.width * pixels.height <= _LARGEST_SPRITE or 2 * corner >= min(pixels.size):
            self.surface.blit(sprites.rounded(*pixels.size, corner, colour, line), pixels)
        else:
            self._from_corners(pixels, colour, corner, line)

    def disc(self, rect: Rect, colour: RGB, stroke: float = 0) -> None:
        self.rounded(rect, colour, rect.height, stroke)

    def line(self, start: Point, end: Point, colour: RGB, width: float) -> None:
        x1, y1, x2, y2 = map(self.px, (*start, *end))
        thickness = max(1, self.px(width))
        sprite = sprites.stroke(x2 - x1, y2 - y1, thickness, colour)
        self.surface.blit(sprite, (min(x1, x2) - thickness, min(y1, y2) - thickness))

    def stamp(self, sprite: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))

    def icon(self, name: str, centre: Point, size: float = 20, colour: RGB | None = None) -> None:
        if self.has_pictures:
            self.stamp(sprites.icon(name, self.px(size), colour or self.theme.text), centre)

    def say(self, message: Argument) -> str:
        return plain(message, self.look.language, self.look.in_digits)

    def _for_drawing(self, message: Argument) -> str:
        return for_drawing(message, self.look.language, self.look.in_digits)

    def font_size(self, style: Style) -> int:
        return max(1, self.px(self.grown(style.size) if style.grows else style.size))

    def smallest_font_size(self, style: Style) -> int:
        return max(1, self.px(style.size * SMALLEST_SHARE))

    def measure(self, message: Argument, style: Style) -> float:
        width = sprites.width_of(self._for_drawing(message), style.weight, self.font_size(style))
        return (width + 1) / self.scale

    def text(
        self,
        message: Argument,
        rect: Rect,
        style: Style = BODY,
        colour: RGB | None = None,
        align: Align = "left",
        elide: bool = False,
    ) -> float:
        """One line, centred in the height of `rect`. Returns its width.

        `elide` is for a user's text, which may be any length and ends in "…" rather than shrink.
        """
        text, room = self._for_drawing(message), rect.width * self.scale
        size = self.font_size(style)
        shown, width = text, sprites.width_of(text, style.weight, size)
        if width > room:
            smallest = size if elide else self.smallest_font_size(style)
            size = sprites.size_to_fit(text, style.weight, size, room, smallest)
            shown = _elided(text, style.weight, size, room)
            width = sprites.width_of(shown, style.weight, size)
        left = rect.x * self.scale + (room - width) * SHARE_OF_SLACK[align]
        if self.is_read:
            place = rect.cut_left(left / self.scale - rect.x)[1]
            self.tell(Passage(message, place, form_of(style, "line")))
        middle = rect.centre[1] * self.scale
        cut = shown != text and not elide
        self.inscribe(shown, (left, middle), style.weight, size, colour or self.theme.text, cut)
        return width / self.scale

    def inscribe(
        self, text: str, start: Point, weight: Weight, size: int, colour: RGB, cut: bool = False
    ) -> None:
        """Draw words from the middle of their left edge, which like `size` is in pixels."""
        sprites.write(self.surface, text, start, weight, size, colour)
        left, width = round(start[0]), sprites.width_of(text, weight, size)
        above, height = 0.4, 0.95
        if has_fraction(text):
            above, height = FRACTION_HEIGHT / 2, FRACTION_HEIGHT
        ink = pygame.Rect(left, round(start[1] - size * above), width, round(size * height))
        self.inscriptions.append(Inscription(text, ink, colour, cut))

    def fill_pixels(self, pixels: pygame.Rect, colour: RGB) -> None:
        # Surface.fill moves a rectangle that starts off the surface, instead of trimming it.
        self.surface.fill(colour, pixels.clip(self.surface.get_clip()))

    def _from_corners(self, pixels: pygame.Rect, colour: RGB, corner: int, line: int) -> None:
        """A large box is four quarters of a small disc, with plain strips between them."""
        disc = sprites.disc(2 * corner, colour, line)
        for x, from_x in (pixels.x, 0), (pixels.right - corner, corner):
            for y, from_y in (pixels.y, 0), (pixels.bottom - corner, corner):
                self.surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
        tall, wide = pixels.inflate(-2 * corner, 0), pixels.inflate(0, -2 * corner)
        depth = line or corner
        self.fill_pixels(pygame.Rect(tall.x, tall.y, tall.width, depth), colour)
        self.fill_pixels(pygame.Rect(tall.x, tall.bottom - depth, tall.width, depth), colour)
        if line:
            self.fill_pixels(pygame.Rect(wide.x, wide.y, line, wide.height), colour)
            self.fill_pixels(pygame.Rect(wide.right - line, wide.y, line, wide.height), colour)
        else:
            self.fill_pixels(wide, colour)


def form_of(style: Style, usual: Form) -> Form:
    return "heading" if style.size >= HEADING.size and style.weight == HEADING.weight else usual


def _elided(text: str, weight: Weight, size: int, room: float) -> str:
    if sprites.width_of(text, weight, size) <= room:
        return text
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if sprites.width_of(text[:middle] + "…", weight, size) <= room:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…"
