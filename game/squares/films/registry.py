"""The film of every construction."""

from collections.abc import Callable, Iterable
from functools import partial

from game.squares.constructions.exchanges import MARKS
from game.squares.constructions.strachey import SWAPS
from game.squares.constructions.walks import WALKS
from game.squares.films import bordered, cubes, digits, swaps, terraces, walks
from game.squares.films.frame import Frame

# By the name of the method. Each trusts that the order fits.
FILMS: dict[str, Callable[[int], Iterable[Frame]]] = {
    **{name: partial(walks.walk_film, name) for name in WALKS},
    "terraces": terraces.terraces_film,
    **{name: partial(swaps.exchange_film, name) for name in MARKS},
    **{name: partial(swaps.strachey_film, name) for name in SWAPS},
    "de-la-hire": digits.de_la_hire_film,
    "bordered": bordered.bordered_film,
    "pandiagonal-odd": digits.pandiagonal_film,
    "most-perfect": digits.most_perfect_film,
    "cube-odd": cubes.odd_cube_film,
    "cube-exchange": cubes.exchange_cube_film,
}
