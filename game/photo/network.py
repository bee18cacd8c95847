"""The small network that looks at one cell. `training/` makes its weights.

It scans a cell from left to right, and at each of 16 places gives the chance of each symbol in
three lanes: text on the line, a numerator and a denominator. It also says which way up the cell
is, and whether it looks handwritten.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.model.assets import ASSETS
from game.model.budget import Budget

Floats = NDArray[np.floating]

WEIGHTS = ASSETS / "photo" / "weights.npz"
CELL_HEIGHT, CELL_WIDTH = 48, 64
LETTERS = "ABCDEFGHIJKLMNOP"
SHAPE_SYMBOLS = LETTERS.lower()  # for the sixteen shapes that stand for colours
OTHER = "?"  # any other letter or sign
SYMBOLS = "_0123456789-./" + OTHER + LETTERS + SHAPE_SYMBOLS  # the first stands for no symbol
LANES, TURNS = 3, 4


class Layer(NamedTuple):
    channels: int
    kernel: tuple[int, int]
    stride: tuple[int, int]
    padding: tuple[int, int]


LAYERS = (
    Layer(16, (4, 4), (2, 2), (1, 1)),
    Layer(32, (3, 3), (2, 2), (1, 1)),
    Layer(64, (3, 3), (1, 1), (1, 1)),
    Layer(64, (3, 3), (2, 1), (1, 1)),
    Layer(192, (6, 1), (1, 1), (0, 0)),
    Layer(192, (1, 5), (1, 1), (0, 2)),
    Layer(128, (1, 3), (1, 1), (0, 1)),
    Layer(LANES * len(SYMBOLS) + TURNS + 1, (1, 1), (1, 1), (0, 0)),
)
_BATCH = 16


class Chances(NamedTuple):
    symbols: Floats  # by cell, lane, place and symbol
    turns: Floats  # by cell and the quarter turns, anticlockwise, that it has been given
    handwritten: Floats  # by cell


def look_at(cells: Floats, budget: Budget) -> Chances:
    """`cells` are in grey, with the paper at 0 and the grid's ink at about 1 or -1."""
    batches = []
    for start in range(0, len(cells), _BATCH):
        budget.spend()
        batches.append(_scores(cells[start : start + _BATCH]))
    scores = np.concatenate(batches).astype(float)
    lanes = scores[..., : -TURNS - 1].reshape(len(cells), -1, LANES, len(SYMBOLS)).swapaxes(1, 2)
    whole = scores[..., -TURNS - 1 :].mean(axis=1)
    return Chances(_softmax(lanes), _softmax(whole[:, :TURNS]), 1 / (1 + np.exp(-whole[:, TURNS])))


def _scores(cells: Floats) -> Floats:
    values = cells[..., None].astype(np.float32)
    for layer, (weights, bias) in zip(LAYERS, _weights(), strict=True):
        (down, across), (above, beside) = layer.stride, layer.padding
        padded = np.pad(values, ((0, 0), (above, above), (beside, beside), (0, 0)))
        windows = sliding_window_view(padded, layer.kernel, axis=(1, 2))[:, ::down, ::across]
        values = np.tensordot(np.moveaxis(windows, 3, -1), weights, 3) + bias
        if layer is not LAYERS[-1]:
            values = np.maximum(values, 0)
    return values[:, 0]


@cache
def _weights() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        return [
            (stored[f"weights{index}"].astype(np.float32), stored[f"bias{index}"])
            for index in range(len(LAYERS))
        ]


def _softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
