"""Draws what the player marks besides notes: paint, corner marks, and what is only being tried."""

import pygame
from pygame import Surface

from game.model.grid import Cell, Value
from game.model.palette import RGB, svg_colour
from game.model.pieces import Pieces
from game.play.moves import Content
from game.ui.board.figures import draw_inner_ring
from game.ui.board.geometry import PixelGeometry
from game.ui.board.note_layout import Size, tallest
from game.ui.board.notes import Values, draw_dot, draw_notes, inked_part, lay_out, notes_sprite
from game.ui.board.paint import note_shape, painted
from game.ui.board.pieces import face_of
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import draw_face
from game.ui.toolkit.theme import Weight

_CORNERS = (0, 0), (1, 0), (0, 1), (1, 1)  # across and down
_PIECE_ON_PAINT = 0.72  # of its usual size


def draw_paint(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> BoardView:
    """Under the pieces. In the view that it returns, those that would hide it are smaller."""
    size, radius = (geometry.side_pixels,) * 2, geometry.radius_pixels
    paints = {cell: each.paint for cell, each in enumerate(view.contents) if each.paint}
    for cell, paint in paints.items():
        canvas.surface.blit(painted(canvas.theme, paint, size, radius), geometry.corner(cell))
    if canvas.look.board == "ink":
        return view
    shrunk = {cell: view.growth.get(cell, 1) * _PIECE_ON_PAINT for cell in paints}
    return view._replace(growth={**view.growth, **shrunk})


def draw_lit_and_tried(canvas: Canvas, geometry: PixelGeometry, view: BoardView) -> None:
    """A line round each lit cell; and a folded corner, where labels and warnings leave room."""
    if not view.marks:
        for cell in view.lit_cells:
            draw_inner_ring(canvas, geometry, cell, canvas.theme.quiet, 1.4)
    fold = _fold(max(7, geometry.side_pixels // 4), canvas.theme.accent)
    for cell in view.tried:
        corner = canvas.to_pixels(geometry.cell(cell)).bottomright
        canvas.surface.blit(fold, fold.get_rect(bottomright=corner))


def draw_jottings(
    canvas: Canvas, geometry: PixelGeometry, view: BoardView, cell: Cell, lit: Values
) -> None:
    """A blank's notes and corner marks.

    Notes need the whole cell, so among them a corner mark takes its value's own place.
    """
    notes, content = view.notes[cell], view.contents[cell] if view.contents else None
    if not content or not (content.corners or content.note_paints):
        if notes:
            draw_notes(canvas, geometry, cell, notes, lit & notes)
        return
    corners, paints = content.corners, content.painted_notes
    look, pieces, shown = canvas.look, geometry.rules.pieces, notes | corners
    room = geometry.note_pixels(cell)
    if not notes and len(corners) <= len(_CORNERS):
        side = min(room.height // 2, tallest(room.size))
        for value, (across, down) in zip(sorted(corners), _CORNERS, strict=False):
            size = _snug((room.width // 2, side), pieces.write(value))
            at = room.x + across * (room.width - size[0]), room.y + down * (room.height - side)
            mark = _in_corner(look, pieces, value, size, (across, down), value in lit)
            canvas.surface.blit(mark, at)
        return
    own = corners.union(paints)
    subject = own | (lit & notes)
    canvas.surface.blit(notes_sprite(look, pieces, shown, room.size, subject, own), room)
    for value, place in lay_out(look, pieces, shown, room.size, subject).places.items():
        if value in own:
            size = _snug(place.size, pieces.write(value))
            note = _among_notes(look, pieces, content, value, size, value in lit)
            canvas.surface.blit(note, note.get_rect(center=place.move(room.topleft).center))


def _snug(place: Size, text: str) -> Size:
    """No wider than the text needs, so that a circle stays one."""
    width, height = place
    return min(width, height + height // 2 * (len(text) - 1)), height


@sprites.kept
def _in_corner(
    look: Look, pieces: Pieces, value: Value, size: Size, corner: tuple[int, int], is_lit: bool
) -> Surface:
    theme = look.theme
    sprite = sprites.rounded(*size, 2, theme.band).copy() if is_lit else sprites.blank(*size)
    sprite.blit(_symbol(look, pieces, value, size, "ExtraBold", theme.accent))
    sprite.blit(_bracket(size, *corner, theme.accent))
    return sprite


@sprites.kept
def _among_notes(
    look: Look, pieces: Pieces, content: Content, value: Value, size: Size, is_lit: bool
) -> Surface:
    """A corner mark that is not a note too is written lightly."""
    theme, paint = look.theme, content.painted_notes.get(value)
    sprite = sprites.blank(size[0] + 4, size[1] + 4)
    if paint:
        sprite.blit(note_shape(theme, paint, sprite.size))
    elif is_lit:
        sprite.blit(sprites.rounded(*size, 2, theme.band), (2, 2))
    weight: Weight = "ExtraBold" if value in content.notes else "Regular"
    ink = theme.text if paint else theme.accent
    sprite.blit(_symbol(look, pieces, value, size, weight, ink), (2, 2))
    if value in content.corners:
        digits = inked_part(look, pieces, value, sprite.get_rect().inflate(-4, -4))
        corner = max(2, digits.x - 3), max(2, digits.y - 3)  # close, so it is no other note's
        sprite.blit(_bracket(size, 0, 0, theme.accent), corner)
    return sprite


def _symbol(
    look: Look, pieces: Pieces, value: Value, size: Size, weight: Weight, ink: RGB
) -> Surface:
    sprite, height = sprites.blank(*size), size[1]
    if face := face_of(look, pieces, value):
        font_size = round(min(height, 5 + height / 2))
        draw_face(sprite, face, ink, round(height * 0.66), font_size, size[0], weight)
    else:
        draw_dot(sprite, look, pieces.fill(value), min(size) * 0.6)
    return sprite


def _bracket(size: Size, across: int, down: int, colour: RGB) -> Surface:
    sprite, length, width = sprites.blank(*size), size[1] * 2 // 5, 1 + size[1] // 16
    sprite.fill(colour, (0, 0, length, width))
    sprite.fill(colour, (0, 0, width, length))
    return pygame.transform.flip(sprite, bool(across), bool(down))


@sprites.kept
def _fold(side: int, colour: RGB) -> Surface:
    path = f'<path d="M1 0V1H0Z" fill="{svg_colour(colour)}"/>'
    return sprites.from_svg(path, side, side, "0 0 1 1")
