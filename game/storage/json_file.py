"""What saves and settings both start with: a format's name, a version and a checksum.

The checksum is a short cut, not a gate. A file that matches it is as the game wrote it; one that
does not is still used if it passes every check.
"""

import json
import re
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from game.model.message import Message, say

Fields = dict[str, Any]

LARGEST_FILE = 16_000_000
_MOST_BRACKETS = 600  # and so the greatest depth; a board full of signs has 465, and then its name
_VERSION = re.compile(rb'"version"\s*:\s*([0-9]{1,9})')


class UnusableError(Exception):
    """A file that cannot be used. `reason` is a clause, to follow a colon."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class DamagedError(UnusableError):
    """Cut short, or edited into nonsense."""


class NewerError(UnusableError):
    """Written by a later version of the game, and so never to be touched."""


def bad(field: str) -> DamagedError:
    return DamagedError(say("storage.reason.field", field=field))


def require(holds: object, field: str) -> None:
    if not holds:
        raise bad(field)


class Format(NamedTuple):
    """To change a format, add a migration: the first turns version 1 into 2, and so on."""

    name: str
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, fields: Fields, tail: str = "") -> bytes:
        """One member a line, and then `tail`, which is more members already written out."""
        members = ",\n".join(
            f"{json.dumps(name)}: {json.dumps(value, separators=(',', ':'))}"
            for name, value in fields.items()
            if name not in ("format", "version", "checksum")
        )
        body = f"{members}{tail}\n}}\n".encode()
        return self._first_line(self.version, zlib.crc32(body)) + body

    def checksum_holds(self, data: bytes) -> bool:
        """In a file of this version or an earlier one."""
        start = data.find(b"\n") + 1
        checksum = zlib.crc32(memoryview(data)[start:])
        return data[:start] in (self._first_line(v + 1, checksum) for v in range(self.version))

    def read(self, data: bytes) -> Fields:
        """The file's members, brought up to the present version."""
        # Before all else, since a later format need not keep to this one's limits.
        claim = _VERSION.search(data)
        if claim and int(claim[1]) > self.version:
            raise NewerError(say("storage.reason.newer"))
        fields = _parse(data)
        if not isinstance(fields, dict) or fields.get("format") != self.name:
            raise DamagedError(say("storage.reason.foreign"))
        version = fields.get("version")
        if type(version) is not int or not 1 <= version <= self.version:
            raise bad("version")
        for migrate in self.migrations[version - 1 :]:
            fields = migrate(fields)
        return fields

    def _first_line(self, version: int, checksum: int) -> bytes:
        line = f'"format": "{self.name}", "version": {version}, "checksum": "{checksum:08x}"'
        return f"{{{line},\n".encode()


def _parse(data: bytes) -> object:
    if len(data) > LARGEST_FILE:
        raise DamagedError(say("storage.reason.large", megabytes=LARGEST_FILE // 1_000_000))
    if not data or data.isspace():
        raise DamagedError(say("storage.reason.empty"))
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise DamagedError(say("storage.reason.nested"))
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise DamagedError(say("storage.reason.broken")) from None
