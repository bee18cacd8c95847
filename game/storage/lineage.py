"""Writing a game without ever writing over moves that another window has made."""

from collections.abc import Iterable
from pathlib import Path

from game.model.message import say
from game.play.game import new_id
from game.play.summary import Summary
from game.storage import disk
from game.storage.document import Record, read_record
from game.storage.envelope import NewerError
from game.storage.shelf import Shelf


class Lineage:
    """What one window knows of one game's file.

    A file that is still at the position which this window last read or wrote can be replaced. Any
    other is someone else's work: it stays, and our own moves get a new id.
    """

    def __init__(
        self, shelf: Shelf, game_id: str, base: Record | None, marks: Iterable[str] = ()
    ) -> None:
        self.id = game_id
        self._shelf = shelf
        self._base = base  # our own game, when it was last read or written
        self._marks = {*marks, base.mark} if base else set(marks)
        self._written: tuple[bytes, Record] | None = None

    def write(self, ours: Record) -> None:
        """Raises OSError, and can then be tried again, with the same record or a later one."""
        shelf = self._shelf
        with disk.locked(shelf.vault.folder):
            try:
                theirs = shelf.vault.read_before_writing(shelf.path_of(self.id), self._parse)
                binned = theirs is None and shelf.path_of(self.id, shelf.bin).exists()
                taken = binned or not (theirs is None or self._knows(theirs, ours))
            except NewerError:
                theirs, taken = None, True
            if not taken:
                self._put(ours._replace(summary=self._merged(ours.summary, theirs)))
            elif self._base is None or ours.mark != self._base.mark:
                self._fork(ours)
            elif theirs and ours.summary.name != self._base.summary.name:
                shelf.write(
                    theirs._replace(summary=theirs.summary._replace(name=ours.summary.name))
                )
        self._base, self._marks = ours, {ours.mark}

    def _knows(self, theirs: Record, ours: Record) -> bool:
        return theirs.mark == ours.mark or theirs.mark in self._marks

    def _parse(self, data: bytes, path: Path) -> Record:
        if self._written and self._written[0] == data:
            return self._written[1]
        record = read_record(data, path)
        self._written = data, record
        return record

    def _merged(self, ours: Summary, record: Record | None) -> Summary:
        """Keep a name, time or hint that another window has given to the same position."""
        if record is None:
            return ours
        theirs, base = record.summary, self._base.summary if self._base else record.summary
        return ours._replace(
            name=theirs.name if ours.name == base.name else ours.name,
            hints=ours.hints if theirs.hints == base.hints else max(ours.hints, theirs.hints),
            seconds=(
                ours.seconds
                if theirs.seconds == base.seconds
                else max(ours.seconds, theirs.seconds)
            ),
        )

    def _fork(self, ours: Record) -> None:
        self.id, self._base = new_id(), None
        self._shelf.vault.tell(say("storage.notice.forked"))
        self._put(ours)

    def _put(self, record: Record) -> None:
        path = self._shelf.path_of(self.id)
        record = record._replace(summary=record.summary._replace(id=self.id, path=path))
        self._marks.add(record.mark)  # first, since a write can fail after it has taken effect
        data = self._shelf.write(record)
        self._written = data, record
