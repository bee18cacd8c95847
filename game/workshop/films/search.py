"""The colour-by-colour search, as one film for each square that it finds.

The search never stalls, so the way from one square to the next is short however many there are.
"""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.model.grid import WholeSquare
from game.model.message import Colour, Message, say
from game.model.units import rows_and_columns
from game.workshop.colour_search import BackedUp, Event, Found, Placed, Stuck, caption, trace
from game.workshop.films.frame import Block, Frame, Panel, Site, shot, values_of

REMEMBERED = 50


class _Leg(NamedTuple):
    """From the square before, or from a blank board, to square `number`."""

    number: int
    start: WholeSquare
    events: list[Event]
    square: WholeSquare


class Search:
    """Stands at one square. It has looked one ahead, and remembers the last few."""

    def __init__(self, order: int) -> None:
        self._order = order
        self._coming = _legs(order)
        self._legs = deque([next(self._coming)], maxlen=REMEMBERED + 2)
        self.number = 0
        self.move(1)

    @property
    def square(self) -> WholeSquare:
        return self._leg.square

    @property
    def _leg(self) -> _Leg:
        return self._legs[self.number - self._legs[0].number]

    def can_move(self, by: int) -> bool:
        return self._legs[0].number <= self.number + by <= self._legs[-1].number

    def move(self, by: int) -> None:
        """To the next square (1) or the one before (-1), where `can_move` allows."""
        self.number += by
        if not self.can_move(1) and (leg := next(self._coming, None)):
            self._legs.append(leg)

    def film(self) -> list[Frame]:
        order, leg = self._order, self._leg
        values = values_of(leg.start)
        opening = "workshop.search.onwards" if values else "workshop.search.start"
        frames = [shot(say(opening), Panel(order, values, "colours"))]
        for event in leg.events:
            before = Panel(order, frames[-1].panels[0].values, "colours")
            frame = shot(caption(event, order), _after(event, before))
            if isinstance(event, Placed):
                rule = partial(_broken_rule, before, divmod(event.cell, order))
                frame = frame.asking("write", rule, told=False)
            elif isinstance(event, BackedUp):
                frame = frame.asking("lift", say("workshop.rule.back_up"), told=False)
            frames.append(frame)
        ending = "workshop.search.found" if self.can_move(1) else "workshop.search.last"
        found = Panel(order, values_of(leg.square), "colours")
        return [*frames, shot(say(ending, count=self.number), found)]


def _legs(order: int) -> Iterator[_Leg]:
    leg = _Leg(1, (), [], ())
    for event in trace(order):
        if isinstance(event, Found):
            yield leg._replace(square=event.square)
            leg = _Leg(leg.number + 1, event.square, [], ())
        else:
            leg.events.append(event)


def _broken_rule(panel: Panel, wanted: Site, colour: int, tried: Site) -> Message:
    """A rule of Latin squares if there is one, or else that of the search."""
    order, lines = panel.size, rows_and_columns(panel.size)
    if tried in panel.values:
        return say("workshop.rule.one_piece")
    for line in lines[tried[0]], lines[order + tried[1]]:
        if any(panel.values.get(divmod(cell, order)) == colour for cell in line.cells):
            return say("workshop.rule.twice", line=line, colour=Colour(colour))
    if tried[0] != wanted[0]:
        return say("workshop.rule.row_by_row", row=lines[wanted[0]])
    return say("workshop.rule.leftmost" if tried > wanted else "workshop.rule.tried")


def _after(event: Event, panel: Panel) -> Panel:
    order, values = panel.size, panel.values
    match event:
        case Placed(cell, colour):
            site = divmod(cell, order)
            return panel._replace(values={**values, site: colour}, lit=frozenset([site]))
        case BackedUp(cell, colour):
            site = divmod(cell, order)
            rest = {other: value for other, value in values.items() if other != site}
            return panel._replace(values=rest, ghosts={site: colour}, lit=frozenset([site]))
        case Stuck(_, rows, columns):
            blanks: set[Site] = {(i, j) for i in rows for j in range(order)}.difference(values)
            wanted = frozenset(site for site in blanks if site[1] in columns)
            outlines = tuple(Block(row, 0, 1, order) for row in rows)
            return panel._replace(
                marked=wanted, crossed=frozenset(blanks - wanted), outlines=outlines
            )
    return panel
