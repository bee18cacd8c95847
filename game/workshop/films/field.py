"""What Latin squares are for: a fair trial of four fertilisers on a field whose soil is uneven."""

from collections.abc import Iterator
from random import Random

from game.model.chance import shuffled
from game.model.message import Series, say
from game.workshop.films.frame import Block, Frame, Panel, shot, sites_of

ORDER = 4
_FERTILISERS = (
    say("workshop.field.manure"),
    say("workshop.field.seaweed"),
    say("workshop.field.guano"),
    say("workshop.field.compost"),
)
_SPOTS = sites_of(ORDER)
# Kilos from each plot with no fertiliser: what its row's water and its column's sun add.
_WATER, _SUN = (0, 2, 5, 9), (10, 11, 13, 14)
_LAND = Panel(ORDER, {}, view=Block(-1, 0, ORDER + 2, ORDER), is_field=True)
_SOIL = _LAND._replace(
    values={(i, j): _WATER[i] + _SUN[j] for i, j in _SPOTS},
    highest=_WATER[-1] + _SUN[-1],
    title=say("workshop.field.soil"),
)
_FIELD = _LAND._replace(holds="colours", title=say("workshop.field.plots"), names=_FERTILISERS)


def field_film(rng: Random) -> Iterator[Frame]:
    yield shot(say("workshop.field.uneven"), _SOIL)
    strips = _FIELD._replace(values={(i, j): i + 1 for i, j in _SPOTS})
    low, high = (sum(_soil_under(strips, fertiliser)) for fertiliser in (1, ORDER))
    names = {"first": _FERTILISERS[0], "last": _FERTILISERS[-1]}
    yield shot(say("workshop.field.unfair", low=low, high=high, **names), strips, _SOIL)
    field = _FIELD._replace(values={(i, j): (j - i) % ORDER + 1 for i, j in _SPOTS})
    yield shot(say("workshop.field.latin"), field, _SOIL)
    path = frozenset((i, i) for i in range(ORDER))
    caption = say("workshop.field.pattern", name=_FERTILISERS[0])
    yield shot(caption, field._replace(lit=path, spotlight=True), _SOIL)
    for axis, key in enumerate(("workshop.field.rows", "workshop.field.columns")):
        lots = shuffled(range(ORDER), rng)
        ends = {(i, j): (i, lots[j]) if axis else (lots[i], j) for i, j in _SPOTS}
        field = field._replace(values={ends[site]: field.values[site] for site in _SPOTS})
        yield shot(say(key), field._replace(journeys=tuple(ends.items())), _SOIL)
    lots = shuffled(range(1, ORDER + 1), rng)
    field = field._replace(values={site: lots[field.values[site] - 1] for site in _SPOTS})
    yield shot(say("workshop.field.names"), field, _SOIL)
    for fertiliser, name in enumerate(_FERTILISERS, start=1):
        lit = frozenset(site for site in _SPOTS if field.values[site] == fertiliser)
        terms = _soil_under(field, fertiliser)
        added = Series(terms, "plus")
        caption = say("workshop.field.share", name=name, terms=added, total=sum(terms))
        yield shot(caption, field._replace(lit=lit, spotlight=True), _SOIL._replace(lit=lit))
    yield shot(say("workshop.field.fair"), field, _SOIL)


def _soil_under(field: Panel, fertiliser: int) -> tuple[int, ...]:
    return tuple(_SOIL.values[site] for site in _SPOTS if field.values[site] == fertiliser)
