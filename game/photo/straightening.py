"""A grid cut out of its picture and made square, and the boxes that are drawn on it."""

from itertools import product

import numpy as np
from PIL import Image

from game.photo.lattice import Lattice
from game.photo.network import CELL_WIDTH, Floats

_LEAST_SIDE = 720


def straightened(picture: Image.Image, lattice: Lattice) -> Image.Image:
    size = lattice.size
    side = max(CELL_WIDTH, _LEAST_SIDE // size)
    factor = max(1, round(lattice.pitch / side))  # `transform` would skip over thin strokes
    places = np.array(list(product(range(size + 1), repeat=2))) - 0.5
    corners = lattice.at(places).reshape(size + 1, size + 1, 2) / factor
    mesh = [
        (
            (x * side, y * side, (x + 1) * side, (y + 1) * side),
            corners[(x, x, x + 1, x + 1), (y, y + 1, y + 1, y)].ravel().tolist(),
        )
        for x, y in product(range(size), repeat=2)
    ]
    picture = picture.reduce(factor)
    paper = picture.resize((1, 1), Image.Resampling.BOX, _bounds(corners, picture)).getpixel((0, 0))
    return picture.transform(
        (size * side,) * 2, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=paper
    )


def _bounds(corners: Floats, picture: Image.Image) -> tuple[float, float, float, float]:
    inside = corners.reshape(-1, 2).clip(0, picture.size)
    (left, top), (right, bottom) = inside.min(axis=0), inside.max(axis=0)
    return left, top, right, bottom


def drawn_box(straight: Image.Image, size: int) -> tuple[int, int] | None:
    """The height and width of a sudoku's boxes, if heavier lines show them."""
    grey = np.asarray(straight.convert("L"), np.float32)
    side = len(grey) // size
    # A dark theme has light lines, and a bar between tiles has little paper beside it.
    for light, reach in product((grey, -grey), (side // 6, side // 8)):
        height, width = _heavy_every(light, size, reach), _heavy_every(light.T, size, reach)
        if height * width == size:
            return height, width
    return None


def _heavy_every(grey: Floats, size: int, reach: int) -> int:
    """How many rows lie from one heavy line to the next, or 0."""
    side = len(grey) // size
    # For each inner line and each column, the greys across the line.
    profiles = grey.reshape(-1, size, side)[:, :, side // 4 : -side // 4].mean(axis=2)
    across = np.array([profiles[at - reach : at + reach] for at in range(side, len(grey), side)])
    paper = np.minimum(across[:, :reach].max(axis=1), across[:, reach:].max(axis=1))
    depths = (paper[:, None] - across).clip(0)
    # Where it is as deep at both ends, the line was taken for paper and the paper for ink.
    is_line = depths[:, [0, -1]].min(axis=1) < 0.9 * depths.max(axis=1)
    ink = depths.sum(axis=1) * is_line
    weights = np.quantile(ink, 0.3, axis=1) + reach  # a jigsaw's lines are heavy only in parts
    # Order 4 has just one heavy line, and a thin one may chance to be drawn a pixel wider.
    margin = 1.5 * side if size == 4 else 0
    for step in range(2, size // 2 + 1):
        is_heavy = np.arange(1, size) % step == 0
        if size % step == 0 and weights[is_heavy].min() > 1.25 * weights[~is_heavy].max() + margin:
            return step
    return 0
