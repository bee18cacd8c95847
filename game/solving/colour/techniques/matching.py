"""The one idea behind pairs, triples and fish: k needs with only k ways out take them all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from game.model.constraint import values_in
from game.model.rules import Rules
from game.solving.colour.layout import Need
from game.solving.colour.scene import Elimination, Find, ShortNeeds

_Group = tuple[int, int, tuple[Need, ...]]  # a matching, a union of fields, and their needs


class Matchings:
    """Sets of needs that pair off one to one with others, as a unit's cells do with its colours.

    Bit i in the field of each of the needs is an option that also meets the ith of the others.
    """

    def __init__(self, needs: Sequence[Sequence[Need]], others: Sequence[Sequence[Need]]) -> None:
        self._others = others
        self._containing: dict[Need, list[int]] = {}
        for index, members in enumerate(needs):
            for need in members:
                self._containing.setdefault(need, []).append(index)

    def closed_groups(self, short: ShortNeeds, count: int) -> Iterator[Elimination]:
        """Each two or three needs that have as many options in all, and rule something out."""
        fields = short.short_fields if count == 3 else short.twos
        for index, field, base in self._triples(fields) if count == 3 else self._pairs(fields):
            cover = tuple([self._others[index][place - 1] for place in values_in(field)])
            # A cover with no more options than the base has none to lose.
            if _options(cover, fields) > _options(base, fields):
                yield short.use_up(base, cover)

    def _pairs(self, fields: dict[Need, int]) -> Iterator[_Group]:
        seen: dict[tuple[int, int], Need] = {}
        for need, field in fields.items():
            for index in self._containing.get(need, ()):
                if (twin := seen.setdefault((index, field), need)) != need:
                    yield index, field, (twin, need)

    def _triples(self, fields: dict[Need, int]) -> Iterator[_Group]:
        members: defaultdict[int, list[Need]] = defaultdict(list)
        started: defaultdict[int, list[tuple[int, Need, Need]]] = defaultdict(list)
        for need, field in fields.items():
            for index in self._containing.get(need, ()):
                for union, first, second in started.get(index, ()):
                    if union | field == union:
                        yield index, union, tuple(sorted((first, second, need)))
                for earlier in members[index]:
                    if (union := fields[earlier] | field).bit_count() == 3:
                        started[index].append((union, earlier, need))
                members[index].append(need)


def finder(matchings_of: Callable[[Rules], Matchings], count: int) -> Find:
    def find(short: ShortNeeds) -> Iterator[Elimination]:
        return matchings_of(short.layout.rules.without_constraints).closed_groups(short, count)

    return find


def _options(needs: tuple[Need, ...], fields: dict[Need, int]) -> int:
    """How many options the needs have. One that is too long for `fields` counts as four."""
    return sum([fields.get(need, 0b1111).bit_count() for need in needs])
