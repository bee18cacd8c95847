"""`read`: the grids in a photo or a screenshot, as grid text."""

from argparse import Namespace
from pathlib import Path

from game.cli.console import Console
from game.cli.parameters import JSON, KIND_OPTION
from game.cli.parsing import Command, Parameter
from game.formats.sources import MEGABYTE, standard_input, too_big
from game.model.message import name_cells, say
from game.photo.grid import PhotoGrid

_LIMIT = 64 * MEGABYTE


def _read(arguments: Namespace, console: Console) -> int:
    from game.photo.reading import read_picture

    budget = console.budget(say("photo.reading"))
    grids = read_picture(_source(arguments.picture), budget, arguments.kind)
    if arguments.json:
        for grid in grids:
            console.record(**_fields(grid, arguments.kind))
    else:
        console.write("\n\n".join(grid.text(arguments.kind) for grid in grids))
    # A pipe swallows the output, and a doubt must not go unseen.
    for number, grid in enumerate(grids, start=1):
        if grid.doubtful:
            cells = name_cells(grid.doubtful, grid.size)
            console.warn(say("photo.doubtful", number=number, cells=cells))
    if left_out := grids[0].left_out:
        console.warn(say("photo.left_out", count=left_out))
    return 0


def _source(word: str) -> Path | bytes:
    if word != "-":
        return Path(word)
    if len(data := standard_input(_LIMIT + 1)) > _LIMIT:
        raise too_big(_LIMIT)
    return data


def _fields(grid: PhotoGrid, kind: str | None) -> dict[str, object]:
    return {
        "kind": kind,
        "size": grid.size,
        "box": grid.box_for(kind),
        "rows": [[_for_json(text) for text in row] for row in grid.rows],
        "doubtful": [divmod(cell, grid.size) for cell in grid.doubtful],
    }


def _for_json(text: str | None) -> int | str | None:
    return int(text) if text and text.removeprefix("-").isdigit() else text


READ = Command((Parameter("picture", str, required=True), KIND_OPTION, JSON), _read)
