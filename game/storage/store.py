"""A player's saved games and settings: all that the window and the commands need of storage."""

import os
import re
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.formats import files
from game.model.budget import Budget
from game.model.message import Message, UserError, say
from game.play.dailies import DailyGames, dailies_won
from game.play.game import Game, new_id
from game.play.summary import Summary, summarise
from game.solving.search import solve
from game.storage import listing
from game.storage.autosave import Autosave
from game.storage.folder import default_root, make_folder
from game.storage.json_file import LARGEST_FILE, UnusableError
from game.storage.last_dealt import is_untouched, replace_last_dealt
from game.storage.moves import transcribe
from game.storage.old_journal import recover
from game.storage.open_game import OpenGame
from game.storage.players import Player, Players
from game.storage.progress import Progress
from game.storage.save_format import LONGEST_NAME, SAVE, Save, encode, read_game
from game.storage.settings import Settings, SettingsFile

_SECONDS_TO_FIND_A_RIVAL = 1.0
_SECONDS_TO_CATCH_UP = 1.0
_FINISHED_GAMES_WATCHED = 4


def looks_like_save(text: str) -> bool:
    """Whether to hand `text` to `import_copy`, which has a better refusal for a broken save."""
    start = text[:LARGEST_FILE].lstrip("\ufeff \t\r\n")
    return start.startswith("{") and bool(re.search(rf'"format"\s*:\s*"{SAVE.name}', start))


class Store:
    """One player's. Any thread may call `summaries`, `deleted` and `dailies`.

    Only `save` and `save_settings` leave the disk to other threads; the rest use it themselves.
    """

    def __init__(self, root: Path | None = None, player: Player | None = None) -> None:
        """In the data folder `root`. By default the player is whoever played last."""
        self.players = Players(root or default_root())
        self.player = player or self.players.last()
        self.files = self.players.folder_of(self.player.id)
        self.folder = self.files.root
        self._autosave = Autosave(self.folder)
        self.progress = Progress(self.files, self._autosave, "course")
        self.drills = Progress(self.files, self._autosave, "drills")  # the steps found in them
        self._dailies = Progress(self.files, self._autosave, "dailies")
        self._opened: dict[Game, OpenGame] = {}
        self._watched: set[OpenGame] = set()  # saved afresh if their files are lost or replaced
        self._settings_file = SettingsFile(self.files)
        self._settings = Settings()  # the last given to `save_settings`
        self._recovering = threading.Lock()
        self._has_recovered = False

    def last_unfinished(self) -> Summary | None:
        """Games with no move are passed over."""
        self._catch_up()
        return listing.last_unfinished(self.files, self._waiting())

    def summaries(self) -> list[Summary]:
        """Last played first, finished games included."""
        self._catch_up()
        # The waiting ones are taken first, or a game written meanwhile could be missed by both.
        return listing.summaries(self.files, self.files.games, self._waiting())

    def dailies(self) -> DailyGames:
        """A win that only a save shows, in the bin too, is kept apart from it from now on."""
        games, kept = self.summaries(), set(self._dailies.done())
        won = dailies_won([*games, *self.deleted()])
        self._dailies.copy_in(won - kept)
        return DailyGames(games, won | kept)

    def open(self, game_id: str) -> Game:
        """A game that this window has already is the very same object, unless its file is ahead."""
        self._catch_up()
        known = self._known(game_id)
        if known and (known.waiting or (known.in_step and not known.file_changed())):
            return known.game
        opened = OpenGame.read(self.files, game_id)
        self._watched = self._watched - {known} | {opened}
        self._opened[opened.game] = opened
        return opened.game

    def save(self, game: Game) -> None:
        """Returns at once. If the game's file has changed elsewhere, `game.id` soon changes."""
        if game not in self._opened:
            self._forget_finished()
            self._opened[game] = OpenGame(self.files, game)
        opened = self._opened[game]
        opened.latest = opened.snapshot()
        self._watched.add(opened)
        for name in dailies_won([opened.latest.summary]):
            self._dailies.add(name)
        self._autosave.keep_pace(self._write_soon(opened))

    def note_dealt(self, game: Game) -> None:
        """Remove the game that was dealt before this one, if it is untouched. Returns at once."""
        left = {each for each in self._watched if is_untouched(each.summary)}
        self._watched = self._watched - {each for each in left if each.game is not game}

        def sync_next() -> None:
            self._autosave.syncer.add(game, partial(replace_last_dealt, self.files, game.id))

        # By way of both threads, so that no write or backup of the old game comes after it.
        self._autosave.start()
        self._autosave.writer.add(game, sync_next)

    def _forget_finished(self) -> None:
        """Finished games that are safely written, but for the last few, need no memory."""
        done = [each for each in self._opened.values() if each.game.is_over and not each.waiting]
        old = set(done[:-_FINISHED_GAMES_WATCHED])
        self._opened = {game: each for game, each in self._opened.items() if each not in old}
        self._watched = self._watched - old

    @property
    def saving(self) -> bool:
        """Whether anything of the player's is only in memory."""
        return bool(self._autosave.writer.pending or self.unsaved_records())

    def unsaved_records(self) -> list[Message]:
        """What is only in memory, other than games. Call `flush` first."""
        records = [
            (say("storage.record.course"), self.progress.waiting or self.drills.waiting),
            (say("storage.record.dailies"), self._dailies.waiting),
            (say("storage.record.settings"), self._settings_wait),
        ]
        return [name for name, is_waiting in records if is_waiting]

    def unsaved(self) -> list[Summary]:
        """The games whose latest moves are only in memory. Call `flush` first."""
        return [opened.summary for opened in self._opened.values() if opened.has_unsaved_moves]

    @property
    def trouble(self) -> Message | None:
        """A warning to show for as long as saving fails. It clears by itself."""
        return self._autosave.writer.trouble or self._autosave.syncer.trouble

    def take_notices(self) -> list[Message]:
        """What the player has yet to be told, once."""
        return self.players.take_notices()

    def flush(self, timeout: float = 5) -> bool:
        """Whether everything is on disk. It does not wait out the timeout on a disk that fails."""
        if self._watched:  # even looking is left to the writer, since the disk may hang
            self._autosave.start()
            self._autosave.writer.add(self, self._rescue)
        return self._autosave.flush(timeout)

    def close(self) -> None:
        self.flush()
        self._watched = set()
        self._autosave.stop()

    def rename(self, game_id: str, name: str) -> None:
        game = self.open(game_id)
        game.name = " ".join(name.split())[:LONGEST_NAME]
        self.save(game)

    def delete(self, game_id: str) -> None:
        """Move a game to the bin, where it stays until it is restored."""
        known = self._known(game_id)
        if known and known.waiting:
            self.flush()
            if known.waiting:
                raise UserError(say("storage.refusal.unsaved"))
            game_id = known.game.id  # which is another if its file was taken
        self.files.move(game_id, self.files.games, self.files.bin)
        self._watched = self._watched - {known}

    def restore(self, game_id: str) -> str:
        """Returns the game's id, which is new only if another game has taken its own."""
        return self.files.move(game_id, self.files.bin, self.files.games)

    def deleted(self) -> list[Summary]:
        return listing.summaries(self.files, self.files.bin)

    def export(self, game_id: str, path: Path, overwrite: bool = False) -> None:
        """Works from memory too, so a game can be rescued from a disk that is full or hangs."""
        known = self._known(game_id)
        game = known.game if known and known.waiting else self.open(game_id)
        save = Save(summarise(game, path), transcribe(game.deal.puzzle, game.moves))
        with suppress(OSError, ValueError):  # `write_file` will name the cause
            make_folder(path.parent)
        files.write_file(path, encode(save), overwrite)

    def import_copy(self, text: str) -> Game:
        """Check an exported game whole, and save it as a new one."""
        return self.keep_copy(self.read_copy(text))

    def read_copy(self, text: str) -> Game:
        """The slow half of `import_copy`. It changes nothing, so any thread may call it."""
        data = text[: LARGEST_FILE + 1].encode(errors="replace")
        try:
            game, _ = read_game(data, self.files.path_of(new_id()))
        except UnusableError as error:
            raise UserError(say("storage.refusal.import", reason=error.reason)) from None
        budget = Budget(_SECONDS_TO_FIND_A_RIVAL)
        if not game.deal.is_open and solve(game.rules, game.clues, budget).status == "multiple":
            raise UserError(say("storage.refusal.import", reason=say("storage.reason.several")))
        return game

    def keep_copy(self, game: Game) -> Game:
        if not game.is_over:  # a finished one keeps its dates, by which statistics know a copy
            game.last_played = time.time()
        self.save(game)
        return game

    def add_player(self, name: str, picture: str, settings: Settings) -> Player:
        """They start with those of the `settings` that belong to the household or the computer."""
        player = self.players.add(name, picture)
        with suppress(OSError):  # they then start with the defaults
            SettingsFile(self.players.folder_of(player.id)).write(settings.inherited)
        return player

    def load_settings(self) -> Settings:
        return self._settings if self._settings_wait else self._settings_file.read()

    def save_settings(self, settings: Settings) -> None:
        """Returns at once."""
        self._settings = settings
        self._autosave.start()
        self._autosave.syncer.add(self._settings_file, partial(self._settings_file.write, settings))

    @property
    def _settings_wait(self) -> bool:
        return self._settings_file in self._autosave.syncer.pending

    def _write_soon(self, opened: OpenGame) -> int:
        self._autosave.start()
        return self._autosave.writer.add(opened, partial(self._write, opened))

    def _write(self, opened: OpenGame) -> None:
        if data := opened.write():
            path, syncer = opened.path, self._autosave.syncer
            is_new = not os.path.lexists(self.files.backup_of(path))
            syncer.add(self, partial(listing.date_back, self.files), urgent=False)
            syncer.add(path, partial(self.files.sync, path, data), urgent=is_new)

    def _rescue(self) -> None:
        """Have each game written again whose file has changed behind this window's back."""
        for opened in self._watched.copy():
            if not opened.waiting and opened.file_changed():
                opened.written = None
                self._write_soon(opened)

    def _catch_up(self) -> None:
        with self._recovering:
            if not self._has_recovered:
                recover(self.files)
                self._has_recovered = True
        self._rescue()
        writer = self._autosave.writer
        if not writer.trouble and any(opened.written is None for opened in self._watched.copy()):
            writer.wait(writer.hurry(), _SECONDS_TO_CATCH_UP)

    def _known(self, game_id: str) -> OpenGame | None:
        games = reversed(self._opened.copy().values())
        return next((opened for opened in games if opened.game.id == game_id), None)

    def _waiting(self) -> list[Summary]:
        return [opened.summary for opened in self._opened.copy().values() if opened.waiting]
