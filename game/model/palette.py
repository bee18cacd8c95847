"""The colours of the pieces, shared by the window, the terminal and the printer."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from typing import Literal

RGB = tuple[int, int, int]
# Strong colours on tiles; or a ruled grid, with soft colours or with none.
BoardStyle = Literal["tiles", "soft", "ink"]


def rgb(digits: str) -> RGB:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def svg_colour(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"


# Ordered so that the first n stay far apart under the three common kinds of colour blindness.
COLOURS = {
    "red": rgb("D51E0F"),
    "blue": rgb("1B69E7"),
    "yellow": rgb("FCE715"),
    "green": rgb("42BD78"),
    "pink": rgb("E19CBD"),
    "purple": rgb("5D0696"),
    "sky": rgb("99E4FC"),
    "orange": rgb("F68106"),
    "brown": rgb("603924"),
    "black": rgb("151812"),
    "grey": rgb("84847E"),
    "white": rgb("F9F9F0"),
    "teal": rgb("036C6F"),
    "lilac": rgb("BA8DF9"),
    "magenta": rgb("D13298"),
    "navy": rgb("092451"),
}
COLOUR_NAMES = tuple(COLOURS)
# The ramp steps over the shades between its parts, on which neither black nor white reads well.
_LIGHT_RAMP = tuple(map(rgb, ("FFE9A8", "FED580", "FDBA65", "F9A067", "F4866A", "E8727A")))
_DARK_RAMP = tuple(map(rgb, ("C2477F", "9A4F96", "5E4FA2")))
_DARK_FROM = 0.6
_READABLE = 4.5
_CREAM = rgb("F7F2DE")  # a soft white that is not taken for an empty cell
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)


def mix(start: RGB, end: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ramp(share: float) -> RGB:
    """From light at 0 to dark at 1."""
    if share < _DARK_FROM:
        return _along(_LIGHT_RAMP, share / _DARK_FROM)
    return _along(_DARK_RAMP, (share - _DARK_FROM) / (1 - _DARK_FROM))


def _along(stops: tuple[RGB, ...], share: float) -> RGB:
    position = share * (len(stops) - 1)
    stop = min(int(position), len(stops) - 2)
    return mix(stops[stop], stops[stop + 1], position - stop)


def colour_of(colour: int) -> RGB:
    """The fill of a colour from 1; past 16 they come round again."""
    return COLOURS[COLOUR_NAMES[(colour - 1) % len(COLOURS)]]


@lru_cache(maxsize=512)
def softened(colour: RGB, is_dark: bool) -> RGB:
    """Of the same hue, and near enough to the ground for the usual text to be read on it."""
    if not is_dark:
        light = _luminance(colour)
        return _CREAM if light > 0.9 else mix(colour, WHITE, 0.7 - 0.3 * light)
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in colour))
    chroma = (max(colour) - min(colour)) / 255
    parts = hls_to_rgb(hue, 0.21 + 0.18 * lightness, min(saturation * 0.48, chroma))
    red, green, blue = (round(part * 255) for part in parts)
    return red, green, blue


def contrast(first: RGB, second: RGB) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=512)
def ink_on(fill: RGB) -> RGB:
    """White if it reaches 4.5:1, or else black, which then does."""
    return WHITE if contrast(WHITE, fill) >= _READABLE else BLACK


def _luminance(colour: RGB) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
