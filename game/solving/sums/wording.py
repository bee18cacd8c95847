"""Cells and sums as a hint writes them."""

from collections.abc import Iterable, Sequence

from game.model.message import Series
from game.solving.sums.position import Position, Way


def name_numbers(position: Position, numbers: Iterable[int], joint: str = "and") -> Series:
    return Series(tuple(map(position.name, numbers)), joint)


def name_ways(position: Position, ways: Iterable[Way]) -> Series:
    return Series(tuple(terms(position, way, "+") for way in ways))


def term(position: Position, number: int) -> str:
    """After a sign, a negative number goes in brackets."""
    return f"({position.name(number)})" if number < 0 else str(position.name(number))


def terms(position: Position, numbers: Sequence[int], sign: str) -> str:
    """Such as "7 − (-2)"."""
    first, *others = numbers
    return f" {sign} ".join([str(position.name(first)), *(term(position, n) for n in others)])


def addition(position: Position, numbers: Sequence[int]) -> str:
    result = f" = {position.name(sum(numbers))}" if len(numbers) > 1 else ""
    return terms(position, numbers, "+") + result


def subtraction(position: Position, start: int, numbers: Sequence[int]) -> str:
    result = f" = {position.name(start - sum(numbers))}" if numbers else ""
    return terms(position, [start, *numbers], "−") + result
