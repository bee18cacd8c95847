"""Everything that a drawing of the board can show."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pygame import Surface

from game.model.grid import Cell, Grid, Unit
from game.model.palette import fill_of, mix
from game.model.rules import ColourRules, Rules
from game.model.step import Marks
from game.ui.toolkit.canvas import Look
from game.ui.toolkit.pieces import Face, face_of_colour, piece


class Position(NamedTuple):
    rules: Rules
    clues: Grid
    grid: Grid  # clues and entries
    notes: Sequence[frozenset[int]] = ()  # for each cell, or for none
    cursor: Cell | None = None
    typed: str = ""  # a number half typed into the cursor's cell
    kindred: int | None = None  # the pieces of this value are highlighted
    mistakes: Collection[Cell] = ()
    dead_lines: Collection[Unit] = ()
    marks: Marks | None = None  # a hint's evidence, which replaces the cursor's highlights
    growth: Mapping[Cell, float] = {}  # pieces in motion, as a share of their size


def face_of(look: Look, rules: Rules, value: int) -> Face:
    return face_of_colour(value, look.pieces) if isinstance(rules, ColourRules) else str(value)


def sprite_of(
    look: Look, rules: Rules, value: int, size: int, square: bool = False, pale: bool = False
) -> Surface:
    """A piece, `size` pixels wide."""
    fill = mix(fill_of(rules, value), look.theme.card, 0.68) if pale else fill_of(rules, value)
    return piece(size, fill, face_of(look, rules, value), square, look.theme, pale)
