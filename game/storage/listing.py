"""The saves in order of play, which the files' own times give without opening most of them."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from game.model.message import say
from game.play.summary import Summary
from game.storage.folder import DataFolder, is_id, unreadable
from game.storage.json_file import UnusableError
from game.storage.save_format import read_summary

_FILE_TIME_ERROR = 2.0  # a memory stick keeps times to two seconds
_A_MOMENT = 10.0  # longer than a move waits for its sync
_HEAD = 8192  # bytes, which hold all of a save but its moves
_GLANCE = re.compile(rb'\n"outcome": "(\w+)",\n(?:.*\n){3}"last_played": ([0-9]+\.[0-9]+),\n')
_NO_MOVES = b'\n"moves": [\n]'


def summaries(folder: DataFolder, place: Path, waiting: Iterable[Summary] = ()) -> list[Summary]:
    """Last played first. Those `waiting` to be written take the place of their files."""
    found = [(_read(folder, place / name), written) for written, name in _files(folder, place)]
    found += [(game, time.time()) for game in waiting]
    games = {game.id: (_rank(game, written), game) for game, written in found if game}
    return [game for _, game in sorted(games.values(), reverse=True)]


def last_unfinished(folder: DataFolder, waiting: list[Summary]) -> Summary | None:
    playing = [(_rank(game, time.time()), game) for game in waiting if _is_under_way(game)]
    rank, best = max(playing, default=((0.0, 0.0, ""), None))
    for written, name in _files(folder, folder.games):
        if written + _FILE_TIME_ERROR < rank[0]:
            break
        if _can_be_passed_over(f"{folder.games}{os.sep}{name}", rank[0]):
            continue
        game = _read(folder, folder.games / name)
        if game and _is_under_way(game) and all(game.id != other.id for other in waiting):
            rank, best = max((rank, best), (_rank(game, written), game))
    return best


def date_back(folder: DataFolder) -> None:
    """Bring files from a clock that ran ahead behind the game now played. Their contents stay."""
    now = time.time()
    with suppress(OSError), os.scandir(folder.games) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.stat().st_mtime > now + _A_MOMENT:
                    os.utime(entry, (now, now - _A_MOMENT))


def _is_under_way(game: Summary) -> bool:
    return game.begun and game.outcome == "playing"


def _rank(game: Summary, written: float) -> tuple[float, float, str]:
    """No game was played after its file was written, whatever the clock said then."""
    played = game.last_played
    return played if played <= written + _FILE_TIME_ERROR else written, played, game.id


def _files(folder: DataFolder, place: Path) -> list[tuple[float, str]]:
    """When each save was last written, and its file's name. The latest is first."""
    found = []
    for entry in folder.entries(place):
        if entry.name.endswith(".json") and not entry.name.startswith("."):
            try:
                found.append((entry.stat().st_mtime, entry.name))
            except OSError:  # reading it will tell why
                found.append((0, entry.name))
    return sorted(found, reverse=True)


def _can_be_passed_over(path: str, moment: float) -> bool:
    """A glance, False in any doubt. It does without `Path`, which would double its time."""
    with suppress(OSError):
        if os.path.isfile(path):  # noqa: PTH113
            with FileIO(path) as file:
                head = file.read(_HEAD)
            if found := _GLANCE.search(head):
                is_finished = found[1] in (b"won", b"revealed")
                return is_finished or float(found[2]) < moment or _NO_MOVES in head
    return False


def _read(folder: DataFolder, path: Path) -> Summary | None:
    try:
        if not is_id(path.stem):
            raise UnusableError(say("storage.reason.file_name"))
        return folder.read(path, read_summary)
    except FileNotFoundError:  # another window has just moved it
        pass
    except (OSError, UnusableError) as error:
        folder.tell(unreadable(path, error))
    return None
