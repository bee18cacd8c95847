"""Things to say, as data. `game.text` turns them into sentences only when they are shown."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Union

from game.model.grid import Cell

if TYPE_CHECKING:
    from game.model.units import Unit

OF_PRODUCTS = "products."  # before a key, it asks for the wording that a square of products has


class Colour(NamedTuple):
    """Shown as its piece and its name."""

    value: int
    letter: str = ""  # what its piece shows, where a digit would be taken for a number
    number: int = 0  # with which it makes a pair


class At(NamedTuple):
    """Shown as a cell's name, such as C4."""

    cell: Cell
    size: int


class Series(NamedTuple):
    """Shown as "a, b and c" (`and`), "a, b or c" (`or`), "a + b" (`plus`) or "a, b" (`comma`).

    Rows, columns or boxes of one shape are shortened to "columns C, D and F".
    """

    items: tuple["Argument", ...]
    joint: str = "and"


class Message(NamedTuple):
    """A catalogue key and its arguments. An argument named `count` picks the plural form."""

    key: str
    arguments: Mapping[str, "Argument"]
    in_digits: bool = False  # it and its arguments say "7" and "number", and name no colour


Argument = Union[int, str, Colour, At, "Unit", Series, Message]


def say(key: str, /, **arguments: Argument) -> Message:
    return Message(key, arguments)


def about_products(message: Message) -> Message:
    """With every part of it worded as `products.toml` has it, where that has it at all."""

    def reworded(argument: Argument) -> Argument:
        if isinstance(argument, Series):
            return argument._replace(items=tuple(map(reworded, argument.items)))
        return about_products(argument) if isinstance(argument, Message) else argument

    arguments = {name: reworded(each) for name, each in message.arguments.items()}
    return Message(OF_PRODUCTS + message.key.removeprefix(OF_PRODUCTS), arguments)


def name_cells(cells: Iterable[Cell], size: int, joint: str = "and") -> Series:
    """In the order given. The halves of a spot have one name between them."""
    return Series(tuple(dict.fromkeys(At(cell % size**2, size) for cell in cells)), joint)


def quoted(text: str, longest: int = 24) -> str:
    """A user's words, short enough for a sentence."""
    return text if len(text) <= longest else f"{text[:longest]}…"


class UserError(Exception):
    """Input that cannot be used. It is shown as one plain sentence, never as a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
