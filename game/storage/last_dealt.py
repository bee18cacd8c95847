"""A dealt game that the player never touched gives way to the next one dealt.

A save does not say where its puzzle came from, so one file names the last game dealt. No other
game is ever removed.
"""

from contextlib import suppress

from game.model.message import UserError
from game.play.summary import Summary
from game.storage.folder import DataFolder, read_bytes
from game.storage.json_file import UnusableError
from game.storage.save_format import read_summary


def is_untouched(game: Summary) -> bool:
    return not (game.begun or game.hints or game.name)


def replace_last_dealt(folder: DataFolder, game_id: str) -> None:
    """A failure is not reported, since it leaves no more than a spare game in the list."""
    record = folder.root / "last-dealt"
    with suppress(OSError), folder.locked(record):
        with suppress(OSError, UnusableError, UserError):
            _remove_if_untouched(folder, read_bytes(record).decode(errors="replace"))
        folder.write(record, game_id.encode(), sync=False)


def _remove_if_untouched(folder: DataFolder, game_id: str) -> None:
    path = folder.path_of(game_id)
    with folder.locked(path):
        if is_untouched(read_summary(read_bytes(path), path)):
            path.unlink()
            folder.backup_of(path).unlink(missing_ok=True)
