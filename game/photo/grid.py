"""A grid as it was read from a picture. It loads neither numpy nor Pillow."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.grid import Cell, cell_name, to_rows

Rows = tuple[tuple[str | None, ...], ...]


class PhotoGrid(NamedTuple):
    rows: Rows  # texts such as "7", "B", "-2.5" or "1 3/4", and None for a blank
    doubtful: tuple[Cell, ...]  # in reading order
    box: tuple[int, int] | None  # the height and width of a sudoku's boxes, where they are drawn
    picture_size: tuple[int, int]
    picture: bytes  # in RGB: upright, square, and cropped to the grid
    left_out: int = 0  # so many other grids in its picture could not be read

    @property
    def size(self) -> int:
        return len(self.rows)

    def box_for(self, kind: str | None) -> tuple[int, int] | None:
        return self.box if kind in (None, "sudoku", "diagonal", "killer") else None

    def holding(self, texts: Sequence[str | None]) -> "PhotoGrid":
        return self._replace(rows=tuple(map(tuple, to_rows(texts, self.size))))

    def text(self, kind: str | None = None) -> str:
        """As grid text. A comment beside a row names its doubtful cells.

        Boxes are drawn, since a `boxes:` line would hold for the grids below it too.
        """
        lines = [f"kind: {kind}"] if kind else []
        tall, wide = self.box_for(kind) or (self.size, self.size)
        words = [[text or "." for text in row] for row in self.rows]
        width = max(len(word) for row in words for word in row)
        gap = " | " if any(" " in word for row in words for word in row) else " "
        for number, row in enumerate(words):
            padded = [word.rjust(width) for word in row]
            groups = [gap.join(padded[left : left + wide]) for left in range(0, self.size, wide)]
            if number and number % tall == 0:
                lines.append("-+-".join("-" * len(group) for group in groups))
            cells = [cell for cell in self.doubtful if cell // self.size == number]
            comment = "".join(f" {cell_name(cell, self.size)}?" for cell in cells)
            lines.append(" | ".join(groups) + (comment and f"  #{comment}"))
        return "\n".join(lines)
