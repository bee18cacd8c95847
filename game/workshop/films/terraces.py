"""The terraces: a diamond of slanting runs, whose four tips slide into the square."""

from collections.abc import Iterator
from functools import partial

from game.model.message import Message, say
from game.workshop.constructions.terraces import diamond, terraces
from game.workshop.films.frame import Arrow, Block, Frame, Panel, Site, finale, shot, whole
from game.workshop.films.walks import why_runs_balance

# Each terrace by the side that it lies on: -1 before the square's rows or columns, 1 after them.
_SLIDES = {
    (-1, 0): "workshop.terraces.top",
    (1, 0): "workshop.terraces.bottom",
    (0, -1): "workshop.terraces.left",
    (0, 1): "workshop.terraces.right",
}


def terraces_film(order: int) -> Iterator[Frame]:
    rows, columns = diamond(order)
    sites: list[Site] = list(zip(rows.tolist(), columns.tolist(), strict=True))
    blank = Panel(order, {}, view=Block.around(sites), outlines=(whole(order),))
    if order > 1:
        yield from _runs(blank, sites)
        yield from _slides(blank._replace(values=_numbered(sites)))
    yield from why_runs_balance(terraces(order), blank.view)
    yield finale(terraces(order))


def _runs(blank: Panel, sites: list[Site]) -> Iterator[Frame]:
    order = blank.size
    for written in range(order, order**2 + 1, order):
        key = "workshop.terraces.first_run" if written == order else "workshop.terraces.run"
        run = frozenset(sites[written - order : written])
        caption = say(key, count=order // 2, first=written - order + 1, last=written)
        frame = shot(caption, blank._replace(values=_numbered(sites[:written]), lit=run))
        yield frame.asking("write", partial(_slanting, order))


def _slanting(order: int, number: int, _: Site) -> Message:
    if number == 1:
        return say("workshop.rule.tip", count=order // 2)
    if number % order == 1:
        return say("workshop.rule.new_run", last=number - order)
    return say("workshop.rule.run", last=number - 1)


def _slides(panel: Panel) -> Iterator[Frame]:
    order = panel.size
    outside = frozenset(site for site in panel.values if _side(site, order) in _SLIDES)
    yield shot(say("workshop.terraces.outside", outside=len(outside)), panel._replace(lit=outside))
    values = panel.values
    for side, key in _SLIDES.items():
        terrace = {site: number for site, number in values.items() if _side(site, order) == side}
        ends = {(row, column): (row % order, column % order) for row, column in terrace}
        values = {ends.get(site, site): number for site, number in values.items()}
        tip = max(terrace, key=lambda site: site[0] * side[0] + site[1] * side[1])
        slid = panel._replace(values=values, lit=frozenset(ends.values()), ghosts=terrace)
        slid = slid._replace(arrows=(Arrow(tip, ends[tip], "wrap"),), journeys=tuple(ends.items()))
        rule = say("workshop.rule.slide", order=order)
        yield shot(say(key, order=order), slid).asking("write", rule)


def _numbered(sites: list[Site]) -> dict[Site, int]:
    return {site: number for number, site in enumerate(sites, start=1)}


def _side(site: Site, order: int) -> Site:
    return site[0] // order, site[1] // order
