"""The data folder. Every file in it has a backup, which takes over if the file is damaged."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.model.message import Message, say
from game.storage import disk
from game.storage.envelope import LARGEST_FILE, DamagedError, UnusableError

_Contents = TypeVar("_Contents")


def reason_for(error: OSError | UnusableError) -> Message:
    if isinstance(error, UnusableError):
        return error.reason
    return say("storage.reason.system", error=error.strerror or type(error).__name__)


def unreadable(path: Path, error: OSError | UnusableError) -> Message:
    return say("storage.notice.unreadable", path=str(path), reason=reason_for(error))


class Vault:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices: list[Message] = []
        self._taken = 0
        self._mutex = threading.Lock()

    def tell(self, notice: Message) -> None:
        """Queue a notice for the player, unless it has been given before."""
        with self._mutex:
            if notice not in self._notices:
                self._notices.append(notice)

    def take_notices(self) -> list[Message]:
        with self._mutex:
            fresh, self._taken = self._notices[self._taken :], len(self._notices)
        return fresh

    def backup_of(self, path: Path) -> Path:
        beside_us = path.parent == self.folder
        return (self.folder if beside_us else self.folder / "backups") / f"{path.stem}.bak"

    def read(self, path: Path, parse: Callable[[bytes, Path], _Contents]) -> _Contents:
        """The file's contents, or its backup's. Raises OSError or UnusableError for neither."""
        data = disk.read(path, LARGEST_FILE)
        try:
            return parse(data, path)
        except DamagedError as damage:
            try:
                good = disk.read(self.backup_of(path), LARGEST_FILE)
                contents = parse(good, path)
            except (OSError, UnusableError):
                raise damage from None
        kept = path  # for as long as the disk cannot be written
        with suppress(OSError), disk.locked(self.folder):
            if disk.read(path, LARGEST_FILE) != data:  # someone else has mended it meanwhile
                return contents
            kept = self._set_aside(path)
            disk.write(path, good)
        self.tell(say("storage.notice.fell_back", path=str(path), kept=str(kept)))
        return contents

    def read_before_writing(
        self, path: Path, parse: Callable[[bytes, Path], _Contents]
    ) -> _Contents | None:
        """None if the file is missing, or damaged and now set aside. Hold the lock."""
        try:
            return parse(disk.read(path, LARGEST_FILE), path)
        except FileNotFoundError:
            return None
        except DamagedError:
            kept = self._set_aside(path)
            self.tell(say("storage.notice.replaced", path=str(path), kept=str(kept)))
            return None

    def write(self, path: Path, data: bytes) -> None:
        """One after the other, so that a crash can catch only one of the two. Hold the lock."""
        disk.write(path, data)
        disk.write(self.backup_of(path), data)

    def _set_aside(self, path: Path) -> Path:
        written, size = disk.stamp_of(path.stat())
        kept = self.folder / "damaged" / f"{path.stem}-{written:x}-{size}.damaged"
        disk.duplicate(path, kept)
        return kept
