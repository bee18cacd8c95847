"""Try a number, fill the last cells that it leaves, and come to a line that is broken."""

from collections.abc import Iterator
from itertools import islice

from game.model.grid import Cell, Placement, Value
from game.solving.sums.position import Deduction, Failure, Forced, Position
from game.solving.sums.techniques.shortlist import one_reason, shortlists

_MOST_WHAT_IFS = 2
_LONGEST_CHAIN = 4  # forced cells, after the one that is tried
_LONGEST_SHORT_CHAIN = 2


def what_ifs(position: Position) -> Iterator[Deduction]:
    for shortlist in shortlists(position):
        cell = shortlist.cell
        sound = (number for number in shortlist.numbers if not _breaks_soon(position, cell, number))
        survivors = list(islice(sound, 2))
        if len(survivors) != 1:
            continue
        reasons = (one_reason(position, shortlist, number) for number in shortlist.numbers)
        failures = [failure for _, failure in filter(None, reasons)]
        settled = survivors + [failure.number for failure in failures]
        doomed = [number for number in shortlist.numbers if number not in settled]
        if not 0 < len(doomed) <= _MOST_WHAT_IFS:
            continue
        chains = [found for n in doomed if (found := shortest_failure(position, cell, n))]
        if len(chains) == len(doomed):
            is_short = len(chains) == 1 and len(chains[0].chain) <= _LONGEST_SHORT_CHAIN
            technique = "what_if" if is_short else "long_what_if"
            yield shortlist.conclude(technique, position, failures + chains)


def shortest_failure(position: Position, cell: Cell, number: Value) -> Failure | None:
    """The shortest chain from a number that is left to a broken line.

    Every order of the forced cells is tried, so a correct entry elsewhere never hides a chain.
    """
    chains: list[tuple[Forced, ...]] = [()]
    for _ in range(_LONGEST_CHAIN + 1):
        longer: dict[frozenset[Cell], tuple[Forced, ...]] = {}
        for chain in chains:
            trials = [(cell, number), *((link.cell, link.number) for link in chain)]
            position.place_all(trials)
            broken = [line for line in position.lines if position.is_broken(line)]
            plainest = min(broken, key=lambda line: len(position.gaps[line]), default=None)
            links = _forced(position)
            position.lift_all(trials)
            if plainest is not None:
                return Failure(cell, number, plainest, chain)
            for link in links:
                longer.setdefault(frozenset(each.cell for each in (*chain, link)), (*chain, link))
        chains = list(longer.values())
    return None


def _forced(position: Position) -> list[Forced]:
    return [
        Forced(line, gaps[0], position.needs[line])
        for line, gaps in enumerate(position.gaps)
        if len(gaps) == 1
    ]


def _breaks_soon(position: Position, cell: Cell, number: Value) -> bool:
    """Follow all the chains at once: if that breaks no line, none of them does alone."""
    trials: list[Placement] = [(cell, number)]
    position.place(cell, number)
    for _ in range(_LONGEST_CHAIN):
        links = _forced(position)
        for link in links:
            if position.grid[link.cell] is None and link.number in position.copies:
                position.place(link.cell, link.number)
                trials.append((link.cell, link.number))
        if not links:
            break
    breaks = any(map(position.is_broken, position.lines))
    position.lift_all(trials)
    return breaks
