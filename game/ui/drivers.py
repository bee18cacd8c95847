"""Keeps the system's display and sound libraries from writing to the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_driver_chatter() -> Iterator[None]:
    """ALSA and Wayland write to standard error when they find no device."""
    try:
        standard_error = os.dup(2)
    except OSError:  # there is none
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
