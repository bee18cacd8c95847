"""The field that holds a board's cages, and what makes them right."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from game.kinds.fields.field import Field, cells_from
from game.model.cages import OPERATIONS, SIGNS, Cage, Operation
from game.model.constraint import Constraint
from game.model.grid import Cell, column_name, to_rows
from game.model.message import At, Message, UserError, quoted, say
from game.model.numbers import LARGEST_NUMBER
from game.model.packing import Digit, Unpacker, natural_digits
from game.model.regions import cut_off, enclosed_by, inner_sides, units_from
from game.model.rules import Rules

Cages = tuple[Cage, ...]

LARGEST_ORDER = 16
_LETTERS = ascii_uppercase + ascii_lowercase
TYPED_SIGNS: dict[str, Operation] = {"x": "*", "X": "*", ":": "/"}
TYPED_SIGNS |= {
    sign: operation for operation in OPERATIONS for sign in (operation, SIGNS[operation])
}
_SIGN = f"[{re.escape(''.join(TYPED_SIGNS))}]"
# "6*", "A 6×" or "A: +6". One cell needs no operation.
CLUE = re.compile(
    rf"[\s\"]*+(?:(?P<label>\w{{1,3}})(?:\s*+[:=,;]\s*+|\s++)(?=.*\d))?"
    rf"(?:(?P<before>{_SIGN})\s*+)?(?P<target>[0-9]{{1,30}})"
    rf"(?(before)|(?:[ \t,;]*+(?P<after>{_SIGN}))?)[\s,;\"]*+"
)


def labels_of(row: str) -> list[str]:
    """They stand apart, or else are one character each."""
    words = re.findall(r"[^\s,;|\"]+", row)
    return words if len(words) > 1 else list("".join(words))


def checked(cages: Iterable[Cage], size: int) -> Cages:
    """In reading order. Raises UserError unless they cut up the whole board."""
    ordered = in_order(cages, size)
    if bare := [cage for cage in ordered if cage.is_distinct]:
        raise UserError(say("cages.text.no_operation", cell=At(bare[0].cells[0], size)))
    if fault := next(faults(ordered, size), None):
        raise UserError(fault[0])
    return ordered


def in_order(cages: Iterable[Cage], size: int) -> Cages:
    """Raises UserError for a board that is too large for cages."""
    if size > LARGEST_ORDER:
        raise UserError(say("cages.bad.order", largest=LARGEST_ORDER))
    return tuple(sorted(cages, key=lambda cage: cage.cells))


def faults(
    cages: Sequence[Cage], size: int, may_leave_gaps: bool = False
) -> Iterator[tuple[Message, Iterable[Cell]]]:
    """Each thing that is wrong with them, and the cells to look at."""
    for cage in cages:
        name, count = cage.name(cage.size), len(cage.cells)
        if cage.size != size:
            yield say("cages.bad.other_order", order=cage.size, size=size), ()
        elif apart := cut_off(cage.cells, size):
            yield say("cages.bad.apart", cage=name, cell=At(min(apart), size)), apart
        elif cage.operation in "-/" and count != 2:
            sign = SIGNS[cage.operation]
            yield say("cages.bad.not_two", cage=name, count=count, sign=sign), cage.cells
        elif not 1 <= cage.target <= LARGEST_NUMBER:
            cell = At(cage.cells[0], size)
            yield say("cages.bad.target", cell=cell, largest=LARGEST_NUMBER), cage.cells
    covered = Counter(cell for cage in cages for cell in cage.cells)
    if twice := sorted(cell for cell in covered if covered[cell] > 1):
        yield say("cages.bad.overlap", cell=At(twice[0], size)), twice
    if not may_leave_gaps and (gaps := [cell for cell in range(size**2) if cell not in covered]):
        yield say("cages.bad.gap", cell=At(gaps[0], size)), gaps


def cage_of(cells: Iterable[Cell], operation: Operation, target: int, size: int) -> Cage:
    """One cell makes its target alike by + and by ×, so it is always kept as +."""
    ordered = tuple(sorted(cells))
    return Cage(ordered, "+" if len(ordered) == 1 and operation == "*" else operation, target, size)


def borders(cages: Cages, size: int) -> Iterator[Digit]:
    owner = {cell: cage.cells[0] for cage in cages for cell in cage.cells}
    return ((owner.get(a) != owner.get(b), 2) for a, b in inner_sides(size))


def take_groups(code: Unpacker, size: int) -> list[tuple[Cell, ...]]:
    """The cells that lie between `borders`."""
    regions = enclosed_by({side for side in inner_sides(size) if code.take(2)}, size)
    return [unit.cells for unit in units_from(regions)]


class CagesField(Field[Cages]):
    name = "cages"
    headings = ()  # its lines are known by their shape
    is_required = True

    def of(self, rules: Rules) -> Cages | None:
        return tuple(each for each in rules.constraints if isinstance(each, Cage)) or None

    def suits(self, value: Cages) -> bool:
        return not any(cage.is_distinct for cage in value)

    def to_typed(self, constraint: Constraint, size: int) -> str:
        assert isinstance(constraint, Cage)
        return constraint.label

    def from_typed(self, cells: Sequence[Cell], text: str, rules: Rules) -> Cage:
        clue = CLUE.fullmatch(text)
        if not clue or clue["label"] or not (clue["before"] or clue["after"] or len(cells) == 1):
            raise UserError(say("clues.cages.not_a_target", typed=text))
        cage = _from_clue(list(cells), clue, rules.size)
        if fault := next(faults([cage], rules.size, may_leave_gaps=True), None):
            raise UserError(fault[0])
        return cage

    def to_json(self, value: Cages, rules: Rules) -> object:
        return [
            {
                "cells": [list(divmod(cell, rules.size)) for cell in cage.cells],
                "operation": cage.operation,
                "target": cage.target,
            }
            for cage in value
        ]

    def from_json(self, member: Any, size: int) -> Cages | None:
        cages = [_from_json(each, size) for each in member] if type(member) is list else []
        return tuple(filter(None, cages)) if cages and all(cages) else None

    def write(self, value: Cages, rules: Rules) -> str:
        """A grid of letters, and then a line for each cage."""
        names = _LETTERS if len(value) <= len(_LETTERS) else ""
        named = {names[i] if names else column_name(i): cage for i, cage in enumerate(value)}
        width = max(map(len, named))
        labels = {cell: name.ljust(width) for name, cage in named.items() for cell in cage.cells}
        rows = to_rows([labels.get(c, ".".ljust(width)) for c in range(rules.size**2)], rules.size)
        plain = str.maketrans("".join(SIGNS.values()), "".join(SIGNS))
        clues = (f"{name} {cage.label.translate(plain)}" for name, cage in named.items())
        return "\n".join([*(" ".join(row).rstrip() for row in rows), *clues])

    def read(self, text: str) -> Cages:
        """Where no target has an operation, they are a killer's sums. The rules check them."""
        lines = [line for line in text.splitlines() if line.strip()]
        size = len(labels_of(lines[0])) if lines else 0
        labels = [label for line in lines[:size] for label in labels_of(line)]
        for line in lines[:size]:
            if len(labels_of(line)) != size or len(lines) < size:
                raise UserError(say("cages.text.ragged", text=quoted(line.strip()), size=size))
        cells: dict[str, list[Cell]] = {}
        for cell, label in enumerate(labels):
            if label.isalnum():
                cells.setdefault(label, []).append(cell)
        clues = _by_label(lines[size:], list(cells))
        if any(clue["before"] or clue["after"] for clue in clues.values()):
            return tuple(_from_clue(cells[name], clues[name], size) for name in cells)
        return tuple(Cage(tuple(cells[n]), "+", int(clues[n]["target"]), size, True) for n in cells)

    def digits(self, value: Cages | None, size: int) -> Iterator[Digit]:
        yield from borders(value or (), size)
        for cage in value or ():
            operations = _operations_for(len(cage.cells))
            yield operations.index(cage.operation), len(operations)
            yield from natural_digits(cage.target - 1)

    def take(self, code: Unpacker, size: int) -> Cages:
        cages = []
        for cells in take_groups(code, size):
            operations = _operations_for(len(cells))
            operation = operations[code.take(len(operations))]
            cages.append(Cage(cells, operation, code.take_natural() + 1, size))
        return tuple(cages)

    def turned(self, value: Cages, destination: Sequence[Cell]) -> Cages:
        return tuple(cage.turned(destination) for cage in value)


def _operations_for(count: int) -> tuple[Operation, ...]:
    return ("+",) if count == 1 else OPERATIONS if count == 2 else ("+", "*")


def _from_json(member: Any, size: int) -> Cage | None:
    if type(member) is not dict or not (cells := cells_from(member.get("cells"), size)):
        return None
    operation, target = member.get("operation"), member.get("target")
    if operation not in OPERATIONS or type(target) is not int:
        return None
    return cage_of(cells, operation, target, size)


def _by_label(lines: list[str], labels: list[str]) -> dict[str, re.Match[str]]:
    """Lines that name no cage go in the order of the letters, which must be that of the board."""
    clues = []
    for line in lines:
        if not (clue := CLUE.fullmatch(line)):
            raise UserError(say("cages.text.clue", text=quoted(line.strip())))
        clues.append(clue)
    if not any(clue["label"] for clue in clues):
        if len(clues) != len(labels):
            raise UserError(say("cages.text.count", count=len(clues), cages=len(labels)))
        if labels != sorted(labels, key=lambda label: (len(label), label)):
            raise UserError(say("cages.text.order"))
        return dict(zip(labels, clues, strict=True))
    named: dict[str, re.Match[str]] = {}
    for clue in clues:
        if clue["label"] not in labels:
            raise UserError(say("cages.text.stranger", text=quoted(clue[0].strip())))
        if named.setdefault(clue["label"], clue) is not clue:
            raise UserError(say("cages.text.twice", label=clue["label"]))
    if lacking := [label for label in labels if label not in named]:
        raise UserError(say("cages.text.lacking", label=quoted(lacking[0])))
    return named


def _from_clue(cells: list[Cell], clue: re.Match[str], size: int) -> Cage:
    sign = clue["before"] or clue["after"]
    if not sign and len(cells) > 1:
        raise UserError(say("cages.text.no_operation", cell=At(cells[0], size)))
    return cage_of(cells, TYPED_SIGNS[sign or "+"], int(clue["target"]), size)


CAGES = CagesField()
