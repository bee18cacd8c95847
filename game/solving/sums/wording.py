"""Cells and sums as a hint writes them."""

from collections.abc import Iterable, Sequence

from game.model.message import Message, Series, say
from game.solving.sums.position import Position, Way
from game.solving.sums.scaling import real_values
from game.solving.working import Working


def name_numbers(position: Position, numbers: Iterable[int], joint: str = "and") -> Series:
    return Series(tuple(map(position.name, numbers)), joint)


def name_ways(position: Position, ways: Iterable[Way]) -> Series:
    return Series(tuple(terms(position, way) for way in ways))


def term(position: Position, number: int) -> str:
    """After a sign, a negative number goes in brackets."""
    return f"({position.name(number)})" if number < 0 else str(position.name(number))


def terms(position: Position, numbers: Sequence[int]) -> str:
    """Such as "7 + (-2)"."""
    first, *others = numbers
    return " + ".join([str(position.name(first)), *(term(position, n) for n in others)])


def addition(position: Position, numbers: Sequence[int]) -> str:
    return Working(position.rules).worked(real_values(position.rules, numbers))


def subtraction(position: Position, start: int, numbers: Sequence[int]) -> str:
    first, *taken = real_values(position.rules, [start, *numbers])
    return Working(position.rules).worked([first], taken)


def what_is_missing(position: Position, goal: int, present: int) -> list[Message]:
    """It is left to work out."""
    write, (first, taken) = Working(position.rules), real_values(position.rules, [goal, present])
    missing = say("sums.last_cell.missing", difference=write.terms([first], [taken]))
    return [missing, *write.asked([first], [taken])]
