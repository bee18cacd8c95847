"""The one writer of files: each is written whole or not at all, on Linux, macOS and Windows."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.formats.errors import FileExistsUserError, shown
from game.model.message import Message, Series, UserError, say

if sys.platform == "darwin":
    import fcntl

_Result = TypeVar("_Result")

UNSUPPORTED = {errno.EINVAL, errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}
_TRIES_WHILE_IN_USE = 20 if sys.platform == "win32" else 1
NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*]|^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)', re.IGNORECASE
)
# The endings by which a system would hand a file to the wrong program. Any other is only a name.
_FORMATS = re.compile(
    r"\.(pdf|png|svg|json|jpe?g|gif|bmp|webp|tiff?|heic|e?ps|docx?|xlsx?|pptx?|od[tsp]|rtf|html?"
    r"|xml|[ct]sv|txt|md|tex|zip)"
)


def require_format(path: Path, endings: tuple[str, ...], advice: Mapping[str, Message]) -> None:
    """Refuses the ending of another format, with any `advice` on how to get that one."""
    found = path.suffix.lower()
    if found not in endings and _FORMATS.fullmatch(found):
        name, wanted = path.name[-60:], Series(endings, "or")
        refusal = say("writing.other_format", name=name, found=found, wanted=wanted)
        if found in advice:
            refusal = say("writing.with_advice", refusal=refusal, advice=advice[found])
        raise UserError(refusal)


def require_allowed_name(path: Path) -> None:
    if sys.platform == "win32" and (found := NOT_ON_WINDOWS.search(path.name)):
        raise UserError(say("writing.not_on_windows", part=found[1] or found[0]))


def require_writable(path: Path, overwrite: bool) -> None:
    """Refuses, before any work is done, a place where a file could not or should not go."""
    require_allowed_name(path)
    try:
        if "\0" in str(path) or (path.exists() and not path.is_file()):
            raise UserError(say("writing.not_a_file", name=shown(path)))
        if os.path.lexists(path) and not overwrite:
            raise FileExistsError
        if not path.resolve().parent.is_dir():
            raise FileNotFoundError
    except OSError as error:
        raise _refusal(error, path) from None
    except (RuntimeError, ValueError):  # a loop of symbolic links, or a name with no encoding
        raise UserError(say("writing.not_a_file", name=shown(path))) from None


def write_file(path: Path, data: bytes, overwrite: bool = False) -> Path:
    """Write a file that the player has asked for, and return where it is. Raises UserError."""
    require_writable(path, overwrite)
    try:
        target = path.resolve()
        write_whole(target, data, target.with_name(f".{os.urandom(8).hex()}.part"), overwrite)
    except OSError as error:
        raise _refusal(error, path) from None
    return target


def write_whole(
    path: Path, data: bytes, draft: Path, overwrite: bool = True, sync: bool = True
) -> None:
    """After a kill, `path` holds what it held before or all of `data`. Raises OSError.

    With `sync` the same is true after a power cut.
    """
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if sync:
                _sync(file.fileno())
        if overwrite:
            replace(draft, path)
        else:
            _take_free_name(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    if sync:
        sync_folder(path.parent)


def replace(source: Path, target: Path) -> None:
    patiently(lambda: source.replace(target))


def patiently(attempt: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace a file that is being read, and to read one being replaced."""
    for _ in range(_TRIES_WHILE_IN_USE - 1):
        with suppress(PermissionError):
            return attempt()
        time.sleep(0.01)
    return attempt()


def sync_file(path: Path) -> None:
    """Make a file that was written without `sync` last."""
    with path.open("r+b") as file:  # Windows syncs only what is open for writing
        _sync(file.fileno())
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a new name last. Windows cannot open a folder to do so."""
    if sys.platform != "win32":
        with suppress(PermissionError):  # a folder may let us write without letting us read it
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            except OSError as error:
                if error.errno not in UNSUPPORTED:
                    raise
            finally:
                os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _take_free_name(draft: Path, path: Path) -> None:
    """Raises FileExistsError even if the other file has appeared only just now."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick has no hard links
        path.touch(exist_ok=False)
        try:
            replace(draft, path)
        except OSError:
            path.unlink()
            raise


def _refusal(error: OSError, path: Path) -> UserError:
    name = shown(path)
    if isinstance(error, FileExistsError):
        return FileExistsUserError(say("writing.exists", name=name))
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return UserError(say("writing.no_folder", name=shown(path.parent)))
    if isinstance(error, PermissionError):
        return UserError(say("writing.forbidden", name=name))
    return UserError(say("writing.failed", name=name, reason=error.strerror or str(error)))
