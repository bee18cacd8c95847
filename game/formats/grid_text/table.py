"""A square of words: what every form of grid text becomes before its meaning is settled."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import isqrt
from typing import Any, NamedTuple

from game.kinds.fields.field import Field, T
from game.kinds.registry import FIELDS
from game.model.grid import Value, to_rows
from game.model.message import Message, UserError, quoted, say
from game.model.notation import WHOLE, Notation, notation_of, parse_number
from game.model.numbers import values_in


class Stated(NamedTuple):
    """What a flag, a line such as `kind:`, a title or a share code says about a grid."""

    kind: str | None = None
    numbers: tuple[Value, ...] | None = None
    sum: Value | None = None
    box: tuple[int, int] | None = None
    notation: Notation | None = None
    regions: tuple[int, ...] | None = None
    # The numbers and the sum as they were written, which is how answers will be.
    number_words: tuple[str, ...] | None = None
    sum_word: str | None = None
    # The value of each other field, of which the reader needs to know nothing.
    others: tuple[tuple[str, Any], ...] = ()

    @staticmethod
    def of(**fields: Any) -> "Stated":
        stated = {name: value for name, value in fields.items() if value is not None}
        own = {name: stated.pop(name) for name in Stated._fields if name in stated}
        return Stated(**own, others=tuple(stated.items()))

    @property
    def fields(self) -> dict[str, Any]:
        """All that it says of the rules, by the names of their fields."""
        every = self._asdict() | dict(self.others)
        return {name: v for name, v in every.items() if name in FIELDS and v is not None}

    def notation_with(self, words: Iterable[str] = ()) -> Notation:
        """The one that is named; or else that of some clues, the sum and the list together."""
        if self.notation and self.notation != WHOLE:
            return self.notation
        return notation_of([*words, self.sum_word or "", *(self.number_words or ())])

    def over(self, other: "Stated") -> "Stated":
        if other == Stated():  # for speed
            return self
        merged = Stated._make(b if a is None else a for a, b in zip(self, other, strict=True))
        return merged._replace(others=tuple(dict(other.others + self.others).items()))


def stated_sum(word: str) -> Stated:
    """Nothing is stated unless the word is a number."""
    total = parse_number(word)
    return Stated() if total is None else Stated(sum=total, sum_word=word)


def stated_numbers(words: Iterable[str]) -> Stated:
    """From a list that is spelled out."""
    listed = tuple(words)
    return Stated(numbers=values_in(listed), number_words=listed) if listed else Stated()


class TextLine(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    words: list[str]


class Table(NamedTuple):
    rows: list[Row]
    box: tuple[int, int] | None = None  # the height and width of any boxes that are drawn
    run_together: bool = False  # one character a cell, as sudoku files have
    boxes_are_sure: bool = False  # the format itself says which boxes there are, if any
    others: tuple[list[Row], ...] = ()  # the squares that other margins would leave
    is_plain: bool = True  # `rows` is likelier than those
    stated: Stated = Stated()
    flags: Stated = Stated()  # these overrule the text
    title: str = ""
    asides: tuple[TextLine, ...] = ()  # the lines near it that are not its rows, nor comments
    said: tuple[TextLine, ...] = ()  # all the words that speak of it, comments and headings too

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def line(self) -> int:
        return self.rows[0].line

    @property
    def words(self) -> list[str]:
        return [word for row in self.rows for word in row.words]

    def line_of(self, cell: int) -> int:
        return self.rows[cell // self.size].line

    def restated(self, **fields: Any) -> "Table":
        return self._replace(stated=self.stated._replace(**fields))


def table_on(line: int, words: Sequence[str], **others: Any) -> Table:
    """Of a square number of words, which all stand on one line."""
    return Table([Row(line, row) for row in to_rows(words, isqrt(len(words)))], **others)


def refusal(line: int, cause: Message) -> UserError:
    return UserError(say("formats.at_line", line=line, cause=cause))


def contradiction(line: int, text: str) -> UserError:
    return refusal(line, say("formats.header.twice", text=quoted(text, 40)))


def too_large(line: int, largest: int) -> UserError:
    return refusal(line, say("formats.grid.too_large", largest=largest))


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """A refusal from within names that line."""
    try:
        yield
    except UserError as error:
        raise refusal(line, error.message) from None


def read_field(field: Field[T], text: str, line: int) -> T:
    with at_line(line):
        return field.read(text)
