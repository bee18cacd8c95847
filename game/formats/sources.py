"""Text from a file, from standard input or from a share code, in whatever encoding it has."""

import codecs
import re
import sys
from pathlib import Path
from typing import BinaryIO

from game.formats import share_code
from game.model.message import UserError, say

MEGABYTE = 1024 * 1024
LIMIT = 16 * MEGABYTE
SQUARE_LIMIT = 64 * MEGABYTE  # for `check`: a magic square of order 2,000 is 32 MB of text

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_PUNCTUATION = " .,;\"'“”«»"  # what a code brings with it when it is copied from a sentence
_SOLO_ID = re.compile(r"[0-9]+x[0-9]+[a-z0-9]*:[\w,]+")
_LONGEST_NAME = 120


def read_source(source: str, limit: int = LIMIT) -> str:
    """The text of a file, of standard input for `-`, or the share code or Solo ID itself."""
    if source == "-":
        return _read_standard_input(limit)
    code = source.strip(_PUNCTUATION)
    if share_code.looks_like_code(code) and not _exists(Path(source)):
        return share_code.encode(share_code.decode(code))
    if _SOLO_ID.fullmatch(source) and not _exists(Path(source)):
        return source
    if not source:
        raise UserError(say("formats.file.missing", name=source))
    return read_file(Path(source), limit)


def read_file(path: Path, limit: int = LIMIT) -> str:
    name = shown(path)
    try:
        if path.is_dir():
            raise UserError(say("formats.file.folder", name=name))
        with path.open("rb") as file:
            return _read(file, limit)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError(say("formats.file.missing", name=name)) from None
    except PermissionError:
        raise UserError(say("formats.file.forbidden", name=name)) from None
    except OSError as error:
        reason = error.strerror or str(error)
        raise UserError(say("formats.file.unreadable", name=name, reason=reason)) from None


def too_big(limit: int) -> UserError:
    return UserError(say("formats.file.too_big", megabytes=limit // MEGABYTE))


def shown(path: Path) -> str:
    """A path short enough for a sentence."""
    name = str(path)
    return name if len(name) <= _LONGEST_NAME else f"…{name[-_LONGEST_NAME:]}"


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a long code is too long for a file name
        return False


def _read_standard_input(limit: int) -> str:
    if sys.stdin is None:
        raise UserError(say("formats.file.no_input"))
    try:
        return _read(sys.stdin.buffer, limit)
    except (OSError, ValueError):
        raise UserError(say("formats.file.no_input")) from None


def _read(stream: BinaryIO, limit: int) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise too_big(limit)
    text = _decode(data)
    if _CONTROL.search(text) or text.startswith("%PDF"):
        raise UserError(say("formats.file.binary"))
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows by the zero byte in each digit and space.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if even != odd:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
