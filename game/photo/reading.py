"""The grids in a picture. Nothing of the picture is stored or sent."""

from io import BytesIO
from math import isqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.formats.sources import opened
from game.kinds.registry import KINDS
from game.model.budget import Budget
from game.model.grid import Cell, to_rows
from game.model.message import UserError, say
from game.model.rules import Rules
from game.photo.blobs import find_blobs
from game.photo.choosing import SURE, choose
from game.photo.grid import PhotoGrid
from game.photo.guesses import Guesses, guesses_from
from game.photo.lattice import LARGEST, SMALLEST, Lattice, find_lattices
from game.photo.loading import load
from game.photo.straightening import drawn_box, straightened
from game.photo.views import look_over, turn_of

_SPECK = 0.25  # of the widest grid's width: a key to the colours, or a logo
_MINOR = 0.6  # likewise: yesterday's solution


class _Found(NamedTuple):
    grid: PhotoGrid
    lattice: Lattice
    turn: int


def read_picture(source: bytes | Path, budget: Budget, kind: str | None = None) -> list[PhotoGrid]:
    """At least one grid, in reading order. Raises UserError and OutOfBudgetError.

    A `kind` says which rules may choose between doubtful readings.
    """
    with BytesIO(source) if isinstance(source, bytes) else opened(source) as file:
        picture = load(file)
    lattices = find_lattices(find_blobs(picture.convert("L"), budget), budget)
    widest = max((lattice.width for lattice in lattices), default=0)
    lattices = [lattice for lattice in lattices if lattice.width > _SPECK * widest]
    if not lattices:
        raise UserError(say("photo.no_grid", smallest=SMALLEST, largest=LARGEST))
    readings = [(lattice, _read(picture, lattice, kind, budget)) for lattice in lattices]
    if not (found := [each for _, each in readings if each]):
        raise UserError(say("photo.illegible"))
    left_out = sum(not each and lattice.width >= _MINOR * widest for lattice, each in readings)
    return [each.grid._replace(left_out=left_out) for each in _in_reading_order(found)]


def _read(
    picture: Image.Image, lattice: Lattice, kind: str | None, budget: Budget
) -> _Found | None:
    size, straight = lattice.size, straightened(picture, lattice)
    turn = turn_of(straight, size, budget)
    straight = straight.rotate(-90 * turn)
    views, handwritten = look_over(straight, size, budget)
    guesses = guesses_from(views, size)
    if _is_illegible(guesses, handwritten):
        return None
    box = drawn_box(straight, size) if guesses.colours else None
    rules = _rules(size, box, kind) if guesses.colours else None
    texts, doubtful = choose(guesses, rules, budget)
    doubtful |= handwritten
    rows = tuple(map(tuple, to_rows(texts, size)))
    grid = PhotoGrid(rows, tuple(sorted(doubtful)), box, straight.size, straight.tobytes())
    return _Found(grid, lattice, turn)


def _is_illegible(guesses: Guesses, handwritten: set[Cell]) -> bool:
    """A square of sums may have a letter or a question mark in every gap."""
    best = [cell[0] for cell in guesses.cells]
    printed = [each for at, each in enumerate(best) if each.text and at not in handwritten]
    if not guesses.colours and sum(each.chance > SURE for each in printed) >= isqrt(len(best)) - 1:
        return False
    unsure = [each.chance < (SURE if at in handwritten else 0.6) for at, each in enumerate(best)]
    return sum(unsure) > max(1, sum(each.text is not None for each in best) / 2)


def _rules(size: int, box: tuple[int, int] | None, kind: str | None) -> Rules | None:
    """Those that the picture shows. Regions, cages and signs only add to a Latin square's."""
    if kind and KINDS[kind].has_line_sums:
        return None
    if box and (kind is None or KINDS[kind].takes("box")):
        return KINDS["sudoku"].rules(size, box=box)
    return KINDS["sudoku" if kind == "sudoku" else "latin"].rules(size)


def _in_reading_order(found: list[_Found]) -> list[_Found]:
    """By rows, as the widest grid stands, and then any that are much smaller."""
    _, widest, turn = max(found, key=lambda each: each.lattice.width)
    across = complex(*widest.steps(widest.places.mean(axis=0)[None])[0, :, 0]) * (-1j) ** turn

    def place(each: _Found) -> complex:
        return complex(*each.lattice.middle) / across * abs(across) / widest.width

    def order(each: _Found) -> tuple[bool, int, float]:
        above = sum(place(other).imag < place(each).imag - 0.5 for other in found)
        return each.lattice.width < _MINOR * widest.width, above, place(each).real

    return sorted(found, key=order)
