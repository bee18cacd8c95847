"""What a stream can show: escape codes, colours, and characters beyond ASCII."""

import codecs
import os
import shutil
import stat
import sys
import textwrap
import unicodedata
from functools import cache
from typing import TextIO

from game.model.palette import RGB, ink_on

CLEAR_LINE = "\r\x1b[K"
_WIDEST = 100
_RESET = "\x1b[0m"
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)  # of each channel, in the 256-colour palette
_PLAIN_FORMS = dict(zip("×−–’“”«»·¿¡", [*'x--\'""""-', "", ""], strict=True))


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    _allow_escape_codes()
    return True


def is_file(stream: TextIO | None) -> bool:
    try:
        return stream is not None and stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def wants_colour(stream: TextIO | None) -> bool:
    return not os.environ.get("NO_COLOR") and is_terminal(stream)


def filled(text: str, fill: RGB) -> str:
    has_every_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    return f"{_style(fill, has_every_colour)}{text}{_RESET}"


def faint(text: str) -> str:
    return f"\x1b[2m{text}{_RESET}"


def wrapped(text: str, indent: int = 0) -> str:
    width = max(indent + 20, min(_WIDEST, shutil.get_terminal_size().columns - 1))
    return textwrap.fill(text, width, subsequent_indent=" " * indent, break_on_hyphens=False)


def encodable(text: str, stream: TextIO) -> str:
    """The text, with a plain stand-in for each character that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    return text if text.isascii() else text.encode(encoding, "stand_in").decode(encoding)


@cache
def _allow_escape_codes() -> None:
    if sys.platform == "win32":
        os.system("")  # any command leaves an older Windows console obeying them


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN_FORMS.get(character, unaccented or "?"), error.start + 1


codecs.register_error("stand_in", _stand_in)


@cache
def _style(fill: RGB, has_every_colour: bool) -> str:
    def code(colour: RGB) -> str:
        if has_every_colour:
            return "2;{};{};{}".format(*colour)
        red, green, blue = map(_nearest_level, colour)
        return f"5;{16 + 36 * red + 6 * green + blue}"

    return f"\x1b[48;{code(fill)};38;{code(ink_on(fill))}m"


def _nearest_level(channel: int) -> int:
    return min(range(len(_CUBE_LEVELS)), key=lambda level: abs(_CUBE_LEVELS[level] - channel))
