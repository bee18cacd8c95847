"""Pictures whose grids are known: real photos, screenshots, our own sheets and made-up homework."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import isqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import ImageGrab

from benchmarks.desktop import desktop
from benchmarks.drawn_grids import photographed, saved, table
from benchmarks.figures import MissingError
from benchmarks.turns import installed
from game.formats.grid_text.reading import read_puzzles
from game.formats.paper.options import Options
from game.formats.picture import picture
from game.kinds.kind import Variety
from game.making.generator import Request, generate_distinct
from game.model.grid import to_rows
from game.model.puzzle import Level, Puzzle

Cells = Sequence[str | None]

# None of these is among the fonts that the network was trained on.
UNSEEN_FONTS = {
    "fonts-adf-gillius": "GilliusADF-Regular.otf",
    "fonts-b612": "B612-Regular.otf",
    "fonts-cantarell": "Cantarell-Regular.otf",
    "fonts-cardo": "Cardo104s.ttf",
    "fonts-clear-sans": "ClearSans-Bold.ttf",
    "fonts-go": "Go-Regular.ttf",
    "fonts-karla": "Karla-Regular.otf",
    "fonts-sil-gentiumplus": "GentiumPlus-Regular.ttf",
}
SORTS: dict[str, Callable[[Random], str]] = {
    "whole numbers": lambda random: str(random.randint(1, random.choice((20, 99, 400)))),
    "negatives": lambda random: str(random.randint(-30, 20)),
    "decimals": lambda random: f"{random.uniform(0, 12):.{random.choice((1, 1, 2))}f}",
    "fractions": lambda random: f"{random.randint(1, 15)}/{random.randint(2, 16)}",
    "mixed numbers": lambda random: "{} {}/{}".format(
        random.randint(1, 12), *sorted(random.sample(range(1, 13), 2))
    ),
}
_SOLO = ("2x2", "2x3", "3x3", "3x3x", "7j", "9j", "3x3k", "3x4", "4x4")
_OWN_SIZES = [
    *(("latin", 3), ("latin", 7), ("sudoku", 6), ("sudoku", 9), ("sudoku", 16), ("diagonal", 9)),
    *(("jigsaw", 6), ("cages", 5), ("killer", 6), ("signs", 5), ("towers", 5), ("magic", 4)),
    ("devil", 5),
]
_OWN = [
    *((kind, size, "whole") for kind, size in _OWN_SIZES),
    *(("missing", 3, values) for values in ("negative", "decimal", "fraction")),
]


class Sample(NamedTuple):
    name: str
    data: bytes
    grids: list[Cells]


def labelled(folder: Path | None) -> Iterator[Sample]:
    """Its `clues.json` gives each file's cells, a character each, with a dot for a blank."""
    if folder is None or not (folder / "clues.json").is_file():
        raise MissingError("Give a folder of photos and their clues.json with --photos")
    for name, clues in json.loads((folder / "clues.json").read_bytes()).items():
        cells = [None if clue == "." else clue for clue in clues]
        yield Sample(name, (folder / name).read_bytes(), [cells])


def solo() -> Iterator[Sample]:
    """Of the whole screen."""
    program = installed("sgt-solo")
    with desktop() as environment:
        for shape, seed in product(_SOLO, (1, 2)):
            command = [program, "--generate", "1", f"{shape}#{seed}"]
            game = subprocess.check_output(command, text=True).strip()
            with subprocess.Popen([program, game], env=environment) as window:
                try:
                    wait = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Solo"]
                    subprocess.check_output(wait, env=environment, timeout=30)
                    time.sleep(1)
                    screen = ImageGrab.grab(xdisplay=environment["DISPLAY"])
                finally:
                    window.terminate()
            clues = next(read_puzzles(game)).puzzle.clues
            cells = [None if clue is None else "0123456789ABCDEFG"[int(clue)] for clue in clues]
            yield Sample(f"{shape}#{seed}", saved(screen), [cells])


def own() -> Iterator[Sample]:
    """Each as `picture` draws it, and as the first page of a worksheet."""
    from game.formats.paper.document import render
    from game.ui.raster import png_of

    if not shutil.which("pdftoppm"):
        raise MissingError("pdftoppm is not installed: apt-get install poppler-utils")
    for kind, size, values in _OWN:
        request = Request(kind, size, Level.EASY, variety=Variety(values))
        count = 4 if size < 6 else 2 if size < 16 else 1
        deals = list(generate_distinct(request, count, 1))
        grids = [_cells(deal.puzzle) for deal in deals]
        first = deals[0].puzzle
        for colour, shapes in product((True, False), {False, first.rules.pieces.are_colours}):
            name = f"{kind} {size} {values}, colour {colour}, shapes {shapes}"
            options = Options(per_page=count, colour=colour, shapes=shapes)
            yield Sample(name, png_of(picture(first, first.clues, options)), grids[:1])
            pdf, _ = render([(options, deals)])
            page = subprocess.check_output(["pdftoppm", "-png", "-l", "1", "-r", "120"], input=pdf)
            yield Sample(f"sheet of {name}", page, grids)


def _cells(puzzle: Puzzle) -> Cells:
    return [None if clue is None else puzzle.rules.pieces.spell(clue) for clue in puzzle.clues]


def homework(sort: str, fonts: Path, count: int = 24) -> Iterator[Sample]:
    """Half of each grid is filled. Half of the decimals have a comma."""
    faces = [path for name in UNSEEN_FONTS.values() for path in list(fonts.rglob(name))[:1]]
    if len(faces) < len(UNSEEN_FONTS):
        raise MissingError(f"Fonts are missing: apt-get install {' '.join(UNSEEN_FONTS)}")
    random = Random(sort)
    for number in range(count):
        cell_count, face = random.choice((9, 9, 16, 25)), faces[number % len(faces)]
        filled = random.sample(range(cell_count), cell_count // 2)
        cells = [SORTS[sort](random) if cell in filled else None for cell in range(cell_count)]
        mark, height = random.choice(".,"), random.randint(70, 130)
        rows = to_rows([text and text.replace(".", mark) for text in cells], isqrt(cell_count))
        cell = round(height * random.choice((1, 1, 1.2, 1.5))), height
        page = table(rows, face, cell, random.uniform(0.27, 0.34))
        photo = photographed(page, random, random.uniform(0, 360) if number % 4 == 0 else None)
        yield Sample(f"{face.stem} {number}", saved(photo, "JPEG", quality=75), [cells])
