"""An Euler square's cells: a colour with its letter, and on it a white token with the number.

Each half is square if it is a clue and round if it is the player's. A half's notes take its place.
In a ruled grid the letter and the number are simply written, one above the other.
"""

from pygame import Surface

from game.model.grid import Value
from game.model.palette import WHITE, ink_on, mix
from game.model.pieces import NUMBER, Pairs, Pieces
from game.ui.board.geometry import PixelGeometry
from game.ui.board.pieces import face_of, fill_of, lettering
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import draw_face, piece

COLOUR_BAND, NUMBER_BAND = Pairs.bands
_ENTRY_SHARE = 0.92


def draw_pairs(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    side, rules = canvas.px(geometry.side), view.rules
    for spot, pair in enumerate(rules.pieces.joined(view.grid)):
        if pair is not None:
            halves = rules.halves(spot)
            are_clues = tuple(view.clues[half] is not None for half in halves)
            sprite = pair_sprite(canvas.look, rules.pieces, pair, are_clues, side)
            if growing := [view.growth[half] for half in halves if half in view.growth]:
                sprite = sprites.scaled(sprite, max(1, round(side * growing[0] / 2) * 2 - side % 2))
            canvas.stamp(sprite, geometry.cell(spot).centre)
    if not geometry.is_ruled:
        _draw_sockets(canvas, geometry, view)


@sprites.kept
def pair_sprite(
    look: Look, pieces: Pieces, pair: Value, are_clues: tuple[bool, ...], side: int
) -> Surface:
    if look.board != "tiles":
        return _written_pair(look, pieces, pair, are_clues, side)
    sprite, theme, (number, colour) = sprites.blank(side, side), look.theme, divmod(pair, NUMBER)
    if colour:
        size = side if are_clues[0] else _within(side, _ENTRY_SHARE)
        fill = pieces.fill(colour)
        sprite.blit(piece(size, fill, "", are_clues[0], theme), ((side - size) // 2,) * 2)
        top = sprite.subsurface(0, round(side * COLOUR_BAND[0]), side, round(side * COLOUR_BAND[1]))
        face = face_of(look, pieces, colour)
        draw_face(top, face, ink_on(fill), round(side * 0.24), round(3 + side * 0.24), side)
    if number:
        size = _within(side, NUMBER_BAND[1])
        radius = max(2, size // 6) if are_clues[1] else size
        token = sprites.rounded(size, size, radius, WHITE).copy()
        rim = mix(pieces.fill(colour), theme.text, 0.25) if colour else theme.quiet
        if not theme.is_dark:
            token.blit(sprites.rounded(size, size, radius, rim, max(1, size // 36)))
        draw_face(token, str(number), ink_on(WHITE), 0, round(3 + size * 0.58), size)
        sprite.blit(token, ((side - size) // 2, round(side * NUMBER_BAND[0])))
    return sprite


def _within(side: int, share: float) -> int:
    """So that it lies exactly in the middle."""
    return side - 2 * max(1, round(side * (1 - share) / 2))


def _written_pair(
    look: Look, pieces: Pieces, pair: Value, are_clues: tuple[bool, ...], side: int
) -> Surface:
    sprite = sprites.blank(side, side)
    if pair % NUMBER:
        sprite.fill(fill_of(look, pieces, pair))
    for half in pieces.parts(pair):
        layer = pieces.layer_of(half)
        top, height = (round(side * share) for share in pieces.bands[layer])
        ink, weight = lettering(look, are_clues[layer])
        band = sprite.subsurface(0, top, side, height)
        draw_face(band, pieces.write(half), ink, 0, round(3 + side * 0.33), side, weight)
    return sprite


def _draw_sockets(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """A hole in each colour that lacks its number, in which notes and marks can be seen."""
    area = view.rules.size**2
    for cell in range(area, 2 * area):
        if view.grid[cell] is None and view.grid[cell - area] is not None:
            half = geometry.half(cell)
            if view.notes_in(cell):
                canvas.rounded(geometry.note_room(cell), canvas.theme.cell, half.height / 4)
            else:
                canvas.disc(half.centred(half.height * 0.92), canvas.theme.cell)
