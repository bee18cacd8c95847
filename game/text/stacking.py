"""Where the parts of a line with fractions go. The window and paper both draw from this."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.model.geometry import Rect
from game.model.notation import BAR

# All in multiples of the font's size.
FRACTION_SHARE = 0.8  # the size of a fraction's digits
FRACTION_HEIGHT = 1.5  # from the top of those above the bar to the foot of those below
TALL_LINE = 1.85  # from one line with fractions to the next
_RISE = 0.46
_BAR_WEIGHT = 0.07
_OVERHANG = 0.07
_MARGIN = 0.06

_FRACTION = re.compile(rf"(?:(?<=\d) )?(\d+){BAR}(\d+)")  # it stands close to its whole number


class Words(NamedTuple):
    text: str
    left: float
    middle: float
    size: float


class Stacked(NamedTuple):
    """Measured from the middle of the line's left edge."""

    words: list[Words]
    bars: list[Rect]
    width: float


def has_fraction(text: str) -> bool:
    return BAR in text and bool(_FRACTION.search(text))


def lay_out(text: str, size: float, width_of: Callable[[str, float], float]) -> Stacked:
    """`width_of` measures plain text at a size."""
    parts, small = _FRACTION.split(text), size * FRACTION_SHARE
    words, bars = [Words(parts[0], 0, 0, size)], []
    left = width_of(parts[0], size)
    for above, below, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        width = max(width_of(above, small), width_of(below, small)) + 2 * size * _OVERHANG
        bar = Rect(left + size * _MARGIN, -size * _BAR_WEIGHT / 2, width, size * _BAR_WEIGHT)
        for digits, middle in (above, -size * _RISE), (below, size * _RISE):
            words.append(Words(digits, bar.centre[0] - width_of(digits, small) / 2, middle, small))
        bars.append(bar)
        left = bar.right + size * _MARGIN
        words.append(Words(after, left, 0, size))
        left += width_of(after, size)
    return Stacked([each for each in words if each.text], bars, left)
