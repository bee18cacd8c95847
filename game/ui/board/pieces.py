"""The piece that stands for a value, under a puzzle's rules and the player's settings."""

from pygame import Surface

from game.model.palette import fill_of, mix
from game.model.rules import ColourRules, Rules
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.pieces import Face, face_of_colour, piece


def face_of(look: Look, rules: Rules, value: int) -> Face:
    return face_of_colour(value, look.pieces) if isinstance(rules, ColourRules) else str(value)


def sprite_of(
    look: Look, rules: Rules, value: int, size: int, square: bool = False, pale: bool = False
) -> Surface:
    """A piece, `size` pixels wide."""
    fill = mix(fill_of(rules, value), look.theme.card, 0.68) if pale else fill_of(rules, value)
    return piece(size, fill, face_of(look, rules, value), square, look.theme, pale)
