"""The games on disk, one file each: listing them, and moving them to the bin and back."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from game.model.message import UserError, say
from game.play.game import Game, new_id
from game.play.summary import Summary
from game.storage import disk
from game.storage.document import Record, encode, read_game, read_summary
from game.storage.envelope import UnusableError
from game.storage.index import Index
from game.storage.vault import Vault, reason_for, unreadable

# Wide enough for a file that a player has copied in, such as "Sunday (2).json".
_ID = re.compile(r"\w[\w ().,'-]{0,99}")


class Shelf:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self.games = vault.folder / "games"
        self.bin = vault.folder / "bin"
        self.index = Index(vault.folder)
        self._seen: dict[Path, tuple[disk.Stamp, Summary]] = {}

    def path_of(self, game_id: str, folder: Path | None = None) -> Path:
        """The only way from an id to a path."""
        if not _ID.fullmatch(game_id):
            raise _unknown(game_id)
        return (folder or self.games) / f"{game_id}.json"

    def read(self, game_id: str) -> tuple[Game, Record]:
        path = self.path_of(game_id)
        try:
            return self.vault.read(path, read_game)
        except (FileNotFoundError, NotADirectoryError):
            raise _unknown(game_id) from None
        except (OSError, UnusableError) as error:
            raise UserError(unreadable(path, error)) from None

    def write(self, record: Record) -> bytes:
        """Hold the lock. Returns what the file now holds."""
        summary, data = record.summary, encode(record)
        self.vault.write(summary.path, data)
        self._seen.pop(summary.path, None)
        self.index.note(summary.id, disk.stamp_of(summary.path.stat()), summary)
        return data

    def summaries(self, folder: Path) -> list[Summary]:
        found = (self._summary(folder, *entry) for entry in self._stamps(folder).items())
        return [summary for summary in found if summary]

    def unfinished(self) -> Iterator[Summary]:
        """Last played first. Opens only the files that are asked for, or new to the index."""
        stamps = self._stamps(self.games)
        for game_id in self.index.unknown(stamps):
            self._summary(self.games, game_id, stamps[game_id])
        for game_id in self.index.unfinished(stamps):
            summary = self._summary(self.games, game_id, stamps[game_id])
            if summary and summary.outcome == "playing":
                yield summary

    def move(self, game_id: str, source: Path, target: Path) -> str:
        """Returns the game's id, which is new if its own is taken there."""
        path = self.path_of(game_id, source)
        try:
            if not path.is_file():
                raise _unknown(game_id)
            with disk.locked(self.vault.folder):
                if self.path_of(game_id, target).exists():
                    game_id = new_id()
                disk.move(path, self.path_of(game_id, target))
        except OSError as error:
            raise UserError(say("storage.refusal.move", reason=reason_for(error))) from None
        return game_id

    def _summary(self, folder: Path, game_id: str, stamp: disk.Stamp) -> Summary | None:
        path = folder / f"{game_id}.json"
        seen = self._seen.get(path)
        if seen and seen[0] == stamp:
            return seen[1]
        summary = None
        try:
            if not _ID.fullmatch(game_id):
                raise UnusableError(say("storage.reason.file_name"))
            summary = self.vault.read(path, read_summary)
            self._seen[path] = stamp, summary
        except FileNotFoundError:  # another window has just moved it
            return None
        except OSError as error:  # which may pass, so the index does not hear of it
            self.vault.tell(unreadable(path, error))
            return None
        except UnusableError as error:
            self.vault.tell(unreadable(path, error))
        if folder == self.games:
            self.index.note(game_id, stamp, summary)
        return summary

    def _stamps(self, folder: Path) -> dict[str, disk.Stamp]:
        stamps = {}
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if entry.name.endswith(".json") and not entry.name.startswith("."):
                        try:
                            stamps[entry.name[:-5]] = disk.stamp_of(entry.stat())
                        except OSError:  # reading it will tell why
                            stamps[entry.name[:-5]] = (0, 0)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.vault.tell(unreadable(folder, error))
        return stamps


def _unknown(game_id: str) -> UserError:
    return UserError(say("storage.refusal.unknown", id=game_id[:40]))
