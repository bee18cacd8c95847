"""The data folder: where each file goes, its locks, and the backups that replace damaged files."""

import errno
import os
import re
import shutil
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from game.formats import files
from game.model.message import Message, UserError, say
from game.play.game import new_id
from game.storage.json_file import LARGEST_FILE, DamagedError, UnusableError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_Contents = TypeVar("_Contents")

WINDOWS = sys.platform == "win32"
_LOCK_SECONDS = 3.0
# Any name that a player or a sync tool may give a file, but no path and nothing hidden.
_ID = re.compile(r"(?!\.)[^/\\\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,250}")


def default_root() -> Path:
    """`CUADRADOS_HOME`, or else the platform's place for a user's data. It may not exist yet."""
    if home := os.environ.get("CUADRADOS_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's own can raise)
    return user_data_path("cuadrados", appauthor=False)


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.games = root / "games"
        self.bin = root / "bin"
        self._notices: dict[str, Message | None] = {}  # None once it is taken
        self._mutex = threading.Lock()

    def tell(self, notice: Message) -> None:
        """Queue a notice for the player, unless it has been given before."""
        with self._mutex:
            self._notices.setdefault(repr(notice), notice)

    def take_notices(self) -> list[Message]:
        with self._mutex:
            notices, self._notices = self._notices, dict.fromkeys(self._notices)
        return list(filter(None, notices.values()))

    def path_of(self, game_id: str, place: Path | None = None) -> Path:
        """The only way from an id to a path. `place` is `games` unless it is `bin`."""
        if not is_id(game_id):
            raise unknown(game_id)
        return (place or self.games) / f"{game_id}.json"

    def backup_of(self, path: Path) -> Path:
        place = self.root if path.parent == self.root else self.root / "backups"
        return place / f"{path.stem}.bak"

    def move(self, game_id: str, source: Path, target: Path) -> str:
        """To the bin or back. Returns the game's id, which is new if its own is taken there."""
        path = self.path_of(game_id, source)
        try:
            if not path.is_file():
                raise unknown(game_id)
            with self.locked(path):
                if self.path_of(game_id, target).exists():
                    game_id = new_id()
                make_folder(target)
                files.replace(path, self.path_of(game_id, target))
            files.sync_folder(target)
            files.sync_folder(source)
        except OSError as error:
            raise UserError(say("storage.refusal.move", reason=reason_for(error))) from None
        return game_id

    def read(self, path: Path, parse: Callable[[bytes, Path], _Contents]) -> _Contents:
        """The file's contents, or its backup's. Raises OSError or UnusableError for neither."""
        data = read_bytes(path)
        try:
            return parse(data, path)
        except DamagedError as damage:
            try:
                good = read_bytes(self.backup_of(path))
                contents = parse(good, path)
            except (OSError, UnusableError):
                raise damage from None
        kept = path  # for as long as the disk cannot be written
        with suppress(OSError), self.locked(path):
            if read_bytes(path) != data:  # someone else has mended it meanwhile
                return contents
            kept = self._set_aside(path)
            self.write(path, good, sync=True)
        self.tell(say("storage.notice.fell_back", path=str(path), kept=str(kept)))
        return contents

    def read_if_usable(
        self, path: Path, parse: Callable[[bytes, Path], _Contents]
    ) -> _Contents | None:
        """None if the file is missing; or if it cannot be used, which the player is told."""
        try:
            return self.read(path, parse)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnusableError) as error:
            self.tell(unreadable(path, error))
        return None

    def entries(self, place: Path) -> list[os.DirEntry[str]]:
        """Likewise empty for a folder that is missing or cannot be read."""
        try:
            return list(os.scandir(place))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.tell(unreadable(place, error))
        return []

    def read_to_replace(
        self, path: Path, parse: Callable[[bytes, Path], _Contents]
    ) -> _Contents | None:
        """None if the file is missing, or damaged and now set aside. Hold its lock."""
        try:
            return parse(read_bytes(path), path)
        except FileNotFoundError:
            return None
        except DamagedError:
            kept = self._set_aside(path)
            self.tell(say("storage.notice.replaced", path=str(path), kept=str(kept)))
            return None

    def write(self, path: Path, data: bytes, sync: bool) -> None:
        """Hold its lock: the draft is the same each time, so that kills leave no litter."""
        make_folder(path.parent)
        files.write_whole(path, data, path.with_name("draft.part"), sync=sync)

    def back_up(self, path: Path, data: bytes) -> None:
        backup = self.backup_of(path)
        if not holds(backup, data):
            with self.locked(backup):
                self.write(backup, data, sync=True)

    def sync(self, path: Path, data: bytes) -> None:
        """Make a save that was written as `data` outlast a power cut."""
        self.back_up(path, data)
        with suppress(FileNotFoundError, PermissionError):  # in the bin, or no longer ours
            files.sync_file(path)

    @contextmanager
    def locked(self, path: Path) -> Iterator[None]:
        """Keep other windows and threads from writing `path`. A lock dies with its process.

        Saves have a lock to themselves, so that a move never waits for another file's sync.
        """
        make_folder(self.root)
        deadline = time.monotonic() + _LOCK_SECONDS
        name = "lock" if path.parent in (self.games, self.bin) else "sync.lock"
        with (self.root / name).open("ab") as file:
            while not try_lock(file.fileno()):
                if time.monotonic() > deadline:
                    raise TimeoutError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))
                time.sleep(0.001)
            yield

    def _set_aside(self, path: Path) -> Path:
        status = path.stat()
        name = f"{path.stem[:50]}-{status.st_mtime_ns:x}-{status.st_size}.damaged"
        kept = self.root / "damaged" / name
        make_folder(kept.parent)
        try:
            os.link(path, kept)  # which takes no room
        except OSError:
            with suppress(shutil.SameFileError):
                shutil.copyfile(path, kept)
        files.sync_folder(kept.parent)
        return kept


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not (WINDOWS and files.NOT_ON_WINDOWS.search(text))


def unknown(game_id: str) -> UserError:
    return UserError(say("storage.refusal.unknown", id=game_id[:40]))


def reason_for(error: OSError | UnusableError) -> Message:
    if isinstance(error, UnusableError):
        return error.reason
    return say("storage.reason.system", error=error.strerror or type(error).__name__)


def unreadable(path: Path, error: OSError | UnusableError) -> Message:
    return say("storage.notice.unreadable", path=str(path), reason=reason_for(error))


def read_bytes(path: Path) -> bytes:
    """At most one byte more than the limit, which is enough to tell that a file is too large."""
    if not stat.S_ISREG(files.patiently(path.stat).st_mode):  # opening a pipe would wait for ever
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    with files.patiently(lambda: path.open("rb")) as file:
        return file.read(min(os.fstat(file.fileno()).st_size, LARGEST_FILE) + 1)


def holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except OSError:
        return False


def make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        files.sync_folder(folder.parent)


def try_lock(descriptor: int) -> bool:
    """Lock a file until it is closed. False if someone else has it."""
    try:
        if sys.platform == "win32":
            os.lseek(descriptor, 0, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:
        # Some network drives have no locks, and saving without one beats not saving.
        if error.errno not in files.UNSUPPORTED:
            raise
    return True
