"""A game's moves as text.

A move is its changes, apart by spaces. A change says what a cell holds afterwards, as in `17=5` or
`17+1a^2#3`; `docs/internals/save-format.md` has the signs. What the cell held before comes from
replaying, so a history cannot disagree with itself.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from game.model.grid import Cell, Value
from game.model.notation import parse_number
from game.model.puzzle import Puzzle
from game.play.moves import PAINTS, Change, CheckpointMove, Content, Move
from game.storage.json_file import LARGEST_FILE, bad, require

MOST_MOVES = 200_000
_MOST_CHARACTERS = LARGEST_FILE - 4 * MOST_MOVES - 100_000  # less punctuation, and the puzzle
_CHANGE = re.compile(
    r"(?P<cell>[0-9]{1,3})"
    r"(?:=(?P<value>-?[0-9]{1,36}(?:/[1-9][0-9]{0,35})?))?"
    r"(?:\+(?P<notes>[0-9a-f]{1,64}))?"
    r"(?:\^(?P<corners>[0-9a-f]{1,64}))?"
    rf"(?:#(?P<paint>[1-{PAINTS[-1]}]))?"
    rf"(?:\*(?P<note_paints>[0-{PAINTS[-1]}]{{1,256}}))?"
    r"(?:!(?P<struck>[0-9a-f]{1,1024}))?"
)
_CHECKPOINTS = re.compile(r"\($|(\)+)(?: (?=.)|$)")


def transcribe(puzzle: Puzzle, moves: Iterable[Move]) -> tuple[str, ...]:
    values = puzzle.rules.values
    bits = {value: 1 << rank for rank, value in enumerate(values)}

    def mask(jotted: frozenset[Value]) -> str:
        return f"{sum(map(bits.__getitem__, jotted)):x}" if jotted else ""

    @cache
    def change(cell: Cell, after: Content) -> str:
        paints = dict(after.note_paints)
        parts = {
            "=": "" if after.value == puzzle.clues[cell] else str(after.value),
            "+": mask(after.notes),
            "^": mask(after.corners),
            "#": str(after.paint or ""),
            "*": "".join(str(paints.get(value, 0)) for value in values if paints).rstrip("0"),
            "!": f"{sum(1 << index for index in after.struck):x}".lstrip("0"),
        }
        return f"{cell}" + "".join(sign + part for sign, part in parts.items() if part)

    def text(move: Move) -> str:
        words = [change(cell, after) for cell, _, after in move]
        if isinstance(move, CheckpointMove):
            words.insert(0, "(" if move.step > 0 else ")" * -move.step)
        return " ".join(words)

    return tuple(map(text, moves))


def replay(puzzle: Puzzle, texts: Iterable[str], cursor: int) -> tuple[list[Move], list[Content]]:
    """The moves, and the board after `cursor` of them. Raises DamagedError for a bad move."""
    rules, values = puzzle.rules, puzzle.rules.values

    @cache
    def unmasked(mask: str | None) -> frozenset[Value]:
        bits = int(mask or "0", 16)
        require(not bits >> len(values), "moves")
        return frozenset(value for rank, value in enumerate(values) if bits >> rank & 1)

    @cache
    def change(text: str) -> tuple[Cell, Content]:
        found = _CHANGE.fullmatch(text)
        if not found or (cell := int(found["cell"])) >= len(puzzle.clues):
            raise bad("moves")
        clue, paints = puzzle.clues[cell], found["note_paints"] or ""
        struck = int(found["struck"] or "0", 16)
        require(not struck or bool(rules.constraints_of(cell)), "moves")
        after = Content(
            parse_number(found["value"]) if found["value"] else None,
            unmasked(found["notes"]),
            unmasked(found["corners"]),
            int(found["paint"] or 0),
            frozenset((v, int(p)) for v, p in zip(values, paints, strict=False) if p != "0"),
            frozenset(index for index in range(struck.bit_length()) if struck >> index & 1),
        )
        held = {after.value, *after.notes, *after.corners, *dict(after.note_paints)}
        require(all(rules.takes(cell, value) for value in held if value is not None), "moves")
        require(len(paints) <= len(values) and (clue is None or held == {None}), "moves")
        return cell, after if clue is None else after._replace(value=clue)

    shared = cache(Change)  # a long history makes the same few changes again and again
    cells = {cell: Content(clue) for cell, clue in enumerate(puzzle.clues)}
    board = list(cells.values())
    moves: list[Move] = []
    for text in texts:
        sign = _CHECKPOINTS.match(text)
        rest = text[sign.end() :] if sign else text
        words = [] if sign and not rest else rest.split(" ", len(cells))
        afters = dict(map(change, words))
        require(len(afters) == len(words), "moves")
        move = tuple(map(shared, afters, map(cells.__getitem__, afters), afters.values()))
        moves.append(CheckpointMove(move, -len(sign[1]) if sign[1] else 1) if sign else move)
        cells.update(afters)
        if len(moves) == cursor:
            board = list(cells.values())
    return moves, board


def is_too_long(texts: Sequence[str]) -> bool:
    return len(texts) > MOST_MOVES or sum(map(len, texts)) > _MOST_CHARACTERS


def within_limits(texts: Sequence[str], cursor: int) -> tuple[Sequence[str], int]:
    """A history short enough to be read back, and its cursor. The board is always kept.

    One that is too long loses its furthest redos, and then its oldest moves are joined into one,
    which keeps no checkpoint.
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
