"""The patches of a picture that are shaped like a cell.

Cells are easier to find than lines: tiles have no lines, and a bent page has no straight ones.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.model.budget import Budget
from game.photo.network import Floats

Mask = NDArray[np.bool_]
Integers = NDArray[np.intp]

_SIDES = (640, 1280)  # the smaller suits a blurred photo, and the larger a fine grid
_LEAST_AREA = 64  # pixels
_LEAST_FULLNESS = 0.93
_MOST_ELONGATION = 3.5


class Blobs(NamedTuple):
    centres: Floats  # x and y
    spreads: Floats  # 12 times the covariance, which for a square is its area times the identity
    sides: Floats  # of a square of the same area


def find_blobs(grey: Image.Image, budget: Budget) -> Blobs:
    """A cell is usually found several times over."""
    found = []
    for scale in sorted({max(1, max(grey.size) / side) for side in _SIDES}):
        size = max(2, round(grey.width / scale)), max(2, round(grey.height / scale))
        stretch = np.divide(grey.size, size)
        for mask in _masks(grey.resize(size, Image.Resampling.HAMMING)):
            budget.spend()
            centres, spreads, sides = _cell_shaped(mask)
            found.append((centres * stretch, spreads * scale**2, sides * scale))
    return Blobs(*(np.concatenate(parts) for parts in zip(*found, strict=True)))


def _masks(grey: Image.Image) -> Iterator[Mask]:
    """Each is true inside cells and false between them, for some strength of line."""
    # A shadow multiplies the light, so in logarithms it leaves contrast as it was.
    light = np.log(np.asarray(grey, np.float32) + 30)
    smooth = _blurred(light, 1)
    contrast = _blurred(smooth, 1) - _blurred(smooth, 6)
    faintest = int(max(grey.size) > _SIDES[0])  # at the finer scale it would find only noise
    for depth in (0.002, 0.006, 0.015, 0.04)[faintest:]:
        yield _shrunk(contrast > -depth)
    fine = smooth - _blurred(smooth, 2)  # for thin lines close to large digits
    yield fine > -0.006
    yield fine < 0.008  # light lines on dark
    slope = np.hypot(*np.gradient(smooth))
    for steepness in (0.003, 0.008, 0.025)[faintest:]:
        yield slope < steepness


def _blurred(values: Floats, radius: int) -> Floats:
    width = 2 * radius + 1
    padded = np.pad(values, radius, "edge")
    down = reduce(np.add, (padded[at : at + values.shape[0]] for at in range(width)))
    total = reduce(np.add, (down[:, at : at + values.shape[1]] for at in range(width)))
    mean: Floats = total / width**2
    return mean


def _shrunk(mask: Mask) -> Mask:
    """By a pixel all round, which closes small breaks in a line."""
    padded = np.pad(mask, 1)
    down = padded[:-2] & padded[1:-1] & padded[2:]
    return down[:, :-2] & down[:, 1:-1] & down[:, 2:]


def _cell_shaped(mask: Mask) -> Blobs:
    labels, y, starts, ends = _outlines(mask)
    lengths, x = (ends - starts).astype(float), (starts + ends) / 2
    areas = np.bincount(labels, lengths)

    def mean(values: Floats) -> Floats:
        return np.bincount(labels, lengths * values) / areas

    centres = np.stack([mean(x), mean(y + 0.5)], axis=1)
    across, down = x - centres[labels, 0], y + 0.5 - centres[labels, 1]
    xx, yy, xy = mean(12 * across**2 + lengths**2), mean(12 * down**2 + 1), mean(12 * across * down)
    # Only a parallelogram or something rounder has as much area as this for its spread.
    full = np.sqrt(xx * yy - xy**2)
    is_cell = (areas >= _LEAST_AREA) & (areas > _LEAST_FULLNESS * full)
    is_cell &= xx + yy < (_MOST_ELONGATION + 1 / _MOST_ELONGATION) * full
    spreads = np.stack([xx, xy, xy, yy], axis=1).reshape(-1, 2, 2)
    return Blobs(centres[is_cell], spreads[is_cell], np.sqrt(full[is_cell]))


def _outlines(mask: Mask) -> tuple[Integers, Integers, Integers, Integers]:
    """For each row of each connected patch: the patch, y, and where it starts and ends.

    Spanning the row fills the hole that a digit leaves.
    """
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    starts, ends = changes[::2], changes[1::2]
    labels = _connected(starts, ends, stride)
    order = np.argsort(labels, kind="stable")
    labels, starts, ends = labels[order], starts[order], ends[order]
    rows = labels * len(mask) + starts // stride
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    lasts = np.flatnonzero(np.diff(rows, append=-1))
    return labels[firsts], starts[firsts] // stride, starts[firsts] % stride, ends[lasts] % stride


def _connected(starts: Integers, ends: Integers, stride: int) -> Integers:
    """A label from 0 for each run of pixels, shared by the runs that touch from row to row."""
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    roots = np.arange(len(starts))
    while len(upper):
        roots[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while (roots != roots[roots]).any():
            roots = roots[roots]
        are_apart = roots[upper] != roots[lower]
        upper, lower = roots[upper[are_apart]], roots[lower[are_apart]]
    labels: Integers = np.cumsum(roots == np.arange(len(roots)))[roots] - 1
    return labels
