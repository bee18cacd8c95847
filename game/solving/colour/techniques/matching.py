"""The one idea behind pairs, triples and fish: k needs with only k ways out take them all."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.solving.colour.layout import Need
from game.solving.colour.position import Deduction, Position

# Needs that pair off one to one with some others: bit i of each one's field meets the ith other.
Matching = tuple[Sequence[Need], Sequence[Need]]


def closed_groups(
    position: Position, matchings: Iterable[Matching], count: int
) -> Iterator[Deduction]:
    """Each two or three needs of a matching that share as many options and rule something out."""
    fields = position.twos if count == 2 else position.twos | position.threes
    is_short = fields.__contains__
    for needs, others in matchings:
        short = list(filter(is_short, needs))
        if len(short) < count:
            continue
        for base, field in _pairs(short, fields) if count == 2 else _triples(short, fields):
            cover = tuple(other for i, other in enumerate(others) if field >> i & 1)
            found = position.use_up(base, cover)
            if found.removes:
                yield found


def _pairs(needs: list[Need], fields: dict[Need, int]) -> Iterator[tuple[tuple[Need, ...], int]]:
    for first, second in combinations(needs, 2):
        if fields[first] == fields[second]:
            yield (first, second), fields[first]


def _triples(needs: list[Need], fields: dict[Need, int]) -> Iterator[tuple[tuple[Need, ...], int]]:
    for first, second in combinations(needs[:-1], 2):
        field = fields[first] | fields[second]
        # Two needs with two options between them are a pair, which is simpler.
        if field.bit_count() == 3:
            for third in needs[needs.index(second) + 1 :]:
                if fields[third] | field == field:
                    yield (first, second, third), field
