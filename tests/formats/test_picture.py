import csv
import shutil
import subprocess
from fractions import Fraction
from io import BytesIO
from xml.etree import ElementTree

import pygame
import pytest

from game.formats.grid_text.copying import write_table
from game.formats.grid_text.reading import read_puzzles
from game.formats.paper.options import Options
from game.formats.picture import picture
from game.kinds.registry import KINDS
from game.model.notation import Notation
from game.model.palette import colour_of, softened, svg_colour
from game.model.puzzle import Puzzle
from game.ui.raster import png_of
from tests.deals import deal, keys_for


def small(kind):
    return deal(kind, KINDS[kind].nearest_size(4), "easy")


def labels_of(svg):
    return [text for each in ElementTree.fromstring(svg) if (text := each.get("aria-label"))]


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_shows_every_value_and_needs_no_font(kind):
    puzzle, solution, _ = small(kind)
    size, svg = puzzle.rules.size, picture(puzzle, solution, Options())
    values = [half for spot in range(size**2) for half in solution[spot :: size**2]]
    shown = labels_of(svg)[2 * size :][: len(values)]  # any clues outside the cells come after
    assert shown == [keys_for(puzzle.rules, value) for value in values]
    tags = {each.tag.partition("}")[2] for each in ElementTree.fromstring(svg)}
    assert tags == {"title", "rect", "path"}


@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_picture_of_towers_draws_every_height(size):
    puzzle, solution, _ = deal("towers", size, "easy")
    fills = [
        each.get("fill") for each in ElementTree.fromstring(picture(puzzle, solution, Options()))
    ]
    colours = (svg_colour(softened(colour_of(value), False)) for value in puzzle.rules.values)
    assert [fills.count(colour) for colour in colours] == [size] * size


def test_a_picture_of_a_puzzle_says_what_it_takes_to_solve_it():
    puzzle = Puzzle("magic", KINDS["magic"].rules(3, tuple(range(-8, 9, 2))), (None,) * 9)
    text = " ".join(labels_of(picture(puzzle, puzzle.clues, Options(language="es"))))
    assert text.endswith("Cada línea suma 0 Números del −8 al 8, de 2 en 2")
    devil = small("devil").puzzle
    assert "Wrapped diagonals too" in labels_of(picture(devil, devil.clues, Options()))


def test_a_png_has_each_colour_in_its_own_cell():
    square = (1, 2, 3, 3, 1, 2, 2, 3, 1)
    puzzle = Puzzle("latin", KINDS["latin"].rules(3), square)
    image = pygame.image.load(BytesIO(png_of(picture(puzzle, square, Options()))))
    spots = [(x, y) for y in (250, 700, 1150) for x in (250, 700, 1150)]
    assert [image.get_at(spot)[:3] for spot in spots] == list(map(colour_of, square))


@pytest.mark.parametrize("kind", KINDS)
def test_copied_text_is_a_table_that_reads_back(kind):
    puzzle, solution, _ = small(kind)
    for board in puzzle, puzzle._replace(clues=solution):
        text, size = write_table(board), puzzle.rules.size
        assert [reading.puzzle for reading in read_puzzles(text)] == [board]
        rows = list(csv.reader(text.splitlines(), "excel-tab"))
        side = {"signs": 2 * size - 1, "towers": size + 2}.get(kind, size)  # clues have cells too
        assert [len(row) for row in rows[-side:]] == [side] * side or not any(board.clues)


def test_copied_fractions_cannot_pass_for_dates():
    clues = (Fraction(3, 4), None, Fraction(-1, 2), Fraction(7, 2), None, None, None, 2, None)
    text = write_table(
        Puzzle("missing", KINDS["missing"].rules(3, notation=Notation("fraction")), clues)
    )
    assert text.endswith("0 3/4\t.\t-0 1/2\n3 1/2\t.\t.\n.\t2\t.\n")
    assert next(read_puzzles(text)).puzzle.clues == clues


@pytest.mark.skipif(not shutil.which("qqwing"), reason="QQWing is not installed")
def test_another_solver_takes_a_copied_sudoku():
    puzzle, solution, _ = deal("sudoku", 9, "easy")
    command, text = ["qqwing", "--solve", "--one-line"], write_table(puzzle)
    answer = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert answer.stdout.strip() == "".join(map(str, solution))


def test_a_square_of_products_says_so_even_without_its_product():
    puzzle = deal("missing", 3, "easy", products=True, hide_sum=True).puzzle
    assert "multiplies" in " ".join(labels_of(picture(puzzle, puzzle.clues, Options())))


def test_the_tiles_of_numbers_are_pale_enough_for_a_photocopy():
    puzzle, solution, _ = small("magic")
    drawn = ElementTree.fromstring(picture(puzzle, solution, Options()))
    tiles = [each for each in drawn if each.get("fill") and not each.get("aria-label")]
    fills = [pygame.Color(fill) for each in tiles if (fill := each.get("fill")) != "none"]
    assert len(set(map(tuple, fills))) > 8 and min(fill.grayscale().r for fill in fills) > 170
