"""The moves that are not in their save yet, for when the game is killed.

A save takes as long as the disk needs to sync, and moves can come faster. So each is first added
to a journal, unsynced: that takes microseconds, and the system keeps it even if the process dies.
A journal is locked while its window lives, and removed as soon as the save has caught up.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from pathlib import Path

from game.model.message import UserError
from game.play.game import new_id
from game.storage import disk
from game.storage.document import SAVE, Record, fields_of, game_from, read_record
from game.storage.envelope import LARGEST_FILE, Fields, UnusableError
from game.storage.lineage import Lineage
from game.storage.shelf import Shelf

_SUFFIX = f".v{SAVE.version}"  # so that each version of the game recovers only what it can read


class Journal:
    """Each line says how a game differs from the line before, or the first from the save."""

    def __init__(self, shelf: Shelf, base: Record | None) -> None:
        self._folder = _folder(shelf)
        self._last = base
        self._file: FileIO | None = None

    def add(self, record: Record) -> None:
        last = self._last
        if last and (last.mark, last.summary.hints) == (record.mark, record.summary.hints):
            return
        kept = record.history.shared_with(last.history) if last else 0
        line = {
            "id": record.summary.id,
            "follows": last.mark if last else "",
            "mark": record.mark,
            "kept": kept,
            "moves": record.history.texts[kept:],
            "game": fields_of(record.summary),
        }
        # The save itself will meet the same trouble, and report it.
        with suppress(OSError):
            data = f"\n{json.dumps(line, separators=(',', ':'))}".encode()
            if self._opened().write(data) == len(data):
                self._last = record

    def discard(self, saved: Record) -> None:
        """Emptied first: lines that outlived their use would be recovered as a second game."""
        file = self._file
        with suppress(OSError):
            if file:
                file.truncate(0)
            self._last = saved
            self.close()
            if file:
                Path(str(file.name)).unlink()

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _opened(self) -> FileIO:
        if self._file is None:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file = FileIO(self._folder / f"{new_id()}{_SUFFIX}", "a")
            disk.try_lock(self._file.fileno())
        return self._file


def recover(shelf: Shelf) -> None:
    """Finish the saves of windows that died. On a disk that cannot be written, they wait."""
    with suppress(OSError):
        for path in _folder(shelf).iterdir():
            if path.suffix == _SUFFIX and path.is_file():
                with suppress(OSError):
                    _recover(shelf, path)


def _folder(shelf: Shelf) -> Path:
    return shelf.vault.folder / "journal"


def _recover(shelf: Shelf, path: Path) -> None:
    with path.open("rb") as file:
        if not disk.try_lock(file.fileno()):
            return
        lines = list(_lines(iter(lambda: file.readline(LARGEST_FILE), b"")))
        # A journal that makes no sense is dropped: the save is whole without it.
        with suppress(UnusableError, UserError, LookupError, TypeError, ValueError):
            _finish(shelf, lines)
    path.unlink()


def _lines(texts: Iterator[bytes]) -> Iterator[Fields]:
    for text in texts:
        with suppress(ValueError, RecursionError):
            yield json.loads(text)


def _finish(shelf: Shelf, lines: list[Fields]) -> None:
    last = lines[-1]
    path = shelf.path_of(last["id"])
    marks = {line[key] for line in lines for key in ("follows", "mark")}
    kept, added = _net_change(lines)
    for saved in _sources(shelf, path, shelf.path_of(lines[0]["id"])):
        earlier = saved.history.texts if saved else ()
        texts = [*earlier[:kept], *added]
        with suppress(UnusableError):
            _, record = game_from({**last["game"], "moves": texts}, path)
            if record.mark == last["mark"]:
                # A power cut can bring back a journal that the save has long overtaken.
                overtaken = saved and saved.mark not in marks and [*earlier[: len(texts)]] == texts
                if not overtaken:
                    Lineage(shelf, path.stem, None, marks).write(record)
                return


def _net_change(lines: list[Fields]) -> tuple[int, list[str]]:
    """How many of the saved moves all the lines leave alone, and the moves that follow those."""
    kept = lines[0]["kept"]
    added: list[str] = []
    for line in lines:
        kept = min(kept, line["kept"])
        added[line["kept"] - kept :] = line["moves"]
    return kept, added


def _sources(shelf: Shelf, *paths: Path) -> Iterator[Record | None]:
    """Wherever the moves from before the journal may be; a new game needs none."""
    for path in paths:
        for source in (path, shelf.vault.backup_of(path)):
            with suppress(FileNotFoundError, UnusableError):
                yield read_record(disk.read(source, LARGEST_FILE), path)
    yield None
