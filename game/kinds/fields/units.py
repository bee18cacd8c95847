"""The fields that say which units a board has besides its rows and columns."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any

from game.kinds.fields.field import Field, Flag, integers
from game.model.grid import Cell, column_name, from_rows, to_rows
from game.model.message import UserError, quoted, say
from game.model.packing import Digit, Unpacker
from game.model.regions import Regions, enclosed_by, faults, inner_sides, labels_in, numbered
from game.model.rules import Rules

Box = tuple[int, int]  # its height and its width
_HEIGHTS = 33
_YES, _NO = ("yes", "true", "si", "sí"), ("no", "false")


class _Box(Field[Box]):
    name = "box"
    headings = "boxes", "cajas"

    def from_json(self, member: Any, size: int) -> Box | None:
        height, width = integers(member, 2) or (0, 0)
        return (height, width) if 1 < height < size and height * width == size else None

    def write(self, value: Box, rules: Rules) -> str:
        return f"{value[0]}x{value[1]}"

    def read(self, text: str) -> Box:
        match = re.fullmatch(r"([0-9]{1,3}) ?[xX] ?([0-9]{1,3})", text)
        if match is None or min(int(match[1]), int(match[2])) < 2:
            raise UserError(say("formats.header.boxes", word=quoted(text)))
        return int(match[1]), int(match[2])

    def last_digits(self, value: Box | None, size: int) -> Iterator[Digit]:
        yield value[0] if value else 0, _HEIGHTS

    def take_last(self, code: Unpacker, taken: Box | None, size: int) -> Box | None:
        height = code.take(_HEIGHTS)
        return (height, size // height) if 1 < height < size and size % height == 0 else None

    def turned(self, value: Box, destination: Sequence[Cell]) -> Box:
        """A quarter turn stands oblong boxes on end."""
        keeps_rows = abs(destination[1] - destination[0]) == 1
        return value if keeps_rows else (value[1], value[0])


class _Regions(Field[Regions]):
    name = "regions"
    headings = "regions", "regiones"
    is_required = True

    def to_json(self, value: Regions, rules: Rules) -> object:
        return to_rows(value, rules.size)

    def from_json(self, member: Any, size: int) -> Regions | None:
        rows = [integers(row, size) or () for row in member] if type(member) is list else []
        return from_rows(rows) if len(rows) == size and all(rows) else None

    def write(self, value: Regions, rules: Rules) -> str:
        rows = to_rows([column_name(number - 1) for number in value], rules.size)
        return "".join(f"\n  {' '.join(row)}" for row in rows)

    def read(self, text: str) -> Regions:
        labels = labels_in(text)
        if not 0 < len(labels) == isqrt(len(labels)) ** 2:
            raise UserError(say("formats.header.regions"))
        if fault := next(faults(labels), None):
            raise UserError(fault[0])
        return numbered(labels)

    def digits(self, value: Regions | None, size: int) -> Iterator[Digit]:
        regions = value or ()
        return ((regions[a] != regions[b], 2) for a, b in inner_sides(size))

    def take(self, code: Unpacker, size: int) -> Regions:
        return enclosed_by({side for side in inner_sides(size) if code.take(2)}, size)

    def turned(self, value: Regions, destination: Sequence[Cell]) -> Regions:
        return numbered([region for _, region in sorted(zip(destination, value, strict=True))])


class _Diagonals(Flag):
    name = "diagonals"
    headings = "diagonals", "diagonales"

    def write(self, value: bool, rules: Rules) -> str:
        return _YES[0] if value else _NO[0]

    def read(self, text: str) -> bool:
        if text.lower() not in _YES + _NO:
            raise UserError(say("formats.header.diagonals", word=quoted(text)))
        return text.lower() in _YES


BOX, REGIONS, DIAGONALS = _Box(), _Regions(), _Diagonals()
