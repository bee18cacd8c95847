import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import share_code
from game.formats.grid_text.writing import write_puzzle
from game.formats.rule_fields import FieldError, fields_of, rules_from
from game.kinds.jigsaw import JIGSAW, filled
from game.kinds.kind import Variety
from game.model.budget import Budget
from game.model.geometry import BoardGeometry, Rect, Spacing
from game.model.grid import to_rows
from game.model.message import Series, UserError
from game.model.puzzle import Puzzle
from game.model.regions import enclosed_by, faults, inner_sides, numbered, units_from
from game.text.sentences import plain
from tests import brute_force
from tests.formats.samples import read, refusal_of

ROWS = ["AAABB", "CAABB", "CCDEB", "CDDEE", "CDDEE"]
GRID = "1 . . . .\n. . 2 . .\n. . . . .\n. 3 . . .\n. . . . 4"
CLUES = tuple(None if word == "." else int(word) for word in GRID.split())
PUZZLE = Puzzle("jigsaw", JIGSAW.rules(5, regions=numbered("".join(ROWS))), CLUES)
BLOCK = "\n".join(ROWS)


@pytest.mark.parametrize("size", JIGSAW.offers)
def test_samples_have_right_regions_that_differ_and_the_example_can_be_filled(size):
    rng, usual = Random(size), JIGSAW.rules(size)
    samples = [JIGSAW.sample(usual, Variety(), rng, Budget()) for _ in range(2)]
    assert samples[0][0] != samples[1][0]
    for rules, square in (*samples, (usual, filled(usual, usual.values).solution)):
        assert brute_force.jigsaw_solutions(square, rules.regions) == [square]
        assert len(set(map(frozenset, brute_force.lines(size, regions=rules.regions)))) == 3 * size


def test_the_published_117_ways_to_cut_order_4_are_the_ones_accepted():
    """OEIS A172477. The regions are built cell by cell, from any first free cell."""

    def cuts(labels, number):
        if None not in labels:
            yield labels
            return
        grown = {frozenset([labels.index(None)])}
        for _ in range(3):
            steps = [(c, c + d) for c in range(16) for d in (-4, -1, 1, 4)]  # some wrap round
            grown = {
                cells | {to}
                for cells in grown
                for start, to in steps
                if start in cells and 0 <= to < 16 and to not in cells and labels[to] is None
            }
        for cells in grown:
            yield from cuts([number if c in cells else v for c, v in enumerate(labels)], number + 1)

    verdicts = [(not any(faults(cut)), brute_force.is_jigsaw(cut)) for cut in cuts([None] * 16, 1)]
    assert set(verdicts) == {(True, True), (False, False)}
    assert verdicts.count((True, True)) == 117


@given(st.lists(st.integers(0, 2), min_size=16, max_size=16))
def test_an_outline_goes_round_just_the_cells_of_its_region(labels):
    board = BoardGeometry(Rect(0, 0, 38, 38), 4, None, Spacing(gap=2))
    for region in units_from(labels):
        tips = [[tip for _, tip, _ in loop] for loop in board.outline(region.cells)]
        sides = [side for loop in tips for side in zip(loop, loop[1:] + loop[:1], strict=True)]
        assert all(a[0] == b[0] or a[1] == b[1] for a, b in sides)
        for cell in range(16):
            x, y = board.cell(cell).centre
            crossed = sum(a[0] < x and (a[1] < y) != (b[1] < y) for a, b in sides)
            assert crossed % 2 == (cell in region.cells)


def test_a_region_is_named_by_its_first_cell():
    first, _, third, *_ = PUZZLE.rules.region_units
    assert plain(third, "en") == "the region of A2"
    assert plain(Series((third, first)), "es") == "las regiones de A1 y A2"


@pytest.mark.parametrize(
    "text",
    [
        write_puzzle(PUZZLE),
        share_code.encode(PUZZLE),
        f"regions:\n{BLOCK}\n{GRID}",
        f"Tipo: mosaico\nRegiones:\n\n{BLOCK.lower()}\n\n{GRID}",
        f"regions: {' / '.join(ROWS)}\n{GRID}",
        f"regions: {''.join(ROWS).translate(str.maketrans('ABCDE', '90317'))}\n{GRID}",
        f"kind: jigsaw\n{GRID}\n\nregions:\n{BLOCK}",
        "regions:,,,,\n" + "\n".join(",".join(str(ord(c)) for c in r) for r in ROWS) + f"\n{GRID}",
        json.dumps({"rows": to_rows(CLUES, 5), **fields_of(PUZZLE.rules)}),
    ],
)
def test_every_form_of_text_gives_the_same_jigsaw(text):
    assert read(text) == [PUZZLE]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"kind: jigsaw\n{GRID}", "A jigsaw needs its regions"),
        (f"regions: AAABB\n{GRID}", "do not make a square"),
        (f"regions:\n{BLOCK[:-6]}\n\n{GRID}", "Line 1"),
        (f"regions: AABB AABB CCDD CCDD\n{GRID}", "order 4, but this one is of order 5"),
        (f"regions:\n{BLOCK[:-1]}A\n{GRID}", "region of A1 has 6 cells, and needs 5"),
        (f"regions:\nE{BLOCK[1:-1]}A\n{GRID}", "region of A1 is not in one piece: D3 is cut off"),
        (f"kind: latin\nregions:\n{BLOCK}\n{GRID}", "Only a jigsaw has regions"),
        (f"regions:\n{BLOCK}\n{GRID}\nregions: AAAAABBBBBCCCCCDDDDDEEEEE", "No grid follows"),
        ("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac", "does not describe exactly 25 cells"),
    ],
)
def test_wrong_regions_are_refused_with_their_cause(text, cause):
    assert cause in refusal_of(read, text)


def test_a_jigsaw_from_solo_has_its_one_solution():
    (puzzle,) = read("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_")
    assert len(brute_force.solutions(*puzzle)) == 1
    assert puzzle.rules.regions[:5] == (1, 1, 1, 1, 2)  # "c": three sides before a border


def test_a_code_keeps_its_meaning():
    assert share_code.encode(PUZZLE) == "CGGJ-7V5R-W89D-TW84-TQG6-ND2"


def test_borders_give_back_their_regions():
    regions = PUZZLE.rules.regions
    assert (
        enclosed_by({(a, b) for a, b in inner_sides(5) if regions[a] != regions[b]}, 5) == regions
    )
    with pytest.raises(UserError):
        JIGSAW.rules(5, regions=enclosed_by((), 5))


@pytest.mark.parametrize("regions", [None, "AAABB", [[1] * 5] * 5, [[1] * 5] * 4, [[True] * 5] * 5])
def test_a_save_with_wrong_regions_is_not_given_others(regions):
    with pytest.raises(FieldError, match="regions"):
        rules_from(JIGSAW, 5, {"regions": regions})
