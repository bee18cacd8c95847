"""Writing a game without losing anyone's moves, whatever has happened to its file meanwhile."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.model.message import UserError, say
from game.play.game import Game, new_id
from game.play.moves import Move
from game.play.summary import Summary, summarise
from game.storage.folder import DataFolder, holds, unknown, unreadable
from game.storage.json_file import NewerError, UnusableError
from game.storage.moves import is_too_long, transcribe
from game.storage.save_format import Save, encode, read_game, read_save


class Snapshot(NamedTuple):
    """A game at one moment, quick to take on the thread that draws."""

    summary: Summary
    moves: list[Move]


class OpenGame:
    """What one window knows of one game's file.

    A file that differs only in its clock from what this window last read or wrote can be replaced.
    Any other is someone else's work: it stays, and whatever it lacks of ours gets a new id.
    """

    def __init__(self, folder: DataFolder, game: Game, base: Save | None = None) -> None:
        self.game = game
        self._folder = folder
        self._base = base  # our own game, when it was last read or written
        self._played = False  # in this window
        self._seen: tuple[bytes, Save | None] = b"", None  # the file, at the last look
        self._wrote = b""
        self._transcribed: tuple[list[Move], tuple[str, ...]] = [], ()
        self.latest = self.snapshot()
        self.written: Snapshot | None = None

    @classmethod
    def read(cls, folder: DataFolder, game_id: str) -> "OpenGame":
        path = folder.path_of(game_id)
        try:
            data, (game, save) = folder.read(path, lambda data, _: (data, read_game(data, path)))
        except (FileNotFoundError, NotADirectoryError):
            raise unknown(game_id) from None
        except (OSError, UnusableError) as error:
            raise UserError(unreadable(path, error)) from None
        opened = cls(folder, game, save)
        opened.written, opened._seen = opened.latest, (data, save)
        opened._transcribed = opened.latest.moves, save.moves
        return opened

    @property
    def path(self) -> Path:
        return self._folder.path_of(self.game.id)

    @property
    def summary(self) -> Summary:
        return self.latest.summary._replace(id=self.game.id, path=self.path)

    @property
    def waiting(self) -> bool:
        return self.written is not self.latest

    @property
    def has_unsaved_moves(self) -> bool:
        old, new = self.written, self.latest
        return not old or (old.summary.moves, old.moves) != (new.summary.moves, new.moves)

    @property
    def in_step(self) -> bool:
        """Whether the file was this very game at the last look."""
        return self._seen[1] is self._base

    def file_changed(self) -> bool:
        return not holds(self.path, self._seen[0])

    def snapshot(self) -> Snapshot:
        return Snapshot(summarise(self.game, self.path), list(self.game.moves))

    def write(self) -> bytes | None:
        """Returns what it wrote, unsynced, if anything. After an OSError it can be tried again."""
        snapshot, data = self.latest, None
        ours = Save(snapshot.summary, self._texts(snapshot.moves))
        with self._folder.locked(self.path):
            if self._make_way(ours):
                data = encode(ours)
                self._folder.write(self.path, data, sync=False)
                self._seen, self._wrote, self._base = (data, ours), data, ours
        if is_too_long(ours.moves):
            self._folder.tell(say("storage.notice.shortened"))
        self.written = snapshot
        return data

    def _make_way(self, ours: Save) -> bool:
        """Whether `ours` needs writing. If its file is taken, the game first gets a new id."""
        folder, base, path = self._folder, self._base, self.path
        self._played |= not base or _position(ours) != _position(base)
        in_bin = folder.path_of(self.game.id, folder.bin)
        deleted = not path.exists() and in_bin.exists()
        try:
            theirs = folder.read_to_replace(in_bin if deleted else path, self._parse)
        except NewerError:
            return (self._played or not _alike(ours, base)) and self._take_new_id()
        if theirs is None:
            return True
        if deleted or not (_alike(theirs, base) or _alike(theirs, ours)):
            changed = not (_alike(ours, base) or _alike(ours, theirs))
            return (changed or self._would_lose_moves(ours, theirs)) and self._take_new_id()
        if ours == base:
            return False
        if self._seen[0] != self._wrote:
            # A power cut can spoil the unsynced file that follows, and this may be the only copy.
            with suppress(OSError):
                folder.back_up(path, self._seen[0])
        return True

    def _would_lose_moves(self, ours: Save, theirs: Save) -> bool:
        """Moves that this window has only looked at may be taken back by a later player."""
        same_puzzle = theirs.summary.deal == ours.summary.deal
        if same_puzzle and theirs.moves[: len(ours.moves)] == ours.moves:
            return False
        later = theirs.summary.last_played > ours.summary.last_played
        return self._played or not (same_puzzle and later)

    def _take_new_id(self) -> bool:
        self.game.id = new_id()
        self._folder.tell(say("storage.notice.forked"))
        return True

    def _parse(self, data: bytes, path: Path) -> Save:
        known, save = self._seen
        if save is None or data != known:
            save = read_save(data, path)
            self._seen = data, save
        return save

    def _texts(self, moves: list[Move]) -> tuple[str, ...]:
        known, texts = self._transcribed
        # Moves are only ever cut off or added at the end, so one in common vouches for all before.
        kept = min(len(moves), len(known))
        while kept and moves[kept - 1] is not known[kept - 1]:
            kept -= 1
        texts = texts[:kept] + transcribe(self.game.deal.puzzle, moves[kept:])
        self._transcribed = moves, texts
        return texts


def _position(save: Save) -> object:
    return save.summary.deal, save.summary.moves, save.moves


def _alike(one: Save, other: Save | None) -> bool:
    """The same but for the clock and the dates."""
    return (
        other is not None
        and _position(one) == _position(other)
        and (one.summary.name, one.summary.hints) == (other.summary.name, other.summary.hints)
    )
