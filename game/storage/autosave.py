"""The way of a move to the disk: a snapshot, then the journal, then the save itself."""

import atexit
import threading
import time
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.model.message import Message
from game.play.game import Game, Move
from game.play.summary import Summary, summarise
from game.storage.document import Record
from game.storage.history import History, Transcript
from game.storage.journal import Journal
from game.storage.lineage import Lineage
from game.storage.shelf import Shelf
from game.storage.workers import Job, Scribe, Writer

# The journal needs a fraction of a millisecond; these matter only on a struggling machine.
_WAIT_FOR_THIS_MOVE = 0.003
_WAIT_FOR_LAST_MOVE = 0.1
_WAIT_AT_EXIT = 5.0
_MOST_MOVES_AT_ONCE = 50  # more is a whole history, which is not worth waiting for
_MOST_UNINDEXED = 8


class Snapshot(NamedTuple):
    game: Game
    summary: Summary
    moves: list[Move]


class Track:
    """All that is kept about one open game. It must not refer to the game, or neither is freed."""

    def __init__(self, shelf: Shelf, game: Game, read: Record | None, is_saved: bool) -> None:
        moves, history = (list(game.moves), read.history) if read else ([], History())
        base = read if is_saved else None
        self.transcript = Transcript(game.deal.puzzle, moves, history)
        self.journal = Journal(shelf, base)
        self.lineage = Lineage(shelf, game.id, base)
        self.length = len(moves)


class Autosave:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._tracks: WeakKeyDictionary[Game, Track] = WeakKeyDictionary()
        self._unsaved: dict[Track, Snapshot] = {}
        self._mutex = threading.Lock()
        self._threads: tuple[Scribe, Writer] | None = None
        self._writer: Writer | None = None  # kept once stopped, for its trouble
        self._last_move: threading.Event | None = None
        self._overdue: threading.Event | None = None

    @property
    def trouble(self) -> Message | None:
        return self._writer.trouble if self._writer else None

    def later(self, key: object, job: Job) -> None:
        """Have the writer do some other job."""
        self._started()[1].do(key, job)

    def unsaved(self) -> list[Snapshot]:
        with self._mutex:
            return list(self._unsaved.values())

    def open_games(self) -> list[Game]:
        return list(self._tracks)

    def adopt(self, game: Game, read: Record, is_saved: bool = True) -> None:
        """Take on a game that has just been read, from its own file or else from an export."""
        self._tracks[game] = Track(self._shelf, game, read, is_saved)

    def save(self, game: Game) -> None:
        snapshot = Snapshot(game, summarise(game, self._shelf.path_of(game.id)), list(game.moves))
        if game not in self._tracks:
            self._tracks[game] = Track(self._shelf, game, None, is_saved=False)
        track = self._tracks[game]
        with self._mutex:
            self._unsaved[track] = snapshot
        scribe, writer = self._started()
        done = scribe.do(partial(self._journal, track, snapshot, scribe, writer))
        if len(game.moves) > track.length + _MOST_MOVES_AT_ONCE:
            self._overdue = done
        track.length = len(game.moves)
        self._keep_pace(done)

    def flush(self, timeout: float) -> None:
        if self._threads:
            scribe, writer = self._threads
            deadline = time.monotonic() + timeout
            scribe.do(lambda: None).wait(timeout)
            writer.flush(deadline - time.monotonic())
            scribe.do(lambda: None).wait(deadline - time.monotonic())

    def stop(self) -> None:
        """The journals of unsaved games stay behind, for the next launch to finish."""
        if self._threads:
            scribe, writer = self._threads
            self._threads = None
            atexit.unregister(self.flush)
            writer.stop()
            scribe.do(self._close_journals).wait(_WAIT_FOR_LAST_MOVE)
            scribe.stop()

    def _started(self) -> tuple[Scribe, Writer]:
        with self._mutex:
            if self._threads is None:
                self._writer = Writer(self._shelf.vault.folder)
                self._threads = Scribe(), self._writer
                atexit.register(self.flush, _WAIT_AT_EXIT)
            return self._threads

    def _keep_pace(self, done: threading.Event) -> None:
        """Hold the player to one move ahead of the journal, unless it is stuck on a long job."""
        last, self._last_move = self._last_move, done
        stuck = self._overdue and not self._overdue.is_set()
        if stuck or (last and not last.wait(_WAIT_FOR_LAST_MOVE)):
            self._overdue = done
        else:
            done.wait(_WAIT_FOR_THIS_MOVE)

    def _journal(self, track: Track, snapshot: Snapshot, scribe: Scribe, writer: Writer) -> None:
        record = Record(snapshot.summary, track.transcript.follow(snapshot.moves))
        track.journal.add(record)
        writer.do(track, partial(self._write, track, snapshot, record, scribe))

    def _write(self, track: Track, snapshot: Snapshot, record: Record, scribe: Scribe) -> None:
        try:
            track.lineage.write(record)
        finally:
            snapshot.game.id = track.lineage.id
        if len(self._shelf.index.unwritten) > _MOST_UNINDEXED:
            self._shelf.index.write()
        with self._mutex:
            if self._unsaved.get(track) is snapshot:
                del self._unsaved[track]
                # Queued under the mutex, so that it comes before the next move's line.
                scribe.do(partial(track.journal.discard, record))

    def _close_journals(self) -> None:
        with self._mutex:
            tracks = list(self._unsaved)
        for track in tracks:
            track.journal.close()
