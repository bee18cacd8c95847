import errno
import os
import shutil
from contextlib import nullcontext
from datetime import date

from game.formats import files
from game.storage.folder import DataFolder
from game.storage.store import Store
from tests.storage.games import played, saved, told, win


def test_two_windows_keep_each_others_progress(home):
    first, second = Store(home), Store(home)
    first.progress.add("latin-try-1")
    second.progress.add("magic-puzzle-2")
    first.close()
    second.close()
    (home / "course" / "desktop.ini").write_text("")
    assert sorted(Store(home).progress.done()) == ["latin-try-1", "magic-puzzle-2"]


def test_progress_outlasts_a_full_disk(home, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store(home)
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", refuse)
        store.progress.add("latin-puzzle-1")
        assert not store.flush()
        assert store.trouble and store.progress.done() == ["latin-puzzle-1"]
    store.close()
    assert Store(home).progress.done() == ["latin-puzzle-1"]


def test_progress_is_whole_while_a_part_is_being_written(home, monkeypatch):
    store, course = Store(home), home / "course"
    course.mkdir(parents=True)
    for name in ("latin-try-1.done", "draft.part"):
        (course / name).write_text("")
    listed = list(os.scandir(course))
    (course / "draft.part").rename(course / "latin-try-2.done")
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda _: nullcontext(listed))
        assert store.progress.done() == ["latin-try-1"]


def test_a_day_stays_won_when_no_file_of_its_game_is_left(store, window, home):
    game = played()
    game.daily = "2026-03-09"
    saved(store, game)
    assert not store.dailies().is_won(date(2026, 3, 9))
    saved(store, win(game))
    store.close()
    shutil.rmtree(home / "games")
    assert window().dailies().streak(date(2026, 3, 9)) == 1


def test_what_is_done_already_needs_no_disk(store, window, monkeypatch):
    store.progress.add("latin-try-1")
    assert store.flush()
    monkeypatch.setattr(DataFolder, "locked", None)
    later = window()
    later.progress.add("latin-try-1")
    assert later.flush()


def test_progress_that_cannot_be_read_is_reported(store, monkeypatch):
    def refuse(_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        assert (store.progress.done(), told(store)) == ([], ["unreadable"])
