"""What a full square is. Sums and numbers are judged apart: either can be right alone."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.grid import Value

ExactArray = NDArray[Any]  # 64-bit integers, or Python's own where a sum could overflow those
Rows = Sequence[Sequence[Value]] | ExactArray


class Properties(NamedTuple):
    latin: bool  # the same n different values in every row and column
    magic: bool  # rows, columns and both diagonals make the constant
    normal: bool  # 1 to n², once each
    associative: bool  # magic, and all pairs opposite through the centre sum alike
    pandiagonal: bool  # magic, and so are the diagonals that wrap round the edges
    most_perfect: bool  # normal and magic, with even 2 × 2 blocks and pairs half a diagonal apart
    constant: int | None  # the sum of every row and column, if they agree: it is semi-magic


def properties(rows: Rows) -> Properties:
    square = exact(rows)
    constant = _constant(square)
    magic = constant is not None and square.trace() == np.fliplr(square).trace() == constant
    normal = _is_normal(square)
    return Properties(
        latin=is_latin(square),
        magic=bool(magic),
        normal=normal,
        associative=bool(magic and _all_alike(square + np.flip(square))),
        pandiagonal=bool(magic and _is_pandiagonal(square)),
        most_perfect=bool(magic and normal and _is_most_perfect(square)),
        constant=constant,
    )


def intended_sum(rows: Sequence[Sequence[Value]]) -> Value:
    """What half the lines or more agree on; or else what the numbers make if shared out evenly."""
    slants = ([row[i] for i, row in enumerate(side)] for side in (rows, rows[::-1]))
    votes = Counter(map(sum, chain(rows, zip(*rows, strict=True), slants)))
    commonest, lines = votes.most_common(1)[0]
    share, left_over = divmod(sum(map(sum, rows)), len(rows))
    return commonest if left_over or 2 * lines >= votes.total() else share


def exact(rows: Rows) -> ExactArray:
    """The square as an array in which no sum of a line or a block can overflow."""
    try:
        square = np.asarray(rows, dtype=np.int64)
    except OverflowError:
        return np.array(rows, dtype=object)
    largest = max(int(square.max()), -int(square.min()))
    return square if largest * max(len(square), 4) < 2**63 else square.astype(object)


def is_latin(square: ExactArray) -> bool:
    symbols = np.sort(square[0])
    return len(set(symbols)) == len(square) and all(
        np.array_equal(np.sort(line), symbols) for lines in (square, square.T) for line in lines
    )


def _constant(square: ExactArray) -> int | None:
    sums = np.concatenate((square.sum(axis=1), square.sum(axis=0)))
    return int(sums[0]) if _all_alike(sums) else None


def _is_normal(square: ExactArray) -> bool:
    if square.min() != 1 or square.max() != square.size:
        return False
    present = np.zeros(square.size, dtype=np.bool_)
    present[square.ravel() - 1] = True
    return bool(present.all())


def _is_pandiagonal(square: ExactArray) -> bool:
    return all(_all_alike(_wrapped_sums(side)) for side in (square, np.fliplr(square)))


def _wrapped_sums(square: ExactArray) -> ExactArray:
    order = len(square)
    sums = [square.trace(start) + square.trace(start - order) for start in range(order)]
    return np.array(sums, dtype=square.dtype)


def _is_most_perfect(square: ExactArray) -> bool:
    order, pair = len(square), square.size + 1
    if order % 4:
        return False
    dominoes = square + np.roll(square, 1, axis=0)
    blocks = dominoes + np.roll(dominoes, 1, axis=1)
    partners = square + np.roll(square, order // 2, axis=(0, 1))
    return bool((blocks == 2 * pair).all() and (partners == pair).all())


def _all_alike(sums: ExactArray) -> bool:
    return bool((sums == sums.flat[0]).all())
