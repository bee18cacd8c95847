"""The pieces: the same drawing serves the board, the notes, the tray and the sentences."""

from pygame import Surface

from game.model.geometry import Rect
from game.model.palette import RGB, WHITE, colour_of, contrast, ink_on, mix, softened, svg_colour
from game.model.shapes import SHAPE_SIDE, SHAPES
from game.text.stacking import FRACTION_HEIGHT, has_fraction
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.theme import Theme, Weight

# Below this contrast with the board, a piece needs an outline to be seen.
_FAINT = 1.2
_FAINT_IN_THE_DARK = 1.5
_SMALLEST_WITH_SHEEN = 12
SMALLEST_DIGIT = 7
ROUNDING = 0.13  # of a tile's corners, as a share of its side
_SOFT_ROUNDING = 0.22

Face = str | int
"""What a piece shows: text, the number of a shape, or "" for nothing."""


def face_of_colour(colour: int, setting: str, letter: str = "") -> Face:
    if setting == "shapes" and colour <= len(SHAPES):
        return colour
    return "" if setting == "plain" else letter or str(colour)


def shown_fill(look: Look, colour: RGB) -> RGB:
    """What becomes of a piece's colour in the board's style."""
    if look.board == "ink":
        return look.theme.cell
    return softened(colour, look.theme.is_dark) if look.board == "soft" else colour


def corner_radius(size: float) -> float:
    return size * ROUNDING


@sprites.kept
def piece(
    size: int, fill: RGB, face: Face, square: bool, theme: Theme, pale: bool = False
) -> Surface:
    """A clue is square and a player's piece is round."""
    radius = max(2, round(corner_radius(size))) if square else size
    sprite = sprites.rounded(size, size, radius, fill).copy()
    seen = contrast(fill, theme.card)
    if not pale and seen < (_FAINT_IN_THE_DARK if theme.is_dark else _FAINT):
        if theme.is_dark and seen < _FAINT and size > _SMALLEST_WITH_SHEEN:
            sprite.blit(_sheen(size, radius, fill))
        else:
            edge = mix(theme.quiet, fill, 0.25)
            sprite.blit(sprites.rounded(size, size, radius, edge, max(1, size // 40)))
    # The smaller the piece, the more of it the face takes.
    font_size = round(min(size * 0.8, 6 + size * (0.33 if square else 0.37)))
    room = size * (0.8 if size > 30 else 0.9)
    shape_size = round(size * (0.5 if size > 26 else 0.66))
    draw_face(sprite, face, ink_on(fill), shape_size, font_size, room)
    return sprite


@sprites.kept
def styled_piece(look: Look, size: int, colour: RGB, face: Face, square: bool = False) -> Surface:
    """A piece by itself. Without tiles it is a cell of the grid, with its corners rounded."""
    if look.board == "tiles":
        return piece(size, colour, face, square, look.theme)
    radius = round(size * _SOFT_ROUNDING)
    sprite = sprites.rounded(size, size, radius, shown_fill(look, colour)).copy()
    font_size = round(min(size * 0.8, 6 + size * 0.37))
    draw_face(sprite, face, look.theme.text, 0, font_size, size * 0.85)
    return sprite


def draw_ring_round(canvas: Canvas, rect: Rect, reach: float, colour: RGB, width: float) -> None:
    """Round a piece that stands by itself, and of its shape."""
    radius = rect.height * (0.5 if canvas.look.board == "tiles" else _SOFT_ROUNDING)
    canvas.rounded(rect.inset(-reach), colour, radius + reach, width)


@sprites.kept
def pair_token(look: Look, height: int, colour: RGB, face: Face, number: int) -> Surface:
    """A pair on its side, twice as wide as it is high, to stand in a line of text."""
    fill, font_size = shown_fill(look, colour), round(height * 0.68)
    sprite = sprites.rounded(2 * height, height, height // 4, fill).copy()
    left = sprite.subsurface(1, 0, height, height)
    draw_face(left, face, ink_on(fill), round(height * 0.6), font_size, height)
    token = sprites.disc(height - 4, WHITE).copy()
    draw_face(token, str(number), ink_on(WHITE), 0, font_size, height)
    sprite.blit(token, (height + 1, 2))
    return sprite


def _sheen(size: int, radius: int, fill: RGB) -> Surface:
    """Light on the top and the rim of a piece as dark as the board, which would pass for a hole."""
    red, green, blue = (min(255, part * 2 + 130) for part in fill)
    light = red, green, blue
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{svg_colour(light)}" stop-opacity="{share}"/>'
        for offset, share in ((0, 0.65), (0.4, 0.18), (1, 0))
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{size}"'
    shape = f'width="{size}" height="{size}" rx="{min(radius, size / 2)}"'
    gradient = f'<linearGradient id="light" {line}>{stops}</linearGradient>'
    sheen = sprites.from_svg(f'{gradient}<rect {shape} fill="url(#light)"/>', size, size)
    sheen.blit(sprites.rounded(size, size, radius, light, size / 30 + 0.5))
    return sheen


@sprites.kept
def chip(width: int, height: int, fill: RGB, face: Face) -> Surface:
    """A piece too small to be round: its face gets nearly all of it."""
    sprite = sprites.rounded(width, height, height * 2 // 5, fill).copy()
    draw_face(sprite, face, ink_on(fill), round(height * 0.66), chip_font_size(height), width)
    return sprite


def chip_font_size(height: int) -> int:
    return round(min(height * 0.9, height * 0.5 + 4.5))


@sprites.kept
def warning_badge(size: int, theme: Theme) -> Surface:
    """A triangle, since red is a playing colour. Its two rims show it against any piece."""
    triangle = '<path d="M12 4l8.5 15h-17z" stroke-linejoin="round"'
    body = (
        f'{triangle} stroke="#fff" stroke-width="7"/>'
        f'{triangle} stroke="#000" stroke-width="4.6"/>'
        f'{triangle} stroke="{svg_colour(theme.warning)}" stroke-width="2" '
        f'fill="{svg_colour(theme.warning)}"/>'
        '<path d="M12 9v4.2m0 3.4v.1" stroke="#000" stroke-width="2.3" stroke-linecap="round"/>'
    )
    return sprites.from_svg(body, size, size, "0 0 24 24")


def draw_face(
    sprite: Surface,
    face: Face,
    ink: RGB,
    shape_size: int,
    font_size: int,
    room: float,
    weight: Weight = "ExtraBold",
) -> None:
    width, height = sprite.size
    if isinstance(face, int):
        side = shape_size + (height - shape_size) % 2
        sprite.blit(_shape(face, side, ink), ((width - side) // 2, (height - side) // 2))
        return
    if has_fraction(face):
        font_size = min(font_size, int(height * 0.94 / FRACTION_HEIGHT))
    size = sprites.size_to_fit(face, weight, font_size, room)
    if size >= SMALLEST_DIGIT or len(face) > 2:
        left = (width - sprites.width_of(face, weight, size)) / 2
        sprites.write(sprite, face, (left, height / 2), weight, size, ink)


@sprites.kept
def _shape(number: int, size: int, ink: RGB) -> Surface:
    path = f'<path d="{SHAPES[number - 1]}" fill-rule="evenodd" fill="{svg_colour(ink)}"/>'
    return sprites.from_svg(path, size, size, f"0 0 {SHAPE_SIDE} {SHAPE_SIDE}")


@sprites.kept
def logo(size: int) -> Surface:
    mark = sprites.blank(size, size)
    side = round(size * 0.46)
    for index, colour in enumerate((1, 2, 3, 4)):
        radius = side if index == 3 else side // 4
        corner = (index % 2 * (size - side), index // 2 * (size - side))
        mark.blit(sprites.rounded(side, side, radius, colour_of(colour)), corner)
    return mark
