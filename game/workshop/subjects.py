"""What the workshop can show: a method at some order, the Latin search, or a famous square."""

from collections.abc import Iterable, Mapping
from math import isqrt
from random import Random
from typing import NamedTuple

from game.model.grid import WholeSquare, to_rows
from game.model.message import Argument, Message, say
from game.workshop.colour_search import LARGEST_TO_ENUMERATE
from game.workshop.constructions.method import Method
from game.workshop.constructions.registry import CUBE_METHODS, METHODS, methods_for
from game.workshop.films import field, inspector
from game.workshop.films.frame import Frame, Panel, values_of
from game.workshop.films.inspector import Report
from game.workshop.films.registry import FILMS
from game.workshop.films.search import Search
from game.workshop.films.tiling import tiling_film
from game.workshop.films.tours import tour
from game.workshop.gallery import Exhibit
from game.workshop.properties import properties

ORDERS = range(1, LARGEST_TO_ENUMERATE + 1)
_CLEAREST_ORDERS = (5, 4, 6)  # large enough to show the idea, small enough to follow


class Refusal(NamedTuple):
    """Why there is nothing to watch, and what there is instead."""

    reason: Message
    nearest: list["Subject"]  # the same method at other orders
    methods: list["Subject"]  # other methods at the same order
    picture: Panel | None = None


class Subject:
    """`at` gives the same subject at another order, which it may then refuse to build."""

    name: str
    title: Message
    other_names: Argument = ""
    about: Message
    orders: Message | None = None  # in words; None where there is no order to choose
    order: int

    def at(self, order: int) -> "Subject":
        return self

    def admits(self, order: int) -> bool:
        return True

    def refusal(self) -> Refusal | None:
        return None

    def film(self) -> Iterable[Frame]:
        raise NotImplementedError

    def report(self) -> Report:
        return inspector.square_report(self.square())

    def square(self) -> WholeSquare:
        """The finished square; a cube has none."""
        raise NotImplementedError

    def tiling(self) -> "Subject | None":
        """The finished square as an endless tiling, if it is a devil's square."""
        square = self.square()
        is_devils = len(square) > 1 and properties(to_rows(square, self.order)).pandiagonal
        return Tiling(square) if is_devils else None

    def emblem(self) -> Panel:
        return Panel(self.order, values_of(self.square()))


class Construction(Subject):
    _group: Mapping[str, Method] = METHODS
    _no_order_two = say("squares.refusal.two")
    _axes = 2

    def __init__(self, method: Method, order: int | None = None) -> None:
        self._method = method
        self.name, self.title, self.about = method.name, method.title, method.summary
        self.other_names, self.orders = method.other_names, method.orders.text
        self.order = order or next(filter(self.admits, _CLEAREST_ORDERS))

    def at(self, order: int) -> Subject:
        return type(self)(self._method, order)

    def admits(self, order: int) -> bool:
        return self._method.orders.admit(order)

    def refusal(self) -> Refusal | None:
        order = self.order
        if self.admits(order):
            return None
        fitting = sorted(filter(self.admits, ORDERS), key=lambda other: abs(other - order))
        nearest = [self.at(other) for other in sorted(fitting[:2])]
        if order == 2:
            return Refusal(self._no_order_two, nearest, [], _doomed_start(2**self._axes))
        others: list[Subject] = [type(self)(m, order) for m in methods_for(order, self._group)]
        key = "workshop.refusal.order" if others else "workshop.refusal.no_cube"
        return Refusal(say(key, orders=self._method.orders.text, order=order), nearest, others)

    def film(self) -> Iterable[Frame]:
        return FILMS[self.name](self.order)

    def square(self) -> WholeSquare:
        return tuple(self._method.build(self.order).ravel().tolist())


class Cube(Construction):
    _group = CUBE_METHODS
    _no_order_two = say("squares.refusal.cube_two")
    _axes = 3

    def __init__(self, method: Method, order: int | None = None) -> None:
        super().__init__(method, order or next(filter(method.orders.admit, (3, 4))))

    def report(self) -> Report:
        return inspector.cube_report(self._method.build(self.order))

    def square(self) -> WholeSquare:
        return ()

    def emblem(self) -> Panel:
        cube = self._method.build(self.order)
        return Panel(self.order, values_of(cube[0]), highest=cube.size)


class LatinSearch(Subject):
    name = "latin-by-colour"
    title = say("squares.search.title")
    other_names = say("workshop.search.other_names")
    about = say("workshop.search.summary")
    orders = say("workshop.search.orders")

    def __init__(self, order: int = _CLEAREST_ORDERS[0]) -> None:
        self.order = order
        self.search = Search(order)

    def at(self, order: int) -> Subject:
        return LatinSearch(order)

    def film(self) -> Iterable[Frame]:
        return self.search.film()

    def report(self) -> Report:
        return inspector.latin_report(self.square())

    def square(self) -> WholeSquare:
        return self.search.square

    def tiling(self) -> None:
        return None

    def emblem(self) -> Panel:
        return super().emblem()._replace(holds="colours")


class Famous(Subject):
    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit = exhibit
        self.name, self.title, self.about = exhibit.name, exhibit.title, exhibit.story
        self.order = exhibit.size

    def film(self) -> Iterable[Frame]:
        return tour(self._exhibit)

    def square(self) -> WholeSquare:
        return self._exhibit.square


class Tiling(Subject):
    name = "tiling"
    title = say("workshop.tiling.title")
    about = say("workshop.tiling.about")

    def __init__(self, square: WholeSquare) -> None:
        self._square, self.order = square, isqrt(len(square))

    def film(self) -> Iterable[Frame]:
        return tiling_film(self._square)

    def square(self) -> WholeSquare:
        return self._square

    def tiling(self) -> None:
        return None


class FieldTrial(Subject):
    """Each one draws its own lots."""

    name = "field"
    title = say("workshop.field.title")
    about = say("workshop.field.about")
    order = field.ORDER

    def __init__(self, seed: int | None = None) -> None:
        self._frames = list(field.field_film(Random(seed)))

    def at(self, order: int) -> Subject:
        return FieldTrial()

    def film(self) -> Iterable[Frame]:
        return self._frames

    def report(self) -> Report:
        return inspector.latin_report(self.square())

    def square(self) -> WholeSquare:
        return self.emblem().square or ()

    def emblem(self) -> Panel:
        return self._frames[-1].panels[0]._replace(title=None, names=())


def _doomed_start(highest: int) -> Panel:
    """At order 2, both lines from the 1 would need the highest number."""
    twins = frozenset([(0, 1), (1, 0)])
    values = {(0, 0): 1, **dict.fromkeys(twins, highest)}
    return Panel(2, values, highest=highest, line_sum=highest + 1, diagonals=False, crossed=twins)
