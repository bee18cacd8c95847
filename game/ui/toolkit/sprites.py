"""Smooth shapes, icons and words, each drawn once at its size in pixels and then kept."""

import io
import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from math import ceil
from typing import ParamSpec

import pygame
from pygame import Surface

from game.model.assets import ASSETS
from game.model.geometry import Point
from game.model.palette import RGB, svg_colour
from game.text.sentences import with_minus_signs
from game.text.stacking import Stacked, has_fraction, lay_out
from game.ui.toolkit import fonts
from game.ui.toolkit.theme import Weight

_Arguments = ParamSpec("_Arguments")
_LEAST_ROOM = 4_000_000  # bytes
_MOST_SPRITES = 2000
_NARROW_SPACES_UP_TO = 13  # pixels: so small, the font's space is no wider than a gap in a word


class _Cache:
    """Two generations: when the young one is full, whatever it has not reused is dropped."""

    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.bytes = 0
        self.most_bytes = 0

    def keep(self, key: Hashable, sprite: Surface) -> None:
        self.bytes += sprite.width * sprite.height * 4
        if self.bytes > max(self.most_bytes, _LEAST_ROOM) or len(self.young) > _MOST_SPRITES:
            self.young, self.old, self.bytes = {}, self.young, 0
        self.young[key] = sprite


_cache = _Cache()


def make_room_for(window: Surface) -> None:
    """The sprites of one frame seldom cover more than the window does."""
    _cache.most_bytes = window.width * window.height * 5


def forget() -> None:
    _cache.young, _cache.old, _cache.bytes = {}, {}, 0


def kept(draw: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Cache a sprite by its arguments. Callers must not draw on what they get."""

    @wraps(draw)
    def fetch(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Surface:
        key = (draw, arguments, *named.items())
        sprite = _cache.young.get(key)
        if sprite is None:
            sprite = _cache.old.pop(key, None) or draw(*arguments, **named)
            _cache.keep(key, sprite)
        return sprite

    return fetch


def blank(width: int, height: int) -> Surface:
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA)


def from_svg(body: str, width: int, height: int, view: str | None = None) -> Surface:
    """Render SVG elements; pygame's own curves are jagged."""
    width, height = max(1, width), max(1, height)
    frame = f'width="{width}" height="{height}" viewBox="{view or f"0 0 {width} {height}"}"'
    return _native(pygame.image.load(io.BytesIO(f"<svg {frame}>{body}</svg>".encode()), "svg"))


def _native(loaded: Surface) -> Surface:
    """In the window's own byte order, which is ten times faster to blend."""
    return loaded.convert(blank(1, 1))


def tinted(white: Surface, colour: RGB) -> Surface:
    sprite = white.copy()
    sprite.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@kept
def rounded(width: int, height: int, radius: int, colour: RGB, stroke: float = 0) -> Surface:
    """A rounded rectangle, or with `stroke` its outline. Half the width as radius is a disc."""
    return tinted(_white_rounded(width, height, radius, stroke), colour)


def disc(size: int, colour: RGB, stroke: float = 0) -> Surface:
    return rounded(size, size, size, colour, stroke)


@kept
def _white_rounded(width: int, height: int, radius: int, stroke: float) -> Surface:
    paint = f'fill="none" stroke="#fff" stroke-width="{stroke}"' if stroke else 'fill="#fff"'
    corner = max(0.01, min(radius, width / 2, height / 2) - stroke / 2)
    size = f'width="{width - stroke}" height="{height - stroke}" rx="{corner}"'
    return from_svg(f'<rect x="{stroke / 2}" y="{stroke / 2}" {size} {paint}/>', width, height)


@kept
def scaled(sprite: Surface, size: int) -> Surface:
    return pygame.transform.smoothscale(sprite, (size, size))


@kept
def stroke(across: int, down: int, width: int, colour: RGB) -> Surface:
    """A line with round ends that runs `across` and `down`, with a margin of `width` round it."""
    start = f"{width + max(0, -across)} {width + max(0, -down)}"
    paint = f'stroke="{svg_colour(colour)}" stroke-width="{width}" stroke-linecap="round"'
    path = f'<path d="M{start}l{across} {down}" {paint}/>'
    return from_svg(path, abs(across) + 2 * width, abs(down) + 2 * width)


@kept
def icon(name: str, size: int, colour: RGB) -> Surface:
    source = _icon_source(name).replace("currentColor", svg_colour(colour))
    return _native(pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, size),) * 2))


@cache
def _icon_source(name: str) -> str:
    return (ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8")


@kept
def words(text: str, weight: Weight, size: int, colour: RGB) -> Surface:
    if not (width := width_of(text, weight, size)):
        return blank(1, 1)
    stretches = fonts.stretches(_typeset(text, size), weight)
    own = fonts.own(weight)
    if [face for face, _ in stretches] == [own]:
        return own.at(size).render(stretches[0][1], True, colour)
    line, left = blank(width, own.at(size).get_height()), 0
    for face, part in stretches:
        font = face.at(size)
        if advance := font.size(part)[0]:
            top = _ascent(weight, size) - font.get_ascent()
            line.blit(font.render(part, True, colour), (left, top))
            left += advance
    return line


@lru_cache(maxsize=4096)
def width_of(text: str, weight: Weight, size: int) -> int:
    if has_fraction(text):
        return ceil(_stacked(text, weight, size).width)
    stretches = fonts.stretches(_typeset(text, size), weight)
    return sum(face.at(size).size(part)[0] for face, part in stretches)


def write(
    surface: Surface, text: str, start: Point, weight: Weight, size: int, colour: RGB
) -> None:
    """From the middle of its left edge, with any fractions stacked."""
    x, y = start
    if not has_fraction(text):
        surface.blit(words(text, weight, size, colour), (round(x), top_for_centre(y, weight, size)))
        return
    parts, bars, _ = _stacked(text, weight, size)
    thickness = max(1, round(bars[0].height))
    top = round(y - thickness / 2)
    for part, left, middle, own_size in parts:
        at = x + left, top + thickness / 2 + middle
        write(surface, part, at, weight, round(own_size), colour)
    for bar in bars:
        surface.blit(rounded(round(bar.width), thickness, 0, colour), (round(x + bar.x), top))


def _stacked(text: str, weight: Weight, size: int) -> Stacked:
    return lay_out(text, size, lambda part, own_size: width_of(part, weight, round(own_size)))


def _typeset(text: str, size: int) -> str:
    """With wider gaps where 5..13 would read as 5.13, and 1 1/4 as 11/4."""
    if "/" in text:
        text = re.sub(r"(?<=\d) (?=\d+/)", " \N{HAIR SPACE}\N{HAIR SPACE}", text)
    if size <= _NARROW_SPACES_UP_TO:
        text = text.replace(" ", " \N{HAIR SPACE}")
    return with_minus_signs(text).replace("..", ".\N{HAIR SPACE}.")


def size_to_fit(text: str, weight: Weight, size: int, room: float, smallest: int = 1) -> int:
    """The largest size, up to `size`, at which the text is no wider than `room`."""
    while size > smallest and (width := width_of(text, weight, size)) > room:
        size = max(smallest, min(size - 1, int(size * room / width) + 1))
    return size


def top_for_centre(centre: float, weight: Weight, size: int) -> int:
    """Where words start, if their capitals and digits are to be centred on `centre`."""
    return round(centre + size * 0.3525) - _ascent(weight, size)


@lru_cache(maxsize=256)
def _ascent(weight: Weight, size: int) -> int:
    return fonts.own(weight).at(size).get_ascent()
