"""The entry point: run a command, and turn every way of stopping into an exit status.

Almost nothing is imported here, so that the window opens without paying for the command line.
"""

import errno
import os
import sys
from collections.abc import Sequence

from game.model.message import Message, UserError, say

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return run(words)
    except UserError as error:
        return _refuse(error.message, words)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MemoryError:
        pass  # to be told below, once the work and its memory have been let go
    except OSError as error:
        _drop_unwritable_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
            return 0
        return _refuse(say("cli.error.system", reason=error.strerror or str(error)), words)
    return _refuse(say("cli.error.memory"), words)


def run(words: list[str]) -> int:
    if not words:
        from game.ui.launch import run as open_window

        return open_window(None, None)
    from game.cli.dispatch import dispatch

    return dispatch(words)


def _refuse(message: Message, words: list[str]) -> int:
    from game.cli.parsing import console_for

    console_for(words).warn(message)
    return BAD_INPUT


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain all over again."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
