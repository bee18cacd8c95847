"""The notes that a hint speaks of, among the player's own.

Where each value has its own place, a marked note keeps it. Elsewhere the marked notes come first,
in the order that they are said, and the others make room below them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import ceil, pi
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.model.grid import Cell, Placement, Value
from game.model.palette import RGB, ink_on, mix, svg_colour
from game.model.pieces import Pieces
from game.model.step import Link, Marks
from game.text.stacking import has_fraction
from game.ui.board.geometry import PixelGeometry
from game.ui.board.note_layout import Size, tallest
from game.ui.board.notes import LOWEST_FRACTION, Values, draw_dot, lay_out, note_sprite
from game.ui.board.pieces import face_of
from game.ui.board.view import BoardView
from game.ui.toolkit import sprites
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.pieces import Face, chip_font_size, draw_face
from game.ui.toolkit.theme import Weight

Role = Literal["option", "supposed", "denied", "tried", "struck", "earlier", "unmarked"]
Roles = tuple[tuple[Value, Role], ...]

# Heights, in pixels.
_LOWEST = 9
_ROOMY = 20  # a smaller note grows a little when it is marked

_MOST_IN_A_CELL = 4  # past which earlier eliminations would crowd out the hint's subject
_MOST_FILLED = 3
_WEIGHT = 2.4  # the room that a marked note deserves, where any other gets 1


class MarkedCell(NamedTuple):
    """In pixels."""

    places: dict[Value, pygame.Rect]  # of the marked notes that there is room for
    roles: Roles
    others: Values
    room: pygame.Rect  # for the others
    more: pygame.Rect | None = None  # an ellipsis, for the marked notes that are left over

    def moved(self, by: Size) -> "MarkedCell":
        places = {value: place.move(by) for value, place in self.places.items()}
        more = self.more and self.more.move(by)
        return self._replace(places=places, room=self.room.move(by), more=more)


def marked_cells(look: Look, geometry: PixelGeometry, view: BoardView) -> dict[Cell, MarkedCell]:
    cells = {}
    for cell, roles in roles_in(view).items():
        room = geometry.note_pixels(cell)
        others = view.notes_in(cell).difference(dict(roles))
        marked = _arrange(look, view.rules.pieces, roles, others, room.size)
        cells[cell] = marked.moved(room.topleft)
    return cells


def roles_in(view: BoardView) -> dict[Cell, Roles]:
    """A note that the player has already crossed out is not brought back."""
    marks = view.marks or Marks()
    tried, counts = dict(marks.trials), Counter(cell for cell, _ in set(marks.options))
    # Options are filled in, unless that would be taken for part of a chain, or drown the page.
    are_quiet = marks.supposed or marks.denied or max(counts.values(), default=0) > _MOST_FILLED
    earlier = tuple(
        (at, value)
        for at, value in marks.earlier
        if value in view.notes_in(at) or not view.notes_in(at)
    )
    groups: list[tuple[Role, tuple[Placement, ...]]] = [
        ("unmarked", marks.planned),
        ("option" if are_quiet else "supposed", marks.options + _ends(marks.links)),
        ("denied", marks.denied),
        ("struck", marks.struck),
        ("tried", _ends(link for link in marks.links if link.sort == "forces")),
        ("supposed", marks.supposed),
        ("earlier", earlier),
    ]
    roles: defaultdict[Cell, dict[Value, Role]] = defaultdict(dict)
    for role, notes in groups:
        for cell, value in notes:
            if view.grid[cell] is None and cell not in tried:
                roles[cell][value] = role
    return {cell: tuple(each.items()) for cell, each in roles.items()}


def _ends(links: Iterable[Link]) -> tuple[Placement, ...]:
    return tuple(end for link in links for end in (link.start, link.end))


def draw_marked(
    canvas: Canvas, pieces: Pieces, cell: MarkedCell, noted: Values, lit: Values
) -> None:
    """A note that only another page marks is drawn as usual, if it is `noted`."""
    look, roles = canvas.look, dict(cell.roles)
    for value, place in cell.places.items():
        if roles[value] != "unmarked":
            canvas.surface.blit(marked_sprite(look, pieces, value, roles[value], place.size), place)
        elif value in noted:
            note = note_sprite(look, pieces, value, place.inflate(-2, -2).size, value in lit)
            canvas.surface.blit(note, note.get_rect(center=place.center))
    if cell.more:
        dots = sprites.words("…", "ExtraBold", cell.more.height + 2, look.theme.quiet)
        canvas.surface.blit(dots, dots.get_rect(center=cell.more.center).move(0, -2))


@lru_cache(maxsize=256)
def _arrange(look: Look, pieces: Pieces, roles: Roles, others: Values, room: Size) -> MarkedCell:
    """From the corner of the room."""
    whole = pygame.Rect((0, 0), room)
    usual = lay_out(look, pieces, frozenset(dict(roles)), room)
    if usual.are_own:
        places = {}
        for value, place in usual.places.items():
            height = max(place.height, min(place.height + 2, _ROOMY))
            width = _width(face_of(look, pieces, value), height)
            places[value] = place.inflate(width - place.width, height - place.height)
        return MarkedCell(places, roles, others, whole)
    if len(roles) > _MOST_IN_A_CELL:
        roles = tuple(each for each in roles if each[1] != "earlier") or roles
    faces = [face_of(look, pieces, value) for value, _ in roles]
    rects = _at_the_top(room, faces, len(others))
    rest = whole.clip(whole.move(0, rects[-1].bottom))
    more = rects.pop() if len(rects) < len(roles) else None
    return MarkedCell(dict(zip(dict(roles), rects, strict=False)), roles, others, rest, more)


def _at_the_top(room: Size, faces: list[Face], others: int) -> list[pygame.Rect]:
    """Places for the marked notes, or for as many as can be read."""
    count, lowest, highest = len(faces), _LOWEST, tallest(room) + 2
    if any(has_fraction(str(face)) for face in faces):
        lowest, highest = LOWEST_FRACTION, round(highest * 1.25)
    share = max(0.45, _WEIGHT * count / (_WEIGHT * count + others))
    for height in range(max(lowest, min(room[1], highest)), lowest - 1, -1):
        width, gap = max(_width(face, height) for face in faces), (height - 2) // 8
        across = max(1, min(count, (room[0] + gap) // (width + gap)))
        down = ceil(count / across)
        if down * (height + gap) - gap <= room[1] * share:
            break
    down = max(1, min(down, (room[1] + gap) // (height + gap)))
    across = min(across, ceil(count / down))
    # Two that stand alone in a row keep apart, for the arrow that may join them.
    step = max(width + gap, min(room[0] - width, width * 2) if count == 2 else 0)
    left = (room[0] - (across - 1) * step - width) // 2
    top = max(0, (room[1] - down * (height + gap) + gap) // (8 if others else 2))
    places = (divmod(turn, across) for turn in range(min(count, across * down)))
    first = pygame.Rect(left, top, width, height)
    return [first.move(column * step, row * (height + gap)) for row, column in places]


def _width(face: Face, height: int) -> int:
    """A disc, unless its digits need more."""
    if not isinstance(face, str):
        return height
    digits = sprites.width_of(face, "ExtraBold", chip_font_size(height) - 1)
    return max(height, digits + height // 5)


@sprites.kept
def marked_sprite(look: Look, pieces: Pieces, value: Value, role: Role, size: Size) -> Surface:
    """Filled if it is taken to be right, ringed if to be wrong, and slashed if it is out."""
    theme, (width, height) = look.theme, size
    face, colour = face_of(look, pieces, value), pieces.fill(value)
    styles: dict[Role, tuple[RGB, RGB | None, RGB]] = {  # its fill, its rim and its ink
        "option": (mix(theme.accent, theme.card, 0.68), None, theme.text),
        "supposed": (theme.accent, None, theme.on_accent),
        "denied": (theme.card, theme.accent, theme.accent),
        "tried": (theme.card, None, theme.text),
        "struck": (mix(theme.strike, theme.card, 0.9), theme.strike, theme.text),
        "earlier": (theme.card, None, mix(theme.quiet, theme.card, 0.3)),
    }
    fill, rim, ink = styles[role]
    if look.board == "tiles" and pieces.are_colours and role in ("option", "supposed"):
        fill, rim, ink = colour, theme.accent if role == "supposed" else None, ink_on(colour)
    line = max(1.2, height / 13)
    sprite = sprites.blank(*size)
    if role != "earlier":
        sprite.blit(sprites.rounded(*size, height, fill))
    if not face and fill != colour:
        draw_dot(sprite, look, colour, height * 0.6)
    if role in ("struck", "earlier"):  # under the face, which stays whole
        sprite.blit(_slash(size, rim or ink, line if rim else line * 0.7))
    if rim:
        sprite.blit(sprites.rounded(*size, height, rim, line))
    if role == "tried":
        sprite.blit(dashed_ring(size, theme.text))
    weight: Weight = "Regular" if role == "earlier" else "ExtraBold"
    draw_face(sprite, face, ink, round(height * 0.6), chip_font_size(height) - 1, width, weight)
    return sprite


@sprites.kept
def dashed_ring(size: Size, colour: RGB) -> Surface:
    """Round whatever is only supposed."""
    (width, height), line = size, max(1.2, size[1] / 25)
    dash = pi * (height - line) / min(16, height // 2.5)
    paint = f'fill="none" stroke="{svg_colour(colour)}" stroke-width="{line}"'
    box = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
    dashes = f'stroke-dasharray="{dash * 0.6} {dash * 0.4}"'
    return sprites.from_svg(f'<rect {box} rx="{(height - line) / 2}" {paint} {dashes}/>', *size)


def _slash(size: Size, colour: RGB, line: float) -> Surface:
    (width, height), margin = size, size[1] * 0.1
    paint = f'stroke="{svg_colour(colour)}" stroke-width="{line}" stroke-linecap="round"'
    path = f'<path d="M{margin} {height - margin}L{width - margin} {margin}" {paint}/>'
    return sprites.from_svg(path, width, height)
