"""A board in the window. Every cell is the same whole number of pixels, so the grid stays sharp."""

from functools import cached_property, lru_cache

from game.model.figures import Figure
from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.grid import Cell
from game.model.rules import Rules
from game.ui.toolkit.pieces import ROUNDING

_LARGEST_PITCH = 150
_LINE_IN_GAP = 0.42  # how much of a gap that was widened for it a line takes


class PixelGeometry(BoardGeometry):
    """Get one from `geometry_of`."""

    def __init__(self, scale: float, room: Rect, rules: Rules) -> None:
        def snap(length: float) -> float:
            return max(1, int(length * scale)) / scale

        self.rules, (between, around) = rules, rules.insets
        side = min(room.width, room.height, _LARGEST_PITCH * (rules.size + 2 * around))
        pitch = side / (rules.size + 2 * around)
        gap, box_gap = snap(min(8.0, pitch * 0.11 - 1.4)), snap(min(9.0, pitch * 0.14))
        line = snap(min(2.4, box_gap))
        if between:
            gap = snap(max(3 / scale, min(pitch, 75) * between))
            side -= gap
            margin = round(gap * scale * (1 - _LINE_IN_GAP) / 2 - 0.01) / scale  # keeps it sharp
            line = gap - 2 * margin
        spacing = Spacing(gap, box_gap, ROUNDING, line)
        super().__init__(room.centred(side), rules.size, rules.box, spacing, around, snap)
        self.radius = max(2.0, self.radius)
        self._left_pixels = [round(left * scale) for left in self.lefts]
        self._top_pixels = [round(top * scale) for top in self.tops]

    @cached_property
    def figures(self) -> list[Figure]:
        return self.rules.figures(self)

    def corner(self, cell: Cell) -> tuple[int, int]:
        """A cell's top left pixel."""
        row, column = divmod(cell % self.size**2, self.size)
        return self._left_pixels[column], self._top_pixels[row]

    def half(self, cell: Cell) -> Rect:
        """The part of its spot where a cell's marks go: all of it, where there is one layer."""
        rect = self.cell(cell)
        top, height = self.rules.pieces.bands[cell // self.size**2]
        return rect._replace(y=rect.y + top * self.side, height=height * self.side)


geometry_of = lru_cache(maxsize=8)(PixelGeometry)
