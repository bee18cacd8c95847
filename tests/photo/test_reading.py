import pickle
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks.drawn_grids import FONT, photographed, saved, table
from game.formats.grid_text.reading import read_puzzles
from game.formats.paper.options import Options
from game.formats.picture import picture
from game.making.generator import Request, generate
from game.model.budget import Budget, OutOfBudgetError
from game.model.message import UserError
from game.model.puzzle import Level
from game.photo.blobs import Blobs
from game.photo.lattice import find_lattices
from game.photo.reading import read_picture
from game.ui.raster import png_of


def rows_of(text):
    words = (row.split() for row in text.split(";"))
    return tuple(tuple(None if w == "." else w.replace("_", " ") for w in row) for row in words)


def read(page):
    return read_picture(saved(page), Budget())


SUDOKU = rows_of("1 . . 4 . 6; . 5 6 . . .; 2 . 1 . 6 .; . 6 . 2 . 1; . . . 6 4 .; 6 . 5 . . 2")
MAGIC = rows_of("2 7 .; . 5 .; 4 . 8")


@pytest.mark.parametrize("degrees", [70, 160, 310])
def test_a_photo_is_read_at_any_turn(degrees):
    (grid,) = read(photographed(table(SUDOKU, cell=(44, 44), box=(2, 3)), Random(1), degrees))
    assert (grid.rows, grid.box) == (SUDOKU, (2, 3))
    assert next(read_puzzles(grid.text())).puzzle.kind == "sudoku"


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("-12 . 305; . 0 -7; 48 . 96", None),
        ("1.7 . 0.25; . -3.5 .; 12.4 . 6", None),
        ("1,7 . 0,25; . -3,5 .; 12,4 . 6", "1.7 . 0.25; . -3.5 .; 12.4 . 6"),
        ("3/4 . 2_3/5; . 7/12 .; -5/6 . 3", None),
    ],
)
def test_each_sort_of_number(shown, expected):
    (grid,) = read(table(rows_of(shown), cell=(100, 80), type_size=0.36))
    assert grid.rows == rows_of(expected or shown)
    assert grid.box is None


@pytest.mark.parametrize("seed", range(3, 6))
def test_small_ones_that_stand_close_are_both_read(seed):
    rows = rows_of("11.1 . 1/11; . 115 .; 11/13 . 11")
    page = table(rows, FONT.with_name("Nunito-Regular.ttf"), (105, 70), type_size=0.27)
    assert read(photographed(page, Random(seed)))[0].rows == rows


@pytest.mark.parametrize("alphabet", ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"])
def test_the_letters_of_a_16_by_16(alphabet):
    rows = tuple(tuple(alphabet[y] if x == y else None for x in range(16)) for y in range(16))
    (grid,) = read(table(rows, cell=(34, 34), type_size=0.65, box=(4, 4)))
    assert grid.rows == rows
    assert next(read_puzzles(grid.text())).puzzle.clues[::17] == tuple(range(1, 17))


@pytest.mark.parametrize("shown", ["18 A B; C 15 A; 14 B C", "18 ? ?; ? 15 ?; 14 ? ?"])
def test_gaps_with_a_letter_or_a_question_mark_are_doubted_and_the_numbers_kept(shown):
    (grid,) = read(table(rows_of(shown), cell=(100, 80), type_size=0.36))
    assert (grid.rows[0][0], grid.rows[1][1], grid.rows[2][0]) == ("18", "15", "14")
    assert grid.doubtful == (1, 2, 3, 5, 7, 8)


def test_a_dark_theme():
    assert read(table(MAGIC, ink="#d0d4e0", paper="#181820"))[0].rows == MAGIC


def test_notes_and_labels_are_not_values():
    page = table(MAGIC, cell=(90, 90))
    draw, small = ImageDraw.Draw(page), ImageFont.truetype(FONT, 20)
    for place, text in (
        ((96, 93), "12+"),
        ((277, 93), "6×"),
        ((98, 184), "1  2"),
        ((247, 331), "9"),
    ):
        draw.text(place, text, "black", small)
    assert read(page)[0].rows == MAGIC


@pytest.mark.parametrize("shapes", [False, True])
def test_our_own_tiles(shapes):
    puzzle = generate(Request("latin", 5, Level.EASY), 1).puzzle
    png = png_of(picture(puzzle, puzzle.clues, Options(shapes=shapes)))
    (grid,) = read_picture(png, Budget())
    assert next(read_puzzles(grid.text("latin"))).puzzle == puzzle


@pytest.mark.parametrize("size", [4, 9])
def test_the_bars_between_our_own_tiles_are_boxes(size):
    puzzle = generate(Request("sudoku", size, Level.EASY), 1).puzzle
    (grid,) = read_picture(png_of(picture(puzzle, puzzle.clues, Options())), Budget())
    assert grid.box == puzzle.rules.box


@pytest.mark.parametrize("kind", ["latin", "towers"])
def test_lines_that_are_all_alike_are_no_boxes(kind):
    puzzle = generate(Request(kind, 4, Level.EASY), 6).puzzle
    (grid,) = read_picture(png_of(picture(puzzle, puzzle.clues, Options(colour=False))), Budget())
    assert grid.box is None


def test_grids_that_line_up_come_in_reading_order():
    grids = [rows_of(f"{number} . 7; . 4 .; 5 . 2") for number in (13, 24, 35)]
    page = Image.new("RGB", (450, 450), "white")
    for rows, corner in zip(grids, ((25, 25), (225, 25), (25, 225)), strict=True):
        page.paste(table(rows, cell=(50, 50)).crop((25, 25, 225, 225)), corner)
    assert [grid.rows for grid in read(page.rotate(90))] == grids


def test_the_straightened_picture_is_upright_and_cropped_to_the_grid():
    page = table(MAGIC)
    ImageDraw.Draw(page).rectangle((182, 62, 238, 118), "yellow")
    (grid,) = pickle.loads(pickle.dumps(read(page.rotate(90))))
    straight = Image.frombytes("RGB", grid.picture_size, grid.picture).resize((30, 30))
    yellow = straight.getchannel("R").point(lambda red: 255 * (red > 200))
    yellow.paste(0, mask=straight.getchannel("B").point(lambda blue: 255 * (blue > 100)))
    assert yellow.getbbox() == pytest.approx((20, 0, 30, 10), abs=1)


@pytest.mark.parametrize(
    "page",
    [
        Image.new("L", (1, 1)),
        Image.new("L", (2000, 1)),
        Image.new("RGB", (200, 200), "white"),
        Image.frombytes("L", (200, 200), Random(1).randbytes(200 * 200)),
        table(SUDOKU).crop((0, 0, 480, 305)),
        table([[None] * 17] * 17, cell=(20, 20)),
    ],
    ids=["dot", "line", "white", "noise", "cut off", "too large"],
)
def test_no_grid(page):
    with pytest.raises(UserError, match=r"photo\.no_grid"):
        read(page)


def test_a_line_of_cells_beside_one_of_another_shape_is_no_grid():
    centres = np.array([(0, 0), (10, 0), (20, 0), (30, 0), (0, 11)], float)
    spreads = np.array([np.diag((81, 81))] * 4 + [np.diag((162, 40))], float)
    assert find_lattices(Blobs(centres, spreads, np.array([9, 9, 9, 9, 8.9])), Budget()) == []


def scribbled():
    page, random = table([[None] * 4] * 4), Random(1)
    for cell in range(16):
        x, y = 90 + cell % 4 * 60, 90 + cell // 4 * 60
        points = [(x + random.randint(-16, 16), y + random.randint(-18, 18)) for _ in range(7)]
        ImageDraw.Draw(page).line(points, "navy", 2)
    return page


def test_scribbles_are_refused():
    with pytest.raises(UserError, match=r"photo\.illegible"):
        read(scribbled())


def test_scribbles_beside_print_are_counted_as_left_out():
    page, printed = Image.new("RGB", (720, 360), "white"), table(MAGIC, cell=(70, 70))
    page.paste(scribbled())
    page.paste(printed, (370, 0))
    assert [(grid.rows, grid.left_out) for grid in read(page)] == [(MAGIC, 1)]
    assert read(printed)[0].left_out == 0


def test_it_stops_when_its_budget_is_spent():
    with pytest.raises(OutOfBudgetError):
        read_picture(saved(table(MAGIC)), Budget(nodes=3))
