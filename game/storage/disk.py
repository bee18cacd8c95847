"""Careful file operations, and all that differs between Linux, macOS and Windows."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

Stamp = tuple[int, int]  # when a file was last written, and its size

_LOCK_SECONDS = 3.0
_REPLACE_TRIES = 20 if sys.platform == "win32" else 1
_UNSUPPORTED = {errno.EINVAL, errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_size


def read(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, which is enough to tell that a file is too large."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    with path.open("rb") as file:
        return file.read(limit + 1)


def write(path: Path, data: bytes, draft: Path | None = None) -> None:
    """Whenever the power fails, `path` holds either what it held before or all of `data`.

    The default draft is the same each time, so hold the lock; a crash then leaves no litter.
    """
    draft = draft or path.with_name("draft.tmp")
    make_folder(path.parent)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    _replace(source, target)
    _sync_folder(target.parent)
    _sync_folder(source.parent)


def duplicate(source: Path, target: Path) -> None:
    """Give a file a second name, which takes no room, or failing that copy it."""
    make_folder(target.parent)
    try:
        os.link(source, target)
    except OSError:
        import shutil

        with suppress(shutil.SameFileError):
            shutil.copyfile(source, target)
    _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        with suppress(PermissionError):  # a parent may let us in without letting us read it
            _sync_folder(folder.parent)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows and threads from writing in `folder`. A lock dies with its process."""
    make_folder(folder)
    deadline = time.monotonic() + _LOCK_SECONDS
    with (folder / "lock").open("ab") as file:
        while not try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))
            time.sleep(0.002)
        yield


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
        if error.errno not in _UNSUPPORTED:
            raise
    return True


def _replace(source: Path, target: Path) -> None:
    # Windows refuses for as long as a reader or a virus scanner has either file open.
    for _ in range(_REPLACE_TRIES - 1):
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(0.01)
        else:
            return
    source.replace(target)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a new name last. Windows cannot open a folder to do so."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in _UNSUPPORTED:
                raise
        finally:
            os.close(descriptor)
