"""What the hints of every engine are built from."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import get_args

from game.model.message import Message, Series, say
from game.model.step import Page
from game.model.units import Shape, Unit

Pages = tuple[Page, ...]  # for a step: where to look, and then why


def paged(count: int, most: int = 3) -> list[slice]:
    """So many paragraphs, shared evenly among the fewest pages. Three fill the smallest card."""
    pages = ceil(count / most)
    return [slice(*ends) for ends in pairwise(ceil(count * i / pages) for i in range(pages + 1))]


def together(first: Message, second: Message) -> Message:
    """Two sentences as one paragraph."""
    return say("colour.both", first=first, second=second)


def name_units(units: Iterable[Unit]) -> Series:
    """Grouped by shape: "rows 1 and 2 and column C"."""
    by_shape: dict[str, list[Unit]] = {shape: [] for shape in get_args(Shape)}
    for unit in units:
        by_shape[unit.shape].append(unit)
    return Series(tuple(Series(tuple(group)) for group in by_shape.values() if group))
