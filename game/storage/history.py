"""A game's moves as text.

A move is its changes, apart by spaces. A change says what a cell holds afterwards: `17=5` is a
value, `17+1a` is notes (in hexadecimal, bit i for the i-th smallest value), and `17` is nothing.
What the cell held before comes from replaying, so a history cannot disagree with itself.
"""

import gc
import re
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from game.model.grid import Cell
from game.model.puzzle import Puzzle
from game.play.game import Change, Content, Move
from game.storage.envelope import LARGEST_FILE, bad, require

MOST_MOVES = 200_000
_MOST_CHARACTERS = LARGEST_FILE - 4 * MOST_MOVES - 100_000  # less punctuation, and the puzzle
_CHANGE = re.compile(r"([0-9]{1,3})((?:=-?[0-9]{1,10})?(?:\+[0-9a-f]{1,64})?)")
_BUSY_SECONDS = 0.0005
# Quicker than calling the class, which counts with a million changes to replay.
_change = partial(tuple.__new__, Change)


class History(NamedTuple):
    """`digests[i]` stands for the first i moves, so histories are compared without reading them."""

    texts: tuple[str, ...] = ()
    digests: tuple[int, ...] = (0,)

    def continued(self, kept: int, texts: Sequence[str]) -> "History":
        """The first `kept` moves, and then `texts`."""
        digests = [self.digests[kept]]
        for text in texts:
            digests.append(zlib.crc32(f"{text},".encode(), digests[-1]))
        return History(self.texts[:kept] + tuple(texts), self.digests[:kept] + tuple(digests))

    def shared_with(self, other: "History") -> int:
        """How many moves the two have in common at the start."""
        count = min(len(self.texts), len(other.texts))
        while self.digests[count] != other.digests[count]:
            count -= 1
        return count


class Transcript:
    """Follows a game's moves, and writes out only those that are new. For a background thread."""

    def __init__(self, puzzle: Puzzle, moves: Sequence[Move], history: History) -> None:
        self._bits = {value: 1 << rank for rank, value in enumerate(puzzle.rules.values)}
        self._moves = moves
        self._history = history

    def follow(self, moves: Sequence[Move]) -> History:
        # Moves are only ever cut off or added at the end, so one in common vouches for all before.
        kept = min(len(moves), len(self._moves))
        while kept and moves[kept - 1] is not self._moves[kept - 1]:
            kept -= 1
        texts: list[str] = []
        rested = time.perf_counter()
        for move in moves[kept:]:
            texts.append(" ".join(f"{cell}{self._written(after)}" for cell, _, after in move))
            if time.perf_counter() - rested > _BUSY_SECONDS and len(moves) - kept > 2:
                self._history = self._history.continued(kept, texts)
                kept, texts = kept + len(texts), []
                time.sleep(_BUSY_SECONDS)  # hands the interpreter to the thread that draws
                rested = time.perf_counter()
        self._moves, self._history = moves, self._history.continued(kept, texts)
        return self._history

    def _written(self, content: Content) -> str:
        value = "" if content.value is None else f"={content.value}"
        notes = sum(map(self._bits.__getitem__, content.notes))
        return f"{value}+{notes:x}" if notes else value


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Moves hold no cycles, yet looking for some would take as long as making the moves."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def replay(puzzle: Puzzle, texts: Iterable[str], cursor: int) -> tuple[list[Move], list[Content]]:
    """The moves, and the board after `cursor` of them. Raises DamagedError for a bad move."""
    values = puzzle.rules.values
    blanks = {cell for cell, clue in enumerate(puzzle.clues) if clue is None}

    @cache
    def content(text: str) -> Content:
        entry, _, mask = text.partition("+")
        value, bits = int(entry[1:]) if entry else None, int(mask or "0", 16)
        require((value is None or value in values) and not bits >> len(values), "moves")
        return Content(value, frozenset(v for rank, v in enumerate(values) if bits >> rank & 1))

    @cache
    def change(text: str) -> tuple[Cell, Content]:
        found = _CHANGE.fullmatch(text)
        if not found or int(found[1]) not in blanks:
            raise bad("moves")
        return int(found[1]), content(found[2])

    cells = {cell: Content(clue) for cell, clue in enumerate(puzzle.clues)}
    board = list(cells.values())
    moves: list[Move] = []
    for text in texts:
        if " " in text:
            words = text.split(" ", len(blanks))
            afters = dict(map(change, words))
            require(len(afters) == len(words), "moves")
            befores = map(cells.__getitem__, afters)
            moves.append(tuple(map(_change, zip(afters, befores, afters.values(), strict=True))))
            cells.update(afters)
        else:  # the same, but quicker for the usual move of one change
            cell, after = change(text)
            moves.append((_change((cell, cells[cell], after)),))
            cells[cell] = after
        if len(moves) == cursor:
            board = list(cells.values())
    return moves, board


def within_limits(texts: Sequence[str], cursor: int) -> tuple[Sequence[str], int]:
    """A history short enough to be read back, and its cursor. The board is always kept.

    One that is too long loses its furthest redos, and then its oldest moves are joined into one.
    """
    start, end = 0, len(texts)
    excess = sum(map(len, texts)) - _MOST_CHARACTERS
    if excess <= 0 and end <= MOST_MOVES:
        return texts, cursor
    joined: dict[str, str] = {}
    while excess > 0 or end - start >= MOST_MOVES:
        if end > cursor:
            end -= 1
            excess -= len(texts[end])
        else:
            joined.update((found[1], found[0]) for found in _CHANGE.finditer(texts[start]))
            excess -= len(texts[start])
            start += 1
    opening = [" ".join(joined.values())] if joined else []
    return [*opening, *texts[start:end]], cursor - start + len(opening)
