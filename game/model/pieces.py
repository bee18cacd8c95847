"""Pieces: the values that fill a square, and how each is named, coloured and offered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from game.model.chance import pick, shuffled
from game.model.geometry import Rect
from game.model.grid import Cell, Grid, Value
from game.model.message import Argument, Colour, Message, about_products, say
from game.model.notation import WHOLE, Notation, parse_number, stacked
from game.model.palette import COLOURS, RGB, WHITE, colour_of, mix, ramp
from game.model.units import Rising, diagonals

_MOST_SLOTS_WITH_CLUES = 25
_TOO_LONG = 10**36
_LONGEST_TYPED = 24
_LOWEST = 0.33  # of the tallest height
NUMBER = 100  # the value of an Euler square's number 1


class Slot(NamedTuple):
    """A place in the tray, and how many pieces are left in it."""

    value: Value
    left: int


class _Pieces:
    title: ClassVar[Message]  # of the tray
    # Each value has one place in the tray, with a count of its copies, and one in a cell's notes.
    are_stacked: ClassVar[bool]
    are_colours: ClassVar[bool] = False  # rather than numbers, which are typed and added up
    in_digits: ClassVar[bool] = False  # what is said of colours is said of numbers
    need_colour: ClassVar[bool] = False  # so ink alone will not do
    layers: ClassVar[int] = 1
    # Where each layer lies in a cell: its top and its height, as shares of the side.
    bands: ClassVar[tuple[tuple[float, float], ...]] = ((0, 1),)
    blank_names: ClassVar[tuple[Message, ...]] = (say("reader.empty"),)  # for each layer
    note_names: ClassVar[tuple[Message, ...]] = (say("hint.last_note.notes"),)  # likewise
    how_to_play: ClassVar[Message] = say("play.advice.how")
    how_to_answer: ClassVar[Message] = say("course.how.place")
    notation: Notation = WHOLE

    @property
    def every(self) -> Rising:
        """The values of a full square."""
        raise NotImplementedError

    @cached_property
    def values(self) -> Rising:
        """Each value once."""
        return tuple(dict.fromkeys(self.every))

    def takes(self, value: Value) -> bool:
        return value in self.values

    def write(self, value: Value) -> str:
        return str(value)

    def worded(self, message: Message) -> Message:
        """A message about these pieces, in the words that suit them."""
        return message._replace(in_digits=self.in_digits)

    def spell(self, value: Value) -> str:
        """In grid text."""
        return self.write(value)

    def to_json(self, value: Value | None) -> object:
        """What stands at a spot. A value that is not whole is a string, exact: "2/7" or "1.5"."""
        if value is None or value.denominator == 1:
            return None if value is None else int(value)
        return self.notation.for_programs(value)

    def from_json(self, members: Sequence[Any]) -> tuple[Any, ...] | None:
        """An untrusted member for each cell, from one for each spot; None if they are not."""
        return tuple(members)

    def as_written(self, notation: Notation) -> "Pieces":
        """Those that a writer may type as a clue: any number, even one that is not on the list."""
        return AnyNumbers(notation)

    def exchanged(self, rng: Random) -> dict[Value, Value]:
        """Another value for each, that leaves a puzzle as it was."""
        others = sorted(shuffled(self.values, rng), key=self.layer_of)
        return dict(zip(self.values, others, strict=True))

    def layer_of(self, value: Value) -> int:
        return 0

    def joined(self, grid: Grid) -> Grid:
        """One value for each spot."""
        return grid

    def parts(self, value: Value) -> tuple[Value, ...]:
        """The reverse, for one spot."""
        return (value,)

    def repeating(self, grid: Grid, cell: Cell) -> set[Value]:
        """The values that would repeat a pair in a blank."""
        return set()

    def read(self, typed: str) -> Value | None:
        value = parse_number(typed)
        return value if value is not None and self.takes(value) else None

    def refusal(self, typed: str) -> Message:
        """Why that cannot be read."""
        return say("play.not_a_value" if self.values else "play.not_a_number", typed=typed)

    def could_go_on(self, typed: str) -> bool:
        """Whether more typing could make another value."""
        return any(text.startswith(typed) and text != typed for text in map(str, self.values))

    def on_offer(self, grid: Grid) -> Rising:
        return self.values

    def clashes(self, grid: Grid) -> set[Cell]:
        return set()

    def unused(self, grid: Grid) -> Counter[Value]:
        """How many of each value are still to be placed."""
        return Counter(self.every) - Counter(value for value in grid if value is not None)


@dataclass(frozen=True)
class Colours(_Pieces):
    """So many colours, each once for every row. It is the units that keep count of them."""

    count: int
    title = say("play.tray.colours")
    are_colours = True
    are_stacked = True

    @cached_property
    def every(self) -> Rising:
        return tuple(colour for colour in range(1, self.count + 1) for _ in range(self.count))

    def as_written(self, notation: Notation) -> "Pieces":
        return self

    def name(self, value: Value) -> Argument:
        return Colour(int(value))

    def fill(self, value: Value) -> RGB:
        return colour_of(int(value))

    def tray(self, clues: Grid, grid: Grid) -> list[Slot]:
        unused = self.unused(grid)
        return [Slot(value, unused[value]) for value in self.values]


class Digits(Colours):
    """Colours that stand for the numbers from 1, which a puzzle adds up or compares."""

    title = say("play.tray.numbers")
    are_colours = False
    in_digits = True

    def name(self, value: Value) -> Argument:
        return int(value)

    def exchanged(self, rng: Random) -> dict[Value, Value]:
        return {value: value for value in self.values}


class Heights(Digits):
    """Numbers that are drawn as tall as they are, so that they can be compared unread."""

    title = say("play.tray.heights")

    def bar(self, value: Value, room: Rect, lowest: float = _LOWEST) -> Rect:
        """It stands on the floor of a square. The least has just room for its digit."""
        height = lowest + (1 - lowest) * (int(value) - 1) / max(1, self.count - 1)
        return room.inset(room.width * 0.14, 0).cut_bottom(room.height * height)[0]


@dataclass(frozen=True)
class Numbers(_Pieces):
    """Numbers to place, each as often as it is listed."""

    numbers: Rising
    notation: Notation = WHOLE
    title = say("play.tray.numbers")
    are_stacked = False

    @property
    def every(self) -> Rising:
        return self.numbers

    @cached_property
    def are_whole(self) -> bool:
        """And are written so."""
        return self.notation == WHOLE and all(number.denominator == 1 for number in self.numbers)

    def write(self, value: Value) -> str:
        return self.notation.write(value)

    def could_go_on(self, typed: str) -> bool:
        """A decimal or a fraction can be typed in many ways, so only the player knows its end."""
        return super().could_go_on(typed) if self.are_whole else len(typed) < _LONGEST_TYPED

    def name(self, value: Value) -> Argument:
        is_whole = self.notation == WHOLE and value % 1 == 0
        return int(value) if is_whole else stacked(self.write(value))

    def exchanged(self, rng: Random) -> dict[Value, Value]:
        """Evenly spaced numbers can only go forwards or backwards."""
        return dict(zip(self.values, pick((self.values, self.values[::-1]), rng), strict=True))

    def fill(self, value: Value) -> RGB:
        """By its rank, from light to dark."""
        return ramp(self.values.index(value) / max(1, len(self.values) - 1))

    def on_offer(self, grid: Grid) -> Rising:
        return tuple(sorted(self.unused(grid).elements()))

    def clashes(self, grid: Grid) -> set[Cell]:
        """The cells whose number is there more often than it is listed, and more than once."""
        seen, copies = Counter(grid), Counter[Value](self.every)
        return {c for c, v in enumerate(grid) if v is not None and seen[v] > (copies[v] or 1)}

    def tray(self, clues: Grid, grid: Grid) -> list[Slot]:
        """A slot for each copy of a number. A large square leaves out its clues."""
        is_small = len(self.every) <= _MOST_SLOTS_WITH_CLUES
        shown, unused = self.unused(() if is_small else clues), self.unused(grid)
        return [Slot(v, int(copy < unused[v])) for v in self.values for copy in range(shown[v])]


@dataclass(frozen=True)
class AnyNumbers(_Pieces):
    """No list: any number may go anywhere, so the tray is a keypad, and there are no notes."""

    notation: Notation
    title = say("play.tray.any")
    how_to_play = say("play.advice.how_to_type")
    how_to_answer = say("course.how.type")
    are_stacked = False

    @property
    def every(self) -> Rising:
        return ()

    def takes(self, value: Value) -> bool:
        return max(abs(value.numerator), value.denominator) < _TOO_LONG

    def write(self, value: Value) -> str:
        return self.notation.write(value)

    def name(self, value: Value) -> Argument:
        return stacked(self.write(value))

    def fill(self, value: Value) -> RGB:
        """Warmer as it grows, and cold below zero. It cannot go by rank, which would tell."""
        share = 1 - 1 / (1 + abs(float(value)) / (25 if self.notation == WHOLE else 2.5))
        return mix(COLOURS["sky"], COLOURS["blue"], share / 2) if value < 0 else ramp(share * 0.8)

    def tray(self, clues: Grid, grid: Grid) -> list[Slot]:
        return []


class Factors(AnyNumbers):
    """Of a square of products: any numbers above 0. A 0 would hide the rest of its lines."""

    title = about_products(AnyNumbers.title)

    def takes(self, value: Value) -> bool:
        return value > 0 and super().takes(value)

    def refusal(self, typed: str) -> Message:
        if parse_number(typed) is None:
            return super().refusal(typed)
        return say("missing.products.not_positive", word=typed)

    def as_written(self, notation: Notation) -> "Pieces":
        return Factors(notation)

    def worded(self, message: Message) -> Message:
        return about_products(message)


@dataclass(frozen=True)
class Pairs(_Pieces):
    """So many colours in one layer, as many numbers in the other, and each pair of them once.

    A number's value is so many times NUMBER, so a pair is the sum of its halves: 302 is blue 3.
    A colour is written as a letter, which makes that b3.
    """

    count: int
    title = say("pairs.tray")
    are_stacked = True
    are_colours = True
    need_colour = True
    layers = 2
    bands = (0.05, 0.37), (0.43, 0.46)
    blank_names = say("reader.no_colour"), say("reader.no_number")
    note_names = say("hint.last_note.colour_notes"), say("hint.last_note.number_notes")
    how_to_play = say("pairs.how")
    how_to_answer = say("course.how.halves")

    @cached_property
    def every(self) -> Rising:
        halves = range(1, self.count + 1)
        return tuple(unit * half for unit in (1, NUMBER) for half in halves for _ in halves)

    def as_written(self, notation: Notation) -> "Pieces":
        return self

    def layer_of(self, value: Value) -> int:
        return int(value >= NUMBER)

    def to_json(self, value: Value | None) -> object:
        """A pair or a half of one is `[colour, number]`."""
        return [half or None for half in reversed(divmod(int(value or 0), NUMBER))]

    def from_json(self, members: Sequence[Any]) -> tuple[Any, ...] | None:
        if any(type(pair) is not list or len(pair) != 2 for pair in members):
            return None
        colours, numbers = zip(*members, strict=True)
        return (*colours, *(k * NUMBER if type(k) is int else k for k in numbers))

    def joined(self, grid: Grid) -> Grid:
        halves = zip(grid, grid[self.count**2 :], strict=False)
        return tuple((colour or 0) + (number or 0) or None for colour, number in halves)

    def parts(self, value: Value) -> tuple[Value, ...]:
        return tuple(half for half in (value % NUMBER, value - value % NUMBER) if half)

    def write(self, value: Value) -> str:
        return self.spell(value).strip(".")

    def spell(self, value: Value) -> str:
        number, colour = divmod(int(value), NUMBER)
        return f"{chr(ord('a') + colour - 1) if colour else '.'}{number or '.'}"

    def read(self, typed: str) -> Value | None:
        return next((value for value in self.values if self.write(value) == typed), None)

    def could_go_on(self, typed: str) -> bool:
        return False

    def name(self, value: Value) -> Argument:
        number, colour = divmod(int(value), NUMBER)
        return Colour(colour, self.write(colour), number) if colour else number

    def fill(self, value: Value) -> RGB:
        return colour_of(int(value) % NUMBER) if value % NUMBER else WHITE

    def used(self, grid: Grid) -> Counter[Value]:
        """The whole pairs."""
        return Counter(pair for pair in self.joined(grid) if pair and len(self.parts(pair)) == 2)

    def repeating(self, grid: Grid, cell: Cell) -> set[Value]:
        mate, used = grid[cell - self.count**2] or 0, self.used(grid)
        return {value for value in self.values if mate and mate + value in used}

    def clashes(self, grid: Grid) -> set[Cell]:
        used, joined = self.used(grid), self.joined(grid)
        return {cell for cell, pair in enumerate(joined * 2) if pair and used[pair] > 1}

    def tray(self, clues: Grid, grid: Grid) -> list[Slot]:
        """A slot for each pair, colour by colour."""
        used, colours, numbers = (
            self.used(grid),
            self.values[: self.count],
            self.values[self.count :],
        )
        return [Slot(c + k, int(c + k not in used)) for c in colours for k in numbers]

    def numbered(self, square: Grid) -> tuple[int, ...]:
        """A full square with its pairs numbered in order, from 1 for a1 to n²."""
        halves = (divmod(int(pair or 0), NUMBER) for pair in self.joined(square))
        return tuple(self.count * (colour - 1) + number for number, colour in halves)

    def hides_magic(self, square: Grid) -> bool:
        """Whether the diagonals of an Euler square, so numbered, make the sum that its rows do."""
        numbered = self.numbered(square)
        sums = {sum(numbered[cell] for cell in line.cells) for line in diagonals(self.count)}
        return sums == {sum(numbered[: self.count])}


Pieces = Colours | Numbers | AnyNumbers | Pairs
