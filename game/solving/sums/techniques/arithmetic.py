"""Numbers that one calculation gives."""

from collections.abc import Iterator

from game.solving.sums.deduction import Deduction
from game.solving.sums.position import Position

_MIDDLE_ROW, _CENTRE = 1, 4


def last_cells(position: Position) -> Iterator[Deduction]:
    for line, gaps in enumerate(position.gaps):
        if len(gaps) == 1 and position.needs[line] in position.copies:
            yield Deduction("last_cell", line, gaps[0], position.needs[line])


def centre(position: Position) -> Iterator[Deduction]:
    """The four lines through the centre of a 3×3 make the three rows and three more centres."""
    if position.rules.size == 3 and position.grid[_CENTRE] is None:
        third, remainder = divmod(position.rules.line_sum, 3)
        if not remainder and third in position.copies:
            yield Deduction("centre", _MIDDLE_ROW, _CENTRE, third)
