"""A cell's notes, as one sprite.

While they can be read there, colours keep fixed places in the cell. Otherwise the notes are packed
as large as they go, and a cell with too many shows the first few and how many more. The play
screen lists the cursor's notes at full size.
"""

from math import ceil, sqrt

from pygame import Surface

from game.model.rules import ColourRules, Rules
from game.ui.board.position import sprite_of
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Look

# In pixels.
_ROOMY = 17
_SMALLEST_DISC = 13
_SMALLEST_TEXT = 9


def slots(
    rules: Rules, values: frozenset[int], side: int
) -> tuple[int, dict[int, tuple[int, int]]]:
    """The size of each note, and the top left corner of as many as fit."""
    margin = max(1, side // 18)
    room = side - 2 * margin
    across = max(2, ceil(sqrt(rules.size)))
    fixed = isinstance(rules, ColourRules) and room // across >= _ROOMY
    if not fixed:
        most = max(2, room // _smallest(rules))
        across = min(most, max(2 if room < 3 * _ROOMY else 3, ceil(sqrt(len(values)))))
    pitch = room // across
    size = min(pitch - (pitch > _SMALLEST_DISC), side // 3 + 6)
    start = (side - pitch * across + pitch - size) // 2
    shown = sorted(values)
    if len(shown) > across**2:
        del shown[across**2 - 1 :]
    places = {value: value - 1 if fixed else index for index, value in enumerate(shown)}
    return size, {
        value: (start + place % across * pitch, start + place // across * pitch)
        for value, place in places.items()
    }


def _smallest(rules: Rules) -> int:
    """A colour can still be told by its dot when its digit is too small; a number cannot."""
    if isinstance(rules, ColourRules):
        return 6
    digits = max(len(str(rules.values[0])), len(str(rules.values[-1])))
    return max(_SMALLEST_DISC, digits * _SMALLEST_TEXT * 2 // 3 + 1)


@sprites.kept
def notes_sprite(
    look: Look,
    rules: Rules,
    values: frozenset[int],
    side: int,
    struck: frozenset[int] = frozenset(),
) -> Surface:
    sprite = sprites.blank(side, side)
    size, corners = slots(rules, values, side)
    sprite.fblits([(sprite_of(look, rules, value, size), at) for value, at in corners.items()])
    for value in struck.intersection(corners):
        sprite.blit(_cross(size, look), corners[value])
    if hidden := len(values) - len(corners):
        text = f"+{hidden}"
        height = sprites.size_to_fit(text, "ExtraBold", round(size * 0.8), size + 4)
        more = sprites.words(text, "ExtraBold", height, look.theme.text)
        right, bottom = (max(at[axis] for at in corners.values()) for axis in (0, 1))
        top = sprites.top_for_centre(bottom + size / 2, "ExtraBold", height)
        sprite.blit(more, (min(right + (size - more.width) // 2, side - more.width), top))
    return sprite


@sprites.kept
def _cross(size: int, look: Look) -> Surface:
    """One thin slash, so that the value under it can still be read."""
    path = '<path d="M2 22L22 2" stroke-linecap="round"'
    rim, ink = sprites.svg_colour(look.theme.card), sprites.svg_colour(look.theme.text)
    veil = f'<circle cx="12" cy="12" r="12" fill="{rim}" fill-opacity="0.3"/>'
    lines = f'{path} stroke="{rim}" stroke-width="3.6"/>{path} stroke="{ink}" stroke-width="2"/>'
    return sprites.from_svg(veil + lines, size, size, "0 0 24 24")
