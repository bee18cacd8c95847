"""One text for each cell, and the cells to doubt. The rules help, but never remove a doubt."""

from collections.abc import Iterator
from itertools import combinations
from math import prod
from typing import NamedTuple

from game.model.budget import Budget
from game.model.grid import Cell, Grid
from game.model.notation import THOUSAND
from game.model.rules import Rules
from game.photo.guesses import Guess, Guesses
from game.solving.search import Status, solve

SURE = 0.95
_SURE_UNCHECKED = 0.98  # where the rules do not bear the reading out
_SURE_OF_NO_POINT = 0.999
_LEAST_ODDS = 0.001  # of a change that is worth trying, against the likeliest reading
_CHANGES, _AT_ONCE, _TRIES = 12, 3, 60
_NODES = 3000


class Choice(NamedTuple):
    texts: list[str | None]
    doubtful: set[Cell]


class _Change(NamedTuple):
    odds: float
    cell: Cell
    text: str | None


def choose(guesses: Guesses, rules: Rules | None, budget: Budget) -> Choice:
    """`rules` are for a grid of colours. A misread square of sums is usually another sound one."""
    likeliest = [cell[0].text for cell in guesses.cells]
    texts, sure, doubtful = likeliest, _SURE_UNCHECKED, set[Cell]()
    if rules:
        texts, status = _mended(guesses, rules, budget)
        sure = SURE if status == "unique" else sure
        doubtful = rules.clashes(_grid(texts, guesses.colours))
    has_decimals = any("." in text for text in texts if text)
    for cell, (text, options) in enumerate(zip(texts, guesses.cells, strict=True)):
        is_stray = guesses.colours and text and text not in guesses.colours
        is_unsure = text != likeliest[cell] or options[0].chance < sure
        may_be_thousands = text and THOUSAND.fullmatch(text)
        if is_stray or is_unsure or may_be_thousands or _may_lack_point(options, has_decimals):
            doubtful.add(cell)
    return Choice(texts, doubtful)


def _may_lack_point(options: list[Guess], has_decimals: bool) -> bool:
    """A point is a few pixels, and a photo can lose it with no trace."""
    digits = (options[0].text or "").removeprefix("-")
    if len(digits) < 2 or not digits.isdigit():
        return False
    pointed = sum(chance for text, chance in options if text and "." in text)
    return has_decimals or pointed > 1 - _SURE_OF_NO_POINT


def _mended(guesses: Guesses, rules: Rules, budget: Budget) -> tuple[list[str | None], Status]:
    """The likeliest reading with one solution, or failing that with any."""
    solvable = None
    for texts in _readings(guesses):
        budget.spend()
        status = _status(texts, guesses.colours, rules)
        if status == "unique":
            return texts, status
        if status == "unknown":  # this one may be right, so no less likely one may replace it
            break
        if status == "multiple":
            solvable = solvable or texts
    return solvable or [cell[0].text for cell in guesses.cells], "unknown"


def _readings(guesses: Guesses) -> Iterator[list[str | None]]:
    changes = [
        _Change(chance / max(best.chance, _LEAST_ODDS), cell, text)
        for cell, (best, *others) in enumerate(guesses.cells)
        for text, chance in others
        if text is None or text in guesses.colours
    ]
    changes = sorted(changes, key=lambda change: -change.odds)[:_CHANGES]
    sets = [
        (prod(min(change.odds, 1) for change in chosen), chosen)
        for count in range(_AT_ONCE + 1)
        for chosen in combinations(changes, count)
        if len({change.cell for change in chosen}) == count
    ]
    for odds, chosen in sorted(sets, key=lambda each: -each[0])[:_TRIES]:
        if odds >= _LEAST_ODDS:
            changed = {change.cell: change.text for change in chosen}
            yield [changed.get(cell, best.text) for cell, (best, *_) in enumerate(guesses.cells)]


def _status(texts: list[str | None], colours: tuple[str, ...], rules: Rules) -> Status:
    grid = _grid(texts, colours)
    if any(text and text not in colours for text in texts) or rules.clashes(grid):
        return "none"
    return solve(rules, grid, Budget(nodes=_NODES)).status


def _grid(texts: list[str | None], colours: tuple[str, ...]) -> Grid:
    return tuple(colours.index(text) + 1 if text in colours else None for text in texts)
