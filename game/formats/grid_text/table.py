"""A square of words: what every form of grid text becomes before its meaning is settled."""

from typing import NamedTuple

from game.model.message import Message, UserError, say

_LONGEST_QUOTE = 24


class Stated(NamedTuple):
    """What a flag, a line such as `kind:`, or a share code says about a grid."""

    kind: str | None = None
    numbers: tuple[int, ...] | None = None
    box: tuple[int, int] | None = None

    def over(self, other: "Stated") -> "Stated":
        return Stated(self.kind or other.kind, self.numbers or other.numbers, self.box or other.box)


class Row(NamedTuple):
    line: int
    words: list[str]


class Table(NamedTuple):
    rows: list[Row]
    box: tuple[int, int] | None = None  # the height and width of any boxes that are drawn
    run_together: bool = False  # one character a cell, as sudoku files have
    boxes_are_sure: bool = False  # the format itself says which boxes there are, if any
    stated: Stated = Stated()
    title: str = ""

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def line(self) -> int:
        return self.rows[0].line

    def line_of(self, cell: int) -> int:
        return self.rows[cell // self.size].line


def at_line(line: int, cause: Message) -> Message:
    return say("formats.at_line", line=line, cause=cause)


def refusal(line: int, cause: Message) -> UserError:
    return UserError(at_line(line, cause))


def quoted(text: str) -> str:
    """A user's words, short enough for a sentence."""
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
