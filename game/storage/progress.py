"""What the player has achieved: one small file for each thing, which is never rewritten.

So no crash, second window or sync tool can take one away, and no deleted game does.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial

from game.storage.autosave import Autosave
from game.storage.folder import DataFolder, unreadable


class Progress:
    """The things of one sort, such as the parts of the course, in a folder of their own."""

    def __init__(self, folder: DataFolder, autosave: Autosave, sort: str) -> None:
        self._folder, self._autosave = folder, autosave
        self._place = folder.root / sort
        self._added: list[str] = []  # by this window, whether or not they are written yet

    def done(self) -> list[str]:
        """Their names, the oldest first."""
        stored: list[tuple[int, str]] = []
        try:
            with os.scandir(self._place) as entries:
                # Nothing else is looked at: a draft may be renamed at any moment.
                files = (entry for entry in entries if entry.name.endswith(".done"))
                stored = sorted((entry.stat().st_mtime_ns, entry.name) for entry in files)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._folder.tell(unreadable(self._place, error))
        names = [name.removesuffix(".done") for _, name in stored]
        return [name for name in names if name not in self._added] + self._added

    def add(self, name: str) -> None:
        """Returns at once. Like a save, it is tried again for as long as the disk fails."""
        self._added = [*(other for other in self._added if other != name), name]
        self._autosave.start()
        self._autosave.syncer.add((self, name), partial(self._write, name, sync=True))

    def copy_in(self, names: Iterable[str]) -> None:
        """For what other files prove, so that a failure loses nothing and is not reported."""
        with suppress(OSError):
            for name in names:
                self._write(name, sync=False)

    @property
    def waiting(self) -> bool:
        """Whether any is only in memory."""
        return any((self, name) in self._autosave.syncer.pending for name in self._added)

    def _write(self, name: str, sync: bool) -> None:
        path = self._place / f"{name}.done"
        if not path.exists():
            with self._folder.locked(path):
                self._folder.write(path, f"{date.today()}\n".encode(), sync)
