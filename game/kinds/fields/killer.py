"""A killer sudoku's cages: they only add, never repeat a number, and may leave cells out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.kinds.fields.cages import (
    Cages,
    CagesField,
    borders,
    faults,
    in_order,
    take_groups,
)
from game.model.cages import SIGNS, Cage
from game.model.grid import Cell
from game.model.message import Message, UserError, say
from game.model.packing import Digit, Unpacker, natural_digits, pack
from game.model.rules import Rules


def checked(cages: Iterable[Cage], size: int) -> Cages:
    """In reading order. Raises UserError."""
    ordered = in_order(cages, size)
    if fault := next(killer_faults(ordered, size), None):
        raise UserError(fault[0])
    return tuple(replace(cage, is_distinct=True) for cage in ordered)


def killer_faults(cages: Cages, size: int) -> Iterator[tuple[Message, Iterable[Cell]]]:
    """Each thing that is wrong with them, and the cells to look at."""
    if not cages:
        yield KILLER_CAGES.lacking, ()
    for cage in cages:
        name, count = cage.name(cage.size), len(cage.cells)
        if cage.operation != "+":
            yield say("killer.bad.operation", cage=name, sign=SIGNS[cage.operation]), cage.cells
        elif count > cage.size:
            yield say("killer.bad.too_large", cage=name, count=count, size=size), cage.cells
    yield from faults(cages, size, may_leave_gaps=True)


class _KillerCages(CagesField):
    @property
    def lacking(self) -> Message:
        return say("formats.lacking.killer")

    def suits(self, value: Cages) -> bool:
        return all(cage.is_distinct for cage in value)

    def from_typed(self, cells: Sequence[Cell], text: str, rules: Rules) -> Cage:
        if not (total := re.fullmatch(r"([0-9]{1,9})\+?", text)):
            raise UserError(say("clues.cages.not_a_sum", typed=text))
        return checked([Cage(tuple(cells), "+", int(total[1]), rules.size, True)], rules.size)[0]

    def digits(self, value: Cages | None, size: int) -> Iterator[Digit]:
        """Cells that are in no cage go together, as if their target were 0."""
        yield from borders(value or (), size)
        targets = {cage.cells[0]: cage.target for cage in value or ()}
        for cells in take_groups(Unpacker(pack(borders(value or (), size))), size):
            yield from natural_digits(targets.get(cells[0], 0))

    def take(self, code: Unpacker, size: int) -> Cages:
        groups = take_groups(code, size)
        cages = (Cage(cells, "+", code.take_natural(), size, True) for cells in groups)
        return tuple(cage for cage in cages if cage.target)


KILLER_CAGES = _KillerCages()
