"""Text from a file, from standard input or from a share code, in whatever encoding it has."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from game.formats import share_code
from game.formats.errors import PictureError, shown
from game.model.message import Message, UserError, say

MEGABYTE = 1024 * 1024
LIMIT = 16 * MEGABYTE
SQUARE_LIMIT = 64 * MEGABYTE  # for `check`: a magic square of order 2,000 is 32 MB of text

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # in order of preference
# How the files begin that people take for text. Each name is a key under `formats.file.other`.
OTHER_FILES = {
    "pdf": rb"%PDF",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0\0\0\0",
    "drawing": rb"(?:<\?xml[^>]*>\s*)?<svg\b",
    "spreadsheet": rb"PK\x03\x04.*(?:xl/workbook|opendocument\.spreadsheet)|\xd0.*W\0o\0r\0k\0b",
    "document": rb"PK\x03\x04.*(?:word/document|opendocument\.text)|\xd0\xcf\x11|\{\\rtf",
}
_PUNCTUATION = " .,;\"'“”«»"  # what a code brings with it when it is copied from a sentence
_PUZZLE = re.compile(
    r"\d+(?:x\d+)?[a-z0-9]*:[\w,/]+|.*[-+0-9._*?xX]{81}.*|[0-9A-Z.]{36,}|[\d.]{9}|[\d.]{16}|[\d.]{25}"
)


def read_source(source: str, limit: int = LIMIT) -> str:
    """The text of a file, of standard input for `-`, or the code, ID or string itself."""
    if source == "-":
        return _text_of(standard_input(limit + 1), limit)
    code = source.strip(_PUNCTUATION)
    if share_code.looks_like_code(code) and not os.path.lexists(source):
        return share_code.encode(share_code.decode(code))
    if _PUZZLE.fullmatch(source) and not os.path.lexists(source):
        return source
    nothing = say("formats.file.missing", name=source and shown(Path(source)))
    if not source:
        raise UserError(nothing)
    return read_file(Path(source), limit, nothing)


def read_file(path: Path, limit: int = LIMIT, if_missing: Message | None = None) -> str:
    with opened(path, if_missing) as file:
        return _text_of(file.read(limit + 1), limit)


@contextmanager
def opened(path: Path, if_missing: Message | None = None) -> Iterator[BinaryIO]:
    """A failure to open it or to read it is a UserError."""
    name = shown(path)
    try:
        if path.is_dir():
            raise UserError(say("formats.file.folder", name=name))
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError(if_missing or say("files.missing", name=name)) from None
    except PermissionError:
        raise UserError(say("formats.file.forbidden", name=name)) from None
    except OSError as error:
        reason = error.strerror or str(error)
        raise UserError(say("formats.file.unreadable", name=name, reason=reason)) from None


def too_big(limit: int) -> UserError:
    return UserError(say("formats.file.too_big", megabytes=limit // MEGABYTE))


def standard_input(most: int) -> bytes:
    try:
        return sys.stdin.buffer.read(most)
    except (AttributeError, OSError, ValueError):  # the first, where there is none
        raise UserError(say("formats.file.no_input")) from None


def _text_of(data: bytes, limit: int) -> str:
    for name, start in OTHER_FILES.items():
        if re.match(start, data, re.DOTALL):
            error = PictureError if name in ("picture", "pdf") else UserError
            raise error(say(f"formats.file.other.{name}"))
    if len(data) > limit:
        raise too_big(limit)
    # A grid is mostly punctuation, which the library would take for a sign of the wrong encoding.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise UserError(say("formats.file.binary"))
    return str(match)
