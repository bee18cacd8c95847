import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import __version__
from game.cli.dispatch import MODULES, command_named
from game.cli.parsing import parse
from game.making.generator import Request
from game.model.notation import WHOLE
from game.model.puzzle import Level
from game.storage.settings import Settings
from game.storage.store import Store
from game.text.catalogue import template
from game.ui.routes import NewGame, OpenSource, Resume

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^### ([^\n]+)\n(.*?)(?=^##)", MANUAL, re.MULTILINE | re.DOTALL))
SHARED_FLAGS = {"(#new-puzzles)": SECTIONS["New puzzles"], "(#sources)": SECTIONS["Sources"]}


@pytest.mark.parametrize("name", MODULES)
def test_help_and_the_manual_cover_every_option(run, name):
    english, spanish = run(f"{name} --help"), run(f"{name} -h --lang es")
    assert (english.status, spanish.status) == (0, 0)
    assert english.out.startswith(f"Usage: cuadrados {name}")
    assert spanish.out.startswith(f"Uso: cuadrados {name}")
    assert f"  {name} " in run("--help").out
    entry = SECTIONS[name]
    assert f"cuadrados {name}" in entry
    entry += "".join(text for link, text in SHARED_FLAGS.items() if link in entry)
    for flags in filter(None, (option.flags for option in command_named(name).parameters)):
        assert flags[0] in english.out
        assert re.search(rf"[` ]{flags[0]}[` ]", entry)


@pytest.mark.parametrize("name", MODULES)
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_example_parses(name, language):
    example = template(language, f"cli.command.{name}.example").rpartition("| ")[2]
    _, command, *words = shlex.split(example)
    assert command == name
    assert not parse(name, command_named(name), words).help


@pytest.mark.parametrize("rest", ["", "solve", "--lang es print", "solv"])
def test_help_may_be_asked_for_as_a_command(run, rest):
    assert run(f"help {rest}") == run(f"{rest} --help")


def test_version(run):
    assert run("--version") == (0, f"cuadrados {__version__}\n", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solv", "Did you mean “solve”"),
        ("zzz", "The commands are play"),
        ("--size", "“--size” is not an option"),
        ("generate", "KIND is missing"),
        ("generate kakuro", "must be latin, magic, sudoku, "),
        ("generate latin extra", "“extra” is one argument too many"),
        ("generate latin --size", "--size needs a value"),
        ("generate latin --size --json", "--size needs a value"),
        ("generate latin --size five", "whole number"),
        ("generate latin --size 17", "sizes on offer"),
        ("generate latin --needs kite", "has no technique “kite”"),
        ("generate sudoku --needs kite --level easy", "The level of kite is expert"),
        ("generate magic --depth 99", "99 sticking points"),
        ("generate latin --size 3 --level expert", "On offer at this size: easy"),
        ("generate latin --level tough", "easy, medium, hard or expert"),
        ("generate latin --count 0", "1 or more"),
        ("generate latin --count -2", "1 or more"),
        ("generate latin --seed 1.5", "whole number"),
        ("generate latin --json=yes", "--json takes no value"),
        ("generate latin --numbers 1..9", "takes no set of numbers"),
        ("generate magic --numbers 1..8", "8 numbers do not fill a square"),
        ("generate magic --numbers many", "not a set of numbers"),
        ("play magic --size 10", "sizes on offer"),
        ("open nowhere.txt", "no file called"),
        ("read nowhere.jpg", "no file called “nowhere.jpg” here."),
        ("solve - --timeout nan", "seconds above 0"),
        ("solve - --timeout -1", "seconds above 0"),
        ("solve - --timeout inf", "seconds above 0"),
        ("solve -", "No grid was found"),
        ("solve -- --json", "no file called “--json”"),
        ("construct 2", "no magic square of order 2"),
        ("construct -3", "1 to 2000"),
        ("construct 6 --method siamese", "strachey"),
        ("construct 101 --cube", "1 to 100"),
        ("enumerate 17", "1 to 16"),
        ("enumerate 3 --limit -1", "0 or more"),
        ("count latin", "order is missing"),
        ("count squares 4", "not a kind"),
        ("count latin 4 --kind magic", "Two kinds"),
        ("count latin 9", "out of reach"),
        ("count magic 5", "out of reach"),
        ("count sudoku 9", "out of reach"),
        ("print latin", "-o is missing"),
        ("print latin -o .", "is a folder"),
        ("print latin -o nowhere/a.pdf", "no folder"),
        ("print latin -o a.pdf --per-page 3", "1, 2, 4 or 6"),
        ("print C33K-MDH5-C6J9-W -o a.pdf --products", "--products is for new puzzles"),
        ("print C33K-MDH5-C6J9-W -o a.pdf --operations add", "--operations is for new puzzles"),
        ("export nothing game.json", "no saved game"),
    ],
)
def test_bad_usage_gets_one_sentence_in_either_language(run, windows, line, cause):
    english, spanish = run(line), run(f"--lang es {line}")
    assert english[:2] == spanish[:2] == (2, "")
    assert cause in english.err
    assert english.err != spanish.err
    assert english.err.count("\n") == spanish.err.count("\n") == 1
    assert not windows


@given(
    words=st.lists(
        st.sampled_from(
            [
                *("construct", "count", "solve", "check", "levels", "latin", "3", "-3", "", "-"),
                *("--", "-h", "-hx", "--lang", "--lang=", "es", "--json", "--method", "--cube=1"),
                *("--numbers", "-4..4", "--timeout", "=", "\x1b[2J", "\udcff", "a b", "-a b", "\0"),
            ]
        ),
        max_size=5,
    )
)
def test_any_words_end_in_an_exit_status(run, windows, words):
    for start in ("", "construct", "count", "solve"):
        status, out, err = run(start, *words)
        assert status in (0, 1, 2)
        assert bool(err) == (status == 2)
        assert "\x1b" not in out + err


def test_the_language_is_the_flag_then_the_setting_then_the_system(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert run("saves").out.startswith("Todavía")
    store = Store()
    store.save_settings(Settings(language="en"))
    store.close()
    assert run("saves").out.startswith("There are no")
    assert run("saves --lang=es").out.startswith("Todavía")
    assert "en or es" in run("saves --lang fr").err


def test_the_window_gets_what_was_asked_for(run, windows):
    numbers = tuple(range(-4, 5))
    for line in ("", "--lang es", "play magic --numbers -4..4 --seed -7", "resume", "resume abc"):
        assert run(line) == (0, "", "")
    run("open - --numbers=-4..4 --kind magic --lang en", stdin="grid")
    assert [window[:2] for window in windows] == [
        (None, None),
        (None, "es"),
        (NewGame(Request("magic", 3, Level.EASY, numbers, notation=WHOLE), -7), None),
        (Resume(None), None),
        (Resume("abc"), None),
        (OpenSource("grid", "magic", tuple(map(str, numbers))), "en"),
    ]
