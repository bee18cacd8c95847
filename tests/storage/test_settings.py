import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage.settings import Settings
from tests.storage.games import edited, told

CHOSEN = Settings(
    "es", "dark", "ink", "shapes", True, "off", "none", False, True, False, False, False,
    (800, 600), (("latin", 6, "hard"), ("magic", 4, "easy")), "letter", "C9Q6-QWC6",
    str(Path("Fichas de 3.º").absolute()),
)  # fmt: skip


@pytest.fixture
def path(store, home):
    store.save_settings(CHOSEN)
    assert store.flush()
    return home / "settings.json"


def test_every_setting_comes_back(window, path):
    assert all(value != getattr(Settings(), name) for name, value in vars(CHOSEN).items())
    assert window().load_settings() == CHOSEN


def test_settings_cut_at_every_length_fall_back(window, path, home):
    whole = path.read_bytes().rstrip()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        later = window()
        assert (later.load_settings(), told(later)) == (CHOSEN, ["fell_back"])
    assert len(list((home / "damaged").iterdir())) == len(whole)


@pytest.mark.parametrize("name", vars(CHOSEN))
def test_a_wrong_value_loses_only_itself(window, path, name):
    wanted = replace(CHOSEN, **{name: getattr(Settings(), name)})
    for junk in (1, "../x", {}):
        path.write_text(edited(path, **{name: junk}))
        later = window()
        assert (later.load_settings(), told(later)) == (wanted, [])


def test_what_is_unknown_stays_until_the_player_changes_it(window, path):
    unknown = {"language": "ca", "lessons_offered": ["hexagon"], 'a "new" é': {"x": [1]}}
    path.write_text(edited(path, **unknown))
    later = window()
    settings = later.load_settings()
    for change in ({"theme": "light"}, {"language": "en"}):
        settings = replace(settings, **change)
        later.save_settings(settings)
        assert later.flush()
        assert (unknown | change).items() <= json.loads(path.read_bytes()).items()
        assert window().load_settings() == settings


def test_with_no_good_copy_the_defaults_serve_and_the_file_is_kept(window, path, home):
    path.write_text("oops")
    (home / "settings.bak").unlink()
    later = window()
    assert (later.load_settings(), told(later)) == (Settings(), ["unreadable"])
    later.save_settings(CHOSEN)
    assert later.flush()
    assert window().load_settings() == CHOSEN
    assert [kept.read_text() for kept in (home / "damaged").iterdir()] == ["oops"]


def test_newer_settings_are_never_touched(window, path):
    newer = edited(path, version=2)
    path.write_text(newer)
    later = window()
    assert later.load_settings() == Settings()
    later.save_settings(CHOSEN)
    later.close()
    assert (path.read_text(), told(later)) == (newer, ["unreadable"])


def test_what_is_not_on_offer_is_left_out(store, window):
    choices = (("latin", 3, "expert"), ("chess", 8, "easy"), ("latin", 3, "easy"))
    store.save_settings(Settings(theme="dark", window=(0, 0), last_choice=choices))
    assert store.flush()
    assert window().load_settings() == Settings(theme="dark", last_choice=choices[2:])


def test_two_windows_keep_each_others_choices(window):
    first, second = window(), window()
    assert first.load_settings() == second.load_settings() == Settings()
    for store, settings in ((first, Settings(theme="dark")), (second, Settings(sounds=False))):
        store.save_settings(settings)
        assert store.flush()
    assert window().load_settings() == Settings(theme="dark", sounds=False)
