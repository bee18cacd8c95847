"""Which kind of puzzle a grid is, when nobody has said. In doubt it asks and does not guess."""

from collections import Counter
from contextlib import suppress
from functools import cache

from game.formats.errors import AmbiguousKindError
from game.formats.grid_text.headers import kinds_mentioned
from game.formats.grid_text.sentences import adds_diagonals, is_magic
from game.formats.grid_text.table import Stated, Table, refusal
from game.formats.grid_text.variants import VARIANTS
from game.kinds.kind import Kind
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.grid import Grid
from game.model.message import Series, UserError, say
from game.model.rules import Rules
from game.solving.search import solve

_NEWSPAPER_SIZE = 9
_NODES = 3000  # for each trial search; counted, so that every machine infers alike

_Readings = dict[str, Rules]


def infer_kind(table: Table, clues: Grid, is_numeric: bool) -> Kind:
    readings = _by_values(table, clues, is_numeric)
    for narrow in (_by_drawn_boxes, _by_title, _by_clashes, _by_solving):
        if len(readings) > 1:
            readings = narrow(readings, table, clues) or readings
    if len(readings) > 1:
        cause = say("formats.kind.ambiguous", kinds=Series(tuple(readings), "or"))
        raise AmbiguousKindError(refusal(table.line, cause).message, tuple(readings))
    return KINDS[next(iter(readings))]


def seems_magic(table: Table) -> bool:
    """By what is said of it. A Latin square's lines have a sum too, so that one says nothing."""
    stated, titled = table.stated, kinds_mentioned(table.title)
    if stated.kind or stated.numbers:
        return is_magic(stated)
    if len(titled) == 1:
        return is_magic(Stated(titled[0]))
    return stated.sum not in (None, sum(range(table.size + 1))) or adds_diagonals(table)


def trial(rules: Rules, clues: Grid) -> str:
    return solve(rules, clues, Budget(nodes=_NODES)).status


@cache
def _usual_rules(size: int) -> _Readings:
    readings = {}
    for name in KINDS:
        if name not in VARIANTS:  # no clue can show their rules, so only words can
            with suppress(UserError):
                readings[name] = KINDS[name].rules(size)
    return {name: rules for name, rules in readings.items() if rules.values}


def _by_values(table: Table, clues: Grid, is_numeric: bool) -> _Readings:
    readings = _usual_rules(table.size)
    sums: _Readings = {name: rules for name, rules in readings.items() if rules.sums}
    colours = {name: rules for name, rules in readings.items() if name not in sums}
    if seems_magic(table) and is_numeric:
        return sums or colours
    counts = Counter(value for value in clues if value is not None)
    repeats = counts.total() - len(counts)
    strays = sum(count for value, count in counts.items() if value not in range(table.size + 1))
    is_titled = len(titled := kinds_mentioned(table.title)) == 1 and not is_magic(Stated(titled[0]))
    if not is_numeric or table.boxes_are_sure or is_titled or repeats > 2 * strays:
        return colours  # a stray among many repeats is a slip, and is reported as one
    return (sums or colours) if strays else readings


def _by_drawn_boxes(readings: _Readings, table: Table, clues: Grid) -> _Readings:
    is_told = table.box or table.boxes_are_sure
    colours = {name: rules for name, rules in readings.items() if is_told and not rules.sums}
    return {name: rules for name, rules in colours.items() if bool(rules.box) == bool(table.box)}


def _by_title(readings: _Readings, table: Table, clues: Grid) -> _Readings:
    return {name: readings[name] for name in kinds_mentioned(table.title) if name in readings}


def _by_clashes(readings: _Readings, table: Table, clues: Grid) -> _Readings:
    """Clues that break boxes, and no line, were never meant to keep to boxes."""
    boxed = {name: rules for name, rules in readings.items() if rules.box}
    others = {name: rules for name, rules in readings.items() if name not in boxed}
    units = [unit for rules in boxed.values() for unit in rules.units]
    broken = Counter(unit.shape for unit in units if unit.clashes(clues))
    is_sudoku_file = table.run_together and table.size == _NEWSPAPER_SIZE
    if broken["row"] or broken["column"]:
        return boxed if is_sudoku_file else others  # no solution, whichever it is
    if broken["box"]:
        return readings if broken["box"] == 1 else others  # one broken box may be a slip
    return boxed if is_sudoku_file else readings


def _by_solving(readings: _Readings, table: Table, clues: Grid) -> _Readings:
    """One reading has one solution and the others have none.

    From order 9 on, clues that pin down one sudoku do not do so by chance.
    """
    if table.size == 1:
        return dict([next(iter(readings.items()))])
    status = cache(lambda name: trial(readings[name], clues))
    for name, rules in sorted(readings.items(), key=lambda reading: reading[1].box is None):
        if rules.sums and table.size > 4:
            continue  # clues no larger than the order are too few to settle it
        if status(name) != "unique":
            continue
        is_no_accident = rules.box and table.size >= _NEWSPAPER_SIZE
        if is_no_accident or all(status(other) == "none" for other in readings if other != name):
            return {name: rules}
    return readings
