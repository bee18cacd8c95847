"""Reading pictures: how many grids are exact, how many slips are flagged, time and memory."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterable, Iterator
from math import isqrt
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from benchmarks import photo_sets
from benchmarks.desktop import ROOT, python
from benchmarks.drawn_grids import photographed, saved, table
from benchmarks.figures import Figure, MissingError, within
from benchmarks.photo_sets import Cells, Sample
from game.making.generator import Request, generate
from game.model.budget import Budget
from game.model.grid import from_rows, to_rows
from game.model.message import UserError
from game.model.notation import parse_number
from game.model.puzzle import Level
from game.photo.grid import PhotoGrid
from game.photo.reading import read_picture

FONTS = Path("/usr/share/fonts")

_MEGABYTES = 300
_READ_AND_WEIGH = """
import sys
from game.cli.main import main
assert main(["read", sys.argv[1]]) == 0
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


class Slip(NamedTuple):
    right: str | None
    read: str | None
    is_flagged: bool


class Result(NamedTuple):
    grid: PhotoGrid | None  # None if it was refused or missed
    slips: list[Slip]
    right: Cells

    @property
    def is_exact(self) -> bool:
        return self.grid is not None and not self.slips


def real_photos(folder: Path | None = None) -> Iterator[Figure]:
    results = _results(photo_sets.labelled(folder), has_others=True)
    yield _exact("Phone photos", results, 0.95)
    slips = [slip for result in results for slip in result.slips]
    flagged = sum(slip.is_flagged for slip in slips)
    is_met = flagged >= 0.95 * len(slips)
    yield Figure(
        "Their wrong cells that are flagged", f"{flagged} of {len(slips)}", "≥ 95%", is_met
    )
    flags = [len(result.grid.doubtful) for result in results if result.grid]
    measured = f"{mean(flags):.2f}; most {max(flags)}"
    yield Figure("Flags a grid, mean", measured, "≤ 2", mean(flags) <= 2)


def against_tesseract(folder: Path | None = None) -> Iterator[Figure]:
    """It finds no grids, so it is given ours, straightened, and told which cells are filled."""
    if not shutil.which("tesseract"):
        raise MissingError("tesseract is not installed: apt-get install tesseract-ocr")
    results = _results(photo_sets.labelled(folder), has_others=True)
    exact = sum(_tesseract_reads(each.grid, each.right) for each in results if each.grid)
    yield Figure("Phone photos, exact with Tesseract on our cells", f"{exact} of {len(results)}")


def _tesseract_reads(grid: PhotoGrid, right: Cells) -> bool:
    straight = Image.frombytes("RGB", grid.picture_size, grid.picture).convert("L")
    side = straight.width / grid.size
    corners = [divmod(cell, grid.size) for cell, text in enumerate(right) if text]
    first, *others = (
        straight.crop((side * (x + 0.14), side * (y + 0.12), side * (x + 0.86), side * (y + 0.88)))
        for y, x in corners
    )
    pages = saved(first, "TIFF", save_all=True, append_images=others)
    command = ["tesseract", "-", "-", "--psm", "10", "-c", "tessedit_char_whitelist=123456789"]
    alone = os.environ | {"OMP_THREAD_LIMIT": "1"}
    output = subprocess.run(command, input=pages, capture_output=True, check=True, env=alone).stdout
    return output.decode().split() == [text for text in right if text]


def screenshots() -> Iterator[Figure]:
    yield _exact("Screenshots of Solo", _results(photo_sets.solo()), 1)
    yield _exact("Our own pictures and worksheets", _results(photo_sets.own()), 1)


def homework(fonts: Path = FONTS) -> Iterator[Figure]:
    slips = []
    for sort in photo_sets.SORTS:
        results = _results(photo_sets.homework(sort, fonts))
        slips += [slip for result in results for slip in result.slips]
        yield _exact(f"Simulated homework with {sort}", results, 0.95)
    flagged = sum(slip.is_flagged for slip in slips)
    yield Figure("Its wrong cells that are flagged", f"{flagged} of {len(slips)}")
    lost = [slip for slip in slips if "." in (slip.right or "") and "." not in (slip.read or "")]
    unflagged = sum(not slip.is_flagged for slip in lost)
    work = "Lost decimal points that are not flagged"
    yield Figure(work, f"{unflagged} of {len(lost)}", "0", not unflagged)


def costs() -> Iterator[Figure]:
    for size, box, limit in ((16, (4, 4), 3), (9, (3, 3), 1)):
        clues = generate(Request("sudoku", size, Level.EASY), 1).puzzle.clues
        rows = to_rows([None if clue is None else str(clue) for clue in clues], size)
        photo = photographed(table(rows, box=box), Random(1))
        data = saved(photo.resize((3464, 3464)), "JPEG")
        started = time.process_time()
        read_picture(data, Budget())
        work = f"Reading a {size} × {size} in a 12-megapixel photo, processor time"
        yield within(work, time.process_time() - started, limit)
    with TemporaryDirectory() as folder:
        for name, megapixels in (("a.jpeg", 50), ("a.png", 50), ("a.webp", 14)):
            side, path = isqrt(megapixels * 10**6), Path(folder, name)
            photo.resize((side, side), Image.Resampling.NEAREST).save(path, compress_level=1)
            output = subprocess.check_output(python("-c", _READ_AND_WEIGH, str(path)), cwd=ROOT)
            peak = int(output.split()[-1]) * 1024 / 10**6
            work = f"Memory to read {megapixels} megapixels of {path.suffix[1:].upper()}"
            yield Figure(work, f"{peak:.0f} MB", f"< {_MEGABYTES} MB", peak < _MEGABYTES)


def _exact(name: str, results: list[Result], share: float) -> Figure:
    exact = sum(result.is_exact for result in results)
    target = "all" if share == 1 else f"≥ {share:.0%}"
    is_met = exact >= share * len(results)
    return Figure(f"{name}, grids exact", f"{exact} of {len(results)}", target, is_met)


def _results(samples: Iterable[Sample], has_others: bool = False) -> list[Result]:
    """With `has_others`, a picture may have further grids after those that are labelled."""
    results: list[Result] = []
    for sample in samples:
        try:
            grids = read_picture(sample.data, Budget())[: len(sample.grids) if has_others else None]
        except UserError:
            grids = []
        if [grid.size**2 for grid in grids] == list(map(len, sample.grids)):
            results += map(_compared, grids, sample.grids)
        else:
            results += [Result(None, [], right) for right in sample.grids]
    return results


def _compared(grid: PhotoGrid, right: Cells) -> Result:
    pairs = enumerate(zip(right, from_rows(grid.rows), strict=True))
    slips = [Slip(*pair, cell in grid.doubtful) for cell, pair in pairs if not _are_same(*pair)]
    return Result(grid, slips, right)


def _are_same(right: str | None, read: str | None) -> bool:
    """Our sheets print 13/5 as a mixed number."""
    number = parse_number(right or "")
    return right == read or (number is not None and number == parse_number(read or ""))
