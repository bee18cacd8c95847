"""The puzzles in a text, each read by itself so that one in doubt does not hide the rest."""

import pickle
import time
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.formats.grid_text.meaning import to_puzzle
from game.formats.grid_text.scanner import scan
from game.formats.grid_text.table import Stated, Table
from game.kinds.kind import LARGEST_TO_SOLVE
from game.model.message import UserError
from game.model.puzzle import Puzzle
from game.model.rules import Rules

_SECONDS_A_BATCH = 0.2


class Doubt(NamedTuple):
    """A grid that is not yet a puzzle. Its kind or its numbers may settle it."""

    table: Table
    error: UserError


class Entry(NamedTuple):
    reading: Puzzle | Doubt
    title: str
    line: int
    inferred: bool


class Batch(NamedTuple):
    """Entries, packed: a 16 MB file holds 200,000 sudokus. `fault` ended the text early."""

    size: int
    packed: bytes
    is_last: bool
    fault: UserError | None = None

    def unpack(self) -> list[Entry]:
        entries: list[Entry] = pickle.loads(zlib.decompress(self.packed))
        return entries


def _read_entries(text: str, stated: Stated, skip: int = 0) -> Iterator[Entry]:
    return map(_entry, islice(scan(text, LARGEST_TO_SOLVE, stated), skip, None))


def settled(doubt: Doubt, answer: Stated) -> Entry:
    return _entry(doubt.table._replace(stated=answer.over(doubt.table.stated)))


def read_batches(text: str, stated: Stated, skip: int = 0) -> Iterator[Batch]:
    """Only the last batch can hold fewer than two entries."""
    entries: list[Entry] = []
    due = time.monotonic() + _SECONDS_A_BATCH
    try:
        for entry in _read_entries(text, stated, skip):
            entries.append(entry)
            if len(entries) > 1 and time.monotonic() > due:
                yield _pack(entries, is_last=False)
                entries, due = [], time.monotonic() + _SECONDS_A_BATCH
    except UserError as fault:
        yield _pack(entries, is_last=True)._replace(fault=fault)
    else:
        yield _pack(entries, is_last=True)


def first_batch(text: str, stated: Stated) -> Batch:
    return next(read_batches(text, stated))


def _entry(table: Table) -> Entry:
    reading: Puzzle | Doubt
    try:
        reading = to_puzzle(table)
    except UserError as error:
        reading = Doubt(table, error.with_traceback(None))
    return Entry(reading, table.title, table.line, table.stated.kind is None)


def _pack(entries: list[Entry], is_last: bool) -> Batch:
    shared: dict[Rules, Rules] = {}  # pickle writes an object once, however often it is used

    def lean(entry: Entry) -> Entry:
        if isinstance(entry.reading, Doubt):
            return entry
        rules = shared.setdefault(entry.reading.rules, entry.reading.rules)
        return entry._replace(reading=entry.reading._replace(rules=rules))

    return Batch(len(entries), zlib.compress(pickle.dumps(list(map(lean, entries)))), is_last)
