"""Those who share a computer. Each has a folder, and in it a small file that says who they are.

The first player's folder is the data folder itself, so nothing ever has to move. There is no list
to lose or to race over, and no name is ever part of a path.
"""

import os
import re
import time
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.model.message import Argument, Message, Series, UserError, say
from game.play.game import new_id
from game.storage.folder import DataFolder, is_id, read_bytes, reason_for
from game.storage.json_file import Fields, Format, UnusableError, require
from game.text.catalogue import LANGUAGES
from game.text.sentences import plain

PLAYER = Format("cuadrados-player", migrations=())
LONGEST_NAME = 30
# Each is drawn on the colour that has its place among the pieces' colours.
PICTURE_NAMES = {
    "apple": say("players.picture.apple"),
    "fish": say("players.picture.fish"),
    "star": say("players.picture.star"),
    "turtle": say("players.picture.turtle"),
    "rabbit": say("players.picture.rabbit"),
    "rocket": say("players.picture.rocket"),
    "bird": say("players.picture.bird"),
    "cat": say("players.picture.cat"),
    "dog": say("players.picture.dog"),
    "bug": say("players.picture.bug"),
    "car": say("players.picture.car"),
    "ghost": say("players.picture.ghost"),
    "sailboat": say("players.picture.sailboat"),
    "flower": say("players.picture.flower"),
    "heart": say("players.picture.heart"),
    "moon": say("players.picture.moon"),
}
PICTURES = tuple(PICTURE_NAMES)

_FILE = "player.json"
_SIGNS_OF_USE = (_FILE, "settings.json", "games")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


class Player(NamedTuple):
    id: str  # empty for the first
    number: int  # from 1, in the order in which they were added
    name: str = ""
    picture: str = PICTURES[0]
    removed: bool = False

    @property
    def title(self) -> Argument:
        return self.name or say("players.numbered", number=self.number)

    def is_called(self, name: str) -> bool:
        """In any case and Unicode form. One with no name answers in every language."""
        return _folded(name) in {_folded(plain(self.title, language)) for language in LANGUAGES}


class Players:
    """Every call goes to the disk, since another window may have changed anything."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._last = root / "last-player"
        self._folders: dict[str, DataFolder] = {}

    def folder_of(self, player_id: str) -> DataFolder:
        if player_id not in self._folders:
            place = self.root / "players" / player_id if player_id else self.root
            self._folders[player_id] = DataFolder(place)
        return self._folders[player_id]

    def take_notices(self) -> list[Message]:
        return [notice for each in self._folders.values() for notice in each.take_notices()]

    def everyone(self) -> list[Player]:
        """The removed too. Should two windows remove the last two at once, the first stays."""
        first, *others = (self._read(each, number) for number, each in enumerate(self._ids(), 1))
        if all(other.removed for other in others):
            first = first._replace(removed=False)
        return [first, *others]

    def present(self) -> list[Player]:
        return [player for player in self.everyone() if not player.removed]

    def last(self) -> Player:
        """Whoever played last."""
        present, last_id = self.present(), self._last_id()
        return next((player for player in present if player.id == last_id), present[0])

    def note_playing(self, player: Player) -> None:
        """A failure is not reported: it changes no more than who is offered first."""
        if player.id != self._last_id():
            folder = self.folder_of("")
            with suppress(OSError), folder.locked(self._last):
                folder.write(self._last, player.id.encode(), sync=False)

    def called(self, name: str) -> Player:
        """Raises UserError unless exactly one player who is present has that name."""
        everyone = self.everyone()
        namesakes = [player for player in everyone if player.is_called(name)]
        match [player for player in namesakes if not player.removed]:
            case [player]:
                return player
            case [player, *_]:
                raise UserError(say("players.refusal.several", name=player.title))
        if namesakes:
            raise UserError(say("players.refusal.removed", name=namesakes[0].title))
        names = Series(tuple(player.title for player in everyone if not player.removed), "or")
        raise UserError(say("players.refusal.unknown", name=name[:40], names=names))

    def add(self, name: str, picture: str) -> Player:
        """Like each change below, it is on the disk when this returns, or raises UserError."""
        # The time comes first so that the folders sort in the order in which they were added.
        player_id = f"{time.time_ns():016x}-{new_id()}"
        return self._write(player_id, {"name": self._free(name, player_id), "picture": picture})

    def change(self, player: Player, name: str, picture: str) -> Player:
        changes: Fields = {} if picture == player.picture else {"picture": picture}
        if name != player.name:
            changes["name"] = self._free(name, player.id)
        return self._write(player.id, changes)

    def remove(self, player: Player) -> None:
        """Their folder stays as it is."""
        if all(other.id == player.id for other in self.present()):
            raise UserError(say("players.refusal.only_one"))
        self._write(player.id, {"removed": True})

    def bring_back(self, player: Player) -> None:
        self._write(player.id, {"removed": False})

    def _free(self, typed: str, player_id: str) -> str:
        """The name as it is kept, if nobody else has it."""
        name = unicodedata.normalize("NFC", " ".join(typed.split()))
        if len(name) > LONGEST_NAME:
            raise UserError(say("players.refusal.long", most=LONGEST_NAME))
        if not name.isprintable():
            raise UserError(say("players.refusal.unprintable"))
        for other in self.everyone():
            if other.id != player_id and other.is_called(name):
                if other.removed:
                    raise UserError(say("players.refusal.removed", name=other.title))
                raise UserError(say("players.refusal.taken", name=other.title))
        return name

    def _last_id(self) -> str:
        try:
            return read_bytes(self._last).decode(errors="replace")
        except OSError:
            return ""

    def _ids(self) -> list[str]:
        """A folder with nothing in it is left by an addition that was interrupted."""
        place = self.root / "players"
        names = sorted(each.name for each in self.folder_of("").entries(place) if is_id(each.name))
        return ["", *(name for name in names if _is_in_use(place / name))]

    def _read(self, player_id: str, number: int) -> Player:
        """Whatever has become of the file, the player and their games can still be reached."""
        folder = self.folder_of(player_id)
        fields = folder.read_if_usable(folder.root / _FILE, _parse) or {}
        picture = fields.get("picture")
        if picture not in PICTURES:
            picture = PICTURES[(number - 1) % len(PICTURES)]
        name, removed = fields.get("name", ""), fields.get("removed", False)
        return Player(player_id, number, name, picture, removed)

    def _write(self, player_id: str, changes: Fields) -> Player:
        """Only the changes, so that two windows keep each other's."""
        folder = self.folder_of(player_id)
        path = folder.root / _FILE
        try:
            with folder.locked(path):
                fields = {"removed": False} | (folder.read_to_replace(path, _parse) or {})
                data = PLAYER.encode(fields | changes)
                folder.write(path, data, sync=True)
                with suppress(OSError):  # the change is made, whatever becomes of its copy
                    folder.write(folder.backup_of(path), data, sync=True)
        except (OSError, UnusableError) as error:
            reason = reason_for(error)
            raise UserError(say("players.refusal.write", path=str(path), reason=reason)) from None
        return self._read(player_id, self._ids().index(player_id) + 1)


def _is_in_use(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _SIGNS_OF_USE)


def _parse(data: bytes, _: Path) -> Fields:
    fields = PLAYER.read(data)
    name = fields.get("name", "")
    require(isinstance(name, str) and len(name) <= LONGEST_NAME, "name")
    require(isinstance(fields.get("removed", False), bool), "removed")
    return fields


def _folded(name: str) -> str:
    """Alike for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(_VARIATION_SELECTORS.sub("", folded).split())
