"""Showing a straightened grid's cells to the network: whole, close up, and at each turn."""

from itertools import product

import numpy as np
from PIL import Image

from game.model.budget import Budget
from game.model.grid import Cell
from game.photo.network import CELL_HEIGHT, CELL_WIDTH, TURNS, Chances, Floats, look_at

_LEAST_INK = 8  # shades of grey, so that noise on an empty grid is not magnified into print
_BORDER = 0.09  # of a cell, on each side, where the grid's lines are
# The least of a cell that each shows, its margin, and its least width as a share of its height.
# The narrow one is stretched, which parts digits that stand close, as in 11.
_CLOSE_UPS = ((0.62, 0.16, 0.73), (0.75, 0.24, 1))
_VOTERS = 10
_UPRIGHT = 3.0  # the odds for the turn that the picture has, as a logarithm


def turn_of(straight: Image.Image, size: int, budget: Budget) -> int:
    """By how many quarter turns, anticlockwise, it is from upright. The inkiest cells vote."""
    cells = _cells(straight, size)
    ink = _grid_ink(cells)
    # Spread over the inkiest quarter, since the very inkiest may all hold an 8.
    step = max(1, len(cells) // 4 // _VOTERS)
    voters = sorted(cells, key=lambda cell: -_inside(cell, 0.2).std())[::step][:_VOTERS]
    close = [_close_up(cell, *_CLOSE_UPS[-1]) for cell in voters]
    looks = [
        look_at(_scaled([cell.rotate(90 * turn) for cell in close], ink), budget)
        for turn in range(TURNS)
    ]
    # A small note looks like a value from close up, but it stands the same way up.
    filled = np.max([_filled(look) for look in looks], axis=0)
    votes = sum(np.roll(np.log(look.turns + 1e-3), -turn, 1) for turn, look in enumerate(looks))
    return int(np.argmax(filled @ votes + np.array([_UPRIGHT, 0, 0, 0])))


def look_over(
    straight: Image.Image, size: int, budget: Budget
) -> tuple[list[list[Floats]], set[Cell]]:
    """The chances of the symbols in each view of each cell, and the cells that look handwritten."""
    cells = _cells(straight, size)
    ink = _grid_ink(cells)
    whole = look_at(_scaled(cells, ink), budget)
    views = [[symbols] for symbols in whole.symbols]
    # Thin print may look blank from afar. So does a cage's label, but that is not in the middle.
    needed = [0.1 if _is_inked_in_the_middle(cell) else 0.5 for cell in cells]
    filled = np.flatnonzero(_filled(whole) > needed)
    handwritten = whole.handwritten[filled]
    for framing in _CLOSE_UPS if len(filled) else ():
        close = look_at(_scaled([_close_up(cells[at], *framing) for at in filled], ink), budget)
        handwritten += close.handwritten
        for at, symbols in zip(filled, close.symbols, strict=True):
            views[at].append(symbols)
    return views, set(filled[handwritten / (1 + len(_CLOSE_UPS)) > 0.5].tolist())


def _filled(chances: Chances) -> Floats:
    filled: Floats = 1 - chances.symbols[..., 0].prod(axis=(1, 2))
    return filled


def _cells(straight: Image.Image, size: int) -> list[Image.Image]:
    grey, side = straight.convert("L"), straight.width // size
    corners = product(range(0, size * side, side), repeat=2)
    return [grey.crop((left, top, left + side, top + side)) for top, left in corners]


def _inside(cell: Image.Image, border: float) -> Floats:
    """Each pixel's difference from the paper."""
    edge = round(border * cell.width)
    grey = np.asarray(cell, np.float32)[edge : cell.height - edge, edge : cell.width - edge]
    difference: Floats = grey - np.median(grey[::2, ::2])
    return difference


def _is_inked_in_the_middle(cell: Image.Image) -> bool:
    return bool(np.abs(_inside(cell, 0.4)).max() > np.abs(_inside(cell, _BORDER)).max() / 2)


def _grid_ink(cells: list[Image.Image]) -> float:
    return max(_LEAST_INK, float(np.median([np.abs(_inside(cell, 0)).max() for cell in cells])))


def _close_up(cell: Image.Image, least: float, margin: float, narrowest: float) -> Image.Image:
    """Round all of its ink, so that no point or minus sign is cut off."""
    ink = np.abs(_inside(cell, _BORDER))
    spots = np.argwhere(ink >= 0.3 * ink.max())[:, ::-1] / cell.width + _BORDER
    first, last = spots.min(axis=0), spots.max(axis=0)
    needed = last - first + margin
    needed[needed > 1 - 2 * _BORDER] = 1 - margin / 4  # its ink may go on into the border
    height = max(least, needed.max())
    sides = np.array([max(needed[0], narrowest * height), height])
    corner = ((first + last - sides) / 2).clip(0, 1 - sides)
    left, top, right, bottom = (np.append(corner, corner + sides) * cell.width).round().tolist()
    return cell.crop((left, top, right, bottom)).resize((cell.width, cell.width))


def _scaled(cells: list[Image.Image], grid_ink: float) -> Floats:
    """As the network takes them."""
    grey = np.array([cell.resize((CELL_WIDTH, CELL_HEIGHT)) for cell in cells], np.float32)
    grey -= np.median(grey[:, ::2, ::2], axis=(1, 2), keepdims=True)
    grey /= np.maximum(np.abs(grey).max(axis=(1, 2), keepdims=True), grid_ink)
    return grey
