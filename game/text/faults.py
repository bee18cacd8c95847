"""Which rules a full square breaks, in words."""

from collections.abc import Iterator, Sequence

from game.model.grid import Grid
from game.model.message import Argument, Message, say
from game.model.rules import Rules
from game.model.units import Sum, Unit
from game.text.phrases import MOST_NAMED, brief, some_cells


def broken_rules(
    rules: Rules, square: Grid, broken: Sequence[Unit], names: Sequence[Argument]
) -> Iterator[Message]:
    """`broken` are its units that clash, and `names` say what each cell holds."""
    for unit in broken[:MOST_NAMED]:
        yield _about(unit, rules, square, names)
    if len(broken) > MOST_NAMED:
        yield say("check.more_lines", count=len(broken) - MOST_NAMED)
    told = set().union(*(unit.clashes(square) for unit in broken))
    if rules.numbers:
        yield from wrong_numbers(rules, square)
        told |= rules.pieces.clashes(square)
    allowed = set(rules.values)
    strays = {v: names[cell] for cell, v in enumerate(square) if allowed and v not in allowed}
    if strays:
        yield say("check.strays", count=len(strays), values=brief([*strays.values()]))
    if repeated := rules.pieces.clashes(square) - told:
        yield say("pairs.check.repeated", cells=some_cells(repeated, rules.size))
    for constraint in rules.constraints:
        if constraint.is_broken(square):
            yield say("check.unmet", rule=constraint.name(rules.size))


def wrong_numbers(rules: Rules, square: Grid) -> Iterator[Message]:
    """Of a square with a list of numbers: those that it has too often, and those that it lacks."""
    repeated = {square[cell] or 0 for cell in rules.pieces.clashes(square)}
    for key, values in ("check.repeated", repeated), ("check.unused", rules.pieces.unused(square)):
        if values:
            numbers = brief([rules.pieces.name(value) for value in sorted(values)])
            yield say(key, count=len(values), numbers=numbers)


def _about(unit: Unit, rules: Rules, square: Grid, names: Sequence[Argument]) -> Message:
    if isinstance(unit, Sum):
        made, wanted = map(rules.pieces.name, (unit.so_far(square), unit.total))
        return rules.pieces.worded(say("check.wrong_sum", line=unit, total=made, sum=wanted))
    cells = unit.clashes(square)
    twice = {square[cell] or 0: names[cell] for cell in cells}
    values = brief([twice[value] for value in sorted(twice)], 3)
    return say("check.repeat", count=len(twice), line=unit, values=values)
