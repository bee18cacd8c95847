"""The field that holds a board's signs, and how they are drawn in text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.kinds.fields.field import Field, Slot, cells_from
from game.model.grid import Cell, to_rows
from game.model.message import At, UserError, quoted, say
from game.model.packing import Digit, Unpacker
from game.model.regions import inner_sides, neighbours
from game.model.rules import Rules
from game.model.signs import ROOM_FOR_SIGNS, Sign

Signs = tuple[Sign, ...]

CELL = r"[0-9]++|_++|[.?*xX-]"
# Each sign points at the lesser cell. The first of each is the one that is written.
LEFT, RIGHT = "<\uff1c", ">\uff1e"
UP, DOWN = "^\u2227\u22c0\u02c4\u039b", "vV\u2228\u22c1\u02c5"


def checked(signs: Iterable[Sign], size: int) -> Signs:
    """In reading order. Raises UserError unless each has a gap of its own."""
    ordered = sorted(set(signs), key=lambda sign: sorted(sign.cells))
    for (first, second), count in Counter(tuple(sorted(s.cells)) for s in ordered).items():
        one, other = At(first, size), At(second, size)
        if second >= size**2 or first not in neighbours(size)[second]:
            raise UserError(say("signs.bad.apart", one=one, other=other))
        if count > 1:
            raise UserError(say("signs.bad.both_ways", one=one, other=other))
    return tuple(ordered)


def drawn(signs: Signs, rows: Sequence[Sequence[str]]) -> list[str]:
    """The rows are on every other line."""
    size, pairs = len(rows), {sign.cells for sign in signs}
    width = max(len(word) for row in rows for word in row)

    def between(first: Cell, second: Cell, if_less: str, if_greater: str) -> str:
        is_less, is_greater = (first, second) in pairs, (second, first) in pairs
        return if_less[0] if is_less else if_greater[0] if is_greater else " "

    lines = []
    for row, cells in zip(rows, to_rows(range(size**2), size), strict=True):
        beside = (f" {between(cell, cell + 1, LEFT, RIGHT)} " for cell in cells)
        lines.append(
            "".join(word.rjust(width) + sign for word, sign in zip(row, beside, strict=True))
        )
        lines.append("   ".join(between(c, c + size, UP, DOWN).rjust(width) for c in cells))
    return [line.rstrip() for line in lines[:-1]]


class _Signs(Field[Signs]):
    name = "signs"
    headings = ()  # they stand among the cells
    is_required = True

    def of(self, rules: Rules) -> Signs | None:
        """A board with room for signs may yet have none."""
        signs = tuple(each for each in rules.constraints if isinstance(each, Sign))
        return signs if rules.insets == ROOM_FOR_SIGNS else None

    def to_json(self, value: Signs, rules: Rules) -> object:
        return [[list(divmod(cell, rules.size)) for cell in sign.cells] for sign in value]

    def from_json(self, member: Any, size: int) -> Signs | None:
        pairs = [cells_from(pair, size) for pair in member] if type(member) is list else [()]
        return tuple(map(Sign, pairs)) if all(len(pair) == 2 for pair in pairs) else None

    def write(self, value: Signs, rules: Rules) -> str:
        return "\n".join(drawn(value, to_rows("." * rules.size**2, rules.size)))

    def read(self, text: str) -> Signs:
        """From a drawn square, whatever its cells hold."""
        lines = [line for line in text.splitlines() if line.strip()]
        cells = [list(re.finditer(CELL, line)) for line in lines]
        size, first = len(cells[0]), 0
        signs: list[Sign] = []
        for line, row, above, below in zip(
            lines, cells, [[], *cells], [*cells[1:], []], strict=False
        ):
            if row:
                signs += _in_row(line, first)
                first += size
            else:
                signs += _between_rows(line, above, below, first)
        return checked(signs, size)

    def digits(self, value: Signs | None, size: int) -> Iterator[Digit]:
        pairs = {sign.cells for sign in value or ()}
        for a, b in inner_sides(size):
            yield 1 if (a, b) in pairs else 2 if (b, a) in pairs else 0, 3

    def take(self, code: Unpacker, size: int) -> Signs:
        ways = ((side, code.take(3)) for side in inner_sides(size))
        return tuple(Sign((a, b) if way == 1 else (b, a)) for (a, b), way in ways if way)

    def turned(self, value: Signs, destination: Sequence[Cell]) -> Signs:
        return tuple(sign.turned(destination) for sign in value)

    def slots(self, size: int) -> list[Slot]:
        slots = []
        for a, b in inner_sides(size):
            rising, falling = (LEFT, RIGHT) if b == a + 1 else (UP, DOWN)
            choices = {rising[0]: Sign((a, b)), falling[0]: Sign((b, a))}
            name = say("signs.gap", one=At(a, size), other=At(b, size))
            slots.append(
                Slot((a // size + b // size) / 2, (a % size + b % size) / 2, name, choices)
            )
        return slots


def _in_row(line: str, first: int) -> Iterator[Sign]:
    before, *gaps, after = (gap.strip() for gap in re.split(CELL, line))
    if before or after or any(gap not in ("", *LEFT, *RIGHT) for gap in gaps):
        raise UserError(say("signs.text.in_row", text=quoted(line.strip(), 40)))
    for cell, gap in enumerate(gaps, first):
        if gap:
            yield Sign((cell, cell + 1) if gap in LEFT else (cell + 1, cell))


def _between_rows(
    line: str, above: list[re.Match[str]], below: list[re.Match[str]], first_below: int
) -> Iterator[Sign]:
    if not (above and below):
        raise UserError(say("signs.text.no_rows", text=quoted(line.strip())))
    for mark in re.finditer(r"\S", line):
        column = _column_at(mark.start(), above)
        if column is None or column != _column_at(mark.start(), below):
            row = first_below // len(above)
            raise UserError(say("signs.text.astray", sign=mark[0], row=row, next=row + 1))
        upper, lower = first_below + column - len(above), first_below + column
        yield Sign((upper, lower) if mark[0] in UP else (lower, upper))


def _column_at(position: int, row: list[re.Match[str]]) -> int | None:
    """Of the one cell that lies there, or just beside it."""
    near = [i for i, cell in enumerate(row) if cell.start() - 1 <= position <= cell.end()]
    exact = [i for i in near if row[i].start() <= position < row[i].end()]
    return (exact or near)[0] if len(exact or near) == 1 else None


SIGNS = _Signs()
