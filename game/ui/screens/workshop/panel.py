"""Draws one square of a frame, with whatever marks the step puts on it."""

from itertools import chain
from math import floor

from game.model.geometry import Point, Rect
from game.model.grid import column_name
from game.ui.screens.workshop import tiles, totals
from game.ui.screens.workshop.arrows import draw_arrow
from game.ui.screens.workshop.landscape import draw_landscape
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.pieces import corner_radius
from game.ui.toolkit.theme import LABEL, Style
from game.workshop.films.frame import Block, Panel, Site, sites_of, whole

_TITLE_HEIGHT = 24
_LABEL_ROOM = 22
_LARGEST_PITCH = 132
_SMALLEST_ROUNDED = 8  # pixels


class PanelView:
    def __init__(self, canvas: Canvas, rect: Rect, panel: Panel, labelled: bool) -> None:
        self._canvas, self.panel = canvas, panel
        self._labelled = labelled
        view = panel.view or whole(panel.size)
        left = _LABEL_ROOM if labelled else 0
        top = left + (_TITLE_HEIGHT if panel.title else 0)
        right, bottom = totals.room(panel, min(rect.width, rect.height) / view.columns)
        if panel.line_sum is not None and panel.diagonals:
            top = max(top, totals.HEADROOM)
        across, down = rect.width - left - right, rect.height - top - bottom
        self.pitch = canvas.snap(min(across / view.columns, down / view.rows, _LARGEST_PITCH))
        self._gap = canvas.snap(min(7, self.pitch * 0.08)) if canvas.px(self.pitch) > 6 else 0
        self._side = canvas.px(self.pitch - self._gap)
        x = rect.x + left + (across - self.pitch * view.columns) / 2 - view.left * self.pitch
        y = rect.y + top + (down - self.pitch * view.rows) / 2 - view.top * self.pitch
        self._origin = canvas.snap(x), canvas.snap(y)
        self._title = Rect(rect.x, self._area(view).y - left - _TITLE_HEIGHT, rect.width, 20)

    def draw(self, before: Panel | None = None, arrival: float = 1) -> None:
        canvas, panel = self._canvas, self.panel
        if panel.is_field:
            draw_landscape(canvas, self._area(whole(panel.size)), self.pitch)
        self._draw_lettering()
        if panel.line_sum is not None:
            totals.draw_totals(canvas, self._area(whole(panel.size)), panel)
        self._draw_pieces(before, arrival)
        for area in panel.outlines:
            rim = self._area(area).inset(-self._gap / 2 - 0.5)
            canvas.rounded(rim, canvas.theme.text, self._radius + self._gap / 2, 2)
        self._draw_marks()
        self._draw_arrows(arrival)
        for site in panel.crossed:
            self.draw_cross(site)
        self._draw_travellers(arrival)

    def site_at(self, point: Point) -> Site | None:
        x, y = (at - origin + self._gap / 2 for at, origin in zip(point, self._origin, strict=True))
        site = floor(y / self.pitch), floor(x / self.pitch)
        return site if (self.panel.view or whole(self.panel.size)).holds(site) else None

    def draw_cursor(self, site: Site) -> None:
        canvas, width = self._canvas, max(1.5, min(3, self.pitch * 0.05))
        canvas.rounded(self.cell(site), canvas.theme.card, self._radius, 2 * width)
        canvas.rounded(self.cell(site), canvas.theme.text, self._radius, width)

    def draw_guides(self, area: Block) -> None:
        """Faint cells outside the square, where something may have to be written."""
        panel = self.panel
        for site in chain(*area.sites):
            if not (whole(panel.size).holds(site) or site in panel.values or site in panel.ghosts):
                self._canvas.rounded(self.cell(site), self._canvas.theme.cell, self._radius, 1.5)

    @property
    def _radius(self) -> float:
        return corner_radius(self.pitch)

    def cell(self, site: Point) -> Rect:
        x, y = self._origin
        side = self.pitch - self._gap
        return Rect(x + site[1] * self.pitch, y + site[0] * self.pitch, side, side)

    def centre(self, site: Site) -> Point:
        return self.cell(site).centre

    def _area(self, area: Block) -> Rect:
        last = area.top + area.rows - 1, area.left + area.columns - 1
        return self.cell((area.top, area.left)).union(self.cell(last))

    def _draw_lettering(self) -> None:
        canvas, panel, quiet = self._canvas, self.panel, self._canvas.theme.quiet
        if panel.title:
            board = self._area(whole(panel.size))
            rect = Rect.around((board.centre[0], self._title.centre[1]), self._title.width, 20)
            canvas.text(panel.title, rect, LABEL._replace(size=14, grows=False), quiet, "centre")
        style = Style(min(14, self.pitch * 0.6), grows=False)
        # A label steps aside for one piece outside the square; for several, all go to the edge.
        outside = {*panel.values, *panel.ghosts}.difference(sites_of(panel.size))
        edges = panel.view if panel.view and len(outside) > 1 else whole(panel.size)
        for line in range(panel.size if self._labelled else 0):
            top = self.cell((-1 if outside == {(-1, line)} else edges.top, line))
            side = self.cell((line, -1 if outside == {(line, -1)} else edges.left))
            above = Rect.around((top.centre[0], top.y - 13), self.pitch)
            before = Rect.around((side.x - 14, side.centre[1]), 22)
            with canvas.untold():
                canvas.text(column_name(line), above, style, quiet, "centre")
                canvas.text(line + 1, before, style, quiet, "centre")

    def _draw_pieces(self, before: Panel | None, arrival: float) -> None:
        """A value that is new, and has no journey to make, fades in over what was there."""
        canvas, panel = self._canvas, self.panel
        moving = {journey[-1] for journey in panel.journeys if arrival < 1}
        values = {site: value for site, value in panel.values.items() if site not in moving}
        old = before.values if before and arrival < 1 else values
        for site in sites_of(panel.size):
            if panel.holds == "colours" or site not in values or site not in old:
                canvas.rounded(self.cell(site), canvas.theme.cell, self._radius)
        for site, value in panel.ghosts.items():
            self._put(site, value, faded=True)
        for site, value in values.items():
            faded = panel.spotlight and site not in panel.lit
            if site in old:
                self._put(site, old[site], faded)
            if old.get(site) != value:
                self._put(site, value, faded, arrival)

    def _draw_arrows(self, arrival: float) -> None:
        """They pass under every number, which is laid over them again."""
        canvas, panel = self._canvas, self.panel
        if not panel.arrows:
            return
        largest = tiles.number_size(panel, max(panel.values.values()), self._side)
        for start, end, style in panel.arrows:
            draw_arrow(canvas, self.centre(start), self.centre(end), self.pitch, style, largest)
        moving = {journey[-1] for journey in panel.journeys if arrival < 1}
        for site, value in {**panel.ghosts, **panel.values}.items():
            if site not in moving and self._side >= _SMALLEST_ROUNDED:
                faded = site not in panel.values
                patch = tiles.number_patch(panel, value, self._side, faded, canvas.look)
                canvas.stamp(patch, self.centre(site))

    def _draw_travellers(self, arrival: float) -> None:
        eased = arrival * arrival * (3 - 2 * arrival)
        for journey in self.panel.journeys if arrival < 1 else ():
            leg, share = divmod(eased * (len(journey) - 1), 1)
            start, end = journey[int(leg)], journey[min(int(leg) + 1, len(journey) - 1)]
            row, column = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            self._put((row, column), self.panel.values[journey[-1]])

    def _put(self, site: Point, value: int, faded: bool = False, strength: float = 1) -> None:
        canvas, rect = self._canvas, self.cell(site)
        if self._side < _SMALLEST_ROUNDED:
            canvas.fill(rect, tiles.fill_of(self.panel, value, faded, canvas.theme))
            return
        sprite = tiles.tile(self.panel, value, self._side, faded, canvas.look)
        canvas.stamp(sprite if strength == 1 else tiles.translucent(sprite, strength), rect.centre)

    def _draw_marks(self) -> None:
        canvas, panel, theme = self._canvas, self.panel, self._canvas.theme
        width = max(1.5, min(3.5, self.pitch * 0.06))
        for site in panel.lit:
            rect = self.cell(site).inset(-min(width, self._gap) / 2 - 0.3)
            canvas.rounded(rect, theme.card, self._radius + 1, width * 1.6)
            canvas.rounded(rect, theme.accent, self._radius + 1, width)
        for site in panel.marked:
            rect = self.cell(site)
            canvas.surface.blit(tiles.folded_corner(self._side, theme), canvas.to_pixels(rect))

    def draw_cross(self, site: Site) -> None:
        """In the corner of a full cell, to leave its number clear."""
        canvas, rect = self._canvas, self.cell(site)
        size = max(9, min(26, self.pitch * 0.36))
        corner = rect.right - size * 0.4, rect.y + size * 0.4
        centre = corner if site in self.panel.values else rect.centre
        canvas.stamp(tiles.cross(canvas.px(size), canvas.theme), centre)
