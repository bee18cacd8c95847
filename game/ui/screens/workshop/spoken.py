"""The squares of a frame in words, for a screen reader."""

from collections.abc import Callable, Sequence

from game.model.geometry import Rect
from game.model.message import Argument, Series, say
from game.ui.screens.workshop.panel import PanelView
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.contents import SpokenCell, SpokenGrid
from game.workshop.films.frame import Block, Panel, Site, corners, name_of
from game.workshop.turn import Place


def _written(panel: Panel) -> Block:
    return Block.around([*panel.values, *corners(panel.size)])


def tell_squares(
    canvas: Canvas,
    rect: Rect,
    views: Sequence[PanelView],
    reach: Callable[[Panel], Block] = _written,
    cursor: Place | None = None,
) -> list[Place]:
    """As one grid, each square under the last. Returns the places of its cells, in order."""
    if not canvas.is_read:
        return []
    rows = [
        [Place(index, site) for site in row]
        for index, view in enumerate(views)
        for row in reach(view.panel).sites
    ]
    places = [place for row in rows for place in row]
    first, is_alone = views[0].panel, len(views) == 1
    label = first.title if is_alone and first.title else say("reader.board", size=first.size)
    cells = [[_cell(views[index], site, is_alone) for index, site in row] for row in rows]
    canvas.tell(SpokenGrid(label, rect, cells, places.index(cursor) if cursor else None))
    return places


def _cell(view: PanelView, site: Site, is_alone: bool) -> SpokenCell:
    """Such as "B2, 5, ringed"."""
    panel = view.panel
    words: list[Argument] = [panel.title] if panel.title and not is_alone else []
    words.append(_place(site, panel.size))
    words.append(panel.name(panel.values[site]) if site in panel.values else say("reader.empty"))
    for sites, mark in (
        (panel.lit, say("reader.ringed")),
        (panel.marked, say("reader.marked")),
        (panel.crossed, say("reader.with_cross")),
    ):
        if site in sites:
            words.append(mark)
    return SpokenCell(Series(tuple(words), "comma"), "", view.cell(site))


def _place(site: Site, size: int) -> Argument:
    """One outside the square goes by the nearest cell."""
    row, column = (max(0, min(line, size - 1)) for line in site)
    down, across = site[0] - row, site[1] - column
    steps = []
    if down:
        steps.append(say("reader.down" if down > 0 else "reader.up", cells=abs(down)))
    if across:
        steps.append(say("reader.right" if across > 0 else "reader.left", cells=abs(across)))
    nearest = name_of((row, column), size)
    return say("reader.outside", steps=Series(tuple(steps)), cell=nearest) if steps else nearest
