"""What fills half a cell of an Euler square, simplest first. None crosses anything out."""

from collections.abc import Callable, Iterator
from functools import partial

from game.model.puzzle import Level
from game.model.units import Unit
from game.solving.pairs import explain
from game.solving.pairs.explain import Filling
from game.solving.pairs.position import PairPosition, Spots, lines_of
from game.solving.rung import Rung
from game.solving.wording import Pages

PairRung = Rung[
    Callable[[PairPosition], Iterator[Filling]], Callable[[PairPosition, Filling], Pages]
]


def _last_gaps(position: PairPosition) -> Iterator[Filling]:
    for unit, line in lines_of(position.rules).items():
        layer = unit.cells[0] >= position.area
        if (position.blank[layer] & line).bit_count() == 1:
            for value in position.layers[layer]:
                yield from _placing(position, position.by_lines[value] & line, value, unit)


def _only_by_lines(position: PairPosition) -> Iterator[Filling]:
    return _only_values(position, position.by_lines)


def _only_new_pairs(position: PairPosition) -> Iterator[Filling]:
    return _only_values(position, position.fits)


def _only_values(position: PairPosition, places: dict[int, Spots]) -> Iterator[Filling]:
    for values in position.layers:
        once = twice = 0
        for value in values:
            twice |= once & places[value]
            once |= places[value]
        for value in values:
            yield from _placing(position, places[value] & ~twice, value)


def _only_places_in_lines(position: PairPosition) -> Iterator[Filling]:
    for unit, value, spots in position.lacking():
        if spots.bit_count() == 1:
            yield from _placing(position, spots, value, unit)


def _only_places_for_pairs(position: PairPosition) -> Iterator[Filling]:
    for pair, spots in position.unused_pairs():
        if spots.bit_count() == 1:
            halves = ((c, v) for v in pair for c in position.cells(spots & ~position.held[v], v))
            yield Filling(tuple(halves))


def _placing(
    position: PairPosition, spots: Spots, value: int, unit: Unit | None = None
) -> Iterator[Filling]:
    return (Filling(((cell, value),), unit) for cell in position.cells(spots, value))


_rung = partial(PairRung, area="pairs")

RUNGS = (
    _rung("last_cell", Level.EASY, _last_gaps, explain.last_gap),
    _rung("only_half", Level.EASY, _only_by_lines, explain.only_value),
    _rung("pair_used", Level.MEDIUM, _only_new_pairs, explain.only_value),
    _rung("place_in_line", Level.MEDIUM, _only_places_in_lines, explain.only_place),
    _rung("place_for_pair", Level.HARD, _only_places_for_pairs, explain.only_place_for_pair),
)
