"""The methods that begin with a simple square, and mend its sums by swapping."""

from collections.abc import Iterator
from functools import partial

from game.model.message import Message, say
from game.model.units import rows_and_columns
from game.workshop.constructions.exchanges import MARKS, exchanged
from game.workshop.constructions.method import counting
from game.workshop.constructions.registry import magic_constant
from game.workshop.constructions.strachey import SWAPS, quadrants, swapped
from game.workshop.films.frame import Block, Frame, Panel, Site, finale, shot, sites_in, values_of
from game.workshop.films.walks import broken_rule


def exchange_film(name: str, order: int) -> Iterator[Frame]:
    marks, total = MARKS[name](order), magic_constant(order)
    panel = Panel(order, values_of(counting(order)), line_sum=total)
    yield shot(say("workshop.exchange.count", last=order**2, total=total), panel)
    ends = frozenset((row, column) for row in (0, order - 1) for column in range(order))
    gap = total - order * (order + 1) // 2
    caption = say("workshop.exchange.why", gap=gap, total=total)
    yield shot(caption, panel._replace(lit=ends, spotlight=True))
    blocks = _blocks(order, order // 2 if name == "chequered" else 4)
    panel = panel._replace(marked=sites_in(marks), outlines=blocks)
    rule = say(f"workshop.rule.mark.{name}")
    yield shot(say(f"workshop.exchange.mark.{name}"), panel).asking("mark", rule)
    rule = say("workshop.rule.opposite", pair=order**2 + 1)
    for row, column in sorted(sites_in(marks[: order // 2])):
        pair = (row, column), (order - 1 - row, order - 1 - column)
        first, second = (panel.values[site] for site in pair)
        panel = panel.with_swaps([pair])
        caption = say("workshop.exchange.swap", first=first, second=second)
        yield shot(caption, panel).asking("swap", rule, told=False)
    yield finale(exchanged(marks))


def strachey_film(name: str, order: int) -> Iterator[Frame]:
    half, total = order // 2, magic_constant(order)
    panel = Panel(order, values_of(quadrants(order)), line_sum=total, outlines=_blocks(order, half))
    yield from _quadrants(panel)
    marks = SWAPS[name](order)
    left, right, quarter = int(marks[0, :half].sum()), int(marks[0, half:].sum()), half**2
    gap = half * quarter
    yield shot(say("workshop.strachey.columns", total=total, gap=gap), panel)
    key = "workshop.strachey.why" if right else "workshop.strachey.why_left"
    yield shot(say(key, gain=3 * quarter, loss=quarter, left=left, right=right, gap=gap), panel)
    upper = sorted(sites_in(marks))
    panel = panel._replace(marked=frozenset(upper + [(i + half, j) for i, j in upper]))
    key = name if right else "left"
    caption = say(f"workshop.strachey.mark.{key}", left=left, count=right)
    yield shot(caption, panel).asking("mark", partial(_why_unmarked, half))
    diagonal = frozenset((i, i) for i in range(order))
    caption = say("workshop.strachey.why_diagonal", gap=2 * gap, met=left + 1)
    yield shot(caption, panel._replace(lit=diagonal, spotlight=True))
    rule = say("workshop.rule.below", half=half)
    lines = rows_and_columns(order)
    for row in range(half):
        pairs = [((i, j), (i + half, j)) for i, j in upper if i == row]
        panel = panel.with_swaps(pairs)
        rows = {"upper": lines[row], "lower": lines[row + half]}
        caption = say("workshop.strachey.swap", count=len(pairs), total=total, **rows)
        yield shot(caption, panel).asking("swap", rule, told=False)
    yield finale(swapped(name, order))


def _quadrants(full: Panel) -> Iterator[Frame]:
    """In the order of their numbers; each is a copy of the first, raised."""
    half = full.size // 2
    quarter = half**2
    for raised in range(0, 4 * quarter, quarter):
        values = {site: value for site, value in full.values.items() if value <= raised + quarter}
        fresh = frozenset(site for site, value in values.items() if value > raised)
        journeys = tuple(((i % half, j % half), (i, j)) for i, j in fresh if raised)
        key = "workshop.strachey.copy" if raised else "workshop.strachey.first"
        where = say(f"workshop.strachey.quarter.{raised // quarter}")
        numbers = {"raised": raised, "first": raised + 1, "last": raised + quarter}
        caption = say(key, order=half, quarter=where, **numbers)
        frame = shot(caption, full._replace(values=values, lit=fresh, journeys=journeys))
        yield frame.asking("write", partial(_in_quarter, half))


def _in_quarter(half: int, number: int, tried: Site) -> Message:
    copy, rank = divmod(number - 1, half**2)
    if copy:
        where = say(f"workshop.strachey.quarter.{copy}")
        return say("workshop.rule.copy", number=number, model=rank + 1, quarter=where)
    if number == 1 or max(tried) >= half:
        return say("workshop.rule.first_quarter")
    return broken_rule("siamese", half, number, tried)


def _why_unmarked(half: int, _: int, tried: Site) -> Message:
    if tried[1] >= half:
        return say("workshop.rule.marks_right")
    is_middle = tried[0] % half == half // 2
    return say("workshop.rule.marks_middle" if is_middle else "workshop.rule.marks_left")


def _blocks(order: int, side: int) -> tuple[Block, ...]:
    starts = range(0, order, side)
    return tuple(Block(top, left, side, side) for top in starts for left in starts)
