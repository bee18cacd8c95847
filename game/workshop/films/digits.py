"""The methods that lay out the two base-n digits of every number apart, and then join them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.model.message import Message, Series, say
from game.model.units import rows_and_columns
from game.workshop.constructions import de_la_hire, devils
from game.workshop.constructions.method import Array, counting
from game.workshop.films.frame import (
    Arrow,
    Frame,
    Panel,
    Rule,
    Site,
    finale,
    name_of,
    shot,
    sites_in,
    sites_of,
    values_of,
)

HIGH, LOW = say("workshop.digits.high"), say("workshop.digits.low")


def de_la_hire_film(order: int) -> Iterator[Frame]:
    square = de_la_hire.de_la_hire(order)
    high, low = _layers(square)
    top, total = order - 1, order * (order - 1) // 2
    yield _what_digits_are(order)
    panel = low._replace(values={site: site[1] for site in low.values}, line_sum=total)
    yield shot(say("workshop.hire.count", top=top, total=total), panel)
    panel = panel._replace(marked=sites_in(de_la_hire.flips(order)))
    key = "workshop.hire.mark_more" if order % 4 else "workshop.hire.mark"
    yield shot(say(key, count=order // 4), panel).asking("mark", partial(_why_unmarked, order))
    yield shot(say("workshop.hire.why", top=top, total=total), panel)
    for row, line in enumerate(rows_and_columns(order)[:order]):
        left = [j for j in range(order // 2) if (row, j) in panel.marked]
        panel = panel.with_swaps([((row, j), (row, top - j)) for j in left])
        frame = shot(say("workshop.hire.flip", row=line), panel)
        yield frame.asking("swap", say("workshop.rule.mirror", top=top), told=False)
    yield shot(say("workshop.hire.balanced", total=total), low._replace(line_sum=total))
    mirrored = tuple(((j, i), (i, j)) for i, j in sites_of(order))
    diagonal = frozenset((i, i) for i in range(order))
    frame = shot(say("workshop.hire.mirror"), high._replace(journeys=mirrored, lit=diagonal), low)
    yield frame.asking("write", partial(_why_another_digit, low))
    yield from _joining(square)


def _why_unmarked(order: int, _: int, tried: Site) -> Message:
    on_diagonal = tried[1] in (tried[0], order - 1 - tried[0])
    return say("workshop.rule.diagonal_stays" if on_diagonal else "workshop.rule.beside_diagonal")


def _why_another_digit(low: Panel, _: int, tried: Site) -> Message:
    (i, j), order = tried, low.size
    cells = {"cell": name_of(tried, order), "model": name_of((j, i), order)}
    return say("workshop.rule.transposed", digit=low.values[j, i], **cells)


def pandiagonal_film(order: int) -> Iterator[Frame]:
    square = devils.pandiagonal(order)
    high, low = _layers(square)
    first = "workshop.devil.first" if order % 3 else "workshop.devil.first_balanced"
    column = Series(tuple(high.values[i, 0] for i in range(order)), "comma")
    yield _what_digits_are(order)
    yield from _shifting(high, say(first, top=order - 1, digits=column), "workshop.devil.up", -2)
    zeros = frozenset(site for site, digit in high.values.items() if digit == 0)
    why = say("workshop.devil.why" if order % 3 else "workshop.devil.why_balanced")
    yield shot(why, high._replace(lit=zeros, spotlight=True))
    yield from _shifting(low, say("workshop.devil.again"), "workshop.devil.down", 2, high)
    yield from _joining(square)


def most_perfect_film(order: int) -> Iterator[Frame]:
    square = devils.most_perfect(order)
    high, low = _layers(square)
    top, half = order - 1, order // 2
    fold = {"below": half - 1, "top": top, "half": half}
    rows = [[(i, j) for j in range(order)] for i in reversed(range(order))]
    yield _what_digits_are(order)
    captions = [say("workshop.perfect.first_row", **fold), say("workshop.perfect.row", top=top)]
    yield from _balancing(high, rows, captions, "workshop.rule.above")
    block = frozenset((i, j) for i in (order - 2, top) for j in (0, 1))
    why = say("workshop.perfect.why", top=top, block=2 * top)
    yield shot(why, high._replace(lit=block, spotlight=True))
    first = say("workshop.perfect.first_column", **fold)
    captions = [first, say("workshop.perfect.column", top=top)]
    columns = [column[::-1] for column in _columns(order)]
    yield from _balancing(low, columns, captions, "workshop.rule.beside", high)
    yield from _joining(square)


def _balancing(
    layer: Panel, lines: list[list[Site]], captions: list[Message], key: str, *asides: Panel
) -> Iterator[Frame]:
    """The first line is counted out, and each of the others makes n - 1 with the one before."""
    top = layer.size - 1

    def complement(digit: int, _: Site) -> Message:
        return say(key, digit=digit, other=top - digit, top=top)

    rules: list[Rule] = [_in_order(layer, lines[0]), complement]
    for index, panel in enumerate(_line_by_line(layer, lines)):
        yield shot(captions[index > 0], panel, *asides).asking("write", rules[index > 0])


def _in_order(layer: Panel, line: list[Site]) -> Message:
    first, last = name_of(line[0], layer.size), name_of(line[-1], layer.size)
    digits = Series(tuple(layer.values[site] for site in line), "comma")
    return say("workshop.rule.in_order", first=first, last=last, digits=digits)


def _what_digits_are(order: int) -> Frame:
    """Shown on the numbers in reading order, whose digits are their rows and columns."""
    table, site = counting(order), frozenset([(1, 2)])
    high, low = (layer._replace(lit=site) for layer in _layers(table))
    caption = say("workshop.digits.what", order=order, number=order + 3, less=order + 2)
    return shot(caption, Panel(order, values_of(table), lit=site), high, low)


def digits_of(table: Array, count: int) -> list[Array]:
    """The base-n digits of each number less one, from the highest."""
    order = len(table)
    return [(table - 1) // order**power % order for power in reversed(range(count))]


def _layers(square: Array) -> list[Panel]:
    return [
        Panel(len(square), values_of(digits), "digits", title=title)
        for digits, title in zip(digits_of(square, 2), (HIGH, LOW), strict=True)
    ]


def _shifting(layer: Panel, first: Message, key: str, down: int, *asides: Panel) -> Iterator[Frame]:
    """Each column is the one before it, moved `down` and wrapping round."""
    order, columns = layer.size, _columns(layer.size)

    def shifted(digit: int, _: Site) -> Message:
        key = "workshop.rule.lower" if down > 0 else "workshop.rule.higher"
        return say(key, digit=digit)

    for j, panel in enumerate(_line_by_line(layer, columns)):
        if j == 0:
            yield shot(first, panel, *asides).asking("write", _in_order(layer, columns[0]))
            continue
        journeys = tuple(((i, j - 1), ((i + down) % order, j)) for i in range(order))
        moved = panel._replace(journeys=journeys, arrows=(Arrow(*journeys[order // 2]),))
        yield shot(say(key), moved, *asides).asking("write", shifted)


def _joining(square: Array) -> Iterator[Frame]:
    """In the order of the numbers, so that the pairs of digits count up as well."""
    order, (high, low) = len(square), _layers(square)
    result = Panel(order, values_of(square), title=say("workshop.digits.joined"))
    yield shot(say("workshop.digits.join", order=order), result._replace(values={}), high, low)

    def joined(key: str, site: Site, **more: int) -> Message:
        digits = {"high": high.values[site], "low": low.values[site], "number": result.values[site]}
        added = say("workshop.digits.two", order=order, smallest=1, **digits)
        return say(key, cell=name_of(site, order), sum=added, **digits, **more)

    def other_digits(number: int, tried: Site) -> Message:
        needs = dict(zip(("its_high", "its_low"), divmod(number - 1, order), strict=True))
        return joined("workshop.rule.digits", tried, wanted=number, **needs)

    sites = sorted(result.values, key=result.values.__getitem__)
    for site, panel in zip(sites, _line_by_line(result, [[s] for s in sites]), strict=True):
        asides = high._replace(lit=panel.lit), low._replace(lit=panel.lit)
        frame = shot(joined("workshop.digits.cell", site), panel, *asides)
        yield frame.asking("write", other_digits, told=False)
    yield finale(square)


def _line_by_line(full: Panel, lines: Iterable[Sequence[Site]]) -> Iterator[Panel]:
    values: dict[Site, int] = {}
    for line in lines:
        values = values | {site: full.values[site] for site in line}
        yield full._replace(values=values, lit=frozenset(line))


def _columns(order: int) -> list[list[Site]]:
    return [[(i, j) for i in range(order)] for j in range(order)]
