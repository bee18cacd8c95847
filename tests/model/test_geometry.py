from itertools import combinations

import pytest

from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.units import boxes

ROOM = Rect(10, 20, 400, 300)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (3, 4)])
def test_cells_fit_the_room_and_never_touch(box):
    size = box[0] * box[1]
    board = BoardGeometry(ROOM, size, box, Spacing(gap=2, box_gap=5))
    cells = [board.cell(cell) for cell in range(size * size)]
    assert all(ROOM.inset(-0.01).union(cell) == pytest.approx(ROOM.inset(-0.01)) for cell in cells)
    for first, second in combinations(cells, 2):
        apart = max(abs(first.x - second.x), abs(first.y - second.y))
        assert apart - board.side > 1.99
    assert [board.cell_at(cell.centre) for cell in cells] == list(range(size * size))


def test_the_borders_of_boxes_lie_between_them_and_end_at_the_frame():
    board = BoardGeometry(Rect(0, 0, 44, 44), 4, (2, 2), Spacing(box_gap=4))
    assert {line.points for box in boxes(2, 2) for line in box.figures(board)} == {
        ((22, 0), (22, 22)),
        ((22, 22), (22, 44)),
        ((0, 22), (22, 22)),
        ((22, 22), (44, 22)),
    }


def test_an_outline_keeps_to_its_cells_across_the_gap_between_boxes():
    board = BoardGeometry(Rect(0, 0, 44, 44), 4, (2, 2), Spacing(box_gap=4))
    (loop,) = board.outline((9, 10, 11), inset=1)
    assert {tip for _, tip, _ in loop} == {(11, 25), (43, 25), (43, 33), (11, 33)}


def test_room_is_left_round_a_board_that_asks_for_it():
    board = BoardGeometry(Rect(0, 0, 60, 60), 4, None, Spacing(), around=1)
    assert (board.frame, board.outer) == ((10, 10, 40, 40), (0, 0, 60, 60))
