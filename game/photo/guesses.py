"""From the network's chances to what each cell may say, likeliest first."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, product
from math import log
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np

from game.photo.network import LETTERS, OTHER, SHAPE_SYMBOLS, SYMBOLS, Floats

_WHOLE = r"(0|[1-9]\d*)"
_NUMBER = re.compile(rf"-?({_WHOLE}(\.\d+)?|({_WHOLE} )?{_WHOLE}/[1-9]\d*)")
_KEPT = 8
_NEGLIGIBLE = 1e-4
_PLAIN = 0.99
_ANY_NUMBER = 0.3  # how likely a given number is in a square of sums, if a colour in its grid is 1
_OUT_OF_PLACE = 0.01  # likewise for a text unlike the rest of its grid
_AS_DIGITS = str.maketrans("IO", "10")


class Guess(NamedTuple):
    text: str | None  # None for a blank
    chance: float


class Guesses(NamedTuple):
    cells: list[list[Guess]]  # each cell has at least one, and its chances may add up to under 1
    colours: tuple[str, ...]  # the texts that stand for 1 to n, or none in a square of sums


def guesses_from(views: Sequence[Sequence[Floats]], size: int) -> Guesses:
    """`views` has the chances of the symbols in one or more views of each cell.

    A grid keeps to one way of writing, which tells B from 8 and 7 from 17.
    """
    cells = [_agreed([_texts(lanes) for lanes in cell]) for cell in views]

    def fit(spellings: Mapping[str, str]) -> float:
        return sum(log(sum(_weighed(texts, spellings).values()) + 1e-12) for texts in cells)

    def is_possible(spellings: Mapping[str, str]) -> bool:
        """Homework may name its gaps A, B and C, and they may outnumber its numbers."""
        seen = (text for texts in cells for text, chance in texts.items() if chance > _PLAIN)
        strays = sum(text not in spellings for text in filter(_NUMBER.fullmatch, seen))
        return not spellings or strays < size - 1

    spellings = max(filter(is_possible, _ways_of_writing(size)), key=fit)
    colours = tuple(dict.fromkeys(spellings.values()))
    return Guesses([_ranked(_weighed(texts, spellings)) for texts in cells], colours)


def _ways_of_writing(size: int) -> list[dict[str, str]]:
    """Each maps what the network may see to the text of a colour. The last is for any numbers."""
    numbers = [str(number) for number in range(1, size + 1)]
    alphabets = [numbers, list(LETTERS[:size])]
    if size > 9:
        alphabets.append([*numbers[:9], *LETTERS[: size - 9]])
    if size == 16:
        alphabets.append(["0", *numbers[:9], *LETTERS[:6]])
    ways = [{text: text for text in alphabet} for alphabet in alphabets]
    for way, pair in product(ways, ("1I", "I1", "0O", "O0")):
        if pair[0] in way:
            way.setdefault(pair[1], way[pair[0]])
    return [*ways, dict(zip(SHAPE_SYMBOLS, numbers, strict=False)), {}]


def _weighed(texts: Mapping[str, float], spellings: Mapping[str, str]) -> dict[str, float]:
    weights: dict[str, float] = defaultdict(float)
    for text, chance in texts.items():
        if text in spellings or not text:
            weights[spellings.get(text, "")] += chance
        elif _NUMBER.fullmatch(number := text.translate(_AS_DIGITS)):
            weights[number] += chance * (_OUT_OF_PLACE if spellings else _ANY_NUMBER)
        else:
            weights[OTHER] += chance * _OUT_OF_PLACE
    return weights


def _ranked(weights: dict[str, float]) -> list[Guess]:
    """What is no value at all counts against the others. If it leads, the cell is left blank."""
    total, other = sum(weights.values()), weights.pop(OTHER, 0)
    guesses = [Guess(text or None, weight / total) for text, weight in _best(weights)]
    if not guesses or other > 20 * total * guesses[0].chance:
        return [Guess(None, 0), *(guess for guess in guesses if guess.text)]
    return guesses


def _agreed(views: list[dict[str, float]]) -> dict[str, float]:
    """The geometric mean, in which a view that is sure outweighs one that is not."""
    means = {
        text: geometric_mean(view.get(text, 0) + _NEGLIGIBLE / 10 for view in views)
        for text in dict.fromkeys(chain(*views))
    }
    total = sum(means.values())
    return {text: mean / total for text, mean in means.items()}


def _texts(lanes: Floats) -> dict[str, float]:
    texts: dict[str, float] = defaultdict(float)
    for (line, first), (above, second), (below, third) in product(*map(_spellings, lanes)):
        gap = " " if line.strip("-") else ""
        text = f"{line}{gap}{above}/{below}" if above or below else line
        if (chance := first * second * third) > _NEGLIGIBLE:
            texts[text] += chance
    texts[OTHER] += max(0, 1 - sum(texts.values()))
    return texts


def _spellings(lane: Floats) -> list[tuple[str, float]]:
    """The likeliest texts. A symbol that is seen at several places in a row is written once."""
    paths = {("", 0): 1.0}  # by the text so far, and the symbol at the last place
    likely: list[list[tuple[int, float]]] = [[] for _ in lane]
    is_likely = lane > _NEGLIGIBLE
    for (place, symbol), chance in zip(
        np.argwhere(is_likely).tolist(), lane[is_likely].tolist(), strict=True
    ):
        likely[place].append((symbol, chance))
    for options in likely:
        longer: dict[tuple[str, int], float] = defaultdict(float)
        for ((text, last), so_far), (symbol, chance) in product(paths.items(), options):
            if so_far * chance > _NEGLIGIBLE:
                added = "" if symbol in (0, last) else SYMBOLS[symbol]
                longer[text + added, symbol] += so_far * chance
        paths = longer
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        texts[text] += chance
    return _best(texts)


def _best(chances: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted(chances.items(), key=lambda item: -item[1])[:_KEPT]
