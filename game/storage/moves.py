"""A game's moves as text.

A move is its changes, apart by spaces. A change says what a cell holds afterwards: `17=5` or
`17=-2/7` is a value,
 `17+1a` is notes (in hexadecimal, bit i for the i-th smallest value), and `17` is nothing.
What the cell held before comes from replaying, so a history cannot disagree with itself.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from game.model.grid import Cell
from game.model.notation import parse_number
from game.model.puzzle import Puzzle
from game.play.game import Change, Content, Move
from game.storage.json_file import LARGEST_FILE, bad, require

MOST_MOVES = 200_000
_MOST_CHARACTERS = LARGEST_FILE - 4 * MOST_MOVES - 100_000  # less punctuation, and the puzzle
_CHANGE = re.compile(
    r"([0-9]{1,3})((?:=-?[0-9]{1,36}(?:/[1-9][0-9]{0,35})?)?(?:\+[0-9a-f]{1,64})?)"
)


def transcribe(puzzle: Puzzle, moves: Iterable[Move]) -> tuple[str, ...]:
    bits = {value: 1 << rank for rank, value in enumerate(puzzle.rules.values)}

    def text(content: Content) -> str:
        value = "" if content.value is None else f"={content.value}"
        notes = sum(map(bits.__getitem__, content.notes))
        return f"{value}+{notes:x}" if notes else value

    return tuple(" ".join(f"{cell}{text(after)}" for cell, _, after in move) for move in moves)


def replay(puzzle: Puzzle, texts: Iterable[str], cursor: int) -> tuple[list[Move], list[Content]]:
    """The moves, and the board after `cursor` of them. Raises DamagedError for a bad move."""
    values = puzzle.rules.values
    blanks = {cell for cell, clue in enumerate(puzzle.clues) if clue is None}

    @cache
    def content(text: str) -> Content:
        entry, _, mask = text.partition("+")
        value, bits = parse_number(entry[1:]) if entry else None, int(mask or "0", 16)
        require(
            (value is None or puzzle.rules.pieces.takes(value)) and not bits >> len(values), "moves"
        )
        return Content(value, frozenset(v for rank, v in enumerate(values) if bits >> rank & 1))

    @cache
    def change(text: str) -> tuple[Cell, Content]:
        found = _CHANGE.fullmatch(text)
        if not found or int(found[1]) not in blanks:
            raise bad("moves")
        cell, after = int(found[1]), content(found[2])
        held = after.notes if after.value is None else {after.value}
        require(all(puzzle.rules.cell_for(cell, value) == cell for value in held), "moves")
        return cell, after

    shared = cache(Change)  # a long history makes the same few changes again and again
    cells = {cell: Content(clue) for cell, clue in enumerate(puzzle.clues)}
    board = list(cells.values())
    moves: list[Move] = []
    for text in texts:
        words = text.split(" ", len(blanks))
        afters = dict(map(change, words))
        require(len(afters) == len(words), "moves")
        moves.append(tuple(map(shared, afters, map(cells.__getitem__, afters), afters.values())))
        cells.update(afters)
        if len(moves) == cursor:
            board = list(cells.values())
    return moves, board


def is_too_long(texts: Sequence[str]) -> bool:
    return len(texts) > MOST_MOVES or sum(map(len, texts)) > _MOST_CHARACTERS


def within_limits(texts: Sequence[str], cursor: int) -> tuple[Sequence[str], int]:
    """A history short enough to be read back, and its cursor. The board is always kept.

    One that is too long loses its furthest redos, and then its oldest moves are joined into one.
    """
    if not is_too_long(texts):
        return texts, cursor
    start, end = 0, len(texts)
    excess = sum(map(len, texts)) - _MOST_CHARACTERS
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
