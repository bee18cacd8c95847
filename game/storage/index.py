"""When each unfinished game was last played, so that launching need not open every save.

It is only a cache. An entry is believed while its file's time and size are unchanged, and an
index that fails its checksum is ignored.
"""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.play.summary import Summary
from game.storage import disk
from game.storage.document import SAVE
from game.storage.envelope import LARGEST_FILE, Format, UnusableError, members

# Named after the saves' version, since a later game can read files that this one passes over.
_INDEX = Format(f"cuadrados-index-{SAVE.version}")
_NOT_TO_RESUME = -1.0


class Index:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "index.cache"
        self.unwritten: set[str] = set()

    def note(self, game_id: str, stamp: disk.Stamp, summary: Summary | None) -> None:
        """`summary` is None for a file that cannot be used."""
        playing = summary is not None and summary.outcome == "playing"
        entry = (stamp, summary.last_played if summary and playing else _NOT_TO_RESUME)
        if self._entries.get(game_id) != entry:
            self._entries[game_id] = entry
            self.unwritten.add(game_id)

    def unknown(self, stamps: dict[str, disk.Stamp]) -> list[str]:
        """The games that are new, or have changed since they were noted."""
        entries = self._entries
        return [key for key in stamps if key not in entries or entries[key][0] != stamps[key]]

    def unfinished(self, stamps: dict[str, disk.Stamp]) -> list[str]:
        """Last played first."""
        entries = self._entries.copy().items()
        found = [(time, key) for key, (_, time) in entries if time >= 0 and key in stamps]
        return [key for _, key in sorted(found, reverse=True)]

    def write(self) -> None:
        if not self.unwritten:
            return
        self.unwritten = set()
        entries = self._entries.copy()
        columns = {
            "ids": list(entries),
            "written": [written for (written, _), _ in entries.values()],
            "sizes": [size for (_, size), _ in entries.values()],
            "played": [played for _, played in entries.values()],
        }
        # Neither locked nor synced: the worst outcome is a bad checksum and one slow launch.
        with suppress(OSError):
            self._path.write_bytes(_INDEX.seal([members(columns).encode()]))

    @cached_property
    def _entries(self) -> dict[str, tuple[disk.Stamp, float]]:
        with suppress(OSError, UnusableError, KeyError, TypeError, ValueError):
            data = disk.read(self._path, LARGEST_FILE)
            if _INDEX.is_sealed(data):
                columns = _INDEX.read(data)
                stamps = zip(columns["written"], columns["sizes"], strict=True)
                entries = zip(stamps, map(float, columns["played"]), strict=True)
                return dict(zip(columns["ids"], entries, strict=True))
        return {}
