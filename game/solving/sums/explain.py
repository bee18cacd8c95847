"""Deductions as pages: what to say, and what to mark on the board meanwhile.

"Needs" always means what a line needs on the real board, which is the figure drawn beside it.
Numbers that are only being tried appear in the sums that follow.
"""

from game.model.grid import Value
from game.model.message import At, Message, Series, say
from game.model.step import Marks, Page, Step
from game.model.units import Unit
from game.solving.sums.position import Deduction, Failure, Position, numbers_in
from game.solving.sums.refuting import (
    failure_pages,
    grouped_pages,
    is_against_notes,
    up_to_the_notes,
)
from game.solving.sums.techniques.rungs import TECHNIQUES
from game.solving.wording import Pages

_MOST_NUMBERS_LISTED = 4


def step(position: Position, found: Deduction) -> Step:
    tell = {"last_cell": _last_cell, "centre": _centre}.get(found.technique, _elimination)
    look, *why = tell(position, _from_fewest_ways(position, found))
    return Step(TECHNIQUES[found.technique], look, tuple(why), place=((found.cell, found.number),))


def _from_fewest_ways(position: Position, found: Deduction) -> Deduction:
    """The same argument from a crossing line's pairs, where they are shorter to list than triples.

    A number that is in no triple then fails in the line of three gaps.
    """
    cell, told = found.cell, [found]
    failures = {failure.number: failure for failure in found.failures}
    for line in position.crossings(cell, found.line):
        if len(position.gaps[line]) == 2 and len(position.gaps[found.line]) == 3:
            pairs = tuple(position.ways(line))
            wrong = (n for n in position.still_open(cell, numbers_in(pairs)) if n != found.number)
            failing = tuple(failures.get(n, Failure(cell, n, found.line)) for n in wrong)
            told.append(found._replace(line=line, ways=pairs, failures=failing))
    return min(told, key=lambda each: sum(map(len, each.ways)))


def _last_cell(position: Position, found: Deduction) -> Pages:
    unit, write = position.rules.sums[found.line], position.write
    goal, marks = position.name(unit.total), Marks(units=(unit,), targets=(found.cell,))
    present = [number for cell in unit.cells if (number := position.grid[cell]) is not None]
    look = Page((say("sums.last_cell.look", unit=unit),), marks)
    if not present:
        return look, Page((say("sums.last_cell.goal", unit=unit, goal=goal),), marks)
    has = say("sums.last_cell.so_far", unit=unit, goal=goal, sum=write.worked(present))
    terms = [unit.total], [sum(present)]
    missing = say("sums.last_cell.missing", difference=write.terms(*terms))
    return look, Page((has, missing, *write.asked(*terms)), marks)


def _centre(position: Position, found: Deduction) -> Pages:
    rules, goal = position.rules, position.rules.sums[found.line].total
    marks = Marks(units=rules.units_of[found.cell], targets=(found.cell,))
    product = f"4 × {position.write.term(goal)} = {position.name(4 * goal)}"
    difference = position.write.worked([4 * goal], [3 * goal])
    lines = say("sums.centre.lines", product=product)
    extra = say("sums.centre.extra", total=position.name(3 * goal), difference=difference)
    return (
        Page((say("sums.centre.look", cell=At(found.cell, 3)),), Marks(targets=(found.cell,))),
        Page((lines, say("sums.centre.cover")), marks),
        Page((extra, say("sums.centre.third", goal=position.name(goal))), marks),
    )


def _elimination(position: Position, found: Deduction) -> Pages:
    """The numbers that the cell could take, then those that fail, then what is left."""
    cell, failures = found.cell, [up_to_the_notes(position, each) for each in found.failures]
    unit, at = position.rules.sums[found.line], At(cell, position.rules.size)
    numbers = tuple(position.still_open(cell, numbers_in(found.ways)))
    marks = Marks(units=(unit,), targets=(cell,))
    options = tuple((cell, number) for number in numbers)
    look = _where_to_look(position, found, unit)
    opening = Page(_choice(position, found, numbers), marks._replace(options=options, tray=numbers))
    if len(failures) == 1 and not is_against_notes(position, failures[0]):
        return look, opening, *failure_pages(position, failures[0])
    if len(failures) <= 1:
        return look, opening, *grouped_pages(position, failures)
    struck = tuple((cell, failure.number) for failure in failures)
    left = marks._replace(options=((cell, found.number),), struck=struck, tray=(found.number,))
    summary = Page((say("sums.ways.summary", cell=at),), left)
    return look, opening, *grouped_pages(position, failures), summary


def _choice(
    position: Position, found: Deduction, numbers: tuple[Value, ...]
) -> tuple[Message, ...]:
    at, listed = At(found.cell, position.rules.size), position.names(numbers, "or")
    if _is_noted(position, found):
        return (say("sums.ways.noted", cell=at, numbers=listed),)
    ways = say(
        "sums.ways.pairs" if len(found.ways[0]) == 2 else "sums.ways.triples",
        unit=position.rules.sums[found.line],
        need=position.name(position.needs[found.line]),
        count=len(found.ways),
        ways=position.name_ways(found.ways),
    )
    if len(numbers) < len(numbers_in(found.ways)):
        return ways, say("sums.ways.some_noted", cell=at, numbers=listed)
    if len(numbers) > _MOST_NUMBERS_LISTED:
        return ways, say("sums.ways.any", cell=at)
    return ways, say("sums.ways.choice", count=len(numbers), cell=at, numbers=listed)


def _is_noted(position: Position, found: Deduction) -> bool:
    """Whether the player's notes already say all that the ways to finish the line would."""
    noted = position.still_open(found.cell, position.left)
    return found.cell in position.notes and set(noted) <= set(numbers_in(found.ways))


def _where_to_look(position: Position, found: Deduction, unit: Unit) -> Page:
    at = At(found.cell, position.rules.size)
    is_pair = len(found.ways[0]) == 2
    question = say("sums.look.pairs" if is_pair else "sums.look.triples", unit=unit)
    broken = tuple(dict.fromkeys(position.rules.sums[each.broken] for each in found.failures))
    marks = Marks(units=(unit,), targets=(found.cell,))
    if _is_noted(position, found):
        question = say("sums.look.notes", cell=at)
        noted = position.still_open(found.cell, list(position.copies))
        marks = marks._replace(options=tuple((found.cell, number) for number in noted))
    if any(failure.chain for failure in found.failures):
        return Page((question, say("sums.look.follow", cell=at)), marks)
    if not broken:
        return Page((question,), marks)
    advice = say("sums.look.check", cell=at, units=Series(broken))
    return Page((question, advice), marks._replace(units=(unit, *broken)))
