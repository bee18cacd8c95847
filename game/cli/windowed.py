"""The entry point for a double click: the same commands, for a player who may have no console.

As in `main`, almost nothing is imported until something has gone wrong.
"""

import os
import stat
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from game import __version__
from game.cli import main as commands
from game.model.message import Message, UserError, say

_CRASHED = 1
_LOG_LIMIT = 200_000  # bytes of earlier faults to keep


def main() -> int:
    words = sys.argv[1:]
    sys.excepthook = _report
    threading.excepthook = lambda fault: _report(*fault[:3])
    if not _needs_boxes(words):
        return commands.main(words)
    try:
        return commands.run(words)
    except UserError as error:
        _show([error.message], words)
        return commands.BAD_INPUT
    except Exception as error:
        log = _report(type(error), error, error.__traceback__)
        where = [say("cli.error.crash_log", path=str(log))] if log else []
        _show([say("cli.error.crash"), *where], words)
        return _CRASHED


def _needs_boxes(words: list[str]) -> bool:
    """Windows gives a double-clicked program no streams. Other desktops give it unread ones."""
    if sys.stderr is None:
        return sys.stdout is None
    if sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode):
        return False
    if not words:
        return True
    from game.cli.dispatch import opens_window

    return opens_window(words)  # any other command may be in a script, which a box would stop


def _show(messages: list[Message], words: list[str]) -> None:
    from game.cli.parsing import console_for

    console = console_for(words)
    for message in messages:
        console.warn(message)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.message_box import show_error

    show_error([console.text(message) for message in messages])


def _report(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> Path | None:
    """Write a fault to standard error and to the log. Returns the log, if it could be written."""
    from platform import platform
    from traceback import format_exception

    from game.storage.folder import default_root, make_folder

    details = "".join(format_exception(kind, error, trace))
    if sys.stderr:
        sys.stderr.write(details)
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Cuadrados {__version__}, {platform()}"
    log = default_root() / "crash.log"
    with suppress(OSError):
        make_folder(log.parent)
        earlier = log.read_bytes()[-_LOG_LIMIT:] if log.exists() else b""
        log.write_bytes(earlier + f"{heading}\n{details}\n".encode(errors="backslashreplace"))
        return log
    return None
