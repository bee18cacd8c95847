"""Square grids, grown from a cell through its neighbours of like size."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.model.budget import Budget
from game.photo.blobs import Blobs, Integers, Mask
from game.photo.network import Floats

SMALLEST, LARGEST = 3, 16

# The powers of column and row in the polynomial that follows perspective and a page's bend, and
# how firmly each term is held to 0, so that a few cells give a flat grid.
_POWERS = np.array([(across, total - across) for total in range(4) for across in range(total + 1)])
_STIFFNESS = np.diag(np.array([0, 0, 1.0, 12.0])[_POWERS.sum(axis=1)])
_NEAR = np.array([(across, down) for across in range(-2, 3) for down in range(-2, 3)])
_NEAR = _NEAR[np.abs(_NEAR).sum(axis=1) <= 2]
_TOLERANCE = 0.2  # how far from its place a cell may be, in cells
_LIKE_SIZE = 1.35
_GAP = -0.45  # what a place with no cell is worth to a square, if one with a cell is worth 1


class Lattice(NamedTuple):
    places: Integers  # the column and row of each cell that was found
    centres: Floats  # and where it is in the picture

    @property
    def size(self) -> int:
        return int(self.places.max()) + 1

    @property
    def middle(self) -> Floats:
        middle: Floats = self.at(np.full((1, 2), (self.size - 1) / 2))[0]
        return middle

    @property
    def pitch(self) -> float:
        """From one cell to the next, in pixels."""
        return float(np.sqrt(abs(np.linalg.det(self.steps(self.places.mean(axis=0)[None])[0]))))

    @property
    def width(self) -> float:
        return self.size * self.pitch

    def at(self, places: Floats | Integers) -> Floats:
        """Where these places are in the picture. A cell's centre has whole coordinates."""
        origin = self.places.mean(axis=0)
        known = _terms(self.places - origin)
        weights = np.linalg.solve(known.T @ known + _STIFFNESS**2, known.T @ self.centres)
        return _terms(places - origin) @ weights

    def steps(self, places: Floats | Integers) -> Floats:
        """At each place, a matrix whose columns are one step across and one step down."""
        sides = self.at(
            (places[:, None] + [(0.5, 0), (0, 0.5), (-0.5, 0), (0, -0.5)]).reshape(-1, 2)
        )
        pairs = sides.reshape(-1, 2, 2, 2)
        return (pairs[:, 0] - pairs[:, 1]).swapaxes(1, 2)

    def covers(self, points: Floats) -> Mask:
        offsets = points[:, None] - self.centres
        covered: Mask = np.linalg.norm(offsets, axis=2).min(axis=1) < 0.8 * self.pitch
        return covered


def find_lattices(blobs: Blobs, budget: Budget) -> list[Lattice]:
    """Of two in one place, such as a sudoku's cells and its boxes, the one with more cells."""
    grown = sorted(_all_grown(blobs, budget), key=lambda lattice: -len(lattice.places))
    found: list[Lattice] = []
    for index, lattice in enumerate(grown):
        finer = (other for other in grown[:index] if other.pitch < 1.2 * lattice.pitch)
        if all(other.covers(lattice.centres).mean() <= 0.4 for other in finer):
            found += _squares_in(lattice)
    return found


def _terms(places: Floats) -> Floats:
    across, down = (np.vander(each, _POWERS.max() + 1, increasing=True) for each in places.T)
    terms: Floats = across[:, _POWERS[:, 0]] * down[:, _POWERS[:, 1]]
    return terms


def _all_grown(blobs: Blobs, budget: Budget) -> Iterator[Lattice]:
    is_tried = np.zeros(len(blobs.sides), bool)
    for seed in np.argsort(-blobs.sides):
        if is_tried[seed]:
            continue
        budget.spend()
        lattice = _started(blobs, seed)
        if lattice and len((lattice := _grown(lattice, blobs, seed)).places) >= 6:
            if lattice.size >= SMALLEST:
                yield lattice
            offsets = np.abs(blobs.centres[:, None] - lattice.centres).max(axis=2).min(axis=1)
            is_tried |= (offsets < 0.2 * lattice.pitch) & (blobs.sides > 0.4 * lattice.pitch)


def _started(blobs: Blobs, seed: int) -> Lattice | None:
    """The seed, a neighbour to its right and one below, as nearly as the picture has such."""
    others = blobs.centres[_are_alike(blobs.sides, blobs.sides[seed])] - blobs.centres[seed]
    # Measured so that the seed is a unit square, whatever the perspective.
    squared = others @ np.linalg.inv(np.linalg.cholesky(blobs.spreads[seed])).T
    distances = np.linalg.norm(squared, axis=1)
    near = [index for index in np.argsort(distances)[:60] if 0.95 < distances[index] < 1.9]
    for second in near[1:]:
        first = near[0]
        is_square = abs(squared[first] @ squared[second]) < 0.2 * distances[first] ** 2
        if is_square and distances[second] < 1.25 * distances[first]:
            across, down = sorted(
                others[[first, second]], key=lambda step: -abs(step[0]) / np.hypot(*step)
            )
            across = across * np.sign(across[0])
            down = down * np.sign(np.linalg.det([across, down]))
            centres = blobs.centres[seed] + np.array([(0, 0), across, down])
            return Lattice(np.array([(0, 0), (1, 0), (0, 1)]), centres)
    return None


def _are_alike(sides: Floats, side: Floats | float) -> Mask:
    return (sides < side * _LIKE_SIZE) & (sides > side / _LIKE_SIZE)


def _grown(lattice: Lattice, blobs: Blobs, seed: int) -> Lattice:
    """Each round matches every place afresh, so that an early slip is mended."""
    filling = blobs.sides[seed] / lattice.pitch
    is_possible = (blobs.sides > blobs.sides[seed] / 2.5) & (blobs.sides < blobs.sides[seed] * 2.5)
    # This is 2 for the seed's own shape, and 2.5 for that of two cells run together.
    unlikeness = np.einsum("ij,nji->n", np.linalg.inv(blobs.spreads[seed]), blobs.spreads)
    is_possible &= unlikeness * (blobs.sides[seed] / blobs.sides) ** 2 < 2.3
    centres, sides = blobs.centres[is_possible], blobs.sides[is_possible]
    count = 0
    while count < len(lattice.places) and lattice.size < 2 * LARGEST:
        count = len(lattice.places)
        places = np.unique((lattice.places[:, None] + _NEAR).reshape(-1, 2), axis=0)
        expected = lattice.at(places)
        pitches = np.sqrt(np.abs(np.linalg.det(lattice.steps(places))))[:, None]
        misses = np.hypot(centres[:, 0] - expected[:, :1], centres[:, 1] - expected[:, 1:])
        fits = (misses < _TOLERANCE * pitches) & _are_alike(sides, filling * pitches)
        is_found = fits.any(axis=1)
        # Cells that all lie in one line say nothing of the other direction.
        if is_found.sum() < count or np.linalg.matrix_rank(np.diff(places[is_found], axis=0)) < 2:
            break
        shares = fits[is_found] / fits[is_found].sum(axis=1, keepdims=True)
        filling = np.median(shares @ sides / pitches[is_found, 0])
        lattice = Lattice(places[is_found] - places[is_found].min(axis=0), shares @ centres)
    return lattice


def _squares_in(lattice: Lattice) -> Iterator[Lattice]:
    """Those with most cells and fewest gaps. Grids side by side may happen to share a lattice."""
    worth = np.full((lattice.size, lattice.size), _GAP)
    worth[*lattice.places.T] = 1
    while True:
        score, size, left, top = max(_windows(worth))
        if score < SMALLEST**2 / 2:
            return
        worth[left : left + size, top : top + size] = -worth.size
        places = lattice.places - (left, top)
        is_within = (places >= 0) & (places < size)
        is_inside = is_within.all(axis=1)
        # A table that goes on past one side, or a grid that the picture cuts off, is no square.
        beside = [((places == at) & is_within[:, ::-1]).sum(axis=0) for at in (-1, size)]
        is_whole = np.max(beside) < 0.7 * size
        if is_whole and size <= LARGEST and size**2 - is_inside.sum() < 0.5 + 0.6 * (size - 2) ** 2:
            yield Lattice(places[is_inside], lattice.centres[is_inside])


def _windows(worth: Floats) -> Iterator[tuple[float, int, int, int]]:
    """The best of each size: its worth, size, column and row."""
    for size in range(SMALLEST, len(worth) + 1):
        windows = sliding_window_view(worth, (size, size))
        # An empty row or column is the space between two grids.
        is_joined = np.minimum(windows.max(axis=2), windows.max(axis=3)).min(axis=2) > 0
        totals = np.where(is_joined, windows.sum(axis=(2, 3)), 0)
        left, top = divmod(int(totals.argmax()), len(totals))
        yield totals[left, top], size, left, top
