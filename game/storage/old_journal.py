"""Finishes the saves that an earlier release left in `journal/` when it was killed.

`docs/internals/save-format.md` describes the lines. Nothing writes a journal.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.model.message import UserError
from game.storage.folder import DataFolder, read_bytes
from game.storage.json_file import LARGEST_FILE, Fields, UnusableError
from game.storage.open_game import OpenGame
from game.storage.save_format import Save, game_from, read_save


def recover(folder: DataFolder) -> None:
    """On a disk that cannot be written, the journals wait for the next run."""
    with suppress(OSError):
        for path in (folder.root / "journal").iterdir():
            with suppress(OSError):
                if path.suffix == ".v1" and path.is_file():
                    _recover(folder, path)


def _recover(folder: DataFolder, path: Path) -> None:
    with path.open("rb") as file:
        lines = []
        while text := file.readline(LARGEST_FILE):
            with suppress(ValueError, RecursionError):
                lines.append(json.loads(text))
        # A journal that makes no sense is dropped: the save is whole without it.
        with suppress(UnusableError, UserError, LookupError, TypeError, ValueError):
            _finish(folder, lines)
    path.unlink()


def _finish(folder: DataFolder, lines: list[Fields]) -> None:
    last = lines[-1]
    path = folder.path_of(last["id"])
    marks = {line[key] for line in lines for key in ("follows", "mark")}
    for saved in _sources(folder, path, folder.path_of(lines[0]["id"])):
        earlier = list(saved.moves) if saved else []
        moves = earlier.copy()
        for line in lines:
            moves[line["kept"] :] = line["moves"]
        with suppress(UnusableError):
            game, save = game_from({**last["game"], "moves": moves}, path)
            if _mark(save) == last["mark"]:
                base = saved if saved and _mark(saved) in marks else None
                # A power cut can bring back a journal that the save has long overtaken.
                if base or not saved or earlier[: len(moves)] != moves:
                    opened = OpenGame(folder, game, base)
                    if data := opened.write():
                        folder.sync(opened.path, data)
                return


def _sources(folder: DataFolder, *paths: Path) -> Iterator[Save | None]:
    """Wherever the moves from before the journal may be; a new game needs none."""
    for path in paths:
        for source in (path, folder.backup_of(path)):
            with suppress(FileNotFoundError, UnusableError):
                yield read_save(read_bytes(source), path)
    yield None


def _mark(save: Save) -> str:
    checksum = zlib.crc32("".join(f"{move}," for move in save.moves).encode())
    return f"{checksum:08x}@{save.summary.moves}"
