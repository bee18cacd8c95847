"""Magic cubes, layer by layer, and the lines that run through the layers."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.model.message import At, Message, Series, say
from game.model.units import rows_and_columns
from game.workshop.constructions.cubes import exchange_cube, odd_cube
from game.workshop.constructions.method import Array, counting
from game.workshop.constructions.registry import magic_constant
from game.workshop.films.digits import HIGH, LOW, digits_of
from game.workshop.films.frame import (
    Frame,
    Panel,
    Site,
    name_of,
    shot,
    sites_in,
    sites_of,
    values_of,
)

_DIGITS = (HIGH, say("workshop.digits.middle"), LOW)


def odd_cube_film(order: int) -> Iterator[Frame]:
    cube = odd_cube(order)
    for index, layer in enumerate(_layers(cube)):
        digits = [
            Panel(order, values_of(table), "digits", title=title)
            for table, title in zip(digits_of(cube[index], 3), _DIGITS, strict=True)
        ]
        key = "workshop.cube.next_digits" if index else "workshop.cube.digits"
        caption = say(key, layer=index + 1, order=order, squared=order**2)
        yield shot(caption, layer._replace(values={}), *digits)
        for row, line in enumerate(rows_and_columns(order)[:order]):
            lit = frozenset((row, j) for j in range(order))
            values = {site: value for site, value in layer.values.items() if site[0] <= row}
            joined = _joined(order, values[row, 0])
            caption = say("workshop.cube.row", row=line, cell=At(row * order, order), sum=joined)
            asides = (panel._replace(lit=lit) for panel in digits)
            frame = shot(caption, layer._replace(values=values, lit=lit), *asides)
            yield frame.asking("write", partial(_other_digits, layer), told=False)
    yield from layers_film(cube)
    yield _finale(cube)


def _joined(order: int, number: int) -> Message:
    high, middle, low = ((number - 1) // order**power % order for power in (2, 1, 0))
    digits = {"high": high, "middle": middle, "low": low}
    return say("workshop.digits.three", order=order, squared=order**2, number=number, **digits)


def _other_digits(layer: Panel, number: int, tried: Site) -> Message:
    order = layer.size
    there, wanted = _joined(order, layer.values[tried]), _joined(order, number)
    return say("workshop.rule.cube_digits", cell=name_of(tried, order), sum=there, wanted=wanted)


def exchange_cube_film(order: int) -> Iterator[Frame]:
    plain, cube = counting(order, axes=3), exchange_cube(order)
    before, after = _layers(plain), _layers(cube)
    for index, layer in enumerate(before):
        first, last = index * order**2 + 1, (index + 1) * order**2
        yield shot(say("workshop.cube.count", layer=index + 1, first=first, last=last), layer)
    for near in range(order // 2):
        pair = near, order - 1 - near
        names = {"near": pair[0] + 1, "far": pair[1] + 1}
        marks = {index: sites_in(plain[index] != cube[index]) for index in pair}
        marked = tuple(before[index]._replace(marked=marks[index]) for index in pair)
        like = "exchange" if (0, 0) in marks[near] else "exchange-keep"
        caption = say("workshop.cube.mark", mark=say(f"workshop.exchange.mark.{like}"), **names)
        yield Frame(caption, marked).asking("mark", say(f"workshop.rule.mark.{like}"))
        swapped = tuple(after[index]._replace(lit=marks[index]) for index in pair)
        site = min(marks[near])
        first, second = before[near].values[site], after[near].values[site]
        frame = Frame(say("workshop.cube.swap", first=first, second=second, **names), swapped)
        rule = say("workshop.rule.cube_opposite", pair=cube.size + 1)
        yield frame.asking("swap", rule, told=False)
    yield from layers_film(cube)
    yield _finale(cube)


def layers_film(cube: Array) -> Iterator[Frame]:
    total = magic_constant(len(cube), axes=3)
    for number, layer in enumerate(_layers(cube), start=1):
        summed = layer._replace(line_sum=total, diagonals=False)
        yield shot(say("workshop.cube.layer_sums", layer=number, total=total), summed)


def pillars_film(cube: Array) -> Iterator[Frame]:
    order, layers = len(cube), _layers(cube)
    for cell, site in enumerate(sites_of(order)):
        name = say("workshop.cube.pillar", cell=At(cell, order))
        yield _through(layers, [site] * order, name)


def diagonals_film(cube: Array) -> Iterator[Frame]:
    order, layers = len(cube), _layers(cube)
    ways = range(order), range(order - 1, -1, -1)
    for rows in ways:
        for columns in ways:
            name = say("workshop.cube.diagonal", cell=name_of((rows[0], columns[0]), order))
            yield _through(layers, list(zip(rows, columns, strict=True)), name)


def _through(layers: Sequence[Panel], sites: Sequence[Site], name: Message) -> Frame:
    """A line with one cell in each layer."""
    line = list(zip(layers, sites, strict=True))
    terms = tuple(layer.values[site] for layer, site in line)
    return Frame(
        say("workshop.proof.sum", name=name, terms=Series(terms, "plus"), total=sum(terms)),
        tuple(layer._replace(lit=frozenset([site]), spotlight=True) for layer, site in line),
    )


def _finale(cube: Array) -> Frame:
    total = magic_constant(len(cube), axes=3)
    rows = len(cube) ** 2
    caption = say("workshop.cube.done", total=total, all=rows * total, count=rows)
    return Frame(caption, _layers(cube))


def _layers(cube: Array) -> tuple[Panel, ...]:
    panel = Panel(len(cube), {}, highest=cube.size)
    return tuple(
        panel._replace(values=values_of(layer), title=say("workshop.cube.layer", layer=number))
        for number, layer in enumerate(cube, start=1)
    )
