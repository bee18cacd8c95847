"""Refusals that the window can answer with a question instead of a message, and their paths."""

from pathlib import Path

from game.model.message import Message, UserError

_LONGEST_NAME = 120


class AmbiguousKindError(UserError):
    """The grid makes sense as any of `kinds`, which are keys of the registry."""

    def __init__(self, message: Message, kinds: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.kinds = kinds


class WhichNumbersError(AmbiguousKindError):
    """A magic grid has no solution with 1 to n², its first kind, and one with any numbers."""


class NotUnderstoodError(UserError):
    """The grid could be read, but for a line of `words` near it that may state another rule."""

    def __init__(self, message: Message, words: str = "") -> None:
        super().__init__(message)
        self.words = words


class PictureError(UserError):
    """A file that was to be text is a picture or a PDF."""


class FileExistsUserError(UserError):
    """Nothing was written, because a file of that name is already there."""


def shown(path: Path) -> str:
    """A path short enough for a sentence."""
    name = str(path)
    return name if len(name) <= _LONGEST_NAME else f"…{name[-_LONGEST_NAME:]}"
