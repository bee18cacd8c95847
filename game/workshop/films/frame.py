"""What one step of a film shows. It says what is there; the window decides how that looks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isqrt
from types import MappingProxyType
from typing import Literal, NamedTuple

from game.model.grid import Cell, WholeSquare
from game.model.message import Argument, At, Colour, Message, say
from game.workshop.constructions.method import Array, Mask
from game.workshop.constructions.registry import magic_constant

Site = tuple[int, int]  # row and column; unlike a cell, it may lie outside the square
Values = Mapping[Site, int]
Action = Literal["write", "mark", "swap", "lift"]
Rule = Message | Callable[[int, Site], Message]  # perhaps for this value, tried at this site


class Block(NamedTuple):
    top: int
    left: int
    rows: int
    columns: int

    @staticmethod
    def around(sites: Iterable[Site]) -> "Block":
        rows, columns = zip(*sites, strict=True)
        top, left = min(rows), min(columns)
        return Block(top, left, max(rows) - top + 1, max(columns) - left + 1)

    @property
    def sites(self) -> list[list[Site]]:
        """Row by row."""
        columns = range(self.left, self.left + self.columns)
        return [[(self.top + row, column) for column in columns] for row in range(self.rows)]

    def holds(self, site: Site) -> bool:
        return 0 <= site[0] - self.top < self.rows and 0 <= site[1] - self.left < self.columns


class Arrow(NamedTuple):
    """A `wrap` comes back in from outside the square; a `refused` step was tried but not taken."""

    start: Site
    end: Site
    style: Literal["step", "wrap", "refused", "swap"] = "step"


class Panel(NamedTuple):
    """One square. Numbers run from 1 to `highest`, digits from 0 and colours from 1."""

    size: int
    values: Values
    holds: Literal["numbers", "digits", "colours"] = "numbers"
    highest: int | None = None  # n² unless given
    title: Message | None = None
    view: Block | None = None  # what to keep room for, where that is more than the square
    line_sum: int | None = None  # if given, each full line shows its total against it
    diagonals: bool = True  # whether they are among those lines
    lit: frozenset[Site] = frozenset()  # what the caption speaks of
    spotlight: bool = False  # everything else fades
    marked: frozenset[Site] = frozenset()  # waiting for their turn
    crossed: frozenset[Site] = frozenset()  # blocked, or at fault
    ghosts: Values = MappingProxyType({})  # where a value would be, or has just been
    outlines: tuple[Block, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    journeys: tuple[tuple[Site, ...], ...] = ()  # how the value at the end of each came there
    names: tuple[Message, ...] = ()  # what the colours stand for, if they stand for something
    is_field: bool = False  # its cells are plots, with the sun above and a river below
    window: Site | None = None  # where it lies on an endless tiling of its own copies

    @property
    def square(self) -> WholeSquare | None:
        """Its values if it is full, with digits as the colours that they are drawn in."""
        sites = sites_of(self.size)
        if any(site not in self.values for site in sites):
            return None
        return tuple(self.values[site] + (self.holds == "digits") for site in sites)

    def name(self, value: int) -> Argument:
        if self.names:
            return self.names[value - 1]
        return Colour(value) if self.holds == "colours" else value

    def with_swaps(self, pairs: Sequence[tuple[Site, Site]]) -> "Panel":
        """The next panel: these pairs change places, and are no longer marked."""
        journeys = (*pairs, *((end, start) for start, end in pairs))
        moved = {end: self.values[start] for start, end in journeys}
        return self._replace(
            values={**self.values, **moved},
            lit=frozenset(moved),
            marked=self.marked.difference(moved),
            arrows=tuple(Arrow(*pair, "swap") for pair in pairs),
            journeys=journeys,
        )


class Ask(NamedTuple):
    """A step that a pupil can make, and the rule that a wrong try breaks."""

    action: Action
    rule: Rule
    told: bool  # the caption is the instruction; if not, it would be the answer


class Frame(NamedTuple):
    """`panels` are drawn alike, and `asides` smaller beside them."""

    caption: Message
    panels: tuple[Panel, ...]
    asides: tuple[Panel, ...] = ()
    ask: Ask | None = None

    def asking(self, action: Action, rule: Rule, told: bool = True) -> "Frame":
        return self._replace(ask=Ask(action, rule, told))


def shot(caption: Message, panel: Panel, *asides: Panel) -> Frame:
    return Frame(caption, (panel,), asides)


def earlier(panel: Panel, before: Frame) -> Panel | None:
    """The same square in the frame before, if it was there."""
    same = (p for p in before.panels if (p.size, p.title) == (panel.size, panel.title))
    return next(same, None)


def finale(square: Array) -> Frame:
    order = len(square)
    total = magic_constant(order)
    caption = say("workshop.film.done", count=order, last=order**2, all=order * total, total=total)
    return shot(caption, Panel(order, values_of(square), line_sum=total))


def name_of(site: Site, size: int) -> At:
    return At(site[0] * size + site[1], size)


def sites_of(size: int) -> list[Site]:
    return [divmod(cell, size) for cell in range(size * size)]


def sites_at(cells: Iterable[Cell], size: int) -> frozenset[Site]:
    return frozenset(divmod(cell, size) for cell in cells)


def sites_in(mask: Mask) -> frozenset[Site]:
    return frozenset(site for site in sites_of(mask.shape[1]) if site[0] < len(mask) and mask[site])


def values_of(square: Array | WholeSquare) -> dict[Site, int]:
    values = square if isinstance(square, tuple) else square.ravel().tolist()
    return dict(zip(sites_of(isqrt(len(values))), values, strict=True))


def whole(size: int) -> Block:
    return Block(0, 0, size, size)


def corners(size: int) -> list[Site]:
    return [(0, 0), (size - 1, size - 1)]
