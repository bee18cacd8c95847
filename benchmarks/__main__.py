"""Prints each figure as a row of a Markdown table. Exits 1 if a target is missed."""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import launching, making, photos, proving, rated, squares, tatham, window
from benchmarks.figures import Figure, MissingError

SECTIONS: dict[str, Callable[[], Iterator[Figure]]] = {
    "solo": making.against_solo,
    "tatham": tatham.against_tatham,
    "offers": making.every_offer,
    "practice": making.practising,
    "hints": making.hints,
    "rated": rated.past_expert,
    "cp-sat": proving.against_cp_sat,
    "counting": squares.counting,
    "constructing": squares.constructing,
    "photos": photos.real_photos,
    "tesseract": photos.against_tesseract,
    "screenshots": photos.screenshots,
    "homework": photos.homework,
    "photo-costs": photos.costs,
    "launch": launching.launching,
    "frames": window.frames,
    "saves": window.saves,
    "idle": window.idling,
    "memory": window.memory,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--sample", type=Path, help="a file of rated sudokus, for `rated`")
    parser.add_argument("--photos", type=Path, help="a folder of photos with their clues.json")
    parser.add_argument("--fonts", type=Path, default=photos.FONTS, help="for `homework`")
    arguments = parser.parse_args()
    names = arguments.sections or SECTIONS
    sections = SECTIONS | {
        "rated": partial(rated.past_expert, arguments.sample),
        "photos": partial(photos.real_photos, arguments.photos),
        "tesseract": partial(photos.against_tesseract, arguments.photos),
        "homework": partial(photos.homework, arguments.fonts),
    }
    if arguments.sample and not arguments.sample.is_file():
        parser.error(f"no such file: {arguments.sample}")
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"no such section: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Target | |\n| --- | --- | --- | --- |")
    results = []
    for name in names:
        try:
            results += [_show(figure) for figure in sections[name]()]
        except MissingError as error:
            _show(Figure(name, f"not measured. {error}"))
    return int(any(figure.met is False for figure in results))


def _show(figure: Figure) -> Figure:
    verdict = {True: "met", False: "**missed**", None: ""}[figure.met]
    print(f"| {figure.work} | {figure.measured} | {figure.target} | {verdict} |", flush=True)
    return figure


if __name__ == "__main__":
    sys.exit(main())
