"""Every construction, and the choice of one that fits an order."""

from collections.abc import Mapping

from game.model.message import Series, UserError, say
from game.workshop.constructions import (
    bordered,
    cubes,
    de_la_hire,
    devils,
    exchanges,
    strachey,
    terraces,
    walks,
)
from game.workshop.constructions.method import Method

LARGEST_SQUARE = 2000
LARGEST_CUBE = 100

# The first method that admits an order is its default.
METHODS = {
    method.name: method
    for group in (walks, terraces, exchanges, strachey, de_la_hire, bordered, devils)
    for method in group.METHODS
}
CUBE_METHODS = {method.name: method for method in cubes.METHODS}
_DEVIL = ("devil", "devils-square", "diablo", "cuadrado-del-diablo", "diabolico")
# What textbooks call them. A name that two methods share stands for the one that fits the order.
ALIASES = {
    "siamese": ("loubere", "de-la-loubere", "merzirac", "robert", "siames"),
    "two-up": ("meziriac",),
    "knight": ("horse", "caballo", "salto-del-caballo"),
    "terraces": ("yang-hui", "bachet", "terrazas"),
    "exchange": ("spring", "spring-2", "intercambio"),
    "chequered": ("spring-1", "ajedrezado"),
    "strachey": ("quadrants", "cuadrantes"),
    "de-la-hire": ("hire", "la-hire"),
    "bordered": ("yinmagic", "concentric", "concentrico", "bordes"),
    "pandiagonal-odd": _DEVIL,
    "most-perfect": _DEVIL,
}


def methods_for(order: int, among: Mapping[str, Method] = METHODS) -> list[Method]:
    return [method for method in among.values() if method.orders.admit(order)]


def methods_called(name: str, among: Mapping[str, Method]) -> list[Method]:
    """`name` is in lower case, without accents. Its spaces and hyphens do not count."""
    return [
        method
        for own, method in among.items()
        if _letters(name) in map(_letters, (own, *ALIASES.get(own, ())))
    ]


def square_method(order: int, name: str | None = None) -> Method:
    """The named method, or the usual one. Raises UserError, saying what would fit."""
    if not 1 <= order <= LARGEST_SQUARE:
        raise UserError(say("squares.refusal.range", order=order, largest=LARGEST_SQUARE))
    if order == 2:
        raise UserError(say("squares.refusal.two"))
    return _choose(order, name, METHODS)


def cube_method(order: int, name: str | None = None) -> Method:
    """The same, for a cube."""
    if not 1 <= order <= LARGEST_CUBE:
        raise UserError(say("squares.refusal.cube_range", order=order, largest=LARGEST_CUBE))
    if order == 2:
        raise UserError(say("squares.refusal.cube_two"))
    if not methods_for(order, CUBE_METHODS):
        nearest = Series((order - 1, order + 1), "or")
        raise UserError(say("squares.refusal.cube_order", order=order, nearest=nearest))
    return _choose(order, name, CUBE_METHODS)


def magic_constant(order: int, axes: int = 2) -> int:
    """The line sum of a square of 1 to n², or with three axes of a cube of 1 to n³."""
    cells: int = order**axes
    return order * (cells + 1) // 2


def _choose(order: int, name: str | None, among: Mapping[str, Method]) -> Method:
    fitting = methods_for(order, among)
    if name is None:
        return fitting[0]
    names = Series(tuple(method.name for method in fitting), "or")
    meant = methods_called(name, among)
    if not meant:
        raise UserError(say("squares.refusal.unknown", name=name[:40], order=order, names=names))
    if method := next((method for method in meant if method in fitting), None):
        return method
    orders = Series(tuple(method.orders.text for method in meant))
    raise UserError(
        say("squares.refusal.order", name=name[:40], orders=orders, order=order, names=names)
    )


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))
