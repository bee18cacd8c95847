"""A clue at the edge, against plain listing."""

from itertools import permutations
from random import Random

import pytest

from game.model.constraint import mask_of
from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.towers import ROOM_FOR_VIEWS, View, edges_of, orders_showing
from tests.brute_force_towers import in_sight


def test_a_clue_keeps_just_the_heights_of_the_orders_that_fit():
    rng = Random(1)
    for _ in range(60):
        count, notes = rng.randint(1, 5), [rng.sample(range(1, 6), 4) for _ in range(5)]
        orders = [order for order in permutations(range(1, 6)) if in_sight(order) == count]
        orders = [o for o in orders if all(h in own for h, own in zip(o, notes, strict=True))]
        masks, table = tuple(map(mask_of, notes)), orders_showing(5, 5, count)
        kept = tuple(mask_of(order[i] for order in orders) for i in range(5))
        assert View(tuple(range(5)), count).narrow(masks) == kept
        assert table.listed(masks) == orders
        assert table.listed(tuple(31 ^ mask for mask in table.needed_absent(masks))) == orders


def test_a_line_too_long_for_a_table_loses_no_order_and_is_judged_when_full():
    rng = Random(2)
    for _ in range(30):
        order = rng.sample(range(1, 10), 9)
        view, full = View(tuple(range(9)), in_sight(order)), tuple(1 << h - 1 for h in order)
        kept = view.narrow(tuple(bit | rng.getrandbits(9) for bit in full))
        assert all(bit & mask for bit, mask in zip(full, kept, strict=True))
        assert not all(View(view.cells, view.count % 9 + 1).narrow(full))


@pytest.mark.parametrize(
    ("row", "is_broken"),
    [((1, 3, 2), False), ((1, 2, 3), True), ((3, None, None), True), ((1, 1, None), False)],
)
def test_a_clue_answers_for_what_is_seen_and_not_for_a_repeat(row, is_broken):
    assert View((0, 1, 2), 2).is_broken((*row, *[None] * 6)) is is_broken


def test_each_clue_is_drawn_off_the_grid_at_its_own_place_and_within_its_room():
    at = BoardGeometry(Rect(0, 0, 400, 400), 4, None, Spacing(gap=4), ROOM_FOR_VIEWS.around)
    for cells, edge in edges_of(4).items():
        disc, label = View(cells, 2).figures(at)
        (x, y), (left, top, _, _) = label.at, at.frame
        assert ((y - top) // at.pitch, (x - left) // at.pitch) == edge.place
        assert at.outer.union(disc.rect) == pytest.approx(at.outer)
