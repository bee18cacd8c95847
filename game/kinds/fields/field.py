"""What saves, JSON, grid text, share codes and the editor need to know of one part of the rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.model.constraint import Constraint
from game.model.grid import Cell
from game.model.message import Message, UserError, say
from game.model.numbers import LARGEST_NUMBER
from game.model.packing import Digit, Unpacker
from game.model.rules import Rules

T = TypeVar("T")


class Slot(NamedTuple):
    """A place off the cells where the editor can put a constraint.

    It is counted as cells are: row 0.5 is between the first two, and row -1 is above the board.
    """

    row: float
    column: float
    name: Message
    choices: Mapping[str, Constraint]  # what can stand there, by the one key that types it


class Field(ABC, Generic[T]):
    """Where a value is None, the kind's usual one is meant."""

    name: ClassVar[str]  # its key in JSON, and its argument of `Kind.rules`
    # Of its line in grid text; the first is the one written. None, if a kind's own form holds it.
    headings: ClassVar[tuple[str, ...]]
    is_required: ClassVar[bool] = False  # the usual value is only an example

    @property
    def lacking(self) -> Message:
        """For a text that does not state it, though it is required."""
        return say(f"formats.lacking.{self.name}")

    def of(self, rules: Rules) -> T | None:
        """None where these rules have no such thing."""
        value: T | None = getattr(rules, self.name)
        return value

    def holds(self, value: T, rules: Rules) -> bool:
        return value == self.of(rules)

    def suits(self, value: T) -> bool:
        """False where it is written as only another kind's field of this name is."""
        return True

    def to_json(self, value: T, rules: Rules) -> object:
        return value

    @abstractmethod
    def from_json(self, member: Any, size: int) -> T | None:
        """None if that untrusted member is no such thing."""

    def write(self, value: T, rules: Rules) -> str:
        """As it follows its heading, if it has one."""
        raise NotImplementedError

    def read(self, text: str) -> T:
        """What a person wrote after its heading, or typed in the editor. Raises UserError."""
        raise NotImplementedError

    def digits(self, value: T | None, size: int) -> Iterable[Digit]:
        """In a share code, before the clues."""
        return ()

    def take(self, code: Unpacker, size: int) -> T | None:
        return None

    def last_digits(self, value: T | None, size: int) -> Iterable[Digit]:
        """After the clues, where zeros cost nothing, so that a new field changes no old code."""
        return ()

    def take_last(self, code: Unpacker, taken: T | None, size: int) -> T | None:
        return taken

    def turned(self, value: T, destination: Sequence[Cell]) -> T:
        """On a board whose cells have each moved to their `destination`."""
        return value

    def slots(self, size: int) -> Sequence[Slot]:
        """Every place for one of its constraints, if they stand between the cells or round them."""
        return ()

    def to_typed(self, constraint: Constraint, size: int) -> str:
        """What is typed in the editor for one of its constraints."""
        choices = (choice for slot in self.slots(size) for choice in slot.choices.items())
        return next(key for key, each in choices if each == constraint)

    def from_typed(self, cells: Sequence[Cell], text: str, rules: Rules) -> Constraint:
        """The one on those cells. Raises UserError."""
        for slot in self.slots(rules.size):
            if text in slot.choices and slot.choices[text].cells == tuple(cells):
                return slot.choices[text]
        raise UserError(say("clues.not_here", typed=text))


class Flag(Field[bool]):
    """A rule that a puzzle has or lacks."""

    def holds(self, value: bool, rules: Rules) -> bool:
        return value == bool(self.of(rules))

    def from_json(self, member: Any, size: int) -> bool | None:
        return member if type(member) is bool else None

    def last_digits(self, value: bool | None, size: int) -> Iterable[Digit]:
        yield bool(value), 2

    def take_last(self, code: Unpacker, taken: bool | None, size: int) -> bool | None:
        return bool(code.take(2)) or None


def cells_from(member: Any, size: int) -> tuple[Cell, ...]:
    """From an untrusted list of `[row, column]`. Empty unless they are all on the board."""
    places = [integers(each, 2) or (-1, -1) for each in member] if type(member) is list else []
    is_on_board = all(0 <= index < size for place in places for index in place)
    return tuple(row * size + column for row, column in places) if is_on_board else ()


def integers(member: Any, count: int) -> tuple[int, ...] | None:
    """From untrusted JSON. By exact type, because True would pass for an int."""
    is_list = type(member) in (list, tuple) and len(member) == count
    fits = is_list and all(type(each) is int and abs(each) <= LARGEST_NUMBER for each in member)
    return tuple(member) if fits else None
