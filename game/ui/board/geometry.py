"""A board in the window. Every cell is the same whole number of pixels, so the grid stays sharp."""

from functools import cached_property, lru_cache

import pygame

from game.model.constraint import Constraint
from game.model.figures import Figure, Label
from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.grid import Cell
from game.model.palette import BoardStyle
from game.model.rules import Rules
from game.model.units import Unit
from game.ui.toolkit.pieces import ROUNDING

_LARGEST_PITCH = 150
_FINE_UP_TO = 18  # pixels from cell to cell, as in a thumbnail
_LINE_IN_GAP = 0.42  # how much of a gap that was widened for it a line takes


class PixelGeometry(BoardGeometry):
    """Get one from `geometry_of`."""

    def __init__(self, scale: float, room: Rect, rules: Rules, style: BoardStyle = "tiles") -> None:
        def snap(length: float) -> float:
            return max(1, int(length * scale)) / scale

        self.rules, between, around = rules, rules.insets.between, rules.insets.around
        self.is_ruled = style != "tiles" and not rules.insets.keeps_cells_apart
        side = min(room.width, room.height, _LARGEST_PITCH * (rules.size + 2 * around))
        pitch = side / (rules.size + 2 * around)
        gap, box_gap = snap(min(8.0, pitch * 0.11 - 1.4)), snap(min(9.0, pitch * 0.14))
        spacing = Spacing(gap, box_gap, ROUNDING, snap(min(2.4, box_gap)))
        if self.is_ruled:  # an even number of pixels lies sharply on the edge between two cells
            pixels = 2 * max(1, int(scale * min(1.6, 0.7 + pitch / 100) + 0.5))
            spacing = Spacing(line=(pixels if pitch * scale > _FINE_UP_TO else 1) / scale)
            side -= spacing.line
        elif between:
            gap = snap(max(3 / scale, min(pitch, 75) * between))
            side -= gap
            margin = round(gap * scale * (1 - _LINE_IN_GAP) / 2 - 0.01) / scale  # keeps it sharp
            spacing = spacing._replace(gap=gap, line=gap - 2 * margin)
        super().__init__(room.centred(side), rules.size, rules.box, spacing, around, snap)
        self.radius = 0 if self.is_ruled else max(2.0, self.radius)
        self.side_pixels, self.radius_pixels = round(self.side * scale), round(self.radius * scale)
        self._scale = scale
        corners = [(round(x * scale), round(y * scale)) for y in self.tops for x in self.lefts]
        self._corners = corners * rules.pieces.layers

    @cached_property
    def figures_by_rule(self) -> dict[Unit | Constraint, list[Figure]]:
        rules: tuple[Unit | Constraint, ...] = *self.rules.units, *self.rules.constraints
        return {rule: figures for rule in rules if (figures := list(rule.figures(self)))}

    @cached_property
    def labels(self) -> dict[Cell, Label]:
        """Those that stand inside a cell."""
        return {
            rule.cells[0]: figure
            for rule, figures in self.figures_by_rule.items()
            for figure in figures
            if isinstance(figure, Label) and not figure.align
        }

    def corner(self, cell: Cell) -> tuple[int, int]:
        """A cell's top left pixel."""
        return self._corners[cell]

    def half(self, cell: Cell) -> Rect:
        """The part of its spot where a cell's marks go: all of it, where there is one layer."""
        rect = self.cell(cell)
        top, height = self.rules.pieces.bands[cell // self.size**2]
        return rect._replace(y=rect.y + top * self.side, height=height * self.side)

    def note_room(self, cell: Cell) -> Rect:
        """Where its notes and corner marks go: clear of its edges, and of any label."""
        return Rect(*(length / self._scale for length in self.note_pixels(cell)))

    def note_pixels(self, cell: Cell) -> pygame.Rect:
        return self._note_rooms[cell]

    @cached_property
    def _note_rooms(self) -> list[pygame.Rect]:
        side, label = self.side_pixels, self.rules.insets.label
        margin = round(side * 0.09) if label else side // 22
        inner = pygame.Rect(0, 0, side, side).inflate(-2 * margin, -2 * margin)
        bands = ((max(top, label), height) for top, height in self.rules.pieces.bands)
        rooms = (inner.clip(0, round(top * side), side, round(tall * side)) for top, tall in bands)
        return [room.move(self.corner(spot)) for room in rooms for spot in range(self.size**2)]


geometry_of = lru_cache(maxsize=8)(PixelGeometry)
