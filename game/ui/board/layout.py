"""Where the cells lie. Every cell is the same whole number of pixels, so the grid stays sharp."""

from game.model.grid import Cell, Unit
from game.model.rules import ColourRules, Rules
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.pieces import corner_radius

_LARGEST_PITCH = 150


class BoardLayout:
    """The largest grid that fits in the middle of `room`."""

    def __init__(self, canvas: Canvas, room: Box, rules: Rules) -> None:
        size = self.size = rules.size
        self.box = rules.box if isinstance(rules, ColourRules) else None
        side = min(room.width, room.height, _LARGEST_PITCH * size)
        self.gap = canvas.snap(min(8.0, side / size * 0.11 - 1.4))
        self.box_gap = canvas.snap(min(9.0, side / size * 0.14)) if self.box else 0.0
        box_height, box_width = self.box or (size, size)
        borders = max(size // box_height, size // box_width) - 1
        self.pitch = canvas.snap((side + self.gap - borders * self.box_gap) / size)
        self.side = self.pitch - self.gap
        self.radius = max(2.0, corner_radius(self.side))
        across = [i * self.pitch + i // box_width * self.box_gap for i in range(size)]
        down = [i * self.pitch + i // box_height * self.box_gap for i in range(size)]
        x, y, width, height = room.centred(across[-1] + self.side, down[-1] + self.side)
        self.frame = Box(canvas.snap(x), canvas.snap(y), width, height)
        self._lefts = [self.frame.x + offset for offset in across]
        self._tops = [self.frame.y + offset for offset in down]
        self._left_pixels = [canvas.px(left) for left in self._lefts]
        self._top_pixels = [canvas.px(top) for top in self._tops]

    def cell(self, cell: Cell) -> Box:
        row, column = divmod(cell, self.size)
        return Box(self._lefts[column], self._tops[row], self.side, self.side)

    def corner(self, cell: Cell) -> tuple[int, int]:
        """A cell's top left pixel."""
        return self._left_pixels[cell % self.size], self._top_pixels[cell // self.size]

    def unit(self, unit: Unit) -> Box:
        """The bounds of a row, a column or a box."""
        return self.cell(unit.cells[0]).union(self.cell(unit.cells[-1]))

    def cell_at(self, point: Point) -> Cell | None:
        """A point in the gap between two cells goes to the nearer one."""
        if not self.frame.inset(-self.gap).contains(point):
            return None
        return self._nearest(self._tops, point[1]) * self.size + self._nearest(
            self._lefts, point[0]
        )

    def draw_box_borders(self, canvas: Canvas) -> None:
        if not self.box:
            return
        frame, size, colour = self.frame, self.size, canvas.theme.quiet
        back, width = (self.gap + self.box_gap) / 2, canvas.snap(min(2.4, self.box_gap))
        for row in range(self.box[0], size, self.box[0]):
            y = self.cell(row * size).y - back
            canvas.fill(Box.around((frame.centre[0], y), frame.width, width), colour)
        for column in range(self.box[1], size, self.box[1]):
            x = self.cell(column).x - back
            canvas.fill(Box.around((x, frame.centre[1]), width, frame.height), colour)

    def _nearest(self, starts: list[float], position: float) -> int:
        return min(range(self.size), key=lambda i: abs(starts[i] + self.side / 2 - position))
